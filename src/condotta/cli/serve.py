import errno
import io
import ipaddress
import os
import socket
import sys
import threading
import webbrowser
from typing import Annotated, Final

import ifaddr
import typer
from django.conf import settings

from condotta.cli.common import DataFolder, fail, using_data
from condotta.web.server.databases import VARIABLE, database_url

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
    workers: Annotated[
        int, typer.Option(metavar="N", min=1, max=64, help="Server processes, on PostgreSQL.")
    ] = 1,
) -> None:
    """Run the referee, and print the host's link."""
    if workers > 1 and not database_url():
        fail(
            f"--workers {workers} is not possible: SQLite is served by one process. "
            f"Set {VARIABLE} to use PostgreSQL."
        )
    listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
    addresses = lan_addresses() if lan else []
    os.environ["CONDOTTA_LAN_ADDRESSES"] = " ".join(addresses)
    os.environ["CONDOTTA_DEMO"] = "1" if demo else ""
    with using_data(data) as folder:
        from condotta.club.notices.addresses import mail_service
        from condotta.club.seats.links import host_token
        from condotta.web.server import main
        from condotta.web.server.workers import WorkerFailed

        port = listener.getsockname()[1]
        local = f"http://127.0.0.1:{port}"
        site = settings.PUBLIC.geturl() or local
        host_link = f"{site}/host/{host_token()}"
        report = [f"Condotta is serving at {local}", f"  Host's link:  {host_link}"]
        if demo:
            report.append(f"  Demo:         {site}/")
        kept = f"PostgreSQL, and the key to their links in {folder}" if database_url() else folder
        report.append(f"  Games kept in {kept}")
        if lan:
            report += for_phones([f"http://{address}:{port}" for address in addresses])
        if site == local and (saved := mail_service().public_address):
            report.append(f"Notices have no links until you set CONDOTTA_PUBLIC_URL={saved}")
        report.append("Press Ctrl-C to stop.")
        page = None if no_browser or site != local else host_link
        try:
            main.serve(listener, workers, lambda: _welcome(report, page))
        except WorkerFailed:
            fail("A worker could not start.")


def for_phones(urls: list[str]) -> list[str]:
    if not urls:
        return ["  For phones:   no network was found. Join one, and start again."]
    return [*(f"  For phones:   {url}" for url in urls), *_qr_code(urls[0])]


def _qr_code(url: str) -> list[str]:
    """Its light parts are drawn, white on black, so that it is the same in any terminal's theme."""
    import segno

    code = segno.make(url, micro=False)
    code.terminal(drawing := io.StringIO(), compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        # Without block characters, each square is two plain ones, lost in their own background.
        squares = typer.style("##", "bright_white", "bright_white"), typer.style("  ", bg="black")
        return [f"  {''.join(squares[dark] for dark in row)}" for row in code.matrix_iter(border=2)]
    lines = drawing.getvalue().splitlines()
    return [f"  {typer.style(line, fg='bright_white', bg='black')}" for line in lines]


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
