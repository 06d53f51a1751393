"""Whether a set-up can be played, and what about it may surprise its players."""

from collections.abc import Iterator
from typing import Final

from condotta.kernel.names import bad_ids, bad_names, fits_a_line, repeated, used_twice
from condotta.kernel.ruleset import Findings
from condotta.kernel.words import Phrase, listed, say
from condotta.rulesets.mordheim.city import spread
from condotta.rulesets.mordheim.draft import share
from condotta.rulesets.mordheim.features import BONUSES, EVENTS
from condotta.rulesets.mordheim.setup import Area, CampaignSetup

FEWEST_WARBANDS: Final = 2
LONGEST_TEXT: Final = 300


def check(setup: CampaignSetup) -> Findings:
    errors = [*_names(setup), *_warbands(setup), *_paths(setup)]
    for area in setup.areas:
        errors += _page(area)
    return Findings(errors, [] if errors else list(_surprises(setup)))


def _names(setup: CampaignSetup) -> Iterator[Phrase]:
    seats, areas = [each.seat for each in setup.warbands], [area.id for area in setup.areas]
    warband_names = [each.name for each in setup.warbands]
    area_names = [area.name for area in setup.areas]
    letters = [area.camp for area in setup.areas if area.camp]
    yield from bad_ids((*seats, *areas))
    yield from bad_names((*warband_names, *area_names))
    yield from used_twice(seats, areas, warband_names, area_names, letters)


def _warbands(setup: CampaignSetup) -> Iterator[Phrase]:
    if not FEWEST_WARBANDS <= len(setup.warbands) <= len(setup.camps):
        yield say(
            "A campaign needs at least 2 warbands and a camp for each, not {warbands} and {camps}.",
            warbands=len(setup.warbands),
            camps=len(setup.camps),
        )
    if not setup.districts:
        yield say("The map needs an area that is not a camp.")


def _paths(setup: CampaignSetup) -> Iterator[Phrase]:
    for path in setup.paths:
        for end in path.between:
            if end not in setup.area:
                yield say("“{area}” is not an area of the map.", area=end)
        if path.between[0] == path.between[1]:
            yield say("A path joins “{area}” to itself.", area=path.between[0])
    for ends in repeated(tuple(sorted(path.between)) for path in setup.paths):
        yield say("Two paths join {areas}.", areas=listed(ends))


def _page(area: Area) -> Iterator[Phrase]:
    if not area.scenarios:
        yield say("{area} needs at least one scenario.", area=area.name)
    if area.camp and not (len(area.camp) == 1 and area.camp.isalnum()):
        yield say("The camp {area} must be marked with a single letter.", area=area.name)
    texts = (*area.events, area.bonus) if area.bonus else area.events
    own = [text for text in texts if text not in EVENTS and text not in BONUSES]
    if not all(text.strip() and fits_a_line(text, LONGEST_TEXT) for text in own):
        reason = say(
            "The bonus and each event of {area} must be one line of 1 to {most} characters."
        )
        yield reason.about(area=area.name, most=LONGEST_TEXT)
    yield from used_twice(area.scenarios, area.events)


def _surprises(setup: CampaignSetup) -> Iterator[Phrase]:
    for camp in (setup.area[each] for each in setup.camps):
        if sum(area in setup.districts for area in setup.exits[camp.id]) < 2:
            yield say(
                "The camp {area} has fewer than two ways out: one loss can isolate everything.",
                area=camp.name,
            )
        reached = spread(setup.exits, camp.id, setup.districts)
        if apart := [setup.area[area].name for area in setup.districts if area not in reached]:
            yield say("No path leads from {camp} to {areas}.", camp=camp.name, areas=listed(apart))
    if setup.options.areas_each > share(setup):
        yield say("There are areas enough for only {count} each.", count=share(setup))
    undealt = len(setup.districts) - share(setup) * len(setup.warbands)
    if setup.options.unowned_areas == "closed" and undealt >= len(setup.warbands):
        yield say("So many areas stay unowned and closed that warbands may never meet.")
