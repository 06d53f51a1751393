"""The club's own picture of its map."""

from condotta.club import queries
from condotta.club.drafts import amend
from condotta.club.models import Backdrop, Game
from condotta.club.pictures import accept
from condotta.formats.pictures import MAP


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
