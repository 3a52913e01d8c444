"""Accounts, and the names by which people sign in."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, func, or_, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.accounts.models import ApiToken, Link, Person, Role, SignIn
from app.accounts.roster.models import Place
from app.accounts.secrets import digest, new_code, tidy_code
from app.refusal import Refusal

MAX_NAME = 120
EMAIL = re.compile(r"[^@\s]{1,64}@[^@\s]{1,180}\.[^@\s.]{2,24}")


@dataclass(frozen=True)
class Details:
    """As typed in a form."""

    first_name: str = ""
    last_name: str = ""
    email: str = ""
    student_number: str = ""


def tidy(text: str) -> str:
    """One line of printable text, with accents composed."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if len(line) > MAX_NAME:
        raise Refusal("Use at most %(most)s characters in each field.", most=MAX_NAME)
    return "".join(filter(str.isprintable, line))


def tidy_login(typed: str) -> str:
    """An email in lower case, or a student number in capitals. Leading zeros stay."""
    login = tidy(typed).replace(" ", "")
    return login.lower() if "@" in login else login.upper()


def folded(text: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c))


def sort_key(person: Person | Place) -> str:
    """By surname, with Á beside A and Ñ after N."""
    return folded(f"{person.last_name} {person.first_name}".casefold().replace("ñ", "n~"))


def find_person(session: Session, login: str) -> Person | None:
    login = tidy_login(login)
    column = Person.email if "@" in login else Person.student_number
    return session.scalar(select(Person).where(column == login))


def search_people(session: Session, text: str, limit: int) -> list[Person]:
    """Staff first, then students."""
    query = select(Person).order_by(Person.role, Person.last_name, Person.id).limit(limit)
    columns = (Person.first_name, Person.last_name, Person.email, Person.student_number)
    for word in tidy(text).split():
        query = query.where(or_(*(column.icontains(word, autoescape=True) for column in columns)))
    return list(session.scalars(query))


def has_admin(session: Session) -> bool:
    return bool(session.scalar(select(func.count()).where(Person.role == "admin")))


def create_person(
    session: Session, details: Details, *, role: Role, password_hash: str | None, now: datetime
) -> Person:
    person = Person(role=role, password_hash=password_hash, created_at=now)
    set_details(session, person, details)
    return person


def set_details(session: Session, person: Person, details: Details) -> None:
    first_name, last_name = tidy(details.first_name), tidy(details.last_name)
    email, number = tidy_login(details.email), tidy_login(details.student_number)
    if not first_name:
        raise Refusal("Write your first name.")
    if not email and not number:
        raise Refusal("Give an email or a student number: you will sign in with it.")
    if email and not EMAIL.fullmatch(email):
        raise Refusal("That does not look like an email address.")
    if "@" in number:
        raise Refusal("A student number cannot contain @.")
    person.first_name, person.last_name = first_name, last_name
    person.email, person.student_number = email or None, number or None
    session.add(person)
    try:
        session.flush()
    except IntegrityError as error:
        raise Refusal("Another account already has that email or student number.") from error


def set_password(session: Session, person: Person, password_hash: str) -> None:
    """Also ends every session, link and token that the old password may have let someone get."""
    person.password_hash = password_hash
    session.execute(delete(SignIn).where(SignIn.person_id == person.id))
    session.execute(delete(Link).where(Link.person_id == person.id))
    session.execute(delete(ApiToken).where(ApiToken.person_id == person.id))


def renew_recovery_code(person: Person) -> str:
    """The code is 79 random bits, so a fast digest protects it well enough."""
    code = new_code(4)
    person.recovery_digest = digest(code)
    return code


def recovery_code_matches(person: Person, typed: str) -> bool:
    return person.recovery_digest == digest(tidy_code(typed))
