import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from condotta.cli.common import fail
from condotta.formats.setups import find_setup
from condotta.kernel.errors import SetupError
from condotta.kernel.names import quoted
from condotta.rehearsal import parallel
from condotta.rehearsal.plan import RehearsalError, make_plan
from condotta.rehearsal.report import RehearsalReport, report_of
from condotta.rehearsal.results import results_of
from condotta.rehearsal.summary import summary


def rehearse(
    setup: Annotated[str, typer.Argument(help="An example's name, or a set-up file's path.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")],
    players: Annotated[int | None, typer.Option(metavar="N", help="For an example.")] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same gives the same figures.")] = 0,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Dealt round the seats, shifting by one each game."),
    ] = None,
    versus: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=VALUE", help="Compare with other options. May be repeated."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, help="The most cores to use. Default: all.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the report, as one HTML file.")
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The report's: en, it or fr. Default: the system's."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the wins as JSON.")] = False,
) -> None:
    """Have bots play a set-up many times, and say what looks unfair."""
    names = [] if bots is None else [name.strip() for name in bots.split(",")]
    write = None if report is None else _writer(report, language)
    try:
        plan = make_plan(find_setup(setup, players), games, seed, names, _options(versus))
        with _showing_progress(plan.all_games) as progress:
            tallies = parallel.rehearse(plan, jobs, scheduler, progress)
    except (SetupError, RehearsalError) as error:
        fail(str(error))
    if as_json:
        first, *second = (each.as_json() for each in results_of(plan, tallies))
        typer.echo(json.dumps({**first, "versus": second[0]} if second else first))
    else:
        typer.echo("\n".join(summary(report_of(plan, tallies))))
    if write is not None:
        write(Path(setup).name, report_of(plan, tallies))


def _options(versus: list[str] | None) -> dict[str, str]:
    options = {}
    for each in versus or ():
        name, equals, value = (part.strip() for part in each.partition("="))
        if not equals:
            fail(f"--versus takes OPTION=VALUE, as in years=2, and not “{quoted(each)}”.")
        if name in options:
            fail(f"--versus gives {quoted(name)} twice, but there is only one second set.")
        options[name] = value
    return options


def _writer(file: Path, language: str | None) -> Callable[[str, RehearsalReport], None]:
    """Finds out now, and not after a long wait, whether the report can be written."""
    from condotta.web.setup.rehearsal.document import document, set_up_language

    try:
        language = set_up_language(language)
        existed = os.path.lexists(file)
        file.open("a").close()
        if not existed:
            file.unlink()
    except LookupError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}.")

    def write(title: str, report: RehearsalReport) -> None:
        try:
            file.write_text(document(title, report, language), encoding="utf-8", errors="replace")
        except OSError as error:
            fail(f"{file} cannot be written: {error.strerror}.")

    return write


@contextmanager
def _showing_progress(games: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Rehearsing", total=games)
        yield lambda played: bar.update(task, completed=played)
