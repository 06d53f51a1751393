"""The address at which players reach the server, for a proxy and for links in notices."""

import os
import re
from typing import Final
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

VARIABLE: Final = "CONDOTTA_PUBLIC_URL"
ORIGIN: Final = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
USUAL_PORT: Final = re.compile(r"(https://.+):443|(http://.+):80")


def public_address() -> SplitResult:
    """Spelt as a browser spells it. All its parts are empty if there is none."""
    given = os.environ.get(VARIABLE, "").strip().lower().removesuffix("/")
    if given and not ORIGIN.fullmatch(given):
        raise ImproperlyConfigured(f"{VARIABLE} must look like https://club.example, with no path.")
    return urlsplit(given.rpartition(":")[0] if USUAL_PORT.fullmatch(given) else given)
