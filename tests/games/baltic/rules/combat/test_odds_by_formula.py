"""The calculator against binomial formulae, whose figures are read off the rules alone."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from condotta.games.baltic.rules.combat.odds import odds

SIXTH = Fraction(1, 6)


def binomial(dice, chance):
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]


def hit_chances(dice, faces, guarded=0, cancelled=0):
    """`faces` always hit. So does one `guarded` face, once the first few are cancelled."""
    chances = [0] * (dice + 1)
    for parried, first in enumerate(binomial(dice, guarded * SIXTH)):
        for plain, second in enumerate(binomial(dice - parried, Fraction(faces, 6 - guarded))):
            chances[plain + max(0, parried - cancelled)] += first * second
    return tuple(chances)


def retreat_chances(dice, ignored, hexes, flag=SIXTH):
    chances = Counter()
    for flags, chance in enumerate(binomial(dice, flag)):
        chances[max(0, flags - ignored) * hexes] += chance
    return chances


# The hits are the arguments of `hit_chances`. The flags are how many are ignored, and the hexes
# for each of the rest.
@pytest.mark.parametrize(
    ("attacker", "target", "given", "dice", "hits", "flags"),
    [
        ("HI", "MI", {}, 5, (2,), (0, 1)),
        ("HI", "MI armour", {}, 5, (1, 1, 1), (0, 1)),
        ("HI", "MI armour", {"general": True}, 5, (2, 1, 1), (0, 1)),
        ("HI", "HC knights", {"rear": True}, 5, (2,), (0, 2)),
        ("L", "MI armour", {"general": True}, 2, (2,), (0, 1)),
        ("Ar blue", "LC", {}, 4, (1,), (0, 4)),
        ("Arb green", "HI armour", {}, 3, (1,), (0, 1)),
        ("HC knights", "MI veteran spear", {}, 4, (2,), (2, 2)),
        ("HC knights", "MI veteran spear", {"rear": True}, 4, (2,), (1, 2)),
        ("HI impact", "Ax spear", {}, 5, (2,), (0, 2)),
        ("MC", "LB militia", {}, 3, (2,), (0, 4)),
        ("HC knights", "MI spear militia", {}, 4, (2,), (1, 4)),
        ("HC impact", "MI militia", {"impact_on_militia": "three"}, 4, (2,), (0, 3)),
        ("HC impact", "MI militia", {"impact_on_militia": "two"}, 4, (2,), (0, 2)),
        *(
            ("HC knights", "MI militia", {"terrain": terrain}, 2, (2,), (0, 2))
            for terrain in ("hill", "forest", "broken", "marsh", "ford")
        ),
        ("L impact", "MI", {"terrain": "hill", "distance": 2}, 2, (1,), (0, 1)),
        ("HC knights", "MI armour", {"terrain": "camp"}, 4, (1, 1, 2), (1, 2)),
        ("HC knights", "MI armour", {"terrain": "camp", "rear": True}, 4, (1, 1, 1), (1, 2)),
        ("MI", "Ax", {"terrain": "rampart"}, 4, (1, 1, 1), (1, 1)),
        ("MI", "MC", {"terrain": "camp"}, 4, (2,), (0, 3)),
        ("W", "BCh armour", {}, 4, (1, 1, 2), (1, 3)),
        ("HC", "Cam", {}, 4, (1, 1, 1), (0, 3)),
        ("Cam impact", "HC", {}, 3, (2,), (0, 6)),
        ("HC", "EL", {}, 4, (0, 1, 1), (1, 1)),
        ("HI", "EL veteran", {"general": True}, 5, (2,), (1, 1)),
        ("EL", "EL", {"general": True}, 3, (1,), (0, 1)),
        ("LB", "MI", {"distance": 3, "moved": True, "general": True}, 1, (1,), (0, 1)),
        ("LS", "W", {"distance": 2, "terrain": "forest"}, 1, (1,), (1, 2)),
        ("LC", "HI spear", {"distance": 2, "moved": True, "rear": True}, 2, (1,), (1, 1)),
        ("WM", "MI", {"distance": 6, "terrain": "camp"}, 2, (1,), (1, 1)),
    ],
)
def test_a_single_roll(attacker, target, given, dice, hits, flags):
    found = odds(attacker, target, **given)
    assert (found.dice, found.hits) == (dice, hit_chances(dice, *hits))
    assert found.retreat == retreat_chances(dice, *flags)


@pytest.mark.parametrize(
    ("attacker", "target", "given", "dice", "faces", "flags"),
    [
        ("Ar", "MI", {}, 2, 1, (0, 1)),
        ("Ar blue", "MC militia", {"moved": True}, 1, 1, (0, 6)),
        ("Arb", "HC knights", {}, 2, 2, (0, 2)),
        ("Arb impact", "HCh", {}, 2, 2, (0, 4)),
        ("Arb", "MI armour", {"terrain": "camp"}, 2, 2, (1, 1)),
        ("Arb", "L", {"terrain": "forest"}, 1, 2, (0, 2)),
        ("Arb", "EL", {}, 2, 1, (0, 1)),
    ],
)
def test_archers_roll_every_miss_again_flags_included(attacker, target, given, dice, faces, flags):
    found, miss = odds(attacker, target, distance=3, **given), 1 - faces * SIXTH
    assert (found.dice, list(found.hits)) == (dice, binomial(dice, 1 - miss**2))
    assert found.retreat == retreat_chances(dice, *flags, flag=miss * SIXTH)


@pytest.mark.parametrize(("target", "dice", "hexes"), [("LB", 2, 2), ("MC", 3, 4), ("HC", 4, 3)])
def test_each_die_of_the_elephants_ends_on_a_flag_one_time_in_five(target, dice, hexes):
    found = odds("EL", target)
    assert found.hits[0] == Fraction(4, 6) ** dice
    assert found.retreat == pytest.approx(retreat_chances(dice, 0, hexes, flag=Fraction(1, 5)))
