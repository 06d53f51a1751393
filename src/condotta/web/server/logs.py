"""The server's own log, which hosts paste into questions, and so must hold no link."""

import logging
import re
from typing import Any, Final

from django.db import InterfaceError, OperationalError

SECRET: Final = re.compile(r"(?<=/join/)\S+|(?<=/host/)\S+|(?<=/calendar/)\S+|[a-z2-7]{20,}")
"""Whatever stands where a link would, and anything like a link's signature, even cut short."""


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub("[hidden]", super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802 - the library's name
        """A full disk or a lost database is no fault of the code's, and needs no traceback."""
        if isinstance(ei[1], OperationalError | InterfaceError):
            return f"  The database says: {' '.join(str(ei[1]).split())}"
        return super().formatException(ei)
