"""The calculator: by arithmetic, and against the referee's own dice."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from condotta.games.baltic.rules.armies.army_lists import ImpossibleUnit, read_unit
from condotta.games.baltic.rules.combat.aftermath_events import Flagged
from condotta.games.baltic.rules.combat.arithmetic import CombatRoll, Fighter
from condotta.games.baltic.rules.combat.events import Struck
from condotta.games.baltic.rules.combat.odds import odds, read_dice
from condotta.games.baltic.rules.explained_sums import Term, total
from condotta.kernel.dice import KeyedDice
from tests.games.baltic.field import Field


def test_the_chances_of_removing_four_blocks():
    assert sum(odds("HI", "MI").hits[4:]) == Fraction(11, 243)
    assert sum(odds("HI", "MI", general=True).hits[4:]) == Fraction(3, 16)
    assert odds("MI", "MI").hits[4:] == (Fraction(1, 81),)


def test_an_elephants_die_averages_two_fifths_of_a_hit():
    hits = odds("EL", "HI").hits
    assert sum(count * chance for count, chance in enumerate(hits)) / 5 == pytest.approx(2 / 5)
    assert 1 - sum(hits) < 1e-15


@pytest.mark.parametrize(("troops", "dice"), [("EL", 1), ("L", 2), ("Ax", 3), ("MI", 4), ("HI", 5)])
def test_a_lone_general_survives_each_die_five_times_in_six(troops, dice):
    assert odds(troops, "Gen").hits[0] == Fraction(5, 6) ** dice


@pytest.mark.parametrize(
    ("troops", "miss"), [("Ar blue", Fraction(5, 6)), ("Arb blue", Fraction(4, 6))]
)
def test_archers_get_two_tries_with_each_die(troops, miss):
    never = miss**2
    assert odds(troops, "HI armour", distance=3).hits == (
        never**2,
        2 * never * (1 - never),
        (1 - never) ** 2,
    )
    assert odds(troops, "HI armour", distance=3, moved=True).hits == (never, 1 - never)


def test_the_retreat_is_what_the_flags_owe_after_all_that_can_be_ignored():
    assert odds("L impact", "MC militia").retreat == {
        0: Fraction(25, 36),
        12: Fraction(10, 36),
        24: Fraction(1, 36),
    }
    assert odds("L", "W").retreat == {0: Fraction(35, 36), 2: Fraction(1, 36)}
    assert odds("L", "MI", terrain="rampart").retreat[0] == Fraction(35, 36)
    assert odds("L", "MI", terrain="rampart", rear=True).retreat[0] == Fraction(25, 36)


def test_whether_the_target_may_evade_and_strike_back():
    assert odds("MI", "L")[3:] == (True, True)
    assert odds("MI", "L", rear=True)[3:] == (True, False)
    assert odds("MI", "HC knights", rear=True)[3:] == (False, True)
    assert odds("LB", "L", distance=2)[3:] == (False, False)


@pytest.mark.parametrize(
    ("attacker", "target", "given", "cause"),
    [
        ("HC spear", "MI", {}, r"\(spearmen\)"),
        ("MI", "MI veteran militia", {}, r"\(veteran\)"),
        ("MI", "MI", {"distance": 2}, "cannot shoot"),
        ("L", "MI", {"distance": 3}, "range of 2"),
        ("L", "MI", {"distance": 0}, "1 for a melee"),
        ("WM", "MI", {"distance": 3, "moved": True}, "after moving"),
        ("Gen", "MI", {}, "never attacks"),
        ("MI", "MI", {"terrain": "lava"}, "“lava” is not a terrain"),
        ("MI", "MI", {"terrain": "water"}, "cannot enter"),
    ],
)
def test_an_impossible_attack_is_refused(attacker, target, given, cause):
    with pytest.raises(ImpossibleUnit, match=cause):
        odds(attacker, target, **given)


CHARGE = CombatRoll(
    "melee", Fighter(read_unit("HC impact")), Fighter(read_unit("MI veteran spear"))
)


def test_real_dice_are_read_with_their_reasons():
    reading = read_dice(CHARGE, ["flag", "flag", "flag", "swords"])
    assert (reading.hits, reading.flags, reading.ignored) == ((Term("swords", 1),), 3, 2)
    assert reading.steadiness == (Term("veteran", 1), Term("spearmen", 1))
    assert reading.retreat == (Term("flags", 1), Term("impact", 1))
    assert total(read_dice(CHARGE, ["flag", "flag", "flag", "red"], ignoring=0).retreat) == 2 + 2


@pytest.mark.parametrize(
    ("faces", "cause"),
    [(["red"] * 3, "takes 4 dice"), (["red"] * 5, "takes 4 dice"), (["skull"] * 4, "faces")],
)
def test_a_roll_that_cannot_have_been_made_is_refused(faces, cause):
    with pytest.raises(ImpossibleUnit, match=cause):
        read_dice(CHARGE, faces)


ROLLS = 1000


def outcome(game, attack, seed):
    """The hits and the hexes of retreat, with the server's dice and every default."""
    game = game.clone()
    game.dice = KeyedDice.from_seed(seed)
    news = [*game.answer(game.questions()[0], attack)]
    if isinstance((question := game.questions()[0]).default, list):
        news += game.answer(question, question.default)
    events = [notice.event for notice in news]
    hits = next(total(each.hits) for each in events if isinstance(each, Struck))
    return hits, sum(total(each.hexes) for each in events if isinstance(each, Flagged))


@pytest.mark.parametrize(
    ("drawing", "attacker", "target", "given"),
    [
        ("b\n   A+", "HC knights", "MI spear armour", {"general": True}),
        ("A\n   b", "Ax", "HI armour militia", {"rear": True}),
        ("b^\n   A", "HI impact", "W", {"terrain": "hill"}),
        ("b@\n   A", "EL", "MI", {"terrain": "camp"}),
        ("A     .     .     b", "Arb green", "HC armour", {"distance": 3}),
    ],
)
def test_the_referees_dice_fall_as_the_calculator_says(drawing, attacker, target, given):
    field = Field(drawing, "E7", A=attacker, b=target).order("A").halt()
    hits, hexes = map(
        Counter,
        zip(
            *(outcome(field.game, field.roll("A", "b"), seed) for seed in range(ROLLS)), strict=True
        ),
    )
    exact = odds(attacker, target, **given)
    # A destroyed unit takes no flags, so retreats may fall short by as many as were destroyed.
    destroyed = sum(count for many, count in hits.items() if many >= field.blocks("b"))
    for seen, chances, slack in (
        (hits, dict(enumerate(exact.hits)), 0),
        (hexes, exact.retreat, destroyed),
    ):
        assert seen.keys() <= chances.keys()
        for result, chance in chances.items():
            spread = sqrt(ROLLS * chance * (1 - chance))
            assert abs(seen[result] - ROLLS * chance) <= 4 * spread + 1 + slack
