"""Chooses the pieces to order, given the value of ordering each."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from condotta.games.baltic.rules.armies.troops import Faces
from condotta.games.baltic.rules.board.hexes import NEIGHBOURS, Hex
from condotta.games.baltic.rules.command.card_quotas import OrderLimits, named_generals
from condotta.games.baltic.rules.command.cards import CARDS, CardId, terms
from condotta.games.baltic.rules.command.deck import as_played
from condotta.games.baltic.rules.records import PlayedCard
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle

USUAL_ROLL: Final[Faces] = ("blue", "green", "helmet")


def expected_play(battle: Battle, card: CardId) -> PlayedCard:
    """The card as it would be played, with a middling roll if it has dice."""
    play = as_played(battle, card)
    return replace(play, faces=USUAL_ROLL) if CARDS[play.acts_as].orders == "dice" else play


def choose_pieces(
    battle: Battle, limits: OrderLimits, play: PlayedCard, values: Mapping[PieceId, float]
) -> list[PieceId]:
    """A legal set of pieces, the most valuable first."""
    ranked = sorted(limits.pieces, key=values.__getitem__, reverse=True)
    kind = terms(limits.card).orders
    if kind not in ("chain", "linked"):
        return limits.first_that_fit(ranked)
    most, owner = sum(limits.quotas.values()), battle.setup.owner
    groups = [[unit] for unit in ranked if not battle.setup.roster[unit].general][:1]
    for first in ranked:
        if kind == "chain" and named_generals(battle, [first], play):
            own = [piece for piece in ranked if owner[piece] == owner[first]]
            groups.append(_grown(battle, first, own, most))
        elif kind == "linked" and not any(first in group for group in groups[1:]):
            groups.append(_grown(battle, first, ranked, most))
    return max(groups, key=lambda group: sum(map(values.__getitem__, group)), default=[])


def _grown(battle: Battle, first: PieceId, ranked: list[PieceId], most: int) -> list[PieceId]:
    """A linked group, grown by adding its most valuable neighbour each time."""
    group: list[PieceId] = []
    waiting, border = {battle.pieces[piece].at: piece for piece in ranked}, set[Hex]()
    at: Hex | None = battle.pieces[first].at
    while at and len(group) < most:
        group.append(waiting.pop(at))
        border.update(NEIGHBOURS[at])
        at = next(filter(border.__contains__, waiting), None)
    return group
