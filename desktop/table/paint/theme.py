"""Colours, type, shadows and timings. Sizes are pixels in a 1920x1080 window."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase

from desktop import resources_rc  # noqa: F401  (importing it registers the assets)

NIGHT = "#111B2A"
PANEL = ("#22374F", "#16243A")
PANEL_EDGE = "#3A526E"
WELL = "#0D1624"
WALNUT = ("#4A2F22", "#5C3B28")
BRASS = "#D9AE5B"
BRASS_LIGHT = "#F6DE9C"
BRASS_DARK = "#8C6425"
PAPER = "#F8EFD9"
PAPER_SHADE = "#EADDBC"
CARDBOARD = "#9A8058"
INK = "#22293A"
SOFT_INK = "#6A5F4E"
CREAM = "#FBF4E2"
MUTED = "#AFBDCB"
LEGAL = "#7DF3DA"
REFUSED = "#B5401F"
GO = "#196558"
SHADE = "#07060C"

SEAT_COLOURS = {
    "amber": "#F5B324",
    "cobalt": "#2B74D6",
    "vermilion": "#D5441C",
    "jade": "#22AE9A",
    "plum": "#5E3582",
    "ivory": "#F4F0E6",
}
_LIGHT_SEATS = {"amber", "jade", "ivory"}


class Shadow(NamedTuple):
    drop: float
    blur: float
    opacity: float


PIECE_SHADOW = Shadow(4, 8, 0.6)
PANEL_SHADOW = Shadow(5, 12, 0.6)
BOARD_SHADOW = Shadow(8, 18, 0.8)


class Timing:
    """Milliseconds at normal speed."""

    SLIDE_HOME = 220
    FADE = 220
    FLIP = 280
    MOVE = 320
    STAGGER = 40
    ROLL = 550
    EVENT = 600
    OWN_EVENT = 200
    PULSE = 1600
    REDUCED = 100
    PREVIEW_DELAY = 90
    DETAIL_DELAY = 380
    ZOOM_SETTLE = 140
    RESIZE_SETTLE = 120
    FLEETING = 7000
    REFUSAL = 3000
    LETTER = 35
    """What each letter adds to the time for which a refusal stays."""
    HEADLINE = 4000


class Motion(NamedTuple):
    """The player's settings for animation."""

    speed: float = 1.0
    """0 makes everything instant."""
    reduced: bool = False

    def duration(self, timing: int) -> int:
        if not self.speed:
            return 0
        return min(timing, Timing.REDUCED) if self.reduced else round(timing / self.speed)

    def pause(self, timing: int) -> int:
        """Time to read, which reduced motion leaves alone."""
        return round(timing / self.speed) if self.speed else 0


class Type(NamedTuple):
    family: str
    size: float
    weight: int
    italic: bool = False


def serif(size: float, italic: bool = False) -> Type:
    """For names."""
    return Type("Vollkorn", size, 600 if italic else 700, italic)


def sans(size: float, weight: int = 500) -> Type:
    """For numbers and sentences. The weights are 500, 600 and 700."""
    return Type("Inter", size, weight)


@cache
def load_fonts() -> None:
    for name in ("Medium", "SemiBold", "Bold"):
        QFontDatabase.addApplicationFont(f":/assets/fonts/Inter-{name}.otf")
    for name in ("Bold", "SemiBoldItalic"):
        QFontDatabase.addApplicationFont(f":/assets/fonts/Vollkorn-{name}.ttf")


@cache
def font(style: Type) -> QFont:
    load_fonts()
    made = QFont(style.family)
    made.setPixelSize(max(1, round(style.size)))
    made.setWeight(QFont.Weight(style.weight))
    made.setItalic(style.italic)
    # Unhinted text keeps its width at every zoom, so what fits once fits always.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("lnum"), 1)
    return made


def ink_on(seat_colour: str) -> str:
    """The colour of pips and text on a seat's colour."""
    return INK if seat_colour in _LIGHT_SEATS else CREAM


def mix(colour: str, other: str, share: float) -> str:
    a, b = QColor(colour), QColor(other)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return "#" + "".join(f"{round(x + (y - x) * share):02X}" for x, y in pairs)


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#FFF8E0", share)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#1D1838", share)


def faint(colour: str, opacity: float) -> str:
    return f"#{round(opacity * 255):02X}{colour[-6:]}"
