"""Whole turns and campaigns of random answers, to reach the positions that nobody thought of."""

from random import Random

import pytest

from condotta.games.mordheim.rules.setup.options import SETTINGS
from condotta.games.mordheim.ruleset import MORDHEIM
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.events import DiceRolled
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import ENGLISH
from tests.games.mordheim.answers import attack, trade, watch
from tests.games.mordheim.table import SEATS, Table, build_setup, tag

MOST_ANSWERS = 5000
HIRING = {"hiring": {"ogre": 7, "warlock": 6}, "events": ("fog", "rats")}
PAGES = dict.fromkeys(("r2", "b2", "g2", "y2", "hub"), HIRING)


def any_options(rng):
    return {each.name: rng.choice(each.readings).value for each in SETTINGS if each.readings}


def two_separate_wars(rng, *, real_dice):
    """Red attacks Blue, and Green attacks Yellow. Each may be attacked in turn, or watched for."""
    table = Table(pages=PAGES, **any_options(rng)).give_more("red", 5).give_more("yellow", 3)
    table.hand("green", "b1")
    for seat in SEATS[:3]:
        table.ledger(seat, "captain champion youngblood warrior*3 swordsman*2", gold=90)
    orders = {
        "red": attack("r2 b2"),
        "blue": watch("b0"),
        "green": attack("g2 y2"),
        "yellow": rng.choice([watch("y2"), attack("y2 g2")]),
    }
    game = table.declare(**orders).game
    game.position.real_dice, game.dice = real_dice, KeyedDice.from_seed(rng.getrandbits(32))
    return game


def played_out(game, rng):
    """Each war goes by its own first question, and `rng` says which war is next."""
    game = game.clone()
    while game.position.state.turn == 1:
        waiting = [each for each in game.questions() if each.blocking]
        wars = [[each for each in waiting if each.seat in war] for war in (SEATS[:2], SEATS[2:])]
        question = min(rng.choice([war for war in wars if war]), key=lambda each: each.branch)
        game.answer(question, question.sample(Random(question.id)))
    rolls = {each.roll: each.faces for each in game.events(None) if isinstance(each, DiceRolled)}
    return rolls, game.view(None)


@pytest.mark.clause("mordheim/standings")
@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_fights_that_share_nothing_give_the_same_dice_and_map_in_any_order(seed, real_dice):
    game = two_separate_wars(Random(seed), real_dice=real_dice)
    first, *others = (played_out(game, Random(order)) for order in range(4))
    assert len(first[0]) >= 4
    assert others == [first] * 3


class DeadlyDice:
    """Most models fall, and most heroes who do are killed, captured or sent to the pits."""

    def __init__(self, rng):
        self.rng = rng

    def roll(self, roll_id, dice):
        if "roll_injury" in roll_id and self.rng.random() < 0.8:
            return self.rng.choice([(1, 1), (1, 6), (3, 1), (3, 2), (6, 1), (6, 1), (6, 5)])
        # A group rolls again until it can raise something, so no total may be impossible.
        promoting = "roll_advance" in roll_id and self.rng.random() < 0.9
        least = 4 if "roll_casualties" in roll_id or promoting else 1
        faces = [self.rng.randint(least, dice.sides) for _ in range(dice.count)]
        return (1, 4) if "roll_advance" in roll_id and self.rng.random() < 0.3 else tuple(faces)

    def shuffle(self, roll_id, items):
        return tuple(self.rng.sample(list(items), len(items)))


def reckless(question, rng):
    """Everybody attacks, and warbands change their kind, disband and dismiss freely."""
    match tag(question):
        case "declare":
            return rng.choice([o for o in question.options if "origin" in o] or question.options)
        case "choose_kind" if rng.random() < 0.7:
            return {"kind": rng.choice(["undead", "possessed", "skaven"]), "depth": "ledger"}
        case "trade" if rng.random() < 0.4:
            roster = question.position.state.warbands[question.seat].roster
            spare = [w.id for w in roster.warriors if w.id != roster.leader and rng.random() < 0.4]
            return trade(dismissed=dict.fromkeys(spare, 1), disband=rng.random() < 0.3).value
    return question.sample(rng)


@pytest.mark.parametrize("seed", range(24))
def test_a_campaign_ends_whatever_happens_to_the_rosters_and_whenever_the_organiser_speaks(seed):
    rng = Random(seed)
    setup = build_setup(seats=SEATS[: 3 + seed % 2], outskirts=(), pages=PAGES, **any_options(rng))
    game = Game.start(MORDHEIM, setup, DeadlyDice(rng), real_dice=seed % 3 == 0)
    for _ in range(MOST_ANSWERS):
        if game.over:
            break
        desk = game.questions(ORGANISER) if rng.random() < 0.05 else []
        question = rng.choice(desk or game.questions())
        answer = reckless(question, rng)
        assert all(map(ENGLISH.render, [question.prompt, *question.advice(answer)]))
        game.answer(question, answer)
        assert list(MORDHEIM.faults(game.position.state)) == []
    assert game.winners()
