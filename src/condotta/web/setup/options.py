"""The options step: each reading of the rules, beside the clause that it reads."""

from typing import NamedTuple

from django import forms
from msgspec.structs import asdict, fields

from condotta.club.language import in_words
from condotta.kernel.rulebook import Clause, Setting
from condotta.kernel.ruleset import find_ruleset
from condotta.kernel.setup_tables import Table
from condotta.kernel.words import Words, say
from condotta.web.setup.forms import FormStep, StepForm, one_of


class OptionRow(NamedTuple):
    field: forms.BoundField
    usual: Words
    clause: Clause


def setting_field(setting: Setting, initial: object) -> forms.Field:
    field = (
        one_of(((each.value, each.label) for each in setting.readings), radio=True)
        if setting.readings
        else forms.IntegerField(min_value=setting.least, max_value=setting.most)
    )
    field.label, field.initial = in_words(setting.label), initial
    return field


class OptionsForm(StepForm):
    template = "setup/options.html"

    def build(self) -> None:
        ruleset = find_ruleset(self.game.ruleset)
        clauses = {clause.name: clause for clause in ruleset.rulebook.clauses()}
        defaults = asdict(
            next(each.default for each in fields(ruleset.setup_type) if each.name == "options")
        )
        chosen = {**defaults, **self.table.get("options", {})}
        self.options = []
        for setting in ruleset.rulebook.settings:
            self.fields[setting.name] = setting_field(setting, chosen[setting.name])
            usual = setting.readings[0].label if setting.readings else defaults[setting.name]
            self.options.append(OptionRow(self[setting.name], usual, clauses[setting.clause]))

    def change(self, table: Table) -> None:
        table["options"] = self.cleaned_data


class OptionsStep(FormStep):
    def __init__(self) -> None:
        super().__init__("options", say("Options"), OptionsForm, keys=("options",))
