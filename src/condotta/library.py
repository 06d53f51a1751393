"""The game as other programs see it: plain JSON values in, and plain JSON values out."""

import secrets
from pathlib import Path
from typing import Any

from condotta.formats.setups import find_setup
from condotta.kernel.dice import SeededDice
from condotta.kernel.engine import game as kernel
from condotta.kernel.engine import saves
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import ORGANISER, Json, Seat, plain


class Game:
    """A game in memory. Make one with `new_game` or `loads`."""

    __slots__ = ("_game",)

    def __init__(self, game: kernel.Game[Any, Any]) -> None:
        self._game = game

    @property
    def seats(self) -> list[Seat]:
        return self._game.seats

    @property
    def over(self) -> bool:
        return self._game.over

    def questions(self, seat: Seat | None = None) -> list[Question]:
        """The open questions of one seat, or of all, the blocking ones first."""
        return self._game.questions(None if seat is None else self._known(seat))

    def answer(self, question: Question, value: Json) -> None:
        """Raises `IllegalAnswer`, and changes nothing, if the rules refuse it."""
        if not isinstance(question, Question):
            raise TypeError(f"Answer one of the game's questions(), not {question!r}.")
        self._game.answer(question, value)

    def view(self, seat: Seat | None = None) -> dict[str, Json]:
        """What the seat may know; with no seat, what a spectator may."""
        view: dict[str, Json] = plain(self._game.view(self._known(seat)))
        return view

    def events(self, seat: Seat | None = None) -> list[dict[str, Json]]:
        """What the seat has seen happen, oldest first."""
        events: list[dict[str, Json]] = plain(self._game.events(self._known(seat)))
        return events

    def scores(self) -> dict[Seat, int]:
        """The standings as everybody knows them; final once the game is over."""
        return self._game.scores()

    def winners(self) -> list[Seat]:
        """Empty until the game is over, and after a draw. Allies, or a tie, make several."""
        return self._game.winners()

    def clone(self) -> "Game":
        return Game(self._game.clone())

    def dumps(self) -> bytes:
        """The whole game as JSON, with its events, secrets and dice."""
        return saves.dumps(self._game)

    def _known(self, seat: Seat | None) -> Seat | None:
        if seat not in (None, ORGANISER) and seat not in self._game.setup.seat_names:
            raise ValueError(f"No seat is named {seat!r}. The seats are {', '.join(self.seats)}.")
        return seat


def new_game(setup: str | Path, players: int | None = None, seed: int | None = None) -> Game:
    """Start from an example's name or a set-up file. The same seed gives the same dice."""
    ruleset, checked = find_setup(setup, players)
    dice = SeededDice(str(secrets.randbits(64) if seed is None else seed))
    return Game(kernel.Game.from_steps(ruleset, *ruleset.begin(checked), dice))


def loads(data: bytes | str) -> Game:
    """Open what `Game.dumps` wrote. Raises `ValueError` for anything else."""
    return Game(saves.loads(data))
