from django.urls import include, path
from django.views.i18n import set_language

from condotta.web.api import api
from condotta.web.backups import urls as backups
from condotta.web.chronicle import urls as chronicle
from condotta.web.corrections import urls as corrections
from condotta.web.desk import shared_device
from condotta.web.desk import urls as desk
from condotta.web.game import views
from condotta.web.pages import creation, demo, devices, errors, exports, home, photos, rules, schema
from condotta.web.plugins import plugins
from condotta.web.setup import files, lobby, new_draft
from condotta.web.setup.editor import backdrops
from condotta.web.timing import urls as timing

game = [
    path("", views.show, name="game"),
    path("setup.toml", files.download_from_play),
    path("revision", views.revision),
    path("answer", views.answer),
    path("preview", views.preview),
    path("undo", views.take_back),
    path("message", views.send_message),
    path("read", views.mark_read),
    path("log", views.whole_log),
    path("standings.csv", exports.standings),
    path("rosters/<slug:seat>.csv", exports.roster),
    path("link", views.own_link),
    path("devices", devices.show),
    path("rules", rules.of_game),
    path("pages/<slug:kind>/<str:key>", views.extra_page),
    path("backdrop", backdrops.see),
    path("photos", photos.send),
    path("photos/<int:photo>", photos.see),
    path("photos/<int:photo>/remove", photos.remove),
    *chronicle.game_urls,
    *desk.game_urls,
    *backups.game_urls,
    *corrections.game_urls,
    *timing.game_urls,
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
    path("covered", shared_device.covered, name="covered"),
    path("new/", new_draft.begin, name="begin"),
    path("new/<slug:example>", creation.new_game, name="new"),
    path("templates/<slug:rules>.<slug:kind>", exports.template, name="roster_template"),
    path("rules/<slug:name>", rules.of_ruleset, name="rules"),
    path("manage/<slug:game_id>/organise", home.organise, name="organise"),
    path("manage/<slug:game_id>/delete", home.delete, name="delete"),
    path("games/<slug:game_id>/organiser/setup/", include("condotta.web.setup.urls")),
    path("games/<slug:game_id>/<slug:role>/lobby", lobby.wait, name="lobby"),
    path("games/<slug:game_id>/<slug:role>/", include(game)),
    path("api/v1/", api.urls),
    *backups.site_urls,
    *timing.site_urls,
    *(url for plugin in plugins().values() for url in plugin.site_urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.failure
