from django.urls import URLPattern, path

from condotta.web.mending import edits, past

of_a_role = [
    path("mend/", edits.overview),
    path("mend/edit/<slug:tag>", edits.edit),
    path("mend/past", past.listing),
    path("mend/past/<int:place>/<slug:kind>", past.correct),
]
of_the_site: list[URLPattern] = []
