"""The rehearsal's page, beside the wizard's last check."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from condotta.club.language import in_words
from condotta.club.models import Game
from condotta.formats.setups.tables import LoadedSetup, setup_from, table_of
from condotta.formats.setups.toml_reading import Unplayable
from condotta.kernel.words import say
from condotta.rehearsal.background import RehearsalRun
from condotta.rehearsal.report import report_of
from condotta.web.access.guards import for_drafts
from condotta.web.rendering import downloads
from condotta.web.setup.rehearsal import runs
from condotta.web.setup.rehearsal.document import document
from condotta.web.setup.rehearsal.drawing import drawing_of
from condotta.web.setup.rehearsal.forms import RehearsalForm
from condotta.web.setup.steps import url_of


@require_http_methods(["GET", "POST"])
@for_drafts
def page(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        chosen = setup_from(game.draft.table)
    except Unplayable:
        return redirect(url_of(game, "check"))
    run, posted = runs.latest(game), request.POST if request.method == "POST" else None
    form = RehearsalForm(chosen, run.plan if run else None, posted)
    if form.is_valid():
        runs.start(game, form.plan)
        return redirect("rehearsal", game.id)
    context: dict[str, Any] = {"game": game, "form": form, "back": url_of(game, "check")}
    context |= {"run": run, "status": run and _status(run), "report": None}
    if run and run.tallies:
        context |= drawing_of(report_of(run.plan, run.tallies))
        context["outdated"] = _is_outdated(run, chosen)
    return render(request, "rehearsal/page.html", context, status=422 if form.errors else 200)


@require_GET
@for_drafts
def progress(request: HttpRequest, game: Game) -> HttpResponse:
    if (run := runs.latest(game)) is None or not run.running:
        return JsonResponse({"running": False})
    return JsonResponse({"running": True, "played": run.played, "status": _status(run)})


@require_POST
@for_drafts
def cancel(request: HttpRequest, game: Game) -> HttpResponse:
    runs.cancel(game)
    return redirect("rehearsal", game.id)


@require_GET
@for_drafts
def download(request: HttpRequest, game: Game) -> HttpResponse:
    if (run := runs.latest(game)) is None or run.tallies is None:
        raise Http404
    html = document(game.title, report_of(run.plan, run.tallies), translation.get_language())
    name = in_words(say("Rehearsal: {title}", title=game.title))
    return downloads.download(html, "text/html; charset=utf-8", name, "html")


def _status(run: RehearsalRun) -> str:
    phrase = say("Games played: {played} of {games}")
    return in_words(phrase.about(played=run.played, games=run.plan.all_games))


def _is_outdated(run: RehearsalRun, chosen: LoadedSetup) -> bool:
    setup = chosen.setup.customised({}, chosen.ruleset.statistics.fixed_options)
    return run.plan.table != table_of(LoadedSetup(chosen.ruleset, setup))
