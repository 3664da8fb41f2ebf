"""The `boardroom` command. docs/developers/commands.md describes it."""

import errno
import io
import multiprocessing
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import NoReturn

from desktop.commands import components, games, hint, inspect, simulate, window
from desktop.commands.arguments import MISTAKE, UsageError
from desktop.commands.streams import run_with_streams
from engines import BoardroomError
from engines.core.saves import SUFFIX
from engines.sets import files

INTERRUPTED = 130
PIPE_CLOSED = 141

COMMANDS = {
    "play": (window.describe_play, "start a game in a window"),
    "games": (games.describe, "list the games and their options"),
    "simulate": (simulate.describe, "have computer seats play each other"),
    "inspect": (inspect.describe, "show what a spectator may know of a save"),
    "hint": (hint.describe, "advise the seat that is to move in a save"),
    "screenshot": (window.describe_screenshot, "draw a save's window into a picture"),
    "components": (components.describe, "export or check a component set"),
    "self-check": (window.describe_self_check, "prove that this copy works"),
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see `{self.prog} --help`.")


def main(argv: Sequence[str] | None = None) -> int:
    return run_with_streams(partial(_run, sys.argv[1:] if argv is None else list(argv)))


def _run(words: list[str]) -> int:
    # In a frozen build a bot's worker starts here too, and must turn off before anything else.
    multiprocessing.freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _dispatch(words)
        print(end="", flush=True)
    except BoardroomError as error:
        print("boardroom:", " ".join(str(error).splitlines()), file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader has left, as `head` does. Python would complain on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    is_refused_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_refused_write)


def _dispatch(words: list[str]) -> int:
    if not words:
        return window.open_library()
    if words[0] in COMMANDS or words[0].startswith("-"):
        arguments = _parser().parse_args(words)
        status: int = arguments.run(arguments)
        return status
    if not (os.path.lexists(words[0]) or words[0].lower().endswith((SUFFIX, *files.SUFFIXES))):
        guesses = get_close_matches(words[0], COMMANDS, n=1)
        hint = f"did you mean `{guesses[0]}`?" if guesses else "see `boardroom --help`."
        raise UsageError(f"There is no command or file {words[0]!r}; {hint}")
    if len(words) > 1:
        raise UsageError(f"A file is opened alone, without {words[1]!r}.")
    return window.open_file(Path(words[0]))


def _parser() -> Parser:
    parser = Parser(
        prog="boardroom",
        usage="boardroom [FILE]\n       boardroom COMMAND ...",
        description="Without a command, open the library, a saved game or a component set.",
    )
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", prog="boardroom", required=True
    )
    for name, (describe, summary) in COMMANDS.items():
        describe(commands.add_parser(name, help=summary, description=f"{summary.capitalize()}."))
    return parser
