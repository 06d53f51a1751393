"""Games as JSON. Tags and field names are the format, and opening one never re-runs a rule."""

import operator
from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import Any, Final, Generic, NamedTuple, TypeVar

import msgspec

from condotta.kernel.dice import DiceSource, KeyedDice, SeededDice
from condotta.kernel.errors import SaveError, SetupError
from condotta.kernel.events import DiceRolled, EventT, Notice
from condotta.kernel.game import Game, Log
from condotta.kernel.position import Position
from condotta.kernel.ruleset import Ruleset, find_ruleset
from condotta.kernel.steps import KERNEL_STEPS
from condotta.kernel.values import Json, Value

PositionT = TypeVar("PositionT")

FORMAT: Final = 2


class Migration(NamedTuple):
    """From one format to the next. Each part is given the rule set's name, and plain JSON."""

    position: Callable[[str, Json], Json] = lambda ruleset, position: position
    event: Callable[[str, Json], Json] = lambda ruleset, event: event
    """Edits and the club's announcements pass through it too. Logs are searched by tag: keep it."""


def _keep_format_1_options(ruleset: str, position: Json) -> Json:
    """An option added since, whose default is not what these games were played by."""
    if ruleset == "mordheim":
        position["state"]["setup"]["options"].setdefault("drafted_areas", "adjacent")
    return position


MIGRATIONS: Mapping[int, Migration] = {1: Migration(_keep_format_1_options)}
"""By the format that each starts from."""


class _Header(msgspec.Struct):
    format: int
    ruleset: str


class _Save(Value, Generic[PositionT, EventT]):
    format: int
    ruleset: str
    position: PositionT
    log: tuple[Notice[EventT], ...] = ()
    dice: KeyedDice | SeededDice | None = None


def snapshot(game: Game[Any, Any]) -> bytes:
    """The position alone: no log, and nothing from which the dice could be foreseen."""
    return msgspec.json.encode(_Save(FORMAT, game.ruleset.name, game.position))


def restore(data: bytes, dice: DiceSource) -> Game[Any, Any]:
    ruleset, save = _read(data)
    return Game(ruleset, save.position, dice)


def dumps(game: Game[Any, Any]) -> bytes:
    """The whole game, with its events, its secrets and its dice."""
    if not isinstance(game.dice, KeyedDice | SeededDice):
        raise TypeError("Only a game with keyed or seeded dice can be saved whole.")
    log = tuple(game.log.notices())
    return msgspec.json.encode(_Save(FORMAT, game.ruleset.name, game.position, log, game.dice))


def loads(data: bytes | str) -> Game[Any, Any]:
    ruleset, save = _read(data)
    if save.dice is None:
        raise SaveError("This is a snapshot, not a whole game: it has no dice.")
    if faults := [*save.position.faults(), *ruleset.faults(save.position.state)]:
        raise SaveError(f"The saved game is damaged: {faults[0]}.")
    return Game(ruleset, save.position, save.dice, Log(save.log))


@cache
def event_type(ruleset: Ruleset[Any, Any]) -> Any:
    return reduce(operator.or_, (*ruleset.events, *ruleset.edits), DiceRolled)


@cache
def _decoder(ruleset: Ruleset[Any, Any]) -> msgspec.json.Decoder[_Save[Any, Any]]:
    step_type = reduce(operator.or_, (*ruleset.steps, *KERNEL_STEPS))
    position: Any = Position
    save: Any = _Save
    return msgspec.json.Decoder(save[position[ruleset.state_type, step_type], event_type(ruleset)])


def _read(data: bytes | str) -> tuple[Ruleset[Any, Any], _Save[Any, Any]]:
    try:
        header = msgspec.json.decode(data, type=_Header)
        ruleset = find_ruleset(header.ruleset)
        return ruleset, _decoder(ruleset).decode(_migrated(data, header))
    except (msgspec.MsgspecError, UnicodeError, RecursionError, SetupError) as error:
        raise SaveError(f"This is not a saved game that Condotta can open: {error}") from None


def migrated_event(data: str, ruleset: str, version: int) -> bytes | str:
    """For an event that is stored apart from any save."""
    if version == FORMAT:
        return data
    event = msgspec.json.decode(data)
    for migration in _migrations_from(version):
        event = migration.event(ruleset, event)
    return msgspec.json.encode(event)


def _migrated(data: bytes | str, header: _Header) -> bytes | str:
    if header.format == FORMAT:
        return data
    migrations, save = _migrations_from(header.format), msgspec.json.decode(data)
    try:
        for migration in migrations:
            save["position"] = migration.position(header.ruleset, save["position"])
            for notice in save.get("log", ()):
                notice["event"] = migration.event(header.ruleset, notice["event"])
    except (LookupError, TypeError, AttributeError) as error:
        raise SaveError(f"The saved game is damaged: {error!r}.") from None
    return msgspec.json.encode(save)


def _migrations_from(version: int) -> list[Migration]:
    if version > FORMAT:
        raise SaveError(f"The game was saved in format {version}, by a newer Condotta: upgrade.")
    if version not in MIGRATIONS:
        raise SaveError(f"No release of Condotta ever wrote format {version}.")
    return [MIGRATIONS[past] for past in range(version, FORMAT)]
