"""Invented people for tests, each with a client that behaves like their browser."""

import itertools
from functools import cached_property

from fastapi.testclient import TestClient

from app.accounts import classes, people, secrets, sign_ins
from app.db import utc_now
from app.domain.content.store import all_courses
from app.interface.visit import TOKEN_COOKIE

PASSWORD = "una frase corta"
COURSE = "/learn/neural-networks"


class Client(TestClient):
    """Sends the CSRF token with each POST, as the site's pages do."""

    person = None

    def post(self, url, *, headers=None, **options):
        if TOKEN_COOKIE not in self.cookies:
            self.get("/sign-in")
        token = secrets.digest(f"csrf:{self.cookies[TOKEN_COOKIE]}")
        return super().post(url, headers={"X-CSRF-Token": token} | (headers or {}), **options)


class Campus:
    def __init__(self, app, database):
        self.app, self.database = app, database
        self.numbers = itertools.count(1)

    def visitor(self, **options):
        return Client(self.app, **options)

    def person(self, role, **details):
        number = next(self.numbers)
        usual = {"first_name": role.title(), "last_name": f"N{number}"}
        details = people.Details(**usual | {"email": f"{role}{number}@example.edu"} | details)
        hashed = secrets.hash_password(PASSWORD)
        with self.database.write() as session:
            person = people.create_person(
                session, details, role=role, password_hash=hashed, now=utc_now()
            )
            token = sign_ins.sign_in(session, person, utc_now())
        client = self.visitor()
        client.cookies.set(TOKEN_COOKIE, token, domain="testserver.local")
        client.person = person
        return client

    def new_class(self, instructor, name="Redes 2027-I"):
        with self.database.write() as session:
            course_id = all_courses(session)[0].id
            return classes.create_class(
                session, name=name, course_id=course_id, instructor=instructor.person, now=utc_now()
            )

    def student(self, class_=None, **details):
        client, class_ = self.person("student", **details), class_ or self.class_
        with self.database.write() as session:
            classes.enrol(session, class_, client.person, utc_now())
        return client

    @cached_property
    def admin(self):
        return self.person("admin")

    @cached_property
    def instructor(self):
        return self.person("instructor")

    @cached_property
    def class_(self):
        return self.new_class(self.instructor)
