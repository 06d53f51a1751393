"""A question's options, tied to the places on the board where they are tapped."""

from dataclasses import dataclass, field
from typing import Final

from condotta.games.baltic.rules.board.facing import Turning
from condotta.games.baltic.rules.board.hexes import POINTS, Hex
from condotta.games.baltic.rules.combat.attacks import Attack
from condotta.games.baltic.rules.command.movement import Move
from condotta.games.baltic.rules.setup import PieceId
from condotta.games.baltic.web.geometry import Point, Viewpoint
from condotta.kernel.words import Words
from condotta.web.game.question_cards import Pick, QuestionCard

HANDLE_DISTANCE: Final = 62


@dataclass
class Aim:
    """Tapping the piece, if there is one, and then the spot makes the pick."""

    pick: Pick
    spot: str
    """A hex, or a handle by which a unit is turned."""
    centre: Point
    piece: PieceId = ""
    bearing: int | None = None
    """A handle's direction, in degrees."""

    @property
    def chance(self) -> Words | None:
        """The percentage chance that an attack hits."""
        return self.pick.advice[0].values.get("hit") if self.pick.advice else None


@dataclass
class Aiming:
    aims: list[Aim] = field(default_factory=list)
    others: list[Pick] = field(default_factory=list)
    """Those with no place, such as stopping."""

    @property
    def buttons(self) -> list[Pick]:
        """A lone hex is a yes or a no, so it has a button too."""
        lone = len(self.aims) == 1 and not self.pieces
        return [self.aims[0].pick, *self.others] if lone else self.others

    @property
    def pieces(self) -> list[PieceId]:
        return list(dict.fromkeys(aim.piece for aim in self.aims if aim.piece))


def aiming(card: QuestionCard, viewpoint: Viewpoint, hexes: dict[PieceId, Hex]) -> Aiming:
    found = Aiming()
    for pick in card.picks:
        match pick.value:
            case Move(piece, at) | Attack(piece, at):
                found.aims.append(Aim(pick, at, viewpoint.centre(at), piece))
            case Turning(unit, facing):
                bearing = viewpoint.bearing(facing)
                centre = viewpoint.centre(hexes[unit]).towards(bearing, HANDLE_DISTANCE)
                found.aims.append(Aim(pick, f"{hexes[unit]}-{facing}", centre, unit, bearing))
            case str(at) if at in POINTS:
                found.aims.append(Aim(pick, at, viewpoint.centre(at)))
            case _:
                found.others.append(pick)
    return found
