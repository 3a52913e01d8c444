"""Bringing a database's tables up to this program's."""

from collections.abc import Callable

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.orm import Session

from app.refusal import Refusal
from app.settings import RESOURCES


def migrations(session: Session) -> Config:
    config = Config(attributes={"connection": session.connection()})
    config.set_main_option("script_location", str(RESOURCES / "migrations").replace("%", "%%"))
    return config


def version(session: Session) -> str | None:
    """None for a database that Dendrita has never opened."""
    return MigrationContext.configure(session.connection()).get_current_revision()


def migrate(session: Session, before_changing: Callable[[str], None] = lambda _: None) -> None:
    """Also registers every module's tables in `Base.metadata`."""
    config, found = migrations(session), version(session)
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    if found and found not in known:
        raise Refusal("This data comes from a newer Dendrita. Upgrade the program to open it.")
    if found and found != known[0]:
        before_changing(found)
    command.upgrade(config, "head")
