"""What a spec's field allows, read from its schema so that no form states it a second time."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from app.domain.experiments.spec import Spec


@dataclass(frozen=True)
class Limits:
    """For a list or a text, `least` and `most` are lengths."""

    least: float | None
    most: float | None
    whole: bool
    optional: bool


@cache
def limits_of(spec: type[Spec], path: str) -> Limits:
    schema = node = spec.model_json_schema()
    optional = False
    for key in path.split("."):
        if not key.isdigit():
            node = node["properties"][key]
        else:
            node = node["prefixItems"][int(key)] if "prefixItems" in node else node["items"]
        options = node.get("anyOf", [node])
        optional = {"type": "null"} in options
        node = options[0]
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
    return Limits(
        least=_first(node, "minimum", "exclusiveMinimum", "minItems", "minLength"),
        most=_first(node, "maximum", "exclusiveMaximum", "maxItems", "maxLength"),
        whole=node.get("type") == "integer",
        optional=optional,
    )


def _first(node: dict[str, Any], *keys: str) -> float | None:
    return next((node[key] for key in keys if key in node), None)
