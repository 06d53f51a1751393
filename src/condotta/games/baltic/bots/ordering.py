"""Which pieces to order, given how much each of them wants an order."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from condotta.games.baltic.rules.armies.troops import Faces
from condotta.games.baltic.rules.board.hexes import NEIGHBOURS, Hex
from condotta.games.baltic.rules.command.card_quotas import Brief, banners
from condotta.games.baltic.rules.command.cards import CARDS, CardId, terms
from condotta.games.baltic.rules.command.deck import as_played
from condotta.games.baltic.rules.records import Play
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.rules.state import Battle

USUAL_ROLL: Final[Faces] = ("blue", "green", "helmet")


def foreseen(battle: Battle, card: CardId) -> Play:
    """The card as it would be played, with a middling roll if it has dice."""
    play = as_played(battle, card)
    return replace(play, faces=USUAL_ROLL) if CARDS[play.acts_as].orders == "dice" else play


def muster(
    battle: Battle, brief: Brief, play: Play, urges: Mapping[PieceId, float]
) -> list[PieceId]:
    """A legal set of pieces, the keenest first."""
    keenest = sorted(brief.pieces, key=urges.__getitem__, reverse=True)
    manner = terms(brief.card).orders
    if manner not in ("chain", "linked"):
        return brief.first_served(keenest)
    most, owner = sum(brief.quotas.values()), battle.setup.owner
    groups = [[unit] for unit in keenest if not battle.setup.roster[unit].general][:1]
    for first in keenest:
        if manner == "chain" and banners(battle, [first], play):
            own = [piece for piece in keenest if owner[piece] == owner[first]]
            groups.append(_grown(battle, first, own, most))
        elif manner == "linked" and not any(first in group for group in groups[1:]):
            groups.append(_grown(battle, first, keenest, most))
    return max(groups, key=lambda group: sum(map(urges.__getitem__, group)), default=[])


def _grown(battle: Battle, first: PieceId, keenest: list[PieceId], most: int) -> list[PieceId]:
    """A linked group, which each time takes in the keenest of its neighbours."""
    group: list[PieceId] = []
    waiting, border = {battle.pieces[piece].at: piece for piece in keenest}, set[Hex]()
    at: Hex | None = battle.pieces[first].at
    while at and len(group) < most:
        group.append(waiting.pop(at))
        border.update(NEIGHBOURS[at])
        at = next(filter(border.__contains__, waiting), None)
    return group
