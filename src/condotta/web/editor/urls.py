from django.urls import path

from condotta.web.editor import views

urlpatterns = [
    path("", views.show),
    path("sketch", views.save),
    path("picture", views.picture),
    path("examples/<slug:name>", views.example),
]
