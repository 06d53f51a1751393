"""Rebuilds a battle from a view, so that a bot can use the rules without seeing secrets."""

from collections import Counter
from random import Random

from condotta.games.baltic.rules.armies.victory import halves_of_pieces_lost
from condotta.games.baltic.rules.board.hexes import FORWARD
from condotta.games.baltic.rules.command.cards import DECK
from condotta.games.baltic.rules.records import Piece
from condotta.games.baltic.rules.setup import BattleSetup
from condotta.games.baltic.rules.state import Battle
from condotta.games.baltic.rules.view import BattleView
from condotta.kernel.values import Seat


def from_view(setup: BattleSetup, seat: Seat, view: BattleView) -> Battle:
    """All that the seat knows, and no more: the cards that it cannot see are missing."""
    sides, pieces = view.sides.items(), view.pieces.items()
    battle = Battle(
        setup=setup,
        phase=view.phase,
        attacker=view.attacker,
        fortified=tuple(key for key, side in sides if side.fortified),
        lost=tuple(key for key, piece in pieces if piece.status == "lost"),
        withdrawn=tuple(key for key, piece in pieces if piece.status == "withdrawn"),
        rewards=view.rewards,
        draw_offered_by=view.draw_offered_by,
        result=view.result,
        turn=view.turn,
        active=view.active,
        chooser=view.chooser,
        conference=view.conference.captain if view.conference else None,
        choosers={key: side.last_chooser for key, side in sides if side.last_chooser},
        edges={key: side.edge for key, side in sides if side.edge},
        terrain=view.terrain,
        ramparts=view.ramparts,
        discards=view.discards,
        play=view.play,
        fight=view.fight,
        orders={key: piece.order for key, piece in pieces if piece.order},
        leeway={key: piece.leeway for key, piece in pieces if piece.leeway},
    )
    for key, piece in pieces:
        if piece.at and piece.blocks:
            facing = piece.facing or FORWARD[battle.home(key)]
            battle.pieces[key] = Piece(piece.at, facing, piece.blocks)
            (battle.generals if piece.unit.general else battle.units)[piece.at] = key
    for key, side in sides:
        battle.penalties[key] = side.halves_lost - halves_of_pieces_lost(battle, key)
    if secrets := view.secrets:
        battle.allotted, battle.sealed = secrets.allotted, secrets.sealed
        battle.standing_orders[seat] = secrets.standing_orders
        battle.hands = {setup.side_of[seat]: secrets.hand} if secrets.hand else {}
    return battle


def deal_unseen_cards(seen: Battle, view: BattleView, rng: Random) -> Battle:
    """One of the battles that the view could be of: the unseen cards are dealt at random."""
    battle, unseen = seen.copy(), Counter(DECK if seen.setup.online else ())
    unseen.subtract([*seen.discards, *(card for hand in seen.hands.values() for card in hand)])
    deck = list(unseen.elements())
    rng.shuffle(deck)
    battle.hands = {
        key: seen.hands.get(key) or tuple(deck.pop() for _ in range(side.cards_held))
        for key, side in view.sides.items()
    }
    battle.deck = tuple(deck)
    return battle
