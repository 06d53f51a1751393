"""What is to be rehearsed. It is plain data, since it travels to other processes."""

from collections.abc import Mapping, Sequence
from math import lcm
from typing import Any

from condotta.formats.setups.tables import LoadedSetup, setup_from, table_of
from condotta.kernel.errors import PhraseError
from condotta.kernel.names import quoted
from condotta.kernel.rulebook import Setting
from condotta.kernel.ruleset import Ruleset
from condotta.kernel.values import Json, Seat, Value
from condotta.kernel.words import say
from condotta.rehearsal.bots import bots_of, usual_bot


class RehearsalError(PhraseError):
    """The rehearsal cannot be held, or could not be finished."""


class Plan(Value):
    table: dict[str, Json]
    """The set-up, in a file's shape."""
    games: int
    seed: int
    bots: tuple[str, ...]
    versus: dict[str, Json] = {}  # noqa: RUF012 - msgspec copies it
    """The options that differ in the second set, if there is one. It plays as many games again."""

    @property
    def all_games(self) -> int:
        return self.games * (2 if self.versus else 1)

    def setups(self) -> list[LoadedSetup]:
        """One for each set of options."""
        first = setup_from(self.table)
        return [first, _playable(first, self.versus)] if self.versus else [first]

    def dealt(self, seats: Sequence[Seat], game: int) -> dict[Seat, str]:
        """Assigns the bots to the seats in turn, shifted by one each game."""
        return {seat: self.bots[(n + game) % len(self.bots)] for n, seat in enumerate(seats)}


def parts_of_a_win(seats: int) -> int:
    """A win is counted in this many parts, so that any number of winners can share it."""
    return lcm(*range(1, seats + 1))


def make_plan(
    chosen: LoadedSetup,
    games: int,
    seed: int = 0,
    bots: Sequence[str] = (),
    versus: Mapping[str, Json] | None = None,
) -> Plan:
    """Raises `RehearsalError` for anything that would fail later, in some other process."""
    ruleset = chosen.ruleset
    chosen = _playable(chosen, ruleset.statistics.fixed_options)
    known = bots_of(ruleset)
    for bot in bots:
        if bot not in known:
            reason = say("These rules have no bot named “{name}”. They have: {names}.")
            raise RehearsalError(reason.about(name=quoted(bot), names=", ".join(known)))
    wanted = {name: _value_of(ruleset, name, value) for name, value in (versus or {}).items()}
    first = chosen.setup.option_values
    changes = {name: value for name, value in wanted.items() if value != first[name]}
    if versus and not changes:
        raise RehearsalError(say("The second set of options is the same as the first."))
    _playable(chosen, changes)
    return Plan(table_of(chosen), games, seed, tuple(bots or [usual_bot(ruleset)]), changes)


def comparable(ruleset: Ruleset[Any, Any]) -> dict[str, Setting]:
    """The options that a second set may change."""
    fixed = ruleset.statistics.fixed_options
    return {each.name: each for each in ruleset.rulebook.settings if each.name not in fixed}


def _value_of(ruleset: Ruleset[Any, Any], name: str, given: Json) -> Json:
    """A number may come as text."""
    settings, text = comparable(ruleset), str(given)
    if (setting := settings.get(name)) is None:
        reason = say("No option named “{name}” can be compared. These can: {names}.")
        raise RehearsalError(reason.about(name=quoted(name), names=", ".join(settings)))
    if values := {str(each.value): each.value for each in setting.readings}:
        if text in values:
            return values[text]
        reason = say("{option} cannot be “{value}”: choose among {values}.")
        reason = reason.about(values=", ".join(values))
    else:
        if text.isdecimal() and len(text) < 20 and setting.least <= int(text) <= setting.most:
            return int(text)
        reason = say("{option} cannot be “{value}”: give a whole number from {least} to {most}.")
        reason = reason.about(least=setting.least, most=setting.most)
    raise RehearsalError(reason.about(option=name, value=quoted(text)))


def _playable(chosen: LoadedSetup, options: Mapping[str, Json]) -> LoadedSetup:
    ruleset, setup = chosen
    setup = setup.customised({}, options) if options else setup
    if errors := ruleset.check(setup).errors:
        raise RehearsalError(say("That cannot be rehearsed. {cause}", cause=errors[0]))
    return LoadedSetup(ruleset, setup)
