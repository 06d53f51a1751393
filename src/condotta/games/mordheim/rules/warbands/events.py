"""Who joins and leaves a warband, and what it spends."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, Self, TypeAlias

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.events import OfWarband
from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.warbands.kinds import KINDS, Kind
from condotta.games.mordheim.rules.warbands.roster import Item, Name, Warrior
from condotta.games.mordheim.rules.words import Crowns, ModelCount, Shards
from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat, Shown
from condotta.kernel.words import Phrase, Words, say

LossCause: TypeAlias = Literal["died", "retired", "captive", "unpaid", "dismissed", "struck_off"]


class Mustered(OfWarband, tag="mustered"):
    clause = "warband-creation"
    wording = say("{warband} ({kind}) has {models}, and a rating of {rating}.")
    kind: Annotated[Kind, Shown(lambda _, kind: KINDS[kind].name)]
    models: ModelCount
    rating: int


class Recruited(OfWarband, tag="recruited"):
    clause = "recruits"
    name: Name
    count: int
    cost: Crowns

    @property
    def wording(self) -> Phrase:
        return say(
            "{warband} takes on {who}, for {cost}.", who=words.times(self.count, self.name.words)
        )


_LOSS_WORDINGS: Final[Mapping[LossCause, Phrase]] = {
    "died": say("{warband} buries {who}."),
    "retired": say("{warband} loses {who}, now blind in both eyes."),
    "captive": say("{warband} never sees {who} again."),
    "unpaid": say("{warband} does not pay the upkeep, and loses {who}."),
    "dismissed": say("{warband} dismisses {who}."),
    "struck_off": say("{warband} strikes {who} off its roster."),
}


class WarriorsLost(OfWarband, tag="parted"):
    clause = "post-battle"
    name: Name
    count: int
    why: LossCause
    group: int = 0
    """For henchmen, how many models their group had."""

    @classmethod
    def of(cls, seat: Seat, line: Warrior, count: int, why: LossCause) -> Self:
        return cls(seat, line.name, count, why, line.count if line.rank == "henchmen" else 0)

    @property
    def wording(self) -> Phrase:
        return _LOSS_WORDINGS[self.why].about(who=self._who)

    @property
    def _who(self) -> Words:
        if not self.group:
            return words.times(self.count, self.name.words)
        if self.count < self.group:
            phrase = say("{count} of the {size} models in the group “{name}”")
        elif self.count > 1:
            phrase = say("all {count} models in the group “{name}”")
        else:
            phrase = say("the last model in the group “{name}”")
        return phrase.about(count=self.count, size=self.group, name=self.name.words)

    def gravity_for(self, seat: Seat, setup: CampaignSetup) -> Gravity:
        if seat != self.seat or self.why in ("dismissed", "struck_off"):
            return Gravity.NONE
        if self.why == "unpaid":
            return Gravity.SERIOUS
        return Gravity.GRAVE if self.group else Gravity.CRITICAL


class Bought(OfWarband, tag="bought"):
    clause = "recruits"
    item: Item
    count: int

    @property
    def wording(self) -> Phrase:
        return say(
            "{warband} buys {item}, for {cost}.",
            item=words.times(self.count, self.item.words),
            cost=words.crowns(self.count * self.item.price),
        )


class Sold(OfWarband, tag="sold"):
    clause = "recruits"
    item: Item
    count: int
    gold: Crowns

    @property
    def wording(self) -> Phrase:
        return say(
            "{warband} sells {item}, for {gold}.", item=words.times(self.count, self.item.words)
        )


class UpkeepPaid(OfWarband, tag="upkeep_paid"):
    clause = "hiring"
    wording = say("{warband} pays {name} an upkeep of {gold}.")
    name: Name
    gold: Crowns


class TookTheLead(OfWarband, tag="took_the_lead"):
    clause = "injuries"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    wording = say("{name} now leads {warband}.")
    name: Name


class Disbanded(OfWarband, tag="disbanded"):
    clause = "comings-and-goings"
    concerns = ("seat",)
    gravity = Gravity.CRITICAL
    leaderless: bool

    @property
    def wording(self) -> Phrase:
        if self.leaderless:
            return say("{warband} has nobody to lead it. It starts afresh, and keeps its areas.")
        return say("{warband} disbands. It starts afresh, and keeps its areas.")


class TradingEnded(OfWarband, tag="books_closed"):
    clause = "post-battle"
    wording = say("{warband} is left with {gold}, {shards} and a rating of {rating}.")
    rating: int
    gold: Crowns
    shards: Shards
