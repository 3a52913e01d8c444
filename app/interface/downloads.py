"""Answers that the browser saves as files."""

from collections.abc import Iterable

from fastapi import Response

from app.sheets import MEDIA_TYPES, Format, write_table


def attachment(name: str) -> dict[str, str]:
    """The headers for a file of that name, which must be plain ASCII without quotes."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def table_download(rows: Iterable[Iterable[object]], stem: str, file_format: Format) -> Response:
    headers = attachment(f"{stem}.{file_format}")
    return Response(write_table(rows, file_format), 200, headers, MEDIA_TYPES[file_format])
