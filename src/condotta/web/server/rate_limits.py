"""How often something may be done: a burst at once, and then a steady rate."""

import os
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Final

from cachetools import LRUCache
from django.core.exceptions import ImproperlyConfigured

MOST_KEYS: Final = 10_000
RATE: Final = "CONDOTTA_REQUESTS_A_SECOND"


def requests_a_second() -> int:
    given = os.environ.get(RATE) or "200"
    if not (given.isdecimal() and 0 < len(given.lstrip("0")) < 10):
        raise ImproperlyConfigured(f"{RATE} must be a whole number above 0, not {given!r}.")
    return int(given)


class RateLimit:
    """A token bucket for each key. The longest unused are forgotten, which bounds its memory."""

    def __init__(self, burst: int, a_second: float, clock: Callable[[], float] = monotonic) -> None:
        self._burst, self._a_second, self._clock = burst, a_second, clock
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(MOST_KEYS)

    def allow(self, key: str) -> bool:
        """Whether any was left. A refusal costs nothing, so waiting always helps."""
        now = self._clock()
        left, then = self._buckets.get(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._a_second)
        self._buckets[key] = (left - 1 if left >= 1 else left), now
        return left >= 1


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose his addresses from."""
    try:
        ip = ip_address(address)
    except ValueError:
        return ""
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address
