"""A captured hero's fate is his captor's to decide."""

from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.form_checks import field_error
from condotta.games.mordheim.rules.postbattle.warrior_events import (
    CaptiveDealtWith,
    Fate,
    RansomAsked,
    RansomRefused,
)
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.events import Recruited, WarriorsLost
from condotta.games.mordheim.rules.warbands.recruiting import largest_size
from condotta.games.mordheim.rules.warbands.roster import Roster, Warrior, WarriorId
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, Number, Option, PickOne
from condotta.kernel.steps import Choice, Form, Roll, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, Words, say

RANSOM: Final = Number("ransom", say("Ransom (if any)"), 0, 1000)
GOLD_PER_PIP: Final = 5


class CaptiveDecision(Value):
    fate: Fate = "released"
    ransom: int = 0


class DealWithCaptive(Form[Campaign, CaptiveDecision], tag="deal_with_captive"):
    """The captive's own sequence waits for it."""

    clause = "injuries"
    owner: Seat
    warrior: WarriorId

    def lapsed(self, campaign: Campaign) -> bool:
        return self.warrior not in campaign.warbands[self.owner].roster

    def _fates(self, campaign: Campaign) -> dict[Fate, Phrase]:
        captor = campaign.warbands[self.seat]
        fates: dict[Fate, Phrase] = {
            "released": say("Exchange or release"),
            "ransomed": say("Ask a ransom"),
            "sold": say("Sell for D6 × 5 gold crowns"),
        }
        if captor.kind == "undead" and captor.roster.size < largest_size("undead", captor.roster):
            fates["zombie"] = say("Make a zombie")
        if captor.kind == "possessed":
            fates["sacrificed"] = say("Sacrifice")
        return fates

    def prompt(self, campaign: Campaign) -> Phrase:
        return say(
            "You have captured {name} of {warband}. What is to be done?",
            name=campaign.warbands[self.owner].roster[self.warrior].name.words,
            warband=campaign.setup.seat_names[self.owner],
        )

    def fields(self, campaign: Campaign) -> list[Field]:
        fates = tuple(Option(*each) for each in self._fates(campaign).items())
        return [PickOne("fate", say("The captive's fate"), fates), RANSOM]

    def objection(self, campaign: Campaign, decision: CaptiveDecision) -> Refusal | None:
        if decision.fate not in self._fates(campaign):
            return Refusal(self.clause, say("Your warband cannot do that with a captive."))
        if (decision.fate == "ransomed") != (decision.ransom > 0):
            return Refusal(self.clause, say("Name a sum if you ask a ransom, and only then."))
        return field_error(self.clause, (RANSOM, decision.ransom))

    def default(self, campaign: Campaign) -> CaptiveDecision:
        return CaptiveDecision()

    def sample(self, campaign: Campaign, rng: Random) -> CaptiveDecision:
        fate = rng.choice(list(self._fates(campaign)))
        return CaptiveDecision(fate, rng.randint(1, 40) if fate == "ransomed" else 0)

    def then(self, campaign: Campaign, decision: CaptiveDecision) -> Steps:
        name = campaign.warbands[self.owner].roster[self.warrior].name
        if decision.fate == "ransomed":
            campaign.announce(RansomAsked(self.owner, name, self.seat, decision.ransom))
            return [PayRansom(self.owner, self.seat, self.warrior, decision.ransom)]
        if decision.fate == "sold":
            return [SellCaptive(self.seat, self.owner, self.warrior)]
        _carry_out(campaign, self.seat, self.owner, self.warrior, decision.fate)
        return []


class PayRansom(Choice[Campaign, bool], tag="pay_ransom"):
    """A refusal hands the choice back to the captor."""

    clause = "injuries"
    captor: Seat
    warrior: WarriorId
    gold: int

    def lapsed(self, campaign: Campaign) -> bool:
        return self.warrior not in campaign.warbands[self.seat].roster

    def prompt(self, campaign: Campaign) -> Phrase:
        name = campaign.warbands[self.seat].roster[self.warrior].name
        return RansomAsked(self.seat, name, self.captor, self.gold).sentence(campaign.setup)

    def options(self, campaign: Campaign) -> list[bool]:
        return [False, True] if campaign.warbands[self.seat].roster.gold >= self.gold else [False]

    def forced(self, campaign: Campaign) -> bool | None:
        return self.only_option(campaign)

    def label(self, campaign: Campaign, pays: bool) -> Words:
        return say("Pay {gold}", gold=words.crowns(self.gold)) if pays else say("Refuse")

    def then(self, campaign: Campaign, pays: bool) -> Steps:
        owner = campaign.warbands[self.seat]
        if not pays:
            campaign.announce(RansomRefused(self.seat, owner.roster[self.warrior].name))
            return [DealWithCaptive(self.captor, self.seat, self.warrior)]
        owner.roster = owner.roster.plus(-self.gold)
        _carry_out(campaign, self.captor, self.seat, self.warrior, "ransomed", self.gold)
        return []


class SellCaptive(Roll[Campaign], tag="sell_captive"):
    clause = "injuries"
    owner: Seat
    warrior: WarriorId

    def lapsed(self, campaign: Campaign) -> bool:
        return self.warrior not in campaign.warbands[self.owner].roster

    def subject(self, campaign: Campaign) -> str:
        return self.warrior

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Roll for the captive's price: 5 gold crowns a pip.")

    def then(self, campaign: Campaign, roll: int) -> Steps:
        _carry_out(campaign, self.seat, self.owner, self.warrior, "sold", GOLD_PER_PIP * roll)
        return []


def _carry_out(
    campaign: Campaign, captor: Seat, owner: Seat, warrior: WarriorId, fate: Fate, gold: int = 0
) -> None:
    theirs, ours = campaign.warbands[owner], campaign.warbands[captor]
    hero = theirs.roster[warrior]
    campaign.announce(CaptiveDealtWith(owner, hero.name, captor, fate, gold))
    if kept := fate not in ("released", "ransomed"):
        theirs.roster = theirs.roster.without(warrior)
        campaign.announce(WarriorsLost.of(owner, hero, 1, "captive"))
    # A light roster's player writes his gains down himself.
    if ours.roster.depth == "ledger":
        roster = _with_gains(campaign, captor, hero, fate) if kept else ours.roster
        ours.roster = roster.plus(gold)


def _with_gains(campaign: Campaign, captor: Seat, hero: Warrior, fate: Fate) -> Roster:
    roster = campaign.warbands[captor].roster
    roster = replace(roster, stash=roster.stash + hero.gear)
    if fate == "zombie":
        roster = roster.with_recruit(captor, "zombie")
        campaign.announce(Recruited(captor, roster.warriors[-1].name, 1, 0))
    elif fate == "sacrificed" and roster.leader is not None:
        roster = roster.amended(roster.leader, experience=roster[roster.leader].experience + 1)
    return roster
