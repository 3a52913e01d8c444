"""Finding a roster's header, and what each of its columns holds."""

import re
from collections.abc import Sequence
from typing import Literal

from app.accounts.people import folded
from app.tables import Row

Holds = Literal[
    "first_name",
    "last_name",
    "name",
    "surname_first",
    "email",
    "student_id",
    "groups",
    "username",
    "platform_id",
]
Columns = dict[int, Holds]  # by position, from 0
NAMES: tuple[Holds, ...] = ("first_name", "last_name", "name", "surname_first")
HEADER_WITHIN = 30  # rows

_WHOSE = r"\b(?:(?:del?|de la) )?(?:alumn[oa]|estudiante|participante|student)s?(?: [as])?\b"
_NUMBER = r"(?:n|no|nro|num|numero|number)"
_FIRST, _LAST = r"(?:nombres?|(?:first )?names?)", r"(?:apellidos?|surnames?|last names?)"
# The first that fits holds. Of several columns that could be the student number, the higher wins.
_HEADINGS: list[tuple[Holds, str]] = [
    ("surname_first", rf"{_LAST} (?:y |and )?{_FIRST}|sortable name"),
    ("name", rf"{_FIRST} (?:y |and )?{_LAST}|nombres? completos?|full ?name"),
    (
        "first_name",
        r"(?:primer |segundo )?nombres?(?: de pila)?|(?:first|given|middle|fore) ?names?",
    ),
    ("first_name", r"names?|first"),
    ("last_name", r"(?:primer |segundo )?(?:apellidos?|ap)(?: [pm]aterno| [12])?|[pm]aterno"),
    ("last_name", r"(?:last|family|sur) ?names?|last"),
    ("email", r"(?:direccion (?:de )?)?(?:correo|e ?mail|mail)(?: \w+){0,2}"),
    ("username", r"user ?name|(?:nombre de )?usuario|(?:sis )?login(?: id)?"),
    ("username", r"(?:id|identificador) de inicio de sesion.*"),
    ("student_id", r"sis user id|(?:id|identificador) de usuario (?:del? )?sis|id ?number"),
    ("student_id", rf"{_NUMBER} (?:de )?(?:id|control|cuenta|registro)"),
    ("student_id", rf"(?:{_NUMBER} (?:de )?)?(?:padron|matricula|legajo|carnet?|boleta)"),
    ("student_id", r"(?:codigo|cod|code)(?: universitario| de matricula)?|sid|nia|cui"),
    ("student_id", r"id|user ?id|identificador"),
    ("student_id", rf"(?:{_NUMBER} (?:de )?)?(?:dni|rut|cedula|ci|documento|identificacion)"),
    ("groups", r"(?:grupos?|groups?)(?: ?\d)?|seccion(?:es)?|sections?|comision|paralelo"),
]
_ID = re.compile(r"\S*\d{3}\S*")


def _heading(cell: str) -> tuple[int, Holds] | None:
    """Its rank among the headings, and what it stands over."""
    if "@" in cell or len(cell) > 80:
        return None
    words = " ".join(re.findall("[a-z0-9]+", re.sub(r"\(e?s\)|[º°]", "", folded(cell))))
    bare = " ".join(re.sub(_WHOSE, "", words).split())
    if bare != words and not bare:
        return 0, "name"
    if bare != words and re.fullmatch(_NUMBER, bare):
        return 0, "student_id"
    found = (each for each in enumerate(_HEADINGS) if re.fullmatch(each[1][1], bare))
    return next(((rank, holds) for rank, (holds, _) in found), None)


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row with the most known headings, which may come after titles."""

    def known(row: Row) -> int:
        if any("@" in cell or (cell.isdigit() and len(cell) > 4) for cell in row.cells):
            return 0
        return sum(_heading(cell) is not None for cell in row.cells)

    best = max(rows[:HEADER_WITHIN], key=known)
    return best if known(best) else None


def guess_columns(header: Row | None, rows: Sequence[Row]) -> Columns:
    """By heading, and then by content for what no heading named."""
    headed = {
        n: found
        for n, cell in enumerate(header.cells if header else ())
        if (found := _heading(cell))
    }
    columns: Columns = {n: holds for n, (_, holds) in headed.items()}
    width = max((len(row.cells) for row in rows), default=0)
    filled = {n: [c for row in rows if (c := cell_at(row, n))] for n in range(width)}

    numbers = sorted((n for n in columns if columns[n] == "student_id"), key=headed.__getitem__)
    is_canvas = header is not None and any("SIS" in cell.upper().split() for cell in header.cells)
    if is_canvas and len(numbers) > 1:
        columns[numbers.pop()] = "platform_id"
    numbers = [n for n in numbers if not _counts_rows(filled.get(n, []))] or numbers
    best = min(numbers, key=lambda n: not filled.get(n), default=None)
    columns = {n: holds for n, holds in columns.items() if holds != "student_id" or n == best}

    def unnamed(fits: re.Pattern[str]) -> list[int]:
        free = ((n, cells) for n, cells in filled.items() if n not in columns)
        return [
            n for n, cells in free if 2 * sum(map(bool, map(fits.fullmatch, cells))) > len(cells)
        ]

    held = set(columns.values())
    if "email" not in held:
        columns |= dict.fromkeys(unnamed(re.compile(r"[^@]+@.+"))[:1], "email")
    if header is None:
        ids = [n for n in unnamed(_ID) if not _counts_rows(filled[n])]
        columns |= dict.fromkeys(ids[:1], "student_id")
        parts: tuple[Holds, ...] = ("first_name", "last_name")
        columns |= zip(unnamed(re.compile(r"[^\d@]{2,}")), parts, strict=False)
    return _with_one_name(columns)


def _with_one_name(columns: Columns) -> Columns:
    """A lone "Nombre" is the whole name, and a whole name is spare beside its two parts."""
    held = set(columns.values())
    if {"first_name", "last_name"} <= held:
        return {n: holds for n, holds in columns.items() if holds not in ("name", "surname_first")}
    if "last_name" not in held:
        return {n: "name" if holds == "first_name" else holds for n, holds in columns.items()}
    return columns


def _counts_rows(cells: list[str]) -> bool:
    return bool(cells) and cells == [str(n + 1) for n in range(len(cells))]


def cell_at(row: Row, position: int) -> str:
    return row.cells[position] if position < len(row.cells) else ""
