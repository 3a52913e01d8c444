import re

import pytest

from app.domain.content.check import check_course
from app.domain.content.drafts import drafts_of
from app.domain.datasets.bundled import bundled_dataset
from app.interface.editor.addresses import edit_url
from tests.authors import Editor
from tests.people import COURSE

BLOCK, SCREEN = "/edit/neural-networks/perceptron/summary", f"{COURSE}/perceptron/summary"


def test_a_draft_is_kept_as_typed_and_reaches_no_student_until_it_is_published(campus):
    student = campus.student()
    previews = Editor(campus.admin, BLOCK).fill({"body.en": "New, <b>x</b> and $w_1$."}).pause()
    assert "<msub><mi>w</mi>" in previews
    assert "New, " not in student.get(SCREEN).text
    assert "New, " not in Editor(campus.person("admin"), BLOCK).page
    Editor(campus.admin, BLOCK).publish()
    assert "New, &lt;b&gt;x&lt;/b&gt;" in student.get(SCREEN).text


def test_an_untouched_form_changes_nothing_whatever_the_item(campus, course, database):
    def sort(address):
        item = course.items[address]
        generator = getattr(item, "generator", None)
        picture = getattr(item, "picture", None) and bool(getattr(item, "runs", None))
        return (
            address[0],
            type(item),
            picture,
            generator if generator in ("sorting", "sequence") else None,
        )

    for address in {sort(address): address for address in reversed(course.items)}.values():
        assert "preview" in Editor(campus.admin, edit_url(course, address)).pause(), address
    with database.read() as session:
        assert drafts_of(session, course, campus.admin.person.id) == {}


@pytest.mark.parametrize(
    ("box", "typed", "message"),
    [
        ("body.es", r"Mi texto $\frac{1$", "cannot be drawn"),
        ("body.es", "$" + "{" * 9000 + "x" + "}" * 9000 + "$", "cannot be drawn"),
        ("body.en", "![](/images/gone)", "not among the course"),
        ("body.en", "x" * 50_001, "at most 50000 characters"),
    ],
    ids=["maths", "nesting", "image", "length"],
)
def test_a_fault_is_shown_at_its_box_and_the_text_is_kept(campus, box, typed, message):
    editor = Editor(campus.admin, BLOCK).fill({box: typed}).try_to_publish()
    assert (editor.boxes.invalid, editor.boxes.values[box]) == ([box], typed)
    assert message in editor.page
    assert "Version 2" not in campus.admin.get(f"{BLOCK}/history").text


def test_numbers_are_read_as_students_are_and_an_unreadable_one_waits_in_the_draft(author):
    author.open("_lesson/law").fill({"minutes": "about 9"}).pause()
    editor = author.open("_lesson/law").try_to_publish()
    assert (editor.boxes.invalid, editor.boxes.values["minutes"]) == (["minutes"], "about 9")
    editor.fill({"minutes": "1.200"}).publish()
    assert author.course.lessons["law"].minutes == 1200


def test_a_second_editor_sees_the_first_ones_change_and_must_choose_to_replace_it(campus):
    first, second = Editor(campus.admin, BLOCK), Editor(campus.person("admin"), BLOCK)
    first.fill({"title.en": "First"}).publish()
    for _ in range(2):
        second.fill({"body.en": "Second"}).try_to_publish()
        assert "<ins>First</ins>" in second.page
    seen = re.search(r'name="replacing" value="(\d+)"', second.page)[1]
    first.fill({"title.en": "First again"}).publish()
    assert "Nothing was published" in second.try_to_publish(replacing=seen).page
    second.publish(replacing=re.search(r'name="replacing" value="(\d+)"', second.page)[1])
    assert "<p>Second</p>" in campus.admin.get(SCREEN).text


def test_reordering_a_lesson_keeps_a_block_added_meanwhile(author):
    author.start("block", "One", "principle").fill({"body.en": "1"}).publish()
    editor = author.open("_lesson/law").press("up 1 blocks")
    author.start("block", "Two", "principle").fill({"body.en": "2"}).publish()
    editor.publish()
    assert author.course.lessons["law"].blocks == ["one", "two", "practice"]


def test_history_shows_the_words_that_changed_and_leads_back(author):
    for text in ("The current is large", "The voltage is large"):
        author.open("law/practice").fill({"body.en": text}).publish()
    url = f"{author.url}/law/practice/history"
    assert "The <del>current </del><ins>voltage </ins>is large" in author.client.get(url).text
    author.client.post(url, data={"number": 2})
    assert "voltage" in author.course.items["block", "law/practice"].body.en
    author.open("law/practice").publish()
    assert author.course.items["block", "law/practice"].body.en == "The current is large"


