from django.urls import path

from condotta.web.chronicle import bulletin, reporting, state_sheet, views

of_a_role = [
    path("chronicle", views.show),
    path("chronicle.zip", views.download),
    path("chronicle/stops/<int:number>", views.stop),
    path("chronicle/<slug:key>", reporting.battle_page),
    path("bulletin", bulletin.show),
    path("bulletin.png", bulletin.picture),
    path("sheet", state_sheet.show),
]
