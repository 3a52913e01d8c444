import pytest

from app.student.models import Profile
from app.student.style import Style, score, strength
from app.student.survey import style_of


def take(client, answers, groups=range(1, 12)):
    for group in groups:
        form = {f"item{item}": answers[item] for item in range(4 * group - 4, 4 * group)}
        page = client.post(f"/survey/groups/{group}", data=form)
    return page


def style(database, client):
    with database.read() as session:
        return style_of(session, client.person.id)


def test_a_score_is_the_first_pole_less_the_second():
    assert score("abab" * 11) == Style(11, -11, 11, -11)
    assert score("aaab" * 6 + "babb" * 3 + "bbbb" * 2) == Style(1, 7, 1, -11)


def test_the_bands_are_those_of_the_model():
    expected = ["balanced", "balanced", "moderate", "moderate", "strong", "strong"]
    assert [strength(value) for value in (1, -3, 5, -7, 9, -11)] == expected


def test_the_survey_has_44_different_items(course):
    items = [item for group in course.survey.groups for item in group.items]
    assert len({(item.stem.es, item.a.es) for item in items}) == 44


def test_a_single_choice_is_saved_and_the_survey_resumes_there(campus):
    student = campus.student()
    take(student, "a" * 44, range(1, 4))
    student.post("/survey/answers", data={"item12": "b"})
    assert 'href="/survey/groups/4"' in student.get("/").text
    assert 'name="item12" value="b" required checked' in student.get("/survey/groups/4").text


def test_finishing_with_a_gap_goes_back_to_it(campus, database):
    student = campus.student()
    assert take(student, "a" * 44, [1, *range(3, 12)]).url.path == "/survey/groups/2"
    assert style(database, student) is None


def test_it_can_be_put_off(campus):
    student = campus.student()
    assert student.get("/").url.path == "/survey"
    student.post("/survey/later")
    assert student.get("/").url.path == "/learn/neural-networks"


def test_a_result_holds_until_a_retake_is_finished(campus, database):
    student = campus.student()
    take(student, "a" * 44)
    take(student, "b" * 44, range(1, 11))
    assert style(database, student) == Style(11, 11, 11, 11)
    take(student, "b" * 44, [11])
    assert "Reflective, 11 of 11: strong" in student.get("/style").text


def test_finishing_twice_leads_to_the_result(campus):
    student = campus.student()
    take(student, "a" * 44)
    assert take(student, "a" * 44, [11]).url.path == "/survey/profile"


@pytest.mark.parametrize(
    ("scores", "kept"),
    [([3, -5, 11, -1], Style(3, -5, 11, -1)), ([2, 1, 1, 1], None), ([1, 1, 1], None)],
)
def test_four_odd_scores_can_be_entered_instead(campus, database, scores, kept):
    student = campus.student()
    student.post("/survey/scores", data={"score": scores})
    assert style(database, student) == kept


def test_the_profile_is_optional_and_checked(campus, database):
    student = campus.student()
    assert "out of range" in student.post("/survey/profile", data={"age": "200"}).text
    student.post("/survey/profile", data={"degree": "Minas", "entry_year": "2.025", "age": ""})
    with database.read() as session:
        saved = session.get(Profile, student.person.id)
    assert (saved.degree, saved.entry_year, saved.age) == ("Minas", 2025, None)
