"""Brings games saved by earlier releases up to date."""

from typing import Final

from condotta.kernel.ruleset import Migration
from condotta.kernel.values import Json


def _keep_format_1_options(position: Json) -> Json:
    """An option added since, whose default is not what these games were played by."""
    position["state"]["setup"]["options"].setdefault("drafted_areas", "adjacent")
    return position


MIGRATIONS: Final = {1: Migration(_keep_format_1_options)}
