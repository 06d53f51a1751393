"""Who comes to the table."""

from functools import lru_cache

from msgspec.structs import replace

from condotta.kernel.steps import Act, Claim, Release, Step, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say
from condotta.rulesets.mordheim.delays import DeployOne, delays
from condotta.rulesets.mordheim.events.fights import OldWoundTested
from condotta.rulesets.mordheim.muster import roster_of
from condotta.rulesets.mordheim.records import FightId, Lineup, Model
from condotta.rulesets.mordheim.roster import Name, Warrior, WarriorId
from condotta.rulesets.mordheim.state import Campaign, Warband
from condotta.rulesets.mordheim.throws import FightRoll
from condotta.rulesets.mordheim.troops import Rank
from condotta.rulesets.mordheim.watch import watch_bonus


def line_up(seat: Seat, fight: FightId) -> list[Step[Campaign]]:
    return [Claim(roster_of(seat)), Release(roster_of(seat)), LineUp(seat, fight)]


@lru_cache(maxsize=4096)
def _models(
    key: WarriorId, name: Name, rank: Rank, infiltrates: bool, size: int, coming: int
) -> tuple[Model, ...]:
    """A line turns out the same for fight after fight."""
    if size == 1:
        return (Model(key, key, name, rank == "hero", infiltrates),)
    return tuple(
        Model(f"{key}.{member}", key, replace(name, member=member), rank == "hero", infiltrates)
        for member in range(1, coming + 1)
    )


def _fit(warband: Warband) -> list[tuple[Warrior, int]]:
    """Each line with how many of its models can come.

    A game needs a model on the table, so if nobody is fit the first at hand turns out anyway.
    """
    warriors, fallen = warband.roster.warriors, warband.casualties.count
    at_hand = [(each, left) for each in warriors if (left := each.count - fallen(each.id)) > 0]
    return [line for line in at_hand if not line[0].misses] or at_hand[:1] or [(warriors[0], 1)]


class LineUp(Act[Campaign], tag="line_up"):
    """Delays come before the watch, whose infiltrators must be among those present."""

    clause = "overstretch"
    seat: Seat
    fight: FightId

    def run(self, campaign: Campaign) -> Steps:
        seat, fight, warband = self.seat, self.fight, campaign.warbands[self.seat]
        roster = warband.roster
        fit = _fit(warband)
        models: tuple[Model, ...] = ()
        for w, coming in fit:
            models += _models(w.id, w.name, w.rank, w.infiltrates, w.count, coming)
        recovering = tuple([warrior.id for warrior in roster.warriors if warrior.misses])
        ledger = roster.depth == "ledger"
        lineup = Lineup(
            ledger, roster.rating, roster.leader, models, recovering, restarts=warband.restarts
        )
        campaign.field(fight, seat, lineup)
        return [
            *[RollOldWound(seat, fight, w.id) for w, _ in fit if "old_wound" in w.injuries],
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
