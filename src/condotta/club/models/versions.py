"""What a draft held before part of it was replaced."""

from django.db import models
from django.utils import timezone

from condotta.club.models.games import Game


class DraftVersion(models.Model):
    """Kept until the game starts, so that it can be restored."""

    class Part(models.TextChoices):
        MAP = "map"
        PICTURE = "picture"
        UNDER_WAY = "under_way"

    game = models.ForeignKey(Game, models.CASCADE, related_name="draft_versions")
    part = models.CharField(max_length=16, choices=Part)
    table = models.JSONField(default=dict)
    """The whole draft as it was; empty for a picture."""
    image = models.BinaryField(default=b"")
    width = models.PositiveIntegerField(default=0)
    height = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"Earlier {self.part} of {self.game_id}"
