"""From a file to a list of students, with what is wrong in each row that gave none."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app.accounts.people import EMAIL, folded, tidy, tidy_login
from app.accounts.roster.columns import NAMES, Columns, Holds, cell_at, find_header, guess_columns
from app.accounts.roster.names import is_guess, split_name
from app.accounts.roster.zeros import with_shown_zeros
from app.refusal import Refusal
from app.tables import Limits, Row, Table, is_workbook, read_table

LIMITS = Limits(megabytes=2, rows=2_000, columns=300, cells=200_000, unzipped_bytes=20 * 2**20)
MOST_GROUPS = 10  # of one student

_NOTHING = re.compile(r"[-–—?.]*|#?n/[ad]|s/[dn]|null|none|sin (?:correo|grupo)|no groups?", re.I)
_CANVAS_EXTRA = re.compile(
    r"points possible|puntos posibles|manual posting|student, test|test student"
    r"|estudiante,? (?:de )?prueba|(?:de )?prueba, estudiante"
)


@dataclass(frozen=True)
class Entry:
    """A student as a roster has them. What it does not give is empty."""

    first_name: str
    last_name: str = ""
    email: str = ""
    student_id: str = ""
    groups: tuple[str, ...] | None = None  # None when the roster has no such column
    username: str = ""
    platform_id: str = ""
    row: int = 0


class Problem(NamedTuple):
    row: int
    reason: Refusal


@dataclass
class Roster:
    table: Table
    header: Row | None
    rows: list[Row]  # those under the header
    columns: Columns
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Refusal] = field(default_factory=list)  # guesses that deserve a look


def open_roster(data: bytes, sheet: str | None = None) -> Table:
    table = read_table(data, sheet=sheet, limits=LIMITS)
    if is_workbook(data):
        return with_shown_zeros(table, data)
    header = find_header(table.rows)
    # In a single column of names, neither spaces nor commas part cells.
    if table.delimiter == " " or (table.delimiter == "," and header and len(header.cells) == 1):
        return read_table(data, delimiter="\t", limits=LIMITS)
    return table


def read_roster(
    table: Table, *, header_row: int | None = None, columns: Columns | None = None, digits: int = 0
) -> Roster:
    """Whatever is not given is guessed. A `header_row` of 0 means none; `digits` restores zeros."""
    if header_row is None:
        header = find_header(table.rows)
    else:
        header = next((row for row in table.rows if row.number == header_row), None)
    rows = [
        row
        for row in table.rows
        if not (header and (row.number < header.number or row.cells == header.cells))
        and not _is_extra(row)
    ]
    roster = Roster(
        table, header, rows, guess_columns(header, rows) if columns is None else columns
    )
    seen: dict[tuple[str, str], Entry] = {}
    for row in rows if set(NAMES) & set(roster.columns.values()) else ():
        try:
            entry = _entry(roster, row, digits)
            if twin := next((seen[key] for key in keys_of(entry) if key in seen), None):
                raise Refusal("It repeats the student of row %(row)s.", row=twin.row)
        except Refusal as reason:
            roster.problems.append(Problem(row.number, reason))
        else:
            roster.entries.append(entry)
            seen |= dict.fromkeys(keys_of(entry), entry)
    roster.notes = _notes(roster, guessed=columns is None)
    return roster


def keys_of(entry: Entry) -> list[tuple[str, str]]:
    """What tells one student from another: their name only when there is nothing better."""
    return identifiers(entry.email, entry.student_id, entry.username, entry.platform_id) or [
        name_key(entry.first_name, entry.last_name)
    ]


def identifiers(
    email: str | None, student_id: str | None, username: str = "", platform_id: str = ""
) -> list[tuple[str, str]]:
    """Leading zeros do not count, since spreadsheets drop them."""
    found = {
        "student_id": (student_id or "").lstrip("0"),
        "email": email,
        "username": username.lower(),
        "platform_id": platform_id,
    }
    return [(kind, value) for kind, value in found.items() if value]


def name_key(first_name: str, last_name: str) -> tuple[str, str]:
    return "name", folded(f"{first_name} {last_name}".strip())


def _is_extra(row: Row) -> bool:
    """One of the rows that Canvas adds, or the sum at the foot of a list."""
    if any("@" in cell for cell in row.cells):
        return False
    cells = [" ".join(folded(cell).split()) for cell in row.cells if cell]
    return bool(re.match(r"total(?:es)?\b", cells[0]) or any(map(_CANVAS_EXTRA.fullmatch, cells)))


def _cells(roster: Roster, row: Row, wanted: Holds) -> list[str]:
    cells = (cell_at(row, n) for n, holds in sorted(roster.columns.items()) if holds == wanted)
    return [cell for cell in cells if not _NOTHING.fullmatch(cell)]


def _entry(roster: Roster, row: Row, digits: int) -> Entry:
    def one(holds: Holds) -> str:
        return tidy(next(iter(_cells(roster, row, holds)), ""))

    if roster.header and any(row.cells[max(len(roster.header.cells), max(roster.columns) + 1) :]):
        raise Refusal("It has more cells than the header. Put quotes round names with commas.")
    first, last = (tidy(" ".join(_cells(roster, row, part))) for part in NAMES[:2])
    if not first and (whole := one("name") or one("surname_first")):
        first, last = (whole, last) if last else split_name(whole, surname_first=not one("name"))
    if not first or first.isdigit():
        raise Refusal("The first name is missing.")
    username, held = one("username"), set(roster.columns.values())
    email = _email(one("email") or (username if EMAIL.fullmatch(username) else ""))
    entry = Entry(first, last, email, _student_id(one("student_id"), digits), row=row.number)
    entry = replace(entry, username=username, platform_id=_student_id(one("platform_id"), 0))
    if held & {"email", "student_id"} and keys_of(entry)[0][0] == "name":
        raise Refusal("It has neither an email nor a student number.")
    if "groups" in held:
        entry = replace(entry, groups=group_names(",".join(_cells(roster, row, "groups"))))
    return entry


def _email(cell: str) -> str:
    """The first address, with or without `mailto:` or a name before it."""
    inner = re.sub(r"^.*<|>.*$|^mailto:|\s*[,;]\s*\S+@.*$|[,;]$", "", cell, flags=re.IGNORECASE)
    if inner and (not EMAIL.fullmatch(inner) or re.search("[,;]", inner)):
        raise Refusal("“%(text)s” is not an email address.", text=cell)
    return tidy_login(inner)


def _student_id(cell: str, digits: int) -> str:
    """Without the marks that keep a number as text, or the decimals that a program gave it."""
    number = tidy_login(re.sub(r"""^'|^="|"$|(?<=\d)[.,]00?$""", "", cell))
    if re.fullmatch(r"\d(?:[.,]\d+)?E\+\d+", number):
        raise Refusal(
            "The spreadsheet has rounded the student number to %(text)s. Format that column as "
            "text and export it again.",
            text=cell,
        )
    if "@" in number:
        raise Refusal("A student number cannot contain @.")
    return number.zfill(digits) if number.isdigit() else number


def group_names(text: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(filter(None, map(tidy, re.split("[,;]", text)))))
    if len(names) > MOST_GROUPS:
        raise Refusal("A student can be in at most %(most)s groups.", most=MOST_GROUPS)
    return names


def _notes(roster: Roster, *, guessed: bool) -> list[Refusal]:
    notes, held = [], set(roster.columns.values())
    if not held & set(NAMES):
        return [Refusal("No column of names was found. Say which column holds them.")]
    if roster.header is None and guessed:
        notes.append(Refusal("There is no header, so the columns were guessed from their cells."))
    wholes = (
        cell for row in roster.rows for part in NAMES[2:] for cell in _cells(roster, row, part)
    )
    if any(map(is_guess, wholes)):
        notes.append(Refusal("Whole names without a comma were taken to have two surnames."))
    numbers = [entry.student_id for entry in roster.entries if entry.student_id.isdigit()]
    if len(lengths := Counter(map(len, numbers))) > 1:
        notes.append(
            Refusal(
                "Student numbers have from %(least)s to %(most)s digits. If the spreadsheet "
                "dropped leading zeros, say how many digits they should have.",
                least=min(lengths),
                most=max(lengths),
            )
        )
    return notes
