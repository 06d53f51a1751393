"""A role's own email address, and the address of its calendar."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_http_methods

from condotta.club.errors import Declined
from condotta.club.notices import addresses
from condotta.club.seats import links
from condotta.kernel.values import SPECTATOR
from condotta.web.access.clients import browser_of
from condotta.web.access.guards import for_visitors
from condotta.web.access.shared_device import not_on_a_shared_device
from condotta.web.access.visitors import Visitor
from condotta.web.game.actions import side_page
from condotta.web.game.screen import Screen


@require_http_methods(["GET", "POST"])
@for_visitors
def own(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """An organiser who sits in is shown his own, not the seat's. Spectators share one link."""
    not_on_a_shared_device(request)
    role, language, refusal = visitor.holder, translation.get_language() or "en", None
    if request.method == "POST":
        if role.name == SPECTATOR:
            raise PermissionDenied
        try:
            if "remove" in request.POST:
                addresses.unsubscribe(role)
            else:
                device = browser_of(request).key_for(role)
                addresses.subscribe(role, request.POST.get("email", ""), language, device)
            return redirect(request.path)
        except Declined as error:
            refusal = error.reason
    site = settings.PUBLIC.geturl() or f"{request.scheme}://{request.get_host()}"
    feed = site + reverse("calendar", args=(language, links.feed_token(role)))
    context = {
        "refusal": refusal,
        "typed": request.POST.get("email", ""),
        "may_subscribe": role.name != SPECTATOR,
        "subscription": addresses.subscription_of(role),
        "has_mail": bool(addresses.mail_service().url),
        "feed": feed,
        "webcal": f"webcal:{feed.partition(':')[2]}",
    }
    return side_page(request, Screen(visitor), "timing/notices.html", **context)
