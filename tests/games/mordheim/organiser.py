"""The organiser, at a test's table or editing at random."""

import msgspec
import pytest

from condotta.games.mordheim.ruleset import MORDHEIM
from condotta.kernel.errors import IllegalAnswer
from condotta.kernel.words import ENGLISH
from tests.conformance.play import filled_in

EDITS = {each.__struct_config__.tag: each for each in MORDHEIM.edits}


def written(kind, slip, values):
    data = msgspec.to_builtins({**slip.filled, **values, "reason": "A slip of the pen."})
    return msgspec.convert(data, kind)


def slips(table, tag):
    return list(EDITS[tag].slips(table.state))


def edit(table, tag, *, dice=(), **values):
    """Fills in the form that the values are about, and leaves the rest of it as things stand."""
    [slip] = [
        slip
        for slip in slips(table, tag)
        if all(values.get(key, fixed) == fixed for key, fixed in slip.fixed.items())
    ]
    with table.dice.showing(dice):
        news = table.game.edit(written(EDITS[tag], slip, values))
    return table.record(news)


def refusal(table, tag, **values):
    with pytest.raises(IllegalAnswer) as raised:
        edit(table, tag, **values)
    return ENGLISH.render(raised.value.refusal.reason)


def random_edit(campaign, rng):
    """Mostly about what an open question is about, where an edit does the most harm."""
    kind = rng.choice(MORDHEIM.edits)
    if not (offered := list(kind.slips(campaign))):
        return None
    busy = {seat for seat, warband in campaign.warbands.items() if warband.post_battle}
    busy |= {fight.area for fight in campaign.fights.values()}
    near = [slip for slip in offered if busy & {slip.filled.get(k, "") for k in ("seat", "area")}]
    slip = rng.choice(near if near and rng.random() < 0.7 else offered)
    values = filled_in(slip.fields, rng)
    if values.keys() == {"value"} and slip.filled["option"] == "turns":
        values["value"] = rng.randint(1, 4)
    return written(kind, slip, values)
