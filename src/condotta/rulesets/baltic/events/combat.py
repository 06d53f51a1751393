"""Attacks, their dice, and what becomes of those who are struck."""

from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say, say_counted
from condotta.rulesets.baltic.board import Hex, Path
from condotta.rulesets.baltic.events import BattleEvent
from condotta.rulesets.baltic.records import Peril
from condotta.rulesets.baltic.setup import BattleSetup, PieceId
from condotta.rulesets.baltic.sums import Sum, spelt_out, total
from condotta.rulesets.baltic.troops import Face
from condotta.rulesets.baltic.words import PERIL_NAMES, blocks, dice, face_names, flags, hexes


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
    faces: tuple[Face, ...]

    def sentence(self, setup: BattleSetup) -> Phrase:
        unit, faces = setup.piece_names[self.unit], face_names(self.faces)
        return say("{unit} rolls again: {faces}.", unit=unit, faces=faces)


class Struck(_Between, tag="struck"):
    clause = "battle-dice"
    dice: Sum
    faces: tuple[Face, ...]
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
        parts = {"roll": self.told(setup, roll), "effect": self.told(setup, effect)}
        return Phrase("{roll} {effect}", {**parts})


class Wounded(BattleEvent, tag="wounded"):
    clause = "battle-dice"
    unit: PieceId
    blocks: int
    left: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        unit, lost = setup.piece_names[self.unit], blocks(self.blocks)
        return say("{unit} loses {blocks}, leaving {left}.", unit=unit, blocks=lost, left=self.left)


class Flagged(BattleEvent, tag="flagged"):
    clause = "retreat"
    unit: PieceId
    flags: int
    ignored: int
    steadiness: Sum
    hexes: Sum

    def sentence(self, setup: BattleSetup) -> Phrase:
        if not self.hexes:
            phrase = say("{unit} ignores {ignored} ({steadiness}), and holds.")
        elif self.ignored:
            phrase = say(
                "{unit} ignores {ignored} ({steadiness}), but must go back {hexes} ({sum})."
            )
        else:
            phrase = say("{unit} takes {flags}, and must go back {hexes} ({sum}).")
        return phrase.about(
            unit=setup.piece_names[self.unit],
            flags=flags(self.flags),
            ignored=flags(self.ignored),
            steadiness=spelt_out(self.steadiness),
            hexes=hexes(total(self.hexes)),
            sum=spelt_out(self.hexes),
        )


class _Went(BattleEvent):
    piece: PieceId
    origin: Hex
    path: Path

    def told(self, setup: BattleSetup, phrase: Phrase) -> Phrase:
        piece = setup.piece_names[self.piece]
        return phrase.about(piece=piece, origin=self.origin, to=(self.origin, *self.path)[-1])


class FellBack(_Went, tag="fell_back"):
    clause = "retreat"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{piece} falls back from {origin} to {to}."))


class Advanced(_Went, tag="advanced"):
    clause = "advance"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("{piece} advances from {origin} to {to}."))


class Fled(_Went, tag="fled"):
    clause = "general-flight"
    off_board: bool

    def sentence(self, setup: BattleSetup) -> Phrase:
        if self.off_board:
            return self.told(setup, say("{piece} flees from {origin} for the edge of the field."))
        return self.told(setup, say("{piece} flees from {origin} to {to}."))


class Cornered(BattleEvent, tag="cornered"):
    clause = "retreat"
    unit: PieceId
    short: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        unit, short = setup.piece_names[self.unit], hexes(self.short)
        return say("{unit} finds the way shut, with {hexes} still to go.", unit=unit, hexes=short)


class Trapped(BattleEvent, tag="trapped"):
    clause = "general-flight"
    general: PieceId

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("{general} has nowhere to flee.", general=setup.piece_names[self.general])


class Withdrew(BattleEvent, tag="withdrew"):
    clause = "ending"
    piece: PieceId

    def sentence(self, setup: BattleSetup) -> Phrase:
        piece = setup.piece_names[self.piece]
        return say("{piece} leaves the field, which counts as no loss.", piece=piece)


class _Imperilled(BattleEvent):
    piece: PieceId
    peril: Peril
    faces: tuple[Face, ...]

    def told(self, setup: BattleSetup, phrase: Phrase) -> Phrase:
        piece, peril = setup.piece_names[self.piece], PERIL_NAMES[self.peril]
        return phrase.about(piece=piece, peril=peril, faces=face_names(self.faces))


class HazardMet(_Imperilled, tag="hazard_met"):
    clause = "terrain-effects"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return self.told(setup, say("Roll for {piece} ({peril}): {faces}. Only its colour hits."))


class Trampled(HazardMet, tag="trampled"):
    clause = "elephants"


class GeneralRisked(_Imperilled, tag="general_risked"):
    clause = "general-casualty"
    helmets_to_fall: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        phrase = say_counted(
            "Roll for {piece} ({peril}): {faces}. He falls on {count} helmet.",
            "Roll for {piece} ({peril}): {faces}. He falls on {count} helmets.",
            self.helmets_to_fall,
        )
        return self.told(setup, phrase)
