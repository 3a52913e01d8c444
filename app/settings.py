"""Settings, read from `DENDRITA_*` variables, and the folders that ship with the program."""

import os
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

_PACKAGE = Path(__file__).parent
# A wheel holds templates, static, migrations and content inside the package; a checkout, beside it.
RESOURCES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def cores() -> int:
    """Those that this process may use, where the system says."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DENDRITA_", env_ignore_empty=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("dendrita", appauthor=False))
    database_url: str | None = None
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")
    workers: int = Field(default_factory=cores, ge=0)

    def for_demo(self) -> "Settings":
        """The same settings on a folder and database that no real class uses."""
        return self.model_copy(update={"data_dir": self.data_dir / "demo", "database_url": None})
