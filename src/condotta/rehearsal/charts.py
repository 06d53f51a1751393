"""The report's charts, as figures and words: a page and a terminal each draw them their way."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from babel.numbers import format_decimal, format_percent

from condotta.kernel.hooks.statistics import Measure
from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, say
from condotta.rehearsal.results import Results
from condotta.rehearsal.tally import Estimate

MOST_PERIODS: Final = 9
MOST_PLACES: Final = 8

Estimator: TypeAlias = Callable[[Results], Estimate | None]


class ChartRow(NamedTuple):
    label: Words
    figures: list[Estimate | None]
    """One for each set of options, where it has one."""
    seat: Seat | None = None


class BarChart(NamedTuple):
    title: Phrase
    note: Phrase | None
    rows: list[ChartRow]
    of_shares: bool = False
    even: float | None = None

    def shown(self, figure: float, locale: str) -> str:
        if self.of_shares:
            return format_percent(figure, locale=locale)
        return format_decimal(figure, "#,##0.0", locale=locale)


def charts(sets: Sequence[Results]) -> list[BarChart]:
    made = (_wins, _leader, _wiped_out, _battles, _length, _places)
    return [chart for make in made for chart in make(sets) if chart.rows]


def _row(
    sets: Sequence[Results], label: Words, read: Estimator, seat: Seat | None = None
) -> ChartRow:
    return ChartRow(label, [read(results) for results in sets], seat)


def _wins(sets: Sequence[Results]) -> Iterator[BarChart]:
    first = sets[0]
    rows = [
        ChartRow(team.name, [each.wins(*team.seats) for each in sets], team.seats[0])
        for team in first.teams
    ]
    if any(each.tally.total("draw") for each in sets):
        rows.append(_row(sets, say("Nobody"), lambda each: each.tally.share("draw")))
    note = say("A shared win is split among its winners.")
    yield BarChart(say("Who wins"), note, rows, of_shares=True, even=first.even_share)
    if len(first.bots) > 1:
        rows = [ChartRow(bot, [each.wins_of_bot(bot) for each in sets]) for bot in first.bots]
        yield BarChart(say("Wins by bot"), None, rows, of_shares=True)


def _leader(sets: Sequence[Results]) -> Iterator[BarChart]:
    row = _row(sets, say("Goes on to win"), lambda each: each.leader_wins)
    if any(row.figures):
        note = say("Of the games in which one side alone was ahead at halfway.")
        even = sets[0].even_share
        yield BarChart(say("The leader at halfway"), note, [row], of_shares=True, even=even)


def _wiped_out(sets: Sequence[Results]) -> Iterator[BarChart]:
    if (meaning := sets[0].statistics.wording.wiped_out) is None:
        return
    names, title = sets[0].setup.seat_names, say("Who is wiped out")
    rows = [
        ChartRow(name, [each.tally.share("wiped_out", seat) for each in sets], seat)
        for seat, name in names.items()
    ]
    yield BarChart(title, meaning, rows, of_shares=True)
    if any(each.tally.subjects("wiped_out") for each in sets):
        note = say("The games in which it has happened to somebody by the end of:")
        rows = _by_period(sets, Results.wiped_out_by)
        yield BarChart(say("When players are wiped out"), note, rows, of_shares=True)


def _battles(sets: Sequence[Results]) -> Iterator[BarChart]:
    if title := sets[0].statistics.wording.battles:
        average = _row(sets, say("On average"), lambda each: each.battles_a_period)
        rows = _by_period(sets, lambda each, period: each.tally.mean("battles", period))
        yield BarChart(title, None, [average, *rows])


def _length(sets: Sequence[Results]) -> Iterator[BarChart]:
    wording = sets[0].statistics.wording
    if wording.weeks:
        row = _row(sets, say("Weeks"), partial(_mean, "weeks", ""))
        yield BarChart(say("How long it will take"), wording.weeks, [row])
    if wording.length:
        row = _row(sets, wording.length, partial(_mean, "periods", ""))
        yield BarChart(say("How long it will take"), None, [row])


def _places(sets: Sequence[Results]) -> Iterator[BarChart]:
    statistics = sets[0].statistics
    places = sorted({place for each in sets for place in each.tally.subjects("contests")})
    places.sort(key=lambda place: -sum(each.tally.total("contests", place) for each in sets))
    rows = [
        _row(sets, statistics.place_name(place), partial(_mean, "contests", place))
        for place in places[:MOST_PLACES]
    ]
    yield BarChart(say("The most contested places"), statistics.wording.contests, rows)


def _mean(measure: Measure, of: str, results: Results) -> Estimate:
    return results.tally.mean(measure, of)


def _by_period(sets: Sequence[Results], read: Callable[[Results, int], Estimate]) -> list[ChartRow]:
    """A long game is shown at even steps, back from its end."""
    periods = sorted({period for each in sets for period in each.periods})
    step = 1 + (len(periods) - 1) // MOST_PERIODS or 1
    return [
        ChartRow(
            sets[0].statistics.period_name(period),
            [read(each, period) if period in each.periods else None for each in sets],
        )
        for period in periods[::-step][::-1]
    ]
