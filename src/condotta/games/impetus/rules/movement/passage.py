"""Permission to cross another realm's city."""

from typing import Literal, TypeAlias

from condotta.games.impetus.rules.diplomacy.events import BordersOpened
from condotta.games.impetus.rules.diplomacy.relations import reveal_alliance, would_reveal
from condotta.games.impetus.rules.movement.events import PassageAnswered, PassageAsked
from condotta.games.impetus.rules.records import Passage
from condotta.games.impetus.rules.setup import CityId, Path
from condotta.games.impetus.rules.state import Campaign, including
from condotta.games.impetus.rules.year.placement import reveal_if_hiding
from condotta.kernel.steps import Choice, Step, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say

Permission: TypeAlias = Literal["refuse", "grant", "always"]


def needs_permission(campaign: Campaign, seat: Seat, city: CityId) -> bool:
    holder = campaign.holders[city]
    return holder != seat and Passage(seat, city, granted=True) not in campaign.passages


def ask_permission(campaign: Campaign, seat: Seat, city: CityId) -> list[Step[Campaign]]:
    if not needs_permission(campaign, seat, city):
        return []
    holder = campaign.holders[city]
    if seat in campaign.realms[holder].lets_pass:
        _answer(campaign, seat, city, granted=True)
        return []
    campaign.announce(PassageAsked(seat, holder, city))
    return [GrantPassage(holder, seat, city)]


def ask_passage(campaign: Campaign, seat: Seat, path: Path) -> list[Step[Campaign]]:
    """Asks permission for the city that the march crosses. Reveals an army that hides there."""
    if len(path) < 3:
        return []
    if needs_permission(campaign, seat, path[1]):
        reveal_if_hiding(campaign, path[1])
    return ask_permission(campaign, seat, path[1])


def was_refused(campaign: Campaign, seat: Seat, path: Path) -> bool:
    return len(path) > 2 and Passage(seat, path[1], granted=False) in campaign.passages


class GrantPassage(Choice[Campaign, Permission], tag="grant_passage"):
    """Even an ally is asked each time, unless it has opened its borders."""

    clause = "passage"
    traveller: Seat
    city: CityId

    def prompt(self, campaign: Campaign) -> Phrase:
        realm = campaign.setup.seat_names[self.traveller]
        city = campaign.setup.city_names[self.city]
        return say("May {realm} cross {city}?", realm=realm, city=city)

    def options(self, campaign: Campaign) -> list[Permission]:
        return ["refuse", "grant", "always"]

    def label(self, campaign: Campaign, leave: Permission) -> Words:
        return {
            "refuse": say("Refuse"),
            "grant": say("Let them pass"),
            "always": say("Let them pass, now and until further notice"),
        }[leave]

    def advice(self, campaign: Campaign, leave: Permission) -> list[Phrase]:
        if leave != "refuse" and would_reveal(campaign, self.seat, self.traveller):
            return [alliance_warning(campaign, self.traveller)]
        return []

    def then(self, campaign: Campaign, leave: Permission) -> Steps:
        if leave == "always":
            open_borders(campaign, self.seat, self.traveller)
        _answer(campaign, self.traveller, self.city, granted=leave != "refuse")
        return []


def alliance_warning(campaign: Campaign, ally: Seat) -> Phrase:
    name = campaign.setup.seat_names[ally]
    return say("This makes your secret alliance with {realm} public.", realm=name)


def open_borders(campaign: Campaign, seat: Seat, to: Seat) -> None:
    realm = campaign.realms[seat]
    realm.lets_pass = including(realm.lets_pass, to)
    campaign.confide(BordersOpened(seat, to), seat, to)


def _answer(campaign: Campaign, seat: Seat, city: CityId, *, granted: bool) -> None:
    holder = campaign.holders[city]
    campaign.passages += (Passage(seat, city, granted),)
    campaign.announce(PassageAnswered(seat, holder, city, granted))
    if granted:
        reveal_alliance(campaign, seat, holder)
