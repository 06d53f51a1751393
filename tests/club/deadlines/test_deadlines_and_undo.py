"""No act of a player's own wins him time, or takes it from another."""

import pytest

from condotta.club.deadlines import organising
from condotta.club.errors import Declined
from tests.club.table import REALMS, Table
from tests.club.timing import at_war, batch, clock, due, give_battle, rome, ruled

__all__ = ["clock"]

pytestmark = pytest.mark.usefixtures("clock")

FIRST = rome("2027-03-04 21:00")


def test_answering_and_undoing_with_ten_minutes_left_leaves_ten_minutes(clock):
    table = Table.of_mordheim(areas=0, time_zone="Europe/Rome").play_until("declare")
    seat = table.play.waiting_for()[0]
    for moment in ("09:50", "09:55", "09:59"):
        clock.run_to(f"2027-03-04 {moment}")
        table.defaults(seat).undo(seat)
        assert due(table, seat) == rome("2027-03-04 10:00")


def test_an_undo_gives_nobody_the_day_of_grace_that_a_correction_does(table, clock):
    ruled(table).in_diplomacy()
    clock.run_to("2027-03-04 20:50")
    table.propose("aldmark", "corvenne", secret=False)
    table.answer("corvenne", True, step="answer_offer")
    table.undo("corvenne")
    assert table.entries("void").count() == 1
    assert {due(table, seat) for seat in REALMS} == {FIRST}


def test_going_back_a_turn_and_answering_again_does_not_restart_the_next(clock):
    table = at_war(ruled(Table.of_impetus()))
    clock.run_to("2027-03-03 10:00")
    table.undo("aldmark")
    assert due(table, "aldmark") == FIRST
    clock.run_to("2027-03-03 10:30")
    give_battle(table)
    # The battle's clock stood still for the half hour in which there was no battle.
    assert due(table, "aldmark") == due(table, "belcastro") == rome("2027-03-15 21:30")


def test_an_undo_takes_no_time_from_the_next_player(clock):
    table = ruled(Table.of_mordheim(areas=0).play_until("declare"))
    first = table.play.waiting_for()[0]
    second = table.defaults(first).play.waiting_for()[0]
    organising.extend(table.game, batch(table), 7)
    clock.run_to("2027-03-02 10:00")
    table.undo(first)
    assert due(table.defaults(first), second) == rome("2027-03-11 21:00")
    clock.run_to("2027-03-11 20:50")
    table.undo(first)
    assert due(table, first) == FIRST
    assert due(table.defaults(first), second) == rome("2027-03-14 21:00")


def test_reporting_a_battle_and_taking_it_back_keeps_its_date(clock):
    table = ruled(at_war())
    clock.run_to("2027-03-15 20:50")
    table.answer("aldmark", {"outcome": "draw"}, step="report_battle")
    table.answer("belcastro", False, step="review_report")
    for seat in ("belcastro", "aldmark"):
        table.undo(seat)
        assert {each.due for each in table.game.deadlines.all()} == {rome("2027-03-15 21:00")}


def test_asking_a_passage_that_is_refused_at_once_wins_no_time(table, clock):
    ruled(table).answer("aldmark", "tarnow")
    table.answer("belcastro", "omphal")
    table.defaults("corvenne", "dravia").answer("aldmark", {"against": ["corvenne"]})
    table.defaults(*REALMS[1:])
    while table.play.waiting_for() != ["aldmark"]:
        table.defaults(*table.play.waiting_for())
    clock.run_to("2027-03-04 20:50")
    orders = table.asked("aldmark").options
    table.answer("aldmark", next(each for each in orders if "omphal" in each.get("path", ())[1:-1]))
    table.answer("belcastro", "refuse", step="grant_passage")
    assert due(table, "aldmark") == FIRST


def test_one_who_was_overdue_is_overdue_again_and_the_log_says_it_once(table, clock):
    ruled(table)
    clock.run_to("2027-03-05 10:00")
    table.defaults("aldmark").undo("aldmark")
    clock.run_to("2027-03-05 10:01")
    assert table.game.deadlines.get(seat="aldmark").state == "expired"
    assert due(table, "aldmark") == FIRST
    assert sum("deadline passes" in line for line in table.story("spectator")) == 1


def test_an_answer_is_not_taken_back_only_for_the_default_to_replace_it(clock):
    table = ruled(Table.of_mordheim(areas=0).play_until("declare"), automatic=True)
    seat = table.play.waiting_for()[0]
    clock.run_to("2027-03-04 20:00")
    head = table.defaults(seat).game.head
    clock.run_to("2027-03-04 21:30")
    with pytest.raises(Declined, match="deadline has passed"):
        table.undo(seat)
    assert table.game.head == head


def test_an_undo_after_a_pause_gets_the_days_of_the_pause_and_no_more(table, clock):
    organising.pause(ruled(table).defaults("aldmark").game)
    clock.set("2027-03-11 10:00")
    organising.resume(table.game)
    clock.set("2027-03-14 20:00")
    table.undo("aldmark")
    assert due(table, "aldmark") == due(table, "dravia") == rome("2027-03-14 21:00")
