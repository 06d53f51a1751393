"""What BattleScribe and New Recruit save: one tree, written as XML or as JSON."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, Final

import msgspec

from condotta.formats.limits import DEEPEST
from condotta.formats.rosters.cells import tidy
from condotta.formats.rosters.limits import MOST_TAGS
from condotta.formats.rosters.results import RosterError, excerpt, on_line
from condotta.kernel.words import say

_DEEPEST_TAG: Final = 2 * DEEPEST + 10
"""Each selection sits in a wrapper, and the roster and a selection's details add a few more."""

_TOO_DEEP: Final = say("The file is nested more than {most} deep.", most=DEEPEST)
_TOO_LARGE: Final = say("The file holds far more than a roster does.")
_NOT_A_ROSTER: Final = say("The file is not a roster from BattleScribe or New Recruit.")
_LISTS: Final = ("forces", "selections", "costs", "categories")
_JSON_STRING: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class Cost(msgspec.Struct, rename="camel"):
    type_id: str = ""
    value: float = 0


class Category(msgspec.Struct, rename="camel"):
    entry_id: str = ""


class Selection(msgspec.Struct, rename="camel"):
    name: str = ""
    custom_name: str = ""
    entry_id: str = ""
    type: str = ""
    group: str = ""
    number: int = 1
    costs: tuple[Cost, ...] = ()
    """Its own only, and already multiplied by its number."""
    categories: tuple[Category, ...] = ()
    selections: tuple["Selection", ...] = ()

    def __post_init__(self) -> None:
        self.name, self.custom_name = tidy(self.name[:200]), tidy(self.custom_name[:200])

    def and_below(self) -> Iterator["Selection"]:
        yield self
        for child in self.selections:
            yield from child.and_below()


class Force(msgspec.Struct, rename="camel"):
    catalogue_name: str = ""
    selections: tuple[Selection, ...] = ()
    forces: tuple["Force", ...] = ()


class BuiltRoster(msgspec.Struct, rename="camel"):
    name: str = ""
    game_system_id: str = ""
    game_system_name: str = ""
    costs: tuple[Cost, ...] = ()
    forces: tuple[Force, ...] = ()

    @property
    def game(self) -> str:
        return excerpt(tidy(self.game_system_name or self.game_system_id or "?"))

    @property
    def all_forces(self) -> list[Force]:
        forces = list(self.forces)
        for force in forces:
            forces += force.forces
        return forces


def is_built(text: str) -> bool:
    return re.match(r'\s*(<[?!\w]|\{|\[\s*[\[{"\]])', text) is not None


def read_built(text: str) -> BuiltRoster:
    text = text.lstrip()
    root, tree = _from_xml(text) if text.startswith("<") else _from_json(text)
    if root in ("catalogue", "gameSystem"):
        raise RosterError(say("The file is an army builder's game data: send a saved roster."))
    if root != "roster" or not isinstance(tree, dict):
        raise RosterError(_NOT_A_ROSTER)
    try:
        roster = msgspec.convert(tree, BuiltRoster, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RosterError(say("The roster is damaged: {cause}", cause=tidy(str(error)))) from None
    if _depth(tree) > DEEPEST:
        raise RosterError(_TOO_DEEP)
    return roster


def _depth(tree: dict[str, Any]) -> int:
    below = (each for key in ("forces", "selections") for each in _dicts(tree.get(key)))
    return max((1 + _depth(each) for each in below), default=0)


def _dicts(value: object) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _from_json(text: str) -> tuple[str, object]:
    if text.count("{") + text.count("[") > MOST_TAGS:
        raise RosterError(_TOO_LARGE)
    brackets = re.findall(r"[\[\]{}]", _JSON_STRING.sub("", text))
    if max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > _DEEPEST_TAG:
        raise RosterError(_TOO_DEEP)
    try:
        tree = json.loads(text, object_hook=_without_nulls)
    except json.JSONDecodeError as error:
        cause = say("The JSON is damaged: {cause}.", cause=error.msg)
        raise RosterError(on_line(error.lineno, cause)) from None
    except ValueError:
        raise RosterError(say("The file holds a number with too many digits.")) from None
    roots = ("roster", "catalogue", "gameSystem") if isinstance(tree, dict) else ()
    return next(((root, tree[root]) for root in roots if root in tree), ("", None))


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


class _AsJson:
    """Takes XML as it is parsed, and builds what the same roster's JSON would hold."""

    def __init__(self) -> None:
        self.root = ""
        self.tree: dict[str, Any] = {}
        self._open: list[Any] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) >= _DEEPEST_TAG:
            raise RosterError(_TOO_DEEP)
        name = tag.rpartition("}")[2]
        element: Any = {key: value.strip() for key, value in attributes.items()}
        if not self._open:
            self.root, self.tree = name, element
        elif isinstance(parent := self._open[-1], list):
            parent.append(element)
        elif name in _LISTS:
            element = parent[name] = _dicts(parent.get(name))
        self._open.append(element)

    def end(self, tag: str) -> None:
        self._open.pop()


def _from_xml(text: str) -> tuple[str, object]:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser, ParseError

    if text.count("<") > MOST_TAGS:
        raise RosterError(_TOO_LARGE)
    parser = DefusedXMLParser(target=(built := _AsJson()), forbid_dtd=True)
    try:
        parser.feed(text)
        parser.close()
    except ParseError as error:
        cause = say("The XML is damaged: {cause}.", cause=str(error).partition(":")[0])
        raise RosterError(on_line(error.position[0], cause)) from None
    except DefusedXmlException:
        raise RosterError(say("The file declares a document type, which no roster does.")) from None
    return built.root, built.tree
