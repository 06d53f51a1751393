"""What the players write about their battles."""

from django.db import models
from django.utils import timezone

from condotta.club.models.games import Game


class BattleAccount(models.Model):
    """One seat's account of one battle. It outlasts a correction, should the battle come back."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="battle_accounts")
    seat = models.CharField(max_length=40)
    battle = models.CharField(max_length=80)
    """Names when, where and between whom it was fought. Its photographs have this subject."""
    text = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=("game", "seat", "battle"), name="one_account_a_seat"),
        )

    def __str__(self) -> str:
        return f"{self.battle} by {self.seat} in {self.game_id}"
