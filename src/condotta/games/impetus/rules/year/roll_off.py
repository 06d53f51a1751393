"""The highest D6 wins: once for the central city, and each spring for the first turn."""

from typing import Literal, TypeAlias

from condotta.games.impetus.rules.state import Campaign
from condotta.games.impetus.rules.year.events import CentreWon, OrderRolled, RollOffTied
from condotta.kernel.steps import Act, Fork, Roll, Steps
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say

Prize: TypeAlias = Literal["centre", "first_turn"]


class RollOff(Act[Campaign], tag="roll_off"):
    """Everyone rolls a D6 for the prize."""

    clause = "turn-order"
    prize: Prize
    seats: tuple[Seat, ...]

    def run(self, campaign: Campaign) -> Steps:
        rolls = {f"roll-{seat}": [RollFor(seat, self.prize)] for seat in self.seats}
        return Fork(rolls, then=[AwardPrize(self.prize)])


class RollFor(Roll[Campaign], tag="roll_for"):
    clause = "turn-order"
    prize: Prize

    def subject(self, campaign: Campaign) -> str:
        return f"{self.prize}/{self.seat}"

    def prompt(self, campaign: Campaign) -> Phrase:
        if self.prize == "centre":
            return say("Roll for the central city: the highest takes it.")
        return say("Roll for the year's order of play: the highest goes first.")

    def then(self, campaign: Campaign, roll: int) -> Steps:
        campaign.roll_off[self.seat] = roll
        return []


class AwardPrize(Act[Campaign], tag="award_prize"):
    """Only the tied leaders roll again. After the first player, the rest follow clockwise."""

    clause = "turn-order"
    prize: Prize

    def run(self, campaign: Campaign) -> Steps:
        rolls, campaign.roll_off = campaign.roll_off, {}
        seats, highest = list(campaign.realms), max(rolls.values())
        leaders = tuple([seat for seat in seats if rolls.get(seat) == highest])
        if len(leaders) > 1:
            campaign.announce(RollOffTied(leaders))
            return [RollOff(self.prize, leaders)]
        if self.prize == "first_turn":
            first = seats.index(leaders[0])
            campaign.order = (*seats[first:], *seats[:first])
            campaign.announce(OrderRolled(campaign.order))
        elif (centre := campaign.setup.centre) is not None:
            campaign.holders[centre] = leaders[0]
            campaign.announce(CentreWon(leaders[0], centre))
        return []
