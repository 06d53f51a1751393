"""Taking back one's own last answer, and leaving everything that did not depend on it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from condotta.club import log
from condotta.club.announcements import TakenBack
from condotta.club.errors import Declined
from condotta.club.ledger import Replay, changing, replay
from condotta.club.models import Entry, Game, Line, Role, reaches
from condotta.kernel.events import DiceRolled, Event
from condotta.kernel.words import say

NOTHING_TO_UNDO = say("You have no answer to take back.")
ALREADY_SEEN = say("That cannot be taken back: it led to a roll, or showed somebody something.")
ANSWERED_SINCE = say("That cannot be taken back: somebody has answered on the strength of it.")


class Undo(NamedTuple):
    entry: Entry
    before: Entry
    replays: list[Replay]
    left: list[Entry]


def plan(game: Game, role: Role) -> Undo:
    """Only what the role can see may bar it, or a refusal would betray a secret."""
    live = game.entries.filter(status=Entry.Status.LIVE)
    if (entry := live.filter(by=role.name).defer("snapshot").last()) is None:
        raise Declined(NOTHING_TO_UNDO)
    if _seen(game, role, entry.lines.filter(void=False), mistyped=entry.question):
        raise Declined(ALREADY_SEEN)
    before = live.filter(id__lt=entry.id).latest("id")
    later = list(live.filter(id__gt=entry.id).defer("snapshot"))
    replays, left = replay(game.open(before), later)
    if any(reaches(each.audience, role.name) for each in left):
        raise Declined(ANSWERED_SINCE)
    then = _seen(game, role, Line.objects.filter(entry__in=later, void=False))
    now = [n.event for r in replays for n in r.news if n.reaches(role.name) and _is_final(n.event)]
    if sorted(map(repr, then)) != sorted(map(repr, now)):
        raise Declined(ALREADY_SEEN)
    return Undo(entry, before, replays, left)


def undoable(game: Game, role: Role) -> Entry | None:
    try:
        return plan(game, role).entry
    except Declined:
        return None


def undo(role: Role, question_id: str) -> None:
    """The question is named, so that a repeated tap cannot take back a second answer."""
    with changing(role.game_id) as ledger:
        entry, before, replays, left = plan(ledger.game, role)
        if entry.question != question_id:
            raise Declined(NOTHING_TO_UNDO)
        ledger.rewind(before)
        ledger.set_aside(entry, Entry.Status.VOID)
        ledger.announce(TakenBack(role.name), entry.audience)
        ledger.adopt(replays, left)


def _is_final(event: Event[Any]) -> bool:
    return event.reveals or isinstance(event, DiceRolled)


def _seen(game: Game, role: Role, lines: Iterable[Line], mistyped: str = "") -> list[Event[Any]]:
    """The rolls and reveals among the lines. A die that was typed in may be typed again."""
    events = (log.read(game, line) for line in lines if reaches(line.audience, role.name))
    return [
        event
        for event in events
        if _is_final(event)
        and not (isinstance(event, DiceRolled) and event.typed and event.roll == mistyped)
    ]
