"""The score sheet: the standing at any time, and the final breakdown."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from desktop.bridge.models import Role, ScoreModel
from desktop.bridge.storage.results import Record
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.paint.typesetting import text_height

NAMES, COLUMN, ROW = 310, 150, 40
REMARKS = theme.sans(17)
BEST, BEST_GAMES = 340, 5
HEAD, FOOT, MARGIN = 236, 104, 24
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
        self.library_button = button("Library")
        self.again_button = button("New game", "play", "go")
        self.rematch_button = button("Rematch", "redo")
        self.review_button = button("Review", "statistics")
        self.has_rematch = False
        self._factor = 1.0
        self._best: Sequence[Record] = ()
        row, column = QHBoxLayout(), QVBoxLayout(self)
        self.case_button = button("", "flag")
        self.case_button.clicked.connect(lambda: model.show_case(model.case + 1))
        row.addStretch()
        for made in (
            self.case_button,
            self.close_button,
            self.review_button,
            self.library_button,
            self.rematch_button,
            self.again_button,
        ):
            row.addWidget(made)
        row.addStretch()
        column.addStretch()
        column.addLayout(row)
        self._column = column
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
        self.library_button.setVisible(final)
        self.review_button.setVisible(final)
        self.again_button.setVisible(final)
        self.rematch_button.setVisible(final and self.has_rematch)
        self.fit()
        self.show()
        self.raise_()
        # A finished game may have been opened straight into its review.
        if self.isVisible():
            self.close_button.setFocus()

    def show_best(self, records: Sequence[Record]) -> None:
        self._best = records[:BEST_GAMES]
        self.fit()

    def fit_in(self, room: QRect) -> None:
        self._room = room
        self.fit()

    def fit(self) -> None:
        self._write()
        width = NAMES + COLUMN * self._model.columnCount() + 2 * MARGIN + 60
        width = max(800 + 140 * self.has_rematch, width + (BEST + 30) * bool(self._best))
        rows = max(self._model.rowCount(), len(self._best) - 1)
        remarks = text_height(self._remarks, REMARKS, width - 2 * MARGIN - 60) + 10
        height = HEAD + ROW * rows + remarks * bool(self._remarks) + FOOT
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._put_away()

    def paint(self, canvas: Canvas, box: Box) -> None:
        sheet, model = box.inset(MARGIN), self._model
        canvas.shadow(sheet, 18, theme.BOARD_SHADOW)
        canvas.box(sheet, 18, (theme.CREAM, theme.PAPER_SHADE), brass(sheet), 4)
        top = Box(sheet.x + 30, sheet.y + 18, sheet.w - 60, 48)
        canvas.text(top, self._title, theme.serif(38))
        canvas.paragraph(top.moved(0, 44), self._reason, theme.sans(18), theme.SOFT_INK)
        if self._best:
            top = top._replace(w=top.w - BEST - 30)
            self._paint_best(canvas, Box(top.right + 30, HEAD - 92, BEST, ROW))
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

    def _paint_best(self, canvas: Canvas, line: Box) -> None:
        canvas.text(line, "Your best solo games", theme.serif(24), theme.BRASS_DARK, "left")
        for record in self._best:
            line = line.moved(0, ROW)
            canvas.line((line.x, line.y), (line.right, line.y), theme.faint(theme.CARDBOARD, 0.35))
            day = ", ".join((f"{record.day.day} {record.day:%b %Y}", *record.marks))
            canvas.text(line, day, theme.sans(18), theme.SOFT_INK, "left")
            canvas.text(line, str(record.scores[0]), theme.sans(20, 700), theme.INK, "right")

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
