"""Dice follow from the secret and from what is rolled for, and from nothing else."""

import hashlib
import hmac
from collections import Counter
from itertools import permutations

import pytest

from condotta.kernel.dice import Dice, KeyedDice, SeededDice
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.events import DiceRolled
from condotta.kernel.steps import Chapter
from tests.kernel.driving import answer, asked, fork, running, trail
from tests.kernel.toy import Pick, Strike


def by_hand(secret, message):
    return int(hmac.new(secret.encode(), message.encode(), hashlib.sha256).hexdigest(), 16)


def rolls(game):
    return {e.roll: e.faces for e in game.events(None) if isinstance(e, DiceRolled)}


@pytest.mark.parametrize("sides", [3, 6, 20])
def test_anyone_with_the_secret_can_check_a_roll(sides):
    faces = KeyedDice("sécret").roll("1/spring:siege:rome:0", Dice(12, sides))
    expected = [by_hand("sécret", f"1/spring:siege:rome:0#{die}") % sides + 1 for die in range(12)]
    assert list(faces) == expected


def test_anyone_with_the_secret_can_check_a_shuffle_whatever_order_the_items_came_in():
    cards = list("abcdefghij")
    expected = tuple(sorted(cards, key=lambda card: by_hand("key", f"deal:0#{card}")))
    assert KeyedDice("key").shuffle("deal:0", cards) == expected
    assert KeyedDice("key").shuffle("deal:0", cards[::-1]) == expected


def test_the_fingerprint_is_the_sha_256_of_the_secret():
    # The "abc" test vector of FIPS 180.
    digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert KeyedDice("abc").fingerprint == digest


@pytest.mark.parametrize("dice", [KeyedDice("key"), SeededDice("1")], ids=["keyed", "seeded"])
def test_the_faces_come_up_evenly(dice):
    counts = Counter(dice.roll(f"roll:{n}", Dice())[0] for n in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Four standard deviations.
    assert all(abs(count - 1000) < 116 for count in counts.values())


def test_a_rolls_id_is_its_chapter_rule_subject_and_count():
    game = running(Strike("ann"), Strike("bob"), Strike("ann"), Chapter("two"), Strike("ann"))
    ids = ["start:strike:ann:0", "start:strike:bob:0", "start:strike:ann:1", "two:strike:ann:0"]
    assert rolls(game) == {each: (by_hand("seed-1", f"{each}#0") % 6 + 1,) for each in ids}


def test_neither_the_order_of_answers_nor_the_answers_steer_the_dice():
    one = running(fork(**{seat: [Pick(seat), Strike(seat, 10)] for seat in ("ann", "bob")}))
    other = one.clone()
    answer(one, "ann", "bob", value=1)
    answer(other, "bob", "ann", value=2)
    assert len(rolls(one)) == 2
    assert rolls(one) == rolls(other)


def test_a_modifier_does_not_steer_the_dice_but_the_secret_does():
    plain = rolls(running(Strike("ann", 10)))
    assert rolls(running(Strike("ann", 10, bonus=1))) == plain
    assert rolls(running(Strike("ann", 10), seed=2)) != plain


def test_typed_dice_are_used_and_marked():
    game = running(Strike("ann", 2, bonus=1), real_dice=True)
    answer(game, "ann", value={"faces": [6, 3]})
    assert game.events(None)[0] == DiceRolled("start:strike:ann:0", "ann", 6, (6, 3), typed=True)
    assert trail(game) == ["ann strikes 10"]


def test_asked_to_roll_the_server_throws_what_it_would_have_thrown_anyway():
    game = running(Strike("ann", 10), real_dice=True)
    assert asked(game, "ann").id == "start:strike:ann:0"
    answer(game, "ann", value=asked(game, "ann").default)
    assert game.events(None) == running(Strike("ann", 10)).events(None)


def test_typing_one_roll_does_not_change_the_next():
    game = running(Strike("ann"), Strike("ann", 10), real_dice=True)
    answer(game, "ann", value={"faces": [1]})
    answer(game, "ann", value={})
    untyped = running(Strike("ann"), Strike("ann", 10))
    assert rolls(game)["start:strike:ann:1"] == rolls(untyped)["start:strike:ann:1"]


@pytest.mark.parametrize("faces", [[3], [3, 3, 3], [0, 3], [3, 7]], ids=str)
def test_dice_that_could_not_have_been_thrown_are_refused(faces):
    with pytest.raises(IllegalAnswer, match=r"Give 2 dice, each from 1 to 6\."):
        answer(running(Strike("ann", 2), real_dice=True), "ann", value={"faces": faces})


def test_seeded_dice_follow_the_seed_and_the_roll_however_many_they_are():
    faces = SeededDice("1").roll("siege:0", Dice(600))
    assert (len(faces), set(faces)) == (600, {1, 2, 3, 4, 5, 6})
    assert SeededDice("1").roll("siege:0", Dice(600)) == faces
    assert SeededDice("2").roll("siege:0", Dice(600)) != faces
    assert SeededDice("1").roll("siege:1", Dice(600)) != faces


def test_a_seeded_shuffle_gives_every_order_evenly_whatever_order_the_items_came_in():
    dice = SeededDice("1")
    counts = Counter(dice.shuffle(f"deal:{n}", "abc") for n in range(6000))
    assert set(counts) == set(permutations("abc"))
    assert all(abs(count - 1000) < 116 for count in counts.values())
    assert dice.shuffle("deal:0", "abcdefgh") == dice.shuffle("deal:0", "hgfedcba")
