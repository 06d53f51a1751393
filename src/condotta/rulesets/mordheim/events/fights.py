"""Setting a fight up, and what comes of it."""

from collections.abc import Mapping
from typing import Final

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, listed, say, say_counted
from condotta.rulesets.mordheim import words
from condotta.rulesets.mordheim.events import AtPlace
from condotta.rulesets.mordheim.features import event_words
from condotta.rulesets.mordheim.records import Absence, Edge
from condotta.rulesets.mordheim.roster import Name
from condotta.rulesets.mordheim.scenarios import Scenario, scenario_words
from condotta.rulesets.mordheim.setup import CampaignSetup


class Claimed(AtPlace, tag="claimed"):
    clause = "attack"
    concerns = ("seat",)

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("{place}: {warband} finds nobody there, and claims it."))


class AttackLapsed(AtPlace, tag="attack_lapsed"):
    clause = "attack-queue"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("{warband} holds {place} already, so its attack lapses."))


class NextInLine(AtPlace, tag="next_in_line"):
    clause = "attack-queue"
    concerns = ("seat", "defender")
    defender: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: {warband} is next, and fights its present holder, {defender}.")
        return self.told(setup, phrase, defender=setup.seat_names[self.defender])


class CameToTheTable(AtPlace, tag="came_to_the_table"):
    clause = "scenario"

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("{place}: {warband} is ready to fight."))


class ScenarioSettled(AtPlace, tag="scenario_settled"):
    clause = "scenario"
    scenario: Scenario
    rolled: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        rolled = say("{place}: the scenario, by lot, is {scenario}.")
        phrase = rolled if self.rolled else say("{place}: the scenario is {scenario}.")
        return self.told(setup, phrase, scenario=scenario_words(self.scenario))


class EventSettled(AtPlace, tag="event_settled"):
    clause = "optional-events"
    text: str

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: an optional event is played ({event}).")
        return self.told(setup, phrase, event=event_words(self.text))


class LineupPostponed(AtPlace, tag="lineup_postponed"):
    clause = "post-battle"
    concerns = ("seat",)

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say(
            "{place}: {warband} has nobody fit, and lines up after its post-battle sequence."
        )
        return self.told(setup, phrase)


