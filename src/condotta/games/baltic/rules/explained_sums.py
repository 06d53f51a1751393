"""Figures that keep their reasons, so that the log and the calculator can show the sum."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

from condotta.kernel.values import Value
from condotta.kernel.words import Listed, Phrase, listed, say

Reason: TypeAlias = Literal[
    "troops",
    "moved",
    "opponent",
    "full_strength",
    "terrain",
    "camp",
    "card",
    "colour",
    "swords",
    "helmets",
    "armour",
    "chariots",
    "camels",
    "elephants",
    "fortified",
    "general",
    "support",
    "veteran",
    "spearmen",
    "flags",
    "fright",
    "impact",
    "militia",
]


class Term(Value, array_like=True):
    reason: Reason
    amount: int


Sum: TypeAlias = tuple[Term, ...]


class Explanation(NamedTuple):
    clause: str
    words: Phrase


REASONS: Final[Mapping[Reason, Explanation]] = {
    "troops": Explanation("troop-types", say("troop type")),
    "moved": Explanation("fire", say("has moved")),
    "opponent": Explanation("elephants", say("as many as its opponent")),
    "full_strength": Explanation("troop-types", say("full strength")),
    "terrain": Explanation("terrain-effects", say("terrain")),
    "camp": Explanation("terrain-effects", say("fighting from a camp")),
    "card": Explanation("command-cards", say("card")),
    "colour": Explanation("battle-dice", say("its colour")),
    "swords": Explanation("battle-dice", say("swords")),
    "helmets": Explanation("generals", say("helmets")),
    "armour": Explanation("armour", say("armour")),
    "chariots": Explanation("troop-types", say("chariots")),
    "camels": Explanation("troop-types", say("camels")),
    "elephants": Explanation("elephants", say("elephants")),
    "fortified": Explanation("terrain-effects", say("fortifications")),
    "general": Explanation("generals", say("general")),
    "support": Explanation("retreat", say("support")),
    "veteran": Explanation("veteran", say("veterans")),
    "spearmen": Explanation("spearmen", say("spearmen")),
    "flags": Explanation("retreat", say("its usual retreat")),
    "fright": Explanation("troop-types", say("frightened horses")),
    "impact": Explanation("impact", say("impact")),
    "militia": Explanation("militia", say("militia")),
}


def sum_of(*terms: tuple[Reason, int]) -> Sum:
    """Terms of nought are left out."""
    return tuple([Term(reason, int(amount)) for reason, amount in terms if amount])


def total(terms: Iterable[Term]) -> int:
    return sum([term.amount for term in terms])


def spelt_out(terms: Sum) -> Listed:
    """As in "troop type +4 and terrain −2"."""
    return listed(
        Phrase("{why} {amount}", {"why": REASONS[term.reason].words, "amount": signed(term.amount)})
        for term in terms
    )


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
