"""The lie of the land: what is cut off, where a warband can go, and what is nearest."""

from collections.abc import Container, Iterator, Mapping

from condotta.kernel.values import Seat
from condotta.rulesets.mordheim.setup import AreaId, CampaignSetup, Links
from condotta.rulesets.mordheim.state import Campaign

Holders = Mapping[AreaId, Seat]


def rings(links: Links, start: AreaId, through: Container[AreaId]) -> Iterator[list[AreaId]]:
    """The start, then what is one path away, then two."""
    seen, ring = {start}, [start]
    while ring:
        yield ring
        ring, edge = [], ring
        for area in edge:
            for near in links[area]:
                if near not in seen and near in through:
                    seen.add(near)
                    ring.append(near)


def spread(links: Links, start: AreaId, through: Container[AreaId]) -> set[AreaId]:
    """All that the rings hold, without the cost of keeping them apart."""
    reached, unexplored = {start}, [start]
    while unexplored:
        for near in links[unexplored.pop()]:
            if near in through and near not in reached:
                reached.add(near)
                unexplored.append(near)
    return reached


def heartland(setup: CampaignSetup, holders: Holders, seat: Seat, camp: AreaId) -> set[AreaId]:
    """The areas that the others are isolated from. Only a rival's area cuts a group in two."""
    own = {area for area, holder in holders.items() if holder == seat}
    passable = own.union([area for area in setup.districts if area not in holders])
    if setup.options.isolated_from == "camp":
        return own & spread(setup.neighbours, camp, passable)
    groups, left = [], own.copy()
    while left:
        groups.append(own & spread(setup.neighbours, left.pop(), passable))
        left -= groups[-1]
    largest = max(map(len, groups))
    return {area for group in groups if len(group) == largest for area in group}


def isolated(campaign: Campaign, seat: Seat, holders: Holders | None = None) -> list[AreaId]:
    """On the map as it is, or on one that might be. A camp is never isolated."""
    setup, holders = campaign.setup, campaign.holders if holders is None else holders
    whole = heartland(setup, holders, seat, campaign.camp(seat))
    return [area for area in setup.districts if holders.get(area) == seat and area not in whole]


def within_reach(campaign: Campaign, seat: Seat) -> list[AreaId]:
    """Where the free move can end. A warband may leave a pocket, but never enter one."""
    setup, at, camp = campaign.setup, campaign.position(seat), campaign.camp(seat)
    areas = campaign.areas(seat)
    own = set(areas)
    reach = spread(setup.exits, at, own)
    if len(reach) < len(own):
        whole = heartland(setup, campaign.holders, seat, camp)
        reach |= {camp} | (spread(setup.exits, camp, own) & whole)
        if at not in whole and camp not in whole:
            reach |= whole
    return [area for area in areas if area in reach]


def refuges(campaign: Campaign, seat: Seat) -> list[AreaId]:
    """Where a beaten warband may go, its camp first."""
    camp, cut_off = campaign.camp(seat), set(isolated(campaign, seat))
    return [camp, *(area for area in campaign.areas(seat) if area != camp and area not in cut_off)]


def nearest_own(campaign: Campaign, seat: Seat, start: AreaId) -> list[AreaId]:
    """By the fewest paths, across anybody's areas."""
    setup = campaign.setup
    for ring in rings(setup.neighbours, start, setup.area):
        if own := [area for area in ring if campaign.holders.get(area) == seat]:
            return own
    return [campaign.camp(seat)]
