"""Photographs that players show to the whole club."""

from typing import Final

from condotta.club.errors import Declined
from condotta.club.models import Game, Role
from condotta.club.pictures import read_upload
from condotta.club.play.changes import ping
from condotta.club.runtime.locks import writing
from condotta.formats.pictures import PHOTOGRAPH
from condotta.kernel.names import fits_a_line
from condotta.kernel.values import ORGANISER
from condotta.kernel.words import say

MOST_PER_SUBJECT: Final = 4
LONGEST_CAPTION: Final = 200

NO_PHOTOGRAPH: Final = say(
    "That file is not a photograph. Send a JPEG, HEIC, PNG, WebP or AVIF picture."
)


def add(role: Role, subject: str, caption: str, data: bytes, key: str = "") -> None:
    """A repeated key has no second effect."""
    if not fits_a_line(caption := caption.strip(), LONGEST_CAPTION):
        reason = say("{field} takes one line of up to {most} characters.")
        raise Declined(reason.about(field=say("Caption"), most=LONGEST_CAPTION))
    image = read_upload(data, PHOTOGRAPH, NO_PHOTOGRAPH).jpeg
    with writing():
        own = role.game.photos.filter(seat=role.name, subject=subject)
        if key and own.filter(key=key).exists():
            return
        if own.count() >= MOST_PER_SUBJECT:
            reason = say("You may show {most} photographs of this. Remove one first.")
            raise Declined(reason.about(most=MOST_PER_SUBJECT))
        own.create(
            game=role.game, seat=role.name, subject=subject, caption=caption, image=image, key=key
        )
        _tell_everybody(role.game)


def remove(role: Role, photo: int) -> None:
    """One's own; or anybody's, for the organiser."""
    photos = role.game.photos.filter(id=photo)
    with writing():
        if role.name != ORGANISER and photos.exclude(seat=role.name).exists():
            raise Declined(say("Only its owner or the organiser can remove a photograph."))
        photos.delete()
        _tell_everybody(role.game)


def _tell_everybody(game: Game) -> None:
    ping(game.id, list(game.roles.values_list("name", flat=True)))
