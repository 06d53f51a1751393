"""Starts the server or its workers, and the background threads."""

import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

import uvicorn
from django.conf import settings

from condotta.club.backups.rotation import CHECK_EVERY, back_up_if_due
from condotta.club.deadlines.expiry import expire_due
from condotta.club.demo.games import CLEAR_EVERY, clear_idle_demos
from condotta.club.notices.delivery import deliver_due
from condotta.club.runtime.bots import BotThread
from condotta.club.runtime.relay import Relay
from condotta.club.runtime.scheduler import PeriodicTask
from condotta.web.server.asgi import App
from condotta.web.server.process import application, configure
from condotta.web.server.workers import Supervisor, worker_application


def serve(listener: socket.socket, workers: int, on_ready: Callable[[], None]) -> None:
    """With several workers the background threads stay in this process, so each job runs once."""
    # uvicorn raises its signal again once it has stopped, and SIGTERM would skip the tidying up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    jobs = (
        PeriodicTask(expire_due),
        PeriodicTask(deliver_due),
        PeriodicTask(back_up_if_due, CHECK_EVERY),
        PeriodicTask(clear_idle_demos, CLEAR_EVERY),
    )
    with suppress(KeyboardInterrupt), ExitStack() as running:
        for thread in (BotThread(), *jobs, Relay()):
            thread.start()
            running.callback(thread.stop)
        if workers == 1:
            uvicorn.Server(configure(partial(_announced, on_ready), workers)).run([listener])
        else:
            config = configure(partial(worker_application, settings.DATA_DIR), workers)
            Supervisor(config, listener, on_ready).run()


def _announced(on_ready: Callable[[], None]) -> App:
    """The socket is listening already, so an early request only waits."""
    app = application()
    on_ready()
    return app
