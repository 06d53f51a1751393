"""Sends the notices in the outbox. No transaction is open during a call to a service."""

import logging
from datetime import datetime, timedelta
from typing import Final

from django.conf import settings
from django.db.models import F
from django.utils import timezone, translation

from condotta.club.deadlines.restoring import RECENTLY_ACTIVE, is_recently_active
from condotta.club.language import in_words
from condotta.club.models.notices import Channel, Dispatch, MailService, Subscription
from condotta.club.notices import services
from condotta.club.notices.addresses import mail_service, subscription_of
from condotta.club.notices.emails import email_for
from condotta.club.notices.news import news_for
from condotta.club.notices.services import NoticeText, Undelivered
from condotta.club.runtime.locks import writing
from condotta.kernel.words import say

RETRIES: Final = tuple(timedelta(minutes=each) for each in (1, 5, 30, 120, 480, 840))
"""The waits after each failure: about a day in all."""
LEASE: Final = timedelta(minutes=10)
"""How long a notice is left to the process that took it, which may have died."""

logger = logging.getLogger(__name__)


def deliver_due(now: datetime) -> None:
    """Sends what waits in the outbox. Any number of processes may call it."""
    _forget_old_addresses()
    due = Dispatch.objects.filter(not_before__lte=now).order_by("not_before", "id")
    for waiting, game_id in list(due.values_list("id", "reader__game_id")):
        # The clock is read again, since the notices before this one may have been slow.
        if dispatch := _take(waiting, game_id, max(now, timezone.now())):
            _attempt(dispatch, now)


def _forget_old_addresses() -> None:
    if (old := Subscription.objects.filter(generation__lt=F("reader__generation"))).exists():
        with writing():
            old.delete()


def _take(dispatch_id: int, game_id: str, now: datetime) -> Dispatch | None:
    """One update both checks and claims it, so that only one process gets it."""
    dispatch = Dispatch.objects.filter(id=dispatch_id)
    with writing(game_id):
        taken = dispatch.filter(not_before__lte=now).update(not_before=now + LEASE)
    return dispatch.select_related("reader__game__head").first() if taken else None


def _attempt(dispatch: Dispatch, now: datetime) -> None:
    stored, game_id = Dispatch.objects.filter(id=dispatch.id), dispatch.reader.game_id
    if dispatch.kind == Dispatch.Kind.MOVE and is_recently_active(
        game_id, dispatch.reader.name, now
    ):
        with writing(game_id):
            stored.update(not_before=now + RECENTLY_ACTIVE)
        return
    try:
        is_news = dispatch.kind == Dispatch.Kind.NEWS
        done = _send_news(dispatch) if is_news else _send_email(dispatch, now)
    except Exception:
        logger.exception("A notice for %s could not be written.", dispatch.reader)
        done = False
    with writing(game_id):
        if done or dispatch.attempts == len(RETRIES):
            stored.delete()
        else:
            stored.update(not_before=now + RETRIES[dispatch.attempts], attempts=F("attempts") + 1)


def _send_email(dispatch: Dispatch, now: datetime) -> bool:
    service, subscription = mail_service(), subscription_of(dispatch.reader)
    if subscription is None or not service.url:
        return True
    with translation.override(subscription.language):
        kind = Dispatch.Kind(dispatch.kind)
        text = email_for(dispatch.reader, kind, settings.PUBLIC.geturl(), now)
    return text is None or _send(service, text, subscription.email)


def _send_news(dispatch: Dispatch) -> bool:
    stored = Channel.objects.filter(reader=dispatch.reader)
    if (channel := stored.first()) is None:
        return True
    with translation.override(dispatch.reader.game.language):
        if (news := news_for(channel)) is None:
            return True
    if sent := _send(channel, news.text):
        with writing(dispatch.reader.game_id):
            stored.update(told=news.last)
    return sent


def send_test(service: MailService | Channel, to: str | None = None) -> bool:
    body = say("This is a test. Notices from this server reach you.")
    return _send(service, NoticeText("Condotta", in_words(body)), to)


def _send(service: MailService | Channel, text: NoticeText, to: str | None = None) -> bool:
    """The outcome is kept for the host, unless he has changed the address meanwhile."""
    failure, failed = "", None
    try:
        services.send(service.url, text, to)
    except Undelivered as error:
        failure, failed = str(error), timezone.now()
    if failed or service.failed:
        with writing():
            stored = type(service).objects.filter(id=service.id, url=service.url)
            stored.update(failure=failure, failed=failed)
    return failed is None
