from django.urls import path

from condotta.web.setup.rehearsal import views

urlpatterns = [
    path("", views.page, name="rehearsal"),
    path("progress", views.progress, name="rehearsal_progress"),
    path("cancel", views.cancel, name="rehearsal_cancel"),
    path("report", views.download, name="rehearsal_report"),
]
