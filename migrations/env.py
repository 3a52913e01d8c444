"""Runs on the connection that `app.operations.site` hands over, inside its transaction."""

from alembic import context

# Importing a module of models is what registers its tables.
# ruff: noqa: F401
import app.accounts.lms.models
import app.accounts.models
import app.accounts.roster.models
import app.domain.content.editing_models
import app.domain.content.models
import app.domain.datasets.models
import app.domain.runs.models
import app.domain.studies.models
import app.evaluation.grades.models
import app.evaluation.grades.passback_models
import app.student.models
import app.tutor.assignments.models
import app.tutor.models
from app.db import UtcTime


def _render_time(kind: str, value: object, _context: object) -> str | bool:
    """Migrations stand alone, so they name the column's plain type."""
    return "sa.DateTime()" if kind == "type" and isinstance(value, UtcTime) else False


def _is_ours(name: str | None, kind: str, _parents: object) -> bool:
    """On PostgreSQL the queue keeps its own tables in the same database."""
    return not (kind == "table" and str(name).startswith("huey_"))


context.configure(
    include_name=_is_ours,
    connection=context.config.attributes["connection"],
    target_metadata=app.db.Base.metadata,
    render_item=_render_time,  # type: ignore[arg-type]
)
context.run_migrations()
