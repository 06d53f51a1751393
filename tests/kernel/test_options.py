"""An option is declared once, and both the set-up and the rulebook follow."""

from typing import Literal

import msgspec
import pytest

from condotta.kernel.fields import Option
from condotta.kernel.options import choice, number, options, settings_of
from condotta.kernel.rulebook import Setting
from condotta.kernel.values import Value, plain
from condotta.kernel.words import say


@options
class Options(Value):
    casks: int = number("load", say("Most casks"), default=3, least=1, most=5)
    tie: Literal["caught", "lands"] = choice(
        "cross", say("On a tie"), caught=say("it is caught"), lands=say("it lands"), ask_first=True
    )


def test_the_settings_follow_from_the_fields():
    readings = (Option("caught", say("it is caught")), Option("lands", say("it lands")))
    assert settings_of(Options) == (
        Setting("casks", "load", say("Most casks"), least=1, most=5),
        Setting("tie", "cross", say("On a tie"), readings, ask_first=True),
    )


def test_options_left_out_take_their_defaults():
    assert plain(msgspec.convert({}, Options)) == {"casks": 3, "tie": "caught"}


@pytest.mark.parametrize("given", [{"casks": 0}, {"casks": 6}, {"tie": "sinks"}, {"boats": 1}])
def test_a_value_that_is_not_offered_is_refused(given):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(given, Options)


def test_a_type_that_differs_from_its_values_is_refused():
    class Slipped(Value):
        tie: Literal["caught", "lands"] = choice("cross", say("On a tie"), caught=say("caught"))

    with pytest.raises(TypeError, match="tie"):
        options(Slipped)
