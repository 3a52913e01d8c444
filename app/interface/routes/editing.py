"""The editor of one item: its draft, its publication, its history and its retirement."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi import Form as FormField

from app.domain.content import drafts, history, reports
from app.domain.content.check import run_by
from app.domain.content.faults import Fault
from app.domain.content.starters import name_of
from app.domain.content.store import whole_course
from app.domain.datasets.bundled import bundled_dataset
from app.interface.access import ADMIN, Fields, Visiting, allow
from app.interface.editor.addresses import address_at, edit_url, parts_url, sealed, unsealed
from app.interface.editor.form import Form
from app.interface.editor.pages import editing_page
from app.interface.editor.previews import SAMPLES, close_up, previews_of, samples_of
from app.interface.visit import Visit
from app.operations import editing, regrading
from app.refusal import NotFound, Refusal

router = APIRouter(prefix="/edit/{course}/{place}/{key}")


def _opened(visit: Visit, course: str, place: str, key: str, typed: Fields | None = None) -> Form:
    """As the page that sent `typed` has it, or else as it was last saved."""
    address = address_at(place, key)
    with visit.read() as session:
        whole = whole_course(session, course)
        if typed and "state" in typed:
            copy = unsealed(typed["state"], visit.token, address)
        else:
            copy = drafts.open_copy(session, whole, address, visit.me.id)
        form = Form.of(session, whole, copy, visit.language)
    return form.filled(typed) if typed else form


def _save(visit: Visit, form: Form) -> None:
    with visit.write() as session:
        drafts.save_copy(session, form.shape.course, form.copy, visit.me.id, visit.now)


def _stale(visit: Visit, form: Form) -> list[str]:
    with visit.read() as session:
        return form.stale_paths(drafts.stale_in(session, form.copy))


def _fields(visit: Visit, form: Form, faults: Sequence[Fault] = ()) -> dict[str, Any]:
    state = sealed(form.copy, visit.token)
    return {
        "form": form,
        "state": state,
        "stale": _stale(visit, form),
        "faults": form.placed(faults),
    }


def _previews(visit: Visit, form: Form) -> dict[str, Any]:
    course, samples = form.shape.course, samples_of(form)
    trial: list[Fault] = []
    if form.copy.address[0] == "exercise":
        found = form.unreadable() or editing.check(
            visit.site.database, course, form.copy, seeds=2 * SAMPLES
        )
        trial = [fault for fault in found if fault.blocking]
    return {"previews": previews_of(form, samples), "samples": samples, "trial": form.placed(trial)}


def _editor(
    visit: Visit,
    form: Form,
    faults: Sequence[Fault] = (),
    refusal: Refusal | None = None,
    *,
    published: bool = False,
) -> Response:
    course, address = form.shape.course, form.copy.address
    with visit.read() as session:
        form = form.holding(drafts.caught_up(session, course, form.copy))
        rival = drafts.rival_of(session, course, form.copy)
        base = drafts.base_of(session, form.copy)
        context = {
            "rival": rival,
            "theirs": rival and form.differences(base, drafts.data_of(address, rival)),
            "draft": drafts.draft_of(session, course, address, visit.me.id),
            "others": drafts.other_authors(session, course, address, visit.me.id),
            "reports": len(reports.open_reports(session, course, address)),
            "regradable": published and bool(regrading.affected(session, course, address)),
        }
    context |= _fields(visit, form, faults) | _previews(visit, form)
    return editing_page(visit, "editor", course, refusal, published=published, **context)


@router.get("")
@allow(ADMIN)
def editor(visit: Visiting, course: str, place: str, key: str, published: bool = False) -> Response:
    form = _opened(visit, course, place, key)
    advice = []
    if published:
        advice = editing.check(visit.site.database, form.shape.course, form.copy, seeds=SAMPLES)
    return _editor(
        visit, form, [fault for fault in advice if not fault.blocking], published=published
    )


@router.post("/draft")
@allow(ADMIN)
def save(visit: Visiting, course: str, place: str, key: str, typed: Fields) -> Response:
    """Answers a list's button with the fields, and typing with the previews."""
    form = _opened(visit, course, place, key, typed)
    _save(visit, form)
    if "do" in typed:
        return visit.render("domain/fields.html", **_fields(visit, form))
    context = _previews(visit, form)
    context |= {"form": form, "stale": _stale(visit, form)}
    near = close_up(form, context["samples"], typed.get("focus", ""))
    return visit.render("domain/previews.html", near=near, course=form.shape.course, **context)


