"""Pictures that people upload, and the club's own picture of its map."""

from typing import Final

from condotta.club import queries
from condotta.club.drafts import amend
from condotta.club.errors import Declined
from condotta.club.models import Backdrop, Game
from condotta.formats.pictures import MAP, NotAPicture, Picture, PictureTooLarge, read_picture
from condotta.kernel.words import Phrase, say

TOO_LARGE: Final = say("That picture is too large: it may have 10 MB and 40 megapixels at most.")
NO_PICTURE: Final = say("That file is not a picture. Send a JPEG, PNG or WebP file.")


def accept(data: bytes, longest_side: int, unreadable: Phrase = NO_PICTURE) -> Picture:
    try:
        return read_picture(data, longest_side)
    except PictureTooLarge:
        raise Declined(TOO_LARGE) from None
    except NotAPicture:
        raise Declined(unreadable) from None


def set_backdrop(game: Game, data: bytes) -> None:
    """As an amendment, so that it is refused once the game has started."""
    image, width, height = accept(data, MAP)
    amend(game, lambda _: Backdrop(game_id=game.id, image=image, width=width, height=height).save())


def remove_backdrop(game: Game) -> None:
    amend(game, lambda _: Backdrop.objects.filter(game=game).delete())


def backdrop_size(game: Game) -> tuple[int, int] | None:
    """Without reading the picture itself."""
    found = queries.select(Backdrop, "game_id = %s", game.id, without="image")
    return (found[0].width, found[0].height) if found else None
