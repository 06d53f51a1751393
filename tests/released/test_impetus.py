"""A released campaign goes on with the options and the dice that it began with."""

import json

from condotta.formats.setups import find_setup
from condotta.formats.setups.tables import setup_from, table_of
from condotta.kernel.engine import saves
from tests.released import fixtures


def save(step):
    return fixtures.read(fixtures.SAVES)[f"impetus/step/{step}"]


def test_every_save_names_its_contingents_leader_and_keeps_it():
    for name, stored in fixtures.read(fixtures.SAVES).items():
        if name.startswith("impetus/"):
            options = json.loads(stored)["position"]["state"]["setup"]["options"]
            assert options.items() <= saves.loads(stored).setup.option_values.items()
            assert "contingent_leader" in options


def test_a_contingent_still_needs_no_general_where_it_never_did():
    game = saves.loads(save("answer_call"))
    [call] = game.questions()
    realm = game.position.state.realms[call.seat]
    unit = next(each for each in realm.army if each not in (realm.general, *realm.sent))
    assert not realm.sent
    assert call.read({"units": [unit]}).units == (unit,)


def test_a_draft_keeps_the_options_that_it_holds_and_a_new_one_takes_the_new_default():
    stored = json.loads(save("answer_call"))["position"]["state"]["setup"]
    draft = {"ruleset": "impetus", **stored}
    assert setup_from(draft).setup.options.contingent_leader == "commander"
    assert table_of(find_setup("impetus", 4))["options"]["contingent_leader"] == "general_first"
