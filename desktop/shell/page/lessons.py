"""The path of lessons."""

from itertools import pairwise

from desktop.bridge.progress.onward import next_lesson
from desktop.shell.page.parts import Panel, ScenarioButton, Visit, paint_emblem, paint_title
from desktop.shell.page.regions import parts_of
from desktop.shell.widgets.controls import flush_right
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from engines.scenarios.catalogue import first_game_of, lessons_of
from engines.scenarios.scenario import Scenario

LARGEST_BADGE, CAPTION, BUTTONS = 100, 26, 420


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
        paint_emblem(canvas, self.scenario.art, disc)
        if self.lit or self.is_next:
            canvas.glow(disc, radius, theme.BRASS_LIGHT if self.lit else theme.LEGAL, 5, 3)
        if self.is_passed:
            corner, size = disc.at(disc.w * 0.86, disc.h * 0.14), max(9, disc.w / 6)
            canvas.disc(corner, size, theme.GO, theme.CREAM, 1.5)
            canvas.icon("icons/check", corner, size * 1.5, theme.CREAM)


class Lessons(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        lessons, coming = lessons_of(visit.game), next_lesson(visit.career)
        first_game = first_game_of(visit.game)
        is_next = coming is None and not any(it.record.is_whole_game for it in visit.career.played)
        self.first_game = button("First game", "flag", "go" if is_next else "")
        self.first_game.setToolTip(first_game.summary)
        self.first_game.clicked.connect(lambda: visit.begin(first_game))
        buttons = [self.first_game]
        if coming is not None:
            verb = "Resume" if coming.id in visit.under_way else "Start"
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
        places = self._places(scene)
        for badge, (start, end) in zip(self.badges, pairwise(places), strict=False):
            canvas.line(start.centre, end.centre, theme.faint(theme.SHADE, 0.5), 13)
            canvas.line(
                start.centre, end.centre, theme.BRASS if badge.is_passed else theme.PAPER, 9
            )
        for number, (badge, place) in enumerate(zip(self.badges, places, strict=True)):
            self._paint_caption(canvas, badge, self._caption(scene, place, is_above=not number % 2))

    def _paint_caption(self, canvas: Canvas, badge: Badge, place: Box) -> None:
        title, style = badge.scenario.title, theme.serif(19)
        pill = Box.around(place.centre, min(place.w + 3, text_width(title, style) + 18), place.h)
        canvas.box(pill, 9, theme.faint(theme.NIGHT, 0.82))
        canvas.text(place, title, style, theme.LEGAL if badge.is_next else theme.CREAM)

    def _places(self, scene: Box) -> list[Box]:
        """High and low in turn, so that each caption has the width of two badges."""
        pitch = scene.w / (len(self.badges) + 1)
        band = scene.inset(pitch / 2, CAPTION + 6)
        size = min(LARGEST_BADGE, pitch - 1, band.h * 0.8)
        sway = min(size * 0.3, (band.h - size) / 2)
        return [
            Box.around(cell.moved(0, sway if number % 2 else -sway).centre, size)
            for number, cell in enumerate(band.columns(*[...] * len(self.badges)))
        ]

    def _caption(self, scene: Box, badge: Box, is_above: bool) -> Box:
        y = badge.y - CAPTION / 2 - 1 if is_above else badge.bottom + CAPTION / 2 + 1
        width = 2 * scene.w / (len(self.badges) + 1) - 4
        return Box.around((badge.centre[0], y), width, CAPTION)
