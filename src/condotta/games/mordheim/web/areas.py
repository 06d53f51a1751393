"""An area's page."""

from dataclasses import dataclass

from condotta.games.mordheim.rules.city.features import bonus_words, event_words
from condotta.games.mordheim.rules.fights.scenarios import scenario_words
from condotta.games.mordheim.rules.setup import Area, CampaignSetup
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.rules.warbands.troops import TROOPS, Troops
from condotta.kernel.words import Phrase, Words
from condotta.web.game.sides import Side


@dataclass
class AreaPage:
    area: Area
    setup: CampaignSetup
    holder: Side | None
    isolated: bool

    @property
    def points_by_kind(self) -> list[tuple[Phrase, int]]:
        return [(KINDS[kind].name, points) for kind, points in self.area.points_for.items()]

    @property
    def scenarios(self) -> list[Words]:
        return [scenario_words(scenario) for scenario in self.area.scenarios]

    @property
    def events(self) -> list[Words]:
        return [event_words(event) for event in self.area.events]

    @property
    def bonus(self) -> Words:
        return bonus_words(self.area.bonus)

    @property
    def hiring(self) -> list[tuple[Troops, int]]:
        return [(TROOPS[sword], needed) for sword, needed in self.area.hiring.items()]

    @property
    def exits(self) -> list[Area]:
        return [self.setup.area[area] for area in self.setup.exits[self.area.id]]
