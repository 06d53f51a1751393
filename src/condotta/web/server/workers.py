"""Several server processes on one socket. Each imports this before Django is up."""

import logging
import multiprocessing
import signal
import socket
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from uvicorn import Config
from uvicorn.supervisors import Multiprocess

from condotta.web.server.startup import set_up_django

STARTING_SECONDS: Final = 120

logger = logging.getLogger(__name__)


class WorkerFailed(Exception):
    """One could not start, and has printed why."""


class Supervisor(Multiprocess):
    """uvicorn's, which also says when the workers are ready and when one has died."""

    def __init__(
        self, config: Config, listener: socket.socket, on_ready: Callable[[], None]
    ) -> None:
        super().__init__(config, [listener])
        self._on_ready = on_ready

    def init_processes(self) -> None:
        super().init_processes()
        if all(worker.wait_until_ready(STARTING_SECONDS) for worker in self.processes):
            self._on_ready()
        elif not self.signal_queue:
            self.terminate_all()
            raise WorkerFailed

    def keep_subprocess_alive(self) -> None:
        before = set(self.processes)
        super().keep_subprocess_alive()
        for dead in before.difference(self.processes):
            logger.error("A worker stopped with code %s, and is replaced.", dead.exitcode)

    def handle_hup(self) -> None:
        """uvicorn would restart the workers, and so outlive its terminal."""
        self.handle_term()


def worker_application(folder: Path) -> Any:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    set_up_django(folder)

    from condotta.club.runtime.relay import Relay
    from condotta.web.server.process import application

    Relay().start()
    return application()


def _stop_with_parent() -> None:
    """A parent that is killed can tell nobody, but the pipe that it holds closes."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
