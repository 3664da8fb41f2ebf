"""Builds the installers for one system into dist/. Run it as `python run.py package SYSTEM`."""

import hashlib
import sys
from argparse import ArgumentParser
from importlib import import_module
from importlib.util import find_spec

from workshop import DIST, draw_icons

SYSTEMS = ("linux", "windows", "macos")


def main() -> None:
    parser = ArgumentParser(prog="python run.py package", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    system = parser.parse_args().system
    if system == "macos" and sys.platform != "darwin":
        sys.exit("The macOS app can only be built on macOS; the release workflow does so.")
    if not find_spec("pi_heif"):
        # Its replacement, pillow-heif, brings an encoder under the GPL.
        sys.exit("The installers ship pi-heif, which this Python lacks. Build with Python 3.11.")
    DIST.mkdir(exist_ok=True)
    draw_icons()
    built = import_module(f"for_{system}").build()
    sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in built]
    (DIST / f"SHA256SUMS-{system}.txt").write_text("".join(sums), "utf-8", newline="\n")
    for path in built:
        print(f"{path}: {path.stat().st_size / 1e6:.0f} MB", file=sys.stderr)


if __name__ == "__main__":
    main()
