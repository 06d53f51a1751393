from random import Random

import pytest

from condotta.club.demo.games import start_demo
from condotta.club.seats import assignments
from tests.club.absence import move_once
from tests.club.table import REALMS, Table, tag


def let_bots_move(table):
    while move_once(table.id):
        pass


@pytest.mark.parametrize("bot", ["random", "passive"])
def test_bots_in_every_seat_finish_the_game(db, bot):
    table = Table.of_impetus(bots=dict.fromkeys(REALMS, bot), real_dice=True)
    let_bots_move(table)
    assert table.game.over
    assert {entry.by for entry in table.entries()[1:]} == {f"bot:{bot}"}


@pytest.mark.parametrize("seat", REALMS)
def test_a_bot_answers_for_its_own_seat_and_no_other(table, seat):
    assignments.seat_bot(table.role(seat), "random")
    let_bots_move(table)
    assert table.play.waiting_for() == [other for other in REALMS if other != seat]


def test_a_seat_that_is_handed_back_is_left_alone(table):
    assignments.seat_bot(table.role("aldmark"), "random")
    assignments.seat_bot(table.role("aldmark"), "")
    assert not move_once(table.id)


def test_a_bot_leaves_the_report_of_a_battle_to_a_person_and_then_confirms_it(db):
    tables = (
        Table.of_impetus(seed).play_until("report_battle", Random(seed)) for seed in range(20)
    )
    table = next(table for table in tables if not table.game.over)
    person, bot = table.play.waiting_for()
    assignments.seat_bot(table.role(bot), "random")
    assert not move_once(table.id)
    table.answer(person, {"outcome": "draw"}, step="report_battle")
    assert move_once(table.id)
    assert (table.game.head.seat, table.game.head.value) == (bot, "true")


def test_the_demo_opens_on_the_free_seats_turn_with_a_whole_army_and_an_enemy_in_reach(db):
    role = start_demo("impetus", "a visitor")
    table = Table(role.game)
    question, realm = table.asked(role.name), table.play.view(role.name).realms[role.name]
    assert table.play.waiting_for() == [role.name]
    assert tag(question) == "give_orders"
    assert any(option.get("order") == "attack" for option in question.options)
    assert realm.enemies
    assert realm.army == table.play.setup.lists[role.name]
    assert [seat for seat in REALMS if not table.role(seat).bot] == [role.name]
    assert not table.can_undo(role.name)


def test_the_mordheim_demo_opens_on_the_last_declaration_of_turn_two_beside_the_other_demo(db):
    other, role = start_demo("impetus", "a visitor"), start_demo("mordheim", "a visitor")
    table = Table(role.game)
    view = table.play.view(role.name)
    assert (view.turn, tag(table.asked(role.name))) == (2, "declare")
    assert [seat for seat, warband in view.warbands.items() if not warband.order] == [role.name]
    assert (start_demo("impetus", "a visitor"), start_demo("mordheim", "a visitor")) == (
        other,
        role,
    )


def test_bots_fight_each_other_without_waiting_for_a_persons_fight(db):
    table = Table.of_mordheim(players=4, areas=0).play_until("declare")
    holders = table.play.view(None).holders
    while tag(question := table.play.questions()[0]) == "declare":
        taken = [fight.area for fight in table.play.view(None).fights.values()]
        attacks = (o for o in question.options if o["order"] == "attack" and o["area"] not in taken)
        table.answer(question.seat, next(attacks))
    person, *bots = table.play.seats
    for seat in bots:
        assignments.seat_bot(table.role(seat), "random")
    while move_once(table.id):
        pass
    fights = table.play.view(None).fights.values()
    among_bots = [person not in (fight.attacker, holders[fight.area]) for fight in fights]
    assert any(among_bots)
    assert [fight.outcome is not None for fight in fights] == among_bots


@pytest.mark.parametrize(
    ("ruleset", "bot"), [("impetus", "steady"), ("mordheim", "steady"), ("baltic", "sharp")]
)
def test_the_demos_other_seats_have_the_best_bot_that_there_is(db, ruleset, bot):
    free = start_demo(ruleset, "a visitor")
    assert {role.bot for role in assignments.seats_of(free.game).exclude(id=free.id)} == {bot}
