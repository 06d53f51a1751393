"""What a correction would do, as far as that can be told without a secret or an unseen die."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from condotta.club import log, pool
from condotta.club.mending.corrections import Correction, check_open, check_seats
from condotta.club.mending.points import last_word
from condotta.club.mending.scrubbing import Told, is_known, public, public_past
from condotta.club.models import Game, Line, Play
from condotta.kernel.edits import Edit
from condotta.kernel.events import DiceRolled
from condotta.kernel.values import ORGANISER


class Preview(NamedTuple):
    after: Play | None
    """Nothing, if the preview stops at a roll or a reveal that nobody has seen."""
    gone: Sequence[Line] = ()
    new: Sequence[Line] = ()
    kept: Sequence[Told] = ()
    unfit: Sequence[Told] = ()
    waiting: Sequence[Told] = ()
    """On hold until their questions open; or else beyond where the preview stops."""


def of_edit(game: Game, edit: Edit[Any, Any]) -> Preview:
    check_open(game)
    play, entry = game.open(), game.entries.defer("snapshot").latest("id")
    _, lines, stopped = _follow([pool.Replay(entry, play.edit(edit), play)], seen=())
    return Preview(None if stopped else play, new=lines)


def of_correction(game: Game, correction: Correction) -> Preview:
    point = correction.point(game)
    eyes = {ORGANISER, *game.roles.filter(opened=True).values_list("name", flat=True)}
    target, *later = [told for told in public_past(game, eyes) if told.entry.id >= point.entry.id]
    if correction.kind == "rewind":
        preview = _forgetting(game, [target, *later])
    else:
        preview = _keeping(game, correction, target, later)
    if preview.after is not None:
        check_seats(game.open(), preview.after)
    return preview


def _forgetting(game: Game, past: Sequence[Told]) -> Preview:
    """Only the dice come back, where the game is left waiting for them."""
    play = past[0].before()
    steps = pool.replay(game, play, []).replays
    _, lines, stopped = _follow(steps, {line.event for told in past for line in told.lines})
    after = None if stopped else steps[-1].play if steps else play
    return Preview(after, _less(_said(past), lines), _less(lines, _said(past)))


def _keeping(game: Game, correction: Correction, target: Told, later: Sequence[Told]) -> Preview:
    play, steps = target.before().clone(), []
    if correction.kind == "amend" and (asked := target.asked) is not None:
        news = play.answer(last_word(play, asked), correction.value)
        steps.append(pool.Replay(target.entry, news, play))
    replayed = pool.replay(game, play, [told.entry for told in later], struck=target.entry)
    steps += replayed.replays
    seen = {line.event for told in (target, *later) for line in told.lines}
    followed, lines, stopped = _follow(steps, seen)

    shown = [told for told in later if is_known(told.entry.audience, [ORGANISER])]
    applied = {step.entry.id for step in followed}
    kept = [told for told in shown if told.entry.id in applied]
    left = [told for told in shown if told.entry.id not in applied]
    if stopped:
        # Had they been asked for, it would have been before the last answer that was followed.
        unfit = [told for told in left if told.entry.id < max(applied)]
    else:
        unfit = [told for told in left if told.entry in replayed.unfit]
    was = _said(sorted([target, *kept, *unfit], key=lambda told: told.entry.id))
    after = None if stopped else steps[-1].play if steps else play
    waiting = [told for told in left if told not in unfit]
    return Preview(after, _less(was, lines), _less(lines, was), kept, unfit, waiting)


def _follow(
    steps: Iterable[pool.Replay], seen: Collection[str]
) -> tuple[list[pool.Replay], list[Line], bool]:
    """The steps taken, their public lines, and whether those stop short."""
    followed = []
    lines: list[Line] = []
    for step in steps:
        followed.append(step)
        for notice, line in zip(step.news, log.lines_for(step.entry, step.news), strict=True):
            event = notice.event
            hidden = not event.typed if isinstance(event, DiceRolled) else event.reveals
            if hidden and line.event not in seen:
                return followed, public(lines), True
            lines.append(line)
    return followed, public(lines), False


def _said(past: Iterable[Told]) -> list[Line]:
    return public(line for told in past for line in told.lines)


def _less(lines: Iterable[Line], others: Iterable[Line]) -> list[Line]:
    spare, rest = Counter(line.event for line in others), []
    for line in lines:
        spare[line.event] -= 1
        if spare[line.event] < 0:
            rest.append(line)
    return rest
