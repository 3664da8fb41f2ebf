"""The grid of a solo campaign."""

from PySide6.QtWidgets import QWidget

from desktop.bridge.progress.words import figure_words
from desktop.shell.page.parts import (
    PAPER,
    SLATE,
    UNDER_WAY,
    Panel,
    ScenarioButton,
    Visit,
    paint_emblem,
)
from desktop.shell.widgets.style import label
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height
from engines.scenarios.campaign import Campaign, Part
from engines.scenarios.scenario import Measure

FOOT, CELL, TALLEST_ROW = 48, 116, 104
TITLE, TEXT = 24, theme.sans(16)


class StageButton(ScenarioButton):
    def __init__(self, visit: Visit, campaign: Campaign, track: Part, step: Part) -> None:
        stage = campaign.stage(track, step)
        tally = visit.career.at_stage(stage)
        self.is_won, self._step = campaign.is_won and tally.wins > 0, step.title
        best = "" if tally.best is None else figure_words(visit.game, Measure.SCORE, tally.best)
        self._best, self.standing = best, f"Best {best}" if best else ""
        name = ", ".join(filter(None, (stage.title, "won" * self.is_won, self.standing)))
        super().__init__(visit, stage, name, f"{track.title}: {track.text} {step.text}".strip())
        self.standing = UNDER_WAY if self.is_under_way else self.standing

    @property
    def card(self) -> Box:
        return self.box.inset(4)

    def paint(self, canvas: Canvas) -> None:
        card, ink = self.card, theme.INK if self.is_won else theme.CREAM
        canvas.box(card, 10, PAPER if self.is_won else SLATE, theme.PANEL_EDGE)
        lines = Box.around(card.centre, card.w - 6, min(card.h, 50))
        title, standing = lines.rows(..., ...) if self.standing else (lines, lines)
        canvas.text(title, self._step, theme.sans(18, 700), ink)
        if self.is_won and not self.is_under_way:
            best = canvas.text(standing.moved(10, 0), self._best, theme.sans(16, 600), theme.GO)
            canvas.icon("icons/trophy", (best.x - 12, best.centre[1]), 19, theme.BRASS_DARK)
        elif self.standing:
            colour = theme.GO if self.is_won else theme.MUTED
            canvas.text(standing, self.standing, theme.sans(16), colour)
        self.paint_focus(canvas, 10)


class CampaignGrid(Panel):
    def __init__(self, visit: Visit, campaign: Campaign) -> None:
        super().__init__(visit)
        self._campaign = campaign
        self.rows = [
            [StageButton(visit, campaign, track, step) for step in campaign.steps]
            for track in campaign.tracks
        ]
        self.about = visit.screen.add(label(campaign.text, "caption", wrap=True))
        stages = [stage for row in self.rows for stage in row]
        for stage in stages:
            stage.lighted.connect(lambda it=stage: self.about.setText(it.accessibleDescription()))
        self.widgets: list[QWidget] = [*stages, self.about]

    def arrange(self, box: Box) -> None:
        self.visit.screen.place(self.about, box.rows(..., FOOT)[1].inset(6, 0).moved(0, 6))
        for stages, (_, cells) in zip(self.rows, self._rows(box), strict=True):
            for stage, cell in zip(stages, cells.columns(*[...] * len(stages)), strict=True):
                stage.lay(cell)

    def paint(self, canvas: Canvas, box: Box) -> None:
        tracks = self._campaign.tracks
        for track, (row, cells) in zip(tracks, self._rows(box), strict=True):
            canvas.line((row.x, row.y), (cells.right, row.y), theme.faint(theme.MUTED, 0.2))
            picture, words = row.columns(min(row.h, 76), ..., gap=10)
            paint_emblem(canvas, track.art, Box.around(picture.centre, picture.w * 0.84))
            title, text = words.inset(0, 2).rows(TITLE, ...)
            # Where there is no room for it, the foot gives the text.
            if all(text_height(it.text, TEXT, text.w) <= text.h + 4 for it in tracks):
                canvas.paragraph(text, track.text, TEXT, theme.MUTED, "left")
            else:
                title = words
            canvas.text(title, track.title, theme.serif(21), theme.CREAM, "left")

    def _rows(self, box: Box) -> list[list[Box]]:
        """For each track, the place of its words and that of its stages."""
        grid, steps = box.rows(..., FOOT)[0], len(self._campaign.steps)
        width = min(CELL * max(steps, 1.5), max(400, grid.w * 0.42))
        rows = grid.grid(len(self.rows), 1, largest=(grid.w, TALLEST_ROW))
        return [row.columns(..., width, gap=6) for row in rows]
