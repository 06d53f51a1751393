"""A map as the editor holds it: places, the links between them, and scenery."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any, ClassVar, Final, Generic, Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from condotta.club.errors import Declined
from condotta.kernel.limits import MOST_PLACES, too_many_places
from condotta.kernel.names import bad_ids, quoted, repeated
from condotta.kernel.setup_tables import Table
from condotta.kernel.values import Seat, Value
from condotta.kernel.words import Phrase, say

LARGEST_LAYOUT: Final = 10_000_000
MOST_LINKS: Final = 10 * MOST_PLACES

DAMAGED: Final = say("The map was not saved, because it arrived damaged ({detail}).")


class Place(Protocol):
    @property
    def id(self) -> str: ...


class Link(Protocol):
    @property
    def between(self) -> tuple[str, str]: ...


PlaceT = TypeVar("PlaceT", bound=Place)
LinkT = TypeVar("LinkT", bound=Link)
SceneryT = TypeVar("SceneryT")
LayoutT = TypeVar("LayoutT", bound="MapLayout[Any, Any, Any]")


class MapLayout(Value, Generic[PlaceT, LinkT, SceneryT]):
    places: tuple[PlaceT, ...]
    links: tuple[LinkT, ...]
    scenery: SceneryT

    @property
    def version(self) -> str:
        return blake2b(msgspec.json.encode(self, order="sorted"), digest_size=12).hexdigest()

    @property
    def valid_links(self) -> tuple[LinkT, ...]:
        """One for each pair of places. A set-up file may have others, which cannot be drawn."""
        ids = {place.id for place in self.places}
        by_ends = {frozenset(link.between): link for link in self.links}
        return tuple(link for ends, link in by_ends.items() if len(ends & ids) == 2)


class MapUpdate(Value, Generic[LayoutT]):
    version: str
    """Of the layout that the editor last had from the server."""
    layout: LayoutT


class MapEditor(ABC, Generic[LayoutT]):
    """What the editor must know of one rule set."""

    template: ClassVar[str]
    update_type: type[MapUpdate[LayoutT]]

    def read(self, table: Table) -> LayoutT:
        layout = self.read_all(table)
        return replace(layout, links=layout.valid_links)

    @abstractmethod
    def read_all(self, table: Table) -> LayoutT: ...

    @abstractmethod
    def write(self, layout: LayoutT, table: Table) -> None:
        """Also forgets a deleted place wherever else the table names it."""

    @abstractmethod
    def restore_holders(self, table: Table, earlier: Table) -> None:
        """Puts back what `write` forgot of an earlier `under_way`. What was entered since stays."""

    @abstractmethod
    def blank(self) -> Place:
        """A new place, with {number} in its id and its name."""

    @abstractmethod
    def choices(self, table: Table) -> dict[str, Any]:
        """What its template offers."""

    def reseat(self, example: Table, seats: Sequence[Seat]) -> None:
        """Gives an example's map to the draft's seats, in order, if it belongs to seats at all."""

    def receive(self, body: bytes) -> MapUpdate[LayoutT]:
        """What the editor can correct, such as a name used twice, is left to the findings."""
        if len(body) > LARGEST_LAYOUT:
            raise Declined(say("The map was not saved, because it is larger than 10 MB."))
        try:
            update: MapUpdate[LayoutT] = msgspec.json.decode(body, type=self.update_type)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Declined(DAMAGED.about(detail=quoted(str(error), 200))) from None
        if fault := next(_faults(update.layout), None):
            raise Declined(fault)
        return update


def _faults(layout: MapLayout[Any, Any, Any]) -> Iterator[Phrase]:
    yield from too_many_places(len(layout.places))
    if len(layout.links) > MOST_LINKS:
        yield say("A map holds at most {most} routes or paths.", most=MOST_LINKS)
    ids = [place.id for place in layout.places]
    if any(bad_ids(ids)) or repeated(ids):
        yield DAMAGED.about(detail=say("its places cannot be told apart"))
    if layout.valid_links != layout.links:
        yield DAMAGED.about(detail=say("a route or path has no two ends of its own"))
