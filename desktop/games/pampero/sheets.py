"""The boards and displays that have no room on the table, and slide out over the map."""

from collections.abc import Callable
from typing import NamedTuple

from desktop.games.pampero import bonuses, displays, formulas, regions, scoring
from desktop.games.pampero.faces.sheets import Handle, Sheet
from desktop.games.pampero.sketch import DRAWER, PamperoSketch
from desktop.table.faces import Picture
from desktop.table.geometry import Box
from desktop.table.layout import Gesture
from engines.core.moves import Move
from engines.pampero.effects import Deed
from engines.pampero.view import Phase
from engines.pampero.vocabulary import Happened, Verb

BONUSES, MARKETS, SOLAR, SPECIALISTS, SCORING = (
    f"drawer {name}" for name in ("bonuses", "markets", "solar", "specialists", "scoring")
)


class Drawer(NamedTuple):
    title: str
    art: str
    width: float
    """Of its handle."""
    remark: str
    height: Callable[[PamperoSketch], float]
    fill: Callable[[PamperoSketch, Box], None]


DRAWERS = {
    BONUSES: Drawer(
        "Tower bonuses",
        formulas.TOWER.art,
        198,
        "Each new tower takes two spaces that lie side by side.",
        bonuses.height,
        bonuses.lay_bonuses,
    ),
    MARKETS: Drawer(
        "Foreign markets",
        formulas.EXPORT.art,
        210,
        "Sell batteries for the incomes that a card shows.",
        displays.cards_height,
        displays.lay_markets,
    ),
    SOLAR: Drawer(
        "Solar",
        formulas.DEEDS[Deed.SOLAR].art,
        116,
        "Taken in line from the arrows, by an effect that shows a sun. They need no energy.",
        displays.solar_height,
        displays.lay_solar,
    ),
    SPECIALISTS: Drawer(
        "Specialists",
        formulas.SPECIALIST.art,
        160,
        "Gained at the green columns of your income tracks, and by some bonuses.",
        displays.cards_height,
        displays.lay_specialists,
    ),
    SCORING: Drawer(
        "Scoring tiles",
        formulas.CROWN.art,
        180,
        "What each company counts, and would be paid, as things stand.",
        scoring.height,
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
    needed = {_drawer_for(sketch, m) for m in sketch.sight.moves if m.verb != Verb.DECLINE}
    pulled = sketch.sight.draft.get(DRAWER)
    if pulled is None:
        pulled = next(iter(needed)) if len(needed) == 1 else ""
        pulled = pulled or _drawer_in_use(sketch)
    place = regions.HANDLES
    for name, drawer in DRAWERS.items():
        place, is_open = place._replace(w=drawer.width), name == pulled
        handle = Handle(*place.size, drawer.title, drawer.art, is_open)
        sketch.put(name, handle, place.centre, -1, name=name)
        place = place.moved(drawer.width + 6, 0)
        label = f"{'Close' if is_open else 'Open'} the {drawer.title.lower()} drawer"
        draft, quiet = {DRAWER: "" if is_open else name}, is_open or name not in needed
        sketch.gestures.append(Gesture(label, piece=name, draft=draft, quiet=quiet))
    scoring.lay_forecast(sketch, SCORING)
    if pulled:
        _pull_out(sketch, pulled)


def _drawer_for(sketch: PamperoSketch, move: Move) -> str:
    if move.verb == Verb.FULFIL and sketch.components.contracts[move.piece].kind is Deed.SOLAR:
        return SOLAR
    return BY_VERB.get(move.verb, "")


def _drawer_in_use(sketch: PamperoSketch) -> str:
    """While things happen that the viewer should see."""
    event, action = sketch.sight.event, sketch.state.action
    if sketch.view.phase is Phase.SCORING:
        return SCORING
    if event is None or sketch.view.active != sketch.shown:
        return ""
    return BY_EVENT.get(event.kind, BONUSES if action and action.selected else "")


def _pull_out(sketch: PamperoSketch, name: str) -> None:
    drawer = DRAWERS[name]
    sketch.sheet = sheet = regions.sheet(min(drawer.height(sketch) + 72, regions.MAP.h - 12))
    face = Sheet(*sheet.size, drawer.title, drawer.remark)
    sketch.put(f"{name} sheet", face, sheet.centre, regions.SHEET_Z, covers=True)
    cross, at = Picture(30, 30, "icons/close"), sheet.at(sheet.w - 34, 32)
    sketch.put(f"{name} cross", cross, at, regions.SHEET_Z + 1, name=name)
    drawer.fill(sketch, Box(*sheet.at(18, 56), sheet.w - 36, sheet.h - 72))
