"""Qt's one application object, which everything that draws needs."""

import gc
import os

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from desktop.table.paint import theme


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        # As an argument too, since on Windows Qt does not see a variable that Python has set.
        platform = os.environ.get("QT_QPA_PLATFORM")
        app = QApplication(["boardroom", *(("-platform", platform) if platform else ())])
        # What was imported lives for ever, and a collection that walks it stalls the window.
        gc.freeze()
    app.setApplicationName("Boardroom")
    app.setDesktopFileName("boardroom")
    # What the style sheet does not reach, such as Qt's own file dialog, must be dark too.
    app.setStyle("Fusion")
    app.setPalette(QPalette(QColor(theme.PANEL[0]), QColor(theme.PANEL[1])))
    # By default, macOS has Tab skip most of what is not a text field or a list.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return app
