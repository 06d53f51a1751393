"""What follows a blow: losses, flags, retreats, advances and hazards."""

from condotta.kernel.events import Gravity
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say, say_counted
from condotta.rulesets.baltic.board import Hex, Path
from condotta.rulesets.baltic.events import BattleEvent
from condotta.rulesets.baltic.records import Peril
from condotta.rulesets.baltic.setup import BattleSetup, PieceId
from condotta.rulesets.baltic.sums import Sum, spelt_out, total
from condotta.rulesets.baltic.troops import Faces
from condotta.rulesets.baltic.words import PERIL_NAMES, blocks, face_names, flags, hexes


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

    def gravity_for(self, seat: Seat, setup: BattleSetup) -> Gravity:
        own = setup.online and setup.side_of[seat] == setup.allegiance[self.piece]
        return Gravity.SERIOUS if own else Gravity.NONE


class _Imperilled(BattleEvent):
    piece: PieceId
    peril: Peril
    faces: Faces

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
            "Roll for {piece} ({peril}): {faces}. {count} helmet would fell him.",
            "Roll for {piece} ({peril}): {faces}. {count} helmets would fell him.",
            self.helmets_to_fall,
        )
        return self.told(setup, phrase)
