from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base

Sends = Literal["assignments", "total", "nothing"]


class Platform(Base):
    __tablename__ = "lms_platforms"
    __table_args__ = (UniqueConstraint("issuer", "client_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    issuer: Mapped[str]
    client_id: Mapped[str]
    deployments: Mapped[list[str]]
    login_url: Mapped[str]
    token_url: Mapped[str]
    keys_url: Mapped[str]
    audience: Mapped[str]  # of requests for tokens; empty for the token address
    origins: Mapped[list[str]]  # all that may be called, or may frame the tool
    enabled: Mapped[bool] = mapped_column(default=True)


class PlatformInvitation(Base):
    """A one-time link for dynamic registration. Only the digest of its token is kept."""

    __tablename__ = "lms_invitations"

    digest: Mapped[str] = mapped_column(primary_key=True)
    origins: Mapped[list[str]]
    issuer_id: Mapped[int] = mapped_column(person_key())
    expires_at: Mapped[datetime]


class ToolKey(Base):
    __tablename__ = "lms_keys"

    id: Mapped[int] = mapped_column(primary_key=True)
    public: Mapped[str]  # PEM
    private: Mapped[str | None]  # wiped when it is retired
    created_at: Mapped[datetime]
    retired_at: Mapped[datetime | None]


class Launch(Base):
    """One under way. It is found by its state, and once it is verified by a ticket."""

    __tablename__ = "lms_launches"

    digest: Mapped[str] = mapped_column(primary_key=True)
    platform_id: Mapped[int] = mapped_column(ForeignKey("lms_platforms.id"))
    nonce: Mapped[str]
    claims: Mapped[dict[str, Any] | None]  # None until it is verified
    expires_at: Mapped[datetime] = mapped_column(index=True)


class Identity(Base):
    """Someone who teaches one course and studies in another has an account for each role."""

    __tablename__ = "lms_identities"

    issuer: Mapped[str] = mapped_column(primary_key=True)
    subject: Mapped[str] = mapped_column(primary_key=True)
    teaches: Mapped[bool] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), unique=True)


class Context(Base):
    """A platform's course, which is a class here."""

    __tablename__ = "lms_contexts"
    __table_args__ = (UniqueConstraint("platform_id", "deployment", "key"),)

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), primary_key=True)
    platform_id: Mapped[int] = mapped_column(ForeignKey("lms_platforms.id"))
    deployment: Mapped[str]
    key: Mapped[str]
    columns_url: Mapped[str | None]
    members_url: Mapped[str | None]
    sends: Mapped[Sends] = mapped_column(String, default="assignments")
