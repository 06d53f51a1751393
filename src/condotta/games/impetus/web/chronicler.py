"""What the chronicle, the bulletin and the state sheet show of a campaign."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Final, cast

from msgspec.structs import replace

from condotta.club.models import Play
from condotta.games.impetus.rules.battle.events import (
    BattleDrawn,
    BattleJoined,
    BattleWon,
    CityTaken,
)
from condotta.games.impetus.rules.contingents.events import ContingentSent
from condotta.games.impetus.rules.diplomacy.events import DeclarationsOpened
from condotta.games.impetus.rules.movement.events import Marched, Retreated, SlippedHome
from condotta.games.impetus.rules.siege.events import SiegeLaid, WallsAssaulted
from condotta.games.impetus.rules.view import View
from condotta.games.impetus.rules.year.events import SeasonBegan
from condotta.games.impetus.web import map_view, state_sheet
from condotta.kernel.events import Event
from condotta.kernel.values import Seat
from condotta.kernel.words import Words, listed, say
from condotta.web.chronicle.chronicler import Chronicler, Drawing, FoughtBattle
from condotta.web.chronicle.stops import Stop, events_of
from condotta.web.game.sides import Side

_FIGHTING: Final = (BattleJoined, BattleWon, BattleDrawn, SiegeLaid, WallsAssaulted, CityTaken)
_LAYERS: Final = {name: f"impetus/map/{name}.html" for name in ("holdings", "trail", "forces")}


class CampaignChronicler(Chronicler):
    styles = ("game/campaign_map.css", "impetus/map.css")
    sheet = "impetus/state_sheet.html"

    def is_notable(self, event: Event[Any]) -> bool:
        return isinstance(event, (DeclarationsOpened, Marched, *_FIGHTING))

    def axis_label(self, heading: Event[Any]) -> Words | None:
        return say("Year {year}", year=heading.year) if isinstance(heading, SeasonBegan) else None

    def draw(
        self, play: Play, recent: Sequence[Event[Any]] = (), *, with_secrets: bool = False
    ) -> Drawing:
        view = _view(play, self.screen.role.seat)
        if with_secrets:
            view = replace(view, realms={s: _view(play, s).realms[s] for s in view.realms})
        drawn = map_view.draw(play.setup, view, self.underlay)
        marched = drawn._replace(arrows=self._trail(drawn, recent))
        return Drawing("impetus/map/map.html", _LAYERS, {"campaign_map": marched})

    def _trail(
        self, drawn: map_view.CampaignMap, recent: Sequence[Event[Any]]
    ) -> list[tuple[int, str]]:
        tracks = {frozenset(track.ends.split()): track.path for track in drawn.chart.routes}
        return [
            (self.screen.sides[event.seat].number, tracks[frozenset(leg)])
            for event in recent
            if isinstance(event, Marched | Retreated | SlippedHome)
            for leg in pairwise(event.path)
        ]

    def secrets(self, play: Play) -> Iterator[tuple[Side, Words]]:
        for seat, side in self.screen.sides.items():
            if (secrets := _view(play, seat).secrets) and secrets.secret_allies:
                allies = listed(play.setup.seat_names[ally] for ally in secrets.secret_allies)
                yield side, say("Secretly allied with {realms}.", realms=allies)

    def fought_battles(self, stops: Sequence[Stop]) -> list[FoughtBattle]:
        setup = self.screen.setup
        fought: list[FoughtBattle] = []
        sent: list[ContingentSent] = []
        for stop, event in events_of(stops):
            if isinstance(event, ContingentSent):
                sent.append(event)
            elif isinstance(event, BattleJoined):
                title = say("The battle of {city}", city=setup.city_names[event.city])
                allies = tuple(each.seat for each in sent if each.path[-1] == event.city)
                principals, sent = (event.attacker, event.defender), []
                fought.append(FoughtBattle(stop, event.city, title, principals, allies))
            elif isinstance(event, BattleWon | BattleDrawn) and fought:
                fought[-1] = fought[-1]._replace(outcome=event.sentence(setup))
            elif isinstance(event, SiegeLaid):
                sent = []
        return fought

    def sheet_context(self, play: Play) -> dict[str, Any]:
        return state_sheet.context(play.setup, self.screen.view, self.screen.sides)


def _view(play: Play, seat: Seat | None) -> View:
    return cast(View, play.view(seat))
