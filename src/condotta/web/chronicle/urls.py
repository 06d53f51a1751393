from django.urls import path

from condotta.web.chronicle import battle_page, bulletin, state_sheet, views

game_urls = [
    path("chronicle", views.show),
    path("chronicle.zip", views.download),
    path("chronicle/stops/<int:number>", views.stop),
    path("chronicle/<slug:key>", battle_page.battle_page),
    path("bulletin", bulletin.show),
    path("bulletin.png", bulletin.picture),
    path("sheet", state_sheet.show),
]
