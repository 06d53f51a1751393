"""People and programs at the real server."""

import time
from contextlib import contextmanager
from hashlib import sha256

import httpx


def client(server, **options):
    """It keeps no connection, so it outlives a restart, and may meet another worker each time."""
    return httpx.Client(
        base_url=server.url,
        limits=httpx.Limits(max_keepalive_connections=0),
        timeout=30,
        trust_env=False,
        verify=False,  # Plain HTTP, and loading certificates is slow.
        **options,
    )


class Visitor:
    """One role, by the API and by its pages."""

    def __init__(self, server, token):
        game, name, _ = token.split(".")
        self.game_id, self.token = game, token
        self.api, self.base = f"/api/v1/games/{game}", f"/games/{game}/{name}/"
        browser = sha256(token.encode()).hexdigest()[:32]
        self.http = client(
            server,
            headers={"Authorization": f"Bearer {token}"},
            cookies={f"condotta.{game}.{name}": token, "condotta-browser": browser},
        )

    def game(self):
        return self.http.get(self.api).json()

    def events(self):
        return [event["text"] for event in self.http.get(f"{self.api}/events").json()["events"]]

    def answer(self, question=None, key=""):
        return self.reply_to(question, key).status_code

    def reply_to(self, question=None, key=""):
        question = question or self.game()["questions"][0]
        body = {"question": question["id"], "value": question["default"], "key": key}
        return self.http.post(f"{self.api}/answers", json=body)

    def post(self, path, headers=(), **content):
        self.http.get(f"{self.base}link")
        token = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(self.base + path, headers=token | dict(headers), **content)

    def send(self, path, **values):
        assert self.post(path, data=values).status_code == 302

    @contextmanager
    def stream(self):
        """Yields the revision at the start, and the later ones as they come."""
        with self.http.stream("GET", f"{self.base}stream") as reply:
            assert reply.headers["content-type"] == "text/event-stream"
            pings = (int(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))
            yield next(pings), pings


def seated(server, created):
    tokens = {**created["seats"], "organiser": created["organiser"]}
    return {name: Visitor(server, token) for name, token in tokens.items()}


def eventually(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False
