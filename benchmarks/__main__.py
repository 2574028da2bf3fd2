"""Every benchmark, each in a process of its own: `python -m benchmarks [--soak MINUTES]`."""

import argparse
import subprocess
import sys

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--soak", default="20", help="minutes of classes coming and going; 0 for none")
minutes = parser.parse_args().soak

parts = [[name] for name in ("browser", "network", "crowd", "classroom", "own_data", "engine")]
if float(minutes):
    parts.append(["crowd", "--soak", minutes])
for name, *options in parts:
    print("\n##", name, *options, end="\n\n", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *options], check=True)
