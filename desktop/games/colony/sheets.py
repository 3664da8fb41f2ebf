"""What is laid over the colony for a moment: a deal, an exchange's yield, the cards to pick."""

from desktop.games.colony import advice, formulas
from desktop.games.colony.colony import ORDER, card_scale, print_of
from desktop.games.colony.faces.cards import FULL_SIZE, SOOT, ColonyCard
from desktop.games.colony.faces.dice import AMBER, dice_spots
from desktop.games.colony.faces.trays import Tray, floor_of
from desktop.games.colony.sketch import DEAL, TRAY, ColonySketch, in_deal, lot, theirs
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Outline, Picture
from desktop.table.parts.labels import Option, Paragraph, Tone
from desktop.table.parts.sheets import ON_SHEET, Look, lay_sheet
from engines.colony import planning
from engines.colony.dice import parted
from engines.colony.ids import seat_id
from engines.colony.layout import Group
from engines.colony.state import Offer
from engines.colony.view import CardView
from engines.colony.vocabulary import Prompt, Verb
from engines.colony.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted

LOOK = Look(Tone(("#3A2E42", SOOT), AMBER, theme.CREAM))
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


def _lay_sheet(sketch: ColonySketch, card: CardView, title: str) -> Box:
    """Lay a sheet that shows the card in use, and give the room beside that card."""
    words = describe.card(sketch.components.cards[card.kind], card.upgraded)
    if (owner := sketch.view.active) != sketch.sight.seat:
        words = f"{sketch.seats[owner].name}'s card reads: “{words}”"
    sheet = lay_sheet(sketch, sketch.regions.colony, title, words, look=LOOK).inset(8, 6)
    place, room = sheet.columns(min(190, sheet.fit(FULL_SIZE).w), ..., gap=20)
    face = ColonyCard(*FULL_SIZE, print_of(sketch, card), sketch.type_of(card).title())
    sketch.fit("sheet:card", face, place, ON_SHEET)
    return room


def _lay_deal(sketch: ColonySketch, card: CardView, deal: Offer) -> None:
    countering = deal.maker != sketch.view.active
    room = _lay_sheet(sketch, card, "Counter-offer" if countering else sketch.type_of(card).title())
    if sketch.view.offer is None:
        # A theft: nothing is given in return.
        _lay_rack(sketch, sketch.dealers[0], room.inset(0, 40), 70)
        return
    near, far = (deal.other, deal.maker) if deal.other == sketch.shown else (deal.maker, deal.other)
    dealers = sketch.dealers
    sides, below = room.rows(..., room.h * (0.46 if dealers else 0.18), gap=10)
    left, between, right = sides.columns(..., 70, ...)
    _lay_side(sketch, near, left, DEAL)
    _lay_side(sketch, far, right, TRAY)
    sketch.lay("sheet:between", Picture(50, 50, "colony/icons/type_trade"), between, ON_SHEET)
    racks = below.grid(len(dealers), len(dealers), 12)
    if len(dealers) == 1:
        below, *racks = below.columns(..., ..., gap=between.w)
    for seat, rack in zip(dealers, racks, strict=True):
        _lay_rack(sketch, seat, rack)
    if len(dealers) < 2:
        _lay_advice(sketch, deal, below)


def _lay_side(sketch: ColonySketch, seat: int | None, place: Box, name: str) -> None:
    tray, dice = Tray(*place.size, "You get"), () if seat is None else sketch.staked_in_deal(seat)
    if seat is not None:
        title = "You give" if seat == sketch.sight.seat else f"{sketch.seats[seat].name} gives"
        tray = Tray(*place.size, title, emblem=sketch.shield(seat))
    sketch.lay(f"sheet:{name}", tray, place, ON_SHEET, name=name)
    spots = dice_spots(floor_of(place), len(dice), 64, 1.26, centred=True)
    pattern = in_deal("{}") if sketch.sight.asks(Prompt.OFFER) else None
    sketch.put_dice(f"deal:{name}", dice, spots, ON_SHEET + 1, pattern, labelled=True)


