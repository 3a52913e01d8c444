"""Make `.venv` and install Dendrita in it, unless that is already done. Names extras to add."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(extras: list[str]) -> None:
    # The folder's own path is part of it: an editable install does not survive being moved.
    recipe = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([*recipe, os.fsencode(ROOT)])).hexdigest()
    stamp = VENV / "-".join(["installed", *extras])
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print("Installing Dendrita's libraries. This happens once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    project = f".[{','.join(extras)}]" if extras else "."
    install = ["install", "--quiet", "--no-compile", "-c", "constraints.txt", "-e", project]
    if subprocess.call([PYTHON, "-m", "pip", "--disable-pip-version-check", *install], cwd=ROOT):
        sys.exit("The installation failed. Check the internet connection, and run this again.")
    stamp.write_text(wanted, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
