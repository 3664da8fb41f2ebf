"""The cards of the challenges."""

from PySide6.QtWidgets import QWidget

from desktop.bridge.progress.words import medal_words, target_words, targets_words
from desktop.shell.page.parts import (
    HALO,
    PAPER,
    UNDER_WAY,
    Panel,
    ScenarioButton,
    Visit,
    paint_pill,
)
from desktop.shell.widgets.medals import paint_earned
from desktop.table.geometry import Box
from desktop.table.paint import art, theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height
from engines.scenarios.catalogue import challenges_of, targets_of
from engines.scenarios.par import Medal
from engines.scenarios.scenario import CHALLENGES, Kind, Scenario

BACKDROPS = 4
UPRIGHT = 215, 215
"""The least size of a card that has its picture on top."""
LOWEST_TAGGED = 96
SUMMARY = theme.sans(16)
KIND_COLOURS = {Kind.START: "#173A5C", Kind.TWIST: "#5E3582", Kind.PUZZLE: "#8A3A22"}


class ChallengeCard(ScenarioButton):
    def __init__(self, visit: Visit, challenge: Scenario, number: int) -> None:
        game, measure = visit.game, challenge.measure
        targets, best = targets_of(game, challenge), visit.career.tally(challenge).best
        self.medal = targets.medal_for(best)
        medals = targets_words(game, measure, targets)
        super().__init__(visit, challenge, challenge.title, f"{challenge.summary} {medals}")
        self.setToolTip(f"{CHALLENGES[challenge.kind]}: {challenge.summary}\n{medals}")
        self._backdrop = f"{game}/page/backdrop_{(number + number // BACKDROPS) % BACKDROPS + 1}"
        if self.is_under_way:
            self.standing = UNDER_WAY
        elif best is not None and self.medal is Medal.GOLD:
            self.standing = f"Best: {target_words(game, measure, best)}"
        else:
            wanted = target_words(game, measure, targets[self.medal])
            self.standing = f"{medal_words(Medal(self.medal + 1))}: {wanted}"

    def paint(self, canvas: Canvas) -> None:
        card, challenge = self.card, self.scenario
        self.paint_ground(canvas, PAPER)
        if card.w < 1.5 * card.h:
            picture, words = card.rows(..., 116)
            title, summary, foot = words.inset(9, 5).rows(30, ..., 30)
        else:
            picture, words = card.columns(min(card.h * 1.1, 110), ...)
            title, summary, foot = words.inset(9, 4).rows(30, ..., 28)
        self._paint_picture(canvas, picture, has_tag=picture.h >= LOWEST_TAGGED)
        canvas.text(title, challenge.title, theme.serif(22), theme.INK, "left")
        if text_height(challenge.summary, SUMMARY, summary.w) <= summary.h + 4:
            canvas.paragraph(summary, challenge.summary, SUMMARY, theme.INK, "left")
        size = 20 if foot.w < 230 else 26
        right = paint_earned(canvas, foot.at(size / 2 - 2, foot.h / 2), size, self.medal)
        colour = theme.GO if self.is_under_way or self.medal is Medal.GOLD else theme.SOFT_INK
        standing = foot.columns(right + 2 - foot.x, ...)[1]
        canvas.text(standing, self.standing, theme.sans(16, 600), colour, "right")
        self.paint_focus(canvas)

    def _paint_picture(self, canvas: Canvas, picture: Box, has_tag: bool) -> None:
        name, kind = self.scenario.art, self.scenario.kind
        with canvas.clipped(self.card, 12):
            canvas.vignette(name if art.is_scene(name) else self._backdrop, picture)
        if not art.is_scene(name):
            stage = picture.rows(20 * has_tag, ...)[1]
            canvas.icon(name, stage.centre, min(stage.size) * 0.8, theme.BRASS_DARK)
        if has_tag:
            paint_pill(
                canvas, picture.inset(7)._replace(h=24), CHALLENGES[kind], KIND_COLOURS[kind]
            )


class Challenges(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        challenges = challenges_of(visit.game)
        self.cards = [ChallengeCard(visit, it, n) for n, it in enumerate(challenges)]
        self.widgets: list[QWidget] = [*self.cards]

    def arrange(self, box: Box) -> None:
        box, count = box.inset(-HALO), len(self.cards)
        places = box.grid(count, 4)
        if places[0].w < UPRIGHT[0] or places[0].h < UPRIGHT[1]:
            places = box.grid(count, 2)
        for card, place in zip(self.cards, places, strict=True):
            card.lay(place)

    def paint(self, canvas: Canvas, box: Box) -> None:
        """The cards are all that there is."""
