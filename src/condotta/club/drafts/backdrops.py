"""The club's own picture of its map."""

from hashlib import blake2b
from typing import Final

from condotta.club.drafts import amend
from condotta.club.drafts.versions import Part, save_version, versions_of
from condotta.club.errors import Declined
from condotta.club.models import Backdrop, Game
from condotta.club.runtime import queries
from condotta.club.runtime.locks import writing
from condotta.formats.pictures import Picture
from condotta.kernel.words import say

CHANGED_ELSEWHERE: Final = say(
    "Another window has changed the picture to this one. To replace it, try again."
)


def replace_backdrop(game: Game, picture: Picture | None, seen: str | None = None) -> None:
    """The old one is kept. `seen` is the version that the organiser's page showed."""
    wanted = version_of(picture.jpeg) if picture else ""
    with writing():
        amend(game, lambda _: None)  # Refused once the game has started.
        old = Backdrop.objects.filter(game=game).first()
        if (version := version_of(old.image) if old else "") == wanted:
            return
        if seen not in (None, version):
            raise Declined(CHANGED_ELSEWHERE)
        if picture:
            versions_of(game, Part.PICTURE).filter(image=picture.jpeg).delete()
        if old:
            save_version(game, Part.PICTURE, image=old.image, width=old.width, height=old.height)
            old.delete()
        if picture:
            image, width, height = picture
            Backdrop.objects.create(game_id=game.id, image=image, width=width, height=height)


def restore_backdrop(game: Game, version: int, seen: str | None = None) -> None:
    """Once back it is no longer an earlier version, so a repeat does nothing."""
    if kept := versions_of(game, Part.PICTURE).filter(id=version).first():
        replace_backdrop(game, Picture(bytes(kept.image), kept.width, kept.height), seen)


def version_of(image: bytes | memoryview) -> str:
    return blake2b(image, digest_size=8).hexdigest()


def backdrop_size(game: Game) -> tuple[int, int] | None:
    """Without reading the picture itself."""
    found = queries.first(Backdrop, "game_id = %s", game.id, without="image")
    return (found.width, found.height) if found else None
