"""Every check, after installing what it needs: `python3 scripts/test.py [pytest's flags]`."""

import os
import shutil
import subprocess
import sys

from environment import PROGRAMS, PYTHON, ROOT, prepare, run

_START_BROWSER = "from benchmarks.harness import chromium\nwith chromium(): pass"


def browser_starts() -> bool:
    tried = subprocess.run([PYTHON, "-c", _START_BROWSER], cwd=ROOT, capture_output=True)
    return tried.returncode == 0


def install_browser() -> None:
    """Debian's Chromium where we may install it, as in a container; otherwise Playwright's."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"])
    if not browser_starts():
        subprocess.call([PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"])
    if not browser_starts():
        sys.exit(
            "The browser tests need Chromium, and none would start. Install Chromium or Chrome, "
            "or name one in the CHROMIUM variable. On Linux, "
            f"`{PYTHON} -m playwright install-deps chromium` adds missing system libraries."
        )


prepare(development=True)
if not browser_starts():
    install_browser()
run(PYTHON, "-m", "ruff", "check", ".")
run(PYTHON, "-m", "ruff", "format", "--check", ".")
run(PYTHON, "-m", "mypy")
run(str(PROGRAMS / "lint-imports"))
run(PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:])
