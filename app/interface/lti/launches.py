"""A launch's steps, each of which can be taken once: begin, verify, then enter or choose."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlencode

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.accounts.lms import members
from app.accounts.lms.models import Context, Launch, Platform
from app.accounts.lms.platforms import enabled_platform
from app.accounts.models import Class, Person
from app.accounts.secrets import digest, new_token
from app.db import Database
from app.domain.content.store import all_courses
from app.interface.assignments import course_of
from app.interface.lti.claims import GRADE_SCOPES, Claims
from app.interface.lti.syncing import enlist
from app.refusal import Refusal
from app.tutor.assignments.duties import assignments_of

LIFETIME = timedelta(minutes=10)  # of each step
_PASSED_BACK = ("login_hint", "lti_message_hint")


@dataclass(frozen=True)
class Arrival:
    """A verified launch."""

    platform: Platform
    claims: Claims
    nonce: str

    @property
    def member(self) -> members.Member:
        member = self.claims.as_member(self.claims.sub, self.claims.roles)
        if member is None or self.claims.course is None:
            raise Refusal("Only the students and instructors of a course can open Dendrita.")
        if self.claims.is_deep_linking and not member.teaches:
            raise Refusal("Only an instructor can add Dendrita to a course.")
        return member

    def context(self, session: Session) -> Context | None:
        course, deployment = self.claims.course, self.claims.deployment
        if course is None:
            return None
        return members.find_context(session, self.platform, deployment, course.id)


def begin(
    session: Session, platform: Platform, hints: dict[str, str], back_to: str, now: datetime
) -> tuple[str, str]:
    """The address of the OpenID authentication request, and its nonce."""
    state, nonce = new_token(), new_token()
    session.add(
        Launch(
            digest=digest(state), platform_id=platform.id, nonce=nonce, expires_at=now + LIFETIME
        )
    )
    query = {name: text for name, text in hints.items() if name in _PASSED_BACK}
    query |= {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
    query |= {"prompt": "none", "client_id": platform.client_id, "redirect_uri": back_to}
    query |= {"state": state, "nonce": nonce}
    joint = "&" if "?" in platform.login_url else "?"
    return platform.login_url + joint + urlencode(query), nonce


def verify(
    database: Database, posted: dict[str, str], tool_url: str, now: datetime
) -> tuple[Arrival, str]:
    """With a ticket for the next step. Whoever began the launch knows its state, but not that."""
    from app.interface.lti.tokens import verified

    with database.write() as session:
        launch = _find(session, posted.get("state", ""), now, is_verified=False)
        session.delete(launch)
        platform = enabled_platform(session, launch.platform_id)
    if "error" in posted:
        raise Refusal("The platform did not sign you in (%(error)s).", error=posted["error"][:40])
    claims = verified(platform, posted.get("id_token", ""), launch.nonce, tool_url)
    arrival, ticket = Arrival(platform, claims, launch.nonce), new_token()
    with database.write() as session:
        members.accounts_of(session, platform, arrival.member)
        ready = Launch(digest=digest(ticket), platform_id=platform.id, nonce=launch.nonce)
        ready.claims, ready.expires_at = claims.model_dump(by_alias=True), now + LIFETIME
        session.add(ready)
    return arrival, ticket


def redeem(session: Session, ticket: str, now: datetime, *, deep_linking: bool) -> Arrival:
    launch = _find(session, ticket, now, is_verified=True)
    claims = Claims.model_validate(launch.claims)
    if claims.is_deep_linking != deep_linking:
        raise _spent()
    session.delete(launch)
    return Arrival(enabled_platform(session, launch.platform_id), claims, launch.nonce)


def _find(session: Session, secret: str, now: datetime, *, is_verified: bool) -> Launch:
    query = select(Launch).where(Launch.digest == digest(secret), Launch.expires_at > now)
    launch = session.scalar(query.with_for_update())
    if launch is None or (launch.claims is not None) != is_verified:
        raise _spent()
    return launch


def _spent() -> Refusal:
    return Refusal("This launch has already been used, or has expired.")


def forget_launches(database: Database, now: datetime) -> None:
    """A chore. An abandoned launch holds a name."""
    with database.write() as session:
        session.execute(delete(Launch).where(Launch.expires_at <= now))


def settle(
    session: Session, arrival: Arrival, course_key: str, now: datetime
) -> tuple[Person, Class]:
    """Finds or makes the account and the class. `course_key` matters only for a new class."""
    platform, claims, member = arrival.platform, arrival.claims, arrival.member
    assert claims.course is not None
    members.take_turn(session, platform)
    if (context := arrival.context(session)) is None:
        courses = all_courses(session)
        context = members.new_context(
            session,
            platform,
            claims.deployment,
            claims.course.id,
            title=claims.course.title or claims.course.label or "",
            course_id=next((each for each in courses if each.key == course_key), courses[0]).id,
            now=now,
        )
    if claims.grades and claims.grades.lineitems and set(GRADE_SCOPES) <= set(claims.grades.scope):
        context.columns_url = claims.grades.lineitems
        enlist(session, context, "grades", now)
    if claims.roster and claims.roster.context_memberships_url:
        context.members_url = claims.roster.context_memberships_url
    class_ = session.get_one(Class, context.class_id)
    return members.admit(session, platform, class_, member, now), class_


def destination(session: Session, claims: Claims, person: Person, class_: Class) -> str:
    """A link to what the class lacks, as after a course is copied, leads to the front page."""
    course, home = course_of(session, class_), f"/classes/{class_.id}" if person.is_staff else ""
    if (lesson := claims.parameter("lesson")) in course.lessons:
        return f"/learn/{course.key}/{lesson}"
    for assignment in assignments_of(session, class_):
        if str(assignment.id) == claims.parameter("assignment"):
            return f"{home}/assignments/{assignment.id}"
    return home or "/learn"
