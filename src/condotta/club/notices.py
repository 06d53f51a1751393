"""Word to players who are not looking at the page."""

from datetime import datetime


def deliver_due(now: datetime) -> None:
    """Sends what waits in the outbox."""
