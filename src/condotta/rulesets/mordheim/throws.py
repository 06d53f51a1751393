"""Dice are named for their fight and warband, so the order of play cannot change them."""

from condotta.kernel.steps import Roll, Throw
from condotta.rulesets.mordheim.records import FightId, Lineup
from condotta.rulesets.mordheim.roster import Warrior, WarriorId
from condotta.rulesets.mordheim.state import Campaign


def d3(roll: int) -> int:
    return (roll + 1) // 2


class FightThrow(Throw[Campaign]):
    fight: FightId

    def subject(self, campaign: Campaign) -> str:
        return f"{self.fight}/{self.seat}"

    def lineup(self, campaign: Campaign) -> Lineup:
        return campaign.fights[self.fight].lineups[self.seat]


class FightRoll(FightThrow, Roll[Campaign]):
    pass


class SequenceThrow(Throw[Campaign]):
    def subject(self, campaign: Campaign) -> str:
        return campaign.occasion(self.seat)


class WarriorThrow(Throw[Campaign]):
    """Dropped if the warrior has died of an earlier roll."""

    warrior: WarriorId

    def lapsed(self, campaign: Campaign) -> bool:
        return self.warrior not in campaign.warbands[self.seat].roster

    def subject(self, campaign: Campaign) -> str:
        return f"{campaign.occasion(self.seat)}/{self.warrior}"

    def line(self, campaign: Campaign) -> Warrior:
        return campaign.warbands[self.seat].roster[self.warrior]


class WarriorRoll(WarriorThrow, Roll[Campaign]):
    pass
