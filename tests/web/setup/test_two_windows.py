"""Two windows on one step of the wizard never erase each other's work unseen."""

from html import unescape

import pytest

from tests.web.setup.wizard import Wizard
from tests.web.visiting import Browser, Forms, untouched

pytestmark = pytest.mark.django_db


class Window:
    """Holds a page's form as a browser would, until it is sent."""

    def __init__(self, client, path, having="seen"):
        self.client, self.url, self.having = client, client.base + path, having
        self.show(client.get(self.url))

    def show(self, reply):
        forms = [controls for _, controls in Forms(reply.text).found]
        *_, controls = (form for form in forms if any(c["name"] == self.having for c in form))
        self.values = untouched(each for each in controls if each["type"] != "button")
        self.text, self.status = unescape(reply.text), reply.status_code

    def type(self, changes):
        self.values |= changes
        reply = self.client.post(self.url, self.values, headers={"Autosave": "1"})
        if reply.status_code == 200:
            self.values["seen"] = reply.text
        return reply.status_code

    def submit(self, **more):
        reply = self.client.post(self.url, self.values | more, follow=True)
        self.show(reply)
        return self.status


def windows(example, step, wizard=None):
    wizard = wizard or Wizard.of_example(example)
    return wizard, *(Window(wizard.organiser, f"setup/{step}/") for _ in range(2))


def shown(wizard, step):
    return Window(wizard.organiser, f"setup/{step}/").values


@pytest.mark.parametrize(
    ("example", "step", "one", "other"),
    [
        ("impetus", "players", {"name-aldmark": "Milano"}, {"name-dravia": "Venezia"}),
        ("impetus", "players", {"bot-aldmark": ["on"], "title": "Italy"}, {"player-dravia": "Ada"}),
        ("mordheim", "players", {"gold-lux": "450"}, {"player-lux": "Ada"}),
        ("baltic", "players", {"side-0": "Ours"}, {"rank-1": "captain"}),
        ("impetus", "options", {"years": "7"}, {}),
        ("impetus", "club", {"dice": "real"}, {"time_zone": "Europe/Rome"}),
        ("impetus", "under-way", {"stage": "under_way", "year": "2"}, {"prestige.dravia": "5"}),
    ],
)
def test_each_window_saves_only_what_was_changed_in_it(example, step, one, other):
    wizard, first, second = windows(example, step)
    assert [first.type(one), second.type(other), first.type({}), second.type({})] == [200] * 4
    assert [first.submit(), second.submit()] == [200, 200]
    assert (one | other).items() <= shown(wizard, step).items()


def test_a_window_does_not_clash_with_its_own_typing():
    wizard, window, _ = windows("impetus", "players")
    for typed in ("San ", "San M", "Aldmark", "San Marino"):
        assert window.type({"name-aldmark": typed}) == 200
    assert shown(wizard, "players")["name-aldmark"] == "San Marino"


def test_a_field_changed_in_both_is_replaced_only_once_the_other_value_has_been_shown():
    wizard, first, second = windows("impetus", "players")
    first.type({"name-aldmark": "Milano"})
    assert second.type({"player-dravia": "Ada"}) == 200
    assert (second.type({"name-aldmark": "Genova"}), second.submit()) == (409, 409)
    assert "Another window has changed this to “Milano”" in second.text
    assert shown(wizard, "players")["name-aldmark"] == "Milano"
    assert second.submit() == 200
    assert shown(wizard, "players")["name-aldmark"] == "Genova"


def test_a_seat_added_elsewhere_is_kept_and_a_repeat_adds_no_other():
    wizard, first, second = windows("impetus", "players")
    count = len(wizard.table["realms"])
    assert [first.submit(act="add-0"), second.submit(act="add-0")] == [200, 409]
    assert len(wizard.table["realms"]) == count + 1


def test_what_was_typed_for_a_seat_that_is_gone_is_not_called_saved():
    _, first, second = windows("impetus", "players")
    first.submit(act="remove-dravia")
    assert second.type({"player-aldmark": "Ada"}) == 200
    assert second.type({"player-dravia": "Bea"}) == 409


def test_a_seat_is_not_removed_with_work_that_the_window_has_not_seen():
    wizard, first, second = windows("impetus", "players")
    first.type({"player-dravia": "Ada"})
    assert second.submit(act="remove-dravia") == 409
    assert wizard.role("dravia").player == "Ada"
    assert first.submit(act="remove-dravia") == 200


def test_a_change_meant_for_one_monopoly_does_not_fall_on_the_next():
    wizard = Wizard.of_nothing("baltic").act("other-0").act("hemp-0")
    _, first, second = windows("baltic", "players", wizard)
    first.submit(act="revoke-0-0")
    assert second.type({"own_cards-0-0": "3"}) == 409
    assert second.submit(act="revoke-0-0", **{"own_cards-0-0": "0"}) == 409
    assert [each["name"] for each in wizard.table["sides"][0]["monopolies"]] == ["Hemp"]


def test_a_campaign_called_new_by_mistake_is_found_again_after_a_reload():
    wizard = Wizard.of_example("impetus")
    wizard.fill("under-way", {"stage": "under_way", "year": "2", "prestige.dravia": "5"})
    _, first, second = windows("impetus", "under-way", wizard)
    before = wizard.table
    first.type({"stage": "new"})
    assert "under_way" not in wizard.table
    assert second.type({"year": "3"}) == 409
    wizard.fill("under-way", {"stage": "under_way"})
    assert wizard.table == before


def test_an_army_entered_meanwhile_is_shown_before_it_is_replaced():
    wizard = Wizard.of_nothing("baltic")
    organiser, player = wizard.organiser, Browser(wizard, "prince1")
    late = Window(organiser, "setup/armies/prince1")

    def army():
        return wizard.table["sides"][0]["commanders"][0]["army"]

    def preview(window, text):
        window.having = "army"
        reply = window.client.post(window.url, window.values | {"text": text})
        window.show(reply)
        controls = (each for _, form in Forms(reply.text).found for each in form)
        window.values["army"] = next(each["value"] for each in controls if each["name"] == "army")
        return window

    early = preview(Window(player, "lobby"), "1 Gen\n1 Gen")
    assert [player.post(early.url, early.values).status_code for _ in range(2)] == [302, 302]
    mine = preview(late, "1 Gen").values["army"]
    assert (late.submit(), len(army())) == (409, 2)
    assert "Somebody has changed this army" in late.text
    assert organiser.post(late.url, late.values | {"army": mine}).status_code == 302
    assert len(army()) == 1

    # Back sends the first preview again, which is now what is saved.
    late.values["seen"] = "as it was at first"
    del preview(late, "1 Gen").values["army"]
    assert organiser.post(late.url, preview(late, "1 Gen\n2 MI").values).status_code == 302
