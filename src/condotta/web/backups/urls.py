from django.urls import path

from condotta.web.backups import views

game_urls = [path("export", views.player_copy)]
site_urls = [
    path("backups/", views.overview, name="backups"),
    path("backups/new", views.backup, name="backup"),
    path("backups/stored/<str:name>", views.stored_backup, name="stored_backup"),
    path("manage/<slug:game_id>/export", views.export_game, name="export"),
]
