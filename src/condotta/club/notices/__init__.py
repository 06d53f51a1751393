"""Notices by email and chat."""

from condotta.club.notices.delivery import deliver_due

__all__ = ["deliver_due"]
