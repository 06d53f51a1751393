"""Games that take long to play up to their scene are played once, and then copied."""

from django.core import serializers
from django.utils import timezone

from condotta.club.backups import tables
from condotta.club.models import Game
from tests.club.table import Table

_played = {}


def played_once(key, play):
    """Only into an empty database, where no id can clash; and only on the same day of the clock."""
    if Game.objects.exists():
        return play()
    key = key, timezone.now().date()
    if key not in _played:
        table = play()
        rows = [row for each in tables.all_tables() for row in each.objects.order_by("pk")]
        _played[key] = serializers.serialize("python", rows)
        return table
    for row in serializers.deserialize("python", _played[key]):
        row.save(force_insert=True)
    return Table(Game.objects.get())
