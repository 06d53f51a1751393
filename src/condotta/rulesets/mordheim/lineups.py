"""Who comes to the table."""

from msgspec.structs import replace

from condotta.kernel.steps import Act, Claim, Release, Step, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.mordheim.delays import DeployOne, delays
from condotta.rulesets.mordheim.events.fights import OldWoundTested
from condotta.rulesets.mordheim.muster import roster_of
from condotta.rulesets.mordheim.records import FightId, Lineup, Model
from condotta.rulesets.mordheim.roster import Name, Roster, Warrior, WarriorId
from condotta.rulesets.mordheim.state import Campaign
from condotta.rulesets.mordheim.throws import FightRoll
from condotta.rulesets.mordheim.watch import watch_bonus


def line_up(seat: Seat, fight: FightId) -> list[Step[Campaign]]:
    return [Claim(roster_of(seat)), Release(roster_of(seat)), LineUp(seat, fight)]


def _models(warrior: Warrior) -> list[Model]:
    key, name, hero = warrior.id, warrior.name, warrior.rank == "hero"
    if warrior.count == 1:
        return [Model(key, key, name, hero, warrior.infiltrates)]
    return [
        Model(
            f"{key}.{member}",
            key,
            Name(name.type, name.given, name.ordinal, member),
            hero,
            warrior.infiltrates,
        )
        for member in range(1, warrior.count + 1)
    ]


def _fit(roster: Roster) -> list[Warrior]:
    """A game needs a model on the table, so if nobody is fit the first turns out anyway."""
    return [warrior for warrior in roster.warriors if not warrior.misses] or [roster.warriors[0]]


class LineUp(Act[Campaign], tag="line_up"):
    """Delays come before the watch, whose infiltrators must be among those present."""

    clause = "overstretch"
    seat: Seat
    fight: FightId

    def run(self, campaign: Campaign) -> Steps:
        seat, fight, warband = self.seat, self.fight, campaign.warbands[self.seat]
        roster = warband.roster
        fit = _fit(roster)
        models = tuple([model for warrior in fit for model in _models(warrior)])
        recovering = tuple([warrior.id for warrior in roster.warriors if warrior.misses])
        ledger = roster.depth == "ledger"
        lineup = Lineup(
            ledger, roster.rating, roster.leader, models, recovering, restarts=warband.restarts
        )
        campaign.field(fight, seat, lineup)
        return [
            *(RollOldWound(seat, fight, each.id) for each in fit if "old_wound" in each.injuries),
            *delays(campaign, seat, fight),
            DeployOne(seat, fight),
            *watch_bonus(campaign, seat, fight),
        ]


class RollOldWound(FightRoll, tag="roll_old_wound"):
    clause = "injuries"
    warrior: WarriorId

    def lapsed(self, campaign: Campaign) -> bool:
        return len(self.lineup(campaign).models) == 1

    def subject(self, campaign: Campaign) -> str:
        return f"{self.fight}/{self.warrior}"

    def _name(self, campaign: Campaign) -> Name:
        return next(each.name for each in self.lineup(campaign).models if each.id == self.warrior)

    def prompt(self, campaign: Campaign) -> Phrase:
        return say(
            "{place}: roll for the old wound of {name}, who sits out on a 1.",
            place=campaign.place(self.fight),
            name=self._name(campaign).words,
        )

    def then(self, campaign: Campaign, roll: int) -> Steps:
        area, lineup = campaign.fights[self.fight].area, self.lineup(campaign)
        campaign.announce(OldWoundTested(self.seat, area, self._name(campaign), roll == 1))
        if roll == 1:
            others = tuple(model for model in lineup.models if model.id != self.warrior)
            campaign.field(self.fight, self.seat, replace(lineup, models=others))
        return []
