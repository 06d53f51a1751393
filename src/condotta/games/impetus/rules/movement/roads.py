"""Where troops can go, judged only by what their owner knows."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Final

from condotta.games.impetus.rules.records import Passage
from condotta.games.impetus.rules.setup import CampaignSetup, CityId, Path
from condotta.games.impetus.rules.state import Campaign
from condotta.kernel.errors import Refusal
from condotta.kernel.values import Seat
from condotta.kernel.words import say

MOST_STEPS: Final = 2

TOO_FAR = Refusal("march", say("That is more than two steps away."))
NO_ROUTE = Refusal("map", say("No such route leads there from where your army is."))
ENEMY_IN_THE_WAY = Refusal("passage", say("An enemy's city is in the way."))
SIEGE_IN_THE_WAY = Refusal("passage", say("A city with an army camped outside is in the way."))
PASSAGE_REFUSED = Refusal(
    "passage", say("You were refused permission to cross the city in between.")
)
NOT_FRIENDLY = Refusal("march", say("An army stops only in its own or a friend's city."))
ARMY_OUTSIDE = Refusal("relief", say("An army is camped outside that city."))
OCCUPIED = Refusal("one-army-a-city", say("Another army is already in that city."))


def crossing_objection(campaign: Campaign, seat: Seat, city: CityId) -> Refusal | None:
    """Why the seat cannot cross the city, nor even ask permission to."""
    if campaign.holders[city] in campaign.realms[seat].enemies:
        return ENEMY_IN_THE_WAY
    # In winter the sieges are lifted, and an army still in the field is about to leave.
    if campaign.camp_at(city) is not None and campaign.phase != "quarters":
        return SIEGE_IN_THE_WAY
    if campaign.passages and Passage(seat, city, granted=False) in campaign.passages:
        return PASSAGE_REFUSED
    return None


def halting_objection(campaign: Campaign, seat: Seat, city: CityId) -> Refusal | None:
    """Why the army cannot stop inside the city. In its own, a guest makes way."""
    holder = campaign.holders[city]
    if holder != seat and not campaign.are_friends(seat, holder):
        return NOT_FRIENDLY
    if campaign.camp_at(city) not in (None, seat):
        return ARMY_OUTSIDE
    if holder != seat and any(other != seat for other in campaign.seen_inside(city)):
        return OCCUPIED
    return None


def paths(campaign: Campaign, seat: Seat, ends: Iterable[CityId]) -> list[Path]:
    """The marches of one or two steps to those cities that the army could set out on."""
    marches = campaign.setup.marches[campaign.position(seat)]
    return [
        path
        for city in ends
        for path in marches.get(city, ())
        if len(path) == 2 or crossing_objection(campaign, seat, path[1]) is None
    ]


def paths_to(campaign: Campaign, seat: Seat, city: CityId) -> list[Path]:
    return [(city,)] if campaign.position(seat) == city else paths(campaign, seat, (city,))


def paths_to_shelter(campaign: Campaign, seat: Seat, avoided: Path = ()) -> list[Path]:
    """The marches that end in a friendly city, and touch none of the avoided ones."""
    hosts, holders = (seat, *campaign.friends(seat)), campaign.holders
    shelters = [
        city
        for city in campaign.setup.marches[campaign.position(seat)]
        if holders[city] in hosts and halting_objection(campaign, seat, city) is None
    ]
    found = paths(campaign, seat, shelters)
    return [p for p in found if p[1] not in avoided and p[-1] not in avoided] if avoided else found


def lines_of_retreat(campaign: Campaign, seat: Seat) -> list[Path]:
    """To another own city within two steps, even from the capital."""
    return [p for p in paths_to_shelter(campaign, seat) if campaign.holders[p[-1]] == seat]


def path_objection(campaign: Campaign, seat: Seat, path: Path) -> Refusal | None:
    links = campaign.setup.links
    if path[:1] != (campaign.position(seat),) or len(set(path)) < len(path):
        return NO_ROUTE
    if any(there not in links.get(here, ()) for here, there in pairwise(path)):
        return NO_ROUTE
    if len(path) > MOST_STEPS + 1:
        return TOO_FAR
    return crossing_objection(campaign, seat, path[1]) if len(path) > MOST_STEPS else None


def reach_objection(campaign: Campaign, seat: Seat, city: CityId) -> Refusal | None:
    """Why no march at all gets to the city."""
    if paths_to(campaign, seat, city):
        return None
    links = campaign.setup.links
    between = [each for each in links[campaign.position(seat)] if city in links[each]]
    return crossing_objection(campaign, seat, between[0]) if between else TOO_FAR


def cities_by_distance(
    setup: CampaignSetup,
    start: CityId,
    may_cross: Callable[[CityId], bool] = lambda city: True,
    by_sea: bool = True,
) -> Iterator[list[CityId]]:
    """The cities one step from the start, then those two steps away, and so on."""
    seen, crossed = {start}, [start]
    while ring := list(
        dict.fromkeys(
            city
            for here in crossed
            for city, route in setup.links[here].items()
            if city not in seen and (by_sea or route != "sea")
        )
    ):
        yield ring
        seen.update(ring)
        crossed = [city for city in ring if may_cross(city)]
