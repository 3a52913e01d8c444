"""What the pages of the instructors' reports share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from babel.dates import format_date
from fastapi import Query, Response

from app.accounts.classes import class_taught
from app.accounts.groups import group_list, groups_of
from app.domain.content.store import all_courses
from app.domain.statistics import Estimate
from app.domain.studies import wording
from app.evaluation.cohort import Cohort
from app.interface.visit import Visit
from app.refusal import NotFound

PageNumber = Annotated[int, Query(ge=1, lt=2**20)]


@contextmanager
def reporting(visit: Visit, class_id: int, *, by_group: bool = True) -> Iterator[Cohort]:
    """Of the group that the address names, if any."""
    group = visit.request.query_params.get("group", "") if by_group else ""
    with visit.read() as session:
        if not visit.site.database.is_sqlite:  # so that nobody joins between two queries
            session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
        class_ = class_taught(session, visit.me, class_id)
        course = next(each for each in all_courses(session) if each.id == class_.course_id)
        cohort = Cohort(session, class_, course, visit.now, group)
        if group and not cohort.students:
            raise NotFound
        yield cohort


def report_page(visit: Visit, cohort: Cohort, name: str, **context: Any) -> Response:
    """Call it while the cohort's session is open."""
    class_, language = cohort.class_, visit.language

    def url(path: str = "", **query: Any) -> str:
        """Of another report on the same students."""
        address = f"/classes/{class_.id}" + (f"/reports/{path}" if path else "")
        return _with_query(address, {"group": cohort.group} | query)

    def same_page(**query: Any) -> str:
        kept = dict(visit.request.query_params) | {"page": None}
        return _with_query(visit.request.url.path, kept | query)

    def day(when: Any) -> str:
        local = when.astimezone(ZoneInfo(class_.time_zone)) if hasattr(when, "hour") else when
        return format_date(local, "d MMM", language)

    def percent(share: float) -> str:
        return wording.percent(round(share, 2), language)

    def decimal(value: float, places: int = 2) -> str:
        return wording.number(round(value, places), language, 6)

    return visit.render(
        f"evaluation/{name}.html",
        class_=class_,
        course=cohort.course,
        cohort=cohort,
        groups=group_list(groups_of(cohort.session, class_)),
        url=url,
        same_page=same_page,
        day=day,
        percent=percent,
        decimal=decimal,
        p_value=partial(wording.p_value, language=language),
        Estimate=Estimate,
        **context,
    )


def _with_query(path: str, query: dict[str, Any]) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path
