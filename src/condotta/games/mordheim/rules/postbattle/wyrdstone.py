"""Wyrdstone is sold once in a sequence. The larger the warband, the less is left of the price."""

from typing import Final

from condotta.games.mordheim.rules import words
from condotta.games.mordheim.rules.postbattle.income_events import WyrdstoneSold
from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.steps import Choice, Steps
from condotta.kernel.words import Phrase, Words, say

# A row for each number of shards; a column for 1-3 warriors, 4-6, and so on up to 16 or more.
PRICES: Final = (
    (45, 40, 35, 30, 30, 25),
    (60, 55, 50, 45, 40, 35),
    (75, 70, 65, 60, 55, 50),
    (90, 80, 70, 65, 60, 55),
    (110, 100, 90, 80, 70, 65),
    (120, 110, 100, 90, 80, 70),
    (145, 130, 120, 110, 100, 90),
    (155, 140, 130, 120, 110, 100),
)


def price(shards: int, warriors: int) -> int:
    return PRICES[shards - 1][min(5, (warriors - 1) // 3)]


class SellWyrdstone(Choice[Campaign, int], tag="sell_wyrdstone"):
    """More than eight shards fetch no more than eight do, so more are never offered."""

    clause = "wyrdstone"

    def lapsed(self, campaign: Campaign) -> bool:
        return not campaign.warbands[self.seat].roster.shards

    def prompt(self, campaign: Campaign) -> Phrase:
        held = words.shards(campaign.warbands[self.seat].roster.shards)
        return say("You have {shards}. How much do you sell?", shards=held)

    def options(self, campaign: Campaign) -> list[int]:
        return list(range(min(len(PRICES), campaign.warbands[self.seat].roster.shards) + 1))

    def label(self, campaign: Campaign, shards: int) -> Words:
        if not shards:
            return say("Keep it all")
        gold = words.crowns(price(shards, campaign.warbands[self.seat].roster.size))
        return say("Sell {shards} for {gold}", shards=shards, gold=gold)

    def then(self, campaign: Campaign, shards: int) -> Steps:
        if shards:
            warband = campaign.warbands[self.seat]
            gold = price(shards, warband.roster.size)
            campaign.announce(WyrdstoneSold(self.seat, shards, warband.roster.size, gold))
            warband.roster = warband.roster.plus(gold, -shards)
        return []
