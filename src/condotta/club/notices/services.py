"""Apprise: reading a service's address, and sending through it."""

import logging
from typing import TYPE_CHECKING, Final, NamedTuple

from condotta.club.errors import Declined
from condotta.kernel.words import say

if TYPE_CHECKING:
    from apprise import NotifyBase

LONGEST_FAILURE: Final = 500

_FULL_WIDTH: Final = {ord(sign): ord(sign) + 0xFEE0 for sign in "@#*_~`|<>[]\\"}
"""Each character that some chat reads as markup or a mention, and its full-width form."""


class NoticeText(NamedTuple):
    subject: str
    body: str


class Undelivered(Exception):
    """Its text is the service's error message, which only the host may see."""


def without_markup(text: str) -> str:
    """Chats have no common way of escaping, but none treats the full-width forms as markup."""
    return text.translate(_FULL_WIDTH)


def send(url: str, text: NoticeText, to: str | None = None) -> None:
    """`to` is the one address that a mail goes to. It may take seconds, so hold no lock."""
    from apprise import Apprise, NotifyFormat, OverflowMode
    from apprise.plugins.email import NotifyEmail

    try:
        service = open_service(url, mail=to is not None)
    except Declined as error:
        raise Undelivered(str(error)) from None
    if to is not None and isinstance(service, NotifyEmail):
        # Set on the service, and never parsed as part of its address. Copies would leak secrets.
        service.targets, service.cc, service.bcc = [(False, to)], set(), set()
    elif service.overflow_mode == OverflowMode.UPSTREAM:
        service.overflow_mode = OverflowMode.SPLIT
    subject = " ".join(text.subject.split())
    with Apprise(service).notify(text.body, subject, body_format=NotifyFormat.TEXT) as result:
        if not result:
            account = " ".join(entry.message for entry in result.logs())
            raise Undelivered(account.replace("\0", "")[:LONGEST_FAILURE])


def open_service(url: str, *, mail: bool) -> "NotifyBase":
    from apprise import Apprise, AppriseAsset
    from apprise.plugins.email import NotifyEmail

    # What it logs may quote an address.
    logging.getLogger("apprise").propagate = False
    asset = AppriseAsset(app_id="Condotta", app_desc="Condotta", image_url_mask="")
    try:
        service = Apprise.instantiate(url, asset=asset)
    except ValueError:
        service = None
    if service is None:
        raise Declined(say("Apprise cannot read that address."))
    if mail and not isinstance(service, NotifyEmail):
        raise Declined(say("A mail service's address starts with mailtos:// or mailto://."))
    return service
