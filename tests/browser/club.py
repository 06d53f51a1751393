"""The opening that the browser tests share. Real dice are typed in, which makes it repeatable."""

import json
from typing import NamedTuple

import httpx

from tests.browser.phone import Phone
from tests.browser.pockets import owed_by, take_turns
from tests.support.serving import another_process

REALMS = ("Aldmark", "Belcastro", "Corvenne", "Dravia")
MUSTER = ("Tarnow", "Vesia", "Ancy", "Zorin")
FACES = (6, 3, 2, 1)
NEW_CAMPAIGN = """import json
from condotta.club.seats import links
from condotta.club.play import games
from condotta.formats.setups import LoadedSetup, find_setup
ruleset, setup = find_setup("impetus", 4)
one_year = LoadedSetup(ruleset, setup.customised({}, {"years": 1}))
game = games.create_game(one_year, "The war of the firths", real_dice=True)
tokens = {role.name: links.token(role) for role in game.roles.all()}
print(json.dumps({"game": game.id, "tokens": tokens}))"""


class Club(NamedTuple):
    organiser: Phone
    aldmark: Phone
    belcastro: Phone
    corvenne: Phone
    dravia: Phone

    @property
    def players(self):
        return self[1:]


def create(server, phone, years=1):
    """The host creates a campaign. Returns the organiser, and each realm's link."""
    organiser = phone().open(server.host_link).look("home")
    organiser.go("The Wheel", role="link")
    organiser.page.get_by_label("Name of the campaign").fill("The war of the firths")
    organiser.page.get_by_label("Years").fill(str(years))
    organiser.tick("Let players roll real dice", within=organiser.page).look("new")
    organiser.go("Create the campaign").sees("Spectators").look("seats")
    seats = {realm: organiser.page.get_by_role("region", name=realm) for realm in REALMS}
    return organiser, {realm: seat.locator("a.link").inner_text() for realm, seat in seats.items()}


def found(server, phone, years=1):
    """Each player follows the link of a seat."""
    organiser, links = create(server, phone, years)
    players = [phone().open(link).look("join").go("Take this seat") for link in links.values()]
    return Club(organiser, *players)


def arriving(server, phone, *names, at_the_battle=False):
    """These come once the armies have mustered, as below: each open page slows every answer."""
    made = json.loads(another_process(server.data, NEW_CAMPAIGN))
    game, tokens = f"{server.url}/api/v1/games/{made['game']}", made["tokens"]

    def answer(realm, value=None, label=None):
        token = {"Authorization": f"Bearer {tokens[realm.lower()]}"}
        [asked] = [q for q in api.get(game, headers=token).json()["questions"] if q["blocking"]]
        value = value or next(o["value"] for o in asked["options"] if o["label"].startswith(label))
        sent = {"question": asked["id"], "value": value}
        api.post(f"{game}/answers", headers=token, json=sent).raise_for_status()

    with httpx.Client(trust_env=False) as api:
        for realm, face in [*zip(REALMS, FACES, strict=True)] * 2:
            answer(realm, {"faces": [face]})
        for realm, city in zip(REALMS, MUSTER, strict=True):
            answer(realm, label=f"Muster in {city}")
        if at_the_battle:
            for realm in REALMS:
                answer(realm, {"against": ["belcastro"] if realm == "Aldmark" else []})
            answer("Aldmark", label="Attack Vesia by way of Omphal")
            answer("Belcastro", label="Give battle")
    links = {name: f"{server.url}/join/{tokens[name.lower()]}" for name in names}
    return [
        phone().take_seat(link) if name in REALMS else phone().open(link)
        for name, link in links.items()
    ]


def muster(club):
    """Aldmark wins the central city and the first turn."""
    take_turns(*club)
    roll_and_muster(club.players, FACES, MUSTER)
    return club


def roll_and_muster(players, faces, cities):
    """The first player taps, and the others give the same kinds of answer without their pages."""
    first, *others = players
    for prize in ("central city", "order of play"):
        first.roll(prize, faces[0])
        for player, face in zip(others, faces[1:], strict=True):
            owed_by(player).roll(face)
    first.choose("Muster your army", cities[0])
    for player, city in zip(others, cities[1:], strict=True):
        owed_by(player).choose(f"Muster in {city}")


def array(phone, realm):
    return phone.is_told("battle of").task.get_by_role("group", name=realm)
