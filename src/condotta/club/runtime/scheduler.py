"""Work that runs on a timer."""

import logging
import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Final

from django.db import connection
from django.utils import timezone

TICK: Final = timedelta(seconds=2)

logger = logging.getLogger(__name__)


class PeriodicTask(threading.Thread):
    """Each has a thread of its own, so that a mail server that hangs delays no deadline."""

    def __init__(self, work: Callable[[datetime], None], every: timedelta = TICK) -> None:
        super().__init__(name=work.__name__, daemon=True)
        self._work, self._every = work, every
        self._stopping = threading.Event()

    def run(self) -> None:
        while not self._stopping.wait(self._every.total_seconds()):
            try:
                self._work(timezone.now())
            except Exception:
                logger.exception("%s failed, and will be tried again.", self.name)
                connection.close()
        connection.close()

    def stop(self) -> None:
        self._stopping.set()
        self.join(TICK.total_seconds())