class LeftLineup(AtPlace, tag="left_lineup"):
    clause = "post-battle"
    names: tuple[Name, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: the line-up of {warband} loses {names}.")
        return self.told(setup, phrase, names=words.names(self.names))


class OldWoundTested(AtPlace, tag="old_wound_tested"):
    clause = "injuries"
    name: Name
    sits_out: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = (
            say("{place}: an old wound keeps {name} of {warband} out of the fight.")
            if self.sits_out
            else say("{place}: {name} of {warband} fights in spite of an old wound.")
        )
        return self.told(setup, phrase, name=self.name.words)


class Overstretched(AtPlace, tag="overstretched"):
    clause = "overstretch"
    lead: int
    needed: int
    late: tuple[Name, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(
            setup,
            say("{place}: {warband} holds {lead} more areas, so is late on {needed}+. {late}"),
            lead=self.lead,
            needed=self.needed,
            late=_late(self.late),
        )


class CutOff(AtPlace, tag="cut_off"):
    clause = "isolated-defence"
    late: tuple[Name, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: the area is isolated, so {warband} is late on 5+. {late}")
        return self.told(setup, phrase, late=_late(self.late))


def _late(late: tuple[Name, ...]) -> Phrase:
    return say("Late: {names}.", names=words.names(late)) if late else say("Nobody is late.")


class DeployedAlone(AtPlace, tag="deployed_alone"):
    clause = "overstretch"
    name: Name

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: every model of {warband} is late, so {name} starts alone.")
        return self.told(setup, phrase, name=self.name.words)


class WatchRolled(AtPlace, tag="watch_rolled"):
    clause = "watch"
    count: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say_counted(
            "{place}: {warband} kept watch, so {count} more model may infiltrate.",
            "{place}: {warband} kept watch, so {count} more models may infiltrate.",
            self.count,
        )
        return self.told(setup, phrase)


class Infiltrated(AtPlace, tag="infiltrated"):
    clause = "watch"
    names: tuple[Name, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: the watch of {warband} gives Infiltration to {names}.")
        return self.told(setup, phrase, names=words.names(self.names))


class ArrivalsRolled(AtPlace, tag="arrivals_rolled"):
    clause = "overstretch"
    game_turn: int
    arrivals: tuple[tuple[Name, Edge], ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        arrivals = listed(
            say("{name} by {edge}", name=name.words, edge=words.EDGES[edge])
            for name, edge in self.arrivals
        )
        phrase = (
            say("{place}, game turn {turn}: {warband} brings on {arrivals}.")
            if self.arrivals
            else say("{place}, game turn {turn}: no late model of {warband} rolls 4+.")
        )
        return self.told(setup, phrase, turn=self.game_turn, arrivals=arrivals)


class IsolatedArrivalsRolled(ArrivalsRolled, tag="isolated_arrivals_rolled"):
    clause = "isolated-defence"


class Reported(AtPlace, tag="reported"):
    clause = "fight-result"
    quick: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.quick:
            return self.told(setup, say("{place}: {warband} proposes quick resolution."))
        return self.told(setup, say("{place}: {warband} reports the fight."))


class Disputed(AtPlace, tag="disputed"):
    clause = "fight-result"
    quick: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.quick:
            return self.told(setup, say("{place}: {warband} wants to fight on the table."))
        return self.told(setup, say("{place}: {warband} disputes the report."))


class Settled(AtPlace, tag="settled"):
    clause = "fight-result"

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("{place}: the organiser settles the attack of {warband}."))


class StrengthRolled(AtPlace, tag="strength_rolled"):
    clause = "quick-resolution"
    roll: int
    rating: int
    late: int
    infiltrators: int

    @property
    def total(self) -> int:
        return self.roll + self.rating + self.infiltrators - self.late

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(
            setup,
            say(
                "{place}, by quick resolution: {warband} scores {total} = {roll} rolled "
                "+ {rating} for rating + {infiltrators} for infiltrators − {late} for late models."
            ),
            total=self.total,
            roll=self.roll,
            rating=self.rating,
            infiltrators=self.infiltrators,
            late=self.late,
        )


class CasualtiesRolled(AtPlace, tag="casualties_rolled"):
    clause = "quick-resolution"
    needed: int
    count: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: {warband} has {models} out of action, on {needed}+.")
        return self.told(setup, phrase, models=words.models(self.count), needed=self.needed)


class FightWon(AtPlace, tag="fight_won"):
    clause = "fight-result"
    concerns = ("seat", "loser")
    gravity = Gravity.SERIOUS
    is_result = True
    loser: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: {warband} beats {loser}.")
        return self.told(setup, phrase, loser=setup.seat_names[self.loser])


class Stalemate(AtPlace, tag="stalemate"):
    clause = "stalemate"
    concerns = ("seat", "defender")
    gravity = Gravity.SERIOUS
    is_result = True
    defender: Seat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{place}: {warband} and {defender} fight to a stalemate.")
        return self.told(setup, phrase, defender=setup.seat_names[self.defender])


_ABSENCES: Final[Mapping[Absence, Phrase]] = {
    "defender_absent": say("{place}: {defender} forfeits to {warband}."),
    "attacker_absent": say("{place}: {warband} forfeits, and its attack on {defender} lapses."),
    "nobody_at_fault": say("{place}: {warband} and {defender} never meet, and nothing changes."),
}


class Forfeited(AtPlace, tag="forfeited"):
    clause = "defend-or-forfeit"
    concerns = ("seat", "defender")
    gravity = Gravity.SERIOUS
    is_result = True
    defender: Seat
    absence: Absence
    by_organiser: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        told = self.told(setup, _ABSENCES[self.absence], defender=setup.seat_names[self.defender])
        return say("{ruling} So rules the organiser.", ruling=told) if self.by_organiser else told
