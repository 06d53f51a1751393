"""Attacks, the answers to them, and their dice."""

from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say, say_counted
from condotta.rulesets.baltic.events import BattleEvent
from condotta.rulesets.baltic.setup import BattleSetup, PieceId
from condotta.rulesets.baltic.sums import Sum, spelt_out, total
from condotta.rulesets.baltic.troops import Faces
from condotta.rulesets.baltic.words import dice, face_names


class _Between(BattleEvent):
    unit: PieceId
    target: PieceId

    def told(self, setup: BattleSetup, phrase: Phrase) -> Phrase:
        names = setup.piece_names
        return phrase.about(unit=names[self.unit], target=names[self.target])


class Shot(_Between, tag="shot"):
    clause = "fire"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} shoots at {target}."))


class Attacked(_Between, tag="attacked"):
    clause = "melee"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} attacks {target}."))


class AttackedFromRear(_Between, tag="attacked_from_rear"):
    clause = "rear-attack"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} attacks {target} from the rear."))


class BrokenOff(_Between, tag="broken_off"):
    clause = "melee"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("The fight between {unit} and {target} is broken off."))


class Stood(_Between, tag="stood"):
    clause = "melee"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} stands against {target}."))


class Evaded(_Between, tag="evaded"):
    clause = "evade"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} evades {target}."))


class StruckFirst(_Between, tag="struck_first"):
    clause = "first-strike"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("“Forestall” is played: {unit} strikes before {target}."))


class NoCardPlayed(BattleEvent, tag="no_card_played"):
    clause = "first-strike"
    seat: Seat

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("{name} plays no card.", name=setup.seat_names[self.seat])


class StruckBack(_Between, tag="struck_back"):
    clause = "riposte"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} strikes back at {target}."))


class ShotInParting(_Between, tag="shot_in_parting"):
    clause = "parting-shot"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} looses a parting shot at {target}."))


class HeldBack(_Between, tag="held_back"):
    clause = "riposte"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{unit} makes no reply to {target}."))


class Rerolled(BattleEvent, tag="rerolled"):
    clause = "archer-reroll"
    unit: PieceId
    faces: Faces

    def sentence(self, setup: BattleSetup) -> Phrase:
        unit, faces = setup.piece_names[self.unit], face_names(self.faces)
        return say("{unit} rolls again: {faces}.", unit=unit, faces=faces)


class Struck(_Between, tag="struck"):
    clause = "battle-dice"
    dice: Sum
    faces: Faces
    hits: Sum

    def sentence(self, setup: BattleSetup) -> Phrase:
        if not self.faces:
            return self.told(setup, say("{unit} has no dice ({sum}).", sum=spelt_out(self.dice)))
        roll = say(
            "{unit} rolls {dice} ({sum}): {faces}.",
            dice=dice(total(self.dice)),
            sum=spelt_out(self.dice),
            faces=face_names(self.faces),
        )
        effect = say("No hits on {target}.")
        if self.hits:
            effect = say_counted(
                "{count} hit on {target} ({sum}).",
                "{count} hits on {target} ({sum}).",
                total(self.hits),
                sum=spelt_out(self.hits),
            )
        roll, effect = self.told(setup, roll), self.told(setup, effect)
        return Phrase("{roll} {effect}", {"roll": roll, "effect": effect})
