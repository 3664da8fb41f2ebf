"""The cards of the challenges."""

from PySide6.QtWidgets import QWidget

from desktop.bridge.progress.words import figure_words, medal_words, targets_words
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
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from engines.scenarios.catalogue import challenges_of, pars_of
from engines.scenarios.par import Medal, Targets
from engines.scenarios.scenario import CHALLENGES, Kind, Scenario

BACKDROPS = 4
UPRIGHT = 215, 215
"""The least size of a card that has its picture on top."""
KIND_COLOURS = {Kind.START: "#173A5C", Kind.TWIST: "#5E3582", Kind.PUZZLE: "#8A3A22"}


class ChallengeCard(ScenarioButton):
    def __init__(self, visit: Visit, challenge: Scenario, number: int) -> None:
        game, measure = visit.game, challenge.measure
        targets, best = Targets.of(pars_of(game, challenge)), visit.career.tally(challenge).best
        self.medal = targets.medal_for(best)
        medals = targets_words(game, measure, targets)
        super().__init__(visit, challenge, challenge.title, f"{challenge.summary} {medals}")
        self.setToolTip(medals)
        self._backdrop = f"{game}/page/backdrop_{(number + number // BACKDROPS) % BACKDROPS + 1}"
        if self.is_under_way:
            self.standing = UNDER_WAY
        elif best is not None and self.medal is Medal.GOLD:
            self.standing = f"Best {figure_words(game, measure, best)}"
        else:
            wanted = figure_words(game, measure, targets[self.medal])
            self.standing = f"{medal_words(Medal(self.medal + 1))} at {wanted}"

    def paint(self, canvas: Canvas) -> None:
        card, challenge = self.card, self.scenario
        self.paint_ground(canvas, PAPER)
        if card.w < 1.5 * card.h:
            picture, words = card.rows(..., 116)
            title, summary, foot = words.inset(11, 5).rows(30, ..., 30)
        else:
            picture, words = card.columns(min(card.h * 1.1, 96), ...)
            title, summary, foot = words.inset(9, 2).rows(..., ..., ...)
        with canvas.clipped(card, 12):
            canvas.vignette(self._backdrop, picture)
        is_low = picture.h < 96
        stage = picture if is_low else picture.rows(20, ...)[1]
        canvas.icon(challenge.art, stage.centre, min(stage.size) * 0.8)
        if not is_low:
            tag = picture.inset(7)._replace(h=24)
            paint_pill(canvas, tag, CHALLENGES[challenge.kind], KIND_COLOURS[challenge.kind])
        canvas.text(title, challenge.title, theme.serif(22), theme.INK, "left")
        canvas.paragraph(summary, challenge.summary, theme.sans(16), theme.INK, "left")
        size = min(24, foot.h)
        right = paint_earned(canvas, foot.at(size / 2 - 2, foot.h / 2), size, self.medal)
        colour = theme.GO if self.is_under_way or self.medal is Medal.GOLD else theme.SOFT_INK
        standing = foot.columns(right + 2 - foot.x, ...)[1]
        canvas.text(standing, self.standing, theme.sans(16, 600), colour, "right")
        self.paint_focus(canvas)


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
