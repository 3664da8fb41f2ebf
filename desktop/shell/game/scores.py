"""The score sheet: the standing at any time, and the final breakdown."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from desktop.bridge.models import Role, ScoreModel
from desktop.bridge.progress.ending import Ending
from desktop.shell.game import ending_panel
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.paint.typesetting import text_height

NAMES, COLUMN, ROW = 310, 150, 40
REMARKS = theme.sans(17)
HEAD, FOOT, MARGIN, SIDE_TOP = 236, 104, 24, 140
COLUMNS, ROWS = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class ScoreSheet(Chrome):
    closed = Signal()

    def __init__(self, model: ScoreModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._room = model, parent.rect()
        self._result = "", ""
        self._title = self._reason = self._remarks = ""
        self.close_button = button("Back to the table")
        self.close_button.clicked.connect(self._put_away)
        # A shortcut, since a click on the table behind takes the focus.
        self.escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self)
        self.escape.activated.connect(self._put_away)
        self.page_button = button("Leave")
        self.again_button = button("Same deal again", "rewind")
        self.next_button = button("Next", "play", "go")
        self.rematch_button = button("Rematch", "redo")
        self.review_button = button("Review", "statistics")
        self.has_rematch = False
        self._factor = 1.0
        self.ending: Ending | None = None
        row, column = QHBoxLayout(), QVBoxLayout(self)
        self.case_button = button("", "flag")
        self.case_button.clicked.connect(lambda: model.show_case(model.case + 1))
        row.addStretch()
        for made in (
            self.case_button,
            self.close_button,
            self.page_button,
            self.review_button,
            self.rematch_button,
            self.again_button,
            self.next_button,
        ):
            row.addWidget(made)
        row.addStretch()
        column.addStretch()
        column.addLayout(row)
        self._column, self._row = column, row
        model.modelReset.connect(self._follow)
        self.hide()

    @property
    def scale(self) -> float:
        """As large as the player's text, or else as the window can hold."""
        return super().scale * self._factor

    def present(self, title: str = "", reason: str = "") -> None:
        """Show the result under this title, or with none the forecast, which follows the game."""
        self._result, final = (title, reason), bool(title)
        self._model.show_case(0)
        for made in (self.page_button, self.review_button, self.again_button, self.next_button):
            made.setVisible(final)
        self.rematch_button.setVisible(final and self.has_rematch)
        self.fit()
        self.show()
        self.raise_()
        # A finished game may have been opened straight into its review.
        if self.isVisible():
            self.close_button.setFocus()

    def show_ending(self, ending: Ending | None) -> None:
        self.ending = ending
        self.fit()

    def fit_in(self, room: QRect) -> None:
        self._room = room
        self.fit()

    def fit(self) -> None:
        self._write()
        # Qt keeps a hidden row's size, whatever becomes of its buttons.
        self._row.invalidate()
        self._column.invalidate()
        width: float = NAMES + COLUMN * self._model.columnCount() + 2 * MARGIN + 60
        side, buttons = self._side, self.sizeHint().width() / super().scale + 4 * MARGIN
        width = max(800, buttons, width + (ending_panel.WIDTH + 40) * bool(side))
        remarks = text_height(self._remarks, REMARKS, width - 2 * MARGIN - 60) + 10
        height = HEAD + ROW * self._model.rowCount() + remarks * bool(self._remarks)
        height = max(height, SIDE_TOP + ending_panel.height_of(side) if side else 0) + FOOT
        room, scale = self._room, super().scale
        self._factor = (
            min(self.text_size, room.width() / width / scale, room.height() / height / scale) or 1
        )
        self._column.setContentsMargins(0, 0, 0, self.px(MARGIN + 20))
        self.resize(
            max(self.px(width), self.sizeHint().width() + self.px(4 * MARGIN)), self.px(height)
        )
        self.move(room.center() - self.rect().center())
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        sheet, model = box.inset(MARGIN), self._model
        canvas.shadow(sheet, 18, theme.BOARD_SHADOW)
        canvas.box(sheet, 18, (theme.CREAM, theme.PAPER_SHADE), brass(sheet), 4)
        top = Box(sheet.x + 30, sheet.y + 18, sheet.w - 60, 48)
        canvas.text(top, self._title, theme.serif(38))
        canvas.paragraph(top.moved(0, 44), self._reason, theme.sans(18), theme.SOFT_INK)
        if (side := self._side) is not None:
            top, beside = top.columns(..., ending_panel.WIDTH, gap=40)
            ending_panel.paint(canvas, side, beside._replace(y=SIDE_TOP))
        if model.standings is None:
            return
        width, totals = (top.w - NAMES) / model.columnCount(), len(model.standings.cases)
        rows = [Box(top.x, HEAD + ROW * row - 4, NAMES, ROW) for row in range(model.rowCount())]
        total = rows[model.case - totals]
        for row, line in enumerate(rows):
            is_sum = line is rows[-totals]
            rule = theme.INK if is_sum else theme.faint(theme.CARDBOARD, 0.35)
            canvas.line((top.x, line.y), (top.right, line.y), rule, 2 if is_sum else 1)
            style = theme.serif(24) if line is total else theme.sans(19)
            canvas.text(line, model.headerData(row, ROWS), style, theme.INK, "left")
        foot = Box(top.x, HEAD + ROW * len(rows), sheet.w - 60, 0)
        foot = foot._replace(h=text_height(self._remarks, REMARKS, foot.w) + 6)
        canvas.paragraph(foot, self._remarks, REMARKS, theme.SOFT_INK, "left")
        for seat in range(model.columnCount()):
            column = Box(top.x + NAMES + width * seat, HEAD - 100, width, 96 + ROW * len(rows))
            self._paint_seat(canvas, seat, column)
            for row, line in enumerate(rows):
                style = theme.sans(28, 700) if line is total else theme.sans(20, 600)
                canvas.text(Box(column.x, line.y, width, ROW), model.index(row, seat).data(), style)

    @property
    def _side(self) -> Ending | None:
        return self.ending if self._result[0] else None

    def _follow(self) -> None:
        if not self.isHidden():
            self.fit()

    def _put_away(self) -> None:
        self.hide()
        self.closed.emit()

    def _write(self) -> None:
        standings, (self._title, self._reason) = self._model.standings, self._result
        self._remarks = ""
        cases = () if standings is None else standings.cases
        if standings is not None and not self._title:
            self._title, self._remarks = standings.title, " ".join(standings.remarks)
            self._reason = standings.summary(self._model.case)
        self.case_button.setVisible(len(cases) > 1)
        if len(cases) > 1:
            self.case_button.setText(cases[(self._model.case + 1) % len(cases)].title)
        self.setAccessibleName(f"{self._title}. {self._reason}")
        self.setAccessibleDescription(ending_panel.in_words(self._side) if self._side else "")

    def _paint_seat(self, canvas: Canvas, seat: int, column: Box) -> None:
        model, middle = self._model, column.centre[0]
        if model.headerData(seat, COLUMNS, Role.WINNER):
            canvas.box(column.inset(3, 0), 12, theme.faint(theme.BRASS, 0.3), theme.BRASS, 1.5)
            canvas.icon("icons/trophy", (middle + 42, column.y + 26), 30, theme.BRASS_DARK)
        emblem = model.headerData(seat, COLUMNS, Role.EMBLEM)
        canvas.icon(emblem, (middle, column.y + 26), 44, "" if "shield" in emblem else theme.INK)
        name = Box(column.x + 6, column.y + 48, column.w - 12, 28)
        canvas.text(name, model.headerData(seat, COLUMNS), theme.serif(21))
        player = model.headerData(seat, COLUMNS, Role.PLAYER)
        canvas.text(name.moved(0, 26)._replace(h=20), player, theme.sans(16), theme.SOFT_INK)
