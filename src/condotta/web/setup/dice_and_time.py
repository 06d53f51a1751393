"""The wizard's step for dice, language and time zone."""

from collections import defaultdict

from django import forms
from django.conf import settings

from condotta.club.models import Draft, Game
from condotta.kernel.words import say
from condotta.web.middleware.language import time_zones
from condotta.web.setup.forms import FormStep, StepForm, one_of


class DiceAndTimeForm(StepForm):
    template = "setup/dice_and_time.html"

    def build(self) -> None:
        dice = {
            "server": say("The server rolls, at once"),
            "real": say("Players may roll real dice, and type them in"),
        }
        chosen = "real" if self.game.draft.real_dice else "server"
        self.add("dice", one_of(dice.items(), radio=True), say("Dice"), chosen)
        languages = one_of(settings.LANGUAGES, radio=True)
        self.add("language", languages, say("Language"), self.game.language)
        zones = forms.ChoiceField(choices=_zones_by_region(self.game.time_zone))
        self.add("time_zone", zones, say("Time zone"), self.game.time_zone)

    def save(self) -> None:
        super().save()
        given = self.cleaned_data
        Draft.objects.filter(game=self.game).update(real_dice=given["dice"] == "real")
        Game.objects.filter(id=self.game.id).update(
            language=given["language"], time_zone=given["time_zone"]
        )


class DiceAndTimeStep(FormStep):
    def __init__(self) -> None:
        super().__init__("club", say("Dice and time"), DiceAndTimeForm)


def _zones_by_region(chosen: str) -> list[tuple[str, list[tuple[str, str]]]]:
    """A browser may have named its zone by an old alias, which is then listed too."""
    modern = (zone for zone in time_zones() if "/" in zone and not zone.startswith("Etc/"))
    regions = defaultdict(list)
    for zone in sorted({*modern, "UTC", chosen}):
        region, _, place = zone.partition("/")
        regions[region].append((zone, (place or region).replace("_", " ")))
    return list(regions.items())
