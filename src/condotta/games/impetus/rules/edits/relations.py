"""Edits to the realms' relations: wars, alliances, lords and vassals."""

from collections.abc import Callable, Iterator
from itertools import combinations

from condotta.games.impetus.rules.diplomacy import relations
from condotta.games.impetus.rules.diplomacy.vassals import make_vassal, overlords, set_lord
from condotta.games.impetus.rules.edits.base import PositionEdit
from condotta.games.impetus.rules.edits.events import AllianceEnded
from condotta.games.impetus.rules.state import Campaign, without
from condotta.kernel.edits import EditForm
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Option, PickOne, Tick
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, listed, say

LORD_AND_VASSAL = Refusal(
    "vassal-duties", say("Lord and vassal are never at war. Free the vassal first.")
)
LOOP = Refusal("sub-vassals", say("A realm cannot be the vassal of one that is below it."))


class SetWar(PositionEdit, tag="set_war"):
    """War ends any alliance between the two, and peace their sieges."""

    title = say("Make war or peace")
    seat: Seat
    other: Seat
    at_war: bool

    @classmethod
    def forms(cls, campaign: Campaign, /) -> Iterator[EditForm]:
        return _pairs(campaign, Tick("at_war", say("At war")), campaign.at_war)

    def objection(self, campaign: Campaign, /) -> Refusal | None:
        barred = self.at_war and campaign.in_vassalage(self.seat, self.other)
        return LORD_AND_VASSAL if barred else None

    @property
    def wording(self) -> Phrase:
        if self.at_war:
            return say("{realm} and {other} are at war.")
        return say("{realm} and {other} are at peace.")

    def change(self, campaign: Campaign, /) -> None:
        if self.at_war:
            _end_alliance(campaign, self.seat, self.other)
            relations.go_to_war(campaign, self.seat, self.other)
        else:
            relations.make_peace(campaign, self.seat, self.other)


class SetAlliance(PositionEdit, tag="set_alliance"):
    """Makes only open alliances, but ends secret ones too, without telling the organiser."""

    title = say("Make or end an alliance")
    seat: Seat
    other: Seat
    allied: bool

    @classmethod
    def forms(cls, campaign: Campaign, /) -> Iterator[EditForm]:
        tick = Tick("allied", say("Allied"))
        return _pairs(campaign, tick, lambda seat, other: other in campaign.realms[seat].allies)

    @property
    def wording(self) -> Phrase:
        if self.allied:
            return say("{realm} and {other} are now allies.")
        return say("{realm} and {other} are not allies.")

    def change(self, campaign: Campaign, /) -> None:
        if not self.allied:
            _end_alliance(campaign, self.seat, self.other)
        elif self.other not in campaign.realms[self.seat].allies:
            relations.remove_alliance(campaign, self.seat, self.other)
            relations.add_alliance(campaign, self.seat, self.other, secret=False)


class SetLord(PositionEdit, tag="set_lord"):
    """A new vassalage ends any war between the two, and starts the count of defeats afresh."""

    title = say("Make or free a vassal")
    seat: Seat
    lord: Seat | None
    may_go_free: bool

    @classmethod
    def forms(cls, campaign: Campaign, /) -> Iterator[EditForm]:
        setup, loose = campaign.setup, Tick("may_go_free", say("May end its vassalage at will"))
        for seat, realm in campaign.realms.items():
            others = setup.seat_options(without(campaign.realms, seat))
            lord = PickOne("lord", say("Vassal of"), (Option(None, say("Nobody")), *others))
            filled = {"seat": seat, "lord": realm.lord, "may_go_free": realm.may_go_free}
            yield EditForm(setup.seat_names[seat], [lord, loose], filled)

    def objection(self, campaign: Campaign, /) -> Refusal | None:
        below = self.lord is not None and self.seat in overlords(campaign, self.lord)
        return LOOP if below else None

    @property
    def wording(self) -> Phrase:
        if self.lord is None:
            return say("{realm} is nobody's vassal.")
        if self.may_go_free:
            return say("{realm} is the vassal of {lord}, but may go free.")
        return say("{realm} is the vassal of {lord}.")

    def change(self, campaign: Campaign, /) -> None:
        realm = campaign.realms[self.seat]
        if self.lord is None:
            set_lord(campaign, self.seat, None)
            return
        if realm.lord != self.lord or (realm.may_go_free and not self.may_go_free):
            make_vassal(campaign, self.seat, self.lord)
        realm.may_go_free = self.may_go_free


def _pairs(
    campaign: Campaign, tick: Tick, holds: Callable[[Seat, Seat], bool]
) -> Iterator[EditForm]:
    if campaign.phase == "over":
        return
    names = campaign.setup.seat_names
    for seat, other in combinations(campaign.realms, 2):
        filled = {"seat": seat, "other": other, tick.name: holds(seat, other)}
        yield EditForm(listed((names[seat], names[other])), [tick], filled)


def _end_alliance(campaign: Campaign, seat: Seat, other: Seat) -> None:
    if relations.are_allies(campaign, seat, other):
        secret = other in campaign.realms[seat].secret_allies
        relations.remove_alliance(campaign, seat, other)
        relations.tell(campaign, AllianceEnded(seat, other), seat, other, secret=secret)
