"""An attacked area must be defended, or is lost. A deadline never decides that."""

from random import Random

from condotta.games.mordheim.rules.fights.events import Forfeited
from condotta.games.mordheim.rules.records import Absence, FightId
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.steps import Abandon, Choice, Steps, YesOrNo
from condotta.kernel.words import Phrase, Words, say


def _forfeited(campaign: Campaign, key: FightId, absence: Absence, *, ruled: bool) -> Forfeited:
    fight = campaign.fights[key]
    return Forfeited(fight.attacker, fight.area, fight.sides[1], absence, ruled)


def _call_off(campaign: Campaign, key: FightId, absence: Absence, *, ruled: bool) -> Steps:
    campaign.update_fight(key, report=None, outcome=absence)
    campaign.announce(_forfeited(campaign, key, absence, ruled=ruled))
    return [Abandon()]


class Forfeit(YesOrNo[Campaign], tag="forfeit"):
    """Only until the fight is set up: after that it would be a way to dodge injuries."""

    clause = "defend-or-forfeit"
    blocking = False
    for_people = True
    fight: FightId

    def _absence(self, campaign: Campaign) -> Absence:
        attacks = self.seat == campaign.fights[self.fight].attacker
        return "attacker_absent" if attacks else "defender_absent"

    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.fights[self.fight].terms is not None

    def prompt(self, campaign: Campaign) -> Phrase:
        return say(
            "{place}: if you cannot play, you may forfeit.", place=campaign.place(self.fight)
        )

    def label(self, campaign: Campaign, forfeits: bool) -> Words:
        return say("Forfeit") if forfeits else say("Not yet")

    def sample(self, options: object, rng: Random) -> bool:
        return rng.random() < 0.05

    def advice(self, campaign: Campaign, forfeits: bool) -> list[Phrase]:
        event = _forfeited(campaign, self.fight, self._absence(campaign), ruled=False)
        return [event.sentence(campaign.setup)] if forfeits else []

    def then(self, campaign: Campaign, forfeits: bool) -> Steps:
        if not forfeits:
            return [self]
        return _call_off(campaign, self.fight, self._absence(campaign), ruled=False)


class RuleOnAbsence(Choice[Campaign, Absence | None], tag="rule_on_absence"):
    """The organiser assigns the fault when no date could be agreed."""

    clause = "defend-or-forfeit"
    blocking = False
    for_people = True
    fight: FightId

    def prompt(self, campaign: Campaign) -> Phrase:
        place = campaign.place(self.fight)
        return say("{place}: if the fight will not be played, say who is at fault.", place=place)

    def options(self, campaign: Campaign) -> list[Absence | None]:
        return [None, "defender_absent", "attacker_absent", "nobody_at_fault"]

    def label(self, campaign: Campaign, absence: Absence | None) -> Words:
        if absence is None:
            return say("Not yet")
        if absence == "nobody_at_fault":
            return say("Nobody is at fault")
        absent = campaign.fights[self.fight].sides[absence == "defender_absent"]
        return say("{warband} did not come", warband=campaign.setup.seat_names[absent])

    def sample(self, options: object, rng: Random) -> Absence | None:
        absences: tuple[Absence, ...] = ("defender_absent", "attacker_absent", "nobody_at_fault")
        return rng.choice(absences) if rng.random() < 0.2 else None

    def advice(self, campaign: Campaign, absence: Absence | None) -> list[Phrase]:
        if absence is None:
            return []
        return [_forfeited(campaign, self.fight, absence, ruled=False).sentence(campaign.setup)]

    def then(self, campaign: Campaign, absence: Absence | None) -> Steps:
        return [self] if absence is None else _call_off(campaign, self.fight, absence, ruled=True)
