"""Whether a set-up can be played, and what about it may surprise its players."""

import re
from collections.abc import Iterator
from typing import Final

from condotta.games.mordheim.rules.city.connections import reachable
from condotta.games.mordheim.rules.city.draft import areas_per_warband
from condotta.games.mordheim.rules.city.features import BONUSES, EVENTS
from condotta.games.mordheim.rules.fights.scenarios import SCENARIOS
from condotta.games.mordheim.rules.setup import Area, AreaId, CampaignSetup
from condotta.games.mordheim.rules.setup.resuming import under_way_errors
from condotta.games.mordheim.rules.warbands.listed_checks import overspending, roster_errors
from condotta.kernel.limits import too_many_places
from condotta.kernel.names import (
    bad_ids,
    bad_names,
    first_few,
    fits_a_line,
    namesakes,
    quoted,
    repeated,
    used_twice,
)
from condotta.kernel.ruleset import Findings
from condotta.kernel.words import Phrase, listed, say

FEWEST_WARBANDS: Final = 2
LONGEST_TEXT: Final = 300


def check(setup: CampaignSetup) -> Findings:
    """Map warnings come as soon as every path has both ends, since the map is drawn first."""
    if excesses := list(too_many_places(len(setup.areas))):
        return Findings(excesses, [])
    unknown = list(_unknown_ends(setup))
    errors = [*_name_errors(setup), *_size_errors(setup), *unknown, *_path_errors(setup)]
    for area in setup.areas:
        errors += _area_errors(area)
    warnings = [] if unknown else list(_connection_warnings(setup))
    if errors:
        return Findings(errors, warnings)
    for entrant in setup.warbands:
        errors += roster_errors(setup, entrant)
        warnings += overspending(setup, entrant)
    if setup.under_way is None:
        return Findings(errors, [*warnings, *_draft_warnings(setup)])
    return Findings([*errors, *under_way_errors(setup, setup.under_way)], warnings)


def _area_name(setup: CampaignSetup, area: AreaId) -> str:
    return quoted(setup.area[area].name if area in setup.area else area)


def _name_errors(setup: CampaignSetup) -> Iterator[Phrase]:
    seats, areas = [each.seat for each in setup.warbands], [area.id for area in setup.areas]
    warband_names = [each.name for each in setup.warbands]
    area_names = [area.name for area in setup.areas]
    letters = [area.camp for area in setup.areas if area.camp]
    yield from bad_ids((*seats, *areas))
    yield from bad_names((*warband_names, *area_names))
    yield from used_twice(seats, areas, letters)
    yield from namesakes(warband_names, area_names)


def _size_errors(setup: CampaignSetup) -> Iterator[Phrase]:
    if not FEWEST_WARBANDS <= len(setup.warbands) <= len(setup.camps):
        yield say(
            "A campaign needs at least 2 warbands, and a camp for each. "
            "Warbands: {warbands}. Camps: {camps}.",
            warbands=len(setup.warbands),
            camps=len(setup.camps),
        )
    if not setup.districts:
        yield say("The map needs an area that is not a camp.")


def _unknown_ends(setup: CampaignSetup) -> Iterator[Phrase]:
    for end in dict.fromkeys(end for path in setup.paths for end in path.between):
        if end not in setup.area:
            yield say("“{area}” is not an area of the map.", area=quoted(end))


def _path_errors(setup: CampaignSetup) -> Iterator[Phrase]:
    for start, end in (path.between for path in setup.paths):
        if start == end:
            yield say("A path joins “{area}” to itself.", area=_area_name(setup, start))
    for ends in repeated(tuple(sorted(path.between)) for path in setup.paths):
        yield say("Two paths join {areas}.", areas=listed(_area_name(setup, end) for end in ends))


def _area_errors(area: Area) -> Iterator[Phrase]:
    if not area.scenarios:
        yield say("{area} needs at least one scenario.", area=quoted(area.name))
    for name in (each for each in area.scenarios if each not in SCENARIOS):
        # What looks like a key is taken for a typo, and not for a name.
        if re.fullmatch("[a-z_]*", name.strip()) or any(bad_names([name])):
            reason = say(
                "{area}: “{scenario}” is none of the rulebook's scenarios. The name of one of your "
                "own needs a capital letter, and 40 characters at most."
            )
            yield reason.about(area=quoted(area.name), scenario=quoted(name))
    if area.camp and not (len(area.camp) == 1 and area.camp.isalnum()):
        yield say("The camp {area} must be marked with a single letter.", area=quoted(area.name))
    texts = (*area.events, area.bonus) if area.bonus else area.events
    own = [text for text in texts if text not in EVENTS and text not in BONUSES]
    if not all(text.strip() and fits_a_line(text, LONGEST_TEXT) for text in own):
        reason = say(
            "The bonus and each event of {area} must be one line of 1 to {most} characters."
        )
        yield reason.about(area=quoted(area.name), most=LONGEST_TEXT)
    yield from used_twice(area.scenarios, area.events)


def _connection_warnings(setup: CampaignSetup) -> Iterator[Phrase]:
    """Camps that are cut off from the same areas share one warning."""
    districts = set(setup.districts)
    cut_off: dict[frozenset[AreaId], list[str]] = {}
    for camp in setup.camps:
        if len(districts.intersection(setup.exits[camp])) < 2:
            yield say(
                "The camp {area} has fewer than two ways out: one loss can isolate everything.",
                area=_area_name(setup, camp),
            )
        if apart := frozenset(districts - reachable(setup.exits, camp, districts)):
            cut_off.setdefault(apart, []).append(setup.area[camp].name)
    for apart, camps in cut_off.items():
        areas = first_few([setup.area[area].name for area in setup.districts if area in apart])
        yield say("No path leads to {areas} from {camps}.", camps=first_few(camps), areas=areas)


def _draft_warnings(setup: CampaignSetup) -> Iterator[Phrase]:
    if setup.options.areas_each > areas_per_warband(setup):
        yield say("There are areas enough for only {count} each.", count=areas_per_warband(setup))
    undealt = len(setup.districts) - areas_per_warband(setup) * len(setup.warbands)
    if setup.options.unowned_areas == "closed" and undealt >= len(setup.warbands):
        yield say("So many areas stay unowned and closed that warbands may never meet.")
