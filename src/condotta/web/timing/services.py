"""The host's page: the mail service, and each game's channel."""

from typing import Any, Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from condotta.club.errors import Declined
from condotta.club.models import Game
from condotta.club.models.notices import Channel, MailService
from condotta.club.notices import addresses
from condotta.club.notices.delivery import send_test
from condotta.kernel.names import fits_a_line
from condotta.kernel.words import say
from condotta.web.access.guards import for_the_host

LONGEST_URL: Final = 2000
FIELDS: Final = ("do", "game", "url", "email")


@sensitive_post_parameters()
@require_http_methods(["GET", "POST"])
@for_the_host
def manage(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return _page(request)
    try:
        delivered = _act(request.POST)
    except Declined as error:
        typed = {name: request.POST.get(name, "") for name in FIELDS}
        return _page(request, 422, refusal=error.reason, typed=typed)
    return redirect(f"{request.path}?sent" if delivered else request.path)


def _act(posted: QueryDict) -> bool:
    """Whether a test went through."""
    game = get_object_or_404(Game, id=posted["game"]) if posted.get("game", "").isalnum() else None
    match posted.get("do"):
        case "save" | "remove" as do:
            url = _url(posted) if do == "save" else ""
            if game:
                addresses.set_channel(game, url)
            else:
                addresses.set_mail_service(url)
        case "test" if game:
            return send_test(get_object_or_404(Channel, reader__game=game))
        case "test":
            to = addresses.checked_email(posted.get("email", ""))
            return send_test(get_object_or_404(MailService.objects.exclude(url="")), to)
    return False


def _url(posted: QueryDict) -> str:
    if not ((url := posted.get("url", "").strip()) and fits_a_line(url, LONGEST_URL)):
        raise Declined(say("Apprise cannot read that address."))
    return url


def _page(request: HttpRequest, status: int = 200, **more: Any) -> HttpResponse:
    channels = {each.reader.game_id: each for each in Channel.objects.select_related("reader")}
    games = Game.objects.filter(demo=False, head__isnull=False).order_by("-created")
    context = {
        "mail": addresses.mail_service(),
        "public_address": settings.PUBLIC.geturl(),
        "games": [(game, channels.get(game.id)) for game in games],
        "sent": "sent" in request.GET and not more,
        "refusal": None,
        "typed": None,
    }
    return render(request, "timing/services.html", context | more, status=status)
