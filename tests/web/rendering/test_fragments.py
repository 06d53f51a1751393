"""A page built from remembered fragments is the page that plain templates would give."""

import re
from copy import deepcopy
from random import Random

import pytest
from django.test import Client

from condotta.club.play import answering
from condotta.club.play.games import create_game
from condotta.club.seats import links
from condotta.formats.setups import find_setup
from condotta.web.access.cookies import cookie_name
from tests.club.table import Table

MOMENTS, APART = 3, 20
FOLDERS = "django.template.loaders.filesystem.Loader"


@pytest.mark.parametrize(("example", "players"), [("impetus", 3), ("mordheim", 2), ("baltic", 2)])
def test_no_reader_is_shown_what_is_stale_or_anothers(db, settings, example, players):
    table, rng = Table(create_game(find_setup(example, players), "Game", seed=1)), Random(1)
    readers = zip((*table.play.seats[:2], "spectator"), ("en", "en", "fr"), strict=True)
    clients = {name: Client(headers={"Accept-Language": code}) for name, code in readers}
    for name, client in clients.items():
        client.cookies[cookie_name(table.id, name)] = links.token(table.role(name))
    remembering, plain = settings.TEMPLATES, deepcopy(settings.TEMPLATES)
    plain[0]["OPTIONS"]["loaders"] = [("django.template.loaders.cached.Loader", [FOLDERS])]

    def pages(templates):
        settings.TEMPLATES = templates
        texts = (client.get(f"/games/{table.id}/{name}/").text for name, client in clients.items())
        return [re.sub(r'csrfmiddlewaretoken" value="\w+', "", text) for text in texts]

    for _ in range(MOMENTS):
        for _ in range(APART):
            question = table.play.questions()[0]
            value = question.sample(rng)
            answering.answer(table.role(question.seat), question.id, lambda _, value=value: value)
        assert pages(remembering) == pages(plain)
