"""Answers left in advance."""

import pytest

from condotta.club.errors import Declined
from condotta.club.seats import assignments, standing_orders
from tests.club.absence import settle
from tests.club.table import REALMS, Table


def by_orders(table):
    return list(table.entries().filter(by=standing_orders.BY_ORDER).values_list("seat", flat=True))


def test_an_order_answers_a_question_that_is_already_open_once_and_tells_only_its_seat(table):
    with table.pings() as pinged:
        standing_orders.set_orders(table.role("aldmark"), ["usual_muster"])
    assert pinged == {"aldmark"}
    assert settle(table).play.waiting_for() == list(REALMS[1:])
    assert by_orders(settle(table)) == ["aldmark"]
    told = [n for n in (*REALMS, "organiser") if "standing order" in " ".join(table.story(n))]
    assert told == ["aldmark"]
    assert "A standing order answers for you." in table.story("aldmark")


def test_an_order_answers_an_optional_question_that_comes_later(table):
    standing_orders.set_orders(table.in_diplomacy().role("corvenne"), ["decline_offers"])
    table.propose("aldmark", "corvenne", secret=True)
    view = settle(table).play.view("corvenne")
    assert (view.offers, view.secrets.secret_allies, by_orders(table)) == ((), (), ["corvenne"])


def test_the_server_rolls_for_whoever_asks_where_real_dice_are_allowed(table):
    with pytest.raises(Declined):
        standing_orders.set_orders(table.role("aldmark"), ["server_dice"])
    table = Table.of_impetus(real_dice=True)
    standing_orders.set_orders(table.role("aldmark"), ["server_dice"])
    assert settle(table).play.waiting_for() == list(REALMS[1:])
    assert table.story("aldmark")[-2] == "The server rolls for you, by your standing order."


def test_a_rule_set_with_no_orders_of_its_own_still_offers_the_servers_dice(toy):
    assert standing_orders.offered((table := toy(real_dice=True)).play, table.play.seats[0]) == [
        standing_orders.SERVER_DICE
    ]


def test_an_order_that_is_unticked_does_nothing(table):
    for ticked in (["usual_muster"], [], []):
        standing_orders.set_orders(table.role("aldmark"), ticked)
    assert by_orders(settle(table)) == []
    assert table.story("aldmark").count("You change your standing orders.") == 2


def test_orders_rest_while_a_bot_has_the_seat(table):
    standing_orders.set_orders(table.role("aldmark"), ["usual_muster", "declare_nothing"])
    assignments.seat_bot(table.role("aldmark"), "passive")
    assert settle(table).game.head.by == "bot:passive"
    assignments.seat_bot(table.role("aldmark"), "")
    assert by_orders(settle(table.defaults(*REALMS[1:]))) == ["aldmark"]
