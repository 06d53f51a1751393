"""What the wizard's pages, and the lists of drafts and games, need."""

from datetime import date, datetime

from django import template

from condotta.club.deadlines.time_zones import zone_of
from condotta.club.models import Game
from condotta.web.setup.steps import progress

register = template.Library()
register.simple_tag(progress)


@register.filter
def day_in(moment: datetime, game: Game) -> date:
    return moment.astimezone(zone_of(game)).date()
