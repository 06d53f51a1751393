"""Which areas are isolated, where a warband can go, and which of its areas is nearest."""

from collections.abc import Container, Iterator, Mapping

from condotta.games.mordheim.rules.setup import AreaId, CampaignSetup, Links
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.values import Seat

Holders = Mapping[AreaId, Seat]


def by_distance(links: Links, start: AreaId, through: Container[AreaId]) -> Iterator[list[AreaId]]:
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


def reachable(links: Links, start: AreaId, through: Container[AreaId]) -> set[AreaId]:
    """The start, and every area that paths join to it within `through`."""
    reached, unexplored = {start}, [start]
    while unexplored:
        for near in links[unexplored.pop()]:
            if near in through and near not in reached:
                reached.add(near)
                unexplored.append(near)
    return reached


def _held(holders: Holders, seat: Seat) -> set[AreaId]:
    return {area for area, holder in holders.items() if holder == seat}


def _passable(setup: CampaignSetup, holders: Holders, own: set[AreaId]) -> set[AreaId]:
    unowned = setup.district_set.difference(holders)
    return own | unowned if unowned else own


def _connected_areas(
    setup: CampaignSetup, holders: Holders, own: set[AreaId], camp: AreaId
) -> set[AreaId]:
    passable = _passable(setup, holders, own)
    if setup.options.isolated_from == "camp":
        return own & reachable(setup.neighbours, camp, passable)
    groups, left = [], own.copy()
    while left:
        groups.append(own & reachable(setup.neighbours, left.pop(), passable))
        left -= groups[-1]
    largest = max(map(len, groups))
    return {area for group in groups if len(group) == largest for area in group}


def connected_areas(
    setup: CampaignSetup, holders: Holders, seat: Seat, camp: AreaId
) -> set[AreaId]:
    """The seat's areas that are not isolated. Only a rival's area cuts a group in two."""
    return _connected_areas(setup, holders, _held(holders, seat), camp)


def isolated(campaign: Campaign, seat: Seat, holders: Holders | None = None) -> list[AreaId]:
    """By the current holders, unless others are given. A camp is never isolated."""
    setup, holders = campaign.setup, campaign.holders if holders is None else holders
    own, camp = _held(holders, seat), campaign.camp(seat)
    return setup.in_order(own.difference(_connected_areas(setup, holders, own, camp), (camp,)))


def within_reach(campaign: Campaign, seat: Seat) -> list[AreaId]:
    """The free move ends in any own area that is not isolated, or in the pocket where it began."""
    setup, holders = campaign.setup, campaign.holders
    own, at, camp = _held(holders, seat), campaign.position(seat), campaign.camp(seat)
    reach = _connected_areas(setup, holders, own, camp)
    if at not in reach:
        reach |= own & reachable(setup.neighbours, at, _passable(setup, holders, own))
    return setup.in_order(reach | {camp})


def retreat_areas(campaign: Campaign, seat: Seat) -> list[AreaId]:
    """A beaten warband may go to any area that it holds, isolated or not. Its camp comes first."""
    camp = campaign.camp(seat)
    return [camp, *(area for area in campaign.areas(seat) if area != camp)]


def nearest_own(campaign: Campaign, seat: Seat, start: AreaId) -> list[AreaId]:
    """By the fewest paths, across anybody's areas."""
    setup = campaign.setup
    for ring in by_distance(setup.neighbours, start, setup.area):
        if own := [area for area in ring if campaign.holders.get(area) == seat]:
            return own
    return [campaign.camp(seat)]
