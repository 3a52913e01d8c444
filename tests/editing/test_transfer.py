import io
import re
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image as Picture
from sqlalchemy import func, select

from app.commands.content import content
from app.db import utc_now
from app.domain.content import archives, history, store
from app.domain.content.bounded_yaml import YamlReader
from app.domain.content.course import Course
from app.domain.content.files import course_in
from app.domain.content.models import Revision
from app.domain.content.text import Text
from app.domain.content.writing import files_of
from app.operations.course_transfer import apply_import, export_course, plan_import
from app.operations.site import bundled_course
from app.refusal import Refusal

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)

QUESTION = """
- id: unit
  skills: [current]
  prompt: {en: The unit of current}
  options: [{id: a, text: {en: Volt}}, {id: b, text: {en: Ampere}}]
  answer: b
  solution: {en: Ampere.}
"""
LESSON = """{id: law, title: {en: Law}, summary: {}, minutes: 5, goals: [],
  skills: [{id: current, title: {en: Current}}], blocks: [{id: idea, type: principle}]}"""
OHM = {
    "course.yaml": b"{id: ohm, title: {en: Ohm}, summary: {}, languages: [en], small: true}",
    "lessons/1/lesson.yaml": LESSON.encode(),
    "lessons/1/en.md": b"# Idea {#idea}\r\n\r\nIt flows.\r\nAlways.\r\n",
    "lessons/1/questions.yaml": QUESTION.encode(),
}


def edited(name, old, new):
    path = f"lessons/1/{name}"
    return OHM | {path: OHM[path].replace(old.encode(), new.encode())}


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def imported(database, files, key=None):
    plan = plan_import(database, files, key)
    with database.write() as session:
        apply_import(session, plan, author_id=None, now=utc_now())
    return plan


def exported(database, key="ohm"):
    with database.read() as session:
        return export_course(session, store.whole_course(session, key))


def revisions(database):
    with database.read() as session:
        return session.scalar(select(func.count(Revision.id)))


def test_the_bundled_course_goes_out_and_in_unchanged(settings, database, tmp_path, monkeypatch):
    monkeypatch.setattr("app.commands.content.Settings", lambda: settings)
    before, folder = revisions(database), str(tmp_path / "out")
    assert CliRunner().invoke(content, ["export", folder]).exit_code == 0
    assert course_in(archives.read_files(tmp_path / "out")).items == bundled_course().items
    assert "0 new, 0 changed, 0 retired" in CliRunner().invoke(content, ["import", folder]).output
    assert revisions(database) == before


def test_commands_preview_and_ask_which_course(settings, database, tmp_path, monkeypatch):
    monkeypatch.setattr("app.commands.content.Settings", lambda: settings)
    archives.write_files(OHM, source := tmp_path / "ohm.zip")
    before, run = revisions(database), lambda *words: CliRunner().invoke(content, words)
    assert "5 new" in run("import", str(source), "--dry-run").output
    assert revisions(database) == before
    run("import", str(source), "--course", "copy")
    assert "neural-networks, copy" in str(run("export", str(tmp_path / "x")).exception)
    assert "empty folder" in str(run("export", str(tmp_path), "--course", "copy").exception)


AWKWARD = ["# A {#idea}", "# B {#b}", "\n", "\r", " ", "    ", "\x85", "\u2028", "\ufeff", "\0"]
AWKWARD += ["---", ": ", "ñ", "🙂", "no", "1", "'", '"', "\\", "\t", "word " * 30]
words = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join)
texts = st.builds(Text, es=words, en=words)


@seeded
@given(texts, texts)
@example(Text(en="Title"), Text())
@example(Text(en="Title"), Text(en="    code\n\n# Not a block {#other}\n"))
def test_any_text_is_read_back_as_it_was(title, body):
    items, block = dict(course_in(OHM).items), ("block", "law/idea")
    items[block] = items[block].model_copy(update={"title": title, "body": body})
    files = files_of(Course(items))
    assert course_in(files).items == items
    assert files_of(course_in(files)) == files


def test_images_added_by_hand_survive_a_second_trip(database):
    Picture.new("RGB", (2, 2)).save(png := io.BytesIO(), "PNG")
    files = edited("en.md", "Always.", "![A circuit](/images/circuit)")
    imported(database, files | {"images/circuit.png": png.getvalue()})
    first = exported(database)
    (path,) = (name for name in first if name.startswith("images/"))
    assert first[path] == png.getvalue()
    assert f"(/{path.removesuffix('.png')})".encode() in first["lessons/00-law/en.md"]
    assert imported(database, archives.unzipped(archives.zipped(first))).is_empty
    imported(database, first, "copy")
    assert exported(database, "copy") | {"course.yaml": first["course.yaml"]} == first
    with pytest.raises(Refusal, match=r"images/page\.png: This is not"):
        plan_import(database, OHM | {"images/page.png": b"<script>alert(1)</script>"})


def test_changes_are_revisions_and_what_is_missing_is_retired(database):
    imported(database, OHM)
    plan = imported(
        database, edited("en.md", "flows", "runs") | {"lessons/1/questions.yaml": b"[]"}
    )
    assert (plan.new, plan.retired) == ([], [("question", "unit")])
    assert plan.changed == [("lesson", "law"), ("block", "law/idea")]
    with database.read() as session:
        course = store.whole_course(session, "ohm")
        versions = history.versions(session, course, ("block", "law/idea"))
        assert list(history.retired(session, course, "law")) == [("question", "unit")]
    bodies = [(version.data["body"]["en"], version.bundled) for version in versions]
    assert bodies == [("It runs.\nAlways.", False), ("It flows.\nAlways.", False)]
    assert imported(database, OHM).new == [("question", "unit")]


