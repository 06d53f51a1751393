"""Deadlines, and the dates agreed for battles."""

from datetime import time

from django.db import models

from condotta.club.models.games import Game


class Timetable(models.Model):
    """How long a game's players are given, and what happens when that runs out."""

    class Rule(models.TextChoices):
        RULEBOOK = "rulebook"
        """The times that the rule set gives, if it gives any."""
        DAYS = "days"
        NONE = "none"

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="timetable")
    rule = models.CharField(max_length=8, choices=Rule, default=Rule.RULEBOOK)
    answer_days = models.PositiveSmallIntegerField(default=3)
    battle_days = models.PositiveSmallIntegerField(default=14)
    hour = models.TimeField(default=time(21))
    automatic = models.BooleanField(default=False)
    """Defaults apply on expiry, without asking the organiser."""
    watched = models.DateTimeField(null=True)
    """When a server last looked at an automatic timetable. A gap means that it was down."""
    paused = models.DateTimeField(null=True)
    term = models.CharField(max_length=100, blank=True)
    """A stretch of the game that the rulebook gives one date, such as a turn's fights."""
    term_due = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Timetable of {self.game_id}"


class BaseDeadline(models.Model):
    class State(models.TextChoices):
        RUNNING = "running"
        EXPIRED = "expired"
        """The organiser is being asked what to do."""
        LEFT = "left"

    seat = models.CharField(max_length=40)
    fixture = models.CharField(max_length=300, blank=True)
    """A `TableBattle`'s key."""
    since = models.DateTimeField()
    due = models.DateTimeField(null=True)
    state = models.CharField(max_length=8, choices=State, default=State.RUNNING)
    reminder = models.DateTimeField(null=True)
    """When to send a reminder. None once it has been sent."""
    interrupted = models.BooleanField(default=False)
    """The server was down near the end, so the player may have been unable to answer."""
    nudged = models.DateTimeField(null=True)

    class Meta:
        abstract = True


class Deadline(BaseDeadline):
    """Kept for as long as a role is awaited: one for its answers, and one for each battle."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="deadlines")

    class Meta:
        ordering = ("id",)
        indexes = (models.Index(fields=("state", "due")),)
        constraints = (
            models.UniqueConstraint(fields=("game", "seat", "fixture"), name="one_deadline_a_debt"),
        )

    def __str__(self) -> str:
        return f"Deadline of {self.seat} in {self.game_id}"


class PastDeadline(BaseDeadline):
    """One that has ended, kept in case its turn comes back.

    It has no `game`, and so is in no export: `asked` may tell of a private question.
    """

    class Cause(models.TextChoices):
        PLAY = "play"
        OWN_UNDO = "own_undo"
        OTHERS_UNDO = "others_undo"

    timetable = models.ForeignKey(Timetable, models.CASCADE, related_name="past")
    chapter = models.TextField(blank=True)
    asked = models.TextField(blank=True)
    """The branch and the kind of the last question."""
    ended = models.DateTimeField()
    cause = models.CharField(max_length=12, choices=Cause)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"Past deadline of {self.seat} in {self.timetable_id}"


class BattleDate(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="battle_dates")
    fixture = models.CharField(max_length=300)
    """A `TableBattle`'s key."""
    date = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("game", "fixture"), name="one_date_a_fixture"),
        )

    def __str__(self) -> str:
        return f"{self.fixture} in {self.game_id}"
