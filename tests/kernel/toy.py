"""A tiny rule set with what Basic Impetus lacks: sides, hands, parallel fights and interrupts.

Ann and Bob play against Cat and Dan. Cards are dealt; two fights are fought side by side and
queue for the one healer; then Ann leads a card, which each seat in turn may counter.
"""

import sys
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from condotta.kernel.dice import Dice, KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.errors import Refusal
from condotta.kernel.events import Event
from condotta.kernel.fields import Number, Tick
from condotta.kernel.rulebook import Clause, Rulebook, Section
from condotta.kernel.ruleset import Findings, Ruleset, events_in, steps_in
from condotta.kernel.state import Setup, State
from condotta.kernel.steps import Act, Chapter, Choice, Claim, Fork, Form, Roll, Shuffle, Steps
from condotta.kernel.values import Value
from condotta.kernel.words import listed, say

SEATS = ("ann", "cat", "bob", "dan")
SIDES = {seat: side for side in (("ann", "bob"), ("cat", "dan")) for seat in side}


class Deck(Setup):
    size: int = 8

    @property
    def seat_names(self):
        return {seat: seat.title() for seat in SEATS}

    @property
    def cards(self):
        return [f"card{number}" for number in range(self.size)]


class Table(State[Deck]):
    hands: dict[str, tuple[str, ...]]
    played: tuple[str, ...] = ()
    trail: tuple[str, ...] = ()
    """All that has been done in the open, in order."""
    stake: int = 0
    winner: str | None = None

    def copy(self):
        return replace(self, hands=self.hands.copy())

    def note(self, text):
        self.trail += (text,)
        self.announce(Noted(text))


class Noted(Event[Deck], tag="noted"):
    clause = "toy"
    text: str

    def sentence(self, setup):
        return say("Noted: {text}.", text=self.text)


class Dealt(Event[Deck], tag="dealt"):
    clause = "toy"
    seat: str
    cards: tuple[str, ...]

    def sentence(self, setup):
        return say("{seat} holds {cards}.", seat=self.seat, cards=listed(self.cards))


class Note(Act[Table], tag="note"):
    text: str

    def run(self, table):
        table.note(self.text)
        return []


class Pick(Choice[Table, int], tag="pick"):
    """A number, wanted only until its topic is noted as closed."""

    clause = "toy"
    topic: str = "pick"

    def lapsed(self, table):
        return f"{self.topic} closed" in table.trail

    def prompt(self, table):
        return say("Pick a number.")

    def options(self, table):
        return [0, 1, 2]

    def label(self, table, number):
        return number

    def then(self, table, number: int) -> Steps:
        table.note(f"{self.seat} {number}")
        return []


class Whisper(Pick, tag="whisper"):
    """Optional, and heard only by the partner."""

    blocking = False

    def then(self, table, number: int) -> Steps:
        table.confide(Noted(f"{self.seat} whispers {number}"), *SIDES[self.seat])
        return []


class Wager(Value):
    coins: Annotated[int, Meta(ge=0)]
    doubled: bool = False


class Bet(Form[Table, Wager], tag="bet"):
    clause = "toy"

    def subject(self, table):
        return table.stake

    def prompt(self, table):
        return say("The stake is {stake}. Raise it?", stake=table.stake)

    def fields(self, table):
        return [Number("coins", say("Coins"), 0, 5), Tick("doubled", say("Doubled"))]

    def objection(self, table, wager):
        return Refusal("toy", say("The limit is 5.")) if wager.coins > 5 else None

    def default(self, table):
        return Wager(0)

    def sample(self, table, rng):
        return Wager(rng.randint(0, 5), rng.random() < 0.5)

    def then(self, table, wager: Wager) -> Steps:
        table.stake += wager.coins * (2 if wager.doubled else 1)
        return []


class Strike(Roll[Table], tag="strike"):
    clause = "toy"
    count: int = 1
    bonus: int = 0

    def dice(self, table):
        return Dice(self.count)

    def prompt(self, table):
        return say("Strike!")

    def then(self, table, roll):
        table.note(f"{self.seat} strikes {roll + self.bonus}")
        return []


class Deal(Shuffle[Table], tag="deal"):
    def items(self, table):
        return table.setup.cards

    def then(self, table, order):
        for place, seat in enumerate(SEATS):
            table.hands[seat] = order[place :: len(SEATS)]
            table.confide(Dealt(seat, table.hands[seat]), *SIDES[seat])
        return []


class Fights(Act[Table], tag="fights"):
    def run(self, table):
        fights = {"east": [Fight("ann", "cat")], "west": [Fight("bob", "dan")]}
        return Fork(fights | {"talk": [Whisper("ann")]})


class Fight(Act[Table], tag="fight"):
    one: str
    other: str

    def run(self, table):
        blows = {seat: [Pick(seat), Strike(seat)] for seat in (self.one, self.other)}
        return Fork(blows, then=[Claim("healer"), Bet(self.other)])


class Counter(Choice[Table, str], tag="counter"):
    """A card interrupts the one before it, so the last one played takes effect first."""

    clause = "toy"

    def prompt(self, table):
        return say("Play a card?")

    def options(self, table):
        return ["pass", *table.hands[self.seat]]

    def label(self, table, card):
        return card

    def then(self, table, card: str) -> Steps:
        if card == "pass":
            return []
        table.hands[self.seat] = tuple(each for each in table.hands[self.seat] if each != card)
        table.played += (card,)
        table.winner = self.seat
        following = SEATS[(SEATS.index(self.seat) + 1) % len(SEATS)]
        return [Counter(following), Note(f"{card} takes effect")]


def _view(table, reader):
    known = SIDES.get(reader, ())
    hands = {seat: hand if seat in known else len(hand) for seat, hand in table.hands.items()}
    return {"hands": hands, "played": table.played, "trail": table.trail, "stake": table.stake}


def _faults(table):
    cards = [*table.played, *(card for hand in table.hands.values() for card in hand)]
    if table.hands and (len(cards) != table.setup.size or {*cards} != {*table.setup.cards}):
        yield "the cards are not the deck"


_CLAUSE = Clause("toy", say("The game"), say("Fight, bet, then play cards."))

TOY = Ruleset(
    name="toy",
    title=say("Toy"),
    rulebook=Rulebook(say("A toy."), (Section(say("Rules"), (_CLAUSE,)),), ()),
    examples=(),
    setup_type=Deck,
    state_type=Table,
    steps=steps_in(sys.modules[__name__]),
    events=events_in(sys.modules[__name__]),
    check=lambda deck: Findings([] if deck.size else [say("The deck is empty.")], []),
    begin=lambda deck: (
        Table({}, setup=deck),
        [Deal(), Fights(), Chapter("cards"), Counter("ann")],
    ),
    view=_view,
    scores=lambda table: {seat: int(table.winner in SIDES[seat]) for seat in SEATS},
    faults=_faults,
    topic=lambda branch, step: "/".join(branch.split("/")[:2]),
)


def new_toy(seed=1, *, real_dice=False):
    return Game.start(TOY, Deck(), KeyedDice.from_seed(seed), real_dice=real_dice)
