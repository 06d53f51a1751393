"""The kinds of warband: whom each may recruit and hire, and how many."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from condotta.games.mordheim.rules.warbands.troops import HiredSword, TypeId
from condotta.kernel.words import Phrase, say

Kind: TypeAlias = Literal[
    "reikland",
    "middenheim",
    "marienburg",
    "possessed",
    "witch_hunters",
    "sisters",
    "undead",
    "skaven",
    "other",
]


class WarbandList(NamedTuple):
    name: Phrase
    largest: int
    troops: tuple[TypeId, ...]
    """The leader first. None for a kind that only a light roster can be."""
    hires: tuple[HiredSword, ...]


_ALL: Final[tuple[HiredSword, ...]] = get_args(HiredSword)

KINDS: Final[Mapping[Kind, WarbandList]] = {
    "reikland": WarbandList(
        say("Reiklanders"),
        15,
        ("captain", "champion", "youngblood", "warrior", "reikland_marksman", "swordsman"),
        _ALL,
    ),
    "middenheim": WarbandList(
        say("Middenheimers"),
        15,
        (
            *("middenheim_captain", "middenheim_champion", "youngblood"),
            *("warrior", "marksman", "swordsman"),
        ),
        _ALL,
    ),
    "marienburg": WarbandList(
        say("Marienburgers"),
        15,
        ("captain", "champion", "youngblood", "warrior", "marksman", "swordsman"),
        _ALL,
    ),
    "possessed": WarbandList(
        say("Cult of the Possessed"),
        15,
        ("magister", "possessed", "mutant", "brother", "darksoul", "beastman"),
        ("pit_fighter", "ogre", "warlock"),
    ),
    "witch_hunters": WarbandList(
        say("Witch Hunters"),
        12,
        ("captain", "witch_hunter", "warrior_priest", "zealot", "flagellant", "warhound"),
        ("pit_fighter", "ogre", "halfling", "freelancer", "elf_ranger", "troll_slayer"),
    ),
    "sisters": WarbandList(
        say("Sisters of Sigmar"),
        15,
        ("matriarch", "superior", "augur", "sister", "novice"),
        ("pit_fighter", "ogre", "halfling"),
    ),
    "undead": WarbandList(
        say("Undead"),
        15,
        ("vampire", "necromancer", "dreg", "zombie", "ghoul", "dire_wolf"),
        ("ogre", "warlock"),
    ),
    "skaven": WarbandList(
        say("Skaven"),
        20,
        (
            *("assassin", "sorcerer", "black_skaven", "night_runner"),
            *("verminkin", "giant_rat", "rat_ogre"),
        ),
        ("warlock",),
    ),
    "other": WarbandList(say("Another kind"), 30, (), _ALL),
}
