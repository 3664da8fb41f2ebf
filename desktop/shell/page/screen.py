"""A game's page: everything that one person can play of it, and how far they have come."""

from collections.abc import Hashable, Sequence
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from desktop.bridge.lobby import Choice
from desktop.bridge.progress.career import Career
from desktop.bridge.progress.people import Person
from desktop.bridge.progress.words import table_words
from desktop.bridge.storage.archive import SavedGame
from desktop.bridge.workers.pars import ParFinders
from desktop.games import GILT, Cover, letter
from desktop.shell.library import boxes
from desktop.shell.library.boxes import FACE, SPINE
from desktop.shell.library.save_cards import status_of
from desktop.shell.page.campaign import CampaignGrid
from desktop.shell.page.challenges import Challenges
from desktop.shell.page.daily import Daily
from desktop.shell.page.lessons import Lessons
from desktop.shell.page.parts import Visit
from desktop.shell.page.past_games import PastGames
from desktop.shell.page.people import PersonPicker
from desktop.shell.page.regions import parts_of, regions
from desktop.shell.page.rivals import Rivals
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Chips, flush_right
from desktop.shell.widgets.medals import MEDALS, medal_art
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import ScaledScreen
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from engines.scenarios.campaign import campaign_of

BACK, TITLE, TABS = 162, 330, 480


