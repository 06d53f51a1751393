from django.urls import include, path

urlpatterns = [
    path("map/", include("condotta.web.editor.urls")),
]
