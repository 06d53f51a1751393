"""Whole campaigns of random answers, to reach the positions that nobody thought of."""

from random import Random

import pytest

from condotta.games.impetus.rules.movement.reach import marches_and_attacks
from condotta.games.impetus.rules.movement.roads import paths_to, paths_to_shelter
from condotta.games.impetus.rules.movement.step_back import may_stay
from condotta.games.impetus.rules.setup.options import SETTINGS
from condotta.games.impetus.rules.siege.conquest import attack_objection
from condotta.games.impetus.ruleset import IMPETUS
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.words import ENGLISH
from tests.games.impetus.table import build_setup, tag

MOST_ANSWERS = 5000
CROWDED_MAP = {
    "centre": "hub",
    "land": "hub-r2 hub-b1 hub-g1 b2-y1",
    "sea": "r2-b1 g2-y1 r0-r1 hub-y2",
    "desert": "b2-g1 y2-r2 b0-b1 hub-g2",
}


def check_the_armies(campaign):
    places = [(realm.at, realm.camped) for realm in campaign.realms.values() if realm.army]
    assert len(set(places)) == len(places)
    for seat, realm in campaign.realms.items():
        assert may_stay(campaign, seat)
        assert (realm.general in realm.army) == bool(realm.army)


def check_the_map(question):
    """A city is either a choice or has a reason why not."""
    here = question.position.state.position(question.seat)
    ends = {order["path"][-1] for order in question.options if "path" in order}
    assert sorted([*(ends - {here}), *question.obstacles, here]) == sorted(
        question.position.state.holders
    )


def check_the_reach(campaign, seat):
    """The one quick pass finds just what the rules allow, city by city."""
    if campaign.is_besieged(seat):
        return
    here = campaign.position(seat)
    open_to_attack = [
        path
        for city in (here, *campaign.setup.marches[here])
        if attack_objection(campaign, seat, city) is None
        for path in paths_to(campaign, seat, city)
    ]
    found = marches_and_attacks(campaign, seat, campaign.friends(seat))
    assert found == (paths_to_shelter(campaign, seat), open_to_attack)


def check_the_words(question, answer):
    labels = [each.label for each in question.form or question.labelled or ()]
    assert all(map(ENGLISH.render, [question.prompt, *labels, *question.advice(answer)]))


@pytest.mark.parametrize("seed", range(40))
def test_every_turn_starts_with_every_army_where_it_may_be(seed):
    rng = Random(seed)
    options = {each.name: rng.choice(each.readings).value for each in SETTINGS if each.readings}
    setup = build_setup(**CROWDED_MAP, **options, years=4)
    game = Game.start(IMPETUS, setup, KeyedDice.from_seed(seed), real_dice=seed % 4 == 0)
    for _ in range(MOST_ANSWERS):
        if game.over:
            break
        question = rng.choice(game.questions())
        if tag(question) == "give_orders":
            check_the_armies(game.position.state)
            check_the_map(question)
            check_the_reach(game.position.state, question.seat)
        answer = question.sample(rng)
        check_the_words(question, answer)
        game.answer(question, answer)
        assert list(IMPETUS.faults(game.position.state)) == []
    assert game.winners()
