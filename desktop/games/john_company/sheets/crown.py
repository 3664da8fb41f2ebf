"""The Crown's cubes, Button and climate, and its sheet: the AI card and its family board."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from desktop.games.john_company import catalogue, regions
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, SMALL, Card
from desktop.games.john_company.faces.common import Chip, Figure, Prose
from desktop.games.john_company.faces.crown import CUBE, ClimateTrack, PlayerButton, Price
from desktop.games.john_company.sheets.season import Z, area, heading, lay_askers, unfold, write
from desktop.games.john_company.sketch import FAVORS, CompanySketch, capital
from desktop.games.john_company.tray.favors import ask_by_click, grouped, price_of
from desktop.table import theme
from desktop.table.faces import Tally, dimmed
from desktop.table.geometry import Box, spread
from desktop.table.labels import Caption
from desktop.table.layout import Detail, Gesture
from engines.core.wording import counted
from engines.john_company import ids
from engines.john_company.crown.exchanges import at_hand
from engines.john_company.crown.state import Offer
from engines.john_company.crown.vocabulary import Climate
from engines.john_company.crown_steps.previews import board_offers

CLIMATES = tuple(climate.value for climate in Climate)
LATEST_MOVES = 3
BUTTON = Detail(
    "The Player Button",
    "Its holder makes the Crown's free choices and wins any tie between the players, and then "
    "passes it on. It can be traded in a deal.",
)


def lay_crown(sketch: CompanySketch) -> None:
    if (crown := sketch.board.crown) is None:
        return
    for family in sketch.families:
        _lay_cubes(sketch, family, crown.cubes[family])
    if sketch.view.crown is None:
        return
    if sketch.board.seats > 1:
        at = sketch.panel(crown.button).at(256, 20)
        sketch.put("player button", PlayerButton(30, 30), at, 3, detail=BUTTON)
    panel, id = sketch.panel(crown.family), "climate"
    place = Box(panel.x + 8, panel.bottom - 40, panel.w - 16, 32)
    track, detail = ClimateTrack(*place.size, CLIMATES, crown.climate), ai_card(sketch)
    sketch.lay(id, track, place, 2, name=id, detail=detail, pops=True)
    label = "Look at the Crown's AI card and favors"
    sketch.gestures.append(Gesture(label, piece=id, draft=sketch.opening(FAVORS), quiet=True))


def _lay_cubes(sketch: CompanySketch, family: int, number: int) -> None:
    row = Box(*sketch.panel(family).at(180, 74), 180, 26)
    detail = Detail(counted(number, "promise cube"), "They buy the Crown's favors.")
    count = Caption(26, row.h, str(number), theme.sans(17, 700), style.INK, "right")
    sketch.put(f"cubes {family}", count, row.at(row.w - 13, 13), 2, pops=True, detail=detail)
    pitch = min(20, 136 / max(1, number - 1))
    for index in range(max(1, number)):
        cube, at = Figure(22, 22, CUBE, spent=not number), row.at(144 - pitch * index, 13)
        id, kind = f"cube {family} {index if number else 'none'}", "cube" * bool(number)
        sketch.put(id, cube, at, 3 - index / 100, kind=kind, detail=detail)


def ai_card(sketch: CompanySketch) -> Detail:
    """The faceup one, with what its arrows and finger point to on the back of the next."""
    crown, figures = sketch.board.crown, sketch.view.crown
    assert figures is not None and crown is not None and crown.card is not None
    lines = (
        f"Presidencies: {', '.join(map(sketch.words.region, figures.arrows))}",
        f"Direction: {'clockwise' if figures.clockwise else 'anticlockwise'}",
    )
    return catalogue.ai_card(sketch.components, crown.card, lines)


def lay_favors(sketch: CompanySketch) -> None:
    crown, figures = sketch.board.crown, sketch.view.crown
    assert crown is not None
    footer = "Its family board is open from the end of the Family phase until Revenue ends."
    unfold(sketch, "The Crown's favors", footer)
    if figures is None:
        return
    card = ai_card(sketch)
    assert card.face is not None
    sketch.put("ai card", card.face, area(30, 66, *card.face.size).centre, Z, detail=card)
    family = lay_askers(sketch, area(30, 500, card.face.size[0], 50))
    offers = _offers(sketch, family)
    stalls = regions.cells(area(330, 62, 732, 494), 1, 2)
    gifts = [offer for offer in offers if offer.cubes >= 0]
    _lay_stall(sketch, "Give, and gain cubes", gifts, stalls[0])
    _lay_stall(sketch, "Pay cubes, and take", [it for it in offers if it not in gifts], stalls[1])
    _lay_latest(sketch, area(30, 562, 1032, 170))


def _offers(sketch: CompanySketch, family: int) -> list[Offer]:
    """Those of its family board, open or not, and any other that is at hand."""
    board, components = sketch.board, sketch.components
    return list(
        dict.fromkeys(at_hand(board, components, family) + board_offers(board, components, family))
    )


def _lay_stall(sketch: CompanySketch, title: str, offers: Sequence[Offer], place: Box) -> None:
    """A pile of cards for each favor, with its price beneath."""
    heading(sketch, place._replace(h=26), title)
    piles = grouped(offers, lambda offer: offer.move.verb)
    if not piles:
        write(sketch, title, place.inset(0, 40), "Nothing at present.", style.SOFT_INK)
    scale = min(1, place.w / max(1, len(piles)) / (SMALL[0] + 8))
    half = SMALL[0] * scale / 2
    xs = spread(len(piles), place.x + half, place.right - half, 2 * half + 18)
    for pile, x in zip(piles, xs, strict=True):
        id, detail = f"board {pile[0].move.verb}", _goods(sketch, pile)
        unlike = {sketch.words.offer(offer): offer for offer in pile}.values()
        moves = [replace(offer.move, aside_of=offer.family) for offer in unlike]
        face = dimmed(catalogue.resized(detail, SMALL), not ask_by_click(sketch, id, moves))
        spot = Box.around((x, place.y + 120), 2 * half, SMALL[1] * scale)
        sketch.lay(id, face, spot, Z, scale=scale, name=id, detail=detail)
        price = Price(64, 28, price_of(pile), pile[0].cubes > 0)
        sketch.put(f"{id} price", price, spot.at(half, spot.h + 20), Z + 1)
        if len(pile) > 1:
            sketch.put(f"{id} count", Tally(len(pile)), spot.at(spot.w - 8, 8), Z + 1, scale=1.3)


def _goods(sketch: CompanySketch, pile: Sequence[Offer]) -> Detail:
    move = pile[0].move
    kind, name = ids.kind_of(move.piece), sketch.words.favor(move.verb)
    card = Card(*FULL, f"£{move.amount}", catalogue.scene("cash"), style.icon_art("deal"), "Cash")
    if kind == "card":
        card = catalogue.resized(catalogue.card(sketch.components, ids.name_of(move.piece)), FULL)
    elif kind != ids.CASH:
        icon = style.icon_art("promise" if kind == "promise" else "blackmail")
        card = Card(*FULL, "", catalogue.scene("letters_of_introduction"), icon)
    if kind != ids.CASH:
        card = dataclasses.replace(card, name=capital(name.partition(" ")[2]))
    labels = dict.fromkeys(f"{sketch.words.offer(offer)}." for offer in pile)
    return Detail(
        card.name, "\n".join(labels), dataclasses.replace(card, text=card.text or card.gist)
    )


def _lay_latest(sketch: CompanySketch, place: Box) -> None:
    heading(sketch, place._replace(h=26), "Its latest moves, and why")
    room = place._replace(y=place.y + 30, h=place.h - 30)
    told: list[tuple[str, str]] = []
    for entry in reversed(sketch.sight.log):
        if len(told) == LATEST_MOVES:
            break
        if why := sketch.words.why(entry.facts):
            told.append((entry.text, why))
    rows = regions.cells(room, 1, LATEST_MOVES, 4)
    for index, ((text, why), row) in enumerate(zip(reversed(told), rows, strict=False)):
        deed, reason = row._replace(w=420), row._replace(x=row.x + 432, w=row.w - 432)
        sketch.lay(f"latest {index}", Chip(*deed.size, text, style.piece_art("crown")), deed, Z)
        sketch.lay(f"latest {index} why", Prose(*reason.size, why, style.INK, "left"), reason, Z)
