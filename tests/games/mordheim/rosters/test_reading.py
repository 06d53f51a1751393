"""Warbands, typed or saved by an army builder."""

import pytest

from tests.formats.rosters.files import (
    HENCHMEN,
    HEROES,
    as_json,
    as_ros,
    as_rosz,
    built,
    experience,
    lamplighters,
    pick,
    read,
    refusal,
    warnings,
)

SKAVEN = """\
Warband: Skaven
Treasury: 40 gc
Assassin Adept: Skrit; 23 xp; gear sword (10), sling (2); skills Dodge; raised WS
7x verminkin; xp 1
Rat Ogre
"""


def lines(imported, *keys):
    return [tuple(each[key] for key in keys) for each in imported.fields["roster"]["warriors"]]


def test_a_typed_warband_becomes_a_ledger():
    imported = read(SKAVEN, "mordheim")
    gold = 60 + 12 + 7 * 20 + 210 + 40
    assert imported.figures == {"count": 9, "rating": 28 + 7 * 6 + 20, "gold": gold}
    assert (imported.fields["kind"], imported.fields["depth"]) == ("skaven", "ledger")
    assert lines(imported, "type", "count") == [
        *(("assassin", 1), ("verminkin", 5), ("verminkin", 2), ("rat_ogre", 1))
    ]
    assert imported.warnings == []


def test_a_hero_has_his_starting_experience_unless_told_otherwise():
    assert read("Vampire\n2 Zombies", "mordheim").figures["rating"] == 25 + 10


def test_the_warriors_give_the_kind_away_or_a_warning_says_that_they_do_not():
    assert read("Matriarche\n2 Sœurs", "mordheim").fields["kind"] == "sisters"
    assert "could be Reiklanders" in warnings(read("Captain\n2 Warriors", "mordheim"))[0]


def test_a_stated_rating_is_checked():
    assert warnings(read(SKAVEN + "Rating: 95", "mordheim")) == [
        "Rating: the roster states 95, but its lines give 90."
    ]


def test_a_type_that_no_ledger_holds_makes_a_light_roster():
    imported = read(SKAVEN + "1 Plague Priest; hero; xp 4", "mordheim")
    assert (imported.fields["depth"], imported.fields["roster"]["rating"]) == ("light", 99)
    assert lines(imported, "type", "name")[-1] == ("hero", "Plague Priest")
    assert "cannot hold “Plague Priest”" in warnings(imported)[0]


def test_a_light_roster_keeps_its_stated_rating():
    imported = read("Warband: Undead\nRating: 140\nHero: Vlad\n4 Followers", "mordheim")
    assert imported.figures == {"count": 5, "rating": 140, "gold": 0}
    assert imported.warnings == []


def test_an_unlawful_warband_is_warned_of():
    assert "at most 1" in warnings(read(SKAVEN + "Assassin", "mordheim"))[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Sorcerer; xp many", "Experience: “many” is not a whole number"),
        ("Sorcerer; brave", "“brave” must start with one of"),
        ("Sorcerer; injuries hiccups", "“hiccups” is not a serious injury"),
        ("Sorcerer; raised Z", "“Z” is not one of the characteristics"),
        ("Treasury: 41", "“41” disagrees with “40 gc” above"),
    ],
)
def test_a_bad_line_is_refused(line, cause):
    assert refusal(SKAVEN + line, "mordheim").startswith(f"Line 6: {cause}")


@pytest.mark.parametrize("save", [as_json, as_ros, as_rosz])
def test_a_builders_warband_becomes_a_ledger(save):
    imported = read(save(lamplighters()), "mordheim")
    assert imported.figures == {"count": 6, "rating": 75, "gold": 297}
    assert (imported.fields["kind"], imported.warnings) == ("middenheim", [])
    assert lines(imported, "type", "name", "count", "experience", "promoted", "gear") == [
        ("middenheim_captain", "Jürgen", 1, 22, False, [{"name": "Épée", "price": 10}]),
        ("warrior", "", 1, 0, True, []),
        ("marksman", "", 3, 2, False, [{"name": "Bow", "price": 10}]),
        ("pit_fighter", "", 1, 0, False, []),
    ]
    career = lines(imported, "skills", "raised", "injuries")[0]
    assert career == (["Step Aside"], ["ws"], ["leg_wound"])
    roster = imported.fields["roster"]
    assert (roster["treasury"], roster["shards"]) == (35, 2)
    assert roster["stash"] == [{"name": "Net", "price": 20}]


def test_a_builders_totals_are_checked():
    assert warnings(read(as_ros(lamplighters(gold=300, rating=80)), "mordheim")) == [
        "Gold: the roster states 300, but its lines give 297.",
        "Rating: the roster states 80, but its lines give 75.",
    ]


def test_another_kind_comes_in_light_and_old_data_has_its_rating_worked_out():
    chief = pick("Chief", experience(20) | {"costs": []}, type="model", gold=80, category=HEROES)
    digger = pick("Digger", type="unit", gold=20, category=HENCHMEN)
    imported = read(as_json(built("Tunnel Folk (1b)", chief, digger, digger)), "mordheim")
    assert imported.figures == {"count": 3, "rating": 35, "gold": 120}
    assert (imported.fields["kind"], imported.fields["depth"]) == ("other", "light")
    assert lines(imported, "name") == [("Chief",), ("Digger",), ("Digger 2",)]
    assert "light roster with a rating of 35" in warnings(imported)[0]


@pytest.mark.parametrize("save", [as_json, as_ros, as_rosz])
def test_another_game_is_refused_by_name_even_with_mordheims_id(save):
    assert "another game: Gorkamorka" in refusal(save(built("Mob", game="Gorkamorka")), "mordheim")


def test_a_warband_is_no_army_list():
    assert "another game: Mordheim" in refusal(as_ros(lamplighters()), "impetus")


@pytest.mark.parametrize("data", ["<catalogue/>", '{"gameSystem": {}}'])
def test_game_data_is_not_a_roster(data):
    assert "game data" in refusal(data, "mordheim")
