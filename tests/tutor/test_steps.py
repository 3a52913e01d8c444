from concurrent.futures import ThreadPoolExecutor

import pytest

from app.db import utc_now
from app.domain.content.course import Course
from app.domain.content.store import load_bundled
from tests.courses import tiny_course


def test_no_key_hint_or_later_step_reaches_the_page(pupil):
    page = pupil.next()
    assert "PROMPT-sum" in page
    for secret in ("NUDGE", "PRINCIPLE", "WORKED", "PROMPT-scale", str(pupil.right)):
        assert secret not in page


def test_help_goes_from_a_nudge_to_the_worked_step(pupil):
    pupil.next()
    ladder = ("NUDGE-sum", "PRINCIPLE-sum", "WORKED-sum")
    pages = [pupil.help() for _ in ladder]
    assert [max(i for i, rung in enumerate(ladder) if rung in page) for page in pages] == [0, 1, 2]
    assert pupil.step == "scale"


def test_a_wrong_procedure_is_named(pupil):
    pupil.next()
    assert "FEEDBACK" in pupil.answer(pupil.value("A") - pupil.value("B"))


@pytest.mark.parametrize("typed", ["1/0", "nan", "1,2,3", ""])
def test_an_unreadable_answer_uses_no_try(pupil, typed):
    pupil.next()
    assert "did not count" in pupil.answer(typed)
    assert pupil.events("answer") == []


def test_a_coarse_value_gets_the_same_reply_near_or_far(pupil):
    pupil.next("thirds")
    for typed in (f"{pupil.value('A') / 3:.1f}", "0,1"):
        assert "Give more decimals" in pupil.answer(typed)
    assert "Right:" in pupil.answer(f"{pupil.value('A'):.0f}/3")
    assert len(pupil.events("answer")) == 1


def test_the_same_wrong_value_counts_once(pupil):
    pupil.next()
    pupil.answer("0,1")
    assert "already tried" in pupil.answer("0.10")
    assert [event.data["typed"] for event in pupil.events("answer")] == [["0,1"]]


def test_one_answer_sent_four_times_at_once_counts_once(pupil):
    pupil.next()
    url, form = pupil.url, {"step": "sum", "answer": pupil.right}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: pupil.client.post(url, data=form), range(4)))
    assert len(pupil.events("answer")) == pupil.skill("carry").streak == 1


def test_a_step_updates_both_its_skills_and_a_problem_counts_once(pupil):
    pupil.next()
    pupil.answer(1)
    pupil.answer(pupil.right)
    pupil.answer(2)
    assert [pupil.skill(key).failures for key in ("add", "carry")] == [1, 1]


def test_an_open_problem_is_there_on_the_next_visit(pupil):
    pupil.next()
    assert f"A={pupil.value('A')}" in pupil.client.get("/learn/tiny/sums/practice").text


def test_a_question_that_is_edited_while_open_is_graded_as_shown(pupil, database):
    pupil.next("facts")
    items = tiny_course().items
    edited = {
        a: q.model_copy(update={"answer": "b"}) for a, q in items.items() if a[0] == "question"
    }
    with database.write() as session:
        load_bundled(session, Course(items | edited), utc_now())
    assert "Right:" in pupil.answer("a")


def test_nobody_else_can_touch_a_problem(pupil, new_pupil):
    pupil.next()
    form = {"step": "sum", "hints_seen": 0}
    assert new_pupil().client.post(pupil.url, data=form).status_code == 404
