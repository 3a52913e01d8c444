"""What the pages of a class share: finding it, and the students ticked on a form."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Form
from pydantic import Field
from sqlalchemy.orm import Session

from app.accounts.classes import class_taught, class_to_change
from app.accounts.models import Class
from app.interface.visit import Visit

Ticked = Annotated[list[Annotated[int, Field(ge=1, lt=2**31)]], Form(default_factory=list)]


@contextmanager
def viewing(visit: Visit, class_id: int) -> Iterator[tuple[Session, Class]]:
    with visit.read() as session:
        yield session, class_taught(session, visit.me, class_id)


@contextmanager
def changing(visit: Visit, class_id: int) -> Iterator[tuple[Session, Class]]:
    with visit.write() as session:
        yield session, class_to_change(session, visit.me, class_id)
