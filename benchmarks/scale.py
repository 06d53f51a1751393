"""Each campaign's example beside a map ten times its size, both read from set-up files.

The large map is ten copies of the example's, each joined to the next at every place. The players
are the same, and share it all. A decision is listing the choices, picking one at random and
applying it. Times are medians of interleaved rounds, in process time; memory is the peak that
Python allocates for loading and one whole game.
"""

import argparse
import platform
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import condotta
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import table_of
from condotta.formats.setups.toml_writing import write_setup

Table = dict[str, Any]

MEASURES = ("load, ms", "a decision, µs", "a view, µs", "load and a whole game, ms", "memory, kB")


def twin(place: str, copy: int) -> str:
    return f"{place}-{copy}" if copy else place


def copied(places: list[Table], links: list[Table], times: int) -> tuple[list[Table], list[Table]]:
    more_places = [
        place | {"id": twin(place["id"], n), "name": twin(place["name"], n), "x": place["x"] + n}
        for n in range(times)
        for place in places
    ]
    within = [
        link | {"between": [twin(end, n) for end in link["between"]]}
        for n in range(times)
        for link in links
    ]
    across = [
        {"between": [twin(place["id"], n - 1), twin(place["id"], n)]}
        for n in range(1, times)
        for place in places
    ]
    return more_places, within + across


def larger_impetus(table: Table, times: int) -> Table:
    cities, routes = copied(table["cities"], table["routes"], times)
    realms = []
    for place, realm in enumerate(table["realms"]):
        own = [realm["capital"], *realm["provinces"], *([] if place else [table["centre"]])]
        gained = [twin(city, n) for n in range(1, times) for city in own]
        realms.append(realm | {"provinces": realm["provinces"] + gained})
    return table | {"cities": cities, "routes": routes, "realms": realms}


def larger_mordheim(table: Table, times: int) -> Table:
    areas, paths = copied(table["areas"], table["paths"], times)
    first = len(table["areas"])
    districts = [area | {"camp": ""} for area in areas[first:]]
    return table | {"areas": areas[:first] + districts, "paths": paths}


def play(game: condotta.Game, rng: Random) -> int:
    decisions = 0
    while not game.over:
        question = game.questions()[0]
        game.answer(question, question.sample(rng))
        decisions += 1
    return decisions


def timed(file: Path, seed: int) -> tuple[float, ...]:
    """The times of `MEASURES`, in their units."""
    start = process_time()
    game = condotta.new_game(file, seed=seed)
    loaded = process_time()
    decisions = play(game, Random(seed))
    end = process_time()
    views = [game.view(seat) for seat in game.seats]
    a_view = 1e6 * (process_time() - end) / len(views)
    return 1e3 * (loaded - start), 1e6 * (end - loaded) / decisions, a_view, 1e3 * (end - start)


def peak_kilobytes(file: Path) -> float:
    tracemalloc.start()
    play(condotta.new_game(file, seed=0), Random(0))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e3


def compare(name: str, enlarge: Callable[[Table, int], Table], folder: Path, rounds: int) -> None:
    chosen = find_setup(name)
    files = {times: folder / f"{name}-{times}.toml" for times in (1, 10)}
    for times, file in files.items():
        text = write_setup(chosen.ruleset, enlarge(table_of(chosen), times))
        file.write_text(text, encoding="utf-8")
    runs = [[timed(file, seed) for file in files.values()] for seed in range(rounds)]
    small, large = (
        [*map(median, zip(*size, strict=True)), peak_kilobytes(file)]
        for size, file in zip(zip(*runs, strict=True), files.values(), strict=True)
    )
    for measure, one, ten in zip(MEASURES, small, large, strict=True):
        print(f"| `{name}`: {measure} | {one:,.1f} | {ten:,.1f} | {ten / one:.1f}× |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    print(f"Python {platform.python_version()}\n\n| | Example | Ten times | Ratio |")
    print("|---|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        compare("impetus", larger_impetus, Path(folder), rounds)
        compare("mordheim", larger_mordheim, Path(folder), rounds)


if __name__ == "__main__":
    main()
