from django.urls import path

from condotta.web.desk import pages, seats, shared_device

game_urls = [
    path("close", seats.close),
    path("seats/<slug:name>/bot", seats.seat_bot),
    path("seats/<slug:name>/default", seats.give_default),
    path("seats/<slug:name>/reissue", seats.reissue),
    path("seats/<slug:name>/substitute", seats.hand_over),
    path("seats/<slug:name>/sit-in", seats.sit_in),
    path("seats/<slug:name>/leave", seats.leave),
    path("briefing", pages.briefing),
    path("orders", pages.standing_orders),
    path("secrets", pages.open_secrets),
    path("secrets/close", pages.close_secrets),
    path("device", shared_device.cover),
    path("device/start", shared_device.start),
    path("device/take", shared_device.take),
    path("device/stop", shared_device.stop),
]
