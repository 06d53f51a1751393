"""Email addresses, chat channels and the outbox.

All of this is the server's and not a game's, so none of it has a `game`, and none is exported.
"""

from django.db import models

from condotta.club.models.games import Line, Role


class Service(models.Model):
    """An Apprise address. It holds a password, so the host enters it, and nobody sees it again."""

    url = models.TextField(blank=True)
    failure = models.TextField(blank=True)
    failed = models.DateTimeField(null=True)
    """None once a later notice has gone through."""

    class Meta:
        abstract = True


class MailService(Service):
    """The server's mail service. There is one row at most."""

    public_address = models.CharField(max_length=200, blank=True)
    """Saved by earlier versions. It is only shown, until `CONDOTTA_PUBLIC_URL` is set."""

    def __str__(self) -> str:
        return "The mail service"


class Channel(Service):
    """The club's chat for one game. It is sent only what spectators can see."""

    reader = models.OneToOneField(Role, models.CASCADE, related_name="channel")
    told = models.ForeignKey(Line, models.SET_NULL, null=True, related_name="+")
    """The last line of the log that has been sent."""

    def __str__(self) -> str:
        return f"Channel of {self.reader}"


class Subscription(models.Model):
    reader = models.OneToOneField(Role, models.CASCADE, related_name="subscription")
    generation = models.PositiveIntegerField()
    """The role's. A reissue carries it forward, and a substitute does not inherit it."""
    device_key = models.CharField(max_length=24, blank=True)
    """The key of the device on which the address was given, if it is known."""
    email = models.CharField(max_length=254)
    language = models.CharField(max_length=8)

    def __str__(self) -> str:
        return f"Subscription of {self.reader}"


class Dispatch(models.Model):
    """A notice in the outbox. Its text is written when it is sent, so it is never stale."""

    class Kind(models.TextChoices):
        MOVE = "move"
        REMINDER = "reminder"
        NUDGE = "nudge"
        EXPIRY = "expiry"
        NEWS = "news"

    reader = models.ForeignKey(Role, models.CASCADE, related_name="dispatches")
    kind = models.CharField(max_length=16, choices=Kind)
    not_before = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.kind} for {self.reader}"
