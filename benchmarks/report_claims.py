"""How often the reports claim an effect that is not there, and how good their forecasts are.

python -m benchmarks.report_claims
"""

import tempfile
from datetime import timedelta
from pathlib import Path

import numpy as np

from app.db import utc_now
from app.domain.content.store import all_courses
from app.evaluation.cohort import Cohort
from app.evaluation.effects import compare_methods, gain
from app.evaluation.expected_scores import scores
from app.evaluation.forecast import deadlines
from app.operations.demo import add_simulated_class
from app.operations.simulation.term import Term
from app.operations.site import open_site
from app.settings import Settings
from tests.evaluation.classes import assign_weekly, trials

CLASSES = 1000
STUDENTS, LESSONS = 48, 6


def false_claims() -> None:
    rng, methods, gains = np.random.default_rng(0), 0, 0
    for _ in range(CLASSES):
        contrasts = compare_methods(trials(rng), randomised=True).contrasts
        methods += any(each.finding in ("higher", "lower") for each in contrasts)
        tests = rng.binomial(12, rng.uniform(0.2, 0.8, (60, 1)), (60, 2)) / 12
        found = gain({i: {"before": a, "after": b} for i, (a, b) in enumerate(tests)})
        gains += bool(found and found.finding != "unclear")
    print(
        f"Of {CLASSES} classes with no effect, {methods} got a finding on methods, {gains} a gain"
    )


def forecasts(folder: Path) -> None:
    """On simulated students who work through the real tutor."""
    database, now = open_site(Settings(data_dir=folder, database_url=None)), utc_now()
    class_ = add_simulated_class(database, STUDENTS, now, lessons=LESSONS)
    with database.write() as session:
        course = all_courses(session)[0]
        term = Term(LESSONS, now)
        assign_weekly(session, class_, term.taught(course), term.begins(course) + timedelta(7))
    with database.read() as session:
        cohort = Cohort(session, class_, course, now)
        verdicts, record = deadlines(cohort).verdicts(now), scores(cohort).record()
    database.close()
    errors = [(each.error, each.average_error, each.outcomes.var()) for each in verdicts]
    own, average, hindsight = np.mean(errors, axis=0)
    print(f"Brier: forecast {own:.3f}, class average {average:.3f}, in hindsight {hindsight:.3f}")
    print(record)


if __name__ == "__main__":
    false_claims()
    with tempfile.TemporaryDirectory() as name:
        forecasts(Path(name))
