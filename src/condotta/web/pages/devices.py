"""A player's list of the devices that have opened his seat, and signing the others out."""

from typing import Final, NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from condotta.club.announcements.devices import device_name
from condotta.club.deadlines.time_zones import moment_in_words, zone_of
from condotta.club.models import Role
from condotta.club.models.devices import Device
from condotta.club.notices import addresses
from condotta.club.seats import assignments, devices
from condotta.kernel.words import Words
from condotta.web.access.addresses import link_to, page_of
from condotta.web.access.clients import browser_of
from condotta.web.access.cookies import remember
from condotta.web.access.guards import admit

MOST_EARLIER: Final = 50


class DeviceRow(NamedTuple):
    name: Words
    since: Words
    is_this: bool


@require_http_methods(["GET", "POST"])
def show(request: HttpRequest, game_id: str, role: str) -> HttpResponse:
    """Before the game starts too. Only a holder of the seat's own link is let in."""
    visitor = admit(request, game_id, role)
    if visitor is None or not visitor.has_devices:
        raise PermissionDenied
    held, browser = visitor.role, browser_of(request)
    if request.method == "POST":
        if request.POST.get("link") == str(held.link_number):
            devices.sign_out_others(held, browser, request.POST.get("keep_email", ""))
        return remember(request, redirect(f"{request.path}?done"), held)
    listed, key = devices.of_player(held), browser.key_for(held)
    devices.mark_checked(held, browser, listed)
    present = [each for each in listed if _is_present(held, each)]
    present_keys = {each.key for each in present}
    earlier = [each for each in listed if each.key not in present_keys]
    subscription = addresses.subscription_of(held)
    email_device = next(
        (d for d in listed if subscription and d.key == subscription.device_key), None
    )
    context = {
        "base": page_of(held),
        "role": held,
        "done": "done" in request.GET,
        "present": [_row(held, each, key) for each in present],
        "earlier": [_row(held, each, key) for each in reversed(earlier[-MOST_EARLIER:])],
        "is_crowded": len(present) >= devices.MOST_PER_LINK,
        "has_programs": any(each.kind == Device.Kind.PROGRAM for each in present),
        "subscription": subscription,
        "email_device": email_device and _row(held, email_device, key),
        "link": link_to(request, held),
    }
    return remember(request, render(request, "devices/devices.html", context), held)


def _is_present(role: Role, device: Device) -> bool:
    if device.kind == Device.Kind.SHARED:
        return assignments.has_shared_device(role.game_id)
    return device.link_number == role.link_number


def _row(role: Role, device: Device, own_key: str) -> DeviceRow:
    name = device_name(device.kind, device.software, device.system)
    return DeviceRow(
        name, moment_in_words(device.created.astimezone(zone_of(role.game))), device.key == own_key
    )
