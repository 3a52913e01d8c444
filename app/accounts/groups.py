"""The groups of a class. A group exists as long as it has a member."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.models import Class, GroupMember


def groups_of(session: Session, class_: Class) -> defaultdict[int, list[str]]:
    """By student."""
    found = defaultdict(list)
    query = select(GroupMember.person_id, GroupMember.name).filter_by(class_id=class_.id)
    for person_id, name in session.execute(query.order_by(GroupMember.name)):
        found[person_id].append(name)
    return found


def group_list(groups: Mapping[int, list[str]]) -> list[str]:
    return sorted({name for names in groups.values() for name in names})


def regroup(
    session: Session, class_: Class, moves: Mapping[int, tuple[Collection[str], Collection[str]]]
) -> None:
    """Each student leaves the first groups for the second, and keeps any others."""
    query = select(GroupMember).filter_by(class_id=class_.id)
    rows = session.scalars(query.where(GroupMember.person_id.in_(moves)))
    members = {(row.person_id, row.name): row for row in rows}
    for person_id, (before, after) in moves.items():
        for name in set(before) - set(after):
            if row := members.get((person_id, name)):
                session.delete(row)
        for name in set(after) - set(before):
            if (person_id, name) not in members:
                session.add(GroupMember(class_id=class_.id, person_id=person_id, name=name))
