"""What an instructor can place in a platform's course, and the signed answer (Deep Linking 2.0)."""

from dataclasses import dataclass
from typing import Any, cast

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem
from pylti1p3.registration import Registration
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.lms.models import Context
from app.accounts.models import Class
from app.accounts.secrets import new_token
from app.domain.content.store import all_courses
from app.domain.content.text import Language
from app.evaluation.grades.passback import tag_of
from app.evaluation.grades.passback_models import SentGrade
from app.interface.assignments import course_of, title_of
from app.interface.lti.claims import LINKING, Claims
from app.interface.lti.services import column_for
from app.tutor.assignments.duties import assignments_of


@dataclass(frozen=True)
class Offer:
    course: str
    kind: str  # course, lesson or assignment
    name: str
    title: str
    column: LineItem | None = None

    @property
    def key(self) -> str:
        return f"{self.course}/{self.kind}/{self.name}"


def offers(session: Session, context: Context | None, language: Language) -> list[Offer]:
    """Any course, until the platform's course has a class."""
    class_ = context and session.get_one(Class, context.class_id)
    courses, found = [course_of(session, class_)] if class_ else all_courses(session), []
    for course in courses:
        found.append(Offer(course.key, "course", course.key, course.outline.title[language]))
        for key, lesson in course.lessons.items():
            found.append(Offer(course.key, "lesson", key, lesson.title[language]))
    if context and class_:
        made = set(session.scalars(select(SentGrade.tag).filter_by(class_id=class_.id).distinct()))
        for each in assignments_of(session, class_):
            title = title_of(each, courses[0], language)
            is_new = context.sends == "assignments" and each.points and tag_of(each) not in made
            column = column_for(each, title) if is_new else None
            found.append(Offer(courses[0].key, "assignment", str(each.id), title, column))
    return found


def answer(signer: Registration, claims: Claims, offer: Offer | None, launch_url: str) -> str:
    """Without an offer, the instructor has cancelled."""
    assert claims.linking is not None
    items = []
    if offer:
        item = DeepLinkResource().set_title(offer.title).set_url(launch_url)
        item.set_custom_params({"course": offer.course, offer.kind: offer.name})
        items.append(item.set_lineitem(offer.column) if offer.column else item)
    link = DeepLink(signer, claims.deployment, cast(Any, claims.linking.model_dump()))
    # The library's nonce holds this machine's hardware address.
    message = link.get_message_jwt(items) | {"nonce": new_token()}
    if claims.linking.data is None:
        del message[f"{LINKING}data"]
    return str(link.encode_jwt(message))  # type: ignore[no-untyped-call]
