"""The scenario and the optional event: as both players wish, or else by lot."""

from random import Random

from msgspec.structs import replace

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.city.features import event_words
from condotta.games.mordheim.rules.dice import FightRoll
from condotta.games.mordheim.rules.fights.events import (
    CameToTheTable,
    EventSettled,
    ScenarioSettled,
)
from condotta.games.mordheim.rules.fights.scenarios import SCENARIOS, Scenario, scenario_words
from condotta.games.mordheim.rules.records import FightId, Terms
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.dice import Dice
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, Option, PickOne
from condotta.kernel.steps import Act, Form, Step, Steps
from condotta.kernel.words import Phrase, say


def scenarios_for(campaign: Campaign, fight: FightId) -> tuple[Scenario, ...]:
    area = campaign.fights[fight].area
    return SCENARIOS if area is None else campaign.setup.area[area].scenarios


def events_for(campaign: Campaign, fight: FightId) -> tuple[str, ...]:
    area = campaign.fights[fight].area
    return () if area is None else campaign.setup.area[area].events


class StateWishes(Form[Campaign, Terms], tag="state_wishes"):
    """Both answer when they meet, so that the line-ups are of that day's rosters."""

    clause = "scenario"
    for_people = True
    fight: FightId

    def prompt(self, campaign: Campaign) -> Phrase:
        fight, setup = campaign.fights[self.fight], campaign.setup
        return say(
            "{place}: when you meet {opponent} at the table, set the fight up.",
            place=words.place(setup, fight.area),
            opponent=setup.seat_names[fight.opponent(self.seat)],
        )

    def fields(self, campaign: Campaign) -> list[Field]:
        by_lot = Option("random", say("By lot"))
        listed = (
            Option(each, scenario_words(each)) for each in scenarios_for(campaign, self.fight)
        )
        fields: list[Field] = [PickOne("scenario", say("Scenario"), (by_lot, *listed))]
        if events := events_for(campaign, self.fight):
            named = (Option(number, event_words(each)) for number, each in enumerate(events))
            options = (Option("none", say("No event")), by_lot, *named)
            fields.append(PickOne("event", say("Optional event"), options))
        return fields

    def objection(self, campaign: Campaign, wish: Terms) -> Refusal | None:
        if wish.scenario not in ("random", *scenarios_for(campaign, self.fight)):
            return Refusal("scenario", say("That scenario is not played in this area."))
        events = range(len(events_for(campaign, self.fight)))
        if wish.event != "none" and not (events and wish.event in ("random", *events)):
            return Refusal("optional-events", say("The area has no such event."))
        return None

    def default(self, campaign: Campaign) -> Terms:
        """The opponent's choice, if he has made one."""
        fight = campaign.fights[self.fight]
        return fight.wishes.get(fight.opponent(self.seat)) or Terms()

    def sample(self, campaign: Campaign, rng: Random) -> Terms:
        if rng.random() < 0.6:
            return self.default(campaign)
        scenario = rng.choice(scenarios_for(campaign, self.fight))
        events = len(events_for(campaign, self.fight))
        return Terms(scenario, rng.randrange(events) if events else "none")

    def advice(self, campaign: Campaign, wish: Terms) -> list[Phrase]:
        fight, names = campaign.fights[self.fight], campaign.setup.seat_names
        busy = say("{warband} is in a post-battle sequence, and lines up as its roster stands now.")
        advice = [
            busy.about(warband=names[seat])
            for seat in fight.sides
            if campaign.warbands[seat].post_battle
        ]
        for seat in fight.sides:
            warband = campaign.warbands[seat]
            if fallen := [w.name for w in warband.roster.warriors if w.id in warband.casualties]:
                absent = say("The fallen of {warband} sit out until their fate is known: {names}.")
                advice.append(absent.about(warband=names[seat], names=words.names(fallen)))
        if fight.wishes.get(fight.opponent(self.seat), wish) != wish:
            advice.append(
                say("Where you differ, the lot decides; an event needs both to want one.")
            )
        return advice

    def then(self, campaign: Campaign, wish: Terms) -> Steps:
        fight = campaign.fights[self.fight]
        campaign.update_fight(self.fight, wishes={**fight.wishes, self.seat: wish})
        campaign.announce(CameToTheTable(self.seat, fight.area))
        return []


class SettleTerms(Act[Campaign], tag="settle_terms"):
    clause = "scenario"
    fight: FightId

    def run(self, campaign: Campaign) -> Steps:
        fight = campaign.fights[self.fight]
        one, other = fight.wishes.values()
        scenarios, events = scenarios_for(campaign, self.fight), events_for(campaign, self.fight)
        campaign.update_fight(self.fight, terms=Terms())
        rolls: list[Step[Campaign]] = []
        if one.scenario == other.scenario and one.scenario != "random":
            _play_scenario(campaign, self.fight, one.scenario, rolled=False)
        elif len(scenarios) == 1:
            _play_scenario(campaign, self.fight, scenarios[0], rolled=False)
        else:
            rolls = [RollScenario(fight.attacker, self.fight)]
        if "none" in (one.event, other.event):
            return rolls
        if one.event == other.event and isinstance(one.event, int):
            _play_event(campaign, self.fight, one.event)
        elif len(events) == 1:
            _play_event(campaign, self.fight, 0)
        else:
            return [*rolls, RollEvent(fight.attacker, self.fight)]
        return rolls


def _play_scenario(campaign: Campaign, key: FightId, scenario: Scenario, *, rolled: bool) -> None:
    fight = campaign.fights[key]
    campaign.update_fight(key, terms=replace(fight.terms or Terms(), scenario=scenario))
    campaign.announce(ScenarioSettled(fight.attacker, fight.area, scenario, rolled))


def _play_event(campaign: Campaign, key: FightId, event: int) -> None:
    fight = campaign.fights[key]
    campaign.update_fight(key, terms=replace(fight.terms or Terms(), event=event))
    campaign.announce(EventSettled(fight.attacker, fight.area, events_for(campaign, key)[event]))


class RollScenario(FightRoll, tag="roll_scenario"):
    clause = "scenario"

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("{place}: roll for the scenario.", place=campaign.place(self.fight))

    def dice(self, campaign: Campaign) -> Dice:
        return Dice(sides=len(scenarios_for(campaign, self.fight)))

    def then(self, campaign: Campaign, roll: int) -> Steps:
        scenario = scenarios_for(campaign, self.fight)[roll - 1]
        _play_scenario(campaign, self.fight, scenario, rolled=True)
        return []


class RollEvent(FightRoll, tag="roll_event"):
    clause = "optional-events"

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("{place}: roll for the optional event.", place=campaign.place(self.fight))

    def dice(self, campaign: Campaign) -> Dice:
        return Dice(sides=len(events_for(campaign, self.fight)))

    def then(self, campaign: Campaign, roll: int) -> Steps:
        _play_event(campaign, self.fight, roll - 1)
        return []