@router.post("")
@allow(ADMIN)
def publish(
    visit: Visiting,
    course: str,
    place: str,
    key: str,
    typed: Fields,
    replacing: Annotated[int | None, FormField()] = None,
) -> Response:
    form = _opened(visit, course, place, key, typed)
    whole, copy = form.shape.course, form.copy
    _save(visit, form)
    faults = form.unreadable()
    try:
        with visit.read() as session:
            copy = drafts.caught_up(session, whole, copy)
        faults = faults or editing.check(visit.site.database, whole, copy)
        if any(fault.blocking for fault in faults):
            raise Refusal("Nothing was published. Mend the marked fields first.")
        with visit.write() as session:
            editing.publish(
                session,
                course,
                copy,
                author_id=visit.me.id,
                now=visit.now,
                replacing=replacing,
                confirmed=form.confirmed(typed),
            )
    except Refusal as refusal:
        return _editor(visit, form, faults, refusal)
    return visit.redirect(f"{edit_url(whole, copy.address)}?published=1")


@router.post("/discard")
@allow(ADMIN)
def discard(visit: Visiting, course: str, place: str, key: str) -> Response:
    form = _opened(visit, course, place, key)
    whole, copy = form.shape.course, form.copy
    with visit.write() as session:
        drafts.discard(session, whole, copy.address, visit.me.id)
    return visit.redirect(
        edit_url(whole, copy.address) if copy.based_on else parts_url(whole, copy.lesson)
    )


@router.post("/duplicate")
@allow(ADMIN)
def duplicate(visit: Visiting, course: str, place: str, key: str) -> Response:
    form = _opened(visit, course, place, key)
    whole, copy = form.shape.course, form.copy
    if not copy.lesson:
        raise NotFound
    with visit.write() as session:
        twin = editing.as_new(session, whole, copy.address[0], copy.lesson, copy.data)
        drafts.save_copy(session, whole, twin, visit.me.id, visit.now)
    return visit.redirect(edit_url(whole, twin.address))


@router.get("/history")
@allow(ADMIN)
def history_page(visit: Visiting, course: str, place: str, key: str) -> Response:
    form = _opened(visit, course, place, key)
    with visit.read() as session:
        found = history.versions(session, form.shape.course, form.copy.address)
    own = [version for version in found if version.number != history.SHIPPED]
    changes = {new.number: form.differences(old.data, new.data) for new, old in pairwise(own)}
    changes[history.SHIPPED] = form.differences(own[0].data, found[-1].data)
    return editing_page(
        visit, "history", form.shape.course, form=form, versions=found, changes=changes
    )


@router.post("/history")
@allow(ADMIN)
def go_back(
    visit: Visiting, course: str, place: str, key: str, number: Annotated[int, FormField()]
) -> Response:
    address = address_at(place, key)
    with visit.read() as session:
        whole = whole_course(session, course)
        copy = history.copy_of_version(session, whole, address, number)
    with visit.write() as session:
        drafts.save_copy(session, whole, copy, visit.me.id, visit.now)
    return visit.redirect(edit_url(whole, address))


@router.get("/retire")
@allow(ADMIN)
def retire_page(visit: Visiting, course: str, place: str, key: str) -> Response:
    return _retire_page(visit, _opened(visit, course, place, key))


def _retire_page(visit: Visit, form: Form) -> Response:
    whole, address = form.shape.course, form.copy.address
    if address not in whole.items or address[0] in ("outline", "survey"):
        raise NotFound
    users = {a: name_of(a[0], whole.items[a]) for a in editing.users_of(whole, address, draw=True)}
    return editing_page(visit, "retire", whole, form=form, users=users)


@router.post("/retire")
@allow(ADMIN)
def retire(visit: Visiting, course: str, place: str, key: str) -> Response:
    form = _opened(visit, course, place, key)
    whole, copy = form.shape.course, form.copy
    if copy.address not in whole.items or editing.users_of(whole, copy.address, draw=True):
        return _retire_page(visit, form)
    with visit.write() as session:
        editing.retire(session, course, copy.address, author_id=visit.me.id, now=visit.now)
    return visit.redirect(parts_url(whole, copy.lesson))


@router.get("/runs")
@allow(ADMIN)
def figure_runs(visit: Visiting, course: str, place: str, key: str) -> Response:
    runs = _opened(visit, course, place, key).copy.data.get("runs", {})
    return Response(_results(json.dumps(runs)), media_type="application/json")


@lru_cache(maxsize=16)
def _results(specs: str) -> str:
    """Unlike a published figure's, these runs have not been checked and may be long."""
    deadline = time.thread_time() + editing.SECONDS
    runs = json.loads(specs).items()
    return json.dumps({name: asdict(run_by(s, bundled_dataset, deadline)[1]) for name, s in runs})
