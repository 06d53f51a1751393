"""Campaign points: the areas held now, and all the extra points so far."""

from condotta.kernel.values import Seat
from condotta.rulesets.mordheim.events.calendar import Scored
from condotta.rulesets.mordheim.records import Score
from condotta.rulesets.mordheim.state import Campaign


def score(campaign: Campaign, seat: Seat) -> Score:
    """A warband that is not in the city has no points."""
    warband, pages = campaign.warbands[seat], campaign.setup.area
    if warband.camp is None:
        return Score()
    areas = sum([pages[area].worth(warband.kind) for area in campaign.areas(seat)])
    extra = sum([award.points for award in campaign.awards if award.seat == seat])
    return Score(areas + extra, areas, extra)


def recount(campaign: Campaign) -> None:
    for seat, warband in campaign.warbands.items():
        warband.score = score(campaign, seat)
        if warband.camp is not None:
            campaign.announce(Scored(seat, warband.score))


def totals(campaign: Campaign) -> dict[Seat, int]:
    return {seat: warband.score.total for seat, warband in campaign.warbands.items()}
