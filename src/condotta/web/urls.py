from django.urls import include, path
from django.views.i18n import set_language

from condotta.web.api import api
from condotta.web.chronicle import urls as chronicle
from condotta.web.desk import device
from condotta.web.desk import urls as desk
from condotta.web.editor import backdrops
from condotta.web.keeping import urls as keeping
from condotta.web.mending import urls as mending
from condotta.web.pages import (
    creation,
    demo,
    devices,
    errors,
    exports,
    home,
    photos,
    play,
    rules,
    schema,
)
from condotta.web.plugins import plugins
from condotta.web.setup import beginnings, files, lobby
from condotta.web.timing import urls as timing

game = [
    path("", play.show, name="game"),
    path("setup.toml", files.download_from_play),
    path("revision", play.revision),
    path("answer", play.answer),
    path("preview", play.preview),
    path("undo", play.take_back),
    path("message", play.send_message),
    path("read", play.mark_read),
    path("log", play.whole_log),
    path("standings.csv", exports.standings),
    path("rosters/<slug:seat>.csv", exports.roster),
    path("link", play.own_link),
    path("devices", devices.show),
    path("rules", rules.of_game),
    path("pages/<slug:kind>/<str:key>", play.leaf),
    path("backdrop", backdrops.see),
    path("photos", photos.send),
    path("photos/<int:photo>", photos.see),
    path("photos/<int:photo>/remove", photos.remove),
    *chronicle.of_a_role,
    *desk.of_a_role,
    *keeping.of_a_role,
    *mending.of_a_role,
    *timing.of_a_role,
    *(url for plugin in plugins().values() for url in plugin.game_urls),
]

urlpatterns = [
    path("", home.show, name="home"),
    path("healthz", home.health),
    path("setup.schema.json", schema.of_setups, name="setup-schema"),
    path("host/<str:token>", home.become_host, name="host"),
    path("join/<str:token>", home.join, name="join"),
    path("demo/<slug:ruleset>", demo.join, name="demo"),
    path("language", set_language, name="language"),
    path("covered", device.covered, name="covered"),
    path("new/", beginnings.begin, name="begin"),
    path("new/<slug:example>", creation.new_game, name="new"),
    path("templates/<slug:rules>.<slug:kind>", exports.template, name="roster_template"),
    path("rules/<slug:name>", rules.of_ruleset, name="rules"),
    path("manage/<slug:game_id>/organise", home.organise, name="organise"),
    path("manage/<slug:game_id>/delete", home.delete, name="delete"),
    path("games/<slug:game_id>/organiser/setup/", include("condotta.web.setup.urls")),
    path("games/<slug:game_id>/<slug:role>/lobby", lobby.wait, name="lobby"),
    path("games/<slug:game_id>/<slug:role>/", include(game)),
    path("api/v1/", api.urls),
    *keeping.of_the_site,
    *timing.of_the_site,
    *(url for plugin in plugins().values() for url in plugin.site_urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.failure
