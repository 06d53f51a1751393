from typing import Final

from condotta.web.fragment_keys import CAMPAIGN_MAP, SEAT_SHEET
from condotta.web.impetus.chronicler import CampaignChronicler
from condotta.web.impetus.screen import CampaignScreen
from condotta.web.impetus.wizard import WIZARD
from condotta.web.plugins import WebPlugin

PLUGIN: Final = WebPlugin(
    screen=CampaignScreen,
    chronicler=CampaignChronicler,
    wizard=WIZARD,
    cover="impetus/cover.webp",
    fragments={"impetus/map.html": CAMPAIGN_MAP, "impetus/realm.html": SEAT_SHEET},
)
