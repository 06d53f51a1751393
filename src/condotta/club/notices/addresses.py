"""Where notices go: a player gives an email address, and the host gives all the rest."""

import re
from typing import Final

from condotta.club.errors import Declined
from condotta.club.models import Game, Role
from condotta.club.models.notices import Channel, MailService, Subscription
from condotta.club.notices import services
from condotta.club.notices.outbox import enqueue_missed, subscriptions
from condotta.club.runtime.locks import writing
from condotta.kernel.values import SPECTATOR
from condotta.kernel.words import say

LONGEST_EMAIL: Final = 254
_ATOM: Final = r"[\w+'-]+"
_LABEL: Final = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_EMAIL: Final = re.compile(rf"{_ATOM}(\.{_ATOM})*@{_LABEL}(\.{_LABEL})+", re.ASCII | re.IGNORECASE)
"""Narrower than the standard: no quotes, comments, routes, lists or line breaks."""


def checked_email(typed: str) -> str:
    if len(email := typed.strip()) > LONGEST_EMAIL or not _EMAIL.fullmatch(email):
        raise Declined(say("Give one plain email address, such as name@example.org."))
    return email


def subscription_of(role: Role) -> Subscription | None:
    return subscriptions().filter(reader=role).first()


def subscribe(role: Role, email: str, language: str, device_key: str = "") -> None:
    if role.game.demo:  # Any stranger can start one, and give any address.
        raise Declined(say("A demo sends no email."))
    given = {"email": checked_email(email), "language": language, "generation": role.generation}
    with writing(role.game_id):
        if not subscriptions().filter(reader=role, email=given["email"]).exists():
            enqueue_missed(role)
        Subscription.objects.update_or_create(
            reader=role, defaults=given | {"device_key": device_key}
        )


def unsubscribe(role: Role) -> None:
    with writing(role.game_id):
        Subscription.objects.filter(reader=role).delete()


def mail_service() -> MailService:
    return MailService.objects.first() or MailService()


def set_mail_service(url: str) -> None:
    """A blank one removes it."""
    if url:
        services.open_service(url, mail=True)
    with writing():
        if url and (not (old := mail_service()).url or old.failed):
            for subscription in subscriptions().filter(reader__game__over=False):
                enqueue_missed(subscription.reader)
        MailService.objects.update_or_create(id=1, defaults={"url": url, "failed": None})


def set_channel(game: Game, url: str) -> None:
    """A blank one removes it. A new one hears only what happens from now on."""
    if url:
        services.open_service(url, mail=False)
    with writing(game.id):
        reader = game.roles.get(name=SPECTATOR)
        if not url:
            Channel.objects.filter(reader=reader).delete()
        elif not Channel.objects.filter(reader=reader).update(url=url, failed=None):
            Channel.objects.create(reader=reader, url=url, told=game.lines.last())
