"""The commands that draw. Each checks its request first, and only then imports Qt."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import date
from difflib import get_close_matches
from pathlib import Path

import engines
from desktop.bridge.storage import own_sets
from desktop.commands.arguments import UsageError, add_table, read_components
from engines import Match
from engines.api import new_match_with
from engines.core.seats import HUMAN, LEVELS, seats_for
from engines.registry import find_game
from engines.scenarios.catalogue import every_scenario, find_scenario
from engines.scenarios.daily import daily_deal
from engines.scenarios.scenario import Scenario
from engines.sets import files

SMALLEST_PICTURE = (640, 480)
LARGEST_PICTURE = (7680, 4320)


def describe_play(parser: ArgumentParser) -> None:
    add_table(parser, (HUMAN, *LEVELS), needs_seats=False)
    parser.add_argument("--seed", type=int, metavar="N", help="default: a new one")
    parser.add_argument(
        "--scenario",
        metavar="ID",
        help="in place of the seats: a lesson or challenge from `boardroom games`, or `daily`",
    )
    parser.set_defaults(run=play)


def describe_screenshot(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.png")
    parser.add_argument(
        "--seat", type=int, metavar="N", help="whose view, from 0; default: a spectator's"
    )
    parser.add_argument(
        "--size", type=_size, default=(1920, 1080), metavar="WxH", help="default: 1920x1080"
    )
    parser.set_defaults(run=screenshot)


def describe_self_check(parser: ArgumentParser) -> None:
    parser.add_argument("--on-screen", action="store_true", help="use a real window")
    parser.set_defaults(run=self_check)


def open_library() -> int:
    return _open()


def open_file(path: Path) -> int:
    """The window says what is wrong with it: a file manager shows nothing of stderr."""
    if not _has_screen():
        if files.is_set(path):
            files.read(path, find_game)
        else:
            engines.load(path)
    return _open(file=path)


def play(arguments: Namespace) -> int:
    game, file = find_game(arguments.game).id, arguments.components
    if arguments.scenario is not None:
        if file is not None:
            raise UsageError("A scenario is played on the standard set, so leave out --components.")
        if arguments.seats or arguments.options or arguments.seed is not None:
            raise UsageError("A scenario has its own seats, options and seed, so leave those out.")
        return _open(scenario=(game, _scenario(game, arguments.scenario.strip().lower())))
    if arguments.seats is None:
        raise UsageError("Say who plays with --seats, or name a --scenario.")
    seats = seats_for(arguments.seats)
    options = dict(arguments.options)
    components = None if file is None else own_sets.taken_in(read_components(game, file))
    match = new_match_with(
        components, game, len(seats), arguments.seed, options, seats, deals_styles=True
    )
    return _open(match=match)


def screenshot(arguments: Namespace) -> int:
    if arguments.out.suffix.lower() != ".png":
        raise UsageError(f"The picture is a PNG, so {arguments.out} must end in .png.")
    match = engines.load(arguments.save)
    match.view(arguments.seat)
    with drawing_off_screen():
        from desktop.shell import app
    app.screenshot(match, arguments.out, arguments.seat, arguments.size)
    return 0


def self_check(arguments: Namespace) -> int:
    if not arguments.on_screen:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with _loading_qt():
        from desktop.shell.self_check import check_everything
    for line in check_everything():
        print(line, flush=True)
    return 0


def _scenario(game: str, name: str) -> Scenario:
    found = daily_deal(game, date.today()) if name == "daily" else find_scenario(game, name)
    if found is None:
        guesses = get_close_matches(name, [it.id for it in every_scenario(game)], n=1)
        advice = f"did you mean `{guesses[0]}`?" if guesses else "see `boardroom games`."
        raise UsageError(f"There is no scenario {name!r} in {game}; {advice}")
    return found


def _has_screen() -> bool:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, screens))


def _open(
    file: Path | None = None,
    match: Match | None = None,
    scenario: tuple[str, Scenario] | None = None,
) -> int:
    if not _has_screen():
        raise UsageError("There is no screen to open a window on: DISPLAY is not set.")
    with _loading_qt():
        from desktop.shell import app
    return app.run(file=file, match=match, scenario=scenario)


def drawing_off_screen() -> AbstractContextManager[None]:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return _loading_qt()


@contextmanager
def _loading_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if not (error.name or "").startswith(("Qt", "PySide6", "shiboken6")):
            raise
        raise UsageError(f"Qt cannot start: {error}.") from None


def _size(text: str) -> tuple[int, int]:
    (least_w, least_h), (most_w, most_h) = SMALLEST_PICTURE, LARGEST_PICTURE
    if found := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip()):
        width, height = int(found[1]), int(found[2])
        if least_w <= width <= most_w and least_h <= height <= most_h:
            return width, height
    raise ArgumentTypeError(f"{text!r} is not a size from {least_w}x{least_h} to {most_w}x{most_h}")
