"""A real `dendrita serve`, on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Server:
    process: subprocess.Popen
    printed: str

    @property
    def url(self):
        return re.search(r"Dendrita is at (\S+)", self.printed)[1]

    @property
    def setup_link(self):
        found = re.search(r"http\S+/link/\S+", self.printed)
        return found and found[0]


def environment(settings, workers=0):
    ours = {"DENDRITA_DATA_DIR": str(settings.data_dir), "DENDRITA_WORKERS": str(workers)}
    return os.environ | ours | {"DENDRITA_DATABASE_URL": settings.database_url or ""}


@contextmanager
def serving(settings, *options, command=(sys.executable, "-m", "app"), cwd=None, workers=0):
    with subprocess.Popen(
        [*command, "serve", "--port", "0", *options],
        env=environment(settings, workers),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=cwd,
    ) as process:
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                line = process.stdout.readline()
                assert line, f"The server ended after printing: {printed}"
                printed += line
            yield Server(process, printed)
        finally:
            process.terminate()
