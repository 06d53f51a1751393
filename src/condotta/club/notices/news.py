"""The public news of a turn, for the club's channel."""

from collections import Counter
from datetime import timedelta
from typing import Any, Final, NamedTuple

from django.dispatch import receiver
from django.utils import timezone

from condotta.club.announcements.seats import role_name
from condotta.club.language import in_words
from condotta.club.models import Line, Play
from condotta.club.models.notices import Channel, Dispatch
from condotta.club.notices import outbox
from condotta.club.notices.emails import due_by
from condotta.club.notices.services import NoticeText, without_markup
from condotta.club.play import log
from condotta.club.play.changes import Change, change_finishing
from condotta.kernel.events import DiceRolled
from condotta.kernel.values import SPECTATOR
from condotta.kernel.words import Words, listed, say, say_counted

MOST_LINES: Final = 40
DELAY: Final = timedelta(minutes=2)
"""Quick turns, as in a battle played at one sitting, are told together."""


class NewsNotice(NamedTuple):
    text: NoticeText
    last: Line


def news_for(channel: Channel) -> NewsNotice | None:
    game = channel.reader.game
    lines = _unsent(channel)
    events = [e for e in (log.read(game, line) for line in lines) if not isinstance(e, DiceRolled)]
    if not events:
        return None
    play = game.open()
    told: list[Words] = []
    if (more := len(events) - MOST_LINES) > 0:
        told.append(
            say_counted(
                "{count} earlier line is in the log.", "{count} earlier lines are in the log.", more
            )
        )
    for event in events[-MOST_LINES:]:
        sentence = in_words(event.sentence(play.setup))
        told.append(f"\n{sentence}" if event.heading else f"• {sentence}")
    if awaited := [role_name(play.setup.seat_names, seat) for seat in play.waiting_for()]:
        told += ["", say("Waiting for {names}.", names=listed(awaited))]
        told += due_by(game, play, SPECTATOR)
    return NewsNotice(
        NoticeText(
            without_markup(game.title), without_markup("\n".join(map(in_words, told)).strip())
        ),
        lines[-1],
    )


def _unsent(channel: Channel) -> list[Line]:
    """A line that a correction voided and then wrote again has been sent already."""
    public, told = log.visible_to(channel.reader), channel.told_id or 0
    struck = public.filter(id__lte=told, void=True, entry__isnull=False)
    repeats = Counter(struck.values_list("entry__chapter", "event"))
    untold = []
    fresh = public.filter(id__gt=told, void=False).select_related("entry").defer("entry__snapshot")
    for line in fresh:
        said = (line.entry.chapter if line.entry else "", line.event)
        if repeats[said]:
            repeats[said] -= 1
        else:
            untold.append(line)
    return untold


def _stage(play: Play) -> tuple[str, bool]:
    return play.position.chapter, play.over


def _battles(play: Play) -> set[str]:
    return {battle.key for battle in play.table_battles()}


@receiver(change_finishing)
def _enqueue_news(change: Change, **signal: Any) -> None:
    """When a turn ends, and when there is a new battle to arrange."""
    before, play = change.before, change.play
    if change.corrected or play.position is before.position:
        return
    if _stage(play) != _stage(before) or _battles(play) - _battles(before):
        for channel in Channel.objects.filter(reader__game=change.game):
            outbox.enqueue_for(channel.reader, Dispatch.Kind.NEWS, timezone.now() + DELAY)
