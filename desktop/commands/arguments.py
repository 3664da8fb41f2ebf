"""Arguments and output that several commands share."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path

import msgspec

from engines import BoardroomError
from engines.registry import find_game
from engines.sets import files

MISTAKE = 2
"""The exit status."""


class UsageError(BoardroomError):
    """The command line asks for something that cannot be done."""


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id from `boardroom games`")


def add_table(parser: ArgumentParser, players: Sequence[str], needs_seats: bool = True) -> None:
    """The game, who sits at it and its options."""
    add_game(parser)
    parser.add_argument(
        "--seats",
        required=needs_seats,
        type=_seat_list,
        metavar="A,B,...",
        help=f"who plays each seat: {', '.join(players)}, or LEVEL:STYLE",
    )
    parser.add_argument(
        "--option",
        dest="options",
        action="append",
        default=[],
        type=_setting,
        metavar="KEY=VALUE",
        help="one of the game's options; may be repeated",
    )
    add_components(parser)


def add_components(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--components",
        type=Path,
        metavar="FILE",
        help="a set as TOML, a workbook or a box file; default: the one that comes with the game",
    )


def read_components(game: str, path: Path) -> files.SetFile:
    found = files.read(path, find_game, find_game(game).id)
    if found.remark:
        print("boardroom:", found.remark, file=sys.stderr)
    return found


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(value: object) -> None:
    print(json.dumps(msgspec.to_builtins(value, str_keys=True), indent=2))


def print_table(rows: Sequence[Sequence[object]], indent: str = "") -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (str(cell).ljust(width) for cell, width in zip(row, widths, strict=True))
        print(indent + "  ".join(cells).rstrip())


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _seat_list(text: str) -> list[str]:
    players = [word.strip().lower() for word in text.split(",")]
    if not all(players):
        raise ArgumentTypeError(f"{text!r} has an empty seat; write it like normal,random")
    return players


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip(), value
