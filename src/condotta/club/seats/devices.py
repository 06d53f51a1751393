"""The devices that hold a seat. Only its player can see them, and sign them out."""

from datetime import datetime
from typing import Any, Final, NamedTuple

from django.utils import timezone

from condotta.club.announcements.devices import (
    DeviceSignedIn,
    EmailRemoved,
    OthersSignedOut,
    TooManyDevices,
)
from condotta.club.deadlines.time_zones import zone_of
from condotta.club.models import Role, audience_of, player_of
from condotta.club.models.devices import Device
from condotta.club.notices.outbox import subscriptions
from condotta.club.play import log
from condotta.club.play.changes import ping_players
from condotta.club.runtime import queries
from condotta.club.runtime.locks import writing
from condotta.club.seats import assignments, links, substitutes
from condotta.kernel.events import Event

MOST_PER_LINK: Final = 50
"""More are let in but not listed, and the player is warned until he signs them out."""
LONGEST_AGENT: Final = 400
LONGEST_NAME: Final = 40


class Client(NamedTuple):
    """The sender of a request."""

    kind: Device.Kind
    identity: str
    """What tells it from others of its kind."""
    user_agent: str = ""

    def key_for(self, role: Role) -> str:
        return links.device_key(role, self.kind, self.identity)


def find(role: Role, client: Client) -> Device | None:
    """Among those that hold the role's present link."""
    where = 'role_id = %s AND link_number = %s AND "key" = %s'
    return queries.first(Device, where, role.id, role.link_number, client.key_for(role))


def sign_in(role: Role, client: Client) -> None:
    """Called on every use of a link, before anything of the seat is shown."""
    if is_tracked(role) and find(role, client) is None and not _has_too_many(role):
        device = _described(role, client)
        with writing(role.game_id):
            if find(role, client) is None:
                # A sole holder has nothing to learn, and his program's events stay reproducible.
                alone = not (role.claimed or role.devices.exists())
                device.save()
                if not alone:
                    _log_sign_ins(role)
    assignments.claim(role)


def open_on_shared_device(role: Role, browser_id: str) -> None:
    """Each time is logged, since anybody can tap the seat's name. For use inside `writing`."""
    role.devices.filter(kind=Device.Kind.SHARED).delete()
    key = Client(Device.Kind.SHARED, browser_id).key_for(role)
    role.devices.create(kind=Device.Kind.SHARED, key=key, link_number=role.link_number)
    _log_sign_ins(role)


def is_open_on(role: Role, browser_id: str) -> bool:
    """Whether this browser opened the seat on the shared device, and has it still."""
    return role.opened and find(role, Client(Device.Kind.SHARED, browser_id)) is not None


def is_tracked(role: Role) -> bool:
    """In a demo there is nobody to keep a secret from."""
    return role.seat is not None and not role.game.demo


def of_player(role: Role) -> list[Device]:
    """Oldest first, with those whose link has been replaced."""
    everything = queries.select(Device, "role_id = %s ORDER BY id", role.id)
    return substitutes.of_present_player(role, everything)


def has_news(role: Role, client: Client) -> bool:
    """Each device keeps its own mark, so an intruder cannot dismiss the player's warning."""
    key, listed = client.key_for(role), of_player(role)
    checked = max((each.checked_up_to for each in listed if each.key == key), default=0)
    crowded = sum(each.link_number == role.link_number for each in listed) >= MOST_PER_LINK
    # A calendar reads only dates, and got its address from a device that is listed.
    others = (each for each in listed if each.key != key and each.kind != Device.Kind.CALENDAR)
    return crowded or any(each.id > checked for each in others)


def mark_checked(role: Role, client: Client, shown: list[Device]) -> None:
    newest = max((each.id for each in shown), default=0)
    if (own := find(role, client)) and own.checked_up_to < newest:
        with writing(role.game_id):
            role.devices.filter(id=own.id).update(checked_up_to=newest)


def sign_out_others(role: Role, client: Client, keep_email: str) -> None:
    """Replaces the link, and keeps this one browser in.

    An email address stays if this browser gave it, or if it is `keep_email`.
    """
    with writing(role.game_id):
        live = Role.objects.filter(id=role.id, generation=role.generation, renewals=role.renewals)
        if not live.update(renewals=role.renewals + 1):
            return
        own = find(role, client) or _described(role, client)
        role.renewals += 1
        own.link_number, own.logged = role.link_number, True
        own.save()
        _tell(role, OthersSignedOut(own.software, own.system, _local(role, timezone.now())))
        subscription = subscriptions().filter(reader=role)
        subscription.filter(email=keep_email).update(device_key=own.key)
        if subscription.exclude(device_key=own.key).delete()[0]:
            _tell(role, EmailRemoved())
        ping_players(role.game_id, (role.name,))


def _has_too_many(role: Role) -> bool:
    return role.devices.filter(link_number=role.link_number).count() >= MOST_PER_LINK


def _described(role: Role, client: Client) -> Device:
    from ua_parser import parse_os, parse_user_agent

    agent = client.user_agent[:LONGEST_AGENT]
    software, system = parse_user_agent(agent), parse_os(agent)
    # Programs and calendars that the parser does not know begin with their own name.
    own_name = "" if client.kind == Device.Kind.BROWSER else agent.partition("/")[0]
    return Device(
        role=role,
        link_number=role.link_number,
        key=client.key_for(role),
        kind=client.kind,
        software=_printable(software.family if software else own_name),
        system=_printable(system.family if system else ""),
    )


def _printable(name: str) -> str:
    return "".join(filter(str.isprintable, name))[:LONGEST_NAME].strip()


def _log_sign_ins(role: Role) -> None:
    unlogged = role.devices.filter(logged=False)
    for each in unlogged:
        when = _local(role, each.created)
        _tell(role, DeviceSignedIn(each.kind, each.software, each.system, when))
    unlogged.update(logged=True)
    if _has_too_many(role):
        _tell(role, TooManyDevices())
    # A ping would reload the lobby, and with it an army that is being typed.
    if role.game.started:
        ping_players(role.game_id, (role.name,))


def _tell(role: Role, event: Event[Any]) -> None:
    log.announce(role.game, event, audience_of((player_of(role.name),)))


def _local(role: Role, moment: datetime) -> datetime:
    return moment.astimezone(zone_of(role.game)).replace(microsecond=0)
