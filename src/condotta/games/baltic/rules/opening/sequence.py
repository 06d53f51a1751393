"""The steps from an empty field to the deployment, both online and at the table."""

from typing import Final, Literal, TypeAlias

from condotta.games.baltic.rules.armies.events import StakesNamed
from condotta.games.baltic.rules.armies.victory import threshold_event
from condotta.games.baltic.rules.command.cards import DECK
from condotta.games.baltic.rules.command.deck import Draw, Reshuffle
from condotta.games.baltic.rules.command.turn import BeginBattle
from condotta.games.baltic.rules.opening.battlefield import ChooseEdge, Fortify, LayTerrain
from condotta.games.baltic.rules.opening.deployment import deploy
from condotta.games.baltic.rules.opening.events import (
    CardTraded,
    HandSized,
    RoleChosen,
    RollOffTied,
    TerrainRolled,
)
from condotta.games.baltic.rules.setup import BattleSetup
from condotta.games.baltic.rules.state import Battle
from condotta.games.baltic.rules.tabletop.tracking import SetUpTable, count_sections
from condotta.kernel.dice import Dice
from condotta.kernel.steps import Act, Choice, Roll, Step, Steps, YesOrNo
from condotta.kernel.words import Phrase, Words, say

Role: TypeAlias = Literal["attack", "defend"]

D20: Final = Dice(sides=20)
EXTRA_FORTIFIED_HEXES: Final = 2


def begin(setup: BattleSetup) -> tuple[Battle, list[Step[Battle]]]:
    battle = Battle(setup=setup, deck=DECK if setup.online else ())
    if setup.terrain_layer is None:
        return battle, [RollOff(next(iter(setup.side)), "terrain")]
    return battle, [RollForTerrain(setup.terrain_layer)]


class RollOff(Roll[Battle], tag="roll_off"):
    """Each side rolls a D6 for the prize, and ties are rolled again."""

    clause = "attacker-roll"
    prize: Literal["terrain", "role"]
    to_beat: int | None = None

    def subject(self, battle: Battle) -> str:
        return f"{self.prize}/{self.seat}"

    def prompt(self, battle: Battle) -> Phrase:
        if self.prize == "terrain":
            return say("Roll a die: the higher lays the terrain.")
        return say("Roll a die: the higher chooses to attack or defend.")

    def then(self, battle: Battle, roll: int) -> Steps:
        other = battle.setup.enemy[self.seat]
        if self.to_beat is None:
            return [RollOff(other, self.prize, to_beat=roll)]
        if roll == self.to_beat:
            battle.announce(RollOffTied())
            return [RollOff(other, self.prize)]
        winner = self.seat if roll > self.to_beat else other
        return [RollForTerrain(winner) if self.prize == "terrain" else ChooseRole(winner)]


class RollForTerrain(Roll[Battle], tag="roll_for_terrain"):
    """One side lays a D20 of hexes, and the other picks its edge. Then either may fortify."""

    clause = "terrain"

    def dice(self, battle: Battle) -> Dice:
        return D20

    def prompt(self, battle: Battle) -> Phrase:
        return say("Roll a D20 for the number of terrain hexes.")

    def then(self, battle: Battle, roll: int) -> Steps:
        layer = battle.setup.side_of[self.seat]
        other = battle.setup.enemy[layer]
        battle.announce(TerrainRolled(self.seat, roll))
        field: list[Step[Battle]] = [LayTerrain(self.seat, roll), ChooseEdge(other)]
        if not battle.setup.online:
            field = [SetUpTable(self.seat, "terrain", roll), SetUpTable(other, "edge")]
        return [*field, TradeCard(layer), TradeCard(other), Deal(), RollOff(layer, "role")]


class TradeCard(YesOrNo[Battle], tag="trade_card"):
    """The hand is a card smaller for the whole battle, so a hand of one has nothing to trade."""

    clause = "fortifications"

    def lapsed(self, battle: Battle) -> bool:
        return battle.hand_size(self.seat) == 1

    def prompt(self, battle: Battle) -> Phrase:
        return say(
            "Give up one of your {cards} cards, for good, for D6+2 hexes of fortifications?",
            cards=battle.hand_size(self.seat),
        )

    def label(self, battle: Battle, trades: bool) -> Words:
        return say("Fortify") if trades else say("Keep the card")

    def then(self, battle: Battle, trades: bool) -> Steps:
        if not trades:
            return []
        battle.fortified += (self.seat,)
        return [RollToFortify(self.seat)]


class RollToFortify(Roll[Battle], tag="roll_for_works"):
    clause = "fortifications"

    def prompt(self, battle: Battle) -> Phrase:
        return say("Roll a die for your fortifications.")

    def then(self, battle: Battle, roll: int) -> Steps:
        hexes = roll + EXTRA_FORTIFIED_HEXES
        battle.announce(CardTraded(self.seat, roll, hexes))
        if battle.setup.online:
            return [Fortify(self.seat, hexes)]
        return [SetUpTable(self.seat, "works", hexes)]


class Deal(Act[Battle], tag="deal"):
    """At the table the players deal their own cards, and are only told how many."""

    clause = "hand-size"

    def run(self, battle: Battle) -> Steps:
        setup = battle.setup
        for side in setup.side:
            traded = int(side in battle.fortified)
            cards = battle.hand_size(side)
            battle.announce(HandSized(side, cards, setup.monopoly_cards(side), traded))
            battle.announce(threshold_event(setup, side))
        if setup.stakes.strip():
            battle.announce(StakesNamed())
        return [Reshuffle(), *map(Draw, setup.side)] if setup.online else []


class ChooseRole(Choice[Battle, Role], tag="choose_role"):
    clause = "attacker-roll"

    def prompt(self, battle: Battle) -> Phrase:
        return say("Will you attack or defend?")

    def options(self, battle: Battle) -> list[Role]:
        return ["defend", "attack"]

    def label(self, battle: Battle, role: Role) -> Words:
        if role == "attack":
            return say("Attack: deploy first, and move first")
        return say("Defend: deploy second, and play the last turn")

    def then(self, battle: Battle, role: Role) -> Steps:
        attacker = self.seat if role == "attack" else battle.setup.enemy[self.seat]
        battle.attacker, battle.phase = attacker, "deployment"
        battle.announce(RoleChosen(self.seat, attacker))
        sides = attacker, battle.setup.enemy[attacker]
        lines = deploy(battle.setup, sides) if battle.setup.online else count_sections(sides)
        return [*lines, BeginBattle(attacker)]
