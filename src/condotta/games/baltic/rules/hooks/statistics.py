"""What a rehearsal counts in a battle."""

from collections.abc import Mapping
from typing import Any, ClassVar

from condotta.games.baltic.rules.armies.events import Destroyed
from condotta.games.baltic.rules.command.events import TurnBegun
from condotta.games.baltic.rules.setup import BattleSetup, SideId
from condotta.kernel.engine.game import Game
from condotta.kernel.hooks.statistics import ReportWording, Statistics, Team
from condotta.kernel.values import Json
from condotta.kernel.words import say


class BattleStatistics(Statistics):
    """The leader is the side that has lost the smaller share of its threshold."""

    setup: BattleSetup
    counted = frozenset((TurnBegun, Destroyed))
    wording = ReportWording(
        settled=say("Each battle was fought move by move, on the online board."),
        wiped_out=say("That is, a commander losing all his troops."),
        length=say("Turns in a battle"),
    )
    fixed_options: ClassVar[Mapping[str, Json]] = {"played": "online"}

    def __init__(self, setup: BattleSetup) -> None:
        super().__init__(setup)
        self._loss_share: dict[SideId, float] = dict.fromkeys(setup.side, 0)

    def teams(self) -> list[Team]:
        names = self.setup.side_names
        return [Team(names[key], side.seats) for key, side in self.setup.side.items()]

    def count(self, game: Game[Any, Any], event: object) -> None:
        setup = self.setup
        match event:
            case TurnBegun(turn=turn) if turn not in self.periods[-1:]:
                standings = {seat: -self._loss_share[side] for seat, side in setup.side_of.items()}
                self.begin_period(turn, standings)
            case Destroyed(piece=piece):
                self._loss_share[setup.allegiance[piece]] = event.halves_lost / event.threshold
                if not game.position.state.has_troops(owner := setup.owner[piece]):
                    self.count_wiped_out([owner])
