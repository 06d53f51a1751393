from django.urls import path

from condotta.web.editor import views

urlpatterns = [
    path("", views.show),
    path("sketch", views.save),
    path("replaced", views.keep_replaced),
    path("picture", views.picture),
    path("pictures/<int:version>", views.earlier_picture),
    path("examples/<slug:name>", views.example),
]
