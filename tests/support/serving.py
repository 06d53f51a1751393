"""The real command line and the real server, each in a process of its own.

To start sooner, a process is forked with its imports done, and a new game or a server is given a
database that is already migrated. With `cold=True` it starts from nothing, as a user's does.
"""

import atexit
import json
import os
import re
import secrets
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp
from threading import RLock

from django.apps import apps

from condotta.web.server.databases import VARIABLE, database_url
from tests.support.forking import Forked

CONDOTTA = [sys.executable, "-m", "condotta"]
STRICT_CONDOTTA = [sys.executable, "-P", str(Path(__file__).with_name("strict_templates.py"))]
POSTGRESQL = database_url()
SQLITE_FILE = "condotta.sqlite3"

_one_at_a_time = RLock()
_databases = {}


def environment(data):
    """For a process that opens the folder. On PostgreSQL, each folder has a database of its own."""
    if not POSTGRESQL:
        return dict(os.environ)
    from psycopg.conninfo import make_conninfo

    return {**os.environ, VARIABLE: make_conninfo(POSTGRESQL, dbname=_database_of(Path(data)))}


def _database_of(folder, template="template1"):
    with _one_at_a_time:
        if folder not in _databases:
            _databases[folder] = name = f"test_{secrets.token_hex(8)}"
            _administer(f"CREATE DATABASE {name} TEMPLATE {template}")
            atexit.register(_administer, f"DROP DATABASE {name} WITH (FORCE)")
        return _databases[folder]


def _administer(sql):
    import psycopg

    with psycopg.connect(POSTGRESQL, autocommit=True) as cluster:
        cluster.execute(sql)


def _connect(folder):
    if not POSTGRESQL:
        return sqlite3.connect(folder / SQLITE_FILE, timeout=30)
    import psycopg

    return psycopg.connect(environment(folder)[VARIABLE])


def _give_database(folder):
    """A migrated one, unless the folder has one already."""
    with _one_at_a_time:
        if POSTGRESQL:
            _database_of(folder, template=_database_of(_migrated_folder()))
        elif not (folder / SQLITE_FILE).exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            shutil.copy(_migrated_folder() / SQLITE_FILE, folder)


@cache
def _migrated_folder():
    atexit.register(shutil.rmtree, folder := Path(mkdtemp(prefix="condotta-")))
    another_process(folder, "from condotta.web.server.startup import close_data_folder as c; c()")
    return folder


def _start(command, env, stdout, stderr, cold):
    """Python and the libraries read their variables before the fork, so a change needs `cold`."""
    changed = {name for name, _ in env.items() - os.environ.items()}
    if cold or sys.platform != "linux" or any(not name.startswith("CONDOTTA_") for name in changed):
        return subprocess.Popen(command, env=env, stdout=stdout, stderr=stderr)
    return Forked(command[1:], env, stdout, stderr)


def _run(command, env, cold=False):
    with TemporaryFile("w+") as stdout, TemporaryFile("w+") as stderr:
        process = _start(command, env, stdout.fileno(), stderr.fileno(), cold)
        try:
            code = process.wait(120)
        finally:
            process.kill()
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(command, code, stdout.read(), stderr.read())


def condotta(*arguments, cold=False, **variables):
    words = [*map(str, arguments)]
    given = environment(words[words.index("--data") + 1]) if "--data" in words else os.environ
    return _run([*CONDOTTA, *words], {**given, **variables}, cold)


def new_game(data, *arguments):
    _give_database(Path(data))
    return json.loads(condotta("new", *arguments, "--data", data, "--json").stdout)


def another_process(data, code):
    """Runs Python on the folder's games, with the models at hand. Returns what it prints."""
    opening = "import pathlib, sys; from condotta.web.server.startup import open_data_folder as o"
    script = f"{opening}; o(pathlib.Path(sys.argv[1])); from condotta.club.models import *\n{code}"
    done = _run([sys.executable, "-c", script, str(data)], environment(data))
    sys.stderr.write(done.stderr)
    done.check_returncode()
    return done.stdout


class Server:
    """Listens on a free loopback port, and on the same one again after a restart."""

    def __init__(self, data, *flags, cold=False, **variables):
        self.data, self.flags, self.cold, self.variables = data, flags, cold, variables
        self.port = 0

    def start(self):
        if not self.cold:
            _give_database(Path(self.data))
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.data), *self.flags]
        command, env = [*STRICT_CONDOTTA, "serve", *options], environment(self.data)
        ours, theirs = os.pipe()
        self.process = _start(command, env | self.variables, theirs, 2, self.cold)
        os.close(theirs)
        self._output, self.banner = os.fdopen(ours, encoding="utf-8"), ""
        for line in self._output:
            self.banner += line
            if "Ctrl-C" in line:
                break
        self.host_link = re.search(r"http\S+/host/\w+", self.banner)[0]
        self.url = re.search(r"serving at (\S+)", self.banner)[1]
        self.port = int(self.url.rsplit(":")[-1])
        return self

    def emptied(self):
        with closing(_connect(Path(self.data))) as database:
            for model in apps.get_models():
                database.execute(f"DELETE FROM {model._meta.db_table}")
            database.commit()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        if not self._output.closed:
            with self._output:
                self._output.read()  # It ends once the server's own children have.

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
