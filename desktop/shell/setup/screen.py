"""The screen on which a game is set up."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from desktop.bridge import lobby
from desktop.bridge.lobby import Choice
from desktop.bridge.storage import own_sets, set_files
from desktop.games import Cover
from desktop.shell.library import boxes
from desktop.shell.library.boxes import FACE
from desktop.shell.setup.option_form import OptionForm
from desktop.shell.setup.regions import regions
from desktop.shell.setup.seating import Seating
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Scroller, centred, flush_right
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import ScaledScreen
from desktop.shell.widgets.style import button, label, literal
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from engines import SetupError
from engines.core.errors import ComponentError

SEED_DIGITS = 18
WIDE_PANEL = 1000
"""From which the components stand beside the options, not under them."""


class NewGame(ScaledScreen):
    chosen = Signal(str, object)
    """The game's id and the `Choice`."""
    back_requested = Signal()
    rules_requested = Signal()
    editor_requested = Signal(str)

    def __init__(self, cover: Cover, last: Choice | None, set_name: str | None = None) -> None:
        super().__init__()
        self.cover = cover
        self.components = lobby.components_for(cover.id, "")
        self.stand_ins = ""
        self.sets = QComboBox()
        self.sets.setAccessibleName("Component set")
        self.sets.setItemDelegate(QStyledItemDelegate(self))
        for name in ("", *own_sets.names(cover.id)):
            self.sets.addItem(name or own_sets.STANDARD, name)
        self.edit = button("Edit…")
        self.edit.clicked.connect(lambda: self.editor_requested.emit(self.sets.currentData()))
        self.drafts = button("Drafts", "chevron_down")
        self.drafts.setMenu(self._drafts_menu())
        info = lobby.info_for(cover.id)
        self.seating = self.add(Seating(info.player_counts, lobby.styles_for(cover.id)))
        self.options = OptionForm(info.options)
        self.seed = QLineEdit(placeholderText="Random")
        self.seed.setAccessibleName("Seed")
        self._panel = self.add(QWidget())
        self._sections = QVBoxLayout(self._panel)
        self._sections.setContentsMargins(0, 0, 0, 0)
        self._sections.addLayout(self._options_section(), 2)
        self._sections.addLayout(self._components_section())
        self.drafts.setVisible(bool(set_files.draft_names(self.cover.id)))

        self.refusal = label(role="refusal", wrap=True)
        self.start = button("Start the game", "play", "brass")
        self.start.setProperty("grand", True)
        self.start.clicked.connect(self._start)
        self._foot = self.add(QWidget())
        row = QHBoxLayout(self._foot)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(Scroller(centred(self.refusal)), 1)
        row.addWidget(self.start)
        self.refusal.hide()
        self.back = button("Back", "chevron_left")
        self.back.clicked.connect(self.back_requested)
        self.rules = button("Rules", "rules")
        self.rules.clicked.connect(self.rules_requested)
        self._header = self.add(flush_right(self.rules, self.back))
        self.setFocusProxy(self.start)

        if last is not None:
            self.seating.seat(last.seats)
            self.options.choose(last.options)
            self.seed.setText("" if last.seed is None else str(last.seed))
        wanted = (last.components if last else "") if set_name is None else set_name
        self.sets.setCurrentIndex(max(0, self.sets.findData(wanted)))
        self.sets.currentIndexChanged.connect(self._open_box)
        self._open_box()
        self.seating.count.chosen.connect(self._show_options)
        self._show_options()

    @property
    def entered(self) -> Choice:
        """What is on the screen, unchecked, to put back after a visit to another."""
        seed = self.seed.text().strip()
        number = int(seed) if _is_seed(seed) else None
        return Choice(self.seating.seats, self.options.values, number, self.sets.currentData())

    def choice(self) -> Choice:
        """What is on the screen, or a `SetupError` that says what to put right."""
        seats, seed = self.seating.seats, self.seed.text().strip()
        names = [seat.name.casefold() for seat in seats]
        for seat in seats:
            if names.count(seat.name.casefold()) > 1:
                raise SetupError(f"Two seats are called {seat.name}. Give each a name of its own.")
        if seed and not _is_seed(seed):
            raise SetupError(f"A seed is a whole number of up to {SEED_DIGITS} digits, or nothing.")
        return self.entered

    def refuse(self, reason: str) -> None:
        self.refusal.setText(reason)
        self.refusal.show()

    def arrange(self, room: Room) -> None:
        at, margins = regions(room), (room.across(18, 24), room.down(16, 22))
        self.place(self._header, scenery.beside_sign(room))
        self.place(self.seating, at.seats.inset(*margins))
        self.place(self._panel, at.options.inset(*margins))
        self.place(self._foot, at.foot)
        is_wide, ways = at.options.w >= WIDE_PANEL, QBoxLayout.Direction
        self._sections.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        self._sections.setStretch(1, int(is_wide))
        self._sections.setSpacing(round(margins[0] * self.scale))

    def scenery_key(self) -> Hashable:
        return self.stand_ins

    def paint(self, canvas: Canvas, room: Room) -> None:
        at = regions(room)
        scenery.paint_wall(canvas, room.whole, at.shelf.y)
        scenery.paint_shelf(canvas, at.shelf)
        scenery.paint_sign(canvas, room, "New game", f"Setting the table for {self.cover.title}")
        if (lid := at.lid) is not None:
            boxes.paint_footprint(canvas, lid)
            with canvas.placed((lid.x, lid.y), lid.w / FACE.w):
                boxes.paint_box(canvas, self.cover)
            centre = at.note.centre[0], (lid.bottom + at.shelf.bottom) / 2 - 14
            boxes.paint_caption(canvas, self.cover, Box.around(centre, at.note.w, 30))
        for panel in (at.seats, at.options):
            canvas.panel(panel, stitched=True)
        _paint_note(canvas, at.note, self.stand_ins)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Escape:
                self.back_requested.emit()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                focused = self.focusWidget()
                is_command = focused in (self.back, self.rules, self.edit, self.drafts)
                (focused if is_command and isinstance(focused, QPushButton) else self.start).click()
            case _:
                super().keyPressEvent(event)

    def _drafts_menu(self) -> QMenu:
        """Drafts open in the editor, and are never among the sets to play with."""
        menu = QMenu(self)
        for name in set_files.draft_names(self.cover.id):
            title = literal(f"Go on editing {name}")
            menu.addAction(title, partial(self.editor_requested.emit, name))
        return menu

    def _options_section(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(6)
        column.addWidget(label("Options", "heading"))
        column.addWidget(self.options, 1)
        return column

    def _components_section(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(6)
        column.addStretch()
        sets = QHBoxLayout()
        sets.addWidget(self.sets, 1)
        sets.addWidget(self.edit)
        heading = QHBoxLayout()
        heading.addWidget(label("Components", "field"), 1)
        heading.addWidget(self.drafts)
        column.addLayout(heading)
        column.addLayout(sets)
        seed = QHBoxLayout()
        seed.setSpacing(12)
        seed.addWidget(label("Seed", "field"))
        seed.addWidget(self.seed, 1)
        column.addLayout(seed)
        column.addWidget(label("The same number deals the same game.", "caption", wrap=True))
        return column

    def _open_box(self) -> None:
        try:
            self.components = lobby.components_for(self.cover.id, self.sets.currentData())
        except ComponentError as error:
            self.refuse(str(error))
        else:
            self.refusal.hide()
        self.stand_ins = _about_stand_ins(lobby.provenance(self.components))
        self.setAccessibleDescription(self.stand_ins)
        self.update()

    def _show_options(self) -> None:
        self.options.show_for(self.seating.count.value)

    def _start(self) -> None:
        try:
            choice = self.choice()
        except SetupError as error:
            self.refuse(str(error))
        else:
            self.chosen.emit(self.cover.id, choice)


def _paint_note(canvas: Canvas, card: Box, text: str) -> None:
    canvas.cardboard(card, 12, (theme.PAPER, theme.PAPER_SHADE))
    heading, words = card.inset(18, min(14, card.h / 12))._replace(h=28), card.inset(18, 0)
    canvas.icon("icons/info", heading.at(11, 14), 26, theme.BRASS_DARK)
    heading = heading._replace(x=heading.x + 32, w=heading.w - 26)
    canvas.text(heading, "About the components", theme.serif(23), theme.INK, "left")
    words = words._replace(y=heading.bottom, h=card.bottom - heading.bottom - 6)
    canvas.paragraph(words, text, theme.sans(18), theme.INK, "left")


def _is_seed(text: str) -> bool:
    return text.isdecimal() and len(text) <= SEED_DIGITS


def _about_stand_ins(provenance: lobby.Provenance) -> str:
    if not provenance.stand_ins:
        return "No value here is a stand-in. They come from the rulebook and public transcriptions."
    return (
        f"{provenance.stand_ins:,} of this game’s {provenance.values:,} values are stand-ins: "
        "our own, because the printed ones are not known to us. If you own the box, edit the set."
    )