def test_a_translation_is_stale_until_it_is_changed_or_confirmed(campus):
    editor = Editor(campus.admin, BLOCK).fill({"title.es": "Otro", "body.en": "Other"})
    assert 'data-stale="title.en body.es"' in editor.pause()
    assert editor.publish().boxes.stale == ["title.en", "body.es"]
    assert "stale translation" in campus.admin.get("/edit/neural-networks").text
    assert editor.fill({"title.en": "Another"}).publish().boxes.stale == ["body.es"]
    assert editor.publish(**{"fine:body.es": "on"}).boxes.stale == []


def test_what_is_in_use_is_not_retired_and_what_is_retired_comes_back(author):
    author.question().publish()
    refused = author.client.post(f"{author.url}/_skill/current/retire")
    assert "cannot be retired" in refused.text
    assert "/_question/unit" in refused.text
    for path in ("_question/unit", "_lesson/law"):
        author.client.post(f"{author.url}/{path}/retire")
    assert list(author.course.items) == [("outline", "outline")]
    assert "Bring the lesson back" in author.open("_question/unit").try_to_publish().page
    author.open("_lesson/law").publish()
    assert (list(author.course.skills), author.course.questions) == (["current"], {})
    author.open("_question/unit").publish()
    assert check_course(author.course, bundled_dataset, 1) == []


def test_a_misconception_that_a_built_in_generator_diagnoses_is_not_retired(campus):
    url = "/edit/neural-networks/_misconception/perceptron-inversion-halved/retire"
    assert "/_exercise/" in campus.admin.post(url).text


def test_prerequisites_are_drawn_and_cannot_go_round(author):
    author.start("skill", "Power").add("requires").fill({"requires.0": "Current"}).publish()
    assert 'data-ends="current power"' in author.client.get(f"{author.url}/skills").text
    editor = author.open("_skill/current").add("requires").fill({"requires.0": "Power"})
    assert "require each other" in editor.try_to_publish().page


def test_a_dialogue_is_published_only_when_every_turn_is_reached_and_ends(author):
    editor = author.start("block", "Talk", "dialogue").add("turns")
    editor.fill({name: "Words" for name in editor.boxes.values if name.endswith(".en")})
    assert "No reply leads to this turn" in editor.try_to_publish().page
    editor.fill({"turns.0.replies.1.next": "Turn 2"}).publish()
    assert editor.press("remove 1 turns").try_to_publish().boxes.invalid == [
        "turns.0.replies.1.next"
    ]


def test_a_lab_task_is_set_with_the_labs_controls_and_its_goal_is_tried(author):
    editor = author.start("block", "Try", "lab").fill({"lab": "A perceptron learns letters"})
    editor.press("redraw").fill({n: "Words" for n in editor.boxes.values if n.endswith(".en")})
    editor.fill({"preset.max_epochs": "1", "goal.conditions.0.value": "How the run ended"})
    editor.press("redraw").fill({"goal.conditions.0.equals": "It reached its target"})
    assert "do not meet the goal" in editor.try_to_publish().page
    editor.fill({"goal.solution.max_epochs": "50", "preset.learning_rate": "−1"})
    assert editor.try_to_publish().boxes.invalid == ["preset.learning_rate"]
    editor.fill({"preset.learning_rate": "0,5"}).publish()
    task = author.course.items["block", "law/try"]
    assert (task.preset["learning_rate"], task.goal.solution) == (0.5, {"max_epochs": 50})


def test_a_built_in_generators_ranges_are_edited_within_its_bounds(campus, database):
    editor = Editor(campus.admin, "/edit/neural-networks/_exercise/weighted-sum")
    assert editor.fill({"settings.max_input": "99"}).try_to_publish().boxes.invalid == [
        "settings.max_input"
    ]
    assert (
        editor.fill({"settings.max_input": "9"}).publish().boxes.values["settings.max_input"] == "9"
    )


def test_sorting_and_ordering_exercises_are_made_from_nothing(author):
    for variety in ("sorting", "sequence"):
        editor = author.start("exercise", variety, variety)
        editor.fill({name: name for name in editor.boxes.values if name.endswith(".en")})
        editor.fill({name: "Option 2" for name in editor.boxes.values if ".bank." in name})
        assert "Answer to step 1" in editor.publish().page


def test_a_form_that_was_not_drawn_here_is_refused(author):
    editor = author.open("law/practice")
    forged = editor.boxes.values | {"state": editor.boxes.values["state"].replace("law", "own")}
    assert author.client.post(editor.url, data=forged).status_code == 403
    assert (
        author.client.post(f"{author.url}/_lesson/law", data=editor.boxes.values).status_code == 403
    )


def test_a_presets_lists_grow_together_and_keep_what_was_just_typed(campus, database):
    editor = Editor(campus.admin, "/edit/neural-networks/neuron/lab")
    values = editor.fill({"preset.inputs.0": "7"}).add("preset.inputs").boxes.values
    assert (values["preset.inputs.0"], values["preset.weights.3"]) == ("7", "0")
