"""The chronicle as a folder that opens from a disk, with no server and no network."""

from collections.abc import Iterator
from io import BytesIO
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.template.loader import render_to_string

from condotta.club.models import Backdrop, Game
from condotta.web.chronicle.contents import Chronicle
from condotta.web.middleware.static_files import static_file

STYLES: Final = ("condotta/tokens.css", "condotta/heraldry.css", "condotta/components.css")
FONTS: Final = "condotta/fonts"
BACKDROP: Final = "pictures/map.jpg"
_READABLE: Final = 0o644 << 16


def as_zip(game: Game) -> bytes:
    """No name in it comes from a player, and no date from the clock."""
    archive = BytesIO()
    with ZipFile(archive, "w") as folder:
        for name, data in _files(game):
            member = ZipInfo(name)
            member.external_attr = _READABLE
            folder.writestr(member, data, ZIP_STORED if name.endswith(".jpg") else ZIP_DEFLATED)
    return archive.getvalue()


def _files(game: Game) -> Iterator[tuple[str, bytes | str]]:
    chronicle = Chronicle(game, BACKDROP, lambda number, _: f"pictures/{number}.jpg", linked=False)
    styles = [*STYLES, *chronicle.chronicler.styles, "chronicle/chronicle.css"]
    scenes = [chronicle.scene(stop.number) for stop in chronicle.stops]
    context = {
        "chronicle": chronicle,
        "screen": chronicle.screen,
        "styles": styles,
        "scene": scenes[0],
    }
    index = context | {"scenes": scenes, "base": ""}
    yield "index.html", render_to_string("chronicle/site/index.html", index)
    yield "log.html", render_to_string("chronicle/site/log.html", context)
    fonts = sorted(f"{FONTS}/{font.name}" for font in static_file(FONTS).iterdir())
    for asset in (*styles, *fonts, "condotta/icon.svg", "chronicle/slider.js"):
        yield f"static/{asset}", static_file(asset).read_bytes()
    for shown in (
        *chronicle.gallery,
        *(shown for battle in chronicle.battles for shown in battle.photos),
    ):
        yield shown.url, bytes(shown.photo.image)
    for backdrop in Backdrop.objects.filter(game=game):
        yield BACKDROP, bytes(backdrop.image)
