"""What the routes that handle passwords share."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import wraps
from typing import Any, ParamSpec

from fastapi import Response
from sqlalchemy.orm import Session

from app.accounts import sign_ins, throttle
from app.accounts.models import Person
from app.accounts.people import Details, renew_recovery_code
from app.interface.visit import RECOVERY_COOKIE, TOKEN_COOKIE, Visit, local_path

P = ParamSpec("P")

_HASHING = ThreadPoolExecutor(2)  # each hash takes a core and 64 MiB


def hashing(endpoint: Callable[P, Response]) -> Callable[P, Coroutine[Any, Any, Response]]:
    """A class that signs in together queues here, and leaves the other threads to lessons."""

    @wraps(endpoint, updated=())
    async def queued(*args: P.args, **kwargs: P.kwargs) -> Response:
        return await asyncio.wrap_future(_HASHING.submit(endpoint, *args, **kwargs))

    return queued


def details_in(fields: dict[str, str]) -> Details:
    return Details(**{name: fields.get(name, "") for name in Details.__dataclass_fields__})


def count_attempt(visit: Visit, login: str) -> None:
    client = visit.request.client
    with visit.write() as session:
        throttle.count_attempt(session, login, client.host if client else "", visit.now)


def let_in(
    visit: Visit, session: Session, person: Person, *, to: str = "/", remember: bool = False
) -> Response:
    throttle.forgive(session, person)
    sign_ins.sign_out(session, visit.token)
    response = visit.redirect(local_path(to))
    token = sign_ins.sign_in(session, person, visit.now)
    visit.set_cookie(response, TOKEN_COOKIE, token, sign_ins.LIFETIME if remember else None)
    return response


def with_recovery_code(visit: Visit, person: Person, response: Response) -> Response:
    """Give the person a new code, which the next page shows."""
    visit.set_cookie(response, RECOVERY_COOKIE, renew_recovery_code(person), timedelta(minutes=5))
    return response
