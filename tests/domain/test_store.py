from sqlalchemy import func, select

from app.db import utc_now
from app.domain.content.models import Revision
from app.domain.content.store import all_courses, load_bundled
from app.operations.site import bundled_course


def test_the_database_holds_what_the_files_say(course):
    assert course.items == bundled_course().items


def test_loading_the_same_files_again_adds_no_revision(database, course):
    with database.write() as session:
        load_bundled(session, bundled_course(), utc_now())
        assert session.scalar(select(func.count(Revision.id))) == len(course.items)
    with database.read() as session:
        assert all_courses(session)[0] is course
