"""What a player's standing orders answer, and what neither they nor any default may."""

from random import Random

import pytest

from condotta.games.mordheim.rules.fights.events import Forfeited
from condotta.games.mordheim.ruleset import MORDHEIM
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.values import plain
from tests.conformance import wording
from tests.conformance.play import open_questions
from tests.games.mordheim.answers import LOST, WON, attack, decide_fate, watch, wish
from tests.games.mordheim.city import aschenfurt
from tests.games.mordheim.scenes import at_peace, beaten, drafting, invasion, ledger
from tests.games.mordheim.table import Table, tag

offered, answer = MORDHEIM.standing_orders
EVERY_ORDER = " ".join(each.value for each in offered(Table().start().state, "red"))


def ordered(player, orders, tags=None):
    question = player.question(tags)
    value = answer(player.table.state, question.step, orders.split())
    return None if value is None else plain(question.read(value))


def test_every_order_is_a_sentence_and_the_drafts_is_offered_only_until_it_is_over():
    for option in offered(Table().start().state, "red"):
        wording.check_sentence(option.label)
    later = {each.value for each in offered(Table().open().state, "red")}
    assert set(EVERY_ORDER.split()) - later == {"draft"}


def test_a_watch_is_kept_from_where_the_warband_stands_and_only_if_ordered():
    red = Table().set("red", at="r2").open().red
    assert ordered(red, "watch") == watch("r2").value
    assert ordered(red, "terms sequence") is None


def test_the_draft_takes_the_area_worth_most_to_the_warband():
    table = Table(add="r0-r2", pages={"r2": {"points_for": {"reikland": 2}}})
    assert ordered(drafting(table).red, "draft") == "r2"


def test_terms_are_agreed_to_but_never_proposed():
    table = invasion()
    assert ordered(table.blue, "terms") is None
    assert ordered(table.red.does(wish("occupy")).blue, "terms") == wish("occupy").value


def test_infiltrators_are_chosen():
    table = Table().declare(red=attack("r2 b2"), blue=watch("b1")).meet(dice=[3])
    assert ordered(table.blue, "line_up") == {"models": ["blue-1", "blue-2"]}


@pytest.mark.parametrize(
    ("orders", "value"),
    [
        ("release_captives", decide_fate("released").value),
        ("sell_captives", decide_fate("sold").value),
        ("release_captives sell_captives", None),
    ],
)
def test_a_captive_is_dealt_with_unless_the_orders_disagree(orders, value):
    assert ordered(beaten(out="red-2", dice=[6, 1]).blue, orders) == value


def test_a_ransom_is_refused():
    table = beaten(ledger(gold=30), "red-2", dice=[6, 1]).blue.does(decide_fate("ransomed", 5))
    assert ordered(table.red, "refuse_ransoms") is False


def test_the_sequence_sells_nothing_and_the_beaten_go_to_their_camp():
    assert ordered(at_peace(ledger(), dice=[1, 2]).red, "sequence") == 0
    assert ordered(invasion().fight(LOST).red, "withdraw") == "r0"


def test_no_order_forfeits_reports_or_confirms():
    assert ordered(invasion().blue, EVERY_ORDER, "forfeit") is None
    assert ordered(invasion().meet().blue, EVERY_ORDER, "report_fight") is None
    assert ordered(invasion().meet().red.does(WON).blue, EVERY_ORDER, "review_report") is None


@pytest.mark.clause("mordheim/defend-or-forfeit")
def test_no_default_is_a_forfeit_and_every_question_is_public():
    game, rng, seen = Game.start(MORDHEIM, aschenfurt(3), KeyedDice.from_seed(1)), Random(1), set()
    while not game.over:
        for question in open_questions(game):
            assert game.is_public(question)
            news = game.clone().answer(question, question.default)
            assert not any(isinstance(notice.event, Forfeited) for notice in news)
            seen.add(tag(question))
        question = game.questions()[0]
        game.answer(question, question.sample(rng))
    assert {"forfeit", "rule_on_absence", "report_fight", "settle_fight"} <= seen
