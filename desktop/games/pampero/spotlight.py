"""Under a rival's panel: the card that it is playing, and whatever it has just taken."""

from desktop.games.pampero import regions
from desktop.games.pampero.faces.cards import CARD
from desktop.games.pampero.faces.mat import TabPlate
from desktop.games.pampero.faces.panels import Tray
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Face
from engines.pampero.vocabulary import Happened

Z = regions.SHEET_Z + 10


def lay_spotlight(sketch: PamperoSketch) -> None:
    who, action = sketch.view.active, sketch.state.action
    if who is None or who == sketch.shown or who not in sketch.panels or action is None:
        return
    if sketch.sight.prompt is not None:
        return
    home = sketch.panels[who].centre
    tray = Box(
        max(regions.GRID.x, sketch.panels[who].right - 300), regions.RIVALS.bottom + 4, 296, 214
    )
    sketch.put(f"tray {who}", Tray(*tray.size, sketch.colour(who)), tray.centre, Z - 1, covers=True)
    x, y = tray.at(72, 12 + CARD.h / 2)
    face, detail = sketch.catalogue.action_cards[action.card]
    sketch.put(
        f"spotlight {who} {action.card}", face, (x, y), Z, angle=-3, home=home, detail=detail
    )
    played = sketch.state.companies[who].rows[action.row]
    tabs = sketch.components.mat.rows[action.row][len(played) - 1]
    tab = next(tab for tab in tabs if tab.zone is played[-1].zone)
    plate = TabPlate(CARD.w, regions.TAB_HEIGHT, tab.zone, tab.value, tab.energy)
    sketch.put(f"spotlight {who} tab", plate, (x + 5, y + CARD.h / 2 + 20), Z, angle=-3, home=home)
    if taken := _taken(sketch):
        thing, detail = taken
        scale = 1 if thing.size[1] > 100 else 1.5
        id, at = f"spotlight {detail.title}", tray.at(tray.w - 82, tray.h / 2)
        sketch.put(id, thing, at, Z, scale=scale, angle=3, home=home, detail=detail)


def _taken(sketch: PamperoSketch) -> tuple[Face, Detail] | None:
    event, catalogue = sketch.sight.event, sketch.catalogue
    if event is None:
        return None
    card, tile = str(event.facts.get("card")), str(event.facts.get("tile"))
    match event.kind:
        case Happened.HIRED:
            return catalogue.action_cards.get(card) or catalogue.scoring_cards[card]
        case Happened.EXPORTED:
            return catalogue.market_cards[card]
        case Happened.FULFILLED:
            return catalogue.contracts[tile]
        case Happened.BONUS_TAKEN:
            return catalogue.bonus_tiles[tile]
        case Happened.CONNECTION_WON | Happened.ACTIVATED:
            return catalogue.connection_tiles[tile]
    return None
