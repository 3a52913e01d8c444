import re


def sit(pupil, form, answer=lambda pupil: pupil.right):
    page = pupil.client.post("/tests/tiny", data=form)
    url, pupil.page, seen = page.url.path, page.text, []
    while pupil.step:
        seen.append(pupil.page)
        problem = re.search(r'name="problem" value="(\d+)"', pupil.page)[1]
        form = {"problem": problem, "step": pupil.step, "answer": answer(pupil)}
        pupil.page = pupil.client.post(url, data=form).text
    return url, seen


def test_a_student_who_knows_a_lesson_tests_out_of_it(pupil):
    sit(pupil, {"lesson": "sums"})
    assert "Your result: 100 %" in pupil.page
    assert pupil.skill("add").mastered
    assert 'href="/learn/tiny/thirds">Continue' in pupil.client.get("/learn/tiny").text


def test_a_test_has_one_try_a_step_and_no_verdict_until_the_end(pupil):
    _, seen = sit(
        pupil, {"lesson": "sums"}, lambda pupil: pupil.right if pupil.step == "sum" else 0
    )
    assert len(seen) == 6
    assert not any(word in page for page in seen for word in ("NUDGE", "WORKED", "Right:"))
    assert "Your result: 50 %" in pupil.page
    assert "WORKED-scale" in pupil.page


def test_a_tests_problem_has_no_hints_by_the_practice_address(pupil, new_pupil):
    page = pupil.client.post("/tests/tiny", data={"lesson": "sums"})
    problem = re.search(r'name="problem" value="(\d+)"', page.text)[1]
    form = {"step": "sum", "hints_seen": 0}
    assert pupil.client.post(f"/practice/tiny/{problem}", data=form).status_code == 404
    assert new_pupil().client.get(page.url.path).status_code == 404


def test_a_fixed_test_is_taken_once_keeps_its_keys_and_is_no_miss(pupil):
    first, seen = sit(pupil, {"purpose": "before"}, lambda pupil: "b")
    assert (len(seen), "Because" in pupil.page, pupil.skill("divide").tries) == (1, False, 0)
    assert sit(pupil, {"purpose": "before"}) == (first, [])


def test_a_fixed_tests_questions_never_appear_in_practice(pupil):
    pupil.client.post("/learn/tiny/thirds/idea")
    assert all("PROMPT-third" in pupil.solve("thirds") for _ in range(6))
