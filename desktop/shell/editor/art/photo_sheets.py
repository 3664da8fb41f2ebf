"""The sheets on which a photo is straightened: of a board, or of cards laid side by side."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QPushButton, QSlider, QWidget

from desktop.shell.editor.art.cards import NextCard
from desktop.shell.editor.art.corners import CornerPane
from desktop.shell.editor.art.perspective import Block, Photo
from desktop.shell.editor.art.pieces import PiecePane, StraightPane
from desktop.shell.widgets.controls import Chips
from desktop.shell.widgets.dialogs import LargeSheet, Reply
from desktop.shell.widgets.style import button, label
from desktop.table.geometry import Box
from desktop.table.presenter import GalleryItem

Cell: TypeAlias = tuple[int, int]
"""Row and column."""

KEEP = "Keep"
MOST_IN_A_LINE = 10
WIDEST_GAP = 40
"""In hundredths of a card."""


class BoardSheet(LargeSheet):
    def __init__(self, window: QWidget, photo: Photo, keep: Callable[[Block], None]) -> None:
        replies = Reply("Cancel"), Reply(KEEP, lambda: keep(self.corners.block))
        super().__init__(window, "A photo of the board", "fit", replies)
        self.corners, self.straight = CornerPane(photo), StraightPane("The board, straightened")
        self.turn = _button("Turn", "redo", self.corners.turn)
        self.corners.moved.connect(self._show)
        steps = "Click the board's four corners. A flat scan needs none.", "Seen from above"
        grid = _columns(self, steps, (self.corners, self.straight), (3, 2))
        grid.addLayout(_row(self.turn), 2, 0)
        self._show()

    def _show(self) -> None:
        self.straight.show_block(self.corners.block)
        self.buttons[KEEP].setEnabled(self.corners.block.is_sound)


class CutSheet(LargeSheet):
    def __init__(
        self,
        window: QWidget,
        photo: Photo,
        cards: Sequence[GalleryItem],
        scanned: Collection[str],
        keep: Callable[[Block, dict[str, Box]], None],
    ) -> None:
        """`scanned` are the places that have a picture. `keep` gets each card's part, by place."""
        replies = Reply("Cancel"), Reply(KEEP, lambda: keep(self.corners.block, self._parts))
        super().__init__(window, "Cut a photo of several cards", "fit", replies)
        self._scanned = scanned
        self._given: dict[Cell, GalleryItem] = {}
        self.corners, self.pieces, next_card = CornerPane(photo), PiecePane(), NextCard(cards)
        self.cards = next_card.grid
        self.columns, self.rows = _count("Columns", 3), _count("Rows", 2)
        self.gap = QSlider(Qt.Orientation.Horizontal)
        self.gap.setMaximum(WIDEST_GAP)
        self.gap.setAccessibleName("Gap between the cards")
        self.turn = _button("Turn", "redo", self._turn)
        self.in_order = _button("Give all in order", "fast_forward", self._give_in_order)
        self._advice = label(role="caption", wrap=True)
        self._arrange(next_card)
        self.corners.moved.connect(self._straighten)
        for changed in (self.columns.chosen, self.rows.chosen, self.gap.valueChanged):
            changed.connect(self._show)
        self.pieces.clicked.connect(self._give_or_take_back)
        self.cards.go_to(next(iter(self._waiting(cards)), None))
        self._straighten()

    def _arrange(self, next_card: NextCard) -> None:
        steps = (
            "1. Click the four outer corners of the cards.",
            "2. Click the piece that shows the next card.",
            "The next card, or pick another",
        )
        grid = _columns(self, steps, (self.corners, self.pieces), (8, 8, 5))
        grid.addWidget(next_card, 1, 2, 3, 1)
        grid.addLayout(_row(label("Columns", "field"), self.columns), 2, 0)
        grid.addLayout(_row(label("Rows", "field"), self.rows), 3, 0)
        grid.addLayout(_row(self.turn, label("Gap", "field"), self.gap), 2, 1)
        grid.addLayout(_row(self.in_order, self._advice), 3, 1)

    @property
    def _cells(self) -> dict[Cell, Box]:
        block, columns = self.corners.block, self.columns.value
        if not block.is_sound:
            return {}
        parts = block.cells(columns, self.rows.value, self.gap.value() / 100)
        return {divmod(index, columns): part for index, part in enumerate(parts)}

    @property
    def _parts(self) -> dict[str, Box]:
        return {self._given[at].place: it for at, it in self._cells.items() if at in self._given}

    def _waiting(self, cards: Sequence[GalleryItem]) -> list[GalleryItem]:
        done = {*self._scanned, *self._parts}
        return [card for card in cards if card.place not in done]

    def _give(self, cell: Cell) -> None:
        """To the current card, in place of any piece that it had, and go on to the next."""
        if (card := self.cards.card) is not None:
            self._given = {at: it for at, it in self._given.items() if it is not card}
            self._given[cell] = card
            cards, row = self.cards.items, self.cards.currentIndex().row()
            self.cards.go_to(next(iter(self._waiting([*cards[row:], *cards[:row]])), None))

    def _give_or_take_back(self, index: int) -> None:
        cell = divmod(index, self.columns.value)
        if cell in self._given:
            self.cards.go_to(self._given.pop(cell))
        else:
            self._give(cell)
        self._show()

    def _give_in_order(self) -> None:
        for cell in [cell for cell in self._cells if cell not in self._given]:
            self._give(cell)
        self._show()

    def _turn(self) -> None:
        columns, rows = self.columns.value, self.rows.value
        self._given = {(x, rows - 1 - y): card for (y, x), card in self._given.items() if y < rows}
        self.columns.choose(rows)
        self.rows.choose(columns)
        self.corners.turn()

    def _straighten(self) -> None:
        self.pieces.show_block(self.corners.block)
        self._show()

    def _show(self) -> None:
        cells, given = self._cells, self._given
        titles = {n: given[at].detail.title for n, at in enumerate(cells) if at in given}
        self.corners.show_cells(list(cells.values()))
        self.pieces.show_cells(list(cells.values()), self.columns.value, titles)
        self.cards.tick({*self._scanned, *self._parts})
        self._advice.setText("Click a piece again to take it back." * bool(titles))
        self.buttons[KEEP].setEnabled(bool(titles))
        self.buttons[KEEP].setText(f"{KEEP} {len(titles)}" if titles else KEEP)


