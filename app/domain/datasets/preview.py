"""As much of a file as can be read with the choices made so far, and what stands in the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast, get_args

import numpy as np

from app.domain.datasets.columns import Column, ColumnType, TextColumn
from app.domain.datasets.layout import Layout
from app.domain.datasets.numerals import Mark
from app.domain.datasets.reading import Options, Reading, Source, read_layout
from app.domain.datasets.uploads import WEB_LIMITS
from app.refusal import Refusal

SHOWN_VALUES = 4

HEADERS = {"yes": True, "no": False}
MARKS: dict[str, Mark] = {"point": ".", "comma": ","}


@dataclass(frozen=True)
class ColumnPreview:
    position: int  # from 1
    text: TextColumn
    type: ColumnType
    is_target: bool
    read: Column | None  # None while the file is refused

    @property
    def samples(self) -> list[tuple[str, float | None]]:
        """The first few different cells, each with its value if it was read as a number."""
        cells = list(self.text.counts)[:SHOWN_VALUES]
        if self.read is None or self.type != "number":
            return [(cell, None) for cell in cells]
        values = self.read.values[[self.text.cells.index(cell) for cell in cells]]
        return [(c, None if np.isnan(v) else float(v)) for c, v in zip(cells, values, strict=True)]

    @property
    def span(self) -> tuple[float, float] | None:
        if self.read is None or self.type != "number" or self.read.missing == len(self.read.values):
            return None
        return float(np.nanmin(self.read.values)), float(np.nanmax(self.read.values))


@dataclass
class Preview:
    """Each stage is None if the refusal came before it."""

    source: Source | None = None
    layout: Layout | None = None
    reading: Reading | None = None
    refusal: Refusal | None = None
    columns: list[ColumnPreview] = field(default_factory=list)


def preview(content: bytes, choices: Mapping[str, str]) -> Preview:
    """The choices are `sheet`, `header`, `mark`, `target` (a position, or `none`) and `type-N`.

    One that is missing or unknown is left to the reader.
    """
    found, options = Preview(), Options()
    try:
        source = found.source = _source(content, choices.get("sheet") or None, found)
        layout = found.layout = source.layout(HEADERS.get(choices.get("header", "")))
        options = _options(layout, choices)
        found.reading = read_layout(layout, source.usual_marks, options)
    except Refusal as refusal:
        found.refusal = refusal
    if found.layout:
        found.columns = _columns(found.layout, found.reading, options)
    return found


def _source(content: bytes, sheet: str | None, found: Preview) -> Source:
    try:
        return Source.of(content, sheet, WEB_LIMITS)
    except Refusal:
        if sheet:  # the other sheets must stay on offer
            found.source = Source.of(content, None, WEB_LIMITS)
        raise


def _options(layout: Layout, choices: Mapping[str, str]) -> Options:
    names = {str(position): text.name for position, text in enumerate(layout.columns, 1)}
    target = names.get(choices.get("target", ""))
    types = {
        name: cast(ColumnType, chosen)
        for position, name in names.items()
        if (chosen := choices.get(f"type-{position}")) in get_args(ColumnType)
    }
    if target and types.get(target) == "ignore":
        raise Refusal("Column “%(column)s” is the target, so it must be used.", column=target)
    mark = MARKS.get(choices.get("mark", ""))
    return Options(target, choices.get("target") != "none", types, decimal_mark=mark)


def _columns(layout: Layout, reading: Reading | None, options: Options) -> list[ColumnPreview]:
    target = reading.dataset.target if reading else None
    columns = []
    for i, text in enumerate(layout.columns):
        read = reading.columns[i] if reading else None
        is_target = text.name == (target.name if target else options.target)
        as_type = read.type if read else options.types.get(text.name) or text.likely_type(is_target)
        columns.append(ColumnPreview(i + 1, text, as_type, is_target, read))
    return columns
