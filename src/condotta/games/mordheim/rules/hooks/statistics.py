"""What a rehearsal counts in a campaign."""

from typing import Any

from condotta.games.mordheim.rules.fights.events import FightWon, Stalemate
from condotta.games.mordheim.rules.setup import CampaignSetup
from condotta.games.mordheim.rules.state import Campaign
from condotta.games.mordheim.rules.turn.events import (
    Attacked,
    CampaignEnded,
    FightsOpened,
    TurnBegan,
)
from condotta.kernel.engine.game import Game
from condotta.kernel.hooks.statistics import BY_QUICK_RESOLUTION, ReportWording, Statistics
from condotta.kernel.values import Seat
from condotta.kernel.words import Words, say


class CampaignStatistics(Statistics):
    setup: CampaignSetup
    counted = frozenset((TurnBegan, CampaignEnded, Attacked, FightsOpened, FightWon, Stalemate))
    wording = ReportWording(
        settled=BY_QUICK_RESOLUTION,
        wiped_out=say("That is, having to start a new warband, or losing every area but the camp."),
        battles=say("Table battles in a turn"),
        weeks=say("This assumes that each turn takes all the weeks that the rules allow it."),
        contests=say("How often each area is attacked in a campaign, while somebody holds it."),
    )

    def __init__(self, setup: CampaignSetup) -> None:
        super().__init__(setup)
        self._held_areas: set[Seat] = set()

    def place_name(self, place: str) -> Words:
        return self.setup.area[place].name

    def count(self, game: Game[Any, Any], event: object) -> None:
        match event:
            case Attacked(area=str(area), holder=str()):
                self.counts["contests", area] += 1
            case FightsOpened(weeks=weeks):
                self.counts["weeks", ""] += weeks
            case FightWon() | Stalemate():
                self.count_battle()
            case TurnBegan(turn=turn):
                self._count_wipe_outs(game.position.state)
                self.begin_period(turn, game.scores())
            case CampaignEnded():
                self._count_wipe_outs(game.position.state)

    def _count_wipe_outs(self, campaign: Campaign) -> None:
        holding = {seat for seat in campaign.warbands if len(campaign.areas(seat)) > 1}
        if self.periods:
            self.count_wiped_out(self._held_areas - holding)
            self.count_wiped_out(seat for seat, each in campaign.warbands.items() if each.restarts)
        self._held_areas |= holding
