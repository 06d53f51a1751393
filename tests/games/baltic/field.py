r"""A position drawn as part of the board, with Blue about to play a card.

    .     mi*   1           Hexes are six letters wide, and rows are set off by three.
       HC+   2~             Capitals are Blue's, whose home is south; small letters are Red's.

A piece is its type code, with a digit to tell namesakes apart, or any word that a keyword
explains: `A="HC knights"`. A plus attaches a general, who is then called "HC+". A bare digit
names an empty hex. Terrain follows:

    ^ hill   * forest   : broken   ~ marsh   = ford   # water   ! crag   @ camp   / rampart

The first hex drawn is C6, in the centre, unless `corner` says otherwise. Ramparts face south.
An army needs troops, so one drawn as only a general has a unit in its far corner.
"""

import re

from msgspec.structs import replace

from condotta.games.baltic.rules.board.hexes import HEX_AT, POINTS
from condotta.games.baltic.rules.command.cards import DECK
from condotta.games.baltic.rules.command.turn import BeginBattle
from condotta.games.baltic.rules.records import StandingOrders
from condotta.games.baltic.rules.state import Battle
from condotta.games.baltic.ruleset import BALTIC
from condotta.kernel.engine.game import Game
from tests.games.baltic.table import Table, build_setup, captain, numbers, prince

TERRAIN = dict(
    zip(
        "^*:~=#!@/",
        ["hill", "forest", "broken", "marsh", "ford", "water", "crag", "camp", "rampart"],
        strict=True,
    )
)
SIGNS = {kind: sign for sign, kind in TERRAIN.items()} | {"clear": ""}
AWAY = StandingOrders(melee="stand", flags="ignore", riposte="never", path="safest")
"""So that a test sees only the rule that it is about."""


def _tokens(drawing, corner):
    found = [
        (row, token.start(), token[0])
        for row, line in enumerate(drawing.strip("\n").splitlines())
        for token in re.finditer(r"\S+", line)
    ]
    top, left = POINTS[corner]
    for row, column, token in found:
        half_hexes, askew = divmod(column - found[0][1], 3)
        assert not askew, f"{token} is drawn out of line."
        yield HEX_AT[top + row, left + half_hexes], *re.fullmatch(r"(\w*)(\+?)(.?)", token).groups()


class Field(Table):
    def __init__(self, drawing, corner="C6", *, captains=None, pillage=False, rules=None, **legend):
        super().__init__()
        owners = {name: seat for seat, own in (captains or {}).items() for name in own.split()}
        armies = {seat: [] for seat in ("blue", *(captains or ()), "red")}
        self.hexes, self.ids, terrain = {}, {}, {}
        for at, name, general, ground in _tokens(drawing, corner):
            terrain |= {at: TERRAIN[ground]} if ground in TERRAIN else {}
            self.hexes |= {name: at} if name else {}
            seat = owners.get(name, "red" if name.islower() else "blue")
            troops = legend.get(name, name.rstrip("0123456789"))
            for piece, line in ((name, troops), (f"{name}+", general and "Gen")):
                if line:
                    armies[seat].append(line)
                    self.ids[piece] = f"{seat}-{len(armies[seat])}"
        reserves = {}
        for seat, at in (("blue", "I13"), ("red", "A13")):
            if set(map(str.lower, armies[seat])) == {"gen"}:
                armies[seat].append("MI")
                reserves[f"{seat}-{len(armies[seat])}"] = at
        self.state = _state(armies, pillage, rules or {}, terrain)
        for piece, at in reserves.items():
            self.state.place(piece, at)
        for name, piece in self.ids.items():
            self.state.place(piece, self.hexes[name.rstrip("+")])

    # Arranging

    def set(self, name, **facts):
        self.state.pieces[self.ids[name]] = replace(self.state.pieces[self.ids[name]], **facts)
        return self

    def wishes(self, seat="red", **orders):
        self.state.standing_orders[seat] = replace(self.state.standing(seat), **orders)
        return self

    def deal(self, blue=(), red=(), discards=(), *, real_dice=False):
        """Hands are filled up from the top of the deck, which is in the order of the card list."""
        deck = list(DECK)
        for card in (*blue, *red, *discards):
            deck.remove(card)
        for side, cards in (("blue", blue), ("red", red)):
            self.state.hands[side] = (*cards, *(deck.pop(0) for _ in range(5 - len(cards))))
        self.state.deck, self.state.discards = tuple(deck), tuple(discards)
        steps = [BeginBattle("blue")]
        self.game = Game.from_steps(BALTIC, self.state, steps, self.dice, real_dice=real_dice)
        return self

    # Playing

    def play(self, card, dice=""):
        return (self if self.game else self.deal([card])).answer(card, dice)

    def orders(self, *names):
        return {"pieces": [self.ids[name] for name in names]}

    def order(self, *names, card="centre_4", dice=""):
        """Plays the card and, if it is asked, names the pieces."""
        if self.play(card).asked[1] == "give_orders":
            self.answer(self.orders(*names), dice)
        return self

    def step(self, name, to):
        return {"piece": self.ids[name], "to": self.hexes[to]}

    def move(self, name, to, dice=""):
        return self.answer(self.step(name, to), dice)

    def halt(self):
        return self.answer("done") if self.asked[1] == "move_piece" else self

    def roll(self, name, target):
        return {"unit": self.ids[name], "hex": self.piece(target).at}

    def attack(self, name, target, dice=""):
        """Orders the unit first, if the turn has not begun."""
        (self if self.game else self.order(name)).halt()
        return self.answer(self.roll(name, target), dice)

    def throw(self, dice):
        return self.answer({"faces": numbers(dice)})

    def replan(self, kind, name, dice="", **values):
        return self.edit(kind, dice, piece=self.ids[name], **values)

    # Reading

    def piece(self, name):
        return self.view().pieces[self.ids[name]]

    def blocks(self, name):
        return self.piece(name).blocks or 0

    def _named(self, hexes):
        return {name for name, at in self.hexes.items() if at in hexes}

    def where(self, name):
        """The name of its hex in the drawing."""
        return "".join(self._named([self.piece(name).at])) or self.piece(name).at

    @property
    def places(self):
        """The named hexes among the options."""
        return self._named(self.options)

    def _offered(self, step, who, name, where):
        options = self.options if self.asked[1] == step else []
        return [each[where] for each in options if each != "done" and each[who] == self.ids[name]]

    def reach(self, name):
        return self._named(self._offered("move_piece", "piece", name, "to"))

    def targets(self, name):
        return self._named(self.halt()._offered("choose_attack", "unit", name, "hex"))

    @property
    def ordered(self):
        return {name for name in self.ids if self.piece(name).order}


def _state(armies, pillage, rules, terrain):
    red = prince("red", *armies.pop("red"))
    leader = (captain if pillage else prince)("blue", *armies.pop("blue"))
    setup = build_setup(
        [leader, *(captain(s, *army) for s, army in armies.items())], [red], **rules
    )
    return Battle(
        setup=setup,
        attacker="blue",
        edges={"blue": "south", "red": "north"},
        terrain=terrain,
        ramparts={at: "s" for at, kind in terrain.items() if kind == "rampart"},
        standing_orders=dict.fromkeys(setup.seat_names, AWAY),
    )


def duel(attacker, target, here="clear", there="clear", **more):
    """A stands in front of b, which has four open rows behind it."""
    drawing = f"b{SIGNS[there]}\n   A{SIGNS[here]}"
    return Field(drawing, "E7", A=attacker, b=target, **more)
