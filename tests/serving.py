"""The real command line and the real server, each in a process of its own."""

import json
import re
import subprocess
import sys

CONDOTTA = [sys.executable, "-m", "condotta"]


def condotta(*arguments):
    command = [*CONDOTTA, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def new_game(data, *arguments):
    return json.loads(condotta("new", *arguments, "--data", data, "--json").stdout)


class Server:
    """Listens on a free loopback port, and on the same one again after a restart."""

    def __init__(self, data, *flags):
        self.data, self.flags, self.port = data, flags, 0

    def start(self):
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.data), *self.flags]
        self.process = subprocess.Popen(
            [*CONDOTTA, "serve", *options], stdout=subprocess.PIPE, text=True
        )
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if "Ctrl-C" in line:
                break
        self.host_link = re.search(r"http://\S+/host/\w+", self.banner)[0]
        self.url = self.host_link.split("/host/")[0]
        self.port = int(self.url.rsplit(":")[-1])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
