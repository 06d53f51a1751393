"""Turns, cards, orders and moves."""

from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, listed, say, say_counted
from condotta.rulesets.baltic.board import Facing, Hex
from condotta.rulesets.baltic.cards import CARDS, CardId
from condotta.rulesets.baltic.events import BattleEvent
from condotta.rulesets.baltic.setup import BattleSetup, PieceId, SideId
from condotta.rulesets.baltic.troops import Face, Faces
from condotta.rulesets.baltic.words import FACE_NAMES, FACING_NAMES, blocks, face_names


class TurnBegun(BattleEvent, tag="turn_begun"):
    clause = "turn"
    heading = True
    turn: int
    side: SideId

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("Turn {turn}: {side}", turn=self.turn, side=setup.side_names[self.side])


class ChooserNamed(BattleEvent, tag="chooser_named"):
    clause = "pillage"
    seat: Seat

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("{name} picks this turn's card.", name=setup.seat_names[self.seat])


class Conferred(BattleEvent, tag="conferred"):
    clause = "conference"
    seat: Seat
    captain: Seat
    seconds: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say(
            "{name} confers with {captain}, for {seconds} seconds at most.",
            name=setup.seat_names[self.seat],
            captain=setup.seat_names[self.captain],
            seconds=self.seconds,
        )


class CardsDrawn(BattleEvent, tag="cards_drawn"):
    clause = "turn"
    reveals = True
    drawn = True
    side: SideId
    cards: tuple[CardId, ...]

    def sentence(self, setup: BattleSetup) -> Phrase:
        side, cards = setup.side_names[self.side], listed(CARDS[each].name for each in self.cards)
        return say("{side} draws, in secret: {cards}.", side=side, cards=cards)


class DeckShuffled(BattleEvent, tag="deck_shuffled"):
    clause = "turn"

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("The whole deck is shuffled, with any discards.")


class CardPlayed(BattleEvent, tag="card_played"):
    clause = "command-cards"
    shows_secret = True
    seat: Seat
    card: CardId
    acts_as: CardId

    def sentence(self, setup: BattleSetup) -> Phrase:
        name, card = setup.seat_names[self.seat], CARDS[self.card].name
        if self.card == self.acts_as:
            return say("{name} plays “{card}”.", name=name, card=card)
        copied = CARDS[self.acts_as].name
        return say("{name} plays “{card}” as “{copied}”.", name=name, card=card, copied=copied)


class CardDiceRolled(BattleEvent, tag="card_dice_rolled"):
    clause = "command-cards"
    faces: Faces

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("The card's dice show {faces}.", faces=face_names(self.faces))


class Ordered(BattleEvent, tag="ordered"):
    clause = "prince-commands"
    seat: Seat
    pieces: tuple[PieceId, ...]

    def sentence(self, setup: BattleSetup) -> Phrase:
        name = setup.seat_names[self.seat]
        if not self.pieces:
            return say("{name} orders nobody.", name=name)
        return say("{name} orders {pieces}.", name=name, pieces=setup.name_pieces(self.pieces))


class InitiativeTaken(Ordered, tag="initiative_taken"):
    clause = "initiative"


class Regrouped(BattleEvent, tag="regrouped"):
    clause = "command-cards"
    unit: PieceId
    blocks: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        unit = setup.piece_names[self.unit]
        return say("{unit} regains {blocks}.", unit=unit, blocks=blocks(self.blocks))


class InitiativeRolled(BattleEvent, tag="initiative_rolled"):
    clause = "initiative"
    seat: Seat
    face: Face
    pieces: int

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say_counted(
            "Initiative die: {face}. {name} may activate {count} unit that the card did not order.",
            "Initiative die: {face}. {name} may activate {count} units that the card did not "
            "order.",
            self.pieces,
            face=FACE_NAMES[self.face],
            name=setup.seat_names[self.seat],
        )


class Moved(BattleEvent, tag="moved"):
    clause = "movement"
    piece: PieceId
    origin: Hex
    to: Hex

    def sentence(self, setup: BattleSetup) -> Phrase:
        piece = setup.piece_names[self.piece]
        return say(
            "{piece} moves from {origin} to {to}.", piece=piece, origin=self.origin, to=self.to
        )


class Turned(BattleEvent, tag="turned"):
    clause = "free-facing"
    unit: PieceId
    facing: Facing

    def sentence(self, setup: BattleSetup) -> Phrase:
        unit, facing = setup.piece_names[self.unit], FACING_NAMES[self.facing]
        return say("{unit} turns to face {facing}.", unit=unit, facing=facing)


class TurnedAfterMelee(Turned, tag="turned_after_melee"):
    clause = "facing-after-melee"


class TurnedAfterRetreat(Turned, tag="turned_after_retreat"):
    clause = "facing-after-retreat"


class StandingOrdersSet(BattleEvent, tag="standing_orders_set"):
    clause = "standing-orders"
    seat: Seat

    def sentence(self, setup: BattleSetup) -> Phrase:
        return say("In secret, {name} gives new standing orders.", name=setup.seat_names[self.seat])
