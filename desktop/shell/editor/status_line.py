"""The line at the foot of the editor."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLabel


class StatusLine(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)

    def say(self, text: str, is_fault: bool = False) -> None:
        self.setText(text)
        self.setProperty("role", "refusal" if is_fault else "")
        self.style().polish(self)
        QApplication.sendEvent(self, QEvent(QEvent.Type.StyleChange))
