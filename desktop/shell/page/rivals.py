"""The ladder of rivals, with the person's own rating in its place among them."""

from itertools import pairwise

from desktop.bridge.progress.words import rating_words
from desktop.shell.page.parts import (
    HALO,
    PAPER,
    SLATE,
    UNDER_WAY,
    Panel,
    ScenarioButton,
    Visit,
    paint_emblem,
    paint_pill,
    paint_title,
)
from desktop.shell.page.regions import parts_of
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from engines.core.wording import counted, signed
from engines.scenarios.catalogue import game_against
from engines.scenarios.ladder import Rival, rivals_of

OWN_CARD, TALLEST_CARD, CHARTED = 110, 210, 30
RATINGS = "A rating and its uncertainty. A player who is 400 higher wins ten games in eleven."
UNRATED = "Finish a game against the computer, without hints or rewinds, to be rated."


class RivalCard(ScenarioButton):
    def __init__(self, visit: Visit, rival: Rival) -> None:
        tally = visit.career.against(rival)
        self.rival, self.is_beaten = rival, tally.wins > 0
        self.is_next = rival == visit.career.next_rival
        self.strength = f"{rival.level.title()}, {rating_words(rival.rating)}"
        self.standing = (
            f"You won {tally.wins} of {tally.games}" if tally.games else "Not played yet"
        )
        about = f"{self.strength}. {rival.style.habit} {self.standing}."
        super().__init__(visit, game_against(visit.game, rival), f"Play {rival.style.name}", about)
        self.setToolTip(RATINGS)
        self._portrait = f"{visit.game}/rivals/{rival.style.id}"

    def paint(self, canvas: Canvas) -> None:
        card, is_next = self.card, self.is_next
        ink, soft = (theme.INK, theme.SOFT_INK) if is_next else (theme.CREAM, theme.MUTED)
        self.paint_ground(canvas, PAPER if is_next else SLATE)
        top, habit = card.inset(11, 3).rows(..., min(52, max(44, card.h * 0.32)))
        picture, words = top.columns(min(top.h, 104), ..., gap=10)
        paint_emblem(canvas, self._portrait, Box.around(picture.centre, picture.w - 3))
        lines = Box.around(words.centre, words.w, min(words.h, 88))
        name, strength, standing = lines.rows(lines.h * 0.38, ..., ...)
        canvas.text(name, self.rival.style.name, theme.serif(24), ink, "left")
        gold = theme.BRASS_DARK if is_next else theme.BRASS_LIGHT
        canvas.text(strength, self.strength, theme.sans(18, 700), gold, "left")
        canvas.text(standing, self.standing, theme.sans(16), soft, "left")
        if tag := self._tag:
            paint_pill(canvas, standing, tag, theme.GO, at_right=True)
        canvas.paragraph(habit, self.rival.style.habit, theme.serif(18, italic=True), ink, "left")
        if is_next:
            canvas.glow(card, 12, theme.LEGAL, 5)
        self.paint_focus(canvas)

    @property
    def _tag(self) -> str:
        if self.is_under_way:
            return UNDER_WAY
        return "Play" if self.lit else "Beaten" if self.is_beaten else "Next" * self.is_next


class Rivals(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.cards = [RivalCard(visit, rival) for rival in reversed(rivals_of(visit.game))]
        self.ratings = visit.career.ratings
        own = self.ratings[-1].mean if self.ratings[1:] else 0
        self._own_place = sum(card.rival.rating.mean > own for card in self.cards)

    @property
    def in_words(self) -> str:
        return f"Your rating is {rating_words(self.ratings[-1])}." if self.ratings[1:] else UNRATED

    def arrange(self, box: Box) -> None:
        places = self._places(box)
        del places[self._own_place]
        for card, place in zip(self.cards, places, strict=True):
            card.lay(place)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        beaten = f"{sum(it.is_beaten for it in self.cards)} of {len(self.cards)} beaten"
        rest = paint_title(canvas, parts_of(box)[0], "Rivals")
        canvas.text(rest, beaten, theme.sans(18), theme.MUTED, "right")
        self._paint_own(canvas, self._places(box)[self._own_place].inset(HALO))

    def _places(self, box: Box) -> list[Box]:
        ladder = parts_of(box)[1].inset(-HALO)
        height = min(TALLEST_CARD, (ladder.h - OWN_CARD) / len(self.cards))
        heights = [height] * len(self.cards)
        heights.insert(self._own_place, min(ladder.h - sum(heights), TALLEST_CARD))
        return ladder.rows(*heights)

    def _paint_own(self, canvas: Canvas, card: Box) -> None:
        canvas.box(card, 12, ("#6A4E1E", "#42300F"), theme.BRASS, 1.5)
        title, rest = card.inset(14, 6).rows(28, ...)
        canvas.text(title, "Your rating", theme.serif(22), theme.BRASS_LIGHT, "left")
        if len(self.ratings) == 1:
            canvas.paragraph(rest, UNRATED, theme.sans(16), theme.CREAM, "left")
            return
        before, now = self.ratings[-2:]
        games = counted(len(self.ratings) - 1, "game")
        canvas.text(title, games, theme.sans(16), theme.CREAM, "right")
        words, chart = rest.columns(190, ..., gap=8)
        figure, change = words.rows(..., 20)
        canvas.text(figure, rating_words(now), theme.sans(32, 700), theme.BRASS_LIGHT, "left")
        gain = signed(round(now.mean) - round(before.mean))
        last = f"{gain} last game" if self.ratings[2:] else "± is its uncertainty"
        canvas.text(change, last, theme.sans(16), theme.CREAM, "left")
        _paint_course(canvas, chart.inset(4, 8), [it.mean for it in self.ratings[-CHARTED:]])


def _paint_course(canvas: Canvas, box: Box, values: list[float]) -> None:
    low, span = min(values), max(max(values) - min(values), 1)
    points = [
        (box.x + box.w * index / (len(values) - 1), box.bottom - box.h * (value - low) / span)
        for index, value in enumerate(values)
    ]
    for start, end in pairwise(points):
        canvas.line(start, end, theme.BRASS_LIGHT, 2.5)
    canvas.disc(points[-1], 5, theme.LEGAL)
