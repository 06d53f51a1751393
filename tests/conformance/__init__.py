"""What every rule set must do. One joins the suite by being installed.

CONDOTTA_GAMES sets how many games are played, and CONDOTTA_FIRST_GAME the number of the first.
CONDOTTA_RULESET keeps to one rule set.
A game's number decides everything about it, so a failure names the way to play it again.
"""

import pytest

pytest.register_assert_rewrite(
    *(f"{__name__}.{name}" for name in ("checks", "hooks", "play", "refusals", "twins", "wording"))
)
