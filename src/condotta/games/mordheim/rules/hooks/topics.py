"""Which answers concern one fight or one warband's own affairs, and not the whole campaign."""

from condotta.games.mordheim.rules.state import Campaign
from condotta.kernel.steps import Step

_WARBAND_BRANCHES = ("muster-", "after-", "income-", "settle-")
"""Prefixes of the branches for a muster, a post-battle sequence or a retreat."""


def topic(branch: str, step: Step[Campaign]) -> str:
    own = (part for part in branch.split("/") if part.startswith(_WARBAND_BRANCHES))
    return next(own, getattr(step, "fight", ""))
