"""The report as lines for a terminal."""

from collections.abc import Iterator
from textwrap import fill
from typing import Final

from condotta.kernel.words import ENGLISH, listed
from condotta.rehearsal.charts import BarChart
from condotta.rehearsal.report import RehearsalReport
from condotta.rehearsal.tally import Estimate

WIDTH: Final = 80
COLUMN: Final = 24


def summary(report: RehearsalReport) -> Iterator[str]:
    yield ENGLISH.render(report.rules)
    yield fill(" ".join(map(ENGLISH.render, report.method)), WIDTH)
    for options in report.sets:
        yield ""
        if options.differences:
            yield f"{options.letter}. {ENGLISH.render(listed(options.differences))}"
        for text, worrying in options.conclusions:
            mark = "! " if worrying else "  "
            yield fill(ENGLISH.render(text), WIDTH, initial_indent=mark, subsequent_indent="  ")
    if report.comparison:
        yield from ("", fill(ENGLISH.render(report.comparison), WIDTH))
    labels = (ENGLISH.render(row.label) for chart in report.charts for row in chart.rows)
    margin = max(map(len, labels))
    for chart in report.charts:
        yield from ("", ENGLISH.render(chart.title))
        if chart.note:
            yield fill(ENGLISH.render(chart.note), WIDTH)
        if report.comparison:
            yield _line("", margin, [f"{options.letter:>5}" for options in report.sets])
        for row in chart.rows:
            cells = [_cell(chart, figure) for figure in row.figures]
            yield _line(ENGLISH.render(row.label), margin, cells)


def _line(label: str, margin: int, cells: list[str]) -> str:
    return f"  {label:{margin}}  {''.join(cell.ljust(COLUMN) for cell in cells)}".rstrip()


def _cell(chart: BarChart, figure: Estimate | None) -> str:
    if figure is None:
        return ""
    value, low, high = (chart.shown(each, ENGLISH.code) for each in figure)
    return f"{value:>5} ({low} to {high})"
