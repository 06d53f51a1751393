from datetime import UTC, datetime

import pytest

from condotta.club.errors import Declined
from condotta.club.play.battle_dates import dated_battles, set_date
from condotta.kernel.words import ENGLISH
from tests.club.timing import at_war, baltic, fights_opened

EVENING = datetime(2099, 7, 3, 18, 30, tzinfo=UTC)

pytestmark = pytest.mark.django_db


def pending(table):
    return dated_battles(table.game, table.play)


def test_an_impetus_battle_is_one_table_battle_until_its_report_is_confirmed():
    table = at_war()
    [fixture] = pending(table)
    assert ENGLISH.render(fixture.title).startswith("The battle of ")
    one, other = fixture.sides
    table.answer(one, step="report_battle")
    assert (fixture.begun, pending(table)) == (False, [fixture._replace(begun=True)])
    table.answer(other, True, step="review_report")
    assert pending(table) == []


def test_each_mordheim_fight_with_a_defender_is_a_table_battle():
    table = fights_opened()
    fights = [fight for fight in table.play.view(None).fights.values() if fight.defender]
    assert [each.sides for each in pending(table)] == [fight.sides for fight in fights] != []
    assert len({each.key for each in pending(table)}) == len(fights)


def test_a_baltic_battle_is_a_table_battle_only_at_the_table():
    assert pending(baltic("online")) == []
    table = baltic("table")
    assert [each.sides for each in pending(table)] == [tuple(table.play.seats)]


def test_a_side_or_the_organiser_sets_the_date_and_all_are_told_once():
    table = at_war(time_zone="Europe/Rome")
    [fixture] = pending(table)
    for _ in range(2):
        set_date(table.role(fixture.sides[1]), fixture.key, EVENING)
    assert pending(table)[0].date == EVENING
    assert sum("meet on Friday 3 July at 20:30." in line for line in table.story("spectator")) == 1
    set_date(table.role("organiser"), fixture.key, None)
    assert pending(table) == [fixture]


def test_a_stranger_a_past_date_and_a_finished_battle_are_refused():
    table = at_war()
    [fixture] = pending(table)
    stranger = next(seat for seat in table.play.seats if seat not in fixture.sides)
    for name, key, date, reason in (
        (stranger, fixture.key, EVENING, "Only its sides"),
        ("organiser", fixture.key, EVENING.replace(year=2001), "already passed"),
        ("organiser", "gone", EVENING, "no longer waiting"),
    ):
        with pytest.raises(Declined, match=reason):
            set_date(table.role(name), key, date)
    assert pending(table) == [fixture]
