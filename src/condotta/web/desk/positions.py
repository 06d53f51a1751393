"""Where a seat stands and what it alone knows, in sentences, for each of our rule sets."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from condotta.kernel.values import Seat
from condotta.kernel.words import Phrase, Words, listed, say, say_counted
from condotta.rulesets.baltic import view as baltic
from condotta.rulesets.baltic.cards import CARDS
from condotta.rulesets.baltic.words import in_units
from condotta.rulesets.impetus import view as impetus
from condotta.rulesets.impetus import words as realm_words
from condotta.rulesets.mordheim import view as mordheim
from condotta.rulesets.mordheim import words as warband_words


class Brief(NamedTuple):
    position: list[Phrase]
    secrets: list[Phrase]


def brief_of(setup: Any, view: Any, seat: Seat) -> Brief | None:
    if isinstance(view, impetus.View):
        return Brief([*_realm(setup, view, seat)], [*_realms_secrets(setup, view, seat)])
    if isinstance(view, mordheim.View):
        return Brief([*_warband(setup, view, seat)], [])
    if isinstance(view, baltic.BattleView):
        return Brief([*_command(setup, view, seat)], [*_commands_secrets(view)])
    return None


def _naming(
    sentence: Phrase, keys: Iterable[str | None], names: Mapping[str, Words]
) -> list[Phrase]:
    """No sentence at all, where there is nothing to name."""
    named = [names[key] for key in keys if key]
    return [sentence.about(names=listed(named))] if named else []


def _realm(setup: Any, view: impetus.View, seat: Seat) -> Iterator[Phrase]:
    realm, realms, cities = view.realms[seat], setup.seat_names, setup.city_names
    held = [city for city, holder in view.holders.items() if holder == seat]
    yield say("Your capital is {city}.", city=cities[realm.capital])
    yield from _naming(say("You hold {names}."), held, cities)
    if realm.at is not None:
        army = say("Your army has {units}, and is at {city}.")
        yield army.about(units=realm_words.units(len(realm.army)), city=cities[realm.at])
    yield from _naming(say("You are at war with {names}."), realm.enemies, realms)
    yield from _naming(say("You are allied with {names}."), realm.allies, realms)
    yield from _naming(say("You are the vassal of {names}."), [realm.lord], realms)
    vassals = [other for other, each in view.realms.items() if each.lord == seat]
    yield from _naming(say("You are the lord of {names}."), vassals, realms)
    besieged = [city for city, siege in view.sieges.items() if siege.besieger == seat]
    yield from _naming(say("You are besieging {names}."), besieged, cities)
    yield from _naming(say("Under siege: {names}."), [c for c in view.sieges if c in held], cities)
    for offer in view.offers:
        if not offer.secret and seat in (offer.proposer, offer.to):
            yield realm_words.terms(setup, offer)


def _realms_secrets(setup: Any, view: impetus.View, seat: Seat) -> Iterator[Phrase]:
    if (secrets := view.secrets) is None:
        return
    realm, realms = view.realms[seat], setup.seat_names
    if realm.hidden and realm.at is not None:
        yield say("The others cannot see where your army is.")
    if secrets.prestige != realm.score.prestige:
        yield say(
            "With secret gifts, you have {points}.", points=realm_words.points(secrets.prestige)
        )
    for sentence, seats in (
        (say("You are secretly allied with {names}."), secrets.secret_allies),
        (say("Your borders are open to {names}."), secrets.lets_pass),
        (say("You may cross the lands of {names}."), secrets.may_cross),
        (say("You have leave to declare war on {names}."), secrets.leave_for_war),
        (say("You have sealed a declaration of war on {names}."), secrets.declarations or ()),
    ):
        yield from _naming(sentence, seats, realms)
    if secrets.declarations == ():
        yield say("You have sealed a blank declaration.")
    yield from (realm_words.terms(setup, offer) for offer in view.offers if offer.secret)


def _warband(setup: Any, view: mordheim.View, seat: Seat) -> Iterator[Phrase]:
    warband, areas = view.warbands[seat], {area.id: area.name for area in view.areas}
    roster = warband.roster
    yield say(
        "Your warband has {models} and {gold}, and a rating of {rating}.",
        models=warband_words.models(roster.model_count),
        gold=warband_words.crowns(roster.gold),
        rating=warband.rating,
    )
    held = [area for area, holder in view.holders.items() if holder == seat]
    yield from _naming(say("Your camp is {names}."), [warband.camp], areas)
    yield from _naming(say("You hold {names}."), held, areas)
    cut_off = [area for area in held if area in view.isolated]
    yield from _naming(say("Cut off from your camp: {names}."), cut_off, areas)
    for fight in view.fights.values():
        if fight.outcome is not None or seat not in (fight.attacker, fight.defender):
            continue
        where = warband_words.place(setup, fight.area)
        if fight.defender is None:
            yield say("You wait your turn to attack {place}.", place=where)
        else:
            enemy = setup.seat_names[fight.opponent(seat)]
            yield say("{place}: you are to fight {name}.", place=where, name=enemy)


def _command(setup: Any, view: baltic.BattleView, seat: Seat) -> Iterator[Phrase]:
    own = view.sides[side := setup.side_of[seat]]
    pieces = sum(p.owner == seat and p.status == "in_play" for p in view.pieces.values())
    yield say_counted(
        "You fight for {side}, with {count} unit or general in play.",
        "You fight for {side}, with {count} units and generals in play.",
        pieces,
        side=own.name,
    )
    friends = [each for each in own.muster.seats if each != seat]
    yield from _naming(say("On your side: {names}."), friends, setup.seat_names)
    for each in (own, *(other for key, other in view.sides.items() if key != side)):
        losses = say("{side} has lost {lost}, and breaks at {threshold}.")
        yield losses.about(
            side=each.name, lost=in_units(each.halves_lost), threshold=each.threshold
        )


def _commands_secrets(view: baltic.BattleView) -> Iterator[Phrase]:
    if view.secrets is None:
        return
    names = {key: card.name for key, card in CARDS.items()}
    yield from _naming(say("Your cards are {names}."), view.secrets.hand or (), names)
    if view.phase == "deployment" and (view.secrets.sealed or view.secrets.allotted):
        yield say("Your side has begun to deploy in secret. The game's page shows how.")
