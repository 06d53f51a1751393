"""A small club's server: stored once for each schema, and taken up again by every later release."""

import json
import lzma
from io import BytesIO
from itertools import pairwise
from random import Random

from PIL import Image

from condotta.club.backups import exports, tables, whole_server
from condotta.club.chronicle import photos
from condotta.club.models import Entry, Game, Role
from condotta.club.play import answering, log, messages
from condotta.club.play.changes import changing
from condotta.club.play.games import close_game, create_game
from condotta.club.seats import links
from condotta.formats.setups import find_setup
from condotta.kernel.words import ENGLISH
from condotta.web.server.startup import close_data_folder
from tests.club import capital
from tests.club.corrections.correcting import campaign, commit, correction
from tests.club.table import Table
from tests.released import fixtures


def record_server(data):
    if (folder := fixtures.SERVERS / tables.known_schemas()[-1]).exists():
        return
    folder.mkdir(parents=True)
    games = {"impetus": _mended(), "closed": _closed()}
    games |= {example: _under_way(example) for example in ("mordheim", "baltic")}
    for name, table in games.items():
        with (folder / f"{name}.zip").open("w+b") as file:
            exports.export_whole(table.id, file)
    with (folder / "backup.zip").open("w+b") as file:
        whole_server.back_up(file)
    described = {
        name: {"links": [*map(links.token, table.game.roles.all())], **holdings(table.game)}
        for name, table in games.items()
    }
    (folder / "games.json").write_text(f"{json.dumps(described, indent=1)}\n")
    close_data_folder()
    database = (data / "condotta.sqlite3").read_bytes()
    (folder / "condotta.sqlite3.xz").write_bytes(lzma.compress(database))


def holdings(game):
    play = game.open()
    rows = (each for each in tables.all_tables() if tables.game_column(each))
    return {
        "scores": play.scores(),
        "questions": [question.id for question in play.questions()],
        "rows": {
            tables.name_of(each): each.objects.filter(**{tables.game_column(each): game.id}).count()
            for each in rows
        },
    }


def take_up(game, expected):
    """All of it is there, reads, and can be played to the end."""
    found = holdings(game)
    assert (found["scores"], found["questions"]) == (expected["scores"], expected["questions"])
    assert expected["rows"].items() <= found["rows"].items()
    for entry in game.entries.all():
        game.open(entry).view(None)
    for before, entry in pairwise(game.entries.filter(status=Entry.Status.LIVE)):
        assert entry.is_edit or game.open(before).question(entry.question).seat == entry.seat
    play, rng = game.open(), Random(0)
    for line in game.lines.all():
        assert ENGLISH.render(log.read(game, line).sentence(play.setup))
    for question in play.questions()[:1]:
        role = Role.objects.get(game=game, name=question.seat)
        answering.answer(role, question.id, lambda asked: asked.default)
    play = Game.objects.get(id=game.id).open()
    while not play.over:
        question = play.questions()[0]
        play.answer(question, question.sample(rng))


def take_up_all(described):
    for expected in json.loads(described.read_text()).values():
        roles = [links.role_for(token) for token in expected["links"]]
        assert all(roles)
        take_up(roles[0].game, expected)


def _mended():
    table = campaign(capital.TAKEN)
    commit(table, correction(table, "amend", "report_battle", capital.HELD))
    messages.send(table.role("aldmark"), "dravia", "Cœur d’Acier rides at dawn.")
    Image.new("RGB", (40, 30), "red").save(picture := BytesIO(), "PNG")
    photos.add(table.role("dravia"), "belrocca", "L'Aquila", picture.getvalue())
    return table


def _closed():
    table = Table.of_impetus().play_until()
    close_game(table.game)
    return table


def _under_way(example):
    game, rng = create_game(find_setup(example, None), example, seed=1, real_dice=True), Random(1)
    with changing(game.id) as change:
        for _ in range(30):
            question = change.play.questions()[0]
            change.answer(question, question.sample(rng), question.seat)
    return Table(game)
