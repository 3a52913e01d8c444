"""`dendrita serve`."""

import gc
import socket
import sys
from functools import partial
from ipaddress import IPv4Address

import click
import ifaddr
import segno
import uvicorn

from app.accounts.links import setup_link
from app.db import Database, utc_now
from app.domain.experiments.kinds import warm_up
from app.interface.visit import Site
from app.interface.web import create_app
from app.operations.backup import backing_up_daily
from app.operations.demo import prepare_demo
from app.operations.site import open_site
from app.refusal import Refusal
from app.settings import Settings
from app.supervisor import supervised
from app.worker import supervised_workers

EVERY_INTERFACE = "0.0.0.0"
# Adapters of containers, virtual machines and tunnels, which students' phones cannot reach.
VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "virtual",
    "tun",
    "tap",
    "vpn",
    "wg",
)


@click.command()
@click.option("--host", help="Address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--demo", is_flag=True, help="Use a separate folder with a simulated class.")
@click.option("--classroom", is_flag=True, help="Serve the local network, and show a QR code.")
@click.option("--processes", type=click.IntRange(1, 64), default=1, help="That serve pages.")
def serve(host: str | None, port: int, demo: bool, classroom: bool, processes: int) -> None:
    """Prepare the database and serve the site."""
    settings = Settings().for_demo() if demo else Settings()
    host = host or (EVERY_INTERFACE if classroom else "127.0.0.1")
    shown, *others = _addresses(host, classroom)
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    url = (settings.public_url or f"http://{shown}:{port}").rstrip("/")
    if classroom:
        settings = settings.model_copy(update={"public_url": url})

    click.echo(f"Data folder: {settings.data_dir}\nPreparing the course and the engine…", err=True)
    database = open_site(settings)
    warm_up()
    if demo:
        prepare_demo(database, utc_now())
    with database.write() as session:
        token = setup_link(session, utc_now())
    server = _server(Site(settings, database, demo))

    click.echo(f"\nDendrita is at {url}")
    if classroom:
        segno.make_qr(url).terminal(out=sys.stdout, compact=True)
    for other in others:
        click.echo(f"If students cannot reach it, start again with --host {other}")
    if token:
        click.echo(f"Create the admin account with this one-time link:\n  {url}/link/{token}")
    click.echo("Press Ctrl+C to stop.")
    try:
        with (
            supervised(processes - 1, partial(_serve_too, settings, demo, listener)),
            supervised_workers(settings),
            backing_up_daily(database, settings),
        ):
            server.run([listener])
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)
    finally:
        database.close()


def _server(site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(site),
        access_log=False,  # addresses hold one-time tokens
        log_level="warning",
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )
    gc.freeze()  # or the lists of a large result set off collections that walk all of Numba
    return uvicorn.Server(config)


def _serve_too(settings: Settings, demo: bool, listener: socket.socket, _stop: object) -> None:
    warm_up()
    _server(Site(settings, Database(settings), demo)).run([listener])


def _addresses(host: str, classroom: bool) -> list[str]:
    """What to show people, the likeliest first."""
    if host != EVERY_INTERFACE:
        return [f"[{host}]" if ":" in host else host]
    if not classroom:
        return ["127.0.0.1"]
    if found := network_addresses(list(ifaddr.get_adapters())):
        return found
    raise Refusal(
        "This computer is not on a network. Connect it to the classroom's, and try again."
    )


def network_addresses(adapters: list[ifaddr.Adapter]) -> list[str]:
    """Read from the machine's own interfaces: no other host is contacted."""
    found = [
        (any(word in adapter.nice_name.lower() for word in VIRTUAL), IPv4Address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Refusal(
            "Cannot serve on %(address)s (%(cause)s). Try another --port.",
            address=f"{host}:{port}",
            cause=error.strerror,
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
