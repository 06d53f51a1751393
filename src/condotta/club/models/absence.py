"""What keeps a game going while a player is away."""

from django.db import models
from django.utils import timezone

from condotta.club.models.games import Game


class Wait(models.Model):
    """Since when the game has waited for one answer of a seat. Deleted once it is given."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="waits")
    seat = models.CharField(max_length=40)
    matter = models.TextField(blank=True)
    """A public question's id; or blank, for all that the seat is asked in private."""
    clause = models.CharField(max_length=80, blank=True)
    since = models.DateTimeField()

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.seat} awaited in {self.game_id}"


class StandingOrder(models.Model):
    """One order that a seat has ticked. It is that seat's secret."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="standing_orders")
    seat = models.CharField(max_length=40)
    order = models.CharField(max_length=120)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=("game", "seat", "order"), name="one_tick_an_order"),
        )

    def __str__(self) -> str:
        return f"{self.order} of {self.seat} in {self.game_id}"


class Handover(models.Model):
    """A seat changed hands. Its earlier messages stay with the player who left."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="handovers")
    seat = models.CharField(max_length=40)
    former_player = models.CharField(max_length=40, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.seat} handed over in {self.game_id}"


class SharedDevice(models.Model):
    """Exists while the players share one device. The seat that has it is marked `opened`."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="shared_device")
    pin = models.CharField(max_length=24, blank=True)
    """A signature of the PIN that ends the sharing from the device itself."""

    def __str__(self) -> str:
        return f"Shared device of {self.game_id}"
