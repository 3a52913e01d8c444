"""`dendrita worker`."""

import signal
import time
from contextlib import suppress

import click

from app.domain.experiments.kinds import warm_up
from app.operations.site import open_site
from app.refusal import Refusal
from app.settings import Settings
from app.worker import supervised_workers


@click.command()
def worker() -> None:
    """Take background work, on any machine that reaches the database."""
    settings = Settings()
    if not settings.workers:
        raise Refusal("DENDRITA_WORKERS is 0, so there is no worker to start.")
    open_site(settings).close()
    warm_up()  # once, so that the workers find the kernels compiled
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), supervised_workers(settings):
        click.echo(f"Workers: {settings.workers}. Press Ctrl+C to stop.")
        while True:
            time.sleep(3600)
    click.echo("Stopped.", err=True)
