"""The built-in generators. Each module lists its own, by the names that exercises use."""

import importlib
import pkgutil

from app.domain.exercises.variant import Generator

GENERATORS: dict[str, type[Generator]] = {
    name: generator
    for module in pkgutil.iter_modules(__path__)
    for name, generator in importlib.import_module(f"{__name__}.{module.name}").GENERATORS.items()
}
