"""Three warbands and their organiser. The seed fixes the camps, and so the map that they draft."""

from contextlib import contextmanager
from itertools import islice

from playwright.sync_api import expect

from tests.browser.pockets import each_owed, take_turns
from tests.support.serving import new_game


class Club:
    def __init__(self, server, phone):
        game = new_game(server.data, "mordheim", "--players", 3, "--seed", 2)
        self._organiser, self._desk = phone(), f"{server.url}/join/{game['organiser']}"
        self.players = [
            phone().take_seat(f"{server.url}/join/{token}") for token in game["seats"].values()
        ]
        self.eisen, self.skrizz, self.lux = self.players
        self._last_asked = self.eisen
        take_turns(*self.players)

    @contextmanager
    def organiser(self):
        """He looks in only when needed: an open page is drawn afresh at every answer."""
        yield self._organiser.open(self._desk)
        self._organiser.open("about:blank")

    def next_to(self, prompt):
        """The player who is asked this. The one after the last to be asked is the likeliest."""
        after = self.players.index(self._last_asked) + 1
        for player in self.players[after:] + self.players[:after]:
            if prompt in _status(player):
                self._last_asked = player
                return player
        raise AssertionError(f"Nobody is asked {prompt!r}.")

    def draft(self):
        """Each takes the first area on its list, which is a neighbour, thirteen times."""
        for _ in self.players:
            self._pick()
        for owed in islice(each_owed(self.players), 33):
            owed.choose()
        for _ in self.players:
            self._pick()

    def _pick(self):
        player = self.next_to("Pick")
        area = player.task.locator(".pick").first.get_attribute("data-path")
        player.touch(player.page.locator(f'.place.lit[data-place="{area}"] text').first)
        player.look("draft").send("Confirm", player.task)

    def declare(self, **targets):
        """Those who are given no target keep watch."""
        for _ in self.players:
            player = self.next_to("Your move")
            if target := next((t for s, t in targets.items() if getattr(self, s) is player), None):
                player.tap_city(target).look("declaring")
            else:
                player.tick("Keep watch")
            player.send("Confirm", player.task)

    def tidy_up(self, until):
        """Everybody takes what is first offered, in whatever holds the turn up."""
        for player in self.players * 10:
            while _tidying(player):
                accept(player)
            if until in player.page.locator(".bar").text_content() + _status(player):
                return
        raise AssertionError(f"{until!r} never came.")


def _status(player):
    return player.page.locator(".status").text_content()


def _tidying(player):
    status = player.page.locator(".status.owed")
    return status.count() and "Your move" not in status.inner_text()


def accept(player):
    form = player.task.locator("form.question").first
    if (lit := player.page.locator(".place.lit")).count():
        player.tap_city(lit.first.get_attribute("data-name"))
    elif (choices := form.locator("[type=radio][name=value]")).count():
        choices.first.tap()
    player.send(form.locator(".actions button:visible").first.inner_text().strip(), form)


def choose(player, label, option, within=None):
    (within or player.task).get_by_role("combobox", name=label).first.select_option(label=option)


def fight(player, area):
    """The sheet of a fight, opened. News that was still to come might fold it for another."""
    player.caught_up()
    sheet = player.task.locator(".fight", has=player.page.locator("summary .who", has_text=area))
    expect(sheet).to_be_visible()
    if sheet.get_attribute("open") is None:
        sheet.locator("summary").first.tap()
    return sheet


def meet(area, *players):
    for player in players:
        player.send("We are at the table", fight(player, area))


def report(area, reporter, result, opponent):
    reporter.tick(result, within=fight(reporter, area))
    reporter.send("Send the report", fight(reporter, area))
    opponent.send("Confirm the report", fight(opponent, area))
