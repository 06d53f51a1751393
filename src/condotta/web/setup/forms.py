"""A step that is one form. It is saved as it is filled in, and again on leaving it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Final

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from condotta.club import drafts
from condotta.club.drafts import Table
from condotta.club.locks import writing
from condotta.club.models import LONGEST_TITLE, Game
from condotta.kernel.names import as_read, bad_names, fits_a_line
from condotta.kernel.values import encode
from condotta.kernel.words import Words, say
from condotta.web.access.guards import for_drafts
from condotta.web.language import in_words
from condotta.web.setup import merging
from condotta.web.setup.findings import review
from condotta.web.setup.merging import Digests, Seen, digest, initial_values
from condotta.web.setup.steps import progress, steps_of

CHANGED_ELSEWHERE: Final = say(
    "Another window has changed this to “{theirs}”. If you go on, yours replaces it."
)
REARRANGED_ELSEWHERE: Final = say(
    "Another window has changed this step. It is now as shown: check it, and try again."
)


class StepForm(forms.Form):
    template: ClassVar[str]

    def __init__(self, game: Game, posted: QueryDict | None) -> None:
        super().__init__(posted, label_suffix="")
        self.game = game
        self.table: Table = game.draft.table
        self.about: dict[str, object] = {}
        """What a field is about, if its name gives only a place in a list."""
        self.build()
        self.merged = merging.merge(posted or QueryDict(), self.fields, self.digests())
        self.data = self.merged.data

    def build(self) -> None:
        """Adds the fields, which depend on the draft."""

    def change(self, table: Table) -> None:
        """Writes what was entered into the table."""

    def digests(self) -> Seen:
        values = {name: initial_values(field) for name, field in self.fields.items()}
        return {
            name: Digests(digest((value, self.about.get(name))), digest(value))
            for name, value in values.items()
        }

    def seen(self) -> str:
        return encode(self.digests()).decode()

    def clashes(self) -> list[str]:
        return self.merged.clashes

    def full_clean(self) -> None:
        super().full_clean()
        for name in self.clashes():
            if name in self.fields:
                theirs = _in_short(self.fields[name])
                self.add_error(name, in_words(CHANGED_ELSEWHERE.about(theirs=theirs)))
        if set(self.clashes()) - set(self.fields):
            self.add_error(None, in_words(REARRANGED_ELSEWHERE))

    def save(self) -> None:
        drafts.amend(self.game, self.change)

    def add(self, name: str, field: forms.Field, label: Words, initial: Any) -> forms.BoundField:
        field.label, field.initial = in_words(label), initial
        self.fields[name] = field
        return self[name]


def _in_short(field: forms.Field) -> str:
    """What the draft has in the field."""
    if isinstance(field, forms.BooleanField):
        return in_words(say("Yes") if field.initial else say("No"))
    labels = {str(value): str(label) for value, label in getattr(field, "choices", ())}
    return ", ".join(labels.get(value, value) for value in initial_values(field) or [""])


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
            game.refresh_from_db()
            game.draft = drafts.latest(game)
            form = kind(game, request.POST)
            if form.is_valid():
                form.save()
                if "Autosave" in request.headers:
                    game.refresh_from_db()
                    now = kind(game, None).digests()
                    seen = merging.seen_after_saving(request.POST, form.merged.behind, now)
                    return JsonResponse(seen)
        if form.errors:
            status = 409 if form.clashes() else 422
            if "Autosave" in request.headers:
                return HttpResponse(_first_error(form), content_type="text/plain", status=status)
            return _page(request, form, status)
        steps = {step.url for step in steps_of(game)}
        return redirect(then if (then := request.POST.get("then", "")) in steps else request.path)

    return view


def _page(request: HttpRequest, form: StepForm, status: int = 200) -> HttpResponse:
    to_mend = review(form.game).errors_of(progress(form.game, request.path).here.name)
    context = {"game": form.game, "form": form, "to_mend": to_mend}
    return render(request, form.template, context, status=status)


def _first_error(form: StepForm) -> str:
    name, errors = next(iter(form.errors.items()))
    return f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0])
