"""A course's files in a folder or a zip. A zip is read in memory, and never unpacked on disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from app.domain.content.files import TEXT_FILES, Files, faulty
from app.refusal import Refusal

MOST_BYTES = 100_000_000  # packed or unpacked
MOST_TEXT_BYTES = 10_000_000
MOST_FILES = 5_000

_IMAGES = "images/*"
_CLUTTER = re.compile(r"(^|/)(\.|__MACOSX/|Thumbs\.db$|desktop\.ini$)")
_ESCAPE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_DIRECTORY_ENTRY = b"PK\x01\x02"
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


def read_files(source: Path) -> Files:
    """From a folder or a zip."""
    try:
        if source.is_dir():
            return _folder_files(source)
        with source.open("rb") as file:
            return unzipped(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise faulty(error.filename, error.strerror) from error


def _folder_files(folder: Path) -> Files:
    found = (path for pattern in (*TEXT_FILES, _IMAGES) for path in folder.glob(pattern))
    named = ((path.relative_to(folder).as_posix(), path) for path in found if path.is_file())
    paths = {name: path for name, path in named if _is_read(name)}
    for name, path in paths.items():
        if not path.resolve().is_relative_to(folder.resolve()):
            raise _outside(name)
    _check_sizes({name: path.stat().st_size for name, path in paths.items()})
    return {name: path.read_bytes() for name, path in paths.items()}


def unzipped(data: bytes) -> Files:
    # Opening a zip builds its whole directory, so its entries are counted first.
    if len(data) > MOST_BYTES or data.count(_DIRECTORY_ENTRY) > MOST_FILES:
        raise _too_large()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = _members(archive)
            _check_sizes({name: member.file_size for name, member in members.items()})
            return {name: _content(archive, member) for name, member in members.items()}
    except Refusal:
        raise
    except _BROKEN as error:
        raise _unreadable() from error


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their paths from the folder that has course.yaml."""
    named: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        name = member.filename.replace("\\", "/").removeprefix("./")
        if _ESCAPE.search(name):
            raise _outside(name)
        if name in named:
            raise Refusal("%(where)s: the zip has this file twice.", where=name)
        if not name.endswith("/") and not _CLUTTER.search(name):
            named[name] = member
    tops = [n.removesuffix("course.yaml") for n in named if PurePosixPath(n).name == "course.yaml"]
    if len(tops) > 1:
        raise Refusal("This zip holds several courses. Import one at a time.")
    top = "".join(tops)
    inside = ((n.removeprefix(top), member) for n, member in named.items() if n.startswith(top))
    return {name: member for name, member in inside if _is_read(name)}


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # With the other methods, or with no size to read, zipfile inflates without a bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _unreadable()
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _is_read(name: str) -> bool:
    path = PurePosixPath("/", name)
    return not _CLUTTER.search(name) and any(path.match(f"/{p}") for p in (*TEXT_FILES, _IMAGES))


def _check_sizes(sizes: Mapping[str, int]) -> None:
    text = sum(size for name, size in sizes.items() if not name.startswith("images/"))
    if len(sizes) > MOST_FILES or sum(sizes.values()) > MOST_BYTES or text > MOST_TEXT_BYTES:
        raise _too_large()


def zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same zip."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def write_files(files: Files, target: Path) -> None:
    """To a zip if it is named like one. Files left in a folder would join the course."""
    is_zip = target.suffix.lower() == ".zip"
    try:
        if not is_zip and target.exists() and any(target.glob("[!.]*")):
            raise Refusal("%(where)s: choose a new or empty folder.", where=target)
        whole = {target: zipped(files)} if is_zip else {target / n: files[n] for n in files}
        for path, content in whole.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise faulty(error.filename or target, error.strerror) from error


def _too_large() -> Refusal:
    return Refusal(
        "A course may have at most %(files)s files and %(all)s MB, with %(text)s MB of text.",
        files=MOST_FILES,
        all=MOST_BYTES // 10**6,
        text=MOST_TEXT_BYTES // 10**6,
    )


def _outside(name: str) -> Refusal:
    return Refusal("%(where)s: this leads outside the course's folder.", where=name)


def _unreadable() -> Refusal:
    return Refusal("This is not a whole, ordinary zip file without a password.")
