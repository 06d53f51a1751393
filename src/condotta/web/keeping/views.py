import secrets
from collections.abc import Callable
from tempfile import TemporaryFile
from typing import IO, cast

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club.keeping import backups, exports, imports, rotation
from condotta.club.models import Game
from condotta.formats.archives import NO_ARCHIVE, Archive, ArchiveError
from condotta.web.access.cookies import make_organiser
from condotta.web.access.guards import for_the_host, for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.actions import key_of
from condotta.web.downloads import file_name
from condotta.web.language import spoken


@require_http_methods(["GET", "POST"])
@for_the_host
def overview(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            if (upload := request.FILES.get("file")) is None:
                raise ArchiveError(NO_ARCHIVE)
            game = imports.import_game(Archive(upload), key=key_of(request))
            return make_organiser(request, game)
        except ArchiveError as error:
            refusal = error.reason
    context = {
        "games": Game.objects.filter(demo=False).order_by("-created"),
        "backups": [(each, each.path.stat().st_size) for each in rotation.kept()],
        "upgrade": rotation.UPGRADE,
        "refusal": refusal,
        "key": secrets.token_hex(8),
    }
    return render(request, "keeping/overview.html", context, status=422 if refusal else 200)


@require_GET
@for_the_host
def whole_game(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, id=game_id)
    return _download(game.title, lambda file: exports.export_whole(game.id, file))


@require_GET
@for_the_host
def backup(request: HttpRequest) -> HttpResponse:
    return _download("condotta", backups.back_up)


@require_GET
@for_the_host
def kept_backup(request: HttpRequest, name: str) -> HttpResponse:
    if (found := next((b for b in rotation.kept() if b.path.name == name), None)) is None:
        raise Http404
    return _sent(found.path.open("rb"), name)


@require_GET
@for_visitors
def own_copy(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    def write(file: IO[bytes]) -> None:
        exports.export_copy(visitor.role, file, spoken(), with_post=not visitor.sitting_in)

    return _download(f"{visitor.game.title} {visitor.role.name}", write)


def _download(name: str, write: Callable[[IO[bytes]], None]) -> HttpResponse:
    """By way of a file, since a server's backup need not fit in memory."""
    file = TemporaryFile()  # noqa: SIM115 - the response closes it
    write(file)
    file.seek(0)
    return _sent(file, file_name(f"{name} {timezone.localdate()}", "zip"))


def _sent(file: IO[bytes], name: str) -> HttpResponse:
    """The guards are typed for plain responses, though they pass any kind on."""
    return cast(HttpResponse, FileResponse(file, as_attachment=True, filename=name))
