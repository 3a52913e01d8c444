"""Merging the program's new files with what has been edited on the site."""

from collections.abc import Sequence
from typing import Any

from app.domain.content.items import Address
from app.domain.content.structure import (
    LISTS,
    Items,
    holders,
    listed,
    member_address,
    members,
    own_fields,
    references,
)


def upgraded(stored: Items, shipped: Items, files: Items) -> dict[Address, Any]:
    """What each item of `files` becomes. `shipped` is what the files said last time."""
    kept = _kept(listed(stored), shipped, files)
    result = {}
    for address, new in files.items():
        ours, old = stored.get(address), shipped.get(address)
        if ours is None:
            result[address] = new
            continue
        lists = {}
        for name in LISTS.get(address[0], ()):
            mine, theirs = getattr(ours, name), getattr(new, name)
            staying = [k for k in mine if member_address(name[:-1], ours.id, k) in kept]
            before = [key for key in getattr(old, name, []) if key not in staying]
            lists[name] = merged(mine, before, theirs)
        base = ours if is_edited(address, ours, old) else new
        result[address] = base.model_copy(update=lists)
    return result


def is_edited(address: Address, ours: Any, shipped: Any) -> bool:
    kind = address[0]
    return shipped is None or own_fields(kind, dict(ours)) != own_fields(kind, dict(shipped))


def _kept(live: Items, shipped: Items, files: Items) -> set[Address]:
    """What the files have dropped and must stay: local edits, and whatever those need."""
    holder = holders(live)
    needed = [a for a, item in live.items() if is_edited(a, item, shipped.get(a))]
    seen = set(needed)
    for address in needed:
        more = [target for _, target in references(address, live[address])]
        more += [holder[address]] if address in holder else []
        if address not in files:
            more += members(live[address])
        needed += (new := [a for a in dict.fromkeys(more) if a in live and a not in seen])
        seen.update(new)
    return seen.difference(files)


def merged(ours: Sequence[str], before: Sequence[str], theirs: Sequence[str]) -> list[str]:
    """Both sides' additions and removals. Their order holds, unless we have changed it."""
    gone = {key for key in before if key not in ours or key not in theirs}
    first, second = (ours, theirs) if is_reordered(ours, before) else (theirs, ours)
    result = [key for key in first if key not in gone]
    place = 0
    for key in second:
        if key in result:
            place = result.index(key) + 1
        elif key not in gone:
            result.insert(place, key)
            place += 1
    return result


def is_reordered(now: Sequence[str], before: Sequence[str]) -> bool:
    return [key for key in now if key in before] != [key for key in before if key in now]
