"""Each module here declares one lab, as `LAB`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from app.interface.labs.lab import Lab
from app.refusal import NotFound


@cache
def all_labs() -> dict[str, Lab]:
    labs = [import_module(f"{__name__}.{module.name}").LAB for module in iter_modules(__path__)]
    return {lab.key: lab for lab in sorted(labs, key=lambda lab: (lab.order, lab.key))}


def lab_named(key: str) -> Lab:
    if key not in all_labs():
        raise NotFound
    return all_labs()[key]
