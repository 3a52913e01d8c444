"""One request: who makes it, in which language, and the ways to answer it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import courses_attended
from app.accounts.models import Person
from app.accounts.secrets import digest, tidy_code
from app.db import Database
from app.domain.content.course import Course
from app.domain.content.store import all_courses
from app.domain.content.text import Language
from app.interface.languages import explain, translate
from app.interface.templating import environment
from app.refusal import NotFound, Refusal
from app.settings import Settings
from app.student.learner import Learner

# Every browser gets a random token. Signing in swaps it for one that the database knows.
TOKEN_COOKIE = "dendrita"
LANGUAGE_COOKIE = "dendrita_language"
RECOVERY_COOKIE = "dendrita_recovery"  # carries a new recovery code to the next page, once


@dataclass(frozen=True)
class Site:
    settings: Settings
    database: Database
    demo: bool = False


@dataclass(frozen=True)
class Visit:
    request: Request
    site: Site
    token: str
    person: Person | None
    language: Language
    now: datetime
    test: str | None = None  # the address of a graded test whose clock is running

    @property
    def me(self) -> Person:
        """For routes that only let in those who have signed in."""
        assert self.person is not None
        return self.person

    @property
    def csrf(self) -> str:
        return digest(f"csrf:{self.token}")

    @property
    def is_htmx(self) -> bool:
        return "hx-request" in self.request.headers

    @property
    def wants_json(self) -> bool:
        return is_api(self.request) or "application/json" in self.request.headers.get("accept", "")

    @property
    def page(self) -> str:
        """The page that the person is on: this address, or the one that sent this request."""
        request = self.request
        is_page = request.method == "GET" and not self.is_htmx and not self.wants_json
        url = urlsplit(str(request.url) if is_page else request.headers.get("referer", "/"))
        return local_path(url.path + (f"?{url.query}" if url.query else ""))

    def link(self, path: str) -> str:
        """An address to hand to other people."""
        return (self.site.settings.public_url or str(self.request.base_url)).rstrip("/") + path

    def translate(self, message: str) -> str:
        return translate(message, self.language)

    def explain(self, refusal: Refusal) -> str:
        return explain(refusal, self.language)

    def read(self) -> Session:
        return self.site.database.read()

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One person's writes take turns, so that a double click sees what its twin did."""
        with self.site.database.write() as session:
            if self.person and not self.site.database.is_sqlite:
                me = select(Person.id).where(Person.id == self.person.id)
                session.execute(me.with_for_update(key_share=True))
            yield session

    def courses(self, session: Session) -> list[Course]:
        """Staff may take any course, and a student those of their classes."""
        courses = {course.id: course for course in all_courses(session)}
        if self.me.is_staff:
            return list(courses.values())
        return [courses[key] for key in courses_attended(session, self.me)]

    def course(self, session: Session, key: str) -> Course:
        for course in self.courses(session):
            if course.key == key:
                return course
        raise NotFound

    def learner(self, session: Session, course: str) -> Learner:
        return Learner(session, self.me.id, self.course(session, course), self.now)

    def render(self, template: str, *, status: int = 200, **context: Any) -> Response:
        cookies = self.request.cookies
        recovery_code = tidy_code(cookies.get(RECOVERY_COOKIE, "")) if self.person else ""
        defaults = {"visit": self, "me": self.person, "refusal": None, "recovery": recovery_code}
        html = environment(self.language).get_template(template).render(defaults | context)
        response = HTMLResponse(html, status)
        if recovery_code and recovery_code in html:
            response.delete_cookie(RECOVERY_COOKIE)
        if cookies.get(TOKEN_COOKIE) != self.token:
            self.set_cookie(response, TOKEN_COOKIE, self.token)
        return response

    def form(
        self, template: str, typed: dict[str, str], refusal: Refusal | None = None, **context: Any
    ) -> Response:
        """A page with a form, which keeps what was typed when it is refused."""
        status = 400 if refusal else 200
        return self.render(template, status=status, typed=typed, refusal=refusal, **context)

    def redirect(self, path: str) -> Response:
        if self.is_htmx:
            return Response(status_code=204, headers={"HX-Redirect": path})
        return RedirectResponse(path, 303)

    def set_cookie(
        self, response: Response, name: str, value: str, keep: timedelta | None = None
    ) -> None:
        """Without `keep`, it goes when the browser closes."""
        response.set_cookie(
            name,
            value,
            max_age=int(keep.total_seconds()) if keep else None,
            httponly=True,
            samesite="lax",
            secure=self.link("").startswith("https:"),
        )


def is_api(request: Request) -> bool:
    return str(request.scope["path"]).startswith("/api/")


def local_path(wanted: str) -> str:
    """Somewhere to go back to, as long as it is on this site."""
    is_local = wanted.startswith("/") and not wanted.startswith("//") and "\\" not in wanted
    return wanted if is_local and wanted.isprintable() else "/"
