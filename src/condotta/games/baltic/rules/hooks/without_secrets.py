"""The battle as a spectator might picture it, built from his view alone."""

from random import Random

from condotta.games.baltic.rules.guessed_battles import deal_unseen_cards, from_view
from condotta.games.baltic.rules.state import Battle
from condotta.games.baltic.rules.view import view
from condotta.kernel.values import SPECTATOR


def without_secrets(battle: Battle) -> Battle | None:
    """None during the deployment, when the sections' secret shares shape every question."""
    if battle.phase == "deployment":
        return None
    seen = view(battle, None)
    return deal_unseen_cards(from_view(battle.setup, SPECTATOR, seen), seen, Random(0))
