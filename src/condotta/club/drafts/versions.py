"""Earlier versions of a draft's parts, so that replacing one can be undone."""

from typing import Any, Final

from django.db.models import QuerySet

from condotta.club.models import Game
from condotta.club.models.versions import DraftVersion

Part = DraftVersion.Part

MOST_KEPT: Final = {Part.MAP: 20, Part.PICTURE: 5, Part.UNDER_WAY: 1}


def versions_of(game: Game, part: Part) -> QuerySet[DraftVersion]:
    """Oldest first."""
    return game.draft_versions.filter(part=part)


def save_version(game: Game, part: Part, **held: Any) -> None:
    """For use inside `writing`. Saving the same thing again only makes it the latest."""
    versions_of(game, part).filter(**held).delete()
    game.draft_versions.create(part=part, **held)
    spare = list(versions_of(game, part).values_list("id", flat=True))[: -MOST_KEPT[part]]
    game.draft_versions.filter(id__in=spare).delete()