def _lay_rack(sketch: ColonySketch, seat: int, place: Box, largest: float = 48) -> None:
    name, dice = seat_id(seat), sketch.tradable(seat)
    tray = Tray(*place.size, f"{sketch.seats[seat].name} has", emblem=sketch.shield(seat))
    sketch.lay(f"sheet:{name}", tray, place, ON_SHEET, name=name)
    spots = dice_spots(floor_of(place), len(dice), largest, 1.2)
    sketch.put_dice(f"rack:{name}", dice, spots, ON_SHEET + 1, name=theirs(name, "{}"))


def _lay_advice(sketch: ColonySketch, deal: Offer, place: Box) -> None:
    """What the deal would put within the player's reach, if all its dice can be kept."""
    if sketch.sight.prompt is None or deal.other is None:
        return
    gained = deal.takes if deal.maker == sketch.shown else deal.gives
    given = sketch.staked_in_deal(sketch.shown)
    if excess := planning.overflow(sketch.view, sketch.shown, gained, given):
        brief, ink = f"No room for {counted(excess, 'die|dice')} in your Warehouse", AMBER
    else:
        opened = sketch.opened_by(gained, given)
        brief, ink = advice.in_brief(sketch, opened, MOST_NAMED), theme.LEGAL
    if brief:
        words = Paragraph(*place.size, brief, theme.sans(18, 600), ink)
        sketch.lay("sheet:advice", words, place, ON_SHEET)


def _lay_yields(sketch: ColonySketch, card: CardView) -> None:
    room = _lay_sheet(sketch, card, "Choose what you gain")
    laid, moves = sketch.view.laid, sketch.sight.moves_to(Verb.GAIN)
    paid, arrow, room = room.inset(0, 16).columns(84, 56, ...)
    sketch.put_dice("laid", laid, dice_spots(paid, len(laid), 56, centred=True), ON_SHEET + 1)
    sketch.lay("sheet:arrow", Picture(56, 56, formulas.ARROW.art), arrow, ON_SHEET)
    cells = room.grid(len(moves), len(moves), 12, (220, room.h))
    for move, cell in zip(moves, cells, strict=True):
        dice, name = parted(move.piece), lot(move.piece)
        opened, words = sketch.completions[move.piece], describe.dice(dice)
        brief = advice.in_brief(sketch, opened, MOST_NAMED)
        detail = Detail(words, advice.in_full(sketch, opened))
        ink = theme.GO if brief else theme.SOFT_INK
        face = Option(*cell.size, formulas.dice(dice), brief or words, ink)
        sketch.lay(name, face, cell, ON_SHEET, name=name, detail=detail)


def _lay_gallery(sketch: ColonySketch) -> None:
    components, mat = sketch.components, sketch.regions.mat
    room = lay_sheet(sketch, mat._replace(w=sketch.regions.colony.right - mat.x), look=LOOK)
    kinds = sorted(
        components.of_group(Group.VARIABLE), key=lambda k: ORDER.index(components.cards[k].type)
    )
    cells = room.grid(len(kinds), (len(kinds) + 1) // 2, 7)
    for kind, cell in zip(kinds, cells, strict=True):
        if Move(Verb.PICK, kind) not in sketch.sight.offered:
            sketch.lay(f"picked:{kind}", Outline(*cell.size), cell, ON_SHEET)
            continue
        printed, detail = (
            sketch.catalogue.prints[kind, False],
            sketch.catalogue.details[kind, False],
        )
        scale = card_scale(cell)
        face = ColonyCard(cell.w / scale, min(200, cell.h / scale), printed, priced=True)
        sketch.fit(f"pick:{kind}", face, cell, ON_SHEET, name=kind, kind=kind, detail=detail)