def _count(subject: str, usual: int) -> Chips[int]:
    chips = Chips({count: str(count) for count in range(1, MOST_IN_A_LINE + 1)}, subject)
    for chip in chips.chips.values():
        chip.setProperty("tight", True)
    chips.choose(usual)
    return chips


def _button(text: str, icon: str, action: Callable[[], None]) -> QPushButton:
    made = button(text, icon)
    made.setAutoDefault(False)
    made.clicked.connect(action)
    return made


def _row(*widgets: QWidget) -> QHBoxLayout:
    """A slider or a caption at its end takes the room that is left."""
    row = QHBoxLayout()
    row.setSpacing(12)
    for widget in widgets:
        row.addWidget(widget)
    if isinstance(widgets[-1], QSlider | QLabel):
        row.setStretchFactor(widgets[-1], 1)
    else:
        row.insertStretch(1)
    return row


def _columns(
    sheet: LargeSheet, heads: Sequence[str], panes: Sequence[QWidget], shares: Sequence[int]
) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setRowStretch(1, 1)
    for column, (head, share) in enumerate(zip(heads, shares, strict=True)):
        grid.addWidget(label(head, "key", wrap=True), 0, column)
        grid.setColumnStretch(column, share)
    for column, pane in enumerate(panes):
        grid.addWidget(pane, 1, column)
    sheet.body.addLayout(grid)
    return grid
