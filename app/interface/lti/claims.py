"""The parts of LTI's messages that are used, with their names in the specifications."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from app.accounts.lms.members import Member

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADE_SCOPES = [
    "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem",
    "https://purl.imsglobal.org/spec/lti-ags/scope/score",
]
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"

# Roles in the course alone: those in the institution or the system give nothing.
_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEACHING = {"Instructor", f"{_ROLE}#Instructor", f"{_ROLE}/Instructor#TeachingAssistant"}
_LEARNING = {"Learner", f"{_ROLE}#Learner"}

Key = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\x00]*$")]


class Message(BaseModel, coerce_numbers_to_str=True):
    pass


class Someone(Message):
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None

    def as_member(self, subject: str, roles: list[str]) -> Member | None:
        """None for an observer, or anyone else who neither teaches nor studies."""
        if not (_TEACHING | _LEARNING).intersection(roles):
            return None
        last_name = self.family_name if self.given_name else ""
        names = self.given_name or self.name or "", last_name or ""
        return Member(subject, bool(_TEACHING.intersection(roles)), *names, self.email or "")


class Listed(Someone):
    """An entry of a roster."""

    user_id: Key
    roles: list[str]
    status: str = "Active"


class PlatformCourse(Message):
    id: Key
    title: str | None = None
    label: str | None = None


class GradeService(Message):
    scope: list[str] = []
    lineitems: str | None = None


class RosterService(Message):
    context_memberships_url: str | None = None


class Linking(Message):
    deep_link_return_url: str
    data: Any = None


class Claims(Someone):
    sub: Key
    kind: str = Field(alias=f"{CORE}message_type")
    deployment: Key = Field(alias=f"{CORE}deployment_id")
    target: str = Field(alias=f"{CORE}target_link_uri")
    roles: list[str] = Field(alias=f"{CORE}roles")
    course: PlatformCourse | None = Field(None, alias=f"{CORE}context")
    custom: dict[str, Any] | None = Field(None, alias=f"{CORE}custom")
    linking: Linking | None = Field(None, alias=f"{LINKING}deep_linking_settings")
    grades: GradeService | None = Field(
        None, alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
    )
    roster: RosterService | None = Field(
        None, alias="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
    )

    @property
    def is_deep_linking(self) -> bool:
        return self.kind == "LtiDeepLinkingRequest"

    def parameter(self, name: str) -> str:
        return str((self.custom or {}).get(name, ""))
