"""A battle on the online board, as one seat sees it."""

from functools import cached_property
from typing import Any, Final, NamedTuple

from django.http import QueryDict

from condotta.club import log
from condotta.kernel.events import Event
from condotta.kernel.questions import Question
from condotta.rulesets.baltic.board import FORWARD, POINTS, Edge
from condotta.rulesets.baltic.events.command import CardPlayed, InitiativeRolled
from condotta.rulesets.baltic.setup import PieceId, SideId
from condotta.rulesets.baltic.sums import total
from condotta.rulesets.baltic.terrain import GROUND
from condotta.rulesets.baltic.view import PieceView
from condotta.web.baltic import dice
from condotta.web.baltic.armies import Army
from condotta.web.baltic.battle import BattleScreen
from condotta.web.baltic.board import Board
from condotta.web.baltic.choices import why_unlit
from condotta.web.baltic.controls import Control, control_for
from condotta.web.baltic.counters import ABILITY_NAMES, Counter
from condotta.web.baltic.geometry import Viewpoint
from condotta.web.baltic.hand import CommandCard
from condotta.web.journal import Mark
from condotta.web.sides import Side

_AT_LEISURE: Final = ("set_standing_orders", "declare_reward", "parley")


class Blow(NamedTuple):
    striker: Counter
    faces: list[Mark]
    hits: int


class Played(NamedTuple):
    side: Side
    card: CommandCard


class OnlineScreen(BattleScreen):
    template = "baltic/game.html"
    battle_die = dice.BATTLE_DIE
    abilities = ABILITY_NAMES
    grounds = GROUND

    @property
    def news_is_open(self) -> bool:
        """The board needs the room, and shows the last moves and dice itself."""
        return False

    @property
    def _own_side(self) -> SideId:
        """Onlookers stand behind the first."""
        return str(self.setup.side_of.get(self.role.name, next(iter(self.view.sides))))

    def _edge(self, side: SideId) -> Edge:
        return self.view.sides[side].edge or "south"

    @cached_property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self._edge(self._own_side))

    @cached_property
    def counters(self) -> dict[PieceId, Counter]:
        return {key: self._counter(key, piece) for key, piece in self.view.pieces.items()}

    def _counter(self, key: PieceId, piece: PieceView) -> Counter:
        bearing = self.viewpoint.bearing(piece.facing or FORWARD[self._edge(piece.side)])
        colours, shield = self.sides[piece.side].number, self.sides[piece.owner].number
        return Counter(key, self.setup.piece_names[key], piece, colours, shield, bearing)

    @cached_property
    def _since_the_card(self) -> list[Event[Any]]:
        """From the playing of the latest card, so the enemy's turn shows until one's own begins."""
        events = [item.event for part in self.recent for item in part.items if not item.line.void]
        plays = (n for n, event in enumerate(events) if isinstance(event, CardPlayed))
        return events[max(plays, default=0) :]

    @cached_property
    def board(self) -> Board:
        return Board(self.view, self.viewpoint, self.counters, self._since_the_card)

    @property
    def blows(self) -> list[Blow]:
        return [
            Blow(
                self.counters[each.unit], [dice.BATTLE_DIE[f] for f in each.faces], total(each.hits)
            )
            for each in dice.latest_blows(self._since_the_card)
        ]

    @property
    def initiative(self) -> list[tuple[Side, Mark]]:
        rolls = (each for each in self._since_the_card if isinstance(each, InitiativeRolled))
        return [(self.sides[roll.seat], dice.BATTLE_DIE[roll.face]) for roll in rolls]

    @cached_property
    def armies(self) -> list[Army]:
        """The reader's first."""
        view = self.view
        return [
            Army(
                view.sides[side],
                [self.sides[seat] for seat in view.sides[side].muster.seats],
                [each for each in self.counters.values() if each.piece.side == side],
                None if view.attacker is None else side == view.attacker,
            )
            for side in (self._own_side, self.setup.enemy[self._own_side])
        ]

    @cached_property
    def _controls(self) -> list[Control]:
        return [control_for(q, self.view, self.viewpoint, self.counters) for q in self.questions]

    @property
    def controls(self) -> list[Control]:
        return [each for each in self._controls if self._is_pressing(each)]

    @property
    def at_leisure(self) -> list[Control]:
        """Questions that stay open all through the battle."""
        return [each for each in self._controls if not self._is_pressing(each)]

    def _is_pressing(self, control: Control) -> bool:
        offered = self.view.draw_offered_by not in (None, self._own_side)
        return control.step not in _AT_LEISURE or (control.step == "parley" and offered)

    @property
    def hand(self) -> list[CommandCard]:
        held = self.view.secrets.hand if self.view.secrets else None
        playing = (each.card for each in self._controls if each.manner == "hand")
        picks = {pick.value: pick for card in playing for pick in card.picks}
        return [CommandCard(card, picks.get(card)) for card in sorted(held or ())]

    @cached_property
    def last_played(self) -> Played | None:
        line = log.latest(self.game, CardPlayed)
        if line and isinstance(event := log.read(self.game, line), CardPlayed):
            return Played(self.sides[event.seat], CommandCard(event.acts_as))
        return None

    def preview(self, question: Question, posted: QueryDict) -> dict[str, Any]:
        if (at := posted.get("tapped", "")) not in POINTS:
            return {}
        obstacle = why_unlit(question, at, posted.get("piece", ""))
        return {"template": "baltic/obstacle.html", "obstacle": obstacle, "base": self.visitor.url}
