import errno
import ipaddress
import os
import socket
import threading
import webbrowser
from typing import Annotated, Final

import ifaddr
import typer

from condotta.cli.common import DataFolder, fail, using_data

PORT: Final = 8450


def serve(
    demo: Annotated[
        bool, typer.Option("--demo", help="Offer games in progress, to play against bots.")
    ] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the network connect.")
    ] = False,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = PORT,
    data: DataFolder = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open one.")] = False,
    workers: Annotated[int, typer.Option(metavar="N", min=1, help="Server processes.")] = 1,
) -> None:
    """Run the referee, and print the host's link."""
    if workers > 1:
        fail(f"--workers {workers} is not possible: SQLite is served by one process.")
    listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
    addresses = lan_addresses() if lan else []
    os.environ["CONDOTTA_LAN_ADDRESSES"] = " ".join(addresses)
    os.environ["CONDOTTA_DEMO"] = "1" if demo else ""
    with using_data(data) as folder:
        from condotta.club.demo import DEMOS, ensure_demo
        from condotta.club.links import host_token, token
        from condotta.web import server

        port = listener.getsockname()[1]
        local = f"http://127.0.0.1:{port}"
        host_link = f"{local}/host/{host_token()}"
        report = [f"Condotta is serving at {local}", f"  Host's link:  {host_link}"]
        for name in DEMOS if demo else ():
            report.append(f"  Demo seat:    {local}/join/{token(ensure_demo(name))} ({name})")
        report += [f"  For phones:   http://{address}:{port}" for address in addresses]
        if lan and not addresses:
            report.append("  For phones:   no network was found. Join one, and start again.")
        report += [f"  Games kept in {folder}", "Press Ctrl-C to stop."]
        server.serve(listener, lambda: _welcome(report, None if no_browser else host_link))


def _welcome(report: list[str], page: str | None) -> None:
    typer.echo("\n".join(report))
    if page is not None:
        # A text browser would otherwise hold the server up until it was closed.
        threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Stop the other program, or choose another with --port.")
        fail(f"Port {port} cannot be opened: {error.strerror}.")
    # Accepted connections inherit it. Without it, every reply waits for a delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the ranges that routers usually give out first."""
    found = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return sorted(
        dict.fromkeys(usable),
        key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")),
    )
