"""Bringing a class's places into line with a roster. Nobody is dropped for being absent from it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from app.accounts.groups import regroup
from app.accounts.models import Class, Enrolment, Person
from app.accounts.roster.models import Place
from app.accounts.roster.reading import Entry, Problem, identifiers, keys_of, name_key
from app.refusal import Refusal

Outcome = Literal["new", "invited", "matched", "updated", "unchanged", "dropped"]
Key = tuple[str, str]
Thing = TypeVar("Thing")

MOST_PLACES = 2_000


@dataclass(frozen=True)
class Step:
    entry: Entry
    outcome: Outcome
    place: Place | None  # the one that the class already has
    person: Person | None  # who is to be matched or invited


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    problems: list[Problem]
    absent: list[Person]  # in the class, and not in the roster

    @property
    def changes(self) -> int:
        return sum(step.outcome not in ("unchanged", "dropped") for step in self.steps)


class Index(Generic[Thing]):
    """Finds who a roster's row stands for."""

    def __init__(self, keyed: Iterable[tuple[Thing, list[Key]]]) -> None:
        self._things: defaultdict[Key, list[Thing]] = defaultdict(list)
        for thing, keys in keyed:
            for key in keys:
                self._things[key].append(thing)

    def find(self, keys: list[Key]) -> Thing | None:
        found = {thing for key in keys for thing in self._things.get(key, ())}
        if len(found) > 1:
            raise Refusal("It fits more than one person. Check its email and student number.")
        return next(iter(found), None)


def place_keys(place: Place) -> list[Key]:
    return identifiers(place.email, place.student_id, place.username, place.platform_id)


def person_keys(person: Person) -> list[Key]:
    return identifiers(person.email, person.student_number)


def named(someone: Person | Place | Entry) -> list[Key]:
    return [name_key(someone.first_name, someone.last_name)]


def plan_import(session: Session, class_: Class, entries: Sequence[Entry]) -> Plan:
    places = list(session.scalars(select(Place).filter_by(class_id=class_.id)))
    query = select(Person, Enrolment.dropped_at).join(Enrolment)
    rows = session.execute(query.where(Enrolment.class_id == class_.id)).all()
    members = {person.id: person for person, _ in rows}
    dropped = {person.id for person, dropped_at in rows if dropped_at}
    by_place = Index((place, place_keys(place) + named(place)) for place in places)
    only_named = Index((place, named(place)) for place in places if not place_keys(place))
    in_class = Index((person, person_keys(person) + named(person)) for person in members.values())
    outside = Index((person, person_keys(person)) for person in _accounts(session, entries))
    held = {place.person_id: place for place in places if place.person_id}

    def step_for(entry: Entry) -> Step:
        keys = keys_of(entry)
        place = by_place.find(keys) or only_named.find(named(entry))
        if place and place.person_id:
            person: Person | None = members[place.person_id]
        else:
            person = in_class.find(keys) or outside.find(keys)
            if person and person.is_staff:
                raise Refusal("That is a staff account, which cannot be a student.")
            if person and person.id in held:
                if place:
                    raise Refusal("That student already has another row of the roster.")
                place = held[person.id]
        outcome: Outcome
        if person and person.id in dropped:
            outcome = "dropped"
        elif person and person.id in members and not (place and place.person_id):
            outcome = "matched"
        elif person and person.id not in members and not (place and place.invited_id == person.id):
            outcome = "invited"
        else:
            outcome = "new" if place is None else "updated" if _news(entry, place) else "unchanged"
        return Step(entry, outcome, place, person)

    steps, problems, used = [], [], dict[object, int]()
    for entry in entries:
        try:
            step = step_for(entry)
            taken = [each for each in (step.place, step.person) if each]
            if twin := next((each for each in taken if each in used), None):
                raise Refusal("It repeats the student of row %(row)s.", row=used[twin])
        except Refusal as reason:
            problems.append(Problem(entry.row, reason))
        else:
            steps.append(step)
            used |= dict.fromkeys(taken, entry.row)
    if len(places) + sum(step.place is None for step in steps) > MOST_PLACES:
        raise Refusal("A class's roster holds at most %(most)s students.", most=MOST_PLACES)
    absent = [p for p in members.values() if not (p in used or p.is_staff or p.id in dropped)]
    return Plan(steps, problems, absent)


def import_roster(session: Session, class_: Class, entries: Sequence[Entry]) -> Plan:
    plan = plan_import(session, class_, entries)
    moves: dict[int, tuple[list[str], list[str]]] = {}
    for step in plan.steps:
        if step.outcome in ("unchanged", "dropped"):
            continue
        blank = dict.fromkeys(("last_name", "email", "student_id", "username", "platform_id"), "")
        place = step.place or Place(class_id=class_.id, groups=[], **blank)
        before = place.groups if place.person_id else []
        for name, value in _news(step.entry, place).items():
            setattr(place, name, value)
        if step.person and step.outcome == "matched":
            place.person_id, place.invited_id, place.link_digest = step.person.id, None, None
        elif step.person and step.outcome == "invited":
            place.invited_id, place.declined = step.person.id, False
        elif step.person is None:
            place.invited_id = None
        session.add(place)
        if place.person_id:
            moves[place.person_id] = before, place.groups
    regroup(session, class_, moves)
    return plan


def _news(entry: Entry, place: Place) -> dict[str, object]:
    """An empty cell erases nothing, and neither does a number that has lost its zeros."""
    names = ("first_name", "last_name", "email", "student_id", "username", "platform_id")
    given: dict[str, object] = {name: value for name in names if (value := getattr(entry, name))}
    if entry.student_id.zfill(len(place.student_id)) == place.student_id:
        given.pop("student_id", None)
    if entry.groups is not None:
        given["groups"] = list(entry.groups)
    return {name: value for name, value in given.items() if value != getattr(place, name)}


def _accounts(session: Session, entries: Sequence[Entry]) -> list[Person]:
    emails = Person.email.in_([entry.email for entry in entries])
    numbers = [entry.student_id.lstrip("0") for entry in entries if entry.student_id]
    known = or_(emails, func.ltrim(Person.student_number, "0").in_(numbers))
    return list(session.scalars(select(Person).where(known)))
