import re
from collections import defaultdict
from functools import cache

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from app.interface.languages import LOCALES, choose_language, messages
from app.settings import RESOURCES

KEYWORDS = {"_": None, "N_": None, "Refusal": None, "ngettext": (1, 2), "t": None}
SOURCES = {
    "": [("python", "app/**/*.py"), ("jinja2.ext:babel_extract", "templates/**/*.*")],
    "browser": [("javascript", "static/**/*.js")],
}


@cache
def used(folder):
    """Each message in the source, with a file that has it."""
    found = {}
    options = {"trimmed": "true", "silent": "false", "parse_template_string": True}
    for method, pattern in SOURCES[folder]:
        for path in RESOURCES.glob(pattern):
            if {"vendor", "commands"}.intersection(path.relative_to(RESOURCES).parts):
                continue
            for _, message, *_ in extract_from_file(method, path, KEYWORDS, options=options):
                texts = [message] if isinstance(message, str) else message
                found |= dict.fromkeys(filter(None, texts), path.relative_to(RESOURCES).as_posix())
    return found


@pytest.mark.parametrize("folder", SOURCES)
def test_every_message_has_its_spanish(folder):
    spanish = messages("es", folder)
    missing = [f"{path}: {text}" for text, path in used(folder).items() if not spanish.get(text)]
    assert not missing, "\n".join(missing)


@pytest.mark.parametrize("folder", SOURCES)
def test_no_translation_is_left_over(folder):
    assert sorted(messages("es", folder).keys() - used(folder).keys()) == []


@pytest.mark.parametrize("folder", SOURCES)
def test_a_translation_has_the_fields_of_its_message(folder):
    fields = re.compile(r"%\(\w+\)s|%%").findall
    spanish = messages("es", folder)
    assert [text for text in spanish if set(fields(text)) != set(fields(spanish[text]))] == []


@pytest.mark.parametrize("folder", SOURCES)
def test_files_agree_on_a_message_that_they_share(folder):
    versions = defaultdict(set)
    for path in (LOCALES / "es" / folder).glob("*.po"):
        with path.open("rb") as file:
            for entry in read_po(file):
                versions[entry.id].add(entry.string)
    assert {text: found for text, found in versions.items() if text and len(found) > 1} == {}


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("es-PE,es;q=0.9,en;q=0.8", "es"), ("en-GB,es", "en"), ("qu, es;q=0.5", "es"), ("", "en")],
)
def test_the_browser_chooses_the_language(accepted, language):
    assert choose_language(None, accepted=accepted) == language


def test_the_switch_beats_the_browser_and_follows_the_account(campus):
    student = campus.student()
    page = student.post("/language", data={"language": "es", "back": "/account"})
    assert "Tu cuenta" in page.text
    student.cookies.delete("dendrita_language")
    assert "Tu cuenta" in student.get("/account", headers={"Accept-Language": "en"}).text
