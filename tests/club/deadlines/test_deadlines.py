"""When deadlines fall."""

from datetime import UTC, datetime, time

import pytest

from condotta.club.deadlines import organising
from condotta.club.errors import Declined
from condotta.club.models.timing import Deadline
from condotta.club.play.changes import changing
from tests.club.table import EVERY_ROLE, REALMS, Table, supposing
from tests.club.timing import at_war, batch, clock, due, fights_opened, rome, ruled

__all__ = ["clock"]

pytestmark = pytest.mark.usefixtures("clock")


def test_there_is_none_until_the_organiser_sets_a_rule(table):
    assert due(table.defaults("aldmark")) is None
    with table.pings() as pinged:
        ruled(table)
    assert (due(table), pinged) == (rome("2027-03-04 21:00"), EVERY_ROLE)
    told = table.story("spectator")
    assert "allows 3 days for an answer and 14 days for a table battle, until 21:00" in told[-1]
    assert ruled(table).story("spectator") == told


@pytest.mark.parametrize(
    ("start", "days", "hour", "expected"),
    [
        ("2027-03-27 12:00", 1, time(2, 30), "2027-03-28 03:30+02:00"),
        ("2027-10-30 12:00", 1, time(2, 30), "2027-10-31 02:30+01:00"),
        ("2027-03-01 21:00:02", 7, time(21), "2027-03-08 21:00"),
        ("2027-03-01 23:50", 1, time(0, 30), "2027-03-03 00:30"),
    ],
    ids=["skipped", "repeated", "weekly", "never-minutes-away"],
)
def test_an_awkward_hour_is_read_in_the_players_favour(table, clock, start, days, hour, expected):
    clock.set(start)
    assert due(ruled(table, days, hour=hour)) == rome(expected)


def test_an_extension_keeps_the_hour_even_from_one_that_the_clocks_skipped(table, clock):
    clock.set("2027-03-27 12:00")
    name = batch(ruled(table, 1, hour=time(2, 30)))
    organising.extend(table.game, name, 1)
    with pytest.raises(Declined, match="dealt with"):
        organising.extend(table.game, name, 1)
    assert due(table) == rome("2027-03-29 02:30")
    assert table.story("dravia")[-1].endswith("until Monday 29 March at 02:30.")


def test_an_overdue_deadline_is_extended_from_today(table, clock):
    ruled(table)
    clock.run_to("2027-03-10 09:00")
    organising.extend(table.game, batch(table), 1)
    assert due(table) == rome("2027-03-11 21:00")


def test_a_deadline_can_be_set_without_a_rule_but_not_in_the_past(table, clock):
    clock.run_to("2027-03-01 10:00")
    with pytest.raises(Declined, match="already passed"):
        organising.move(table.game, batch(table), rome("2027-03-01 09:59"))
    organising.move(table.game, batch(table), rome("2027-03-05 18:00"))
    assert due(table.defaults("aldmark")) == rome("2027-03-05 18:00")
    assert due(table.defaults(*REALMS[1:])) is None


def test_a_pause_gives_back_its_days_and_keeps_the_hour_across_a_clock_change(table, clock):
    clock.set("2027-03-22 10:00")
    organising.pause(ruled(table, automatic=True).game)
    clock.run_to("2027-03-31 08:00")
    assert (due(table), table.entries().count()) == (None, 1)
    for _ in range(2):
        organising.resume(table.game)
    assert due(table) == rome("2027-04-03 21:00")


def test_what_is_first_asked_during_a_pause_gets_back_only_its_own_part(table, clock):
    organising.pause(ruled(table).game)
    clock.set("2027-03-20 10:00")
    table.in_diplomacy()
    clock.set("2027-03-21 10:00")
    organising.resume(table.game)
    assert due(table) == rome("2027-03-24 21:00")


def test_each_turn_has_a_deadline_of_its_own_also_for_the_last_to_answer(table, clock):
    ruled(table)
    clock.set("2027-03-03 10:00")
    assert due(table.defaults(*REALMS[:3])) == rome("2027-03-04 21:00")
    assert due(table.defaults("dravia"), "dravia") == rome("2027-03-06 21:00")
    clock.set("2027-03-05 10:00")
    table.defaults("aldmark", "corvenne", "dravia", "belcastro")
    assert due(table, "belcastro") == rome("2027-03-08 21:00")


def test_a_battle_has_the_longer_time_and_keeps_it_through_a_dispute(clock):
    table = ruled(at_war())
    clock.set("2027-03-10 10:00")
    table.answer("aldmark", {"outcome": "draw"}, step="report_battle")
    table.answer("belcastro", False, step="review_report")
    assert {due(table, "aldmark"), due(table, "belcastro")} == {rome("2027-03-15 21:00")}


@pytest.mark.clause("mordheim/turn-length")
def test_a_declaration_is_due_in_72_hours_and_three_fights_in_five_weeks(clock):
    clock.set("2027-03-26 20:00")
    declaring = Table.of_mordheim(areas=0, time_zone="Europe/Rome").play_until("declare")
    assert due(declaring) == datetime(2027, 3, 29, 19, tzinfo=UTC)
    table = fights_opened(time_zone="Europe/Rome")
    assert due(table) == rome("2027-04-30 20:00")
    clock.set("2027-04-02 23:00")
    table.play_until("review_report").defaults(table.play.questions()[0].seat)
    assert {each.due for each in table.game.deadlines.all()} == {rome("2027-04-30 20:00")}


def test_a_secret_deal_and_taking_it_back_move_no_deadline(table, clock):
    ruled(table).in_diplomacy()
    clock.set("2027-03-04 20:00")
    twins = []
    for plots in (False, True):
        with supposing():
            if plots:
                table.propose("aldmark", "corvenne", secret=True)
                table.answer("corvenne", True, step="answer_offer")
                table.undo("corvenne")
            twins.append(list(Deadline.objects.values()))
    assert twins[0] == twins[1]


def test_after_a_rewind_nothing_falls_due_at_once(table, clock):
    ruled(table, automatic=True).in_diplomacy()
    spring = table.game.head
    table.in_diplomacy().defaults("belcastro")
    clock.set("2027-03-04 20:59")
    with changing(table.id) as change:
        change.rewind(spring)
    assert due(table, "corvenne") >= rome("2027-03-05 20:59")
    clock.run_to("2027-03-04 21:00")
    assert table.game.head == spring
