"""How the cost of drawing a map grows with its size.

An example is laid side by side with copies of itself, scenery and holders and all. The first
drawing lays the map out; every later one reuses that. Run it from the project's root:
`python -m benchmarks.maps`.
"""

import os
import tracemalloc
from collections.abc import Callable
from importlib import import_module
from math import ceil, sqrt
from time import process_time
from typing import Any

import django
import msgspec
from django.template.loader import render_to_string
from msgspec.structs import replace

from condotta.formats.setups import find_setup
from condotta.kernel.dice import KeyedDice
from condotta.kernel.engine.game import Game

ROUNDS = 5
EXAMPLES = {"impetus-mediterranean": ("cities", "routes"), "mordheim": ("areas", "paths")}


def tiled(setup: Any, places: str, links: str, copies: int) -> Any:
    one, table = msgspec.to_builtins(setup), msgspec.to_builtins(setup)
    width, height = (
        1.2 * (max(at) - min(at)) for at in ([p[c] for p in one[places]] for c in "xy")
    )
    for n in range(1, copies):
        row, column = divmod(n, ceil(sqrt(copies)))
        x, y = round(column * width), round(row * height)

        def moved(line: Any, x: int = x, y: int = y) -> Any:
            return [(across + x, down + y) for across, down in line]

        for place in one[places]:
            copy = {"id": f"{place['id']}-{n}", "x": place["x"] + x, "y": place["y"] + y}
            table[places] += (place | copy,)
        for link in one[links]:
            bends = {"by": moved(link["by"])} if "by" in link else {}
            table[links] += (link | bends | {"between": [f"{e}-{n}" for e in link["between"]]},)
        for kind in {"land", "deserts"} & set(one["scenery"]):
            table["scenery"][kind] += tuple(map(moved, one["scenery"][kind]))
    return msgspec.convert(table, type(setup))


def milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def measure(example: str, copies: int, rounds: int) -> tuple[float, ...]:
    ruleset, small = find_setup(example)
    setup = tiled(small, *EXAMPLES[example], copies)
    places, seats = getattr(setup, EXAMPLES[example][0]), list(setup.seat_names)
    view: Any = Game.start(ruleset, small, KeyedDice.from_seed(1)).view(None)
    view = replace(view, holders={p.id: seats[n % len(seats)] for n, p in enumerate(places)})
    map_view = import_module(f"condotta.games.{ruleset.name}.web.map_view")
    charts = import_module(f"condotta.games.{ruleset.name}.web.cartography.chart")._chart

    def draw() -> str:
        context = {"campaign_map": map_view.draw(setup, view)}
        return render_to_string(f"{ruleset.name}/map/map.html", context)

    def draw_afresh() -> str:
        charts.cache_clear()
        return draw()

    first = min(milliseconds(draw_afresh) for _ in range(rounds))
    later = min(milliseconds(draw) for _ in range(ROUNDS))
    tracemalloc.start()
    size = len(draw_afresh())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return len(places), first, later, peak / 1e6, size / 1e3


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "condotta.web.settings")
    django.setup()
    units = ("places", "ms at first", "ms later", "MB at the peak", "kB of SVG")
    for example in EXAMPLES:
        small, large = measure(example, 1, ROUNDS), measure(example, 10, ROUNDS)
        print(example)
        for unit, one, ten in zip(units, small, large, strict=True):
            print(f"  {unit:15}{one:9.1f}{ten:9.1f}  x{ten / one:.1f}")


if __name__ == "__main__":
    main()
