"""What is laid over the colony for a moment: a deal, an exchange's yield, the cards to pick."""

from desktop.games.colony import formulas, regions
from desktop.games.colony.advice import enough_for
from desktop.games.colony.colony import ORDER, print_of
from desktop.games.colony.faces.cards import FULL_SIZE, ColonyCard
from desktop.games.colony.faces.panels import Option, Panel, Sheet, Tray, floor_of
from desktop.games.colony.sketch import DEAL, SHEET, TRAY, ColonySketch, in_deal, lot, theirs
from desktop.table import theme
from desktop.table.faces import Outline, Picture
from desktop.table.geometry import Box
from desktop.table.labels import Caption
from desktop.table.layout import Detail
from engines.colony.dice import parted
from engines.colony.ids import seat_id
from engines.colony.layout import Group
from engines.colony.state import Offer
from engines.colony.view import CardView
from engines.colony.vocabulary import Prompt, Verb
from engines.colony.wording import describe
from engines.core.moves import Move

CARD = Box(*regions.SHEET.at(24, 64), *FULL_SIZE)
ROOM = Box(CARD.right + 20, CARD.y, regions.SHEET.right - CARD.right - 44, CARD.h)
MOST_NAMED = 2


def lay_sheets(sketch: ColonySketch) -> None:
    cards = sketch.view.players[sketch.view.active].cards
    card = next((card for card in cards if card.id == sketch.view.focus), None)
    if card is not None and sketch.deal is not None:
        _lay_deal(sketch, card, sketch.deal)
    elif card is not None and sketch.sight.asks(Prompt.GAIN):
        _lay_yields(sketch, card)
    elif sketch.sight.moves_to(Verb.PICK):
        _lay_gallery(sketch)


def _lay_sheet(sketch: ColonySketch, card: CardView, title: str) -> None:
    words = describe.card(sketch.components.cards[card.kind], card.upgraded)
    if (owner := sketch.view.active) != sketch.sight.seat:
        words = f"{sketch.seats[owner].name}'s card reads: “{words}”"
    sheet = Sheet(*regions.SHEET.size, title, words)
    sketch.put("sheet", sheet, regions.SHEET.centre, SHEET, covers=True)
    face = ColonyCard(*FULL_SIZE, print_of(sketch, card), sketch.type_of(card).title())
    sketch.put("sheet:card", face, CARD.centre, SHEET + 1)


def _lay_deal(sketch: ColonySketch, card: CardView, deal: Offer) -> None:
    countering = deal.maker != sketch.view.active
    _lay_sheet(sketch, card, "Counter-offer" if countering else sketch.type_of(card).title())
    if sketch.view.offer is None:
        # A theft: nothing is given in return.
        _lay_rack(sketch, sketch.dealers[0], ROOM.inset(0, 40), 70)
        return
    near, far = (deal.other, deal.maker) if deal.other == sketch.seat else (deal.maker, deal.other)
    dealers = sketch.dealers
    left, right = regions.cells(ROOM._replace(h=112 if dealers else 176), 2, 2, 70)
    _lay_side(sketch, near, left, DEAL)
    _lay_side(sketch, far, right, TRAY)
    between = Picture(50, 50, "colony/icons/type_trade")
    sketch.put("sheet:between", between, (ROOM.centre[0], left.centre[1]), SHEET + 1)
    below = Box(ROOM.x, left.bottom + 12, ROOM.w, ROOM.h - left.h - 12)
    racks = regions.cells(below, len(dealers), max(1, len(dealers)), 12)
    if len(dealers) == 1:
        racks = [below._replace(x=right.x, w=right.w)]
    for seat, rack in zip(dealers, racks, strict=True):
        _lay_rack(sketch, seat, rack)
    if len(dealers) < 2:
        _lay_advice(sketch, deal, below._replace(w=left.w) if dealers else below)


