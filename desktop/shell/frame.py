"""The bare window, which styles its widgets to its size and to the player's text size."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMainWindow

from desktop.shell.widgets.style import READING, SHEET, scale_for, scaled, text_size_of
from desktop.table.paint import art, theme


class Frame(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        theme.load_fonts()
        self._styled_for = 0.0, 0.0
        self.setWindowTitle("Boardroom")
        self.setWindowIcon(art.icon("icons/boardroom"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        super().resizeEvent(event)

    def set_text_size(self, factor: float) -> None:
        self.setProperty("text_size", factor)
        self._restyle()

    def _restyle(self) -> None:
        scale, text = sizes = scale_for(self.size()), text_size_of(self)
        if sizes != self._styled_for:
            self._styled_for = sizes
            self.setStyleSheet(scaled(SHEET, scale) + scaled(READING, scale * text))
