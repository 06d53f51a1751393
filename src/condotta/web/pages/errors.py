"""Errors, in words that a player can act on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext


def _explain(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    return render(request, "condotta/error.html", {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = gettext("It was too large, or it used an address that this server does not answer to.")
    return _explain(request, 400, gettext("That request cannot be served"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = gettext(
        "The link is wrong, it has been replaced, or it was never opened on this device. "
        "Ask the organiser for a new one."
    )
    return _explain(request, 403, gettext("This link does not open that page"), advice)


def forgery(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = gettext("Allow cookies for this site, reload the page, and try again.")
    return _explain(request, 403, gettext("That form could not be trusted"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = gettext("Check that the whole address was copied.")
    return _explain(request, 404, gettext("There is no such page"), advice)


def failure(request: HttpRequest) -> HttpResponse:
    advice = gettext("Nothing was changed. Try again, and tell the host if it goes on.")
    return _explain(request, 500, gettext("The server could not do that"), advice)
