"""A fresh site for each test: SQLite, or PostgreSQL where DENDRITA_TEST_POSTGRES has its URL."""

import os
import shutil
import uuid
from contextlib import contextmanager

import pytest
from argon2 import PasswordHasher
from sqlalchemy import create_engine, make_url, text

from app.accounts import secrets
from app.db import Database
from app.domain.content.store import all_courses
from app.interface.visit import Site
from app.interface.web import create_app
from app.operations.site import open_site
from app.settings import Settings
from tests.people import Campus

POSTGRES = os.environ.get("DENDRITA_TEST_POSTGRES")


@contextmanager
def new_database(template=None):
    """The URL of a new PostgreSQL database, or None when testing on SQLite."""
    if not POSTGRES:
        yield None
        return
    name = f"dendrita_{uuid.uuid4().hex}"
    server = create_engine(POSTGRES, isolation_level="AUTOCOMMIT")
    source = make_url(template).database if template else "template1"
    with server.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name} TEMPLATE {source}"))
        yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
        connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
    server.dispose()


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test reaches a real site's data, and none waits for a full-strength hash."""
    monkeypatch.setenv("DENDRITA_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("DENDRITA_DATABASE_URL", raising=False)
    monkeypatch.delenv("DENDRITA_PUBLIC_URL", raising=False)
    monkeypatch.setattr(secrets, "HASHER", PasswordHasher(1, 64, 1))


@pytest.fixture
def empty_settings(tmp_path):
    with new_database() as url:
        yield Settings(data_dir=tmp_path / "Año 2027" / "mis datos", database_url=url)


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    with new_database() as url:
        settings = Settings(data_dir=tmp_path_factory.mktemp("prepared"), database_url=url)
        open_site(settings).close()
        yield settings


@pytest.fixture
def settings(prepared, tmp_path):
    """Of a site that is migrated and holds the bundled course."""
    with new_database(prepared.database_url) as url:
        folder = shutil.copytree(prepared.data_dir, tmp_path / "site")
        yield Settings(data_dir=folder, database_url=url)


@pytest.fixture
def database(settings):
    database = Database(settings)
    yield database
    database.close()


@pytest.fixture
def course(database):
    with database.read() as session:
        return all_courses(session)[0]


@pytest.fixture(scope="session")
def web_app():
    return create_app(None)


@pytest.fixture
def campus(web_app, settings, database):
    web_app.state.site = Site(settings, database)
    return Campus(web_app, database)
