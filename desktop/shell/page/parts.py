"""What the panels of a game's page share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass

from desktop.bridge.progress.career import Career
from desktop.shell.widgets.scaled_screen import PaintedButton, ScaledScreen
from desktop.table.geometry import Box
from desktop.table.paint import art, theme
from desktop.table.paint.canvas import Canvas, Fill, brass
from desktop.table.paint.typesetting import text_width
from engines.scenarios.scenario import Scenario

HALO = 8
"""Around a card, for its shadow and its glow."""
PAPER = theme.CREAM, theme.PAPER_SHADE
SLATE = "#2E4664", "#223651"
UNDER_WAY = "Under way"


@dataclass(frozen=True)
class Visit:
    """One person's visit to a page."""

    screen: ScaledScreen
    career: Career
    under_way: Collection[str]
    """The ids of the scenarios of which they have an unfinished game."""
    begin: Callable[[Scenario], None]

    @property
    def game(self) -> str:
        return self.career.game


class Panel(ABC):
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    @abstractmethod
    def arrange(self, box: Box) -> None: ...

    @abstractmethod
    def paint(self, canvas: Canvas, box: Box) -> None: ...


class ScenarioButton(PaintedButton):
    """It begins its scenario, or goes on with the game of it that is under way."""

    def __init__(self, visit: Visit, scenario: Scenario, name: str, about: str) -> None:
        super().__init__(visit.screen, rise=3)
        self.scenario = scenario
        self.is_under_way = scenario.id in visit.under_way
        self.setAccessibleName(name)
        self.setAccessibleDescription(about)
        self.clicked.connect(lambda: visit.begin(scenario))
        self.stepped.connect(lambda right, down: self.focusNextPrevChild(right + down > 0))

    @property
    def card(self) -> Box:
        return self.box.inset(HALO)

    def lay(self, card: Box) -> None:
        # Neighbours must not overlap, so the halo comes out of the card.
        self._screen.place(self, card)

    def paint_ground(self, canvas: Canvas, fill: Fill, radius: float = 12) -> None:
        canvas.shadow(self.card, radius, theme.Shadow(2, 7, 0.6))
        canvas.box(self.card, radius, fill)

    def paint_focus(self, canvas: Canvas, radius: float = 12) -> None:
        if self.lit:
            canvas.glow(self.card, radius, theme.BRASS_LIGHT, 5, 2.5)


def paint_title(canvas: Canvas, heading: Box, title: str) -> Box:
    """Gives what is left of the heading."""
    used = canvas.text(heading, title, theme.serif(30), theme.BRASS_LIGHT, "left")
    return heading.columns(used.w, ..., gap=16)[1]


def paint_emblem(canvas: Canvas, picture: str, disc: Box) -> None:
    """A picture on a round token."""
    canvas.disc(disc.centre, disc.w / 2, PAPER)
    if art.is_scene(picture):
        canvas.vignette(picture, disc, disc.w / 2)
    else:
        canvas.icon(picture, disc.centre, disc.w * 0.68, theme.BRASS_DARK)
    canvas.disc(disc.centre, disc.w / 2, None, brass(disc), 3)


def paint_pill(canvas: Canvas, place: Box, text: str, fill: Fill, at_right: bool = False) -> Box:
    """At one end of the place, and as high as it."""
    style = theme.sans(16, 600)
    width = text_width(text, style) + 20
    pill = place.columns(..., width)[1] if at_right else place._replace(w=width)
    canvas.box(pill, pill.h / 2, fill)
    canvas.text(pill, text, style, theme.CREAM)
    return pill
