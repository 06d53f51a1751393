"""The battle as a spectator might picture it, built from his view alone."""

from random import Random

from condotta.kernel.values import SPECTATOR
from condotta.rulesets.baltic.bots.imagination import as_seen, imagine
from condotta.rulesets.baltic.state import Battle
from condotta.rulesets.baltic.view import view


def without_secrets(battle: Battle) -> Battle | None:
    """None during the deployment, when the sections' secret shares shape every question."""
    if battle.phase == "deployment":
        return None
    seen = view(battle, None)
    return imagine(as_seen(battle.setup, SPECTATOR, seen), seen, Random(0))
