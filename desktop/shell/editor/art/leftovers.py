"""The files that their names did not put on a card, which can be given to one by hand."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from desktop.bridge.models import Index
from desktop.shell.editor.art.cards import CardGrid
from desktop.shell.widgets.dialogs import LargeSheet, Reply
from desktop.shell.widgets.painted_grid import PaintedGrid
from desktop.shell.widgets.style import button, label
from desktop.table.geometry import Box
from desktop.table.paint import photos, theme
from desktop.table.paint.canvas import Canvas
from desktop.table.presenter import GalleryItem


class Leftover(NamedTuple):
    name: str
    remark: str
    image: bytes = b""
    """Nothing if the file cannot be read."""
    nearest: GalleryItem | None = None


class LeftoverSheet(LargeSheet):
    def __init__(
        self,
        window: QWidget,
        title: str,
        remark: str,
        leftovers: Sequence[Leftover],
        cards: Sequence[GalleryItem],
        scanned: Collection[str],
        keep: Callable[[dict[str, bytes]], None],
    ) -> None:
        """`scanned` are the places that have a picture. `keep` gets the new ones, by place."""
        replies = Reply("Cancel"), Reply("Done", lambda: keep(self._images))
        super().__init__(window, title, "info", replies)
        self.leftovers, self._scanned = leftovers, scanned
        self._given: dict[int, GalleryItem] = {}
        self.files = PaintedGrid("Files", (520, 124), self._paint_file)
        self.files.setModel(QStringListModel([f"{it.name}: {it.remark}" for it in leftovers], self))
        self.cards = CardGrid(cards, (190, 160))
        self.nearest, self.take_back = (
            button("It is the nearest", "check"),
            button("Take back", "undo"),
        )
        self.remark = label(remark, wrap=True)
        self.body.addWidget(self.remark)
        self.remark.setVisible(bool(remark))
        self._arrange()
        self.files.selectionModel().currentChanged.connect(self._show)
        for picked in (self.cards.clicked, self.cards.activated):
            picked.connect(self._give_to_pick)
        self.nearest.clicked.connect(lambda: self._give(self.leftovers[self._row].nearest))
        self.take_back.clicked.connect(self._take_back)
        self._go_to(0)

    def _arrange(self) -> None:
        grid, row = QGridLayout(), QHBoxLayout()
        # Enter picks a card, and must not close the sheet as well.
        for made in (self.nearest, self.take_back, *self.buttons.values()):
            made.setAutoDefault(False)
            made.setDefault(False)
        row.addWidget(self.nearest)
        row.addWidget(self.take_back)
        row.addStretch()
        grid.addWidget(label("Pick a file.", "key", wrap=True), 0, 0)
        grid.addWidget(label("Click the card that the file shows.", "key", wrap=True), 0, 1)
        grid.addWidget(self.files, 1, 0)
        grid.addLayout(row, 2, 0)
        grid.addWidget(self.cards, 1, 1, 2, 1)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        self.body.addLayout(grid)

    @property
    def _row(self) -> int:
        return self.files.currentIndex().row()

    @property
    def _images(self) -> dict[str, bytes]:
        return {card.place: self.leftovers[row].image for row, card in self._given.items()}

    def _go_to(self, row: int) -> None:
        self.files.setCurrentIndex(self.files.model().index(row, 0))
        self._show()

    def _give_to_pick(self, index: QModelIndex) -> None:
        self._give(self.cards.items[index.row()])

    def _give(self, card: GalleryItem | None) -> None:
        row = self._row
        if card is not None and self.leftovers[row].image:
            self._given = {at: it for at, it in self._given.items() if it != card} | {row: card}
            rest = (at for at, it in enumerate(self.leftovers) if it.image and at > row)
            self._go_to(next((at for at in rest if at not in self._given), row))

    def _take_back(self) -> None:
        del self._given[self._row]
        self._show()

    def _show(self) -> None:
        file, given = self.leftovers[self._row], self._given.get(self._row)
        self.cards.go_to(given or file.nearest)
        self.cards.tick({*self._scanned, *self._images})
        self.nearest.setEnabled(file.nearest not in (None, given))
        self.take_back.setEnabled(given is not None)
        self.files.viewport().update()

    def _paint_file(self, canvas: Canvas, index: Index, cell: Box, selected: bool) -> None:
        file, card = self.leftovers[index.row()], self._given.get(index.row())
        fill, edge = (theme.GO, theme.LEGAL) if selected else (theme.WELL, None)
        canvas.box(cell.inset(3), 10, fill, edge, 1.5)
        picture, words = cell.inset(12, 10).columns(120, ..., gap=14)
        if file.image:
            photos.paint_photo(canvas, file.image, picture.fit(photos.size_of(file.image)))
        else:
            canvas.icon("icons/warning", picture.centre, 44)
        name, remark = words.rows(2 * words.h / 5, ...)
        canvas.text(name, file.name, theme.sans(19, 600), theme.CREAM, "left")
        told = file.remark if card is None else f"Goes on “{card.detail.title}”."
        colour = theme.CREAM if selected else theme.MUTED if card is None else theme.LEGAL
        canvas.paragraph(remark, told, theme.sans(17), colour, "left")
