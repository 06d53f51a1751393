"""What looks unfair, in plain words. Nothing is said that chance could well explain."""

from collections.abc import Iterator
from math import ceil
from typing import Final, NamedTuple

from condotta.kernel.words import Phrase, say, say_counted
from condotta.rehearsal.results import Results
from condotta.rehearsal.tally import ALPHA

FAIR_POINTS: Final = 5
"""How far from an even share of the wins a side may be."""
RUNAWAY: Final = 0.6
"""How far the halfway leader's chances may go, on the way from an even share to a certainty."""
OFTEN: Final = 0.2
FEW_BATTLES: Final = 0.5


class Conclusion(NamedTuple):
    text: Phrase
    worrying: bool = True


def conclusions(results: Results) -> list[Conclusion]:
    return [*_on_sides(results), *_on_the_course_of_play(results)]


def _on_sides(results: Results) -> Iterator[Conclusion]:
    """Alpha is divided among the sides: of eight, one would often stand out by luck alone."""
    even, alpha = results.even_share, ALPHA / len(results.teams)
    wins = [(team, results.wins(*team.seats, alpha=alpha)) for team in results.teams]
    uneven = [
        (team, won.value)
        for team, won in wins
        if not won.low <= even <= won.high and abs(won.value - even) * 100 > FAIR_POINTS
    ]
    for team, won in sorted(uneven, key=lambda each: -each[1]):
        text = (
            say("{name} looks too strong, winning {share} where {even} would be even.")
            if won > even
            else say("{name} looks too weak, winning {share} where {even} would be even.")
        )
        yield Conclusion(text.about(name=team.name, share=per_cent(won), even=per_cent(even)))
    if uneven:
        return
    gap = ceil(100 * max(max(won.high - even, even - won.low) for _, won in wins))
    text = (
        say("The sides look fair: each is within {gap} of an even share of the wins.")
        if gap <= FAIR_POINTS
        else say(
            "No side is clearly too strong or too weak, but one could still be as much as "
            "{gap} from an even share of the wins. More games would tell."
        )
    )
    points = say_counted("{count} percentage point", "{count} percentage points", gap)
    yield Conclusion(text.about(gap=points), worrying=False)


def _on_the_course_of_play(results: Results) -> Iterator[Conclusion]:
    tally, even = results.tally, 1 / len(results.teams)
    if (leader := results.leader_wins) and leader.low > even + RUNAWAY * (1 - even):
        text = say("The leader is hard to catch: whoever leads at halfway wins {share} of games.")
        yield Conclusion(text.about(share=per_cent(leader.value)))
    if (early := tally.share("wiped_out_by_halfway")).low > OFTEN:
        text = say("In {share} of the games, a player is wiped out by halfway.")
        yield Conclusion(text.about(share=per_cent(early.value)))
    if (draws := tally.share("draw")).low > OFTEN:
        yield Conclusion(say("In {share} of the games, nobody wins.", share=per_cent(draws.value)))
    if results.statistics.wording.battles and results.battles_a_period.high < FEW_BATTLES:
        yield Conclusion(say("There are few table battles, so the club may have little to play."))


def per_cent(share: float) -> Phrase:
    return say("{number}%", number=round(100 * share))
