"""What a fight does to those who were in it: injuries, captivity, experience and advances."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, listed, say, say_counted
from condotta.rulesets.mordheim import words
from condotta.rulesets.mordheim.events import OfWarband
from condotta.rulesets.mordheim.profiles import STAT_NAMES, Stat
from condotta.rulesets.mordheim.roster import Item, Name
from condotta.rulesets.mordheim.setup import CampaignSetup
from condotta.rulesets.mordheim.wounds import INJURY_NAMES, LASTING, Injury

Fate: TypeAlias = Literal["released", "ransomed", "sold", "zombie", "sacrificed"]


class _OfWarrior(OfWarband):
    name: Name

    def told(self, setup: CampaignSetup, phrase: Phrase, **values: Words) -> Phrase:
        return OfWarband.told(self, setup, phrase, name=self.name.words, **values)


class Recovered(_OfWarrior, tag="recovered"):
    clause = "injuries"

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("{name} of {warband} recovers, on 3+."))


class Injured(_OfWarrior, tag="injured"):
    clause = "injuries"
    injury: Injury
    captor: Seat | None = None

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.captor is not None:
            phrase = say("{captor} holds {name} of {warband} captive.")
            return self.told(setup, phrase, captor=setup.seat_names[self.captor])
        phrase = say("{name} of {warband}: {injury}.")
        return self.told(setup, phrase, injury=INJURY_NAMES[self.injury])

    def gravity_for(self, seat: Seat, setup: CampaignSetup) -> Gravity:
        """The loss of the dead and the blind is told by `Parted`."""
        if seat not in (self.seat, self.captor) or self.injury in ("dead", "blinded"):
            return Gravity.NONE
        if self.injury == "captured":
            return Gravity.GRAVE
        return Gravity.SERIOUS if self.injury in (*LASTING, "robbed", "pits") else Gravity.MINOR


class InjuriesCounted(_OfWarrior, tag="injuries_counted"):
    clause = "injuries"
    count: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say_counted(
            "{name} of {warband} rolls for {count} more injury.",
            "{name} of {warband} rolls for {count} more injuries.",
            self.count,
        )
        return self.told(setup, phrase)


class LaidUp(_OfWarrior, tag="laid_up"):
    clause = "injuries"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    games: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say_counted(
            "{name} of {warband} misses {count} game.",
            "{name} of {warband} misses {count} games.",
            self.games,
        )
        return self.told(setup, phrase)


class RolledAgain(_OfWarrior, tag="rolled_again"):
    clause = "post-battle"

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("That result cannot apply to {name} of {warband}: roll again."))


class Duelled(_OfWarrior, tag="duelled"):
    clause = "injuries"
    concerns = ("seat",)
    gravity = Gravity.SERIOUS
    won: bool

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.won:
            phrase = say("{name} of {warband} wins in the pits: 50 gold crowns and 2 experience.")
            return self.told(setup, phrase)
        return self.told(setup, say("{name} of {warband} loses in the pits."))


class Disarmed(_OfWarrior, tag="disarmed"):
    clause = "injuries"
    lost: tuple[str, ...]

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if not self.lost:
            return self.told(setup, say("{name} of {warband} had no weapon or armour to lose."))
        lost = listed(Item(thing, 0).words for thing in self.lost)
        return self.told(setup, say("{name} of {warband} leaves {gear} in the pits."), gear=lost)


class RansomAsked(_OfWarrior, tag="ransom_asked"):
    clause = "injuries"
    concerns = ("seat",)
    gravity = Gravity.GRAVE
    captor: Seat
    gold: int

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{captor} asks {warband} for {gold} as the ransom of {name}.")
        captor = setup.seat_names[self.captor]
        return self.told(setup, phrase, captor=captor, gold=words.crowns(self.gold))


class RansomRefused(_OfWarrior, tag="ransom_refused"):
    clause = "injuries"

    def sentence(self, setup: CampaignSetup) -> Phrase:
        return self.told(setup, say("{warband} will not pay that for {name}."))


_FATES: Final[Mapping[Fate, Phrase]] = {
    "released": say("{captor} hands {name} back to {warband}."),
    "ransomed": say("{captor} hands {name} back to {warband}, for {gold}."),
    "sold": say("{captor} sells {name} of {warband} for {gold}, and keeps the gear."),
    "zombie": say("{captor} makes a zombie of {name} of {warband}, and keeps the gear."),
    "sacrificed": say(
        "{captor} sacrifices {name} of {warband}, for the gear and 1 experience for its leader."
    ),
}


class CaptiveDealtWith(_OfWarrior, tag="captive_dealt_with"):
    clause = "injuries"
    concerns = ("seat", "captor")
    gravity = Gravity.GRAVE
    captor: Seat
    fate: Fate
    gold: int = 0

    def sentence(self, setup: CampaignSetup) -> Phrase:
        captor = setup.seat_names[self.captor]
        return self.told(setup, _FATES[self.fate], captor=captor, gold=words.crowns(self.gold))


class Learned(_OfWarrior, tag="learned"):
    """All who survive gain 1, besides what is listed."""

    clause = "experience"
    underdog: int
    led: int
    kills: int
    scenario: int
    stops_at: int | None = None
    """The limit that his experience has reached, if some of this is lost to it."""

    @property
    def total(self) -> int:
        return 1 + self.underdog + self.led + self.kills + self.scenario

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if self.total == 1:
            return self.told(setup, say("{name} of {warband} gains 1 experience for surviving."))
        reasons: Words = say("1 for surviving")
        for amount, reason in (
            (self.underdog, say("{sum} + {amount} as the underdog")),
            (self.led, say("{sum} + {amount} for leading the winners")),
            (self.kills, say("{sum} + {amount} for enemies put out of action")),
            (self.scenario, say("{sum} + {amount} from the scenario")),
        ):
            reasons = reason.about(sum=reasons, amount=amount) if amount else reasons
        phrase = say("{name} of {warband} gains {total} experience = {reasons}.")
        gained = self.told(setup, phrase, total=self.total, reasons=reasons)
        if self.stops_at is None:
            return gained
        return say("{gained} It stops at {most} in all.", gained=gained, most=self.stops_at)


class Raised(_OfWarrior, tag="raised"):
    clause = "advances"
    concerns = ("seat",)
    stat: Stat

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{name} of {warband} advances: {stat} +1.")
        return self.told(setup, phrase, stat=STAT_NAMES[self.stat])


class Skilled(_OfWarrior, tag="skilled"):
    clause = "advances"
    concerns = ("seat",)
    skill: str

    def sentence(self, setup: CampaignSetup) -> Phrase:
        if not self.skill:
            return self.told(setup, say("{name} of {warband} advances: a new skill."))
        return self.told(setup, say("{name} of {warband} learns “{skill}”."), skill=self.skill)


class Promoted(_OfWarrior, tag="promoted"):
    clause = "advances"
    concerns = ("seat",)
    hero: Name

    def sentence(self, setup: CampaignSetup) -> Phrase:
        phrase = say("{warband} finds talent in the group {name}: {hero} is now a hero.")
        return self.told(setup, phrase, hero=self.hero.words)
