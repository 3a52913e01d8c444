"""Starting a study for a visitor, and what its pages need."""

from typing import Any

from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.datasets.stored import site_datasets, stored_names
from app.domain.runs.claims import send
from app.domain.studies import reference, store, wording
from app.domain.studies.design import Study
from app.domain.studies.queueing import add_study, order_for
from app.domain.studies.report import Json
from app.interface.labs.datasets import DESCRIPTIONS
from app.interface.visit import Visit
from app.refusal import NotFound

CHARTED = ("label", "chart", "error", "figures")


def start(visit: Visit, study: Study, *, is_reference: bool = False) -> int:
    database = visit.site.database
    # Everyone reads the reference study, so it may not use anyone's own data.
    datasets = site_datasets(database, person_id=None if is_reference else visit.me.id)
    order = order_for(study, datasets, is_reference=is_reference)
    with visit.write() as session:
        pieces = add_study(session, visit.me, order, visit.now)
    send(database, pieces)
    return pieces[0].study_id


def standing_for(visit: Visit, study_id: int) -> store.Standing:
    with visit.read() as session:
        stored = store.readable_study(session, visit.me, study_id)
        return store.standing_of(session, stored, visit.now)


def dataset_names(visit: Visit, person_id: int | None) -> dict[str, str]:
    """Each added set, and each bundled one that has a target, with its title."""
    with visit.read() as session:
        added = stored_names(session, person_id=person_id)
    bundled = (name for name in BUNDLED if bundled_dataset(name).target)
    titles = {name: visit.translate(DESCRIPTIONS[name].title) for name in bundled}
    return {name: name for name in added} | titles


def page_context(report: Json | None, series: str | None) -> dict[str, Any]:
    """For `studies/results.html`, which shows one series."""
    context: dict[str, Any] = {"report": report, "wording": wording, "reference": reference}
    if report is None or series is None:
        return context | {"series": None}
    chosen = next((each for each in report["series"] if each["name"] == series), None)
    if chosen is None:
        raise NotFound
    configurations = [each for each in report["configurations"] if each["series"] == series]
    charted = [
        {part: each[part] for part in CHARTED}
        | {"each": [{part: run[part] for part in ("seconds", "status")} for run in each["each"]]}
        for each in configurations
    ]
    return context | {"series": chosen, "configurations": configurations, "charted": charted}
