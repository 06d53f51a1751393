"""Whoever took part and survived gains experience, and more in the lower-rated warband."""

from bisect import bisect_right
from typing import Final

from msgspec.structs import replace

from condotta.games.mordheim.rules.postbattle.warrior_events import ExperienceGained
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.warbands.roster import HENCHMAN_ADVANCES
from condotta.kernel.steps import Act, Steps
from condotta.kernel.values import Seat

UNDERDOG_FROM: Final = (51, 76, 101, 151, 301)


def underdog_bonus(rating: int, enemy_rating: int) -> int:
    return bisect_right(UNDERDOG_FROM, enemy_rating - rating)


class GainExperience(Act[Campaign], tag="gain_experience"):
    """By the ratings, and under the leader, that the warbands had when they lined up."""

    clause = "experience"
    seat: Seat

    def run(self, campaign: Campaign) -> Steps:
        seat, warband = self.seat, campaign.warbands[self.seat]
        fight, lineup, report = game = campaign.played_fight(seat)
        underdog = underdog_bonus(lineup.rating, fight.lineups[fight.opponent(seat)].rating)
        took_part, victor = game.warriors, lineup.leader if fight.winner == seat else None
        for line in warband.roster.warriors:
            most = None if line.rank == "hero" else HENCHMAN_ADVANCES[-1]
            learns = line.troops.caps is not None and (most is None or line.experience < most)
            if learns and line.id in took_part:
                led = int(line.id == victor)
                kills, scenario = report.kills.get(line.id, 0), report.experience.get(line.id, 0)
                gained = ExperienceGained(seat, line.name, underdog, led, kills, scenario)
                experience = line.experience + gained.total
                if most is not None and experience > most:
                    experience, gained = most, replace(gained, stops_at=most)
                campaign.announce(gained)
                campaign.update_warrior(seat, line.id, experience=experience)
        return []
