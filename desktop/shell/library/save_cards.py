"""How a saved game looks: as a card under the shelf, and as a row of the full list."""

import html
import math
from collections.abc import Hashable, Sequence
from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from desktop.bridge.storage.archive import SavedGame
from desktop.games import LID, Cover
from desktop.games.registry import covers
from desktop.shell.widgets.scaled_screen import PaintedButton, ScaledScreen
from desktop.shell.widgets.scenery import paint_button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from engines import Seat
from engines.core.wording import listed

CARD = Box(0, 0, 400, 176)
ROW = Box(0, 0, 1190, 108)
"""Like `CARD`, the least: they stretch to fill their rows."""
SEAT_WIDTH = 380
MARGIN = 10
RADIUS = 14
SUBJECT = 0.6
"""How far down a cover its subject is centred."""
WARNING = "#FFB199"


def when(moment: datetime, today: date) -> str:
    days, english = (today - moment.date()).days, QLocale(QLocale.Language.English)
    day = QDate(moment.year, moment.month, moment.day)
    if days in (0, 1):
        return ("Today", "Yesterday")[days]
    if 0 < days < 14:
        return english.toString(day, "dddd") if days < 7 else "Last week"
    return english.toString(day, "d MMM" if moment.year == today.year else "d MMM yyyy")


def title_of(game: SavedGame) -> str:
    cover = _cover_of(game)
    return cover.title if cover else game.path.stem


def status_of(game: SavedGame) -> str:
    if game.summary is None:
        return "Cannot be read"
    if game.problem:
        return "Needs recovering"
    status = "Finished" if game.finished else game.summary.progress.text
    if title := game.summary.scenario_title:
        status = f"{title}, finished" if game.finished else title
    return f"Rewound: {status}" if game.summary.rewinds else status


class SaveCard(PaintedButton):
    def __init__(self, screen: ScaledScreen) -> None:
        super().__init__(screen, rise=4)
        self.game: SavedGame | None = None

    def lay(self, card: Box) -> None:
        self._screen.place(self, card.inset(-MARGIN))

    def show_game(self, game: SavedGame | None) -> None:
        self.game = game
        self.setVisible(game is not None)
        self.setAccessibleName(f"Resume {title_of(game)}, {status_of(game)}" if game else "")
        seats = game.summary.seats if game and game.summary else ()
        names = (it.name if it.is_human else f"{it.name} ({it.computer_words})" for it in seats)
        self.setToolTip(f"<p>{html.escape(listed(names))}</p>" if seats else "")
        self.update()

    def picture_key(self) -> Hashable:
        return self.game, date.today()

    def paint(self, canvas: Canvas) -> None:
        game, card = self.game, self.box.inset(MARGIN)
        if game is None:
            return
        canvas.shadow(card, RADIUS, theme.Shadow(3, 10, 0.6))
        art = min(144, card.w - 284)
        _paint_ground(canvas, game, card, art, self.lit)
        words = Box(card.x + art + 20, card.y, card.w - art - 40, 28)
        _paint_standing(canvas, game, words.moved(0, 18), wraps=True)
        foot = Box(words.right - 122, card.y + 114, 126, 44)
        seats = game.summary.seats if game.summary else ()
        room = words.w - (foot.w + 32 if self.lit else 124)
        pitch = min(33, room / max(1, len(seats) - 1))
        for index, seat in enumerate(seats):
            centre = (words.x + 13 + index * pitch, foot.centre[1])
            canvas.icon(f"icons/shield_{seat.colour}", centre, 36 if seat.is_human else 24)
        if self.lit:
            paint_button(canvas, foot, "Open" if game.problem else "Resume")
        else:
            day = when(game.modified, date.today())
            canvas.text(foot.inset(4, 0), day, theme.sans(17), theme.MUTED, "right")


