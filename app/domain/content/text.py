"""Words in each language of the site."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Language = Literal["es", "en"]
LANGUAGES: tuple[Language, ...] = ("es", "en")

MAX_TEXT = 50_000

# The name by which content is known across revisions and languages.
Key = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]


def key_from(name: str, otherwise: str) -> str:
    """“Ley de Ohm” gives `ley-de-ohm`. It leaves room for a suffix."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub("[^a-z0-9]+", "-", plain.replace("'", ""))[:40].strip("-") or otherwise


class Part(BaseModel):
    """A piece of content. Published content is never changed in place."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Text(Part):
    """Markdown with maths between dollar signs."""

    es: str = Field(default="", max_length=MAX_TEXT)
    en: str = Field(default="", max_length=MAX_TEXT)

    def __getitem__(self, language: Language) -> str:
        """The text in that language, or in the other while it lacks a translation."""
        return (self.es or self.en) if language == "es" else (self.en or self.es)

    def __bool__(self) -> bool:
        return bool(self.es or self.en)


def in_language(data: Any, language: Language) -> Any:
    """Free-form data, such as a picture's labels, with each `{es, en}` pair resolved."""
    if isinstance(data, list):
        return [in_language(value, language) for value in data]
    if not isinstance(data, dict):
        return data
    if data.keys() == set(LANGUAGES):
        return data[language]
    return {name: in_language(value, language) for name, value in data.items()}
