"""Forms on which the organiser names any number of the warbands."""

from random import Random

from condotta.games.mordheim.rules.form_checks import strays
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.errors import Refusal
from condotta.kernel.fields import PickMany
from condotta.kernel.steps import Form
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase


class Chosen(Value):
    warbands: tuple[Seat, ...] = ()


def warbands_field(campaign: Campaign, label: Phrase) -> PickMany:
    options = campaign.setup.seat_options(campaign.seats("playing"))
    return PickMany("warbands", label, options, 0, len(options))


def some_warbands(campaign: Campaign, rng: Random) -> Chosen:
    return Chosen(tuple(seat for seat in campaign.seats("playing") if rng.random() < 0.4))


class NameWarbands(Form[Campaign, Chosen]):
    def objection(self, campaign: Campaign, chosen: Chosen) -> Refusal | None:
        return strays(self.clause, chosen.warbands, campaign.seats("playing"))

    def default(self, campaign: Campaign) -> Chosen:
        return Chosen()

    def sample(self, campaign: Campaign, rng: Random) -> Chosen:
        return some_warbands(campaign, rng)
