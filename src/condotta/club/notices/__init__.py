"""Word to players who are not looking at the page."""

from condotta.club.notices.delivery import deliver_due

__all__ = ["deliver_due"]
