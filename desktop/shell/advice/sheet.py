"""Rows to choose from with an explanation under them, in the largest type at which all fits."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QScrollArea, QWidget

from desktop.shell.advice.choices import ChoiceButton, Row
from desktop.shell.advice.page import Page
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.scaled_screen import on_screen
from desktop.table.geometry import Box
from desktop.table.paint.canvas import Canvas

SIZES = (17, 16, 15, 14)
FEWEST_PIXELS = 10.4
ROW_SIZE = 16
"""The rows keep their size, so that none moves from under the pointer when another is chosen."""
GAP, SCROLL_BAR = 4, 14


class _Paper(Chrome):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()

    def paint(self, canvas: Canvas, box: Box) -> None:
        for page in self.pages:
            page.paint(canvas)


class AdviceSheet(QScrollArea):
    """It scrolls only if even the smallest type does not fit."""

    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.options: list[ChoiceButton] = []
        self._paper, self._group = _Paper(), QButtonGroup(self)
        self._preface: Callable[[Page], None] = lambda page: None
        self._explanation: Callable[[Page], None] = lambda page: None
        self._group.idClicked.connect(self.picked)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self._paper)

    @property
    def words(self) -> list[str]:
        """All that is written above and below the rows."""
        return [text for page in self._paper.pages for text in page.words]

    @property
    def is_scrolled(self) -> bool:
        return self._paper.height() > self.height()

    def offer(self, rows: Sequence[Row]) -> None:
        if list(rows) == [it.row for it in self.options]:
            return
        for old in self.options:
            self._group.removeButton(old)
            old.hide()
            old.deleteLater()
        self.options = [ChoiceButton(row, self._paper) for row in rows]
        for index, option in enumerate(self.options):
            self._group.addButton(option, index)
            option.show()
        for first, second in pairwise(self.options):
            self.setTabOrder(first, second)

    def write(
        self, preface: Callable[[Page], None], chosen: int, explanation: Callable[[Page], None]
    ) -> None:
        if chosen != self._group.checkedId():
            self.verticalScrollBar().setValue(0)
        for index, option in enumerate(self.options):
            option.setChecked(index == chosen)
        self._preface, self._explanation = preface, explanation
        self.fit()

    def fit(self) -> None:
        scale, growth = self._paper.scale, self._paper.text_size
        width, room = self.width() / scale, self.height() / scale
        sizes = [it for it in SIZES if it * scale > FEWEST_PIXELS or it == SIZES[0]]
        for size in sizes:
            if (height := self._set(width, size * growth)) <= room:
                break
        else:
            width -= SCROLL_BAR
            height = self._set(width, sizes[-1] * growth)
        self._paper.resize(int(width * scale), int(height * scale))
        self._paper.setAccessibleName(" ".join(self.words))
        self._paper.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def _set(self, width: float, size: float) -> float:
        row_size = ROW_SIZE * self._paper.text_size
        self._preface(above := Page(2, 0, width - 4, row_size))
        top = above.y
        for option in (it for it in self.options if not it.isHidden()):
            box = Box(0, top, width, option.set_type(width, row_size))
            option.setGeometry(on_screen(box, self._paper.scale))
            top = box.bottom + GAP
        self._explanation(below := Page(2, top + GAP, width - 4, size))
        self._paper.pages = above, below
        return below.y
