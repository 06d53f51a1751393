"""A rehearsal's report, not yet translated."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, listed, say, say_counted
from condotta.rehearsal.charts import BarChart, charts
from condotta.rehearsal.conclusions import Conclusion, conclusions, per_cent
from condotta.rehearsal.plan import Plan, comparable
from condotta.rehearsal.results import Results, results_of
from condotta.rehearsal.tally import ALPHA, RehearsalTally


class OptionSet(NamedTuple):
    letter: str
    differences: list[Phrase]
    """Of the options in which the two sets differ."""
    conclusions: list[Conclusion]


class RehearsalReport(NamedTuple):
    rules: Phrase
    seat_names: Mapping[Seat, str]
    method: list[Phrase]
    sets: list[OptionSet]
    comparison: Phrase | None
    charts: list[BarChart]


def report_of(plan: Plan, tallies: list[RehearsalTally]) -> RehearsalReport:
    results = results_of(plan, tallies)
    first, drawn = results[0], charts(results)
    sets = [
        OptionSet(letter, list(_differences(plan, each)), conclusions(each))
        for letter, each in zip("AB", results, strict=False)
    ]
    comparison = _comparison(drawn) if plan.versus else None
    method = list(_method(plan, first))
    return RehearsalReport(
        first.ruleset.title, first.setup.seat_names, method, sets, comparison, drawn
    )


def _method(plan: Plan, results: Results) -> Iterator[Phrase]:
    played = (
        say_counted(
            "Bots ({bots}) played {count} game with each set of options, from seed {seed}.",
            "Bots ({bots}) played {count} games with each set of options, from seed {seed}.",
            plan.games,
        )
        if plan.versus
        else say_counted(
            "Bots ({bots}) played {count} game, from seed {seed}.",
            "Bots ({bots}) played {count} games, from seed {seed}.",
            plan.games,
        )
    )
    yield played.about(bots=", ".join(results.bots), seed=plan.seed)
    if settled := results.statistics.wording.settled:
        yield settled
    yield say("Each figure comes with its {level} confidence interval.", level=per_cent(1 - ALPHA))
    yield say("People play differently, so take these figures as a warning, and not a forecast.")


def _differences(plan: Plan, results: Results) -> Iterator[Phrase]:
    for name, setting in comparable(results.ruleset).items():
        if name in plan.versus:
            value = setting.label_of(results.setup.option_values[name])
            yield say("{option}: {reading}", option=setting.label, reading=value)


def _comparison(drawn: Sequence[BarChart]) -> Phrase:
    titles = [chart.title for chart in drawn if _shows_a_difference(chart)]
    if not titles:
        return say("These games show no clear difference between the two sets of options.")
    names = listed(say("“{title}”", title=title) for title in titles)
    return say("The two sets of options clearly differ under {charts}.", charts=names)


def _shows_a_difference(chart: BarChart) -> bool:
    pairs = (row.figures for row in chart.rows)
    return any(one and other and one.differs_from(other) for one, other in pairs)
