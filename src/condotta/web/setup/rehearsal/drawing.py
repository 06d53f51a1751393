"""A report's charts as bars, in the reader's language. Lengths are in per cent of the scale."""

from collections.abc import Mapping
from math import ceil, floor, log10
from typing import Any, NamedTuple

from condotta.club.language import active_language
from condotta.kernel.values import Seat
from condotta.kernel.words import Words
from condotta.rehearsal.charts import BarChart
from condotta.rehearsal.report import RehearsalReport
from condotta.rehearsal.tally import Estimate
from condotta.web.game.sides import shields_of


class Bar(NamedTuple):
    letter: str
    lengths: list[str]
    """Of the figure, and of the two ends of its interval."""
    figures: list[str]


class BarGroup(NamedTuple):
    label: Words
    shield: int | None
    bars: list[Bar]


class DrawnChart(NamedTuple):
    chart: BarChart
    lines: list[BarGroup]
    ends: tuple[str, str]
    even: str | None


def drawing_of(report: RehearsalReport) -> dict[str, Any]:
    """What `rehearsal/report.html` needs."""
    shields = shields_of(report.seat_names)
    letters = [options.letter for options in report.sets]
    return {"report": report, "charts": [_drawn(each, shields, letters) for each in report.charts]}


def _drawn(chart: BarChart, shields: Mapping[Seat, int], letters: list[str]) -> DrawnChart:
    locale = active_language().code
    highs = [figure.high for row in chart.rows for figure in row.figures if figure]
    most = max([*highs, chart.even or 0, 0.1])
    scale = (0.5 if most <= 0.5 else 1) if chart.of_shares else _rounded_up(most)

    def bar(letter: str, figure: Estimate) -> Bar:
        lengths = [_length(each, scale) for each in figure]
        return Bar(letter, lengths, [chart.shown(each, locale) for each in figure])

    lines = [
        BarGroup(
            row.label,
            shields.get(row.seat or ""),
            [bar(letter, each) for letter, each in zip(letters, row.figures, strict=True) if each],
        )
        for row in chart.rows
    ]
    even = None if chart.even is None else _length(chart.even, scale)
    return DrawnChart(chart, lines, (chart.shown(0, locale), chart.shown(scale, locale)), even)


def _rounded_up(most: float) -> float:
    step: float = 10 ** floor(log10(most))
    return ceil(round(most / step, 9)) * step


def _length(figure: float, scale: float) -> str:
    """As text, since a template would write a decimal comma."""
    return f"{figure / scale:.2%}"
