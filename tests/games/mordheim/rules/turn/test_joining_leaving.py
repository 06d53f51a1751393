"""Joining, leaving and starting afresh."""

import pytest

from condotta.games.mordheim.rules.records import Award
from condotta.kernel.words import ENGLISH
from tests.games.mordheim.answers import (
    FORFEIT,
    LOST,
    WON,
    admit,
    attack,
    enlist,
    let_leave,
    light_roster,
    muster,
    trade,
)
from tests.games.mordheim.organiser import edit
from tests.games.mordheim.scenes import at_market, invasion, ledger
from tests.games.mordheim.table import SEATS, Player, Table

pytestmark = pytest.mark.clause("mordheim/base-camp")

TOO_LATE = "This is the last turn, so Latecomers cannot enter the city."


def joined(table, seat="warband-4"):
    joiner = Player(table.organiser.does(admit("Latecomers")), seat)
    joiner.by_default()
    joiner.by_default()
    return joiner


def two_attacks():
    table = Table(seats=SEATS[:2]).open()
    return table.declare(red=attack("r2 b2"), blue=attack("b2 hub"))


class TestJoiners:
    def test_one_takes_a_free_camp_at_the_next_turn_and_with_no_points_declares_first(self):
        joiner = joined(Table(seats=SEATS[:3]).open())
        assert joiner.camp is None
        assert joiner.table.to_turn(2).awaited == [("warband-4", "declare")]
        assert joiner.table.state.areas("warband-4") == ["y0"]

    def test_one_who_never_musters_holds_up_no_turn_and_not_the_end(self):
        table = Table(seats=SEATS[:2], turns=2).open().organiser.does(admit("Latecomers"))
        for _ in range(2):
            table.red.by_default().blue.by_default(dice=[1, 2, 1, 2]).leave_rosters()
        assert table.game.winners() == ["red", "blue"]

    @pytest.mark.parametrize(
        ("name", "reason"),
        [("Red ", "“Red” is used twice."), (" ", "cannot be a name"), ("New", "camp is taken")],
    )
    def test_one_needs_a_name_and_a_camp(self, name, reason):
        assert reason in Table().open().organiser.refusal(admit(name))

    def too_late(self):
        """The last turn has begun with the joiner half way through his muster."""
        table = Table(seats=SEATS[:2], turns=2).open().organiser.does(admit("Latecomers"))
        joiner = Player(table, "warband-3")
        assert "muster before turn 2 begins" in ENGLISH.render(joiner.question().prompt)
        joiner.by_default().red.by_default().blue.by_default(dice=[1, 2, 1, 2]).leave_rosters()
        return joiner

    def test_one_who_has_not_mustered_by_the_last_turn_is_told_so_and_asked_no_more(self):
        joiner = self.too_late()
        assert joiner.asked == []
        assert joiner.table.log.count(TOO_LATE) == 1

    def test_a_further_turn_lets_him_in_after_all(self):
        joiner = self.too_late()
        edit(joiner.table, "set_option", option="watch_roll", value="once_a_turn")
        assert (joiner.asked, joiner.table.log.count(TOO_LATE)) == ([], 1)
        edit(joiner.table, "set_option", option="turns", value=3)
        assert joiner.asked == ["choose_kind"]
        joiner.by_default()
        assert joiner.by_default().to_turn(3).state.areas(joiner.seat) == ["g0"]

    def test_one_who_has_mustered_is_told_if_the_campaign_is_cut_short(self):
        table = joined(Table(seats=SEATS[:3]).open()).table
        assert TOO_LATE not in edit(table, "set_option", option="turns", value=2).log
        assert TOO_LATE in edit(table, "set_option", option="turns", value=1).log

    def test_none_is_admitted_in_the_last_turn(self):
        assert "admit_warband" not in Table(seats=SEATS[:2], turns=1).open().organiser.offered

    def test_a_leavers_camp_is_free_only_once_he_has_gone(self):
        table = Table().open().organiser.does(let_leave("blue"))
        assert "Every camp is taken." in table.organiser.refusal(admit("Latecomers"))
        joiner = joined(table.to_turn(2), "warband-5")
        assert table.to_turn(3).state.camp(joiner.seat) == "b0"


class TestLeavers:
    def test_one_declares_no_more_and_his_areas_become_unowned_at_the_turns_end(self):
        table = Table().open().organiser.does(let_leave("red"))
        assert (table.awaited, table.holders("r1")) == ([("blue", "declare")], ["red"])
        table.to_turn(2)
        assert (table.holders("r0 r1 r2"), table.red.score.total) == ([None] * 3, 0)
        assert table.state.order == ("blue", "green", "yellow")

    def test_his_fights_are_still_played_and_what_he_wins_is_left_unowned(self):
        table = two_attacks().organiser.does(let_leave("red")).fight(WON)
        assert table.holders("b2 hub") == [None, "blue"]

    def test_notice_given_while_others_fall_back_takes_effect_that_same_turn(self):
        table = two_attacks().fight(LOST).organiser.does(let_leave("blue")).red.by_default()
        assert (table.blue.status, table.state.order) == ("left", ("red",))
        assert table.view.history[-1] == {"red": 2, "blue": 0}

    def test_the_last_warband_cannot_leave(self):
        table = Table(seats=SEATS[:2]).open().organiser.does(let_leave("red"))
        assert table.organiser.question("let_leave").options == [None]


def test_a_warband_that_disbands_keeps_its_areas_and_extra_points_and_nothing_else():
    table = ledger(gold=300)
    table.state.awards = (Award("red", 4, "other"),)
    at_market(table).red.does(trade(disband=True)).red.does(enlist("undead"))
    table.red.does(muster("vampire zombie*2"))
    assert (table.red.score.total, table.red.roster.gold, table.red.roster.shards) == (6, 360, 0)


def test_a_light_warband_with_no_hero_left_disbands_and_may_come_back_as_a_ledger():
    table = invasion().blue.does(FORFEIT, dice=[3, 4])
    table.red.does(light_roster(10, disband=True)).red.does(enlist("skaven"))
    assert (table.red.kind, table.red.asked) == ("skaven", ["raise_warband"])
    assert table.holders("b2") == ["red"]
