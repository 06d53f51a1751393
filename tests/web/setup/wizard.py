"""A draft, and an organiser who fills its steps in without JavaScript."""

from html import unescape

from condotta.club.drafts import create_draft
from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import table_of
from condotta.web.setup.new_draft import blank_table
from tests.club.table import Table
from tests.web.visiting import Browser, Forms, untouched

RULESETS = ("impetus", "mordheim", "baltic")


class Wizard(Table):
    def __init__(self, game):
        super().__init__(game)
        self.organiser = Browser(self, "organiser")

    @classmethod
    def of_example(cls, name, players=None, **options):
        return cls(create_draft(table_of(find_setup(name, players)), "Ours", **options))

    @classmethod
    def of_nothing(cls, ruleset):
        return cls(create_draft(blank_table(ruleset), "Ours"))

    @property
    def table(self):
        return self.game.draft.table

    def page(self, step):
        return unescape(self.organiser.page(f"setup/{step}"))

    def fill(self, step, changes=(), **headers):
        """Sends the step's form as it stands, but for the changes."""
        controls = Forms(self.organiser.page(f"setup/{step}/")).found[-1][1]
        values = untouched(each for each in controls if each["type"] != "button") | dict(changes)
        return self.organiser.post(f"{self.organiser.base}setup/{step}/", values, headers=headers)

    def act(self, act):
        assert self.fill("players", {"act": act}).status_code == 302
        return self

    def start(self):
        return self.organiser.send("setup/check/")


def save_previewed(browser, path, **listing):
    preview = browser.send(path, **listing)
    controls = (each for _, form in Forms(preview.text).found for each in form)
    return browser.send(path, army=next(c["value"] for c in controls if c["name"] == "army"))
