"""Checks the position of a campaign begun on paper, and resumes from it."""

from collections.abc import Iterator

from condotta.games.mordheim.rules.events import CampaignEvent
from condotta.games.mordheim.rules.records import Award
from condotta.games.mordheim.rules.setup import AreaId, CampaignSetup, UnderWay
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.names import quoted, repeated
from condotta.kernel.steps import Act, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say


class Resumed(CampaignEvent, tag="resumed"):
    clause = "victory"
    wording = say("The campaign is taken up where it stood, before turn {turn}.")
    turn: int


class Resume(Act[Campaign], tag="resume"):
    """Replaces the camp draw and the draft. The totals of the turns before are not known."""

    clause = "victory"

    def run(self, campaign: Campaign) -> Steps:
        under_way = campaign.setup.under_way or UnderWay()
        campaign.holders = _holders(under_way)
        for seat, warband in campaign.warbands.items():
            given = under_way.warbands[seat]
            warband.camp, warband.at = given.camp, given.at or given.camp
            if given.extra_points:
                campaign.awards += (Award(seat, given.extra_points, "other"),)
        campaign.turn, campaign.phase = under_way.turn - 1, "update"
        campaign.history = tuple({} for _ in range(campaign.turn))
        campaign.announce(Resumed(under_way.turn))
        return []


def _holders(under_way: UnderWay) -> dict[AreaId, Seat]:
    return {given.camp: seat for seat, given in under_way.warbands.items()} | under_way.holders


def under_way_errors(setup: CampaignSetup, under_way: UnderWay) -> list[Phrase]:
    """Each stage relies on those before it, so only the first to find errors is reported."""
    found = list(_unknown_names(setup, under_way)) or list(_camp_errors(setup, under_way))
    return [*_turn_errors(setup, under_way), *(found or _position_errors(setup, under_way))]


def _turn_errors(setup: CampaignSetup, under_way: UnderWay) -> Iterator[Phrase]:
    if under_way.turn > setup.options.turns:
        reason = say("It cannot be turn {turn}: the campaign ends with turn {turns}.")
        yield reason.about(turn=under_way.turn, turns=setup.options.turns)


def _unknown_names(setup: CampaignSetup, under_way: UnderWay) -> Iterator[Phrase]:
    for seat in dict.fromkeys([*under_way.warbands, *under_way.holders.values()]):
        if seat not in setup.seat_names:
            reason = say("The campaign under way names “{warband}”, which is not a warband of it.")
            yield reason.about(warband=quoted(seat))
    for seat, name in setup.seat_names.items():
        if seat not in under_way.warbands or not under_way.warbands[seat].camp:
            yield say("Say which camp belongs to {warband}.", warband=name)
    named = [area for given in under_way.warbands.values() for area in (given.camp, given.at)]
    for area in dict.fromkeys([*under_way.holders, *filter(None, named)]):
        if area not in setup.area:
            yield say("“{area}” is not an area of the map.", area=quoted(area))


def _camp_errors(setup: CampaignSetup, under_way: UnderWay) -> Iterator[Phrase]:
    names = setup.seat_names
    for seat, given in under_way.warbands.items():
        if not (area := setup.area[given.camp]).camp:
            reason = say("{area} cannot be the camp of {warband}: it is not a base camp.")
            yield reason.about(area=area.name, warband=names[seat])
    for camp in repeated(given.camp for given in under_way.warbands.values()):
        yield say("Two warbands cannot share the camp {area}.", area=setup.area[camp].name)
    for held, seat in under_way.holders.items():
        if setup.area[held].camp and held != under_way.warbands[seat].camp:
            reason = say("{warband} cannot hold {area}: a camp is never taken.")
            yield reason.about(warband=names[seat], area=setup.area[held].name)


def _position_errors(setup: CampaignSetup, under_way: UnderWay) -> Iterator[Phrase]:
    holders = _holders(under_way)
    for seat, given in under_way.warbands.items():
        if given.at and holders.get(given.at) != seat:
            reason = say("{warband} cannot stand in {area}, which it does not hold.")
            yield reason.about(warband=setup.seat_names[seat], area=setup.area[given.at].name)
