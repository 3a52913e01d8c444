"""The `dendrita` command."""

import importlib
import pkgutil
import sys

import click

from app import commands
from app.refusal import Refusal


class Commands(click.Group):
    """Each public module of `app.commands` holds the command of its name.

    Only the one that is called gets imported, so `run` does not wait for the web server's imports.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal


@click.group(cls=Commands)
@click.version_option(package_name="dendrita")
def main() -> None:
    """Dendrita: a tutor for neural networks and genetic algorithms."""
    for stream in (sys.stdout, sys.stderr):
        # Redirected output on Windows is cp1252, which has no Greek letters.
        stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
