"""The strip above the table: the menu, the game, the round and the phase."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.game.standing import StandingButton
from desktop.shell.game.stops import StopsSwitch
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box, Point, clamp
from desktop.table.layout import Ribbon
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from desktop.table.view.table_view import TableView

HEIGHT = 54
TITLE, PHASE = theme.serif(30), theme.serif(20)
PHASE_DOTS = ("#4FB5A0", "#5C8FD6", "#D6714A", "#9C77C2")
MOST_ROUNDS_DRAWN, ROUND_PITCH = 10, 37
NAMED_PHASE = 34
"""The least room that a phase needs beside its name."""
NARROWEST_PROGRESS = 480
"""The title gives way where it would leave the round and the phase less than this."""


class RibbonBar(Chrome):
    def __init__(self, title: str, view: TableView, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._title = title
        self._ribbon: Ribbon | None = None
        self._warning = ""
        self.menu_button = button("", "menu", "flat")
        self.menu_button.setAccessibleName("Menu")
        self._view = view
        self.enlarge_button, self.back_button = (
            button("", "zoom_in", "flat"),
            button("Back", "zoom_out", "brass"),
        )
        self.enlarge_button.setAccessibleName("Enlarge a board")
        self.enlarge_button.setToolTip("Enlarge a board (Z). Each has its own magnifier too.")
        self.back_button.setToolTip("Back to the whole table (Z)")
        self.back_button.hide()
        for made in (self.enlarge_button, self.back_button):
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.clicked.connect(view.enlarger.toggle)
        view.aimed.connect(self._offer_way_back)
        self.rules_button = button("Rules", "rules", "flat")
        self.look_back_button = button("", "rewind", "flat")
        self.look_back_button.setAccessibleName("Look back")
        self.look_back_button.setToolTip("Look back at earlier moments. It changes nothing.")
        self.scores_button = StandingButton()
        self.settings_button = button("", "settings", "flat")
        self.settings_button.setAccessibleName("Settings")
        self.settings_button.setToolTip("Settings")
        self.unmute_button = button("", "muted", "flat")
        self.unmute_button.setAccessibleName("Turn the sound on")
        self.unmute_button.setToolTip("The sound is muted. Click, or press M, to turn it on.")
        self.unmute_button.hide()
        self.stops = StopsSwitch()
        self.stops.hide()
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 8, 0)
        row.addWidget(self.menu_button)
        row.addStretch()
        row.addWidget(self.stops)
        row.addWidget(self.enlarge_button)
        row.addWidget(self.back_button)
        row.addWidget(self.look_back_button)
        row.addWidget(self.rules_button)
        row.addWidget(self.scores_button)
        row.addWidget(self.unmute_button)
        row.addWidget(self.settings_button)

    def show_ribbon(self, ribbon: Ribbon, warning: str = "") -> None:
        """A warning turns it red, and takes the place of the round and the phase."""
        if (ribbon, warning) != (self._ribbon, self._warning):
            self._ribbon, self._warning = ribbon, warning
            phase = "" if ribbon.phase is None else ribbon.phases[ribbon.phase]
            self.setAccessibleName(warning or f"{ribbon.unit} {ribbon.current} {phase}")
            self.update()

    def _offer_way_back(self) -> None:
        self.enlarge_button.setHidden(self._view.zoom > 1)
        self.back_button.setVisible(self._view.zoom > 1)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, 0, ("#9A2630", "#5A1622") if self._warning else ("#1A2A3F", theme.NIGHT))
        canvas.line((0, box.h - 0.5), (box.w, box.h - 0.5), theme.BRASS_DARK, 1.5)
        title = Box(self.menu_button.geometry().right() / self.scale + 2, 0, 230, box.h)
        first = next(
            it for it in (self.stops, self.enlarge_button, self.back_button) if not it.isHidden()
        )
        right = first.x() / self.scale - 16
        start = max(box.w * 0.155, title.x + text_width(self._title, TITLE) + 40)
        if right - start < NARROWEST_PROGRESS:
            title, start = title._replace(w=0), title.x
        else:
            canvas.text(title, self._title, TITLE, theme.BRASS_LIGHT, "left")
        if self._warning:
            canvas.text(
                Box(title.right, 0, right - title.right, box.h), self._warning, TITLE, theme.CREAM
            )
        elif self._ribbon is not None:
            ribbon = self._ribbon
            phases = sum(text_width(name, PHASE) + NAMED_PHASE for name in ribbon.phases)
            track = text_width(ribbon.unit, PHASE) + ROUND_PITCH * ribbon.total + 43
            # The names of the phases teach more than a mark for each round.
            is_tight = right - start - track < phases
            left = _paint_rounds(canvas, ribbon, start, box.h / 2, is_tight) + 50
            _paint_phases(canvas, ribbon, Box(left, 8, right - left, box.h - 17))


def _paint_rounds(canvas: Canvas, ribbon: Ribbon, x: float, y: float, is_tight: bool) -> float:
    width = text_width(ribbon.unit, PHASE)
    canvas.text(Box(x, y - 15, width + 2, 30), ribbon.unit, PHASE, theme.CREAM, "left")
    drawn = 0 < ribbon.total <= MOST_ROUNDS_DRAWN and not is_tight
    numbers = range(1, ribbon.total + 1) if drawn else range(ribbon.current, ribbon.current + 1)
    centres = {n: (x + width + 30 + ROUND_PITCH * index, y) for index, n in enumerate(numbers)}
    canvas.line(centres[numbers[0]], centres[numbers[-1]], theme.faint(theme.BRASS, 0.6), 2)
    for number, centre in centres.items():
        if number < ribbon.current:
            canvas.disc(centre, 7, theme.BRASS)
        elif number > ribbon.current:
            canvas.disc(centre, 13, theme.NIGHT, theme.PANEL_EDGE, 1.2)
            canvas.text(Box.around(centre, 24), str(number), theme.sans(16, 600), theme.MUTED)
    if ribbon.current in centres:
        centre = centres[ribbon.current]
        canvas.polygon(_cog(centre), (theme.BRASS_LIGHT, theme.BRASS), theme.BRASS_DARK)
        canvas.text(Box.around(centre, 34), str(ribbon.current), theme.sans(22, 700))
    end = centres[numbers[-1]][0]
    if ribbon.total and not drawn:
        total = Box(end + 28, y - 15, 60, 30)
        return canvas.text(total, f"of {ribbon.total}", PHASE, theme.CREAM, "left").right - 28
    return end


def _cog(centre: Point, teeth: int = 12) -> list[Point]:
    corners = [(math.tau * n / (4 * teeth), 22 if n % 4 < 2 else 18) for n in range(4 * teeth)]
    return [(centre[0] + r * math.cos(a), centre[1] + r * math.sin(a)) for a, r in corners]


def _paint_phases(canvas: Canvas, ribbon: Ribbon, room: Box) -> None:
    """Chevrons. Where their names do not all fit, only the current one is spelled out."""
    texts = [text_width(name, PHASE) for name in ribbon.phases]
    spare = (room.w - sum(texts)) / max(1, len(texts))
    widths = [text + min(spare, 105) for text in texts]
    if spare < NAMED_PHASE:
        current = 0 if ribbon.phase is None else texts[ribbon.phase] + 50
        other = clamp((room.w - current) / len(texts), 16, 44)
        if current + other * (len(texts) - 1) > room.w:
            other = 0
        widths = [current if index == ribbon.phase else other for index in range(len(texts))]
    x, middle = room.x, room.centre[1]
    for index, (name, width) in enumerate(zip(ribbon.phases, widths, strict=True)):
        if not width:
            continue
        end = x + width - 5
        shape = [(x, room.y), (end, room.y), (end + 14, middle), (end, room.bottom)]
        shape += [(x, room.bottom), (x + 14, middle)]
        label = Box(x + 14, room.y, width - 16, room.h)
        if index == ribbon.phase:
            canvas.polygon(shape, ("#4FAE9C", "#237A6B"), theme.BRASS_LIGHT, 1.5)
            canvas.text(label, name, PHASE, theme.CREAM)
        else:
            canvas.polygon(shape, theme.faint(theme.PANEL_EDGE, 0.3))
            named = width > texts[index] + 30
            if named:
                canvas.text(label.moved(8 if spare > 70 else 0, 0), name, PHASE, theme.MUTED)
            if spare > 70 or not named:
                offset = texts[index] / 2 + 9 if named else 0
                canvas.disc((label.centre[0] - offset, middle), 5, PHASE_DOTS[index % 4])
        x += width
