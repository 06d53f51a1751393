"""What has opened each seat. An imported game has new links, so a device is not exported."""

from django.db import models
from django.utils import timezone

from condotta.club.models.games import Role


class Device(models.Model):
    """A browser, program or calendar that has opened a seat with one of its links."""

    class Kind(models.TextChoices):
        BROWSER = "browser"
        PROGRAM = "program"
        CALENDAR = "calendar"
        SHARED = "shared"
        """The shared device. It needs no link of the seat's."""

    role = models.ForeignKey(Role, models.CASCADE, related_name="devices")
    link_number = models.PositiveIntegerField()
    key = models.CharField(max_length=24)
    """A signature of what tells it from other devices."""
    kind = models.CharField(max_length=8, choices=Kind)
    software = models.CharField(max_length=40, blank=True)
    system = models.CharField(max_length=40, blank=True)
    logged = models.BooleanField(default=False)
    checked_up_to = models.PositiveBigIntegerField(default=0)
    """The id of the newest device that this one has been shown in the list."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.kind} of {self.role}"
