"""What the items of an account mean for the people at the screen, as lines of a slip."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from desktop.games.john_company.faces.slips import PLAIN, STRONG, Line
from desktop.games.john_company.sketch import CompanySketch
from engines.john_company.rules.deals.interests.items import Effect
from engines.john_company.rules.deals.interests.vocabulary import Gist


class Length(IntEnum):
    """How much a slip says. Hovering always tells all."""

    FULL = 0
    SHORT = 1
    BRIEF = 2
    BARE = 3


def is_nothing(effect: Effect) -> bool:
    return effect.gist.kind is Gist.NO_CHANGE and effect.figures is None


def sentence(sketch: CompanySketch, effect: Effect) -> str:
    parts = (sketch.words.interest(it) for it in (effect.gist, effect.figures) if it is not None)
    return " ".join(f"{part}." for part in parts)


def in_full(sketch: CompanySketch, effects: Sequence[Effect]) -> str:
    """Every effect, under the name of the person whom it touches."""
    families = dict.fromkeys(effect.family for effect in effects)
    return "\n".join(
        f"For {'you' if sketch.humans == [family] else sketch.name(family)}: "
        + " ".join(dict.fromkeys(sentence(sketch, it) for it in effects if it.family == family))
        for family in families
    )


def lines_for(
    sketch: CompanySketch, effects: Sequence[Effect], length: Length, width: float
) -> Iterator[Line]:
    for effect in effects:
        gist, figures = map(sketch.words.interest, (effect.gist, effect.figures))
        if len(sketch.humans) > 1 and effect.family != sketch.sight.seat and not is_nothing(effect):
            gist = f"{sketch.name(effect.family)}: {gist}"
        line = Line(gist, STRONG, emblem=sketch.emblem(effect.family), change=effect.change)
        together = line._replace(text=f"{gist}. {figures}", type=PLAIN)
        if length is Length.SHORT and figures and together.fits(width):
            yield together
            continue
        yield line
        if length <= Length.SHORT and figures:
            yield Line(figures, change=effect.change, is_sequel=True)
