"""Settings, read from `DENDRITA_*` variables, and the folders that ship with the program."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

_PACKAGE = Path(__file__).parent
# A wheel holds templates, static, migrations and content inside the package; a checkout, beside it.
RESOURCES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DENDRITA_", env_ignore_empty=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("dendrita", appauthor=False))
    database_url: str | None = None
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")

    def for_demo(self) -> "Settings":
        """The same settings on a folder and database that no real class uses."""
        return self.model_copy(update={"data_dir": self.data_dir / "demo", "database_url": None})