@pytest.mark.parametrize(
    "files",
    [
        edited("questions.yaml", "answer: b", "answer: c"),
        edited("lesson.yaml", "id: current", "id: other"),
        edited("en.md", "Always.", "![Gone](/images/gone)"),
        OHM | {"course.yaml": OHM["course.yaml"].replace(b"small", b"lessons: [x], small")},
    ],
)
def test_one_fault_stops_the_whole_import(database, files):
    imported(database, OHM)
    before = revisions(database)
    with pytest.raises(Refusal):
        imported(database, files)
    assert revisions(database) == before


def test_the_page_imports_only_what_it_previewed(campus):
    def preview(files):
        page = campus.admin.post("/imports", files={"file": ("ohm.zip", zip_of(files))})
        return page, {"seen": re.search(r'name="seen" value="(\w+)"', page.text)[1]}

    page, form = preview(OHM)
    assert "New items (5)" in page.text
    assert "Imported and published" in campus.admin.post(page.url.path, data=form).text
    page, form = preview(edited("en.md", "flows", "runs"))
    assert "Changed items (1)" in page.text
    imported(campus.database, edited("en.md", "flows", "moves"))
    assert "changed since the preview" in campus.admin.post(page.url.path, data=form).text
    files = archives.unzipped(campus.admin.get("/edit/ohm/export").content)
    assert b"It moves." in files["lessons/00-law/en.md"]


@pytest.mark.parametrize("top", ["", "Mi curso/", "Mi curso\\"])
def test_a_zip_may_have_a_top_folder_and_its_systems_clutter(top):
    files = {top + (n.replace("/", "\\") if "\\" in top else n): d for n, d in OHM.items()}
    clutter = [
        "__MACOSX/Mi curso/._course.yaml",
        f"{top}images/.DS_Store",
        f"{top}images/Thumbs.db",
    ]
    assert archives.unzipped(zip_of(files | dict.fromkeys(clutter, b"\0"))) == OHM


@pytest.mark.parametrize("name", ["../x.yaml", "/x.yaml", "C:\\x.yaml", "images/..\\..\\x"])
def test_a_zip_cannot_name_a_file_outside(name):
    with pytest.raises(Refusal, match="outside"):
        archives.unzipped(zip_of(OHM | {name: b""}))


def test_a_folder_cannot_link_to_a_file_outside(tmp_path):
    archives.write_files(OHM, folder := tmp_path / "course")
    (tmp_path / "other.yaml").write_bytes(b"{}")
    try:
        (folder / "survey.yaml").symlink_to(tmp_path / "other.yaml")
    except OSError:
        pytest.skip("this account cannot make links")
    with pytest.raises(Refusal, match="outside"):
        archives.read_files(folder)


def test_a_zip_cannot_inflate_past_the_limit_even_by_lying():
    size = 2 * archives.MOST_TEXT_BYTES
    honest = zip_of({"course.yaml": bytes(size)})
    lying = honest.replace(size.to_bytes(4, "little"), (9).to_bytes(4, "little"))
    crowded = zip_of({str(n): b"" for n in range(archives.MOST_FILES + 1)}, zipfile.ZIP_STORED)
    unbounded = zip_of(OHM, zipfile.ZIP_BZIP2)
    tracemalloc.start()
    try:
        for data in (honest, lying, crowded, unbounded):
            with pytest.raises(Refusal):
                archives.unzipped(data)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_yaml_aliases_work_but_cannot_multiply_or_nest():
    assert YamlReader().load("a: &x [1]\nb: *x") == {"a": [1], "b": [1]}
    laughs = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
    for text, reason in [
        (f"a0: &a0 ha\n{laughs}", "too much text"),
        (f"a0: &a0 ha\n{chain}", "nested"),
        ("[" * 31 + "]" * 31, "nested"),
        ("[" * 100_000, "nest"),
        ("&a [*a]", "not valid"),
        ("!!python/object/apply:os.getcwd []", "not valid"),
    ]:
        with pytest.raises(Refusal, match=reason):
            YamlReader().load(text)


SCRAPS = [b"", b"[", b"*a", b"&a ", b"!!bool ", b"!!timestamp ", b".nan", b"2027-13-45", b"\xff"]
SCRAPS += [b"null", b"\n- ", b"? ", b"<<: ", b"{#idea}", b"[[]]", b"\x00\x00", b"\xff\xff\xff\xff"]
damage = st.tuples(st.integers(0, 999), st.integers(0, 4), st.sampled_from(SCRAPS))


@settings(seeded, max_examples=150)
@given(st.sampled_from(["zip", *OHM]), damage)
def test_damaged_files_give_a_course_or_a_refusal(name, damage):
    data, (place, length, scrap) = OHM.get(name) or archives.zipped(OHM), damage
    place %= len(data)
    data = data[:place] + scrap + data[place + length :]
    with suppress(Refusal):
        course = course_in(archives.unzipped(data) if name == "zip" else OHM | {name: data})
        assert course_in(files_of(course)).items == course.items
