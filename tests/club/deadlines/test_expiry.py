"""What happens when a deadline passes."""

from datetime import UTC, datetime

import pytest

from condotta.club.deadlines import expiry, organising
from condotta.club.errors import Declined
from condotta.club.seats import assignments
from tests.club.table import REALMS, Table
from tests.club.timing import at_war, baltic, batch, clock, due, fights_opened, rome, ruled

__all__ = ["clock"]

pytestmark = pytest.mark.usefixtures("clock")


def passings(table):
    return [line for line in table.story("spectator") if line.startswith("The deadline passes")]


def asked_about(table):
    return list(table.game.deadlines.filter(state="expired").values_list("seat", flat=True))


@pytest.mark.parametrize(
    ("start", "day", "utc", "following"),
    [
        ("2027-03-26", "2027-03-29", datetime(2027, 3, 29, 19, tzinfo=UTC), "2027-04-01"),
        ("2027-10-29", "2027-11-01", datetime(2027, 11, 1, 20, tzinfo=UTC), "2027-11-04"),
    ],
)
def test_a_turn_due_at_21_in_rome_stays_at_21_across_a_clock_change_and_resolves_once(
    table, clock, start, day, utc, following
):
    clock.set(f"{start} 21:00")
    assert due(ruled(table, automatic=True).defaults("aldmark")) == utc
    clock.run_to(f"{day} 20:59:59")
    assert table.play.waiting_for() == list(REALMS[1:])
    for moment in ("21:00", "21:00", "21:01", "22:00"):
        clock.run_to(f"{day} {moment}")
    assert passings(table) == ["The deadline passes for Belcastro, Corvenne and Dravia."]
    assert "The defaults apply for Belcastro, Corvenne and Dravia." in table.story("spectator")
    assert [entry.seat for entry in table.entries().filter(by="clock:deadline")] == [*REALMS[1:]]
    assert table.play.waiting_for() == list(REALMS)
    assert due(table) == rome(f"{following} 21:00")


def test_a_second_process_that_saw_the_same_deadline_does_nothing(table, clock):
    ruled(table, automatic=True)
    clock.run_to("2027-03-04 21:00")
    expiry._expire(table.id, rome("2027-03-04 21:00"))
    assert (len(passings(table)), table.entries().count()) == (1, 1 + 4)


def test_the_organiser_is_asked_and_his_defaults_apply_once(table, clock):
    name = batch(ruled(table).defaults("aldmark"))
    with pytest.raises(Declined):
        organising.apply_defaults(table.game, name)
    clock.run_to("2027-03-04 21:00")
    assert asked_about(table) == table.play.waiting_for() == list(REALMS[1:])
    organising.apply_defaults(table.game, name)
    with pytest.raises(Declined, match="dealt with"):
        organising.apply_defaults(table.game, name)
    assert table.entries().filter(by="organiser").count() == 3
    assert asked_about(table) == []


def test_one_left_overdue_is_not_asked_about_again_and_may_still_be_answered(table, clock):
    ruled(table)
    clock.run_to("2027-03-04 21:00")
    organising.leave_overdue(table.game, batch(table))
    clock.run_to("2027-03-09 21:00")
    assert (asked_about(table), len(passings(table))) == ([], 1)
    assert due(table.in_diplomacy()) == rome("2027-03-12 21:00")


@pytest.mark.parametrize("back", ["2027-03-04 20:55", "2027-03-04 21:10", "2027-06-01 12:00"])
def test_after_downtime_it_passes_once_and_nobody_is_defaulted_unasked(table, clock, back):
    ruled(table, automatic=True)
    clock.start_up_at(back)
    clock.run_to("2027-06-01 12:01")
    assert (len(passings(table)), table.entries().count()) == (1, 1)
    assert asked_about(table) == list(REALMS)
    organising.apply_defaults(table.game, batch(table))
    clock.run_to("2027-06-01 12:02")
    assert (table.entries().count(), due(table)) == (1 + 4, rome("2027-06-04 21:00"))


def test_neither_a_restart_nor_an_early_outage_stays_the_defaults(table, clock):
    ruled(table, automatic=True)
    clock.start_up_at("2027-03-02 10:00")
    clock.run_to("2027-03-04 20:58")
    clock.start_up_at("2027-03-04 21:01")
    assert table.entries().count() == 1 + 4


@pytest.mark.parametrize("begin", [at_war, fights_opened, lambda: baltic("table")])
def test_no_clock_decides_a_table_battle_or_a_forfeit(clock, begin):
    table = ruled(begin(), automatic=True)
    head = table.game.head
    clock.run_to("2027-03-15 21:00")
    assert asked_about(table)
    with pytest.raises(Declined, match="table battle"):
        organising.apply_defaults(table.game, batch(table))
    assert table.game.head == head


@pytest.mark.parametrize(
    "begin", [Table.of_impetus, lambda: Table.of_mordheim(turns=1), lambda: baltic("online")]
)
def test_in_every_rule_set_an_expiry_moves_the_game_on_by_one_turn(clock, begin):
    table = ruled(begin(), days=1, automatic=True)
    for day in range(2, 7):
        awaited, last = set(table.play.waiting_for()), table.game.head_id
        clock.run_to(f"2027-03-0{day} 21:00")
        assert {entry.seat for entry in table.entries().filter(id__gt=last)} == awaited
        assert due(table) == rome(f"2027-03-0{day + 1} 21:00")


def test_a_rule_set_that_the_club_has_never_heard_of_has_deadlines_too(toy, clock):
    table = ruled(toy(), automatic=True)
    clock.run_to("2027-03-04 21:00")
    assert table.entries().filter(by="clock:deadline").exists()


def test_a_default_that_fails_changes_nothing_and_falls_to_the_organiser(table, clock, monkeypatch):
    monkeypatch.setattr(expiry, "default_for", lambda *_: 1 / 0)
    ruled(table, automatic=True)
    clock.run_to("2027-03-04 21:00")
    assert (table.entries().count(), asked_about(table)) == (1, list(REALMS))


def test_a_seat_handed_back_by_a_bot_starts_afresh(table, clock):
    assignments.seat_bot(ruled(table).role("aldmark"), "passive")
    clock.set("2027-03-04 20:00")
    assignments.seat_bot(table.role("aldmark"), "")
    assert due(table, "aldmark") == rome("2027-03-07 21:00")
