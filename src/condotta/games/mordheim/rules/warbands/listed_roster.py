"""A roster as a set-up file lists it."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from condotta.games.mordheim.rules.warbands.injuries import Injury
from condotta.games.mordheim.rules.warbands.profiles import Stat
from condotta.games.mordheim.rules.warbands.roster import LARGEST_GROUP, Item
from condotta.games.mordheim.rules.warbands.troops import TypeId
from condotta.kernel.values import Value

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=100_000)]


class ListedWarrior(Value):
    """One line. In a light roster its type is `hero` or `follower`."""

    type: TypeId
    name: str = ""
    count: Annotated[int, Meta(ge=1, le=LARGEST_GROUP)] = 1
    experience: Annotated[int, Meta(ge=0, le=1000)] | None = None
    """The type's starting experience, if left out."""
    promoted: bool = False
    leads: bool = False
    """Needed only once the first leader has fallen."""
    infiltrates: bool = False
    raised: tuple[Stat, ...] = ()
    skills: tuple[str, ...] = ()
    injuries: tuple[Injury, ...] = ()
    misses: Annotated[int, Meta(ge=0, le=20)] = 0
    gear: tuple[Item, ...] = ()


class ListedRoster(Value):
    warriors: tuple[ListedWarrior, ...]
    treasury: Amount = 0
    shards: Amount = 0
    stash: tuple[Item, ...] = ()
    rating: Amount = 0
    """A light roster's. A ledger's is worked out."""
