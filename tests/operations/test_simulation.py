import json
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from sqlalchemy import func, select

from app.accounts.classes import student_ids
from app.commands import simulate
from app.db import utc_now
from app.domain.content.course import Course
from app.domain.content.items import METHODS
from app.operations.demo import add_simulated_class
from app.operations.simulation import extremes, proof
from app.operations.simulation.baselines import knowledge_tracing
from app.operations.simulation.campus import Campus
from app.operations.simulation.cohort import lives
from app.operations.simulation.effects import Effect
from app.operations.simulation.minds import POPULATIONS, Population
from app.student import mastery
from app.student.learner import Learner, beliefs_of
from app.student.models import Event
from app.tutor.trials import trials_of


@pytest.fixture
def site(database, course):
    """With the lesson on the neuron alone."""
    outline = course.outline.model_copy(update={"lessons": ["neuron"]})
    items = {a: outline if a[0] == "outline" else item for a, item in course.items.items()}
    skills = course.lessons["neuron"].skills
    for key in skills:
        requires = [other for other in course.skills[key].requires if other in skills]
        items["skill", key] = course.skills[key].model_copy(update={"requires": requires})
    return Campus(database, Course(items, course.id, course.revisions))


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("method", METHODS)
def test_a_perfect_student_finishes(site, method, rng):
    assert extremes.lessons_left_unfinished(site, method, rng) == []


def test_copying_and_guessing_master_nothing(site, rng):
    assert extremes.mastered_by_copying(site, rng) == 0
    assert extremes.mastered_by_guessing(site, rng, 20) == 0


def test_a_lax_rule_of_mastery_is_caught(site, rng, monkeypatch):
    monkeypatch.setattr(mastery, "STREAKS", ((0.0, 1),))
    monkeypatch.setattr(mastery, "LUCK", 100)
    assert extremes.mastered_by_guessing(site, rng, 20) > 0
    cohort = list(lives(site, POPULATIONS["slow"], 6, seed=0))
    assert proof.practice_of(cohort, "tutor", 3).false_mastery > 0.2


def test_students_who_know_it_all_are_never_falsely_claimed(site, monkeypatch):
    monkeypatch.setattr("app.operations.simulation.cohort.MISTAKEN", 0)
    cohort = list(lives(site, Population(known=(1, 1), slip=(0, 0)), 2, seed=1))
    tutor, fixed = (proof.practice_of(cohort, way, 3) for way in ("tutor", "fixed"))
    assert (tutor.claimed, tutor.false_claims, fixed.exercises) == (1, 0, 10)


def test_bkt_takes_three_successes():
    # 0.1 → 0.55 → 0.925 → 0.992
    assert [knowledge_tracing([True] * count, 0) for count in (2, 3)] == [False, True]


def test_the_demo_class_has_a_history_that_replays(database, course):
    now = utc_now()
    class_ = add_simulated_class(database, 7, now, lessons=2, effect=Effect("method"))
    with database.read() as session:
        people = session.scalars(student_ids(class_)).all()
        assert len(people) == 7
        assert session.scalar(select(func.max(Event.at))) < now
        assert sum(t.outcome is not None for t in trials_of(session, course.id, people)) >= 5
        assert any(each.guessing for each in beliefs_of(session, course, people).values())
        learner = Learner(session, people[0], course, now)
        assert learner.replay()[0] == learner.beliefs
        tried = {key: state for key, state in learner.replay()[1].items() if state.tries}
        assert tried
        assert all(learner.skills[key] == state for key, state in tried.items())


@pytest.mark.parametrize(("count", "required", "code"), [(5, True, 0), (6, True, 1), (6, False, 0)])
def test_the_command_fails_on_a_missed_requirement_alone(monkeypatch, count, required, code):
    check = proof.Check("false_mastery", "False", count, 100, "at most", 0.05, required)
    monkeypatch.setattr(simulate, "prove", lambda *_, **__: proof.Proof(1, 1, 1, [check], {}))
    result = CliRunner().invoke(simulate.simulate, ["--json"])
    assert result.exit_code == code
    assert json.loads(result.stdout)["checks"][0]["met"] == (count == 5)
    assert not replace(check, count=0, of=0).met
