"""YAML that cannot grow beyond a limit through its aliases, nor nest until the stack ends."""

import json
from dataclasses import dataclass
from typing import Any

import yaml

from app.refusal import Refusal

MOST_CHARACTERS = 20_000_000  # over all of a course's files, with each alias written out
PER_VALUE = 50  # what a value counts for, besides its characters
MOST_IN_VALUE = 100_000
MOST_DEPTH = 30

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class _Node:
    anchor: str | None
    size: int
    height: int = 0


class YamlReader:
    """All the texts that one reader loads share the limit."""

    def __init__(self) -> None:
        self._size = 0

    def load(self, text: str) -> Any:
        """Only what JSON can hold, as the database will."""
        try:
            self._measure(text)
            return json.loads(json.dumps(yaml.load(text, _LOADER), allow_nan=False))
        except Refusal:
            raise
        except (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError) as error:
            # PyYAML lets Python's own errors out when a value does not fit its tag.
            raise Refusal("This is not valid YAML: %(cause)s", cause=error) from error

    def _measure(self, text: str) -> None:
        anchored: dict[str | None, _Node] = {}
        unclosed = [_Node(None, 0)]
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.CollectionStartEvent):
                unclosed.append(_Node(event.anchor, PER_VALUE))
                self._charge(PER_VALUE, len(unclosed) - 1)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                node = unclosed.pop()
            elif isinstance(event, yaml.ScalarEvent):
                if len(event.value) > MOST_IN_VALUE:
                    raise _too_large()
                node = _Node(event.anchor, PER_VALUE + len(event.value))
                self._charge(node.size, 0)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchored:
                    raise ValueError(f"*{event.anchor}")
                node = anchored[event.anchor]
                self._charge(node.size, len(unclosed) - 1 + node.height)
            else:
                continue
            if node.anchor:
                anchored[node.anchor] = node
            unclosed[-1].size += node.size
            unclosed[-1].height = max(unclosed[-1].height, node.height + 1)

    def _charge(self, size: int, depth: int) -> None:
        self._size += size
        if self._size > MOST_CHARACTERS:
            raise _too_large()
        if depth > MOST_DEPTH:
            raise Refusal("Values may be nested at most %(most)s deep.", most=MOST_DEPTH)


def _too_large() -> Refusal:
    return Refusal("There is too much text, counting what YAML aliases repeat.")
