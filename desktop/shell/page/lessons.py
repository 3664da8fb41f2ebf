"""The path of lessons."""

from itertools import pairwise

from desktop.bridge.progress.onward import next_lesson
from desktop.shell.page.parts import PAPER, Panel, ScenarioButton, Visit, paint_title
from desktop.shell.page.regions import parts_of
from desktop.shell.widgets.controls import flush_right
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from engines.scenarios.catalogue import first_game_of, lessons_of
from engines.scenarios.scenario import Scenario

LARGEST_BADGE, CAPTION, BUTTONS = 100, 24, 400
ROOMY = 128
"""The pitch from which captions stand side by side, and not on alternate lines."""


class Badge(ScenarioButton):
    def __init__(self, visit: Visit, lesson: Scenario, number: int, is_next: bool) -> None:
        self.is_passed, self.is_next = bool(visit.career.games_of(lesson)), is_next
        name = f"Lesson {number}: {lesson.title}{', passed' * self.is_passed}"
        super().__init__(visit, lesson, name, lesson.summary)
        self.setToolTip(f"{name}\n{lesson.summary}")

    def paint(self, canvas: Canvas) -> None:
        disc = self.box.inset(self.box.w / 12)
        radius = disc.w / 2
        canvas.shadow(disc, radius, theme.Shadow(2, 6, 0.6))
        canvas.disc(disc.centre, radius, PAPER, brass(disc), 3)
        if self.lit or self.is_next:
            canvas.glow(disc, radius, theme.BRASS_LIGHT if self.lit else theme.LEGAL, 5, 3)
        canvas.icon(self.scenario.art, disc.centre, disc.w * 0.66)
        if self.is_passed:
            corner, size = disc.at(disc.w * 0.86, disc.h * 0.14), max(9, disc.w / 6)
            canvas.disc(corner, size, theme.GO, theme.CREAM, 1.5)
            canvas.icon("icons/check", corner, size * 1.5, theme.CREAM)


class Lessons(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        lessons, coming = lessons_of(visit.game), next_lesson(visit.career)
        first_game = first_game_of(visit.game)
        self.first_game = button("First game", "flag", "" if coming else "go")
        self.first_game.setToolTip(first_game.summary)
        self.first_game.clicked.connect(lambda: visit.begin(first_game))
        buttons = [self.first_game]
        if coming is not None:
            verb = "Continue" if coming.id in visit.under_way else "Start"
            self.next = button(f"{verb} lesson {lessons.index(coming) + 1}", "play", "go")
            self.next.clicked.connect(lambda: visit.begin(coming))
            buttons.append(self.next)
        self._buttons = visit.screen.add(flush_right(*buttons))
        self.badges = [Badge(visit, it, n, it == coming) for n, it in enumerate(lessons, 1)]

    def arrange(self, box: Box) -> None:
        heading, scene = parts_of(box)
        self.visit.screen.place(self._buttons, heading.columns(..., BUTTONS)[1].inset(0, -3))
        for badge, place in zip(self.badges, self._places(scene), strict=True):
            badge.lay(place)

    def paint(self, canvas: Canvas, box: Box) -> None:
        heading, scene = parts_of(box)
        canvas.panel(box)
        rest = paint_title(canvas, heading.columns(..., BUTTONS)[0], "Lessons")
        passed = f"{sum(it.is_passed for it in self.badges)} of {len(self.badges)} passed"
        canvas.text(rest, passed, theme.sans(18), theme.MUTED, "left")
        canvas.vignette(f"{self.visit.game}/page/landscape", scene, 10)
        foot = scene.rows(..., 2 * CAPTION + 34)[1]
        with canvas.clipped(scene, 10):
            canvas.box(foot, 0, tuple(theme.faint(theme.SHADE, it) for it in (0, 0.5, 0.6)))
        places = self._places(scene)
        for badge, (start, end) in zip(self.badges, pairwise(places), strict=False):
            canvas.line(start.centre, end.centre, theme.faint(theme.SHADE, 0.5), 13)
            canvas.line(
                start.centre, end.centre, theme.BRASS if badge.is_passed else theme.PAPER, 9
            )
        for number, (badge, place) in enumerate(zip(self.badges, places, strict=True)):
            colour = theme.LEGAL if badge.is_next else theme.CREAM
            caption = self._caption(scene, place, number)
            canvas.paragraph(caption, badge.scenario.title, theme.serif(19), colour)

    def _places(self, scene: Box) -> list[Box]:
        path = scene.rows(..., 2 * CAPTION + 8)[0].inset(self._end_margin(scene), 6)
        cells = path.columns(*[...] * len(self.badges))
        size = min(LARGEST_BADGE, cells[0].w - 1, path.h * 0.84)
        sway = min(14, (path.h - size) / 2)
        return [
            Box.around(cell.moved(0, sway if number % 2 else -sway).centre, size)
            for number, cell in enumerate(cells)
        ]

    def _caption(self, scene: Box, place: Box, number: int) -> Box:
        lines, pitch = scene.rows(..., 2 * CAPTION, 6)[1], scene.w / len(self.badges)
        if pitch >= ROOMY:
            return Box.around((place.centre[0], lines.centre[1]), pitch - 6, lines.h)
        line = lines.rows(..., ...)[number % 2]
        return Box.around(
            (place.centre[0], line.centre[1]), 4 * self._end_margin(scene) - 4, line.h
        )

    def _end_margin(self, scene: Box) -> float:
        """Half a pitch, for the first and last of captions that are two pitches wide."""
        count = len(self.badges)
        return 0 if scene.w / count >= ROOMY else scene.w / (count + 1) / 2
