"""Starts the app, or draws its window into a file."""

import logging
import math
import os
import signal
import sys
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QBuffer, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QImageWriter
from PySide6.QtWidgets import QApplication

from desktop.bridge import lobby
from desktop.shell.app_object import application
from desktop.shell.frame import Frame
from desktop.shell.open_game import lay_table
from desktop.shell.window import Window
from desktop.shell.window_geometry import WindowGeometry
from desktop.table.paint import theme
from engines import BoardroomError, Match
from engines.core.files import cause_of, write_atomically
from engines.scenarios.scenario import Scenario

LONGEST_SIDE = 8192
QUIET_SECONDS = 10
SPEAKER_DELAY = 300
"""Milliseconds, so that the first screen is drawn before another process starts."""

logger = logging.getLogger(__name__)


class FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        self._window.open(Path(event.file()))
        return True


def run(
    file: Path | None = None,
    match: Match | None = None,
    scenario: tuple[str, Scenario] | None = None,
) -> int:
    """Open the library, a file, a match or a game's scenario, and return the exit status."""
    app = application()
    window = Window()
    WindowGeometry(window).show()
    window.activateWindow()
    catch_faults(window)
    if sys.platform == "darwin":
        app.installEventFilter(FileOpener(window))
    # Every move is already on disk, and Python would not see Ctrl+C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        if match is not None:
            window.play(match)
        elif scenario is not None:
            window.begin(*scenario)
        elif file is not None:
            window.open(file)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    window.greet()
    QTimer.singleShot(SPEAKER_DELAY, window, window.speaker.start)
    status = app.exec()
    sys.excepthook = sys.__excepthook__
    window.put_away()
    return status


def screenshot(
    match: Match, out: Path, seat: int | None = None, size: tuple[int, int] = (1920, 1080)
) -> None:
    """Draw the whole window as that seat sees it. None is the spectator."""
    lobby.check_seat(match, seat)
    if not all(0 < side <= LONGEST_SIDE for side in size):
        raise BoardroomError(f"A screenshot's sides are 1 to {LONGEST_SIDE} pixels long.")
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = application()
    kind = out.suffix.lower().removeprefix(".").encode(errors="replace") or b"png"
    if kind not in QImageWriter.supportedImageFormats():
        raise BoardroomError(f"Cannot write a {out.suffix} picture; name it .png.")
    frame = Frame()
    frame.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    frame.setFixedSize(*size)
    session, screen = lay_table(match, theme.Motion(speed=0))
    picture = QBuffer()
    try:
        frame.setCentralWidget(screen)
        frame.show()
        app.processEvents()
        session.show_as(seat)
        app.processEvents()
        screen.settle()
        QImageWriter(picture, kind).write(frame.grab().toImage())
        write_atomically(out, bytes(picture.data().data()))
    except OSError as error:
        raise BoardroomError(f"Cannot write {out}: {cause_of(error)}.") from None
    finally:
        session.close()
        frame.deleteLater()
        app.sendPostedEvents(frame, QEvent.Type.DeferredDelete)


def catch_faults(window: Window) -> None:
    """Show an uncaught exception and carry on, but not each time that a repaint repeats it."""
    last_met: dict[str, float] = {}

    def report(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        account, now = "".join(traceback.format_exception(error)), time.monotonic()
        is_repeat = now - last_met.get(account, -math.inf) < QUIET_SECONDS
        last_met[account] = now
        if not is_repeat:
            logger.error("%s", account)
            kept = "\n\nYour game is kept as it was after the last move." if window.game else ""
            text = f"{type(error).__name__}: {error}{kept}"
            # Later, because this may be the middle of painting.
            QTimer.singleShot(0, window, lambda: window.report_fault(text, account))

    sys.excepthook = report
