"""The `samplewise` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

# Relative, because an installed copy of this module is imported as samplewise.components.launcher.
from .network import lan_addresses

APP = Path(__file__).resolve().parent.parent / "app.py"


def streamlit_arguments(arguments: Sequence[str]) -> list[str]:
    """What to pass to `streamlit`. Later flags win there, so the user's own come last."""
    parser = argparse.ArgumentParser(
        prog="samplewise",
        description="Run Samplewise. It listens on 127.0.0.1 unless told otherwise.",
        epilog="Every other flag goes to `streamlit run`, for example --server.port 8600.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--lan",
        action="store_true",
        help="serve the local network, and print the students' address",
    )
    options, theirs = parser.parse_known_args(arguments)
    ours = []
    if options.lan:
        addresses = lan_addresses()
        if not addresses:
            parser.error("--lan needs a network, but this computer is not connected to one")
        # Naming the address also keeps Streamlit from asking an outside service for it.
        ours = ["--server.address=0.0.0.0", f"--browser.serverAddress={addresses[0]}"]
    return ["run", str(APP), *ours, *theirs]


def main() -> None:
    arguments = streamlit_arguments(sys.argv[1:])
    from streamlit.web.cli import main as streamlit  # Slow to import, and --help needs none of it.

    streamlit(arguments, prog_name="samplewise")


if __name__ == "__main__":
    main()
