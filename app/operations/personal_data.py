"""All that a person has given the site or done on it, for them to keep."""

from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db import Base
from app.student.models import PosedProblem, Sitting

# Each table, with the column that names the person.
TABLES = {"people": "id", "datasets": "owner_id"} | dict.fromkeys(
    (
        *("enrolments", "places", "group_members", "profiles", "survey_responses"),
        *("events", "problems", "sittings", "skill_records", "runs", "studies"),
        *("comments", "hand_ins", "extensions", "overrides", "mistake_reports"),
        *("lms_identities", "lms_grades"),
    ),
    "person_id",
)
# Secrets, keys to problems, and bulk that a run's spec makes again.
WITHHELD = {
    *("password_hash", "recovery_digest", "link_digest", "share_token", "claim"),
    *("variant", "seen", "result", "cells"),
}


def personal_data(session: Session, person_id: int) -> dict[str, list[dict[str, Any]]]:
    found = {}
    for name, owner in TABLES.items():
        table = Base.metadata.tables[name]
        query = select(*(column for column in table.c if column.name not in WITHHELD))
        rows = session.execute(
            query.where(table.c[owner] == person_id).order_by(*table.primary_key)
        )
        found[name] = [dict(row) for row in rows.mappings()]
    # Which answers of a test were right would give its keys to those who have yet to take it.
    tests = select(PosedProblem.id).join(Sitting).where(Sitting.purpose != "self")
    secret = set(session.scalars(tests.where(Sitting.person_id == person_id)))
    for event in found["events"]:
        if event["problem_id"] in secret:
            event |= {"correct": None, "misconception": None}
            event["data"] = {"typed": event["data"].get("typed")}
    for sitting in found["sittings"]:
        if sitting["purpose"] == "graded":
            sitting["score"] = None
    return found
