"""Styles, scripts and fonts, straight from the package: nothing is collected after an install."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

from condotta.web.headers import Handler

# Some systems' own tables call a script plain text, and a browser then refuses to run it.
TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    kind: str
    tag: str
    plain: bytes
    packed: bytes


def serve_assets(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD") and (file := _files().get(request.path)):
            return _reply(request, _read(file))
        return get_response(request)

    return middleware


def _reply(request: HttpRequest, asset: Asset) -> HttpResponse:
    headers = {"ETag": asset.tag, "Cache-Control": "public, max-age=60", "Vary": "Accept-Encoding"}
    body = asset.plain
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(asset.packed) < len(body):
        body, headers["Content-Encoding"] = asset.packed, "gzip"
    headers["Content-Length"] = str(len(body))
    whole = HttpResponse(body, asset.kind, headers=headers)
    return get_conditional_response(request, asset.tag, response=whole) or whole


@cache
def _files() -> dict[str, Path]:
    return {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(None)
    }


@cache
def _read(file: Path) -> Asset:
    data = file.read_bytes()
    kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
    tag = f'W/"{hashlib.blake2b(data, digest_size=8).hexdigest()}"'
    return Asset(kind, tag, data, gzip.compress(data))
