"""The strengths that a page shows beside a choice to fight."""

from condotta.games.impetus.web.choices import campaign_card
from condotta.kernel.words import ENGLISH
from tests.games.impetus.answers import attack, call, send, units
from tests.games.impetus.scenes import at_war, with_allies

PLEDGED = "of it pledged, and yet to arrive"


def odds(table, seat):
    card = campaign_card(getattr(table, seat).question(), table.state.setup, table.view(seat))
    notes = {ENGLISH.render(pick.label): ENGLISH.render(pick.note) for pick in card.picks}
    return {label: note.partition(" First")[0] for label, note in notes.items()}


def yellow_has_pledged(table):
    """VD 3 + 2 + 2, beside armies of 18."""
    table.turn("red").red.does(call("yellow", "b1"))
    return table.yellow.does(send(units("yellow", 2, 3, 4)))


def test_the_attackers_odds_count_a_pledge_only_at_its_own_city():
    shown = odds(yellow_has_pledged(with_allies(land="r2-b2")), "red")
    assert shown["Attack B1"] == f"VDT 25 (7 {PLEDGED}) against 18."
    assert shown["Attack B2"] == "VDT 18 against 18."


def test_the_defenders_odds_count_both_sides_contingents():
    table = yellow_has_pledged(with_allies()).red.does(attack("r2 b1"))
    assert odds(table, "blue")["Give battle"] == f"VDT 18 against 25 (7 {PLEDGED})."
    table.blue.does(call("green", "b1")).green.does(send(units("green", 2)))
    assert odds(table, "blue")["Give battle"] == f"VDT 21 (3 {PLEDGED}) against 25 (7 {PLEDGED})."


def test_a_sortie_counts_them_too():
    table = with_allies().besiege("red", "b1").turn("blue")
    table.blue.does(call("green", "b1")).green.does(send(units("green", 2)))
    assert odds(table, "blue")["Make a sortie"] == f"VDT 21 (3 {PLEDGED}) against 18."


def test_a_secret_ally_who_has_pledged_nothing_does_not_show():
    plain, allied = at_war(), at_war().ally("blue", "green", secret=True)
    assert odds(plain.turn("red"), "red") == odds(allied.turn("red"), "red")
