"""Later answers as a spectator could work them out from the log, for a preview to play again.

No secret answer is read here, nor a secret part of an open one, such as a void declaration.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple, TypeAlias

from condotta.club.corrections import pool
from condotta.club.corrections.points import CorrectionPoint
from condotta.club.models import EVERYBODY, Entry, Game, Line, Play
from condotta.club.play import log
from condotta.kernel.dice import Dice, SeededDice, named_die_id
from condotta.kernel.engine.game import News
from condotta.kernel.engine.questions import Question
from condotta.kernel.events import DiceRolled, Event
from condotta.kernel.values import encode

PublicLines: TypeAlias = dict[int, list[tuple[Line, Event[Any]]]]
"""The public lines that are not void, each with its event, by the id of their entry."""

_STAND_IN = SeededDice("preview")


class SeenDice(NamedTuple):
    """The rolls that everybody has seen. Other dice are stand-ins, and never the game's own."""

    faces: dict[tuple[str, int], tuple[int, ...]]

    @classmethod
    def among(cls, events: Iterable[Event[Any]]) -> "SeenDice":
        rolls = (each for each in events if isinstance(each, DiceRolled) and not each.typed)
        return cls({key: faces for each in rolls for key, faces in _faces_of(each).items()})

    def has(self, roll: DiceRolled) -> bool:
        parts = _faces_of(roll).items()
        return all(len(self.faces.get(key, ())) >= len(faces) for key, faces in parts)

    def roll(self, roll_id: str, dice: Dice) -> tuple[int, ...]:
        seen = self.faces.get((roll_id, dice.sides), ())[: dice.count]
        return seen if len(seen) == dice.count else _STAND_IN.roll(roll_id, dice)

    def shuffle(self, roll_id: str, items: Sequence[str]) -> tuple[str, ...]:
        return _STAND_IN.shuffle(roll_id, items)


def _faces_of(roll: DiceRolled) -> dict[tuple[str, int], tuple[int, ...]]:
    """By the ids that the dice are asked for under: each named die is a roll of its own."""
    if not roll.names:
        return {(roll.roll, roll.sides): roll.faces}
    named = zip(roll.names, roll.faces, strict=True)
    return {(named_die_id(roll.roll, name), roll.sides): (face,) for name, face in named}


def public_lines_since(game: Game, entry: Entry) -> PublicLines:
    public_lines: PublicLines = defaultdict(list)
    for line in game.lines.filter(audience=EVERYBODY, void=False, entry__gte=entry.id):
        public_lines[line.entry_id or 0].append((line, log.read(game, line)))
    return public_lines


def public_answers(
    play: Play, points: Iterable[CorrectionPoint], public_lines: PublicLines
) -> Iterator[Entry]:
    """For each point, an answer to the public copy that gives the same public lines.

    It ends at the first that has none: a secret played a part there.
    """
    for point in points:
        told = Counter(encode(event) for _, event in public_lines[point.entry.id])
        tries = (pool.apply(play, *each) for each in _candidates(play, point))
        same = (each for each in tries if each and _public(each.news) == told)
        if (found := next(same, None)) is None:
            return
        yield found.entry
        play = found.play


def counterpart(play: Play, asked: Question) -> Question | None:
    """The same question in the public copy, where its id may differ."""
    same = (each for each in play.questions(asked.seat) if each.branch == asked.branch)
    return next((each for each in same if type(each.step) is type(asked.step)), None)


def _candidates(play: Play, point: CorrectionPoint) -> Iterator[tuple[Entry, Question | None]]:
    if point.asked is None:
        yield _restated(point.entry, pool.blocking_question_id(play), point.entry.value), None
    elif question := counterpart(play, point.asked):
        if point.is_public:
            values = [point.entry.value]
        else:
            guesses = [question.default] if question.options is None else question.options
            values = [encode(each).decode() for each in guesses]
        yield from ((_restated(point.entry, question.id, value), question) for value in values)


def _restated(entry: Entry, question_id: str, value: str) -> Entry:
    restated = copy(entry)
    restated.question, restated.value = question_id, value
    return restated


def _public(news: News) -> Counter[bytes]:
    return Counter(encode(notice.event) for notice in news if notice.audience is None)
