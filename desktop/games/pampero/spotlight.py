"""By a rival's panel: the card that it is playing, and whatever it has just taken."""

from dataclasses import replace

from desktop.games.pampero.faces.cards import CARD
from desktop.games.pampero.faces.mat import TAB_HEIGHT, TabPlate
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, clamp
from desktop.table.layout import Detail, Face
from desktop.table.parts.panels import SeatPanel
from desktop.table.parts.sheets import SHEET_Z
from engines.pampero.rules.frames import tab_as_paid, tab_under
from engines.pampero.vocabulary import Happened

Z = SHEET_Z + 10
TRAY = Box(0, 0, 296, 244)


def lay_spotlight(sketch: PamperoSketch) -> None:
    who, action = sketch.view.active, sketch.state.action
    if who is None or who == sketch.owner or who not in sketch.panels or action is None:
        return
    if sketch.sight.prompt is not None:
        return
    home, panel, grid = sketch.home_of(who), sketch.panels[who], sketch.regions.grid
    tray = TRAY.moved(
        clamp(panel.right, grid.x + TRAY.w, grid.right) - TRAY.w, max(panel.y, grid.y)
    )
    ground = SeatPanel(*tray.size, sketch.head(who), 34, is_marked=True)
    sketch.lay(f"tray {who}", ground, tray, Z - 1, covers=True)
    x, y = tray.at(72, 44 + CARD.h / 2)
    face, detail = sketch.catalogue.action_cards[action.card]
    sketch.put(
        f"spotlight {who} {action.card}", face, (x, y), Z, angle=-3, home=home, detail=detail
    )
    company = sketch.state.companies[who]
    space = company, sketch.components, action.row, len(company.rows[action.row]) - 1
    tab = tab_as_paid(*space, tab_under(*space))
    plate = TabPlate(CARD.w, TAB_HEIGHT, tab.zone, tab.value, tab.energy)
    plate = replace(plate, width=max(plate.width, plate.least_width))
    sketch.put(f"spotlight {who} tab", plate, (x + 5, y + CARD.h / 2 + 20), Z, angle=-3, home=home)
    if taken := _taken(sketch):
        thing, detail = taken
        scale = 1 if thing.size[1] > 100 else 1.5
        id, at = f"spotlight {detail.title}", tray.at(tray.w - 82, tray.h / 2 + 16)
        sketch.put(id, thing, at, Z, scale=scale, angle=3, home=home, detail=detail)


def _taken(sketch: PamperoSketch) -> tuple[Face, Detail] | None:
    sight, catalogue = sketch.sight, sketch.catalogue
    card, tile = sight.told("card"), sight.told("tile")
    match sight.event and sight.event.kind:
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
