from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO, cast

from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods

from condotta.club.backups import exports, imports, rotation, whole_server
from condotta.club.language import active_language
from condotta.club.models import Game
from condotta.formats.archives import NO_ARCHIVE, Archive, ArchiveError
from condotta.web.access.guards import for_the_host, for_visitors
from condotta.web.access.visitors import Visitor
from condotta.web.pages.create_once import create_and_open
from condotta.web.rendering.downloads import file_name
from condotta.web.server.error_replies import FAILURE, error_response


@require_http_methods(["GET", "POST"])
@for_the_host
def overview(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            if (upload := request.FILES.get("file")) is None:
                raise ArchiveError(NO_ARCHIVE)
            return create_and_open(request, partial(imports.import_game, Archive(upload)))
        except ArchiveError as error:
            refusal = error.reason
    context = {
        "games": Game.objects.filter(demo=False).order_by("-created"),
        "backups": rotation.existing(),
        "upgrade": rotation.UPGRADE,
        "failure": rotation.last_failure(),
        "refusal": refusal,
    }
    return render(request, "backups/overview.html", context, status=422 if refusal else 200)


@require_GET
@for_the_host
def export_game(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, id=game_id)
    return _download(request, _dated(game.title), lambda file: exports.export_whole(game.id, file))


@require_GET
@for_the_host
def backup(request: HttpRequest) -> HttpResponse:
    return _download(request, _dated("condotta"), whole_server.back_up)


@require_GET
@for_the_host
def stored_backup(request: HttpRequest, name: str) -> HttpResponse:
    if (found := next((b for b in rotation.existing() if b.path.name == name), None)) is None:
        raise Http404

    def write(whole: IO[bytes]) -> None:
        with found.path.open("rb") as file:
            Archive(file, rotation.pictures()).write_whole(whole)

    return _download(request, name, write)


@require_GET
@for_visitors
def player_copy(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    if visitor.is_guest:  # The file would stay on the device, for the next player to read.
        raise PermissionDenied

    def write(file: IO[bytes]) -> None:
        exports.export_copy(
            visitor.role, file, active_language(), with_messages=not visitor.sitting_in
        )

    return _download(request, _dated(f"{visitor.game.title} {visitor.role.name}"), write)


def _dated(name: str) -> str:
    return file_name(f"{name} {timezone.localdate()}", "zip")


def _download(request: HttpRequest, name: str, write: Callable[[IO[bytes]], None]) -> HttpResponse:
    try:
        file = _written(write)
    except ArchiveError as error:
        return error_response(request, FAILURE._replace(advice=error.reason))
    file.seek(0)
    # The guards are typed for plain responses, though they pass any kind on.
    return cast(HttpResponse, FileResponse(file, as_attachment=True, filename=name))


def _written(write: Callable[[IO[bytes]], None]) -> IO[bytes]:
    """On disk, since a backup may be large; but in memory if the disk is full."""
    with suppress(OSError), ExitStack() as unless_whole:
        write(file := unless_whole.enter_context(TemporaryFile()))
        unless_whole.pop_all()
        return file
    write(memory := BytesIO())
    return memory
