"""Exploration, wyrdstone, and who can be hired."""

from condotta.kernel.words import Phrase, say
from condotta.rulesets.mordheim import words
from condotta.rulesets.mordheim.events import AtPlace, OfWarband
from condotta.rulesets.mordheim.finds import haul
from condotta.rulesets.mordheim.roster import Item
from condotta.rulesets.mordheim.setup import CampaignSetup
from condotta.rulesets.mordheim.troops import TROOPS, HiredSword


class LeftInPeace(AtPlace, tag="left_in_peace"):
    clause = "watch-income"

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{warband} plays no game this turn, and takes its income at {place}.")
        return self.told(setup, phrase)


class SpoilsTaken(OfWarband, tag="spoils_taken"):
    clause = "post-battle"
    shards: int
    gold: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{warband} carries {shards} and {gold} off the table.")
        gold = words.crowns(self.gold)
        return self.told(setup, phrase, shards=words.shards(self.shards), gold=gold)


class Explored(OfWarband, tag="explored"):
    clause = "exploration"
    faces: tuple[int, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("{warband} explores: {haul}."), haul=haul(self.faces))


class FindRecorded(OfWarband, tag="find_recorded"):
    clause = "exploration"
    shards: int
    gold: int
    item: Item | None

    def sentence(self, setup: CampaignSetup) -> Phrase:
        gains = {"shards": words.shards(self.shards), "gold": words.crowns(self.gold)}
        if self.item is None:
            return self.told(setup, say("The find brings {warband} {gold} and {shards}."), **gains)
        phrase = say("The find brings {warband} {gold}, {shards} and “{item}”.")
        return self.told(setup, phrase, item=self.item.words, **gains)


class WyrdstoneSold(OfWarband, tag="wyrdstone_sold"):
    clause = "wyrdstone"
    shards: int
    size: int
    gold: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(
            setup,
            say("{warband}, with {size}, sells {shards} for {gold}."),
            size=words.models(self.size),
            shards=words.shards(self.shards),
            gold=words.crowns(self.gold),
        )


class SwordSought(AtPlace, tag="sword_sought"):
    clause = "hiring"
    sword: HiredSword
    roll: int
    needed: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = (
            say("{warband} may hire at {place}: {sword}, with {roll} against {needed}+.")
            if self.roll >= self.needed
            else say("{warband} looks in vain at {place}: {sword}, with {roll} against {needed}+.")
        )
        sword = TROOPS[self.sword].name
        return self.told(setup, phrase, sword=sword, roll=self.roll, needed=self.needed)


class VeteransFound(OfWarband, tag="veterans_found"):
    clause = "recruits"
    experience: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{warband} can find veterans with {experience} experience between them.")
        return self.told(setup, phrase, experience=self.experience)
