"""One JSON Schema for the set-up files of every installed rule set, made from their types."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Final

import msgspec

from condotta.kernel.ruleset import Ruleset, installed
from condotta.kernel.values import Json
from condotta.kernel.words import ENGLISH, Phrase

_DEFINITIONS: Final = "#/$defs/"


@cache
def setup_schema() -> dict[str, Json]:
    definitions: dict[str, Json] = {}
    cases = [_case(ruleset, definitions) for ruleset in installed().values()]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Condotta set-up",
        "type": "object",
        "required": ["ruleset"],
        "properties": {"ruleset": {"enum": list(installed())}},
        "allOf": cases,
        "$defs": definitions,
    }


def _case(ruleset: Ruleset[Any, Any], definitions: dict[str, Json]) -> dict[str, Json]:
    """Rule sets name their types alike, so each one's definitions go under its own name."""
    template = f"{_DEFINITIONS}{ruleset.name}.{{name}}"
    (top,), parts = msgspec.json.schema_components([ruleset.setup_type], ref_template=template)
    for name, part in parts.items():
        part.pop("description", None)  # A docstring, written for programmers.
        definitions[f"{ruleset.name}.{name}"] = part
    named = {"ruleset": {"const": ruleset.name}}
    _properties(top, definitions).update(named)
    for path, note in _notes(ruleset):
        node = top
        for key in path.split("."):
            node = _properties(node, definitions).get(key, {})
        node["description"] = ENGLISH.render(note)
    return {"if": {"properties": named, "required": ["ruleset"]}, "then": top}


def _notes(ruleset: Ruleset[Any, Any]) -> Iterator[tuple[str, Phrase]]:
    yield from ((path, part.note or part.label) for path, part in ruleset.parts.items())
    yield from ((f"options.{each.name}", each.label) for each in ruleset.rulebook.settings)


def _properties(node: Json, definitions: dict[str, Json]) -> dict[str, Json]:
    """Those of the table that the node is, or holds some number of."""
    if not isinstance(node, dict):
        return {}
    if "$ref" in node:
        definition = definitions[node["$ref"].removeprefix(_DEFINITIONS)]
        properties: dict[str, Json] = definition.get("properties", {})
        return properties
    held = [node.get("items"), node.get("additionalProperties")]
    held += node.get("anyOf", []) + node.get("prefixItems", [])
    return next(filter(None, (_properties(each, definitions) for each in held)), {})