class GamePage(ScaledScreen):
    play_requested = Signal()
    set_up_requested = Signal()
    scenario_picked = Signal(object)
    save_picked = Signal(object)
    review_requested = Signal(object)
    back_requested = Signal()

    def __init__(
        self,
        cover: Cover,
        people: Sequence[Person],
        finders: ParFinders,
        choice: Choice,
        unfinished: Sequence[SavedGame],
    ) -> None:
        """For the first of `people`. Play deals `choice`, and `unfinished` has the newest first."""
        super().__init__()
        own_set = f", on {choice.components}" * bool(choice.components)
        self.cover, self._table = cover, table_words(choice.seats) + own_set
        self.career = Career(cover.id, people[0])
        under_way = {it.summary.scenario for it in unfinished if it.summary}
        visit = Visit(self, self.career, under_way, self.scenario_picked.emit)
        self._add_play(unfinished[0] if unfinished else None)
        self.daily = Daily(visit, finders, date.today())
        self.lessons = Lessons(visit)
        campaign = campaign_of(cover.id)
        names = ["Challenges", *["Solo campaign"] * (campaign is not None), "Past games"]
        self.tabs = self.add(Chips({name: name for name in names}, "What to show"))
        self.challenges = Challenges(visit)
        self.campaign = campaign and CampaignGrid(visit, campaign)
        self.past_games = PastGames(visit, self.review_requested.emit)
        panels = (it for it in (self.challenges, self.campaign, self.past_games) if it)
        self._tabs = dict(zip(names, panels, strict=True))
        self.tabs.chosen.connect(self._show_tab)
        self.rivals = Rivals(visit)
        self._add_header(people)
        self.setAccessibleName(cover.title)
        self.setAccessibleDescription(self.rivals.in_words)
        self.setFocusProxy(self.play)
        self._show_tab()

    def arrange(self, room: Room) -> None:
        at = regions(room)
        back, _, rest = Box.around(at.header.centre, at.header.w, 48).columns(BACK, TITLE, ...)
        self.place(self.back, back._replace(w=BACK - 16))
        width = min(rest.w, self._header.sizeHint().width() / self.scale + 2)
        self.place(self._header, rest.columns(..., width)[1])
        self.place(self._play, at.play.rows(26, ...)[1])
        self._play_grid.setSpacing(round(6 * self.scale))
        heading, content = parts_of(at.choices)
        self.place(self.tabs, heading._replace(w=TABS * len(self._tabs) / 3).inset(0, -3))
        for panel in self._tabs.values():
            panel.arrange(content)
        self.daily.arrange(at.daily)
        self.lessons.arrange(at.lessons)
        self.rivals.arrange(at.rivals)

    def scenery_key(self) -> Hashable:
        return self.tabs.value, self.daily.key

    def paint(self, canvas: Canvas, room: Room) -> None:
        at = regions(room)
        scenery.paint_wall(canvas, room.whole, room.height)
        style = theme.serif(48)
        middle = at.header.x + BACK + 6 + text_width(self.cover.title, style) / 2
        letter(
            canvas,
            (middle, at.header.centre[1] + 16),
            self.cover.title,
            style,
            (*GILT, theme.BRASS),
        )
        left, motto = 2 * middle - at.header.x - BACK + 12, theme.serif(22, italic=True)
        line = Box(left, at.header.centre[1] - 6, text_width(self.cover.blurb, motto) + 4, 28)
        if line.right < at.header.right - self._header.sizeHint().width() / self.scale - 12:
            canvas.text(line, self.cover.blurb, motto, theme.MUTED, "left")
        self._paint_shelf(canvas, at.shelf)
        canvas.text(at.play._replace(h=22), self._table, theme.sans(17), theme.MUTED)
        canvas.panel(at.choices)
        heading, content = parts_of(at.choices)
        self._paint_medals(canvas, heading.columns(..., 190)[1])
        self._tabs[self.tabs.value].paint(canvas, content)
        self.daily.paint(canvas, at.daily)
        self.lessons.paint(canvas, at.lessons)
        self.rivals.paint(canvas, at.rivals)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Escape:
                self.back_requested.emit()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter if isinstance(
                focused := self.focusWidget(), QPushButton
            ):
                focused.click()
            case _:
                super().keyPressEvent(event)

    def _add_play(self, latest: SavedGame | None) -> None:
        self.play = button("Play", "play", "brass")
        self.play.setProperty("grand", True)
        self.play.setAccessibleDescription(self._table)
        self.play.setToolTip("Deals a new game with your last set-up, and no notes.")
        self.play.clicked.connect(self.play_requested)
        self.set_up, self.resume = button("Set up…", "settings"), button("Resume", "load")
        self.set_up.clicked.connect(self.set_up_requested)
        self.resume.setEnabled(latest is not None)
        if latest is not None:
            self.resume.setToolTip(status_of(latest))
            self.resume.clicked.connect(lambda: self.save_picked.emit(latest.path))
        self._play = self.add(QWidget())
        self._play_grid = grid = QGridLayout(self._play)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.play, 0, 0, 1, 2)
        grid.addWidget(self.set_up, 1, 0)
        grid.addWidget(self.resume, 1, 1)

    def _add_header(self, people: Sequence[Person]) -> None:
        self.person = PersonPicker(self.career.person, people)
        self.own_box, self.rules = button("Your own box", "open"), button("Rules", "rules")
        self.own_box.setToolTip("If you own the printed game, put in its values and your scans.")
        self.statistics, self.settings = button("", "statistics"), button("", "settings")
        for made, name in ((self.statistics, "Statistics"), (self.settings, "Settings")):
            made.setAccessibleName(name)
            made.setToolTip(name)
        buttons = self.person, self.own_box, self.rules, self.statistics, self.settings
        self._header = self.add(flush_right(*buttons))
        self.back = self.add(button("Library", "chevron_left"))
        self.back.clicked.connect(self.back_requested)

    def _show_tab(self) -> None:
        for name, panel in self._tabs.items():
            for widget in panel.widgets:
                widget.setVisible(name == self.tabs.value)
        self.update()

    def _paint_shelf(self, canvas: Canvas, place: Box) -> None:
        shelf = place.rows(..., 26, scenery.LIP - 8)[1]
        with canvas.clipped(place.inset(0, -6), 10):
            scenery.paint_shelf(canvas, shelf)
        floor = shelf.centre[1]
        scale = min((place.w - 40) / (SPINE + FACE.w), (floor - place.y) / FACE.h)
        lid = boxes.standing(place.centre[0], floor, scale)
        boxes.paint_footprint(canvas, lid)
        with canvas.placed((lid.x, lid.y), scale):
            boxes.paint_box(canvas, self.cover)

    def _paint_medals(self, canvas: Canvas, line: Box) -> None:
        earned = [card.medal for card in self.challenges.cards]
        for medal, cell in zip(reversed(MEDALS), line.columns(..., ..., ...), strict=True):
            disc, count = cell.columns(30, ..., gap=4)
            canvas.art(medal_art(medal), disc)
            canvas.text(count, str(earned.count(medal)), theme.sans(19, 700), theme.CREAM, "left")
