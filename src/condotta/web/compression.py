"""Compresses text. Django's own middleware takes twice as long, and also squeezes photographs."""

import secrets
from gzip import GzipFile
from io import BytesIO
from typing import Final

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from condotta.web.headers import Handler

LEVEL: Final = 3
SMALLEST: Final = 200
MOST_PADDING: Final = 100
TEXTS: Final = ("text/", "application/json", "image/svg+xml")


def compress_text(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if _is_worth_it(response):
            patch_vary_headers(response, ("Accept-Encoding",))
            if "gzip" in request.headers.get("Accept-Encoding", ""):
                response.content = _compressed(response.content)
                response["Content-Encoding"] = "gzip"
                response["Content-Length"] = len(response.content)
        return response

    return middleware


def _is_worth_it(response: HttpResponse) -> bool:
    is_text = response.get("Content-Type", "").startswith(TEXTS)
    is_plain = not (response.streaming or "Content-Encoding" in response or "ETag" in response)
    return is_text and is_plain and len(response.content) >= SMALLEST


def _compressed(text: bytes) -> bytes:
    """Padded at random, as Django does, so that a reply's size gives less away (BREACH)."""
    packed, padding = BytesIO(), "a" * secrets.randbelow(MOST_PADDING)
    with GzipFile(padding, "wb", LEVEL, packed, mtime=0) as file:
        file.write(text)
    return packed.getvalue()
