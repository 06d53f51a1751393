from django.urls import URLPattern, path

from condotta.web.desk import device, pages
from condotta.web.pages import organiser

of_a_role = [
    path("close", organiser.close),
    path("seats/<slug:name>/bot", organiser.seat_bot),
    path("seats/<slug:name>/default", organiser.give_default),
    path("seats/<slug:name>/reissue", organiser.reissue),
    path("seats/<slug:name>/substitute", organiser.hand_over),
    path("seats/<slug:name>/sit-in", organiser.sit_in),
    path("seats/<slug:name>/leave", organiser.leave),
    path("briefing", pages.briefing),
    path("orders", pages.standing_orders),
    path("secrets", pages.open_secrets),
    path("secrets/close", pages.close_secrets),
    path("device", device.cover),
    path("device/start", device.start),
    path("device/take", device.take),
    path("device/stop", device.stop),
]
of_the_site: list[URLPattern] = []
