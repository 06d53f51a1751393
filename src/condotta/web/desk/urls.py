from django.urls import URLPattern, path

from condotta.web.pages import organiser

of_a_role = [
    path("close", organiser.close),
    path("seats/<slug:name>/bot", organiser.seat_bot),
    path("seats/<slug:name>/default", organiser.give_default),
    path("seats/<slug:name>/reissue", organiser.reissue),
    path("seats/<slug:name>/sit-in", organiser.sit_in),
    path("seats/<slug:name>/leave", organiser.leave),
]
of_the_site: list[URLPattern] = []
