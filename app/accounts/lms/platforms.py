"""Registering a platform, and which addresses are its own."""

import re
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.accounts.lms.models import Platform, PlatformInvitation
from app.accounts.models import Person
from app.accounts.people import tidy
from app.accounts.secrets import digest, new_token
from app.refusal import NotFound, Refusal

INVITATION_LIFETIME = timedelta(days=7)
ENDPOINTS = ("login_url", "token_url", "keys_url")
_TEXTS = ("name", "issuer", "client_id", "audience", *ENDPOINTS)
# Stricter than any URL parser, so that none can read another host in it, and fit for a header.
_ADDRESS = re.compile(r"(https?://([a-z0-9.-]+)(?::\d{1,5})?)(?:[/?][!-~]{0,2000})?", re.I | re.A)


def origin_of(address: str) -> str:
    found = _ADDRESS.fullmatch(address)
    origin = found[1].lower() if found else ""
    if not (found and (origin.startswith("https:") or found[2] in ("127.0.0.1", "localhost"))):
        raise Refusal("“%(address)s” is not an https:// address.", address=address[:80])
    return origin.removesuffix(":443") if origin.startswith("https:") else origin


def own_address(origins: Collection[str], address: str) -> str:
    if (origin := origin_of(address)) not in origins:
        raise Refusal(
            "%(address)s is not one of this platform's registered addresses. An admin can add it.",
            address=origin,
        )
    return address


def all_platforms(session: Session) -> list[Platform]:
    return list(session.scalars(select(Platform).order_by(Platform.id)))


def platform_with_id(session: Session, platform_id: int) -> Platform:
    platform = session.get(Platform, platform_id)
    if platform is None:
        raise NotFound
    return platform


def enabled_platform(session: Session, platform_id: int) -> Platform:
    platform = platform_with_id(session, platform_id)
    if not platform.enabled:
        raise Refusal("An admin has turned this platform off.")
    return platform


def find_platform(session: Session, issuer: str, client_id: str) -> Platform:
    """A platform may leave out the client's id, if it has only one."""
    query = select(Platform).filter_by(issuer=issuer)
    found = session.scalars(query.filter_by(client_id=client_id) if client_id else query).all()
    if len(found) != 1:
        raise Refusal("This platform is not registered here. Tell the site's admin.")
    return enabled_platform(session, found[0].id)


def as_typed(platform: Platform) -> dict[str, str]:
    lists = {name: " ".join(getattr(platform, name)) for name in ("deployments", "origins")}
    return {name: getattr(platform, name) for name in _TEXTS} | lists


def save_platform(session: Session, platform: Platform, typed: Mapping[str, str]) -> Platform:
    texts = {name: typed.get(name, "").strip() for name in _TEXTS}
    if not all(texts[name] for name in ("name", "issuer", "client_id")):
        raise Refusal("Give the platform's name, issuer and client ID.")
    addresses = [*typed.get("origins", "").split(), *(texts[name] for name in ENDPOINTS)]
    platform.origins = list(dict.fromkeys(map(origin_of, addresses)))
    platform.deployments = typed.get("deployments", "").split()
    for name, text in texts.items():
        setattr(platform, name, text if name in ENDPOINTS else tidy(text))
    session.add(platform)
    try:
        session.flush()
    except IntegrityError as error:
        raise Refusal("A platform with that issuer and client ID is already registered.") from error
    return platform


def invite(session: Session, admin: Person, addresses: str, now: datetime) -> str:
    """A token that registers one platform, which must be at those addresses."""
    origins, token = [origin_of(each) for each in addresses.split() or [""]], new_token()
    session.execute(delete(PlatformInvitation).where(PlatformInvitation.expires_at <= now))
    until = now + INVITATION_LIFETIME
    session.add(
        PlatformInvitation(
            digest=digest(token), origins=origins, issuer_id=admin.id, expires_at=until
        )
    )
    return token


def find_invitation(session: Session, token: str, now: datetime) -> PlatformInvitation:
    """It lapses when the one who made it is no longer an admin."""
    query = select(PlatformInvitation).filter_by(digest=digest(token)).join(Person)
    query = query.where(PlatformInvitation.expires_at > now, Person.role == "admin")
    invitation = session.scalar(query.where(~Person.disabled).with_for_update(key_share=True))
    if invitation is None:
        raise Refusal("This link has been used or has expired. Ask for a new one.")
    return invitation
