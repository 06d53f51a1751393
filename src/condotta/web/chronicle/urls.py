from django.urls import path

from condotta.web.chronicle import bulletin, reporting, sheet, views

of_a_role = [
    path("chronicle", views.show),
    path("chronicle.zip", views.download),
    path("chronicle/stops/<int:number>", views.stop),
    path("chronicle/<slug:key>", reporting.battle_page),
    path("bulletin", bulletin.show),
    path("bulletin.png", bulletin.picture),
    path("sheet", sheet.show),
]
