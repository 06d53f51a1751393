"""A battle's page, where those who fought it write their accounts and show their photographs."""

from hashlib import blake2b
from typing import Final

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from condotta.club.chronicle import battle_accounts, photos
from condotta.club.errors import Declined
from condotta.formats.pictures import LARGEST_PICTURE
from condotta.kernel.values import SPECTATOR
from condotta.kernel.words import say
from condotta.web.access.guards import for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.chronicle.battles import ChronicleBattle
from condotta.web.chronicle.views import chronicle_for, context_of

GONE: Final = say("That battle is no longer in the chronicle: the game has been corrected.")


@require_http_methods(["GET", "POST"])
@for_visitors
def battle_page(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    chronicle, refusal = chronicle_for(visitor), None
    battle = next((each for each in chronicle.battles if each.key == key), None)
    if request.method == "POST":
        if visitor.role.name == SPECTATOR:
            raise PermissionDenied
        try:
            _act(request, visitor, battle)
        except Declined as error:
            refusal = error.reason
        else:
            return redirect(request.path)
    elif battle is None:
        raise Http404
    seat = visitor.role.name
    written = [each.text for each in battle.accounts if each.side.seat == seat] if battle else []
    context = context_of(chronicle, visitor) | {
        "battle": battle,
        "fought": battle is not None and seat in battle.seats,
        "written": bool(written),
        "text": request.POST.get("text", "".join(written)),
        "caption": request.POST.get("caption", ""),
        "longest": battle_accounts.LONGEST,
        "refusal": refusal,
    }
    return render(request, "chronicle/battle_page.html", context, status=422 if refusal else 200)


def _act(request: HttpRequest, visitor: Visitor, battle: ChronicleBattle | None) -> None:
    if battle is None:
        raise Declined(GONE)
    if (author := request.POST.get("remove_report")) is not None:
        if author in battle.seats:
            battle_accounts.remove(visitor.actor, battle.key, author)
    elif (chosen := request.POST.get("remove_photo")) is not None:
        for shown in battle.photos:
            if str(shown.photo.id) == chosen:
                photos.remove(visitor.actor, shown.photo.id)
    elif visitor.role.name not in battle.seats:
        raise Declined(say("Only those who fought a battle can report on it."))
    else:
        _contribute(request, visitor, battle.key)


def _contribute(request: HttpRequest, visitor: Visitor, battle: str) -> None:
    """One form holds the words and a photograph, so that sending either never loses the other."""
    text, upload = request.POST.get("text", ""), request.FILES.get("photo")
    if text.strip() or upload is None:
        battle_accounts.write(visitor.role, battle, text)
    if upload is not None:
        data = upload.read(LARGEST_PICTURE + 1)
        key = blake2b(data, digest_size=16).hexdigest()
        photos.add(visitor.role, battle, request.POST.get("caption", ""), data, key)
