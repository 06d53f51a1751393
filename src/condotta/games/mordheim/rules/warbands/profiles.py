"""A warrior's nine characteristics, and the highest that each race can reach."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias, get_args

from condotta.kernel.words import Phrase, say

Stat: TypeAlias = Literal["m", "ws", "bs", "s", "t", "w", "i", "a", "ld"]
Profile: TypeAlias = Mapping[Stat, int]

STATS: Final[tuple[Stat, ...]] = get_args(Stat)
STAT_NAMES: Final[Mapping[Stat, Phrase]] = {
    "m": say("Movement"),
    "ws": say("Weapon Skill"),
    "bs": say("Ballistic Skill"),
    "s": say("Strength"),
    "t": say("Toughness"),
    "w": say("Wounds"),
    "i": say("Initiative"),
    "a": say("Attacks"),
    "ld": say("Leadership"),
}


def profile(line: str) -> Profile:
    """From a row of figures in the usual order, as the rulebook prints them."""
    return dict(zip(STATS, map(int, line.split()), strict=True))


HUMAN: Final = profile("4 6 6 4 4 3 6 4 9")
ELF: Final = profile("5 7 7 4 4 3 9 4 10")
DWARF: Final = profile("3 7 6 4 5 3 5 4 10")
OGRE: Final = profile("6 6 5 5 5 5 6 5 9")
HALFLING: Final = profile("4 5 7 3 3 3 9 4 10")
BEASTMAN: Final = profile("4 7 6 4 5 4 6 4 9")
POSSESSED: Final = profile("6 8 0 6 6 4 7 5 10")
VAMPIRE: Final = profile("6 8 6 7 6 4 9 4 10")
SKAVEN: Final = profile("6 6 6 4 4 3 7 4 7")
GHOUL: Final = profile("5 5 2 4 5 3 5 5 7")
