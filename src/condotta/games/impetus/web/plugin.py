from typing import Final

from condotta.games.impetus.web.chronicler import CampaignChronicler
from condotta.games.impetus.web.screen import CampaignScreen
from condotta.games.impetus.web.wizard import WIZARD
from condotta.web.plugins import WebPlugin
from condotta.web.rendering.fragment_keys import CAMPAIGN_MAP, SEAT_SHEET

PLUGIN: Final = WebPlugin(
    screen=CampaignScreen,
    chronicler=CampaignChronicler,
    wizard=WIZARD,
    demo_picture="impetus/demo.webp",
    fragments={"impetus/map/map.html": CAMPAIGN_MAP, "impetus/realm.html": SEAT_SHEET},
)
