"""From a fresh clone to the running app: `python3 scripts/run.py [--lan] [Streamlit's flags]`."""

import sys

from environment import PYTHON, prepare, run

prepare()
run(PYTHON, "-m", "components.launcher", *sys.argv[1:])
