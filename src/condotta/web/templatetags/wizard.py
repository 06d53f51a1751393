"""What the frame of every step of the wizard needs."""

from django import template

from condotta.web.setup.steps import progress

register = template.Library()
register.simple_tag(progress)
