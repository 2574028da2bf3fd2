"""The project's own virtual environment, `.venv`, made and filled on first use."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_HOME = ROOT / ".venv"
PROGRAMS = _HOME / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")


def prepare(*, development: bool = False) -> None:
    """Install what is needed. Once that is done this needs no network, as in a lecture hall."""
    if sys.version_info < (3, 11):  # noqa: UP036  This script is what an older Python meets first.
        sys.exit(f"Samplewise needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tools = project["dependency-groups"]["dev"] if development else []
    wanted = "\n".join([(ROOT / "requirements.txt").read_text(encoding="utf-8"), *tools])
    record = _HOME / ("installed-for-tests.txt" if development else "installed.txt")
    if record.exists() and record.read_text(encoding="utf-8") == wanted:
        return
    print("Installing into .venv; this takes a minute or two, the first time only.", flush=True)
    if not any(PROGRAMS.glob("pip*")):
        venv.create(_HOME, with_pip=True, symlinks=os.name != "nt")
    run(PYTHON, "-m", "pip", "install", "--quiet", "-r", "requirements.txt", *tools)
    record.write_text(wanted, encoding="utf-8")


def run(*command: str) -> None:
    """Run a command in the project's folder, and stop here if it fails."""
    try:
        status = subprocess.call(command, cwd=ROOT)
    except KeyboardInterrupt:
        status = 130
    if status:
        sys.exit(status)
