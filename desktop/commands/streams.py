"""Output for the windowed program on Windows, which starts without standard streams."""

import ctypes
import io
import sys
from collections.abc import Callable

PARENT_PROCESS = -1
ERROR_ICON = 0x10


def run_with_streams(command: Callable[[], int]) -> int:
    """Run a command, keep what it prints to a missing stream, and hand that over at its end.

    Not before, since a program that has joined a terminal is ended when the terminal is closed.
    """
    printed = io.BytesIO()
    stand_in = io.TextIOWrapper(printed, "utf-8", "replace", newline="", write_through=True)
    streams, status = (sys.stdout, sys.stderr), 0
    sys.stdout, sys.stderr = (stream or stand_in for stream in streams)
    try:
        status = command()
    finally:
        sys.stdout, sys.stderr = streams
        if text := printed.getvalue().decode():
            _hand_over(text, has_failed=status != 0)
    return status


def _hand_over(text: str, has_failed: bool) -> None:
    if sys.platform == "win32":
        if ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS):
            with open("CONOUT$", "w", encoding="utf-8") as terminal:
                # The terminal has not waited, so its prompt is on this line already.
                terminal.write(f"\n{text}")
        elif has_failed:
            ctypes.windll.user32.MessageBoxW(None, text, "Boardroom", ERROR_ICON)
