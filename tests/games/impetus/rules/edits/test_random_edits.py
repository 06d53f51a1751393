"""Random play mixed with random edits. `CONDOTTA_GAMES` sets how many games."""

import os
from collections import Counter

import pytest

from condotta.games.impetus.rules.diplomacy.relations import add_alliance
from condotta.games.impetus.ruleset import IMPETUS
from condotta.kernel.engine.game import Game
from condotta.kernel.engine.position import TRUNK
from condotta.kernel.events import DiceRolled
from condotta.kernel.values import ORGANISER
from tests.conformance.hooks import hooks
from tests.conformance.play import open_questions, tag
from tests.conformance.seen import heard, sight
from tests.games.impetus.random_edits import attempt, check_fit_to_play, crowded_game, random_edit
from tests.games.impetus.rules.test_random_play import check_the_armies, check_the_reach

GAMES = int(os.environ.get("CONDOTTA_GAMES", 16))
MOST_ANSWERS = 3000
COMMON = ("declare_wars", "roll_for", "place_army", "give_orders")


def play_on(game, rng):
    """Stops at every moment, and attacks when it can, so that much is pending."""
    for _ in range(MOST_ANSWERS):
        yield
        if game.over:
            return
        question = rng.choice(game.questions())
        answer = question.sample(rng)
        if tag(question.step) == "give_orders":
            check_the_armies(game.position.state)
            check_the_reach(game.position.state, question.seat)
            warlike = [o for o in question.options if o["order"] not in ("hold", "move")]
            answer = rng.choice(warlike) if warlike and rng.random() < 0.7 else answer
        game.answer(question, answer)
        assert list(IMPETUS.faults(game.position.state)) == []
    pytest.fail("The game does not end.")


def is_interesting(game):
    return game.over or tag(game.questions()[0].step) not in COMMON


@pytest.mark.parametrize("seed", range(GAMES))
def test_play_goes_on_after_any_edit(seed):
    game, rng = crowded_game(seed)
    for _ in play_on(game, rng):
        while rng.random() < (0.5 if is_interesting(game) else 0.1):
            if (edit := random_edit(game, rng)) and attempt(game, edit) is None:
                check_fit_to_play(game, rng)
    assert game.winners()
    rolls = Counter(each.roll for each in game.events(None) if isinstance(each, DiceRolled))
    assert max(rolls.values()) == 1


def with_other_secrets(game, rng):
    """The same public facts, but hidden armies, secret bonds and secret gifts all differ."""
    position = game.position.copy()
    campaign = position.state
    for seat, realm in campaign.realms.items():
        realm.secret_allies, realm.secret_prestige = (), 0
        realm.lets_pass = tuple(s for s in campaign.realms if s not in (seat, *realm.enemies))
        if realm.hidden:
            realm.at = rng.choice(campaign.cities(seat))
    campaign.secret_gifts = ()
    campaign.offers = tuple(each for each in campaign.offers if not each.secret)
    position.agenda = {
        name: branch
        for name, branch in position.agenda.items()
        if branch.forked or not branch.steps[0].lapsed(campaign)
    }
    for _ in range(3):
        seat, other = rng.sample(game.seats, 2)
        offered = any({o.proposer, o.to} == {seat, other} for o in campaign.offers)
        if not (offered or other in campaign.realms[seat].allies or campaign.at_war(seat, other)):
            add_alliance(campaign, seat, other, secret=True)
    return Game(IMPETUS, position, game.dice, game.log)


def public_effect(game, edit):
    """Of the edit itself, before play goes on."""
    campaign = game.position.state.copy()
    agenda = {name: list(branch.steps) for name, branch in game.position.agenda.items()}
    edit.apply(campaign, agenda)
    return heard(campaign.take_news(), None), IMPETUS.view(campaign, None), agenda.get(TRUNK)


def play_uncovers(game):
    """As play goes on, the rules themselves may show an army, an ally or a standing leave."""
    news = heard(game.log.news, None)
    return any(event.reveals or tag(event) in hooks(game).tells for event in news)


@pytest.mark.parametrize("seed", range(GAMES))
def test_no_secret_shapes_an_edit(seed):
    game, rng = crowded_game(seed)
    for _ in play_on(game, rng):
        if rng.random() > (0.4 if is_interesting(game) else 0.1):
            continue
        twin, edit = with_other_secrets(game, rng), random_edit(game, rng)
        if edit is None:
            continue
        assert list(edit.forms(twin.position.state)) == list(edit.forms(game.position.state))
        refusal = edit.refusal(game.position.state)
        assert refusal == edit.refusal(twin.position.state)
        if refusal is None:
            assert public_effect(game, edit) == public_effect(twin, edit)
        assert attempt(game, edit) == attempt(twin, edit) == refusal
        if refusal is None and not (play_uncovers(game) or play_uncovers(twin)):
            assert heard(twin.log.news, None) == heard(game.log.news, None)
            assert twin.view(None) == game.view(None)
            assert twin.waiting_for() == game.waiting_for()


@pytest.mark.parametrize("seed", range(GAMES))
def test_no_secret_shapes_a_public_question(seed):
    game, rng = crowded_game(seed)
    for _ in play_on(game, rng):
        if game.over or not (is_interesting(game) or rng.random() < 0.2):
            continue
        twin = with_other_secrets(game, rng)
        twins = {question.branch: question for question in open_questions(twin)}
        for question in open_questions(game):
            if question.branch in twins:
                assert game.is_public(question) == twin.is_public(twins[question.branch])
            if game.is_public(question) and question.seat != ORGANISER:
                assert as_asked(game, question) == as_asked(twin, question)


def as_asked(game, question):
    only = Game(IMPETUS, game.position.copy(), game.dice)
    only.position.agenda = {question.branch: game.position.agenda[question.branch]}
    return sight(only, question.seat)["questions"]
