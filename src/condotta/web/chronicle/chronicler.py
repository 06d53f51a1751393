"""What the chronicle shows of a game. A plug-in subclasses `Chronicler`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from django.template import Context, Engine
from django.utils.safestring import SafeString

from condotta.club.drafts.backdrops import backdrop_size
from condotta.club.models import Play
from condotta.kernel.events import Event
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.web.cartography.underlay import Underlay
from condotta.web.chronicle.stops import Stop
from condotta.web.game.screen import Screen
from condotta.web.game.sides import Side


class Drawing(NamedTuple):
    """A map or board that is only looked at."""

    template: str
    layers: Mapping[str, str]
    """The template of each part that changes, by its `data-changing` name. The rest never does."""
    context: dict[str, Any]

    def whole(self) -> SafeString:
        return self._render(self.template)

    def changes(self) -> list[tuple[str, SafeString]]:
        return [(name, self._render(layer)) for name, layer in self.layers.items()]

    def _render(self, template: str) -> SafeString:
        """Numbers are never localised: `30,5` would wreck the SVG."""
        context = Context(self.context | {"still": True}, use_l10n=False)
        return Engine.get_default().get_template(template).render(context)


class Standing(NamedTuple):
    side: Side
    name: str
    figure: Words


class FoughtBattle(NamedTuple):
    stop: Stop | None
    """None, if it is the whole game."""
    place: str
    title: Words
    principals: tuple[Seat, ...]
    allies: tuple[Seat, ...] = ()
    outcome: Phrase | None = None


class Chronicler:
    """Sees what its screen's reader sees, and opens secrets only where a method says so."""

    styles: ClassVar[tuple[str, ...]] = ()
    sprites: ClassVar[tuple[str, ...]] = ()
    """Templates of the symbols that its drawing uses."""
    sheet: ClassVar[str] = "chronicle/state_sheet.html"
    measure: ClassVar[Phrase] = say("Score")
    """What `tally` counts."""

    def __init__(self, screen: Screen, backdrop: str) -> None:
        """`backdrop` is the address of the club's picture of its map, should there be one."""
        self.screen = screen
        size = backdrop_size(screen.game)
        self.underlay = Underlay.of(backdrop, *size) if size else None

    def is_notable(self, event: Event[Any]) -> bool:
        """Whether the slider should rest after it."""
        return True

    def axis_label(self, heading: Event[Any]) -> Words | None:
        """A few letters that mark this heading on the chart."""
        return None

    def draw(
        self, play: Play, recent: Sequence[Event[Any]] = (), *, with_secrets: bool = False
    ) -> Drawing | None:
        """The map at that moment, if the game has one."""
        return None

    def tally(self, play: Play) -> Mapping[Seat, int]:
        return play.scores()

    def standings(self, play: Play) -> list[Standing]:
        sides, scores = self.screen.sides, sorted(play.scores().items(), key=lambda each: -each[1])
        return [Standing(sides[seat], sides[seat].name, score) for seat, score in scores]

    def secrets(self, play: Play) -> Iterable[tuple[Side, Words]]:
        """What each seat knew then, and others did not."""
        return ()

    def fought_battles(self, stops: Sequence[Stop]) -> Iterable[FoughtBattle]:
        """What players may write about, in the order fought."""
        screen = self.screen
        outcome = screen.status if screen.game.over else None
        return [FoughtBattle(None, "", screen.game.title, tuple(screen.sides), outcome=outcome)]

    def sheet_context(self, play: Play) -> dict[str, Any]:
        """More for its `sheet` to show."""
        return {}
