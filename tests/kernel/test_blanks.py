"""An event's wording is filled from its fields, each shown as its type says."""

from types import SimpleNamespace
from typing import Annotated

import pytest

from condotta.kernel.events import Event
from condotta.kernel.values import Seat, Shown, Value
from condotta.kernel.words import ENGLISH, say, say_counted

SETUP = SimpleNamespace(seat_names={"gull": "The Gull", "otter": "The {Otter}"})
Casks = Annotated[int, Shown(lambda _, n: say_counted("{count} cask", "{count} casks", n))]


class Cargo(Value):
    goods: str

    @property
    def words(self):
        return say("smuggled {goods}", goods=self.goods)


class Landed(Event):
    wording = say("{boat} lands {casks}.")
    blanks = Event.blanks | {"boat": "seat"}
    seat: Seat = "gull"
    casks: Casks = 2
    night: int = 3
    chaser: Seat | None = "otter"
    fleet: tuple[Seat, ...] | None = ("gull", "otter")
    flag: Annotated[Seat, Shown(lambda _, seat: seat.upper())] = "gull"
    cargo: Cargo = Cargo("rum")

    @property
    def next_night(self):
        return self.night + 1


def test_the_sentence_is_the_wording_filled_in():
    assert ENGLISH.render(Landed().sentence(SETUP)) == "The Gull lands 2 casks."


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        (say("{night}"), "3"),
        (say("{next_night}"), "4"),
        (say("{chaser}"), "The {Otter}"),
        (say("{fleet}"), "The Gull and The {Otter}"),
        (say("{flag}"), "GULL"),
        (say("{cargo}"), "smuggled rum"),
        (say("{night} {casks}", casks="none"), "3 none"),
    ],
)
def test_each_open_blank_is_shown_as_its_type_says(phrase, expected):
    assert ENGLISH.render(Landed().filled(SETUP, phrase)) == expected


def test_a_blank_with_no_field_is_an_error_that_names_it():
    with pytest.raises(AttributeError, match="cutter"):
        Landed().filled(SETUP, say("{cutter}"))
