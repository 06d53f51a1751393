from django.urls import path

from condotta.web.backups import views

of_a_role = [path("export", views.own_copy)]
of_the_site = [
    path("keeping/", views.overview, name="keeping"),
    path("keeping/backup", views.backup, name="backup"),
    path("keeping/backups/<str:name>", views.kept_backup, name="kept_backup"),
    path("manage/<slug:game_id>/export", views.whole_game, name="export"),
]
