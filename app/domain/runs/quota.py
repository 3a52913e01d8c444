"""How much computing a person may ask for. All figures are CPU seconds."""

from datetime import datetime
from math import ceil, floor, inf, log10

from sqlalchemy import update
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.domain.experiments.spec import Datasets, Spec
from app.domain.runs.models import Usage
from app.refusal import Refusal

MOST_FOR_A_RUN = 600
DAILY_QUOTA = 1800  # of a student's background work

# The fields that a run's length is proportional to.
LENGTHS = ("max_epochs", "max_generations", "iterations", "epochs", "samples")


def quota_left(session: Session, person: Person, now: datetime) -> float:
    if person.is_staff:
        return inf
    usage = session.get(Usage, (person.id, now.date()))
    return max(DAILY_QUOTA - (usage.seconds if usage else 0), 0)


def charge(session: Session, person: Person, seconds: float, now: datetime) -> None:
    """Call it with the estimate, in the transaction that checks `quota_left` and adds the work."""
    if usage := session.get(Usage, (person.id, now.date())):
        usage.seconds = Usage.seconds + seconds
    else:
        session.add(Usage(person_id=person.id, day=now.date(), seconds=seconds))
    session.flush()


def refund(session: Session, person_id: int, seconds: float, charged_at: datetime) -> None:
    """Gives back what work that has ended did not use."""
    that_day = update(Usage).where(Usage.person_id == person_id, Usage.day == charged_at.date())
    session.execute(that_day.values(seconds=Usage.seconds - seconds))


def checked_cost(spec: Spec, datasets: Datasets) -> float:
    cost = spec.cost(datasets)
    if cost <= MOST_FOR_A_RUN:
        return cost
    figures = {"seconds": ceil(cost), "limit": MOST_FOR_A_RUN}
    if advice := _what_to_lower(spec, datasets, MOST_FOR_A_RUN):
        raise Refusal(
            "This run could take about %(seconds)s seconds, and the limit is %(limit)s. "
            "Lower %(field)s to %(most)s or less.",
            **figures | advice,
        )
    raise Refusal(
        "This run could take about %(seconds)s seconds, and the limit is %(limit)s. "
        "Ask for fewer steps and a smaller model, or use fewer rows.",
        **figures,
    )


def over_quota(spec: Spec, datasets: Datasets, left: float) -> Refusal:
    figures = {"seconds": ceil(spec.cost(datasets)), "left": floor(left)}
    if advice := _what_to_lower(spec, datasets, max(left, 1)):
        return Refusal(
            "This run could take about %(seconds)s seconds, and you have %(left)s left today. "
            "Lower %(field)s to %(most)s or less.",
            **figures | advice,
        )
    return Refusal(
        "This run could take about %(seconds)s seconds, and you have %(left)s left today. "
        "Ask for fewer steps and a smaller model, or try again tomorrow.",
        **figures,
    )


def _what_to_lower(spec: Spec, datasets: Datasets, seconds: float) -> dict[str, object] | None:
    """A field, and a round value of it at which the run fits in that time."""

    def cost_at(name: str, value: int) -> float:
        return spec.model_copy(update={name: value}).cost(datasets)

    whole = spec.cost(datasets)
    for name in LENGTHS:
        if name in type(spec).model_fields and (least := cost_at(name, 1)) < seconds:
            fits = 1 + (getattr(spec, name) - 1) * (seconds - least) / (whole - least)
            unit = 10 ** max(floor(log10(fits)) - 1, 0)
            most = floor(fits / unit) * unit
            while cost_at(name, most) > seconds:  # a cost may be steeper over its first steps
                most = max(most // 2, 1)
            return {"field": name, "most": most}
    return None
