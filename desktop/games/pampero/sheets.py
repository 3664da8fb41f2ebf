"""The drawers of boards and displays, which open in a dock or else over the map."""

from collections.abc import Callable
from typing import NamedTuple

from desktop.games.pampero import bonuses, displays, formulas, scoring, solar
from desktop.games.pampero.faces.pieces import button
from desktop.games.pampero.places import BONUSES, MARKETS, SCORING, SOLAR, SPECIALISTS
from desktop.games.pampero.sketch import DRAWER, PamperoSketch
from desktop.table.geometry import Box, Size
from desktop.table.paint import theme
from desktop.table.parts.labels import SLATE, Tone
from desktop.table.parts.log import lay_log
from desktop.table.parts.sheets import lay_sheet
from engines.core.moves import Move
from engines.pampero.effects import Deed
from engines.pampero.view import Phase
from engines.pampero.vocabulary import Happened, Verb

PULLED = Tone((theme.BRASS_LIGHT, theme.BRASS), theme.BRASS_DARK, theme.INK)
RIM: Size = 28, 66
"""What a sheet adds to the size of its contents."""


class Drawer(NamedTuple):
    title: str
    art: str
    remark: str
    size: Callable[[PamperoSketch], Size]
    """Of what it holds: the width if that lies side by side, and the height if not."""
    fill: Callable[[PamperoSketch, Box], None]


DRAWERS = {
    BONUSES: Drawer(
        "Tower bonuses",
        formulas.TOWER.art,
        "Each new tower takes two spaces that lie side by side.",
        bonuses.size,
        bonuses.lay_bonuses,
    ),
    MARKETS: Drawer(
        "Foreign markets",
        formulas.EXPORT.art,
        "Sell batteries for the incomes that a card shows.",
        displays.cards_size,
        displays.lay_markets,
    ),
    SOLAR: Drawer(
        "Solar",
        formulas.DEEDS[Deed.SOLAR].art,
        "Taken in line from the arrows, by an effect that shows a sun. They need no energy.",
        solar.size,
        solar.lay_solar,
    ),
    SPECIALISTS: Drawer(
        "Specialists",
        formulas.SPECIALIST.art,
        "Gained at the green columns of your income tracks, and by some bonuses.",
        displays.cards_size,
        displays.lay_specialists,
    ),
    SCORING: Drawer(
        "Scoring tiles",
        formulas.CROWN.art,
        "As things stand, with batteries to come. * includes a crown.",
        scoring.size,
        scoring.lay_scorings,
    ),
}
BY_VERB: dict[str, str] = {
    Verb.SELECT: BONUSES,
    Verb.STOW: BONUSES,
    Verb.DISCARD: BONUSES,
    Verb.EXPORT: MARKETS,
    Verb.HIRE: SPECIALISTS,
}
BY_EVENT: dict[str, str] = {Happened.HIRED: SPECIALISTS, Happened.EXPORTED: MARKETS}


def lay_drawers(sketch: PamperoSketch) -> None:
    """Lay the handles, the open drawer, and the log in whatever room that leaves it."""
    regions = sketch.regions
    needed = {_drawer_for(sketch, m) for m in sketch.sight.moves if m.verb != Verb.DECLINE}
    pulled, log = _pulled(sketch, needed), regions.log
    places = regions.handles.grid(len(DRAWERS), len(DRAWERS), 6)
    for (name, drawer), place in zip(DRAWERS.items(), places, strict=True):
        art, tone = drawer.art * (place.w > 140), PULLED if name == pulled else SLATE
        sketch.fit(name, button(place, drawer.title, art, tone), place, name=name)
        closes = name == pulled and not regions.is_docked
        label = f"Close the {drawer.title} drawer" if closes else f"Open the {drawer.title} drawer"
        quiet = name == pulled or name not in needed
        sketch.set_draft(label, {DRAWER: "" if closes else name}, piece=name, quiet=quiet)
    scoring.lay_coming(sketch, SCORING)
    if pulled:
        drawer = DRAWERS[pulled]
        width, height = drawer.size(sketch)
        sketch.sheet, log = regions.with_drawer((width + RIM[0], height + RIM[1]))
        closing = None if regions.is_docked else {DRAWER: ""}
        room = lay_sheet(sketch, sketch.sheet, drawer.title, drawer.remark, closing=closing)
        drawer.fill(sketch, room)
    lay_log(sketch, log)


def _pulled(sketch: PamperoSketch, needed: set[str]) -> str:
    """The open drawer. In a dock it hides nothing, so there one is always open."""
    chosen: str | None = sketch.sight.draft.get(DRAWER)
    if sketch.regions.is_docked:
        return chosen or max(needed, default="") or _drawer_in_use(sketch) or MARKETS
    if chosen is not None:
        return chosen
    return (max(needed) if len(needed) == 1 else "") or _drawer_in_use(sketch)


def _drawer_for(sketch: PamperoSketch, move: Move) -> str:
    if move.verb == Verb.FULFIL and sketch.components.contracts[move.piece].kind is Deed.SOLAR:
        return SOLAR
    return BY_VERB.get(move.verb, "")


def _drawer_in_use(sketch: PamperoSketch) -> str:
    """While things happen that the viewer should see."""
    event, action = sketch.sight.event, sketch.state.action
    if sketch.view.phase is Phase.SCORING:
        return SCORING
    if event is None or sketch.view.active != sketch.owner:
        return ""
    return BY_EVENT.get(event.kind, BONUSES if action and action.selected else "")
