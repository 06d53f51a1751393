from django.urls import include, path

from condotta.web.baltic.commanders import SidesForm
from condotta.web.impetus.under_way import RealmsUnderWayForm
from condotta.web.mordheim.under_way import WarbandsUnderWayForm
from condotta.web.setup import armies, check, files
from condotta.web.setup.dice_and_time import CustomsForm
from condotta.web.setup.forms import form_step
from condotta.web.setup.options import OptionsForm
from condotta.web.setup.players import CampaignForm, WarbandsForm
from condotta.web.setup.steps import RULESETS

players = form_step({"impetus": CampaignForm, "mordheim": WarbandsForm, "baltic": SidesForm})
under_way = form_step({"impetus": RealmsUnderWayForm, "mordheim": WarbandsUnderWayForm})

urlpatterns = [
    path("", check.first_step, name="setup"),
    path("players/", players),
    path("map/", include("condotta.web.editor.urls")),
    path("armies/", armies.overview),
    path("armies/<slug:seat>", armies.of_seat),
    path("armies/<slug:seat>/reissue", armies.reissue),
    path("under-way/", under_way),
    path("options/", form_step(dict.fromkeys(RULESETS, OptionsForm))),
    path("club/", form_step(dict.fromkeys(RULESETS, CustomsForm))),
    path("check/", check.last_check),
    path("rehearsal/", include("condotta.web.rehearsal.urls")),
    path("file", files.download, name="setup_file"),
]
