"""The opening that the browser tests share. Real dice are typed in, which makes it repeatable."""

from typing import NamedTuple

from tests.browser.phone import Phone

REALMS = ("Aldmark", "Belcastro", "Corvenne", "Dravia")
MUSTER = ("Tarnow", "Vesia", "Ancy", "Zorin")


class Club(NamedTuple):
    organiser: Phone
    aldmark: Phone
    belcastro: Phone
    corvenne: Phone
    dravia: Phone

    @property
    def players(self):
        return self[1:]


def found(server, phone, years=1):
    """The host creates a campaign, and each player follows the link of a seat."""
    organiser = phone().open(server.host_link).look("home")
    organiser.go("The Wheel", role="link")
    organiser.page.get_by_label("Name of the campaign").fill("The war of the firths")
    organiser.page.get_by_label("Years").fill(str(years))
    organiser.tick("Let players roll real dice", within=organiser.page).look("new")
    organiser.go("Create the campaign").sees("Spectators").look("seats")
    players = []
    for realm in REALMS:
        seat = organiser.page.get_by_role("region", name=realm)
        player = phone().open(seat.locator("a.link").inner_text()).look("join")
        players.append(player.go("Take this seat"))
    return Club(organiser, *players)


def muster(club):
    """Aldmark wins the central city and the first turn."""
    for prize in ("central city", "order of play"):
        for player, face in zip(club.players, (6, 3, 2, 1), strict=True):
            player.roll(prize, face)
    for player, city in zip(club.players, MUSTER, strict=True):
        player.choose("Muster your army", city)
    return club


def join_battle(club):
    """Aldmark falls on Vesia by way of the central city, and Belcastro gives battle."""
    club.aldmark.seal("Belcastro")
    for player in club.players[1:]:
        player.seal()
    club.aldmark.choose("Your turn", "Vesia", "Attack Vesia by way of Omphal")
    club.belcastro.is_told("Aldmark attacks Vesia").tick("Give battle").send("Confirm")
    return club


def array(phone, realm):
    return phone.is_told("battle of").task.get_by_role("group", name=realm)
