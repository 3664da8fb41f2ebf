"""Who will play: the seats of the new-game screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from desktop.shell.widgets.controls import Chips, Picker
from desktop.shell.widgets.style import button, label
from desktop.table.geometry import Box
from desktop.table.paint import art, theme
from desktop.table.paint.canvas import Canvas, gradient
from engines import Seat, Style
from engines.ai.levels import LEVEL
from engines.core.seats import COLOURS, HUMAN, LONGEST_NAME, tidy_name

PLAYERS = {
    HUMAN: ("Human", "A person at this screen."),
    "random": ("Random", "Plays any legal move."),
    "easy": ("Easy", "Has a beginner’s judgement."),
    "normal": ("Normal", "Plays soundly, and at once."),
    "hard": ("Hard", "Tries its best few moves before it chooses."),
    "master": ("Master", "Looks furthest ahead, and has learned by playing itself."),
}
ANY_STYLE = {"": ("Any style", "Dealt at random when the game starts.")}
USUAL_RIVAL = "normal"


class SeatRow(QWidget):
    colour_wanted = Signal(str)

    def __init__(self, number: int, styles: Sequence[Style]) -> None:
        super().__init__()
        self.shield = button("", role="shield")
        self.shield.setAccessibleName(f"Colour of seat {number}")
        self.shield.setToolTip("Change colour")
        self.colours = QMenu(self)
        for colour in COLOURS:
            action = self.colours.addAction(art.icon(f"icons/shield_{colour}"), colour.title())
            action.triggered.connect(partial(self._want, colour))
        self.shield.setMenu(self.colours)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setMinimumWidth(60)
        self.name.setProperty("role", "name")
        self.name.setAccessibleName(f"Name of seat {number}")
        self.player = Picker(PLAYERS, f"Player of seat {number}")
        entries = ANY_STYLE | {style.id: (style.name, style.habit) for style in styles}
        self.play_style = Picker(entries, f"Style of seat {number}")
        fixed = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        fixed.setRetainSizeWhenHidden(True)
        for picker in (self.player, self.play_style):
            picker.setSizePolicy(fixed)
        self.player.chosen.connect(self._mark_player)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 12, 0)
        row.setSpacing(8)
        row.addWidget(self.shield)
        row.addWidget(self.name, 1)
        row.addWidget(self.player)
        row.addWidget(self.play_style)
        self._sign = self.name.addAction(
            art.icon("icons/person"), QLineEdit.ActionPosition.TrailingPosition
        )
        self.wear(COLOURS[number - 1])
        self.player.choose(HUMAN if number == 1 else USUAL_RIVAL)

    @property
    def seat(self) -> Seat:
        name = tidy_name(self.name.text())
        style = self.play_style.value if self._has_a_style else ""
        return Seat(name or self.colour.title(), self.colour, self.player.value, style)

    @property
    def _has_a_style(self) -> bool:
        return self.player.value != HUMAN and LEVEL[self.player.value].has_styles

    def wear(self, colour: str) -> None:
        self.colour = colour
        self.shield.setIcon(art.icon(f"icons/shield_{colour}"))
        self.name.setPlaceholderText(colour.title())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, colour = Box(0, 0, self.width(), self.height()).inset(1), self.colour
        tone = theme.SEAT_COLOURS[colour]
        wash = [theme.faint(tone, opacity) for opacity in (0.62, 0.24, 0.1, 0.06)]
        with QPainter(self) as painter:
            fill = gradient((0, 0), (box.right, 0), wash)
            Canvas(painter).box(box, box.h / 7, fill, theme.faint(theme.lighter(tone, 0.3), 0.45))

    def _want(self, colour: str) -> None:
        self.colour_wanted.emit(colour)

    def _mark_player(self) -> None:
        human = self.player.value == HUMAN
        self._sign.setIcon(art.icon("icons/person" if human else "icons/computer_player"))
        self.play_style.setVisible(self._has_a_style)


class Seating(QWidget):
    def __init__(self, player_counts: Sequence[int], styles: Sequence[Style]) -> None:
        super().__init__()
        self.count = Chips({count: str(count) for count in player_counts}, "Number of players")
        self.count.chosen.connect(self._show_seats)
        heading = QHBoxLayout()
        heading.addWidget(label("Players", "heading"), 1)
        heading.addWidget(self.count)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addLayout(heading)
        self.rows = [SeatRow(number + 1, styles) for number in range(max(player_counts))]
        self.vacancies = [button("Add a player", "plus", "vacant") for _ in self.rows]
        self._places: list[QStackedLayout] = []
        for row, vacancy in zip(self.rows, self.vacancies, strict=True):
            row.colour_wanted.connect(partial(self._recolour, row))
            vacancy.clicked.connect(self._add_player)
            vacancy.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            vacancy.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            place = QStackedLayout()
            column.addLayout(place, 1)
            place.addWidget(vacancy)
            place.addWidget(row)
            self._places.append(place)
        column.addStretch(len(COLOURS) - len(self.rows))
        self.count.choose(min(player_counts, key=lambda count: abs(count - 3)))
        self._show_seats()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(row.seat for row in self.rows[: self.count.value])

    def seat(self, seats: Sequence[Seat]) -> None:
        """Whatever the game does not offer is passed over: the seats may come from a file."""
        self.count.choose(len(seats))
        for row, seat in zip(self.rows, seats, strict=False):
            if seat.colour in COLOURS:
                self._recolour(row, seat.colour)
            row.name.setText("" if seat.name == seat.colour.title() else seat.name)
            row.name.setCursorPosition(0)
            row.player.choose(seat.player)
            row.play_style.choose(seat.style)
        # A player who is added is as strong as the last rival.
        rival = next((it.player for it in reversed(seats) if not it.is_human), USUAL_RIVAL)
        for row in self.rows[len(seats) :]:
            row.player.choose(rival)

    def _recolour(self, row: SeatRow, colour: str) -> None:
        for other in self.rows:
            if other.colour == colour:
                other.wear(row.colour)
        row.wear(colour)

    def _add_player(self) -> None:
        self.count.choose(min(count for count in self.count.chips if count > self.count.value))

    def _show_seats(self) -> None:
        for index, (place, vacancy) in enumerate(zip(self._places, self.vacancies, strict=True)):
            place.setCurrentIndex(int(index < self.count.value))
            is_next = index == self.count.value
            vacancy.setText("Add a player" if is_next else "Empty seat")
            vacancy.setIcon(art.icon("icons/plus") if is_next else QIcon())
