import re
from datetime import timedelta

from app.student.snapshots import schedule_refits
from tests.workers import drain


def subtracts(pupil):
    return pupil.value("A") - pupil.value("B")


def blunders(pupil):
    return "b" if pupil.step == "answer" else "0.001"


def master(pupil, lesson="sums", skill="add"):
    for count in range(1, 7):
        pupil.solve(lesson)
        if pupil.skill(skill).mastered:
            return count
    return None


def read(pupil, lesson):
    for block in ("idea", "practice", "summary"):
        pupil.client.post(f"/learn/tiny/{lesson}/{block}")


def continues_to(pupil):
    return re.search(r'href="([^"]+)">Continue<', pupil.client.get("/learn/tiny").text)[1]


def test_a_few_unaided_successes_master_a_skill(pupil):
    assert 2 <= master(pupil) <= 4


def test_revealing_every_answer_masters_nothing(pupil):
    for _ in range(20):
        pupil.next()
        while pupil.step:
            pupil.help()
    assert not pupil.skill("add").mastered
    assert pupil.skill("add").streak == 0


def test_a_wrong_answer_never_raises_what_is_shown(pupil):
    pupil.solve()
    for _ in range(3):
        before = pupil.skill("add")
        pupil.next()
        pupil.answer(blunders(pupil))
        after = pupil.skill("add")
        assert after.estimate <= before.estimate
        assert after.progress <= before.progress
        pupil.finish()


def test_worked_examples_fade_and_prove_nothing(new_pupil):
    pupil = new_pupil((5, 5, 5, 5))
    assert "WORKED-sum" in pupil.solve()
    assert pupil.skill("add").streak == 0
    pupil.solve()
    assert "WORKED-sum" not in pupil.solve()


def test_two_misses_bring_an_example_under_any_method(pupil):
    pupil.solve(slip=blunders)
    pupil.solve(slip=blunders)
    assert "here is one mostly worked" in pupil.next()


def test_a_struggling_student_is_taken_back_and_then_offered_a_way_out(pupil):
    read(pupil, "sums")
    master(pupil)
    pages = [pupil.solve("thirds", slip=blunders) for _ in range(6)]
    assert "A step back" in pages[3]
    assert "Let us try another way" in pages[5]
    pupil.post("/practice/tiny/aside", lesson="thirds", skill="divide", ask=True, text="¿Por qué?")
    read(pupil, "thirds")
    assert continues_to(pupil) == "/learn/tiny/facts"
    assert pupil.events("request")[0].data == {"skill": "divide", "text": "¿Por qué?"}


def test_a_repeated_error_brings_its_remedy_and_is_dropped_when_it_stops(pupil):
    for slip in (subtracts, None, subtracts):
        pupil.solve(slip=slip)
    assert "REMEDY" not in pupil.solve(slip=subtracts)
    assert "REMEDY" in pupil.client.get("/model/tiny").text
    assert "REMEDY" in pupil.solve()
    pupil.solve()
    assert "REMEDY" not in pupil.client.get("/model/tiny").text


def test_rapid_guessing_is_slowed_down(pupil, clock):
    pupil.next()
    clock.pace = timedelta(seconds=1)
    pages = [pupil.answer(guess) for guess in range(5)]
    assert ["very quick" in page for page in pages] == [False] * 4 + [True]
    clock.now += timedelta(seconds=10)
    assert "Right:" in pupil.answer(pupil.right)


def test_an_exhausted_pool_blocks_nothing_and_is_fresh_after_a_week(pupil, clock):
    for _ in range(6):
        pupil.solve("facts", slip=blunders if _ % 2 else None)
    assert "seen all its questions" in pupil.next("facts")
    assert master(pupil, "facts", "recall") is None
    read(pupil, "facts")
    assert continues_to(pupil) == "/learn/tiny/sums"
    clock.now += timedelta(days=8)
    for _ in range(2):  # the first turn is the offer of a way out
        pupil.solve("facts")
    assert pupil.skill("recall").streak > 0


def test_a_mastered_skill_comes_back_for_review_at_growing_intervals(pupil, clock):
    master(pupil)
    assert "nothing more to practise" in pupil.next(None)
    first = pupil.skill("add").due - clock.now
    clock.now += first + timedelta(hours=1)
    assert continues_to(pupil) == "/review/tiny"
    assert "keeps it from fading" in pupil.solve(None)
    assert pupil.skill("add").due - clock.now > 2 * first


def test_the_student_reads_each_decision_and_compares_their_own_rating(pupil):
    pupil.solve(slip=blunders)
    page = pupil.client.post("/model/tiny", data={"add": "4", "carry": ""}).text
    assert "You feel surer" in page
    assert "the one with the least evidence" in page
    assert "because your survey leans towards thinking things through" in page


def test_the_log_rebuilds_the_live_state_across_a_refit(pupil, database, clock, monkeypatch):
    monkeypatch.setattr("app.student.snapshots.REFIT_AFTER", 4)
    for slip in (subtracts, None, subtracts):
        pupil.solve(slip=slip)
    schedule_refits(database, clock.now)
    schedule_refits(database, clock.now)
    drain(database)
    master(pupil)
    assert len({event.snapshot_id for event in pupil.events("answer")}) == 2
    beliefs, skills = pupil.ask(lambda learner: learner.replay())
    assert skills == pupil.ask(lambda learner: learner.skills)
    assert beliefs == pupil.ask(lambda learner: learner.beliefs)
