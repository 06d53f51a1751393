"""All that one role can fetch: every route, and whatever its pages lead to."""

import os
import re
from collections import Counter
from html import unescape
from io import BytesIO
from itertools import product
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

import pytest
from django.test import Client
from django.urls import Resolver404, resolve

from condotta.club.seats import links
from condotta.club.seats.assignments import seats_of
from condotta.web.access.clients import BROWSER_COOKIE
from condotta.web.access.cookies import cookie_name
from condotta.web.chronicle import painter
from tests.web.every_route.routes import GAME, ROUTES, address, blanks_of, methods_of, named
from tests.web.visiting import Forms, untouched

THOROUGH = bool(os.environ.get("CONDOTTA_THOROUGH"))
OF_A_KIND = 12 if THOROUGH else 1
LINK = re.compile(r'(?:href|src)="([^"#]+)')
NONCE = re.compile(rb'(name="(?:csrfmiddlewaretoken|key)"\s+value=")\w+')
LINKED = (
    *(
        f"{GAME}{path}"
        for path in ("pages/<kind>/<key>", "chronicle/<key>", "corrections/edit/<tag>")
    ),
    *(f"{GAME}{path}" for path in ("corrections/past/<place>/<kind>", "chronicle/stops/<number>")),
    "/backups/stored/<name>",
)
"""Their addresses cannot be guessed, so they are found on the pages."""


@pytest.fixture
def unpainted(monkeypatch):
    """A bulletin's picture is a function of its SVG, which takes a second to paint."""
    monkeypatch.setattr(painter, "_painted", str.encode)


class Reply(NamedTuple):
    route: str
    status: int
    headers: dict
    files: dict
    """The body under no name; or an archive's members under theirs."""

    @property
    def body(self):
        return self.files[""].decode()


def holding(table, name, token=None, **options):
    """A client that offers one token wherever a token can be offered."""
    token = token or links.token(table.role(name))
    client = Client(headers={"Authorization": f"Bearer {token}"}, **options)
    client.cookies[cookie_name(table.id, name)] = token
    client.cookies[BROWSER_COOKIE] = "0" * 32
    return client


def samples(table, name, route):
    """Each blank's values. A route with a new blank fails here, until it is given some."""
    game, role = table.game, table.role(name)
    token = links.feed_token(role) if route.startswith("/calendar/") else links.token(role)
    seats = seats_of(game).values_list("name", flat=True)[:1]
    return {
        **{"game_id": [game.id], "game": [game.id], "role": [name], "token": [token]},
        **{"language": ["en"], "kind": ["csv"], "seat": seats},
        **{blank: [game.ruleset] for blank in ("name", "rules", "example")},
        "photo": game.photos.values_list("id", flat=True),
    }


def addresses(table, name, routes):
    for route in routes:
        if route not in LINKED and "GET" in methods_of(route):
            values, blanks = samples(table, name, route), blanks_of(route)
            for each in product(*(values[blank] for blank in blanks)):
                yield address(route, **dict(zip(blanks, each, strict=True)))


def crawl(client, starts):
    """Replies by their addresses. Of the pages that one route makes alike, the last few."""
    shown, taken, queue = {}, Counter(), list(starts)
    while queue:
        path = queue.pop(0)
        reply = shown[path] = read(client.get(path))
        if reply.status != 200 or not reply.headers["Content-Type"].startswith("text/html"):
            continue
        if "/corrections/edit/" in path or "/corrections/past/" in path:
            shown[f"{path} previewed"] = _preview(client, path, reply)
        for link in reversed(_links(path, reply)):
            kind = _kind(link)
            if kind and link not in (*shown, *queue) and taken[kind] < OF_A_KIND:
                taken[kind] += 1
                queue.append(link)
    return shown


def everything_for(table, name, routes=ROUTES):
    return crawl(holding(table, name), addresses(table, name, routes))


def read(response):
    body = response.getvalue()
    headers = {key: value for key, value in response.items() if key != "Content-Length"}
    files = {"": NONCE.sub(rb"\1", body)}
    if body.startswith(b"PK"):
        with ZipFile(BytesIO(body)) as archive:
            files = {member: archive.read(member) for member in archive.namelist()}
    return Reply(named(f"/{response.resolver_match.route}"), response.status_code, headers, files)


def _links(path, reply):
    found = [urljoin(path, unescape(link)) for link in LINK.findall(reply.body)]
    for last in re.findall(r'type="range"[^>]* max="(\d+)"', reply.body):
        found.append(urljoin(path, f"chronicle/stops/{last}"))
    return found


def _kind(link):
    try:
        match = resolve(urlsplit(link).path)
    except Resolver404:
        return None
    if (route := named(f"/{match.route}")) not in LINKED:
        return None
    return route, match.kwargs.get("kind"), match.kwargs.get("tag")


def _preview(client, path, reply):
    """A correction's form, sent as it stands, changes nothing until its preview is confirmed."""
    form = untouched(control for _, controls in Forms(reply.body).found for control in controls)
    return read(client.post(path, form | {"reason": "To see what it would do."}))
