"""A warband may rout once a quarter of its models are out of action."""

import pytest
from msgspec.structs import replace

from condotta.games.mordheim.rules.fights.contradictions import contradictions
from condotta.games.mordheim.rules.records import Report
from condotta.kernel.words import ENGLISH
from tests.games.mordheim.scenes import invasion, ledger

pytestmark = pytest.mark.clause("mordheim/fight-result")

SWAPPED = "Red is named the winner, but it alone lost enough models to rout: 2 of 5."


@pytest.mark.parametrize(
    ("scenario", "outcome", "red_out", "blue_out", "expected"),
    [
        ("skirmish", "attacker_won", 1, 1, None),
        ("skirmish", "attacker_won", 4, 1, None),
        ("skirmish", "defender_won", 2, 0, None),
        ("skirmish", "stalemate", 2, 0, None),
        ("skirmish", "stalemate", 5, 4, None),
        ("skirmish", "attacker_won", 2, 0, SWAPPED),
        ("breakthrough", "attacker_won", 2, 0, SWAPPED),
        ("occupy", "attacker_won", 2, 0, None),
        ("breakthrough", "defender_won", 1, 0, None),
        ("The club's own", "defender_won", 1, 0, None),
        (
            *("skirmish", "defender_won", 1, 0),
            "Red is named the loser, but lost too few models to rout: 1 of 5.",
        ),
        (
            *("occupy", "stalemate", 0, 4),
            "A stalemate is reported, but Blue has no model left standing.",
        ),
    ],
)
def test_a_result_is_checked_against_the_losses(scenario, outcome, red_out, blue_out, expected):
    campaign = invasion(ledger()).meet().state
    fight = campaign.fights["red"]
    fight = replace(fight, terms=replace(fight.terms, scenario=scenario))
    red, blue = (fight.lineups[seat].models for seat in ("red", "blue"))
    assert (len(red), len(blue)) == (5, 4)
    report = Report(outcome, tuple(model.id for model in red[:red_out] + blue[:blue_out]))
    found = list(map(ENGLISH.render, contradictions(campaign.setup, fight, report)))
    assert found == ([expected] if expected else [])
