"""What a correction would do, as far as that can be told without a secret or an unseen die."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from condotta.club import log, pool
from condotta.club.mending.corrections import Correction, check_open, check_seats
from condotta.club.mending.points import last_word
from condotta.club.mending.scrubbing import Told, is_known, public, public_past
from condotta.club.models import Entry, Game, Line, Play
from condotta.kernel.edits import Edit
from condotta.kernel.events import DiceRolled
from condotta.kernel.questions import Question
from condotta.kernel.values import ORGANISER, Json

MOST_SUPPOSED: Final = 12


@dataclass
class Preview:
    after: Play | None = None
    """Where the game would rest; nothing, if the preview stops before that."""
    stops: bool = False
    """At a roll or a reveal that nobody has seen."""
    gone: Sequence[Line] = ()
    new: Sequence[Line] = ()
    supposed: list[tuple[Play, Question]] = field(default_factory=list)
    """New questions, which the preview passes by their defaults so as to see beyond them."""
    kept: Sequence[Told] = ()
    unfit: Sequence[Told] = ()
    waiting: Sequence[Told] = ()


class _Trial:
    """Plays on from a position, until something happens that is not among the old lines."""

    def __init__(self, game: Game, play: Play, old: Sequence[Told] = ()) -> None:
        self.game, self.play = game, play
        self.seen = {line.event for told in old for line in told.lines}
        self.lines: list[Line] = []
        self.applied: list[Entry] = []
        self.unfit: list[Entry] = []
        self.stopped = False

    def take(self, step: pool.Replay) -> None:
        self.play = step.play
        self.applied.append(step.entry)
        for notice, line in zip(step.news, log.lines_for(step.entry, step.news), strict=True):
            event = notice.event
            hidden = not event.typed if isinstance(event, DiceRolled) else event.reveals
            if hidden and line.event not in self.seen:
                self.stopped = True
                return
            self.lines += public([line])

    def answer(self, entry: Entry, question: Question, value: Json) -> None:
        play = self.play.clone()
        self.take(pool.Replay(entry, play.answer(question, value), play))

    def replay(self, entries: Sequence[Entry], struck: Entry | None = None) -> list[Entry]:
        """Returns those that wait."""
        if self.stopped:
            return []
        replays, unfit, waiting = pool.replay(self.game, self.play, entries, struck)
        for step in replays:
            self.take(step)
            if self.stopped:
                # `unfit` was judged beyond the unseen die, and would tell how it falls.
                earlier = entries[: entries.index(step.entry)] if step.entry in entries else []
                passed = (entry for entry in earlier if entry.chapter != step.entry.chapter)
                self.unfit += [entry for entry in passed if entry not in self.applied]
                return []
        self.unfit += unfit
        return waiting

    def preview(self, was: Sequence[Line] = ()) -> Preview:
        after = None if self.stopped else self.play
        return Preview(after, self.stopped, _less(was, self.lines), _less(self.lines, was))


def of_edit(game: Game, edit: Edit[Any, Any]) -> Preview:
    check_open(game)
    play = game.open()
    trial = _Trial(game, play)
    trial.take(pool.Replay(game.entries.defer("snapshot").latest("id"), play.edit(edit), play))
    return trial.preview()


def of_correction(game: Game, correction: Correction) -> Preview:
    point = correction.point(game)
    eyes = {ORGANISER, *game.roles.filter(opened=True).values_list("name", flat=True)}
    past = [told for told in public_past(game, eyes) if told.entry.id >= point.entry.id]
    trial = _Trial(game, past[0].before(), past)
    if correction.kind == "rewind":
        trial.replay([])
        preview = trial.preview(_said(past))
    else:
        preview = _keeping(trial, correction, *past)
    if preview.after is not None:
        check_seats(game.open(), preview.after)
    return preview


def _keeping(trial: _Trial, correction: Correction, target: Told, *later: Told) -> Preview:
    amending = correction.kind == "amend"
    supposed: list[tuple[Play, Question]] = []
    if amending and (asked := target.asked) is not None:
        trial.answer(target.entry, last_word(trial.play, asked), correction.value)
    left = trial.replay([told.entry for told in later], target.entry)
    after = None if trial.stopped else trial.play
    shown = [told for told in later if is_known(told.entry.audience, [ORGANISER])]
    while amending and len(supposed) < MOST_SUPPOSED and any(t.entry in left for t in shown):
        chapter, question = trial.play.position.chapter, trial.play.questions()[0]
        supposed.append((trial.play, question))
        trial.answer(target.entry, question, question.default)
        if trial.play.position.chapter != chapter and not trial.stopped:
            trial.unfit += [entry for entry in left if entry.chapter == chapter]
        left = trial.replay([entry for entry in left if entry not in trial.unfit], target.entry)

    applied, unfit = {*trial.applied}, {*trial.unfit}
    judged = applied | unfit
    preview = trial.preview(_said([target, *(told for told in shown if told.entry in judged)]))
    preview.after, preview.supposed = after, supposed
    preview.kept = [told for told in shown if told.entry in applied]
    preview.unfit = [told for told in shown if told.entry in unfit]
    preview.waiting = [told for told in shown if told.entry not in judged]
    return preview


def _said(past: Iterable[Told]) -> list[Line]:
    return public(line for told in past for line in told.lines)


def _less(lines: Iterable[Line], others: Iterable[Line]) -> list[Line]:
    spare, rest = Counter(line.event for line in others), []
    for line in lines:
        spare[line.event] -= 1
        if spare[line.event] < 0:
            rest.append(line)
    return rest
