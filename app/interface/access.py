"""The guard in front of every route. A route that does not say who may use it is closed."""

import hmac
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from fastapi import Depends, HTTPException, Path, Request
from fastapi.concurrency import run_in_threadpool

from app.accounts.api_tokens import bearer
from app.accounts.models import Person
from app.accounts.secrets import new_token
from app.accounts.sign_ins import signed_in
from app.db import utc_now
from app.interface.languages import choose_language
from app.interface.visit import LANGUAGE_COOKIE, TOKEN_COOKIE, Site, Visit, is_api
from app.tutor.assignments.graded import running_test

ADMIN = frozenset({"admin"})
STAFF = ADMIN | {"instructor"}
SIGNED_IN = STAFF | {"student"}
ANYONE = SIGNED_IN | {"visitor"}

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])


class SignInNeeded(Exception):
    pass


class TestUnderWay(Exception):
    """Nothing else that needs signing in is open while a graded test's clock runs."""


class StalePage(Exception):
    """A form came without this browser's CSRF token."""


def allow(roles: frozenset[str]) -> Callable[[Endpoint], Endpoint]:
    def mark(endpoint: Endpoint) -> Endpoint:
        endpoint.roles = roles  # type: ignore[attr-defined]
        return endpoint

    return mark


def from_other_sites(endpoint: Endpoint) -> Endpoint:
    """Takes posts without a CSRF token, so it must do nothing on the strength of a cookie."""
    endpoint.from_other_sites = True  # type: ignore[attr-defined]
    return endpoint


async def identify(request: Request) -> Visit:
    site: Site = request.app.state.site
    if is_api(request):  # never by cookie, which is why it needs no CSRF token
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return visit_by(request, None)
        person = await run_in_threadpool(bearer, site.database, key.strip(), utc_now())
        return await run_in_threadpool(_look_up, request, person, None)
    if token := request.cookies.get(TOKEN_COOKIE):
        return await run_in_threadpool(_look_up, request, None, token)
    return visit_by(request, None)


def _look_up(request: Request, person: Person | None, token: str | None) -> Visit:
    with request.app.state.site.database.read() as session:
        visit = visit_by(request, signed_in(session, token, utc_now()) if token else person)
        test = visit.person and running_test(session, visit.person.id, visit.now)
    return replace(visit, test="/tests/{}/{}".format(*test)) if test else visit


def visit_by(request: Request, person: Person | None) -> Visit:
    language = choose_language(
        person.language if person else None,
        request.cookies.get(LANGUAGE_COOKIE),
        accepted=request.headers.get("accept-language", ""),
    )
    token = request.cookies.get(TOKEN_COOKIE) or new_token()
    return Visit(request, request.app.state.site, token, person, language, utc_now())


async def guard(request: Request) -> Visit:
    visit = request.state.visit = await identify(request)
    roles = getattr(request.scope["endpoint"], "roles", ())
    if (visit.person.role if visit.person else "visitor") not in roles:
        raise HTTPException(403) if visit.person else SignInNeeded
    path = request.scope["path"]
    if visit.test and "visitor" not in roles and not _is_part_of(visit.test, path):
        raise TestUnderWay
    texts = [path, *(text for _, text in request.query_params.multi_items())]
    if request.method not in ("GET", "HEAD") and not is_api(request):
        form = await request.form()
        sent = request.headers.get("x-csrf-token") or str(form.get("csrf"))
        foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        is_ours = not foreign and hmac.compare_digest(sent.encode(), visit.csrf.encode())
        if not (is_ours or hasattr(request.scope["endpoint"], "from_other_sites")):
            raise StalePage
        texts += (text for _, text in form.multi_items() if isinstance(text, str))
    if any("\0" in text for text in texts):  # PostgreSQL cannot hold it
        raise HTTPException(400)
    return visit


def _is_part_of(test: str, path: str) -> bool:
    return path in (test, f"{test}/finish") or path.startswith("/mistakes/")


async def _fields(request: Request) -> dict[str, str]:
    return {name: text for name, text in (await request.form()).items() if isinstance(text, str)}


Visiting = Annotated[Visit, Depends(guard)]
Fields = Annotated[dict[str, str], Depends(_fields)]  # a form whose names are not known in advance
RowId = Annotated[int, Path(ge=1, lt=2**31)]
