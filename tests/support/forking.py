"""Starts Python programs by forking a process that has done their imports. For Linux only.

The tests start hundreds of commands and servers, and most of a short one's life is importing.
Run as a program, this is that parent process.
"""

import gc
import json
import os
import runpy
import select
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Lock

# None of these may read Django's settings, which differ from one child to the next.
IMPORTED = (
    *("condotta.cli.main", "condotta.formats.pictures", "condotta.rehearsal.background"),
    *("django.core.wsgi", "django.contrib.staticfiles.views", "django.test", "django.views.i18n"),
    *("django.db.backends.postgresql.base", "django.db.backends.sqlite3.base"),
    *("a2wsgi", "babel.dates", "jinja2", "pydantic.main", "pydantic.type_adapter"),
    *("pydantic.fields", "pydantic.json_schema", "pydantic.functional_validators"),
    *("ua_parser_builtins.matchers", "uvicorn.protocols.http.h11_impl", "uvicorn.server"),
)
LONGEST_REQUEST = 200_000

_starting = Lock()


class Forked:
    """Like a `Popen` of Python with these arguments, which begin with `-m`, `-c` or `-P`."""

    def __init__(self, arguments, env, stdout, stderr):
        self.arguments, self.returncode = arguments, None
        self._news, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        request = json.dumps([arguments, env, str(Path.cwd())]).encode()
        with theirs, _starting:
            socket.send_fds(_parent(), [request], [theirs.fileno(), stdout, stderr])
        self.pid = int(self._news.recv(16))

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._news], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(self.arguments, timeout)
            with self._news:
                self.returncode = int(self._news.recv(16))
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent():
    """It ends when this socket closes."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.DEVNULL)
    return ours


def _import_everything():
    from django.conf import settings

    from condotta.kernel.ruleset import installed

    for name in IMPORTED:
        import_module(name)
    installed()
    assert not settings.configured
    gc.set_threshold(20_000)  # As in conftest.py.
    gc.freeze()  # Or each child's first collection would copy all this memory.


def _fork_on_request():
    """Returns only in a child, with its request."""
    with socket.socket(fileno=os.dup(0)) as requests:
        while (received := socket.recv_fds(requests, LONGEST_REQUEST, 3))[0]:
            request, files, *_ = received
            if not os.fork():
                return json.loads(request), files
            for file in files:
                os.close(file)
            with suppress(ChildProcessError):
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
    os._exit(0)


def _fork_and_watch(news, outputs):
    """Returns only in the child. The watcher stays to tell its id, and then its exit code."""
    if not (child := os.fork()):
        os.close(news)
        return
    try:
        for file in outputs:
            os.close(file)
        os.write(news, b"%d" % child)
        # Left unreaped until the test has heard, so that no other process can take its id.
        end = os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        os.write(news, b"%d" % (end.si_status if end.si_code == os.CLD_EXITED else -end.si_status))
        os.read(news, 1)
    finally:
        os.waitpid(child, 0)
        os._exit(0)


def _take_over(env, folder, outputs):
    for standard, file in enumerate([os.open(os.devnull, os.O_RDONLY), *outputs]):
        os.dup2(file, standard)
        os.close(file)
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)


def _run(flag, program, *arguments):
    sys.argv[1:] = arguments
    if flag == "-P":
        runpy.run_path(program, run_name="__main__")
    elif flag == "-m":
        runpy.run_module(program, run_name="__main__", alter_sys=True)
    else:
        sys.path.insert(0, "")
        exec(program, {"__name__": "__main__"})


if __name__ == "__main__":
    _import_everything()
    (arguments, env, folder), (news, *outputs) = _fork_on_request()
    _fork_and_watch(news, outputs)
    _take_over(env, folder, outputs)
    _run(*arguments)