def _lay_side(sketch: ColonySketch, seat: int | None, place: Box, name: str) -> None:
    tray, dice = Tray(*place.size, "You get"), () if seat is None else sketch.staked_in_deal(seat)
    if seat is not None:
        title = "You give" if seat == sketch.sight.seat else f"{sketch.seats[seat].name} gives"
        tray = Tray(*place.size, title, emblem=sketch.shield(seat))
    sketch.put(f"sheet:{name}", tray, place.centre, SHEET + 1, name=name)
    spots = regions.pack(floor_of(place), len(dice), 64, 1.26, centred=True)
    pattern = in_deal("{}") if sketch.sight.asks(Prompt.OFFER) else None
    sketch.put_dice(f"deal:{name}", dice, spots, SHEET + 2, pattern, labelled=True)


def _lay_rack(sketch: ColonySketch, seat: int, place: Box, largest: float = 48) -> None:
    name, dice = seat_id(seat), sketch.tradable(seat)
    tray = Tray(*place.size, f"{sketch.seats[seat].name} has", emblem=sketch.shield(seat))
    sketch.put(f"sheet:{name}", tray, place.centre, SHEET + 1, name=name)
    spots = regions.pack(floor_of(place), len(dice), largest, 1.2)
    sketch.put_dice(f"rack:{name}", dice, spots, SHEET + 2, name=theirs(name, "{}"))


def _lay_advice(sketch: ColonySketch, deal: Offer, place: Box) -> None:
    """What the deal would put within the player's reach."""
    if sketch.sight.prompt is None or deal.other is None:
        return
    gained = deal.takes if deal.maker == sketch.seat else deal.gives
    if advice := enough_for(sketch, gained, sketch.staked_in_deal(sketch.seat), MOST_NAMED):
        words = Caption(place.w, 30, advice, theme.sans(18, 600), theme.LEGAL)
        sketch.put("sheet:advice", words, place.centre, SHEET + 1)


def _lay_yields(sketch: ColonySketch, card: CardView) -> None:
    _lay_sheet(sketch, card, "Choose what you gain")
    laid, paid = sketch.view.laid, Box(ROOM.x, ROOM.y, 84, ROOM.h)
    sketch.put_dice("laid", laid, regions.pack(paid, len(laid), 56, centred=True), SHEET + 2)
    arrow = Picture(56, 56, formulas.ARROW.art)
    sketch.put("sheet:arrow", arrow, (paid.right + 22, paid.centre[1]), SHEET + 1)
    moves = sketch.sight.moves_to(Verb.GAIN)
    room = Box(ROOM.x + 140, ROOM.y + 16, ROOM.w - 140, ROOM.h - 32)
    for move, cell in zip(moves, regions.cells(room, len(moves), len(moves), 12, 220), strict=True):
        dice, name = parted(move.piece), lot(move.piece)
        advice, words = enough_for(sketch, dice, laid, MOST_NAMED), describe.dice(dice)
        detail = Detail(words, enough_for(sketch, dice, laid, len(sketch.view.stacks) + 1))
        face = Option(*cell.size, formulas.dice(dice), advice or words, bool(advice))
        sketch.put(name, face, cell.centre, SHEET + 1, name=name, detail=detail)


def _lay_gallery(sketch: ColonySketch) -> None:
    components, place = sketch.components, regions.GALLERY
    sketch.put("gallery", Panel(*place.size), place.centre, SHEET, covers=True)
    kinds = sorted(
        components.of_group(Group.VARIABLE), key=lambda k: ORDER.index(components.cards[k].type)
    )
    cells = regions.cells(place.inset(10, 8), len(kinds), (len(kinds) + 1) // 2, 8, FULL_SIZE[0])
    for kind, cell in zip(kinds, cells, strict=True):
        if Move(Verb.PICK, kind) not in sketch.sight.offered:
            sketch.put(f"picked:{kind}", Outline(*cell.size), cell.centre, SHEET + 1)
            continue
        face = ColonyCard(*cell.size, sketch.catalogue.prints[kind, False], priced=True)
        detail = sketch.catalogue.details[kind, False]
        sketch.put(
            f"pick:{kind}", face, cell.centre, SHEET + 1, name=kind, kind=kind, detail=detail
        )
