import pytest
from sqlalchemy import func, select

from app.db import utc_now
from app.domain.content.course import Course
from app.domain.content.models import Revision
from app.domain.content.store import all_courses, item_as_shown, load_bundled, publish
from app.domain.content.text import Text
from app.operations.site import bundled_course
from app.refusal import Refusal

SUMMARY, REFLECTION = ("block", "perceptron/summary"), ("block", "perceptron/reflection")


def retitled(course, address, title):
    return course.items[address].model_copy(update={"title": Text(es=title, en=title)})


def edit(database, course, author, title):
    with database.write() as session:
        content, base = retitled(course, SUMMARY, title), course.revisions[SUMMARY]
        publish(session, course, SUMMARY, content, based_on=base, author_id=author, now=utc_now())


def current(database):
    with database.read() as session:
        return all_courses(session)[0]


def test_the_database_holds_what_the_files_say(course):
    assert course.items == bundled_course().items


def test_loading_the_same_files_again_adds_no_revision(database, course):
    with database.write() as session:
        load_bundled(session, bundled_course(), utc_now())
        assert session.scalar(select(func.count(Revision.id))) == len(course.items)
    assert current(database) is course


def test_new_files_update_what_is_untouched_and_leave_an_edit(database, course, campus):
    edit(database, course, campus.admin.person.id, "Ours")
    changes = {address: retitled(course, address, "Theirs") for address in (SUMMARY, REFLECTION)}
    with database.write() as session:
        load_bundled(session, Course(course.items | changes), utc_now())
    after = current(database).items
    assert (after[SUMMARY].title.en, after[REFLECTION].title.en) == ("Ours", "Theirs")


def test_an_earlier_revision_can_still_be_read(database, course, campus):
    edit(database, course, campus.admin.person.id, "Ours")
    with database.read() as session:
        shown = item_as_shown(session, current(database), SUMMARY, course.revisions[SUMMARY])
    assert shown == course.items[SUMMARY]


def test_a_second_editor_is_told_of_the_first(database, course, campus):
    edit(database, course, campus.admin.person.id, "First")
    with pytest.raises(Refusal, match="another version"):
        edit(database, course, campus.admin.person.id, "Second")
    assert current(database).items[SUMMARY].title.en == "First"
