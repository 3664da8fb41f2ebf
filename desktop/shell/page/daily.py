"""Today's deal with its medals, and the week that has led up to it."""

from collections.abc import Hashable
from datetime import date, timedelta

from PySide6.QtCore import QTimer

from desktop.bridge import lobby
from desktop.bridge.progress.words import figure_words, targets_words
from desktop.bridge.workers.pars import ParFinder, ParFinders
from desktop.shell.page.parts import PAPER, Panel, Visit, paint_title
from desktop.shell.page.regions import parts_of
from desktop.shell.widgets.medals import MEDALS, medal_art
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from engines.core import internals
from engines.scenarios.daily import daily_deal
from engines.scenarios.par import Targets

WEEK = 7
SETTLING_MS = 300
"""Before a deal is worked out, so that the page is drawn first."""


class Daily(Panel):
    def __init__(self, visit: Visit, finders: ParFinders, today: date) -> None:
        super().__init__(visit)
        self._finders, self._today = finders, today
        days = (today - timedelta(ago) for ago in reversed(range(WEEK)))
        self._deals = {day: daily_deal(visit.game, day) for day in days}
        self.deal = self._deals[today]
        is_played = bool(visit.career.games_of(self.deal))
        verb = "Resume" if self.deal.id in visit.under_way else "Replay" if is_played else "Play"
        self.play = visit.screen.add(button(f"{verb} today’s deal", "play", "go"))
        self.play.clicked.connect(lambda: visit.begin(self.deal))
        # Today's, and those of any day that was played and whose pars have been lost.
        played = [day for day, deal in self._deals.items() if visit.career.games_of(deal)]
        self._wanted = [day for day in {*played, today} if self.targets(day) is None]
        self._finder: ParFinder | None = None
        self._finding = QTimer(visit.screen, singleShot=True, interval=SETTLING_MS)
        self._finding.timeout.connect(self._find_pars)
        self._finding.start()

    @property
    def key(self) -> Hashable:
        return tuple(map(self.targets, self._deals))

    def targets(self, day: date) -> Targets | None:
        pars = self._finders.progress.daily_pars(self.visit.game, self._deals[day].id)
        return None if pars is None else Targets.of(pars)

    def _find_pars(self) -> None:
        """One day after another, the latest first."""
        if self._finder is not None and self._finder.busy:
            return
        self._finder = None
        if self._wanted:
            self._wanted.remove(day := max(self._wanted))
            match = lobby.begin(self.visit.game, self._deals[day], self.visit.career.person.name)
            self._finder = self._finders.for_deal(internals.setup_of(match), self.visit.screen)
            self._finder.changed.connect(self._finding.start)
            self._finder.start()
        if (targets := self.targets(self._today)) is not None:
            self.play.setToolTip(targets_words(self.visit.game, self.deal.measure, targets))
        self.visit.screen.update()

    def arrange(self, box: Box) -> None:
        self.visit.screen.place(self.play, self._rows(box)[2])

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        rest = paint_title(canvas, parts_of(box)[0], "Daily deal")
        if streak := self.visit.career.streak(self._today):
            words = f"{streak} in a row"
            used = canvas.text(rest, words, theme.sans(16, 600), theme.BRASS_LIGHT, "right")
            canvas.icon("icons/flame", (used.x - 13, rest.centre[1]), 22)
        today, week, _ = self._rows(box)
        today, medals = today.rows(..., 26)
        calendar, summary = today.columns(58, ..., gap=10)
        self._paint_date(canvas, Box.around(calendar.centre, 58, min(calendar.h, 60)))
        canvas.paragraph(summary, self.deal.summary, theme.serif(19), theme.CREAM, "left")
        self._paint_targets(canvas, medals)
        for day, cell in zip(self._deals, week.columns(*[...] * WEEK), strict=True):
            self._paint_day(canvas, day, cell)

    def _rows(self, box: Box) -> list[Box]:
        return parts_of(box)[1].moved(0, -3).rows(..., 54, 46, gap=4)

    def _paint_date(self, canvas: Canvas, leaf: Box) -> None:
        month, day = leaf.rows(20, ...)
        canvas.box(leaf, 8, PAPER)
        with canvas.clipped(leaf, 8):
            canvas.box(month, 0, theme.REFUSED)
        canvas.text(month, f"{self._today:%b}".upper(), theme.sans(16, 700), theme.CREAM)
        canvas.text(day, str(self._today.day), theme.serif(min(32, day.h * 0.9)))

    def _paint_targets(self, canvas: Canvas, line: Box) -> None:
        if (targets := self.targets(self._today)) is None:
            canvas.text(line, "Setting the medals…", theme.sans(16), theme.MUTED, "left")
            return
        for medal, target, cell in zip(MEDALS, targets, line.columns(..., ..., ...), strict=True):
            disc, figure = cell.columns(22, ..., gap=2)
            canvas.art(medal_art(medal), disc)
            words = figure_words(self.visit.game, self.deal.measure, target)
            canvas.text(figure, words, theme.sans(17, 700), theme.CREAM, "left")

    def _paint_day(self, canvas: Canvas, day: date, cell: Box) -> None:
        name, disc = cell.rows(20, ...)
        colour = theme.LEGAL if day == self._today else theme.MUTED
        canvas.text(name, f"{day:%a}"[0], theme.sans(16, 600), colour)
        canvas.disc(
            disc.centre, 15, theme.WELL, colour if day == self._today else theme.PANEL_EDGE, 1.5
        )
        best, targets = self.visit.career.tally(self._deals[day]).best, self.targets(day)
        if targets is not None and (medal := targets.medal_for(best)):
            canvas.icon(medal_art(medal), disc.centre, 30)
        elif best is not None:
            canvas.icon("icons/check", disc.centre, 20)
