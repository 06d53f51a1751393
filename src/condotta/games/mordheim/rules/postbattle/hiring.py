"""Hired swords: whether one can be found in the area, and what those in service are owed."""

from random import Random
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules.form_checks import strays
from condotta.games.mordheim.rules.postbattle.income_events import SwordSought
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.events import UpkeepPaid
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.recruiting import Bookkeeping, Books, insist
from condotta.games.mordheim.rules.warbands.roster import Roster, Warrior, WarriorId
from condotta.games.mordheim.rules.warbands.troops import TROOPS, HiredSword
from condotta.kernel.dice import Dice
from condotta.kernel.fields import Field, Option, PickMany
from condotta.kernel.steps import Act, Roll, Steps
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, say

GRUDGES: Final = {"elf_ranger": "troll_slayer", "troll_slayer": "elf_ranger"}


def upkeep(roster: Roster, sword: Warrior) -> int:
    """An elf and a dwarf each ask double to serve beside the other."""
    grudge = sword.type in GRUDGES and roster.fields(GRUDGES[sword.type])
    return sword.troops.upkeep * (2 if grudge else 1)


class SeekHiredSwords(Act[Campaign], tag="seek_hired_swords"):
    """One try for each on the area's list whom the warband may hire, and does not have."""

    clause = "hiring"
    seat: Seat

    def run(self, campaign: Campaign) -> Steps:
        warband = campaign.warbands[self.seat]
        if (area := warband.sequence.area) is None:
            return []
        return [
            RollToHire(self.seat, sword)
            for sword in campaign.setup.area[area].hiring
            if sword in KINDS[warband.kind].hires and not warband.roster.fields(sword)
        ]


class RollToHire(Roll[Campaign], tag="roll_to_hire"):
    clause = "hiring"
    sword: HiredSword

    def _needed(self, campaign: Campaign) -> int:
        area = campaign.warbands[self.seat].sequence.area
        return campaign.setup.area[area or ""].hiring[self.sword]

    def subject(self, campaign: Campaign) -> str:
        return f"{campaign.occasion(self.seat)}/{self.sword}"

    def prompt(self, campaign: Campaign) -> Phrase:
        sword, needed = TROOPS[self.sword].name, self._needed(campaign)
        return say("{sword}: roll to hire, on {needed}+.", sword=sword, needed=needed)

    def dice(self, campaign: Campaign) -> Dice:
        return Dice(2)

    def then(self, campaign: Campaign, roll: int) -> Steps:
        warband, needed = campaign.warbands[self.seat], self._needed(campaign)
        sequence = warband.sequence
        campaign.announce(SwordSought(self.seat, sequence.area, self.sword, roll, needed))
        if roll >= needed:
            warband.post_battle = replace(sequence, for_hire=(*sequence.for_hire, self.sword))
        return []


class Payroll(Value):
    paid: tuple[WarriorId, ...] = ()


class PayUpkeep(Bookkeeping[Payroll], tag="pay_upkeep"):
    """Due after each fight that he took part in. Unpaid, he leaves."""

    clause = "hiring"

    def _owed(self, campaign: Campaign) -> dict[WarriorId, int]:
        warband = campaign.warbands[self.seat]
        swords = [each for each in warband.roster.warriors if each.rank == "hired_sword"]
        if not swords or warband.sequence.fight is None:
            return {}
        took_part = campaign.game_of(self.seat).warriors
        return {each.id: upkeep(warband.roster, each) for each in swords if each.id in took_part}

    def lapsed(self, campaign: Campaign) -> bool:
        return not self._owed(campaign)

    def prompt(self, campaign: Campaign) -> Phrase:
        return say("Pay your hired swords' upkeep. Any that you do not pay will leave.")

    def fields(self, campaign: Campaign) -> list[Field]:
        roster = campaign.warbands[self.seat].roster
        options = tuple(
            Option(sword, say("{troops}, {cost} gc", troops=roster[sword].name.words, cost=gold))
            for sword, gold in self._owed(campaign).items()
        )
        return [PickMany("paid", say("Upkeep"), options, 0, len(options))]

    def default(self, campaign: Campaign) -> Payroll:
        """As many as the treasury can bear, in the order of the roster."""
        paid, left = [], campaign.warbands[self.seat].roster.gold
        for sword, gold in self._owed(campaign).items():
            if gold <= left:
                paid.append(sword)
                left -= gold
        return Payroll(tuple(paid))

    def sample(self, campaign: Campaign, rng: Random) -> Payroll:
        return Payroll(tuple(each for each in self.default(campaign).paid if rng.random() < 0.8))

    def written_up(self, campaign: Campaign, payroll: Payroll) -> Books:
        books, owed = self.books(campaign), self._owed(campaign)
        insist(strays(self.clause, payroll.paid, owed))
        for sword, gold in owed.items():
            if sword in payroll.paid:
                books.pay(gold)
                books.events.append(UpkeepPaid(self.seat, books.roster[sword].name, gold))
            else:
                books.part_with(sword, 1, "unpaid")
        books.audit(grown=False)
        return books

    def then(self, campaign: Campaign, payroll: Payroll) -> Steps:
        self.written_up(campaign, payroll).commit(campaign)
        return []
