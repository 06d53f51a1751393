from django.urls import path

from condotta.web.corrections import edits, past, requests

of_a_role = [
    path("mend/", edits.overview),
    path("mend/edit/<slug:tag>", edits.edit),
    path("mend/past", past.listing),
    path("mend/past/<int:place>/<slug:kind>", past.correct),
    path("mistake", requests.ask),
    path("mistake/close", requests.close),
]
