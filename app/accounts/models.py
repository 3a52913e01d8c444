from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from app.db import Base

Role = Literal["student", "instructor", "admin"]
Purpose = Literal["setup", "invite", "reset"]
Action = Literal["invite", "accept", "reset", "role", "disable", "enable", "erase", "backup"]


def person_key() -> ForeignKey:
    """For what belongs to a person, and goes when they are erased."""
    return ForeignKey("people.id", ondelete="CASCADE")


class Person(Base):
    __tablename__ = "people"
    __table_args__ = ({"sqlite_autoincrement": True},)  # an erased person's id is never reused

    id: Mapped[int] = mapped_column(primary_key=True)
    role: Mapped[Role] = mapped_column(String)
    first_name: Mapped[str]
    last_name: Mapped[str]
    email: Mapped[str | None] = mapped_column(unique=True)
    student_number: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    recovery_digest: Mapped[str | None]
    language: Mapped[str | None]  # None follows the browser
    simulated: Mapped[bool] = mapped_column(default=False)
    disabled: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime]

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def is_staff(self) -> bool:
        return self.role != "student"


class SignIn(Base):
    """A browser's session. Only the digest of its cookie is kept."""

    __tablename__ = "sign_ins"

    digest: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    expires_at: Mapped[datetime]


class ApiToken(Base):
    """A person's key to the JSON API. Only its digest is kept."""

    __tablename__ = "api_tokens"

    id: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(unique=True)
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    name: Mapped[str]
    created_at: Mapped[datetime]
    used_at: Mapped[datetime | None]


class Link(Base):
    """A one-time link. Only the digest of its token is kept."""

    __tablename__ = "links"

    digest: Mapped[str] = mapped_column(primary_key=True)
    purpose: Mapped[Purpose] = mapped_column(String)
    role: Mapped[Role] = mapped_column(String)  # of the account that it makes or resets
    person_id: Mapped[int | None] = mapped_column(person_key())
    issuer_id: Mapped[int | None] = mapped_column(person_key())
    expires_at: Mapped[datetime]


class AuditEntry(Base):
    __tablename__ = "audit_entries"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    action: Mapped[Action] = mapped_column(String)
    detail: Mapped[str]  # a role, or a backup's name
    from_console: Mapped[bool]
    actor_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"))
    subject_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"))


class FailedSignIn(Base):
    __tablename__ = "failed_sign_ins"

    id: Mapped[int] = mapped_column(primary_key=True)
    login_digest: Mapped[str] = mapped_column(index=True)  # people type passwords there by mistake
    address: Mapped[str] = mapped_column(index=True)
    at: Mapped[datetime] = mapped_column(index=True)


class Class(Base):
    __tablename__ = "classes"

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    name: Mapped[str]
    join_code: Mapped[str | None] = mapped_column(unique=True)  # None while joining is closed
    time_zone: Mapped[str] = mapped_column(default="UTC")
    simulated: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime]
    archived_at: Mapped[datetime | None]


class Enrolment(Base):
    __tablename__ = "enrolments"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True, index=True)
    teaches: Mapped[bool]
    joined_at: Mapped[datetime]
    dropped_at: Mapped[datetime | None]


class GroupMember(Base):
    __tablename__ = "group_members"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
