"""A new release's files, met by a site on which the course has been edited."""

import pytest

from app.db import utc_now
from app.domain.content.course import Course
from app.domain.content.store import all_courses, item_as_shown, load_bundled, whole_course
from app.domain.content.structure import OUTLINE, listed, with_member, without_member
from app.domain.content.text import Text
from app.domain.content.upgrade import merged
from tests.authors import Editor
from tests.courses import tiny_course

IDEA, SUMMARY = ("block", "sums/idea"), ("block", "sums/summary")
SUMS, FACTS = ("lesson", "sums"), ("lesson", "facts")


class Site:
    def __init__(self, campus):
        self.campus, self.files = campus, dict(tiny_course().items)
        self.upgrade()

    def upgrade(self):
        with self.campus.database.write() as session:
            load_bundled(session, Course(listed(self.files)), utc_now())
        with self.campus.database.read() as session:
            return whole_course(session, "tiny")

    def change(self, address, **fields):
        self.files[address] = self.files[address].model_copy(update=fields)

    def add(self, holder, address, like, **fields):
        key = address[1].rpartition("/")[2]
        self.files[address] = self.files[like].model_copy(update={"id": key} | fields)
        self.files[holder] = with_member(self.files[holder], address)

    def drop(self, holder, address):
        self.files[holder] = without_member(self.files[holder], address)

    def edit(self, path):
        return Editor(self.campus.admin, f"/edit/tiny/{path}")

    def retire(self, path):
        assert "cannot be retired" not in self.campus.admin.post(f"/edit/tiny/{path}/retire").text


@pytest.fixture
def site(campus):
    return Site(campus)


def test_untouched_items_follow_the_files_and_an_edit_stays_until_it_is_given_up(site):
    before = site.upgrade()
    site.edit("sums/idea").fill({"title.en": "Ours"}).publish()
    for address in (IDEA, SUMMARY):
        site.change(address, title=Text(es="Theirs", en="Theirs"))
    after = site.upgrade()
    assert [after.items[address].title.en for address in (IDEA, SUMMARY)] == ["Ours", "Theirs"]
    with site.campus.database.read() as session:
        assert item_as_shown(session, after, IDEA, before.revisions[IDEA]).title.en == "idea"

    site.campus.admin.post("/edit/tiny/sums/idea/history", data={"number": 0})
    site.edit("sums/idea").publish()
    site.change(IDEA, title=Text(es="Later", en="Later"))
    assert site.upgrade().items[IDEA].title.en == "Later"


def test_an_edited_outline_and_lesson_gain_what_is_new_and_keep_their_order(site):
    site.edit("_outline/outline").fill({"title.en": "Ours"}).press("up 2 lessons").publish()
    site.edit("_lesson/sums").fill({"minutes": "77"}).press("down 0 blocks").publish()
    site.add(SUMS, ("block", "sums/more"), IDEA)
    site.add(OUTLINE, ("lesson", "new"), FACTS, blocks=[], skills=[], questions=[])
    after = site.upgrade()
    assert (after.outline.title.en, after.lessons["sums"].minutes) == ("Ours", 77)
    assert after.outline.lessons == ["sums", "facts", "new", "thirds"]
    assert after.lessons["sums"].blocks == ["practice", "idea", "summary", "more"]


def test_a_lesson_that_only_gained_and_lost_items_still_follows_the_files(site):
    url = site.campus.admin.post("/edit/tiny/_question/q0/duplicate").url.path
    Editor(site.campus.admin, url).publish()
    site.retire("_question/q1")
    site.change(FACTS, minutes=9)
    site.drop(FACTS, ("question", "q2"))
    lesson = site.upgrade().lessons["facts"]
    assert (lesson.minutes, lesson.questions) == (9, ["q0", "q3", "q4", "q5", "q0-local"])


def test_what_the_files_drop_stays_if_a_local_edit_needs_it(site):
    site.edit("_question/q0").fill({"prompt.en": "Ours"}).publish()
    site.drop(FACTS, ("question", "q0"))
    site.drop(FACTS, ("skill", "recall"))
    after = site.upgrade()
    assert (after.questions["q0"].prompt.en, "recall" in after.skills) == ("Ours", True)

    site.drop(OUTLINE, FACTS)
    site.drop(OUTLINE, ("lesson", "thirds"))
    after = site.upgrade()
    assert (list(after.lessons), "q0" in after.questions) == (["sums", "facts"], True)


def test_new_items_that_need_a_retired_lesson_are_withheld_from_students(site):
    site.retire("_lesson/facts")
    site.add(SUMS, ("question", "new"), ("question", "q0"))
    site.change(("skill", "carry"), requires=["recall", "add"])
    assert "facts" not in site.upgrade().lessons
    with site.campus.database.read() as session:
        taught = all_courses(session)[-1]
    assert ("new" in taught.questions, taught.skills["carry"].requires) == (False, ["add"])


def test_a_circle_of_prerequisites_made_by_both_sides_never_reaches_students(site):
    site.edit("_skill/carry").add("requires").fill({"requires.0": "recall"}).publish()
    site.change(("skill", "recall"), requires=["carry"])
    site.upgrade()
    with site.campus.database.read() as session:
        skills = all_courses(session)[-1].skills
    assert len(skills["carry"].requires + skills["recall"].requires) == 1


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [("abc", "cba", "cba"), ("abxc", "yabc", "yabxc"), ("ac", "abcd", "acd"), ("cab", "ac", "ca")],
)
def test_lists_merge(ours, theirs, expected):
    assert "".join(merged(ours, "abc", theirs)) == expected
