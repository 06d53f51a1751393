"""What the onlookers of both map campaigns share."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Final

from condotta.kernel.game import Game, News
from condotta.kernel.words import say
from condotta.rehearsal.onlookers.generic import Onlooker

QUICKLY: Final = say("Battles were settled by quick resolution, and not fought on a table.")


class CampaignOnlooker(Onlooker, ABC):
    noted: ClassVar[frozenset[type]]
    """The events that `count` looks for: matching every event would slow a rehearsal."""

    def note(self, game: Game[Any, Any], news: News) -> None:
        for notice in news:
            if type(notice.event) in self.noted:
                self.count(game, notice.event)

    @abstractmethod
    def count(self, game: Game[Any, Any], event: object) -> None: ...
