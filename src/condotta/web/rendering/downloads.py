"""Files for the visitor to keep."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from condotta.club.language import in_words
from condotta.club.models import Game
from condotta.kernel.words import Phrase


def named_after(game: Game, kind: Phrase) -> str:
    return f"{game.title} {in_words(kind)}"


def file_name(name: str, suffix: str) -> str:
    """Safe on any system, whatever the game or the side is called."""
    return f"{slugify(name, allow_unicode=True) or 'condotta'}.{suffix}"


def download(data: bytes | str, content_type: str, name: str, suffix: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, file_name(name, suffix))}
    return HttpResponse(data, content_type=content_type, headers=headers)


def as_jpeg(image: bytes | memoryview) -> HttpResponse:
    headers = {"Cache-Control": "private, max-age=604800"}
    return HttpResponse(bytes(image), content_type="image/jpeg", headers=headers)
