"""Builds the installers for one system into dist/. Run it as `python run.py package SYSTEM`."""

import hashlib
import sys
from argparse import ArgumentParser

import for_linux
import for_macos
import for_windows
from workshop import DIST, draw_icons

SYSTEMS = {"linux": for_linux.build, "windows": for_windows.build, "macos": for_macos.build}


def main() -> None:
    parser = ArgumentParser(prog="python run.py package", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    system = parser.parse_args().system
    DIST.mkdir(exist_ok=True)
    draw_icons()
    built = SYSTEMS[system]()
    sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in built]
    (DIST / f"SHA256SUMS-{system}.txt").write_text("".join(sums), "utf-8", newline="\n")
    for path in built:
        print(f"{path}: {path.stat().st_size / 1e6:.0f} MB", file=sys.stderr)


if __name__ == "__main__":
    main()
