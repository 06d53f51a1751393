"""Several server processes on one socket. Each imports this before Django is up."""

import logging
import multiprocessing
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from time import sleep
from typing import Final

from condotta.web.startup import set_up_django

PAUSE_SECONDS: Final = 1
STOPPING_SECONDS: Final = 10

logger = logging.getLogger(__name__)


class WorkerFailed(Exception):
    """One could not start, and has printed why."""


def supervise(
    count: int, folder: Path, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    """Runs until it is interrupted, and replaces any worker that dies."""
    # A process started in the background inherits "ignore"; a lone server listens even so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    spawning = multiprocessing.get_context("spawn")  # A fork would share database connections.
    workers: list[BaseProcess] = []

    def hire() -> Connection:
        hear, tell = spawning.Pipe(duplex=False)
        with tell:
            worker = spawning.Process(target=_work, args=(folder, listener, tell))
            worker.start()
        workers.append(worker)
        return hear

    try:
        for hear in [hire() for _ in range(count)]:
            _await_ready(hear)
        on_ready()
        while wait([worker.sentinel for worker in workers]):
            sleep(PAUSE_SECONDS)  # Ctrl-C reaches the workers too, and may reach them first.
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.error("A worker stopped with code %s, and is replaced.", dead.exitcode)
                workers.remove(dead)
                _await_ready(hire())
    finally:
        listener.close()
        _dismiss(workers)


def _await_ready(hear: Connection) -> None:
    with hear:
        try:
            hear.recv()
        except EOFError:
            raise WorkerFailed from None


def _dismiss(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(STOPPING_SECONDS)
        worker.kill()


def _work(folder: Path, listener: socket.socket, tell: Connection) -> None:
    # Until it serves, stopping it is the parent's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    set_up_django(folder)

    from condotta.club.relay import Relay
    from condotta.web.server import Server

    def ready() -> None:
        with tell, suppress(OSError):
            tell.send(True)

    Relay().start()
    Server(ready).run([listener])


def _stop_with_parent() -> None:
    """A parent that is killed can tell nobody, but the pipe that it holds closes."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
