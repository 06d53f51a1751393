"""Winter: sieges end, armies go into quarters, and recruits come in."""

from collections import deque
from random import Random
from typing import Final

from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, PickMany
from condotta.kernel.steps import Act, Choice, Fork, Form, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rulesets.impetus import words
from condotta.rulesets.impetus.advice import exposure_warning
from condotta.rulesets.impetus.events.calendar import Recruited
from condotta.rulesets.impetus.losses import NameGeneral, Units, picking_objection
from condotta.rulesets.impetus.march import hazards, set_out, storm_warning
from condotta.rulesets.impetus.relations import lean_on, lift_siege, make_peace
from condotta.rulesets.impetus.retreat import SendArmiesHome, cut_off
from condotta.rulesets.impetus.setup import CityId, Path
from condotta.rulesets.impetus.state import Campaign

FOR_THE_CAPITAL: Final = 2
NOWHERE: Final[Path] = ()

NO_QUARTERS = Refusal(
    "winter-quarters",
    say("Winter in a free friendly city, reached through friendly ones, and by land if you can."),
)


class Winter(Act[Campaign], tag="winter"):
    """No diplomacy and no attacks. It is resolved in the year's order."""

    clause = "winter-quarters"

    def run(self, campaign: Campaign) -> Steps:
        campaign.phase = "quarters"
        for seat in campaign.order:
            lift_siege(campaign, seat)
        camped = [seat for seat in campaign.order if campaign.realms[seat].camped]
        return [*map(ChooseQuarters, camped), SendArmiesHome(), EndYear()]


def winter_routes(campaign: Campaign, seat: Seat) -> list[Path]:
    """The safest way to each friendly city that has room. By sea only if none lies overland."""
    return _routes(campaign, seat, by_sea=False) or _routes(campaign, seat, by_sea=True)


def _routes(campaign: Campaign, seat: Seat, *, by_sea: bool) -> list[Path]:
    def risk(path: Path) -> tuple[int, int]:
        return hazards(campaign, path), len(path)

    start = campaign.position(seat)
    best: dict[CityId, Path] = {start: (start,)}
    unexplored = deque([start])
    while unexplored:
        here = unexplored.popleft()
        for city, route in campaign.setup.links[here].items():
            if (by_sea or route != "sea") and campaign.are_friends(seat, campaign.holders[city]):
                path = (*best[here], city)
                if city not in best or risk(path) < risk(best[city]):
                    best[city] = path
                    unexplored.append(city)
    return sorted((p for p in best.values() if _has_room(campaign, seat, p[-1])), key=risk)


def _has_room(campaign: Campaign, seat: Seat, city: CityId) -> bool:
    """An army still camped before a city does not bar it now: that army is leaving too."""
    holder = campaign.holders[city]
    return holder == seat or (campaign.are_friends(seat, holder) and not campaign.seen_inside(city))


class ChooseQuarters(Choice[Campaign, Path], tag="choose_quarters"):
    """An army with no route is destroyed. It is asked even then: not asking would tell the
    others, a moment early, that it has no secret ally to go to.
    """

    clause = "winter-quarters"

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Winter has come. Where does your army go into quarters?")

    def options(self, campaign: Campaign) -> list[Path]:
        return winter_routes(campaign, self.seat) or [NOWHERE]

    def label(self, campaign: Campaign, path: Path) -> Words:
        if path == NOWHERE:
            return say("There is no way home: the army is lost")
        return say("Winter in {city}", city=words.destination(campaign.setup, path))

    def advice(self, campaign: Campaign, path: Path) -> list[Phrase]:
        return [*exposure_warning(campaign, self.seat, path[1:]), *storm_warning(campaign, path)]

    def why_not(self, campaign: Campaign, path: Path) -> Refusal:
        return NO_QUARTERS

    def obstacles(self, campaign: Campaign) -> dict[CityId, Refusal]:
        quarters = {path[-1] for path in winter_routes(campaign, self.seat)}
        return {city: NO_QUARTERS for city in campaign.holders if city not in quarters}

    def then(self, campaign: Campaign, path: Path) -> Steps:
        if path == NOWHERE:
            return cut_off(campaign, self.seat)
        for city in path[1:]:
            lean_on(campaign, self.seat, campaign.holders[city])
        return set_out(campaign, self.seat, path, "winter")


class EndYear(Act[Campaign], tag="end_year"):
    """The cut for a year of peace lifts before the recruiting."""

    clause = "recruits"

    def run(self, campaign: Campaign) -> Steps:
        for seat, realm in campaign.realms.items():
            realm.idle, realm.fought, realm.peace_cut = not realm.fought, False, 0
            if campaign.setup.options.war_lasts == "one_year":
                for enemy in realm.enemies:
                    make_peace(campaign, seat, enemy)
        return Fork({f"recruit-{seat}": [Recruit(seat)] for seat in campaign.order})


class Recruit(Form[Campaign, Units], tag="recruit"):
    """Two units for the capital and one for each other own city. Any surplus is lost."""

    clause = "recruits"

    def due(self, campaign: Campaign) -> int:
        return FOR_THE_CAPITAL + len(campaign.cities(self.seat)) - 1

    def lapsed(self, campaign: Campaign) -> bool:
        return len(campaign.realms[self.seat].army) == len(campaign.setup.lists[self.seat])

    def forced(self, campaign: Campaign) -> Units | None:
        reserve = campaign.reserve(self.seat)
        return Units(reserve) if len(reserve) <= self.due(campaign) else None

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Recruit {units} from your reserve.", units=words.units(self.due(campaign)))

    def fields(self, campaign: Campaign) -> list[Field]:
        reserve, due = (
            words.unit_options(campaign.setup, campaign.reserve(self.seat)),
            self.due(campaign),
        )
        return [PickMany("units", say("Recruits"), reserve, due, due)]

    def objection(self, campaign: Campaign, answer: Units) -> Refusal | None:
        reserve = campaign.reserve(self.seat)
        return picking_objection(answer.units, reserve, self.due(campaign), self.clause)

    def default(self, campaign: Campaign) -> Units:
        best = sorted(campaign.reserve(self.seat), key=lambda unit: -campaign.setup.units[unit].vd)
        return Units(tuple(best[: self.due(campaign)]))

    def sample(self, campaign: Campaign, rng: Random) -> Units:
        return Units(tuple(rng.sample(campaign.reserve(self.seat), self.due(campaign))))

    def then(self, campaign: Campaign, answer: Units) -> Steps:
        realm, listed = campaign.realms[self.seat], campaign.setup.lists[self.seat]
        recruits = tuple([unit for unit in listed if unit in answer.units])
        realm.army = tuple([unit for unit in listed if unit in realm.army or unit in recruits])
        realm.at = realm.at or campaign.setup.capitals[self.seat]
        campaign.announce(Recruited(self.seat, recruits, self.due(campaign) - FOR_THE_CAPITAL))
        return [NameGeneral(self.seat)]
