"""`boardroom components`"""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from desktop.bridge.storage import boxes, own_sets
from desktop.commands.arguments import (
    MISTAKE,
    UsageError,
    add_components,
    add_game,
    print_table,
    read_components,
)
from desktop.commands.window import drawing_off_screen
from engines.core.components import Source
from engines.core.errors import ComponentError, WrongValues
from engines.core.files import read_bytes
from engines.core.game import Game
from engines.core.wording import counted, listed
from engines.registry import find_game
from engines.sets import files
from engines.sets.box_files import LARGEST_BOX
from engines.sets.documents import as_toml
from engines.sets.provenance import count_sources
from engines.sets.spreadsheets import as_workbook


def describe(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="export|check", required=True)
    exporting = actions.add_parser("export", help="write a game's set to a file, or print it")
    add_game(exporting)
    add_components(exporting)
    exporting.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help=f"ending in {listed(files.SUFFIXES, 'or')}; default: print TOML",
    )
    exporting.add_argument("--force", action="store_true", help="replace FILE if it exists")
    exporting.set_defaults(run=export)
    checking = actions.add_parser("check", help="read a set, play games on it and draw them")
    checking.add_argument("file", type=Path, metavar="FILE")
    checking.set_defaults(run=check)


def export(arguments: Namespace) -> int:
    game, file, out = find_game(arguments.game), arguments.components, arguments.out
    if out is not None and out.suffix.lower() not in files.SUFFIXES:
        raise UsageError(f"{out} must end in {listed(files.SUFFIXES, 'or')}.")
    components = game.components
    if file is not None:
        # Its pictures are stored, so that they are still there when its TOML becomes a box again.
        components = own_sets.taken_in(read_components(game.id, file))
    if out is None:
        # As bytes: TOML is UTF-8, whatever the console's encoding.
        sys.stdout.buffer.write(_as_toml(game, components))
        return 0
    data, remark = _exported(game, components, out)
    if not arguments.force and _holds_other_than(data, out):
        raise UsageError(f"{out} exists already. Name another file, or add --force to replace it.")
    own_sets.write(out, data)
    print(f"Wrote the set for {game.info.title} to {out}. {remark}".strip())
    return 0


def check(arguments: Namespace) -> int:
    try:
        game, components, _, remark = files.read(arguments.file, find_game, must_be_playable=False)
    except WrongValues as error:
        return _fail(arguments.file, error.mistakes)
    with drawing_off_screen():
        from desktop.shell.check.report import check_set
    report = check_set(components)
    if report.findings:
        return _fail(arguments.file, report.findings)
    sources = count_sources(components)
    print(f"A playable set for {game.info.title}: {report.summary} {remark}".strip())
    print_table([("source", "values"), *((source, sources[source]) for source in Source)])
    return 0


def _fail(file: Path, findings: list[str]) -> int:
    found = "".join(f"\n  {finding}." for finding in findings)
    print(f"boardroom: {file.name} does not pass the check:{found}", file=sys.stderr)
    return MISTAKE


def _exported(game: Game[Any, Any], components: Any, out: Path) -> tuple[bytes, str]:
    """The file's content, and a remark on the pictures that it lacks."""
    if out.suffix.lower() == files.BOX:
        return boxes.as_box(components, out.name)
    if out.suffix.lower() == files.WORKBOOK:
        data, lack = as_workbook(components), "leaves out"
    else:
        data, lack = _as_toml(game, components), "only names"
    pictures = counted(len(components.pictures), "picture")
    remark = f"It {lack} its {pictures}: a box file carries pictures too."
    return data, remark if components.pictures else ""


def _as_toml(game: Game[Any, Any], components: Any) -> bytes:
    """The game's own set keeps its comments."""
    return game.components_text.encode() if components is game.components else as_toml(components)


def _holds_other_than(data: bytes, path: Path) -> bool:
    try:
        return os.path.isfile(path) and read_bytes(path, LARGEST_BOX, ComponentError) != data
    except ComponentError:
        return True
