"""A seat as pages show it: its name, its shield and whoever holds it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from condotta.club.models import Role
from condotta.kernel.values import Seat

SHIELDS: Final = 8


@dataclass
class Side:
    seat: Seat
    name: str
    number: int
    role: Role


def seated(names: Mapping[Seat, str], roles: Iterable[Role]) -> dict[Seat, Side]:
    by_name = {role.name: role for role in roles}
    return {
        seat: Side(seat, name, place % SHIELDS, by_name[seat])
        for place, (seat, name) in enumerate(names.items())
    }
