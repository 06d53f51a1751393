"""A substitute's briefing, and the organiser's list of what is holding up what."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from condotta.kernel.state import Setup
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, listed, say


class Briefing(NamedTuple):
    position: Sequence[Phrase]
    secrets: Sequence[Phrase] = ()
    orders: Sequence[Phrase] = ()
    """Standing orders that the game's own state holds."""


class Holdup(NamedTuple):
    cause: Phrase
    behind: Sequence[Words]


def with_names(
    sentence: Phrase, keys: Iterable[str | None], names: Mapping[str, Words]
) -> list[Phrase]:
    """Fills in `{names}`. There is no sentence where there is nothing to name."""
    named = [names[key] for key in keys if key]
    return [sentence.about(names=listed(named))] if named else []


def battle_title(setup: Setup, place: Words, attacker: Seat, defender: Seat) -> Phrase:
    names = setup.seat_names
    phrase = say("{place}: {attacker} against {defender}")
    return phrase.about(place=place, attacker=names[attacker], defender=names[defender])
