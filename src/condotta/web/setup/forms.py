"""A step that is one form. It is saved as it is filled in, and again on leaving it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from condotta.club import drafts
from condotta.club.drafts import Table
from condotta.club.locks import writing
from condotta.club.models import LONGEST_TITLE, Game
from condotta.kernel.names import as_read, bad_names, fits_a_line
from condotta.kernel.words import Words, say
from condotta.web.access.guards import for_drafts
from condotta.web.language import in_words
from condotta.web.setup.findings import review
from condotta.web.setup.steps import progress, steps_of


class StepForm(forms.Form):
    template: ClassVar[str]

    def __init__(self, game: Game, posted: QueryDict | None) -> None:
        super().__init__(posted, label_suffix="")
        self.game = game
        self.table: Table = game.draft.table
        self.build()

    def build(self) -> None:
        """Adds the fields, which depend on the draft."""

    def change(self, table: Table) -> None:
        """Writes what was entered into the table."""

    def save(self) -> None:
        drafts.amend(self.game, self.change)

    def add(self, name: str, field: forms.Field, label: Words, initial: Any) -> forms.BoundField:
        field.label, field.initial = in_words(label), initial
        self.fields[name] = field
        return self[name]


def name_field(*, required: bool = True, **more: Any) -> forms.Field:
    def validate(name: str) -> None:
        for error in bad_names([name]):
            raise forms.ValidationError(in_words(error))

    return forms.CharField(max_length=40, required=required, validators=[validate], **more)


def title_field(**more: Any) -> forms.Field:
    def validate(title: str) -> None:
        if not (fits_a_line(title, LONGEST_TITLE) and as_read(title)):
            raise forms.ValidationError(in_words(say("Use only printable characters.")))

    return forms.CharField(max_length=LONGEST_TITLE, validators=[validate], **more)


def tick() -> forms.Field:
    return forms.BooleanField(required=False)


def one_of(choices: Iterable[tuple[object, Words]], *, radio: bool = False) -> forms.Field:
    """It may be left blank only if one of the choices is."""
    labelled = [(value, in_words(label)) for value, label in choices]
    return forms.ChoiceField(
        choices=labelled,
        required=all(value != "" for value, _ in labelled),
        widget=forms.RadioSelect if radio else forms.Select,
    )


def some_of(choices: Iterable[tuple[object, Words]]) -> forms.Field:
    return forms.MultipleChoiceField(
        choices=[(value, in_words(label)) for value, label in choices],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


def form_step(kinds: Mapping[str, type[StepForm]]) -> Callable[..., HttpResponse]:
    """A step's view, from its form for each rule set that has the step."""

    @require_http_methods(["GET", "POST"])
    @for_drafts
    def view(request: HttpRequest, game: Game) -> HttpResponse:
        if (kind := kinds.get(game.ruleset)) is None:
            raise Http404
        if request.method == "GET":
            return _page(request, kind(game, None))
        # The fields come from the table, so it must not change between the check and the save.
        with writing():
            game.draft = drafts.latest(game)
            form = kind(game, request.POST)
            if form.is_valid():
                form.save()
        if "Autosave" in request.headers:
            return _verdict(form)
        if form.errors:
            return _page(request, form, status=422)
        steps = {step.url for step in steps_of(game)}
        return redirect(then if (then := request.POST.get("then", "")) in steps else request.path)

    return view


def _page(request: HttpRequest, form: StepForm, status: int = 200) -> HttpResponse:
    to_mend = review(form.game).errors_of(progress(form.game, request.path).here.name)
    context = {"game": form.game, "form": form, "to_mend": to_mend}
    return render(request, form.template, context, status=status)


def _verdict(form: StepForm) -> HttpResponse:
    for name, errors in form.errors.items():
        place = f"{form[name].label}: " if name in form.fields else ""
        return HttpResponse(f"{place}{errors[0]}", content_type="text/plain", status=422)
    return HttpResponse(status=204)
