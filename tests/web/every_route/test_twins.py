"""Two games that differ only in secrets show the same to everybody else, by every way out."""

from difflib import unified_diff

import pytest
from django.db.models import F
from django.utils import timezone

from condotta.club.models import Line, Role
from condotta.club.models.notices import Channel, Dispatch, MailService
from condotta.club.notices import addresses, emails, outbox, services
from condotta.club.play import log, messages
from condotta.kernel.words import say
from tests.club.table import supposing
from tests.club.timing import clock
from tests.web.every_route import twins
from tests.web.every_route.crawling import THOROUGH, everything_for, unpainted
from tests.web.every_route.routes import API, GAME, ROUTES, blanks_of

__all__ = ["clock", "unpainted"]

pytestmark = pytest.mark.usefixtures("unpainted")

EVERYBODY = ("player", "organiser", "spectator")
STORIES = {
    twins.Muster: ("player",),
    twins.Plot: EVERYBODY,
    twins.War: ("organiser",),
    twins.Ruins: ("spectator",),
    twins.Wing: ("player",),
    twins.Hand: ("player", "organiser"),
}
"""Whose pages are read in a quick run. Everybody's streams and notices always are."""
OF_A_GAME = [r for r in ROUTES if r == "/" or {"game_id", "game", "token"} & {*blanks_of(r)}]


@pytest.fixture
def notices(monkeypatch):
    """Every mail and every word to the channel, by its recipient."""
    sent = {}
    record = lambda url, message, to=None: sent.setdefault(to, []).append(message)  # noqa: E731
    monkeypatch.setattr(services, "send", record)
    return sent


def outputs(story, clock, notices, routes=OF_A_GAME):
    """What reaches the outsiders in each twin; and what reaches the insider, who must see more."""
    table, readers = story.begin(), EVERYBODY if THOROUGH else STORIES[type(story)]
    outsiders = (story.outsider, "organiser", "spectator")
    MailService.objects.create(url="mailto://club.test")
    Channel.objects.create(reader=table.role("spectator"), url="json://club.test")
    for name in outsiders[:2]:
        addresses.subscribe(table.role(name), f"{name}@club.test", "en")
    Role.objects.exclude(name="spectator").update(claimed=True)
    clock.run_to("2027-03-01 10:00")
    seen, inside = [], []
    for secretly in (False, True):
        clock.set("2027-03-01 10:00")
        notices.clear()
        with supposing():
            story.tell(table, clock, secretly)
            outbox.enqueue_for(table.role("spectator"), Dispatch.Kind.NEWS, timezone.now())
            twins.later(clock, hours=1)
            shown = {("notices", to): notices[to] for to in notices if to != "insider@club.test"}
            shown |= {(name, "stream"): table.role(name).revision for name in outsiders}
            for name in (story.outsider if each == "player" else each for each in readers):
                shown |= {(name, k): v for k, v in everything_for(table, name, routes).items()}
            seen.append(shown)
            inside.append(everything_for(table, story.insider, [API, f"{API}/events"]))
    assert inside[0] != inside[1]
    return seen


def leaks(one, other):
    places = (place for place in one | other if one.get(place) != other.get(place))
    return {place: _difference(one.get(place), other.get(place)) for place in places}


def _difference(*sides):
    lines = (repr(side).replace("><", ">\\n<").split("\\n") for side in sides)
    return "\n".join(unified_diff(*lines, n=0))[:600]


@pytest.mark.parametrize("story", STORIES)
def test_no_secret_shows_in_any_page_reply_stream_notice_feed_picture_or_export(
    story, clock, notices
):
    one, other = outputs(story(), clock, notices)
    assert leaks(one, other) == {}


def test_planted_leaks_are_found_each_where_it_was_planted(clock, notices, monkeypatch):
    def send(sender, *message):
        real_send(sender, *message)
        Role.objects.filter(name="spectator").update(revision=F("revision") + 1)

    def visible_to(role, **how):
        return Line.objects.all() if role.name == "organiser" else real_log(role, **how)

    def owed(reader, play):
        return [say("{count}", count=reader.game.head_id)]

    real_send, real_log = messages.send, log.visible_to
    monkeypatch.setattr(messages, "send", send)
    monkeypatch.setattr(log, "visible_to", visible_to)
    monkeypatch.setattr(emails, "_awaited", owed)
    found = leaks(*outputs(twins.Plot(), clock, notices, [f"{GAME}export", f"{API}/events"]))
    assert {(who, where.rpartition("/")[2]) for who, where in found} == {
        ("spectator", "stream"),
        ("organiser", "export"),
        ("organiser", "events"),
        ("notices", "dravia@club.test"),
    }
    assert notices.keys() >= {None, "dravia@club.test", "organiser@club.test"}