def paint_row(canvas: Canvas, game: SavedGame, row: Box, lit: bool) -> None:
    _paint_ground(canvas, game, row, 104, lit)
    line = Box(row.x + 126, row.centre[1] - 38, 380, 28)
    _paint_standing(canvas, game, line, wraps=False)
    if game.summary is None:
        # The title is then the file's name, which may take the whole line.
        line = line.moved(0, 29)
    moment = f"{when(game.modified, date.today())}, {game.modified:%H:%M}"
    canvas.text(line, moment, theme.sans(17), theme.MUTED, "right")
    rest = Box(line.right + 28, row.y + 4, row.right - line.right - 36, row.h - 8)
    if game.problem:
        canvas.paragraph(rest, game.problem, theme.sans(18), WARNING, "left")
    elif game.summary is not None:
        _paint_seats(canvas, game.summary.seats, rest)


def _paint_seats(canvas: Canvas, seats: Sequence[Seat], box: Box) -> None:
    columns = max(2, int(box.w / SEAT_WIDTH))
    width, rows = box.w / columns, math.ceil(len(seats) / columns)
    pitch = min(42, box.h / rows)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        x, y = box.x + column * width, box.centre[1] + (row - (rows - 1) / 2) * pitch
        canvas.icon(f"icons/shield_{seat.colour}", (x + 14, y), min(38, pitch + 2))
        name = seat.name if seat.is_human else f"{seat.name} ({seat.player})"
        canvas.text(Box(x + 36, y - 14, width - 44, 28), name, theme.sans(19), theme.CREAM, "left")


def _cover_of(game: SavedGame) -> Cover | None:
    return covers().get(game.summary.game) if game.summary else None


def _paint_ground(canvas: Canvas, game: SavedGame, card: Box, art_width: float, lit: bool) -> None:
    canvas.box(card, RADIUS, ("#2A425F", "#1D2F49") if lit else theme.PANEL)
    window, cover = card._replace(w=art_width), _cover_of(game)
    with canvas.clipped(card, RADIUS), canvas.clipped(window):
        canvas.box(window, 0, theme.WELL)
        if cover is not None:
            width = max(art_width * 1.08, card.h * 0.88)
            height = width * LID[1] / LID[0]
            poster = Box.around(window.centre, width, height).moved(0, (0.5 - SUBJECT) * height)
            canvas.art(cover.art, poster)
        if game.problem:
            canvas.box(window, 0, theme.faint(theme.NIGHT, 0.65))
            canvas.icon("icons/warning", window.centre, 52, WARNING)
    edge = theme.faint(theme.BRASS, 0.35)
    canvas.line((window.right, card.y), (window.right, card.bottom), edge, 1.2)
    canvas.box(card, RADIUS, None, theme.BRASS_LIGHT if lit else edge, 2 if lit else 1.2)


def _paint_standing(canvas: Canvas, game: SavedGame, line: Box, wraps: bool) -> None:
    """The title, the status and the progress. If it `wraps`, the status may take two lines."""
    pitch = 34 if wraps else 28
    canvas.text(line, title_of(game), theme.serif(27), theme.CREAM, "left")
    colour = WARNING if game.problem else theme.mix(theme.MUTED, theme.CREAM, 0.4)
    status = line.moved(0, pitch + 1)
    if wraps:
        canvas.paragraph(status.inset(0, -6), status_of(game), theme.sans(18), colour, "left")
    else:
        canvas.text(status, status_of(game), theme.sans(18), colour, "left")
    if game.summary is None:
        return
    progress = game.summary.progress
    bar = Box(line.x, line.y + 2 * pitch + 6, line.w, 6)
    steps = min(max(progress.total, 1), 24)
    done = steps if game.finished else round(steps * progress.done / max(progress.total, 1))
    width = (bar.w + 3) / steps
    for step in range(steps):
        tone = theme.BRASS if step < done else theme.faint(theme.MUTED, 0.2)
        canvas.box(bar._replace(x=bar.x + step * width, w=width - 3), 3, tone)
