"""Turns, cards, orders and moves."""

from condotta.games.baltic.rules.armies.troops import Face
from condotta.games.baltic.rules.board.hexes import Facing, Hex
from condotta.games.baltic.rules.command.cards import CARDS, CardId
from condotta.games.baltic.rules.events import BattleEvent
from condotta.games.baltic.rules.setup import PieceId, SideId
from condotta.games.baltic.rules.words import FACE_NAMES, FACING_NAMES, BlockCount, RolledFaces
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, say, say_counted


class TurnBegun(BattleEvent, tag="turn_begun"):
    clause = "turn"
    heading = True
    wording = say("Turn {turn}: {side}")
    turn: int
    side: SideId


class ChooserNamed(BattleEvent, tag="chooser_named"):
    clause = "pillage"
    wording = say("{name} picks this turn's card.")
    seat: Seat


class Conferred(BattleEvent, tag="conferred"):
    clause = "conference"
    wording = say("{name} confers with {captain}, for {seconds} seconds at most.")
    seat: Seat
    captain: Seat
    seconds: int


class CardsDrawn(BattleEvent, tag="cards_drawn"):
    clause = "turn"
    reveals = True
    drawn = True
    wording = say("{side} draws, in secret: {cards}.")
    side: SideId
    cards: tuple[CardId, ...]


class DeckShuffled(BattleEvent, tag="deck_shuffled"):
    clause = "turn"
    wording = say("The whole deck is shuffled, with any discards.")


class CardPlayed(BattleEvent, tag="card_played"):
    clause = "command-cards"
    shows_secret = True
    seat: Seat
    card: CardId
    acts_as: CardId

    @property
    def wording(self) -> Phrase:
        if self.card == self.acts_as:
            return say("{name} plays “{card}”.")
        return say("{name} plays “{card}” as “{copied}”.", copied=CARDS[self.acts_as].name)


class CardDiceRolled(BattleEvent, tag="card_dice_rolled"):
    clause = "command-cards"
    wording = say("The card's dice show {faces}.")
    faces: RolledFaces


class Ordered(BattleEvent, tag="ordered"):
    clause = "prince-commands"
    seat: Seat
    pieces: tuple[PieceId, ...]

    @property
    def wording(self) -> Phrase:
        if not self.pieces:
            return say("{name} orders nobody.")
        return say("{name} orders {pieces}.")


class InitiativeTaken(Ordered, tag="initiative_taken"):
    clause = "initiative"


class Regrouped(BattleEvent, tag="regrouped"):
    clause = "command-cards"
    wording = say("{unit} regains {blocks}.")
    unit: PieceId
    blocks: BlockCount


class InitiativeRolled(BattleEvent, tag="initiative_rolled"):
    clause = "initiative"
    seat: Seat
    face: Face
    pieces: int

    @property
    def wording(self) -> Phrase:
        return say_counted(
            "Initiative die: {face}. {name} may activate {count} unit that the card did not order.",
            "Initiative die: {face}. {name} may activate {count} units that the card did not "
            "order.",
            self.pieces,
            face=FACE_NAMES[self.face],
        )


class Moved(BattleEvent, tag="moved"):
    clause = "movement"
    wording = say("{piece} moves from {origin} to {to}.")
    piece: PieceId
    origin: Hex
    to: Hex


class Turned(BattleEvent, tag="turned"):
    clause = "free-facing"
    unit: PieceId
    facing: Facing

    @property
    def wording(self) -> Phrase:
        return say("{unit} turns to face {facing}.", facing=FACING_NAMES[self.facing])


class TurnedAfterMelee(Turned, tag="turned_after_melee"):
    clause = "facing-after-melee"


class TurnedAfterRetreat(Turned, tag="turned_after_retreat"):
    clause = "facing-after-retreat"


class StandingOrdersSet(BattleEvent, tag="standing_orders_set"):
    clause = "standing-orders"
    wording = say("In secret, {name} gives new standing orders.")
    seat: Seat
