"""Errors, in words that a player can act on."""

import sys

from django.core.exceptions import (
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from condotta.club.language import in_words
from condotta.web.server import error_replies
from condotta.web.server.error_replies import error_response


def _explain(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    return render(request, "condotta/error.html", {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return error_response(request, error_replies.TOO_LARGE)
    if isinstance(exception, DisallowedHost):
        return error_response(request, error_replies.WRONG_HOST)
    return error_response(request, error_replies.MALFORMED)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    status, title, advice, _ = error_replies.NO_LINK
    return _explain(request, status, in_words(title), in_words(advice))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = gettext("Allow cookies for this site, reload the page, and try again.")
    return _explain(request, 403, gettext("That form could not be trusted"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = gettext("Check that the whole address was copied.")
    return _explain(request, 404, gettext("There is no such page"), advice)


def failure(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, but does not pass it."""
    return error_response(request, error_replies.reply_for(sys.exception()))
