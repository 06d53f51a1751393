"""Forms on which the organiser names any number of the warbands."""

from random import Random

from condotta.games.mordheim.rules.form_checks import pick_error
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import PickMany
from condotta.kernel.steps import Form
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase


class ChosenWarbands(Value):
    warbands: tuple[Seat, ...] = ()


def warbands_field(campaign: Campaign, label: Phrase) -> PickMany:
    options = campaign.setup.seat_options(campaign.seats("playing"))
    return PickMany("warbands", label, options, 0, len(options))


def some_warbands(campaign: Campaign, rng: Random) -> ChosenWarbands:
    return ChosenWarbands(tuple(seat for seat in campaign.seats("playing") if rng.random() < 0.4))


class NameWarbands(Form[Campaign, ChosenWarbands]):
    def objection(self, campaign: Campaign, chosen: ChosenWarbands) -> Refusal | None:
        return pick_error(self.clause, chosen.warbands, campaign.seats("playing"))

    def default(self, campaign: Campaign) -> ChosenWarbands:
        return ChosenWarbands()

    def sample(self, campaign: Campaign, rng: Random) -> ChosenWarbands:
        return some_warbands(campaign, rng)
