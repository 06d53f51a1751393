"""Answers left in advance, and which questions anybody may be shown."""

import pytest

from condotta.games.impetus.ruleset import IMPETUS
from condotta.kernel.values import plain
from tests.conformance.play import open_questions, tag
from tests.conformance.wording import check_sentence
from tests.games.impetus.answers import CONFIRM, SORTIE, call, deal, move, report, units
from tests.games.impetus.random_edits import crowded_game
from tests.games.impetus.rules.edits.test_random_edits import play_on
from tests.games.impetus.scenes import allied_battle, at_war, battle, invasion, siege, with_allies
from tests.games.impetus.table import Table

ORDERS = IMPETUS.standing_orders


def follows(player, *orders, asked=None):
    return plain(ORDERS.answer(player.table.state, player.question(asked).step, orders))


def test_leave_given_by_name_outweighs_a_refusal_to_all():
    yellow = Table().place(red="r1").turn("red").red.does(move("r1 y2 r2")).yellow
    assert follows(yellow, "refuse_passage", "let_pass:red") == "grant"
    assert follows(yellow, "refuse_passage", "let_pass:blue") == "refuse"
    assert follows(yellow, "let_pass:blue") is None


def test_a_call_is_met_with_the_three_best_units_but_for_the_generals_or_with_none():
    yellow = with_allies().turn("red").red.does(call("yellow", "b1")).yellow
    assert follows(yellow, "send_contingents")["units"] == units("yellow", 2, 3, 4)
    assert follows(yellow, "send_contingents", "send_nothing")["units"] == []


def test_a_vassal_who_would_send_nothing_still_obeys():
    table = at_war().vassal("yellow", of="red").turn("red").red.does(call("yellow", "b1"))
    assert follows(table.yellow, "send_nothing")["units"] == units("yellow", 7)


def test_an_offer_is_turned_down():
    table = Table().diplomacy().red.does(deal("alliance", "blue"))
    assert follows(table.blue, "decline_offers", asked="answer_offer") is False


def test_an_invasion_is_met_in_the_field_or_behind_the_walls():
    blue = invasion(at_war().place(blue="b0")).blue
    assert follows(blue, "give_battle") == {"order": "give_battle", "path": ["b0", "b1"]}
    assert follows(blue, "give_battle", "stand_siege") == {"order": "stand_siege", "path": []}
    assert follows(invasion(at_war().field("blue")).blue, "give_battle")["order"] == "stand_siege"


def test_a_cautious_besieger_withdraws_from_a_sortie():
    red = siege().turn("blue").blue.does(SORTIE).red
    assert follows(red, "stand_siege") == {"order": "withdraw", "path": ["b1", "r2"]}


@pytest.mark.parametrize("seed", range(8))
def test_orders_give_legal_answers_and_leave_only_turns_and_battles_to_the_player(seed):
    game, rng = crowded_game(seed)
    for option in ORDERS.offered(game.position.state, "red"):
        check_sentence(option.label)
    for _ in play_on(game, rng):
        for question in game.questions():
            campaign, step = game.position.state, question.step
            every = [option.value for option in ORDERS.offered(campaign, question.seat)]
            assert ORDERS.answer(campaign, step, ()) is None
            if (answer := ORDERS.answer(campaign, step, rng.sample(every, 6))) is not None:
                question.read(answer)
            own = tag(step) in ("give_orders", "break_out", "negotiate", "withdraw_offer")
            unanswered = own or step.for_people or step.kind == "throw"
            assert (ORDERS.answer(campaign, step, every) is None) == unanswered


def overt(table):
    return {tag(q.step): table.game.is_public(q) for q in open_questions(table.game)}


def test_all_that_is_asked_about_a_battle_is_public():
    table = allied_battle()
    assert overt(table) == {"report_battle": True, "begin_battle_turn": True, "settle_battle": True}
    assert overt(table.red.does(report("draw")))["review_report"]
    beaten = battle().red.does(report("defender_won")).blue.does(CONFIRM)
    assert overt(beaten) == {"choose_retreat": True}


def test_of_diplomacy_only_a_public_offer_is_public():
    def offering(secret):
        return overt(Table().diplomacy().red.does(deal("alliance", "blue", secret=secret)))

    assert [name for name, is_so in offering(False).items() if not is_so] == [
        "declare_wars",
        "negotiate",
    ]
    assert not any(offering(True).values())


def test_orders_are_public_only_for_a_realm_that_can_have_no_secret_friend():
    assert overt(at_war().turn("red")) == {"give_orders": False}
    assert overt(at_war().war("red", "green", "yellow").turn("red")) == {"give_orders": True}
