"""The real command line and the real server, each in a process of its own."""

import atexit
import json
import os
import re
import secrets
import subprocess
import sys
from functools import cache
from pathlib import Path
from threading import Lock

from condotta.web.databases import VARIABLE, database_url

CONDOTTA = [sys.executable, "-m", "condotta"]
STRICT_CONDOTTA = [sys.executable, "-P", str(Path(__file__).with_name("strict_templates.py"))]
POSTGRESQL = database_url()

_one_at_a_time = Lock()


def environment(data):
    """For a process that opens the folder. On PostgreSQL, each folder has a database of its own."""
    if not POSTGRESQL:
        return dict(os.environ)
    with _one_at_a_time:
        return {**os.environ, VARIABLE: _database_of(Path(data))}


@cache
def _database_of(folder):
    from psycopg.conninfo import make_conninfo

    name = f"test_{secrets.token_hex(8)}"
    _administer(f"CREATE DATABASE {name}")
    atexit.register(_administer, f"DROP DATABASE {name} WITH (FORCE)")
    return make_conninfo(POSTGRESQL, dbname=name)


def _administer(sql):
    import psycopg

    with psycopg.connect(POSTGRESQL, autocommit=True) as cluster:
        cluster.execute(sql)


def condotta(*arguments, **variables):
    words = [*map(str, arguments)]
    given = environment(words[words.index("--data") + 1]) if "--data" in words else os.environ
    options = {"capture_output": True, "text": True, "timeout": 120, "env": {**given, **variables}}
    return subprocess.run([*CONDOTTA, *words], check=False, **options)


def new_game(data, *arguments):
    return json.loads(condotta("new", *arguments, "--data", data, "--json").stdout)


def another_process(data, code):
    """Runs Python on the folder's games, with the models at hand. Returns what it prints."""
    opening = "import pathlib, sys; from condotta.web.startup import open_data_folder as o"
    script = f"{opening}; o(pathlib.Path(sys.argv[1])); from condotta.club.models import *\n{code}"
    command = [sys.executable, "-c", script, data]
    return subprocess.check_output(command, env=environment(data), text=True, timeout=120)


class Server:
    """Listens on a free loopback port, and on the same one again after a restart."""

    def __init__(self, data, *flags, **variables):
        self.data, self.flags, self.variables, self.port = data, flags, variables, 0

    def start(self):
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.data), *self.flags]
        self.process = subprocess.Popen(
            [*STRICT_CONDOTTA, "serve", *options],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=environment(self.data) | self.variables,
        )
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if "Ctrl-C" in line:
                break
        self.host_link = re.search(r"http\S+/host/\w+", self.banner)[0]
        self.url = re.search(r"serving at (\S+)", self.banner)[1]
        self.port = int(self.url.rsplit(":")[-1])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
