"""The parts of a role's copy that people read, checked against the game that was played again."""

from collections.abc import Iterator
from typing import Any

from condotta.formats.archives import Archive
from condotta.formats.package_files import load_language
from condotta.formats.proofs.history import History
from condotta.formats.proofs.replay import event_in
from condotta.kernel.engine.game import Game
from condotta.kernel.names import quoted
from condotta.kernel.values import encode


def misworded(archive: Archive, history: History, game: Game[Any, Any]) -> Iterator[str]:
    language = load_language(history.language)
    for line in history.lines:
        event = event_in(game.ruleset, line.row.event, line.row.format)
        if event and (sentence := language.render(event.sentence(game.setup))) != line.row.text:
            yield f"line {line.number}, which should read {quoted(sentence, 200)},"
    expected = {
        "log.txt": "".join(f"{n.row.text}\n" for n in history.lines if not n.void).encode(),
        "setup.json": encode(game.setup),
        "view.json": encode(game.view(history.role if history.role in game.seats else None)),
    }
    yield from (name for name, data in expected.items() if archive.read(name) != data)
