from django.urls import path

from condotta.web.timing import dates, feed, notices, services

game_urls = [
    path("dates", dates.show),
    path("dates/battle", dates.agree),
    path("deadlines/rule", dates.set_rule),
    path("deadlines/move", dates.move),
    path("deadlines/extend", dates.extend),
    path("deadlines/defaults", dates.apply_defaults),
    path("deadlines/leave", dates.leave),
    path("deadlines/pause", dates.pause),
    path("deadlines/resume", dates.resume),
    path("seats/<slug:name>/nudge", dates.nudge),
    path("notices", notices.own),
]
site_urls = [
    path("calendar/<slug:language>/<str:token>.ics", feed.calendar, name="calendar"),
    path("manage/notices", services.manage, name="services"),
]
