"""Players at an online battle, who go for the enemy by tapping the board."""

import re

from playwright.sync_api import expect

from tests.support.serving import new_game


def seat_all(server, phone, setup, *arguments, **options):
    """With reduced motion the enemy's turn is played back only on request."""
    game, options = (
        new_game(server.data, setup, *arguments),
        {"reduced_motion": "reduce", **options},
    )
    return {
        seat: Player(phone(**options).take_seat(f"{server.url}/join/{token}"))
        for seat, token in game["seats"].items()
    }


def next_up(players, likeliest=None):
    """Whoever owes an answer, as soon as one does; or nobody, once the battle is over."""
    for _ in range(600):
        for player in sorted(players.values(), key=lambda each: each is not likeliest):
            if player.step:
                return player
        if player.page.locator(".task a", has_text="See the losses").count():
            return None
        player.page.wait_for_timeout(25)
    raise AssertionError("Nobody is asked anything.")


class Player:
    def __init__(self, phone):
        self.phone = phone

    @property
    def page(self):
        return self.phone.page

    @property
    def form(self):
        return self.page.locator(".game:has(.status.owed) .task form[data-step]").first

    @property
    def step(self):
        return next(iter(self.form.evaluate_all("all => all.map(f => f.dataset.step)")), None)

    def skip_playback(self):
        if self.page.locator(".playback").is_visible():
            self.page.keyboard.press("Escape")
        return self

    def hexes(self, look):
        self.skip_playback()
        lit = self.page.locator(f".hex.{look}")
        return lit.evaluate_all("all => all.map(hex => hex.dataset.hex)")

    def tap(self, *hexes):
        """With a finger on the spot, so that whatever covers it would take the tap."""
        self.skip_playback()
        for name in hexes:
            box = self.page.locator(f'[data-hex="{name}"]').bounding_box()
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self

    def press(self, name):
        self.form.get_by_role("button", name=name).first.tap()
        return self

    def answer(self, how=None):
        """Does it, and waits for the page to move on."""
        asked = self.form.get_attribute("data-draft")
        (how or getattr(self, self.step, self.first_button))()
        expect(self.page.locator(f'form[data-draft="{asked}"]')).to_have_count(0)
        return self

    # One for each question that takes more than its first button

    def first_button(self):
        self.form.locator(".actions button:visible").first.tap()

    def play_card(self):
        texts = self.form.locator(".card-text").all_text_contents()
        suited = [int(re.search(r"suits: (\d+)|$", text)[1] or 0) for text in texts]
        self.form.locator(".command").nth(suited.index(max(suited))).tap()
        self.press("Play this card")

    def give_orders(self):
        """The first unit that is lit, since any card can order one."""
        self.tap(self.hexes("lit")[0]).press("Give the orders")

    take_initiative = give_orders

    def move_piece(self):
        """The list begins with the move that gains most ground."""
        best = self.form.locator(".pick[data-spot]").first
        piece, spot = best.get_attribute("data-piece"), best.get_attribute("data-spot")
        if (chip := self.form.locator(f'[data-take="{piece}"]')).count():
            chip.tap()
        for _ in range(1 + bool(best.locator(".warning").count())):
            self.tap(spot)

    choose_attack = fall_back = flee = advance = bonus_melee = move_piece
