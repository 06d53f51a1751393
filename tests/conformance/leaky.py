"""A game of sealed bids and bribes, which can be made to leak in several ways."""

from msgspec.structs import replace

from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game
from condotta.kernel.events import Event
from condotta.kernel.rulebook import Rulebook
from condotta.kernel.ruleset import Findings, Ruleset
from condotta.kernel.state import Setup, State
from condotta.kernel.steps import Act, Choice, Fork, Steps
from condotta.kernel.words import say

SEATS = ("ann", "bob", "cat")


class Auction(Setup):
    leak: str

    @property
    def seat_names(self):
        return {seat: seat.title() for seat in SEATS}


class Bids(State[Auction]):
    bids: dict[str, int]
    bribes: int = 0
    nods: int = 0
    opened: bool = False

    def copy(self):
        return replace(self, bids=self.bids.copy())

    def leaked(self, where):
        """What only Ann should know, if this is where the game leaks."""
        return self.bids.get("ann", 0) + self.bribes if self.setup.leak == where else 0


class Noted(Event[Auction], tag="noted"):
    number: int


class Opened(Event[Auction], tag="opened"):
    reveals = True
    bids: tuple[int, ...]


class Bid(Choice[Bids, int], tag="bid"):
    def is_secret(self, state):
        return True

    def subject(self, state):
        return state.leaked("id")

    def prompt(self, state):
        return say("Bid for lot {lot}.", lot=state.leaked("prompt"))

    def options(self, state):
        return [1, 2]

    def label(self, state, bid):
        return bid + state.leaked("label")

    def advice(self, state, bid):
        return [say("Beware!")] * state.leaked("advice")

    def obstacles(self, state):
        return {"hall": state.leaked("obstacle")}

    def then(self, state, bid: int) -> Steps:
        state.bids[self.seat] = bid
        state.confide(Noted(bid), self.seat)
        state.announce(Noted(state.leaked("event")))
        return [Nod(self.seat)] * (state.leaked("waiting") - 1)


class Nod(Bid, tag="nod"):
    def is_secret(self, state):
        return False

    def then(self, state, nod: int) -> Steps:
        state.nods += 1
        return []


class Bribe(Nod, tag="bribe"):
    blocking = False

    def then(self, state, bribe: int) -> Steps:
        state.bribes += bribe
        state.confide(Noted(bribe), self.seat)
        return []


class Begin(Act[Bids], tag="begin"):
    def run(self, state):
        branches = {seat: [Bid(seat)] for seat in SEATS} | {"bribe": [Bribe("ann")]}
        return Fork(branches, then=[Nod("bob"), Nod("cat"), Open(), Nod("bob")])


class Open(Act[Bids], tag="open"):
    def run(self, state):
        state.opened = True
        state.announce(Opened((*map(state.bids.get, SEATS), state.bribes)))
        return []


def _view(state, seat):
    known = (state.bids, state.bribes) if state.opened else state.bids.get(seat)
    return known, state.leaked("view"), state.leaked("later") if state.nods else 0


LEAKY = Ruleset(
    name="leaky",
    title=say("Sealed bids"),
    rulebook=Rulebook(say("Bid in secret."), (), ()),
    examples=(),
    setup_type=Auction,
    state_type=Bids,
    steps=(),
    events=(),
    check=lambda setup: Findings([], []),
    begin=lambda setup: (Bids({}, setup=setup), [Begin()]),
    view=_view,
    scores=lambda state: dict.fromkeys(SEATS, state.leaked("score")),
    faults=lambda state: (),
)


def auction(leak):
    return Game.start(LEAKY, Auction(leak), KeyedDice.from_seed(1))
