"""What the battle's own screens make of an organiser's edits."""

import pytest

from condotta.club.play.changes import changing
from condotta.games.baltic.rules.edits.pieces import SetStatus
from tests.games.baltic.web.test_table_battle import battle, text, until
from tests.web.visiting import Browser


@pytest.mark.django_db
def test_a_withdrawn_counter_says_so_and_cannot_be_tapped():
    table = battle()
    seat = until(table, "fight_at_table")
    with changing(table.game.id) as change:
        change.edit(SetStatus("livonia-2", "withdrawn", reason="Left at home."))
    player = Browser(table, seat)
    assert "Komtur Left the field" in text(player)
    assert "Destroyed: Komtur" not in player.page()
    assert "Destroyed: Landmeister" in player.page()
