"""Starting a draft from nothing, or from a set-up file."""

import secrets
from pathlib import PurePath
from typing import IO, Final

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from condotta.club.drafts import Table, create_draft
from condotta.club.models import LONGEST_TITLE
from condotta.formats.limits import LARGEST_FILE
from condotta.formats.setups import Unplayable
from condotta.kernel.names import as_read
from condotta.kernel.ruleset import find_ruleset
from condotta.kernel.words import Phrase, say
from condotta.web.access.guards import for_the_host
from condotta.web.creating import create_and_open
from condotta.web.language import locale_of
from condotta.web.setup.files import read_draft
from condotta.web.setup.seating import blank_table
from condotta.web.setup.steps import RULESETS

NEEDS: Final = {
    "impetus": say("3 to 6 realms, a map of cities and routes, and an army list for each."),
    "mordheim": say("2 to 8 warbands, and a map of a city's areas with a camp for each."),
    "baltic": say("One battle between two sides, and an army list for each commander."),
}


@require_http_methods(["GET", "POST"])
@for_the_host
def begin(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return _page(request, [])
    try:
        table, title = _beginning(request.POST.get("ruleset", ""), request.FILES.get("file"))
    except Unplayable as error:
        return _page(request, error.reasons)
    return create_and_open(request, lambda: create_draft(table, title, **locale_of(request)))


def _beginning(ruleset: str, upload: IO[bytes] | None) -> tuple[Table, str]:
    if ruleset in RULESETS:
        title = gettext("Our battle") if ruleset == "baltic" else gettext("Our campaign")
        return blank_table(ruleset), title
    if upload is None:
        raise Unplayable(say("Choose a file first."))
    title = PurePath(upload.name or "").stem[:LONGEST_TITLE].strip()
    table = read_draft(upload.read(LARGEST_FILE + 1))
    return table, title if as_read(title) else gettext("Our campaign")


def _page(request: HttpRequest, problems: list[Phrase]) -> HttpResponse:
    rulesets = [(find_ruleset(name), NEEDS[name]) for name in RULESETS]
    context = {"rulesets": rulesets, "problems": problems, "key": secrets.token_hex(8)}
    return render(request, "setup/begin.html", context, status=422 if problems else 200)
