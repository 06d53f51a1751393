"""A warband that kept watch defends with D3 more infiltrators."""

from random import Random

from msgspec.structs import replace

from condotta.games.mordheim.rules.dice import FightRoll, d3
from condotta.games.mordheim.rules.fights.delays import with_models
from condotta.games.mordheim.rules.fights.events import Infiltrated, WatchRolled
from condotta.games.mordheim.rules.form_checks import pick_error
from condotta.games.mordheim.rules.records import FightId, Model, ModelId
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import Field, Option, PickMany
from condotta.kernel.steps import Claim, Form, Release, Step, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, say, say_counted


def watch_bonus(campaign: Campaign, seat: Seat, fight: FightId) -> list[Step[Campaign]]:
    if not campaign.warbands[seat].watches:
        return []
    if campaign.setup.options.watch_roll == "each_defence":
        return [RollWatch(seat, fight)]
    # Two defences may be set up at once, and only one of them may roll.
    die = f"watch/{seat}"
    return [Claim(die), RollTurnsWatch(seat, fight), Release(die), PickInfiltrators(seat, fight)]


class _RollWatch(FightRoll):
    clause = "watch"

    def prompt(self, campaign: Campaign) -> Phrase:
        return say(
            "{place}: you kept watch. Roll a die, halved and rounded up, for your infiltrators.",
            place=campaign.place(self.fight),
        )

    def announced(self, campaign: Campaign, roll: int) -> int:
        campaign.announce(WatchRolled(self.seat, campaign.fights[self.fight].area, d3(roll)))
        return d3(roll)


class RollWatch(_RollWatch, tag="roll_watch"):
    def then(self, campaign: Campaign, roll: int) -> Steps:
        return [PickInfiltrators(self.seat, self.fight, self.announced(campaign, roll))]


class RollTurnsWatch(_RollWatch, tag="roll_turns_watch"):
    def lapsed(self, campaign: Campaign) -> bool:
        return campaign.warbands[self.seat].watch_roll is not None

    def subject(self, campaign: Campaign) -> str:
        return self.seat

    def then(self, campaign: Campaign, roll: int) -> Steps:
        campaign.warbands[self.seat].watch_roll = self.announced(campaign, roll)
        return []


class Infiltrators(Value):
    models: tuple[ModelId, ...]


class PickInfiltrators(Form[Campaign, Infiltrators], tag="pick_infiltrators"):
    """From the models present, on top of those that have the skill."""

    clause = "watch"
    always_in_ids = ("rolled",)
    fight: FightId
    rolled: int | None = None
    """None when the turn's one roll applies."""

    def _eligible(self, campaign: Campaign) -> dict[ModelId, Model]:
        models = campaign.fights[self.fight].lineups[self.seat].models
        return {each.id: each for each in models if not (each.late or each.infiltrates)}

    def _count(self, campaign: Campaign) -> int:
        rolled = self.rolled or campaign.warbands[self.seat].watch_roll or 0
        return min(rolled, len(self._eligible(campaign)))

    def lapsed(self, campaign: Campaign) -> bool:
        return not self._eligible(campaign)

    def forced(self, campaign: Campaign) -> Infiltrators | None:
        everyone = self._count(campaign) == len(self._eligible(campaign))
        return self.default(campaign) if everyone else None

    def prompt(self, campaign: Campaign) -> Phrase:
        return say_counted(
            "{place}: choose {count} model to infiltrate.",
            "{place}: choose {count} models to infiltrate.",
            self._count(campaign),
            place=campaign.place(self.fight),
        )

    def fields(self, campaign: Campaign) -> list[Field]:
        options = tuple(Option(m.id, m.name.words) for m in self._eligible(campaign).values())
        count = self._count(campaign)
        return [PickMany("models", say("Infiltrators"), options, count, count)]

    def objection(self, campaign: Campaign, answer: Infiltrators) -> Refusal | None:
        if len(answer.models) != self._count(campaign):
            return Refusal(self.clause, self.prompt(campaign))
        return pick_error(self.clause, answer.models, self._eligible(campaign))

    def default(self, campaign: Campaign) -> Infiltrators:
        return Infiltrators(tuple(self._eligible(campaign))[: self._count(campaign)])

    def sample(self, campaign: Campaign, rng: Random) -> Infiltrators:
        eligible = list(self._eligible(campaign))
        return Infiltrators(tuple(rng.sample(eligible, self._count(campaign))))

    def then(self, campaign: Campaign, answer: Infiltrators) -> Steps:
        fight, eligible = campaign.fights[self.fight], self._eligible(campaign).values()
        chosen = [replace(each, infiltrates=True) for each in eligible if each.id in answer.models]
        campaign.set_lineup(self.fight, self.seat, with_models(fight.lineups[self.seat], chosen))
        campaign.announce(Infiltrated(self.seat, fight.area, tuple(each.name for each in chosen)))
        return []
