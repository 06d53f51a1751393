"""After a melee is won: the advance, cavalry's extra hex, and the bonus melee."""

from collections.abc import Sequence
from random import Random

from condotta.games.baltic.rules import advice
from condotta.games.baltic.rules.board.hexes import NEIGHBOURS, Hex, Path
from condotta.games.baltic.rules.board.reach import access
from condotta.games.baltic.rules.board.terrain import halts, may_fight_on_entering
from condotta.games.baltic.rules.combat.aftermath_events import Advanced
from condotta.games.baltic.rules.combat.casualties import marsh_roll
from condotta.games.baltic.rules.combat.melee import open_melee
from condotta.games.baltic.rules.combat.modifiers import current, fight_between
from condotta.games.baltic.rules.records import Fight
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle
from condotta.games.baltic.rules.words import placed
from condotta.kernel.errors import Refusal
from condotta.kernel.steps import Choice, Steps
from condotta.kernel.words import Phrase, Words, say


class _FollowUp(Choice[Battle, Hex | None]):
    clause = "advance"

    def sample(self, options: Sequence[Hex | None], rng: Random) -> Hex | None:
        return rng.choice(options[1:] if rng.random() < 0.6 else options)


class Advance(_FollowUp, tag="advance"):
    """Into the hex that a unit lost by standing. Cavalry's extra hex is chosen in the same tap."""

    def lapsed(self, battle: Battle) -> bool:
        fight, roster = current(battle), battle.setup.roster
        return (
            fight.response == "evade"
            or fight.defender_struck_last
            or roster[fight.target].general
            or roster[fight.attacker].machine
            or not battle.stands_at(fight.attacker, fight.origin)
            or access(battle, fight.attacker, fight.hex) != "open"
        )

    def prompt(self, battle: Battle) -> Phrase:
        fight = current(battle)
        unit = battle.setup.piece_names[fight.attacker]
        return say("{unit} has won {hex}. Will it advance?", unit=unit, hex=fight.hex)

    def options(self, battle: Battle) -> list[Hex | None]:
        return [None, current(battle).hex, *_extra_hexes(battle, current(battle))]

    def label(self, battle: Battle, to: Hex | None) -> Words:
        won = current(battle).hex
        if to is None:
            return say("Stay")
        if to == won:
            return say("Advance to {hex}", hex=to)
        return say("Advance through {won} to {hex}", won=won, hex=to)

    def why_not(self, battle: Battle, to: Hex | None) -> Refusal:
        reason = say("It may take the hex that it won. Only cavalry may go one further.")
        return Refusal(self.clause, reason)

    def advice(self, battle: Battle, to: Hex | None) -> list[Phrase]:
        return [] if to is None else advice.on_marshes(battle, (to,))

    def then(self, battle: Battle, to: Hex | None) -> Steps:
        if to is None:
            return []
        fight = current(battle)
        path: Path = (to,) if to == fight.hex else (fight.hex, to)
        battle.announce(Advanced(fight.attacker, fight.origin, path))
        battle.move(fight.attacker, to)
        again = [BonusMelee(self.seat)] if fight.kind == "melee" else []
        return [*marsh_roll(battle, fight.attacker), *again]


def _extra_hexes(battle: Battle, fight: Fight) -> list[Hex]:
    unit = battle.setup.roster[fight.attacker]
    slowed = halts(battle.ground(fight.hex), unit) or battle.ground(fight.origin) == "marsh"
    if unit.kind != "cavalry" or fight.kind != "melee" or slowed:
        return []
    return [
        at
        for at in NEIGHBOURS[fight.hex]
        if at == fight.origin or access(battle, fight.attacker, at) in ("open", "joins")
    ]


def may_fight_on(battle: Battle, attacker: PieceId) -> bool:
    """Warriors, mounted units, and foot with a general may, once they have advanced."""
    unit, at = battle.setup.roster[attacker], battle.pieces[attacker].at
    eager = unit.warriors or unit.mounted or at in battle.generals
    able = may_fight_on_entering(battle.ground(at), unit)
    return eager and able and any(battle.enemies_around(attacker, at))


class BonusMelee(_FollowUp, tag="bonus_melee"):
    def lapsed(self, battle: Battle) -> bool:
        attacker = current(battle).attacker
        return attacker not in battle.pieces or not may_fight_on(battle, attacker)

    def prompt(self, battle: Battle) -> Phrase:
        unit = battle.setup.piece_names[current(battle).attacker]
        return say("{unit} may fight one more melee.", unit=unit)

    def options(self, battle: Battle) -> list[Hex | None]:
        attacker = current(battle).attacker
        return [None, *battle.enemies_around(attacker, battle.pieces[attacker].at)]

    def label(self, battle: Battle, at: Hex | None) -> Words:
        if at is None:
            return say("Fight no more")
        return say("Attack {target}", target=placed(battle.setup, battle.piece_at(at), at))

    def why_not(self, battle: Battle, at: Hex | None) -> Refusal:
        return Refusal(self.clause, say("A bonus melee is against an enemy next to the unit."))

    def _fight(self, battle: Battle, at: Hex) -> Fight:
        return fight_between(battle, current(battle).attacker, battle.piece_at(at), bonus=True)

    def advice(self, battle: Battle, at: Hex | None) -> list[Phrase]:
        return [] if at is None else advice.on_attacking(battle, self._fight(battle, at))

    def then(self, battle: Battle, at: Hex | None) -> Steps:
        if at is None:
            return []
        return [*open_melee(battle, self._fight(battle, at)), Advance(self.seat)]
