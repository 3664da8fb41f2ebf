"""The screen on which a game is set up."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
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
from desktop.shell.library.boxes import FACE, SPINE
from desktop.shell.setup.option_form import OptionForm
from desktop.shell.setup.seating import Seating
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import flush_right
from desktop.shell.widgets.scaled_screen import LEFT, RIGHT, ScaledScreen
from desktop.shell.widgets.style import button, label
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box
from engines import SetupError
from engines.core.errors import ComponentError

SEATS = Box(528, 160, 820, 716)
OPTIONS = Box(1372, 160, RIGHT - 1372, 716)
SHELF_TOP, SHELF_DEPTH, FLOOR = 900, 163, 922
BOX_SCALE = 1.28
STAND_INS = Box(LEFT, 160, 430, 164)
SEED_DIGITS = 18


class NewGame(ScaledScreen):
    chosen = Signal(str, object)
    """The game's id and the `Choice`."""
    back_requested = Signal()
    guide_requested = Signal()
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
        self.seating = self.place(Seating(info.player_counts), SEATS.inset(24, 22))
        self.options = OptionForm(info.options)
        self.seed = QLineEdit(placeholderText="Random")
        self.seed.setAccessibleName("Seed")
        self.place(self._options_panel(), OPTIONS.inset(26, 22))

        self.refusal = label(role="refusal", wrap=True)
        self.start = button("Start the game", "play", "brass")
        self.start.setProperty("grand", True)
        self.start.clicked.connect(self._start)
        self.learn = button("Learn with a guided game", "hint")
        self.learn.setProperty("grand", True)
        self.learn.clicked.connect(self.guide_requested)
        foot = self.place(QWidget(), Box(SEATS.x, 936, RIGHT - SEATS.x, 96))
        row = QHBoxLayout(foot)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.refusal, 4, Qt.AlignmentFlag.AlignVCenter)
        row.addStretch(1)
        row.addWidget(self.learn)
        row.addWidget(self.start)
        self.refusal.hide()
        self.back = button("Library", "chevron_left")
        self.back.clicked.connect(self.back_requested)
        self.rules = button("Rules", "rules")
        self.rules.clicked.connect(self.rules_requested)
        self.place(flush_right(self.rules, self.back), scenery.HEADER)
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

    def scenery_key(self) -> Hashable:
        return self.stand_ins

    def paint(self, canvas: Canvas, whole: Box) -> None:
        scenery.paint_wall(canvas, whole, SHELF_TOP)
        scenery.paint_shelf(canvas, Box(whole.x, SHELF_TOP, whole.w, SHELF_DEPTH))
        scenery.paint_sign(canvas, "New game", f"Setting the table for {self.cover.title}")
        lid = LEFT + SPINE * BOX_SCALE
        boxes.paint_footprint(canvas, lid, FLOOR, BOX_SCALE)
        with canvas.placed((lid, FLOOR - FACE.h * BOX_SCALE), BOX_SCALE):
            boxes.paint_box(canvas, self.cover)
        boxes.paint_caption(canvas, self.cover, (STAND_INS.centre[0], FLOOR + 54))
        for panel in (SEATS, OPTIONS):
            canvas.panel(panel, stitched=True)
        canvas.cardboard(STAND_INS, 12, (theme.PAPER, theme.PAPER_SHADE))
        canvas.icon("icons/info", STAND_INS.at(34, 32), 26, theme.BRASS_DARK)
        heading = Box(*STAND_INS.at(56, 18), 340, 28)
        canvas.text(heading, "About the components", theme.serif(23), theme.INK, "left")
        note = Box(*STAND_INS.at(22, 52), STAND_INS.w - 40, STAND_INS.h - 62)
        canvas.paragraph(note, self.stand_ins, theme.sans(18), theme.INK, "left")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Escape:
                self.back_requested.emit()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                focused = self.focusWidget()
                is_command = focused in (self.back, self.rules, self.learn, self.edit, self.drafts)
                (focused if is_command and isinstance(focused, QPushButton) else self.start).click()
            case _:
                super().keyPressEvent(event)

    def _drafts_menu(self) -> QMenu:
        """Drafts open in the editor, and are never among the sets to play with."""
        menu = QMenu(self)
        for name in set_files.draft_names(self.cover.id):
            title = f"Go on editing {name}".replace("&", "&&")
            menu.addAction(title, partial(self.editor_requested.emit, name))
        return menu

    def _options_panel(self) -> QWidget:
        panel = QWidget()
        column = QVBoxLayout(panel)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label("Options", "heading"))
        column.addWidget(self.options, 1)
        sets = QHBoxLayout()
        sets.addWidget(self.sets, 1)
        sets.addWidget(self.edit)
        column.addSpacing(12)
        heading = QHBoxLayout()
        heading.addWidget(label("Components", "field"), 1)
        heading.addWidget(self.drafts)
        column.addLayout(heading)
        column.addLayout(sets)
        self.drafts.setVisible(bool(set_files.draft_names(self.cover.id)))
        seed = QHBoxLayout()
        seed.setSpacing(12)
        seed.addWidget(label("Seed", "field"))
        seed.addWidget(self.seed, 1)
        column.addLayout(seed)
        column.addWidget(label("The same number deals the same game.", "caption", wrap=True))
        return panel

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


def _is_seed(text: str) -> bool:
    return text.isdecimal() and len(text) <= SEED_DIGITS


def _about_stand_ins(provenance: lobby.Provenance) -> str:
    if not provenance.stand_ins:
        return "No value here is a stand-in. Ours come from the rulebook and public transcriptions."
    return (
        f"{provenance.stand_ins:,} of this game’s {provenance.values:,} values are stand-ins: "
        "our own, because the printed ones are not known to us. If you own the box, edit the set."
    )
