"""Exploration, wyrdstone, and who can be hired."""

from condotta.games.mordheim.rules.events import AtPlace, OfWarband
from condotta.games.mordheim.rules.postbattle.exploration_charts import exploration_words
from condotta.games.mordheim.rules.warbands.roster import Item
from condotta.games.mordheim.rules.warbands.troops import TROOPS, HiredSword
from condotta.games.mordheim.rules.words import Crowns, ModelCount, Shards
from condotta.kernel.words import Phrase, say


class IncomeTaken(AtPlace, tag="left_in_peace"):
    clause = "watch-income"
    wording = say("{warband} plays no game this turn, and takes its income at {place}.")


class SpoilsTaken(OfWarband, tag="spoils_taken"):
    clause = "post-battle"
    wording = say("{warband} carries {shards} and {gold} off the table.")
    shards: Shards
    gold: Crowns


class Explored(OfWarband, tag="explored"):
    clause = "exploration"
    faces: tuple[int, ...]

    @property
    def wording(self) -> Phrase:
        return say("{warband} explores: {haul}.", haul=exploration_words(self.faces))


class FindRecorded(OfWarband, tag="find_recorded"):
    clause = "exploration"
    shards: Shards
    gold: Crowns
    item: Item | None

    @property
    def wording(self) -> Phrase:
        if self.item is None:
            return say("The find brings {warband} {gold} and {shards}.")
        return say("The find brings {warband} {gold}, {shards} and “{item}”.")


class WyrdstoneSold(OfWarband, tag="wyrdstone_sold"):
    clause = "wyrdstone"
    wording = say("{warband}, with {size}, sells {shards} for {gold}.")
    shards: Shards
    size: ModelCount
    gold: Crowns


class HireRolled(AtPlace, tag="sword_sought"):
    clause = "hiring"
    sword: HiredSword
    roll: int
    needed: int

    @property
    def wording(self) -> Phrase:
        phrase = (
            say("{warband} may hire at {place}: {sword}, with {roll} against {needed}+.")
            if self.roll >= self.needed
            else say("{warband} looks in vain at {place}: {sword}, with {roll} against {needed}+.")
        )
        return phrase.about(sword=TROOPS[self.sword].name)


class VeteransFound(OfWarband, tag="veterans_found"):
    clause = "recruits"
    wording = say("{warband} can find veterans with {experience} experience between them.")
    experience: int
