"""Names the place of a fault in a set-up, for someone with a file or someone with a form."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from msgspec import inspect as kinds

from condotta.formats.shapes import Misfit, Trail, bare, inside, shape_of
from condotta.kernel.names import quoted
from condotta.kernel.ruleset import Ruleset
from condotta.kernel.values import Json
from condotta.kernel.words import Phrase, Words, say


def labels_of(ruleset: Ruleset[Any, Any]) -> Mapping[str, Phrase]:
    options = {f"options.{each.name}": each.label for each in ruleset.rulebook.settings}
    parts = {path: part.label for path, part in ruleset.parts.items()}
    return {"options": say("Options"), **options, **parts}


def placed(misfit: Misfit, table: Json, kind: type, labels: Mapping[str, Phrase]) -> Phrase:
    """With no labels the place is named by its keys, which is what a file shows."""
    if not misfit.trail:
        return misfit.cause
    place = reduce(_then, _steps(misfit.trail, table, shape_of(kind), labels))
    return say("{place}: {cause}", place=place, cause=misfit.cause)


def _then(outer: Words, inner: Words) -> Words:
    return Phrase("{outer} › {inner}", {"outer": outer, "inner": inner})


def _steps(
    trail: Trail, value: Json, shape: kinds.Type, labels: Mapping[str, Phrase]
) -> Iterator[Words]:
    fields = []
    for step in trail:
        value = value.get(step) if isinstance(value, dict) else value[step]
        if isinstance(step, int):
            yield _entry(step, value)
        elif isinstance(bare(shape), kinds.StructType):
            fields.append(step)
            yield labels.get(".".join(fields), step)
        else:
            yield quoted(step)
        shape = inside(shape, step)


def _entry(position: int, value: Json) -> Phrase:
    """People count from one, and know an entry best by its name."""
    name = value.get("name") if isinstance(value, dict) else None
    if isinstance(name, str) and name.strip():
        return say("entry {number} ({name})", number=position + 1, name=quoted(name))
    return say("entry {number}", number=position + 1)
