from collections.abc import Hashable
from typing import Any, Final

from condotta.games.mordheim.web.chronicler import CampaignChronicler
from condotta.games.mordheim.web.screen import CampaignScreen
from condotta.games.mordheim.web.wizard import WIZARD
from condotta.web.plugins import WebPlugin
from condotta.web.rendering.fragment_keys import CAMPAIGN_MAP, SEAT_SHEET, Fragment


def _place(chart: Any, place: Any, still: Any) -> Hashable:
    return chart, place.plot.id, place[1:], bool(still)


def _holdings(campaign_map: Any) -> Hashable:
    marks = tuple((place.side, place.isolated, place.closed) for place in campaign_map.places)
    return campaign_map.chart, marks


PLUGIN: Final = WebPlugin(
    screen=CampaignScreen,
    chronicler=CampaignChronicler,
    wizard=WIZARD,
    demo_picture="mordheim/demo.webp",
    fragments={
        "mordheim/map/symbols.html": Fragment(("chart",), lambda chart: chart),
        "mordheim/map/ground.html": Fragment(("chart", "underlay"), lambda **it: (*it.values(),)),
        "mordheim/map/streets.html": Fragment(("chart",), lambda chart: chart),
        "mordheim/map/place.html": Fragment(("chart", "place", "still"), _place),
        "mordheim/map/forces.html": CAMPAIGN_MAP,
        "mordheim/map/holdings.html": Fragment(("campaign_map",), _holdings),
        "mordheim/warband.html": SEAT_SHEET,
    },
)
