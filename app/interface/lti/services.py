"""Assignment and Grade Services 2.0, and Names and Role Provisioning Services 2.0."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, cast

import requests
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.grade import Grade
from pylti1p3.lineitem import LineItem
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector, TServiceConnectorResponse
from requests.utils import parse_header_links

from app.accounts.lms.members import Member
from app.accounts.lms.models import Platform
from app.db import Database, utc_now
from app.evaluation.grades.passback import Cell, tag_of
from app.interface.lti.calls import Declined, calling
from app.interface.lti.claims import GRADE_SCOPES, Listed, Message
from app.interface.lti.keys import signer
from app.refusal import Refusal
from app.tutor.assignments.models import Assignment

MOST_PAGES = 200
MOST_MEMBERS = 10_000
PAGING_SECONDS = 120
_OF_ONE_GRADE = (400, 403, 404, 409, 422)  # any other error is the whole platform's


class Connector(ServiceConnector):
    """It lasts for one errand, which is far shorter than a token's life."""

    def __init__(self, registration: Registration, http: requests.Session) -> None:
        super().__init__(registration, http)
        self.tokens: dict[str, str] = {}
        self.pages, self.deadline = 0, time.monotonic() + PAGING_SECONDS

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return self.tokens.get(scope_key)

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self.tokens[scope_key] = access_token

    def make_service_request(
        self, scopes: Sequence[str], url: str, **options: Any
    ) -> TServiceConnectorResponse:
        """The library misses a `rel=next` without quotes, and would follow pages for ever."""
        reply = super().make_service_request(scopes, url, **options, case_insensitive_headers=True)
        links = parse_header_links(reply["headers"].get("link", ""))
        reply["next_page_url"] = next((k["url"] for k in links if k.get("rel") == "next"), None)
        if reply["next_page_url"]:
            self.pages += 1
            if self.pages >= MOST_PAGES or time.monotonic() > self.deadline:
                raise Refusal("The platform's answer was too long or too slow.")
        return reply


@contextmanager
def connected(database: Database, platform: Platform, now: datetime) -> Iterator[Connector]:
    with calling(platform.origins) as http:
        yield Connector(signer(database, platform, now), http)


class _Page(Message):
    members: list[Listed]


def roster(connector: Connector, url: str) -> list[Member]:
    """Those who are active, from every page."""
    service = NamesRolesProvisioningService(connector, {"context_memberships_url": url})
    listed: list[Listed] = []
    page: str | None = url
    while page:
        reply = service.get_nrps_data(page)
        listed += _Page.model_validate(reply["body"]).members
        page = reply["next_page_url"]
        if len(listed) > MOST_MEMBERS:
            raise Refusal("The platform's answer was too long or too slow.")
    active = (
        each.as_member(each.user_id, each.roles) for each in listed if each.status == "Active"
    )
    return [member for member in active if member]


def _out_of(assignment: Assignment | None) -> int:
    return (assignment and assignment.points) or 100


def column_for(assignment: Assignment | None, label: str) -> LineItem:
    column = LineItem().set_tag(tag_of(assignment)).set_label(label)
    return column.set_score_maximum(_out_of(assignment))


class Columns:
    """A course's gradebook on the platform. Its columns are found by their tags."""

    def __init__(self, connector: Connector, url: str) -> None:
        data = cast(Any, {"scope": GRADE_SCOPES, "lineitems": url})
        self.service = AssignmentsGradesService(connector, data)
        self.by_tag = {each.get("tag"): LineItem(each) for each in self.service.get_lineitems()}

    def post(self, cell: Cell, label: str) -> int | None:
        """The status with which the platform refused this grade, if it did."""
        tag, most = tag_of(cell.assignment), _out_of(cell.assignment)
        if tag not in self.by_tag:
            self.by_tag[tag] = self.service.create_lineitem(column_for(cell.assignment, label))
        score = Grade().set_user_id(cell.subject)
        score.set_timestamp(utc_now().isoformat(timespec="milliseconds"))
        if cell.grade is None:  # a score without a number empties the cell
            score.set_activity_progress("Initialized").set_grading_progress("NotReady")
        else:
            score.set_activity_progress("Completed").set_grading_progress("FullyGraded")
            score.set_score_given(round(float(cell.grade * most), 4)).set_score_maximum(most)
        try:
            self.service.put_grade(score, self.by_tag[tag])
        except Declined as error:
            if error.fields["status"] not in _OF_ONE_GRADE:
                raise
            return error.fields["status"]
        return None
