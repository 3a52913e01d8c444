"""The tool's own keys. They are rows, so backups carry them."""

from datetime import datetime, timedelta
from typing import Any

from jwcrypto.jwk import JWK
from pylti1p3.registration import Registration
from sqlalchemy import delete, or_, select, update

from app.accounts.lms.models import Platform, ToolKey
from app.db import Database

GRACE = timedelta(days=1)  # a retired key stays published, for messages that are on their way


def current_key(database: Database, now: datetime) -> ToolKey:
    with database.read() as session:
        key = session.scalar(select(ToolKey).filter_by(retired_at=None).order_by(ToolKey.id.desc()))
    return key or rotate(database, now)


def rotate(database: Database, now: datetime) -> ToolKey:
    pair = JWK.generate(kty="RSA", size=2048)
    private = pair.export_to_pem(private_key=True, password=None).decode()
    key = ToolKey(public=pair.export_to_pem().decode(), private=private, created_at=now)
    with database.write() as session:
        session.execute(delete(ToolKey).where(ToolKey.retired_at <= now - GRACE))
        in_use = update(ToolKey).filter_by(retired_at=None)
        session.execute(in_use.values(retired_at=now, private=None))
        session.add(key)
    return key


def key_set(database: Database, now: datetime) -> dict[str, Any]:
    current_key(database, now)
    published = or_(ToolKey.retired_at.is_(None), ToolKey.retired_at > now - GRACE)
    with database.read() as session:
        keys = session.scalars(select(ToolKey.public).where(published).order_by(ToolKey.id.desc()))
        return {"keys": [Registration.get_jwk(key) for key in keys]}


def signer(database: Database, platform: Platform, now: datetime) -> Registration:
    key = current_key(database, now)
    assert key.private is not None
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_token_url(platform.token_url)
        .set_auth_audience(platform.audience)
        .set_tool_private_key(key.private)
        .set_tool_public_key(key.public)
    )
