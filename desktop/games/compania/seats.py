"""The rivals or the solo game's pieces, the sponsor and the deck."""

from dataclasses import replace

from desktop.games.compania import catalogue, formulas
from desktop.games.compania.faces.cards import SUMMARY, Deck, Thumbnail
from desktop.games.compania.faces.mat import Purse
from desktop.games.compania.faces.panels import SABOTEUR_CUBE, SOOT, SaboteurChart
from desktop.games.compania.mat import banked_in
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Tick
from desktop.table.parts.labels import Caption, Option, Paragraph
from desktop.table.parts.panels import Head, SeatPanel, Stock, lay_counters, lay_panel
from desktop.table.parts.standings import BADGE, lay_forecast, lay_recap
from engines.compania.goods import RESOURCES
from engines.compania.layout import Phase
from engines.compania.state import SABOTEURS
from engines.compania.view import Crew, PlayerView, SoloView
from engines.compania.wording import describe, footnotes
from engines.core.wording import counted

DECK = "deck"
ROOMY, NARROW = 200, 340
"""A panel so tall, or narrower than this, has a head of two lines."""
LONG_RECAP = 180
"""A panel so tall gives its recap three lines."""
PURSE, RECAP_LINE = 76, 20
SMALLEST_SUMMARY = 0.68
THUMBNAIL = 50, 54


def lay_seats(sketch: CompaniaSketch) -> None:
    view, regions = sketch.view, sketch.regions
    for seat, place in sketch.panels.items():
        _lay_rival(sketch, view.players[seat], place)
    if view.solo is not None:
        _lay_saboteurs(sketch, regions.panels[0])
        _lay_character(sketch, view.solo, regions.panels[1])
    elif view.subsidiary_dice:
        _lay_subsidiaries(sketch, regions.panels[1])
    pays, place = sketch.player.board_sponsor_pays, regions.sponsor
    card, detail = catalogue.sponsor(sketch.components, view.sponsor, pays)
    if place.h < card.size[1]:
        brief = Option(*place.size, formulas.whole(card.terms), f"Sponsor: {detail.title}")
        sketch.lay("sponsor", brief, place, detail=detail, enlarges=True)
    else:
        sketch.lay("sponsor", card, place, detail=detail, enlarges=True)
    piles = f"{counted(view.deck, 'card')} to draw, {view.discards} discarded."
    deck = Deck(regions.deck.w, min(regions.deck.h, card.size[1]), view.deck)
    sketch.lay(DECK, deck, regions.deck, name=DECK, detail=Detail("Building deck", piles))


def _lay_rival(sketch: CompaniaSketch, rival: PlayerView, place: Box) -> None:
    seat, id = sketch.seats[rival.seat], f"rival {rival.seat}"
    is_roomy = place.h >= ROOMY or place.w < NARROW
    head, corner_width = (58, PURSE) if is_roomy else (28, BADGE[0] + 4 + PURSE)
    panel = SeatPanel(*place.size, Head.of(seat), head, corner_width, rival.seat == sketch.visited)
    detail = sketch.introduced(rival.seat, Detail(seat.name, _standing(rival)))
    corner, body = lay_panel(sketch, id, panel, place, name=id, detail=detail)
    _lay_scores(sketch, rival, corner.inset(0, -1), is_roomy)
    if rival.ready and sketch.view.phase is Phase.PLANNING and not sketch.view.revealed:
        ready = Detail("Ready", "The dice are placed.")
        sketch.put(f"{id} ready", Tick(20, 20), place.at(8, 8), 2, detail=ready)
    holdings, recap = body.inset(0, -3).rows(..., RECAP_LINE * (3 if place.h >= LONG_RECAP else 2))
    _lay_holdings(sketch, rival, holdings)
    lay_recap(sketch, rival.seat, recap)
    sketch.offer_visit(id, rival.seat, f"Look at {seat.name}'s cards", "Go back to your own cards")


def _lay_scores(sketch: CompaniaSketch, rival: PlayerView, corner: Box, is_roomy: bool) -> None:
    if is_roomy:
        banked, forecast = corner.rows(..., ..., gap=2)
    else:
        forecast, banked = corner.columns(..., PURSE, gap=4)
    lay_forecast(sketch, rival.seat, forecast)
    purse = Purse(*banked.size, rival.kilogold)
    sketch.lay(f"rival {rival.seat} purse", purse, banked, 1, pops=True, detail=banked_in(rival))


def _lay_holdings(sketch: CompaniaSketch, rival: PlayerView, room: Box) -> None:
    """The counters lie over the buildings, or beside them on a low panel."""
    stocks = (
        *(Stock(formulas.GOODS[good].art, rival.resources[good]) for good in RESOURCES),
        Stock(formulas.DIE.art, rival.dice),
        Stock(formulas.WORKER.art, rival.dice_sum_now),
        Stock(formulas.CARD.art, rival.hand_size),
    )
    medallions = bool(rival.company) + bool(rival.sponsor)
    if room.h < 68:
        counters, shelf, patrons = room.columns(138, ..., medallions * 28, gap=3)
        columns = len(stocks) // 2
    else:
        row, shelf = room.rows(32 if room.h >= 90 else 24, ..., gap=2)
        counters, patrons = row.columns(..., medallions * min(row.h, row.w / 12))
        columns = len(stocks)
    lay_counters(sketch, f"rival {rival.seat}", stocks, counters, columns)
    _lay_patrons(sketch, rival, patrons)
    _lay_shelf(sketch, rival, shelf.inset(0, 2))


def _standing(rival: PlayerView) -> str:
    return (
        f"Holds {describe.goods(rival.resources)}.\n"
        f"{counted(rival.dice, 'die|dice')} adding up to at most {rival.dice_sum_now}; "
        f"{counted(rival.hand_size, 'card')} in hand.\nClick to see the buildings."
    )


def _lay_patrons(sketch: CompaniaSketch, rival: PlayerView, room: Box) -> None:
    components = sketch.components
    patrons = [catalogue.company(components, rival.company)] if rival.company else []
    if rival.sponsor:
        pays = None if sketch.sight.hides_forecast(rival.seat) else rival.sponsor_pays
        patrons.append(catalogue.sponsor(components, rival.sponsor, pays))
    for (card, detail), cell in zip(patrons, room.grid(len(patrons), len(patrons), 2), strict=True):
        medallion = replace(card.medallion, side=min(cell.size))
        sketch.lay(f"rival {rival.seat} {card.role}", medallion, cell, 1, detail=detail)


def _lay_shelf(sketch: CompaniaSketch, rival: PlayerView, shelf: Box) -> None:
    """Lay a rival's buildings: as cards if those could be read, and otherwise as thumbnails."""
    components, count = sketch.components, len(rival.stacks)
    cells = shelf.pack(count, SUMMARY.size, 5)
    is_legible = all(cell.w >= SUMMARY.w * SMALLEST_SUMMARY for cell in cells)
    cells = cells if is_legible else shelf.pack(count, THUMBNAIL, 3, largest=1.5)
    for stack, cell in zip(rival.stacks, cells, strict=True):
        top, (summary, detail) = stack.cards[0], catalogue.stack(components, stack)
        small = Thumbnail(*cell.size, summary.art, summary.frame, len(stack.cards) - 1)
        face = summary if is_legible else small
        sketch.fit(f"rival {rival.seat} {top}", face, cell, 1, detail=detail, pops=True)


def _lay_subsidiaries(sketch: CompaniaSketch, place: Box) -> None:
    view, head = sketch.view, Head("Subsidiaries", "They only block", "compania/airship", "#1E6477")
    text = "Each seat also plans for a subsidiary, whose cubes contest tiles but gain nothing."
    panel, detail = SeatPanel(*place.size, head, 54), Detail(head.title, text)
    _, body = lay_panel(sketch, "subsidiaries", panel, place, detail=detail)
    *rows, foot = body.inset(4).grid(len(sketch.seats) + 1, 1)
    for index, (seat, row) in enumerate(zip(sketch.seats, rows, strict=True)):
        cube, words = row.columns(40, ..., gap=6)
        sketch.lay(f"subsidiary {index}", sketch.cube(index, Crew.SUBSIDIARY), cube, 1)
        owner = Caption(*words.size, f"Run by {seat.name}", theme.sans(18), align="left")
        sketch.lay(f"subsidiary {index} owner", owner, words, 1)
    allowance = f"Each has {counted(view.subsidiary_dice, 'die|dice')}"
    if view.subsidiary_limit:
        allowance = f"Each may send {counted(view.subsidiary_limit, 'worker')} this round"
    sketch.lay("allowance", Paragraph(*foot.size, allowance, colour=theme.MUTED), foot, 1)


def _lay_saboteurs(sketch: CompaniaSketch, place: Box) -> None:
    rules, head = sketch.components.solo, Head("Saboteurs", "One die a column", SABOTEUR_CUBE, SOOT)
    chart = SaboteurChart(rules.saboteurs)
    text = (
        "Before you plan, and again after the reveal, they roll a die for each column. "
        "Its face says which of the column's tiles get their cubes."
    )
    detail = Detail(head.title, text, chart, footnotes.of_saboteurs(rules))
    _, body = lay_panel(sketch, "saboteurs", SeatPanel(*place.size, head, 54), place, detail=detail)
    above, recap = body.rows(..., 2 * RECAP_LINE)
    sketch.fit("saboteur chart", chart, above.inset(4, 1), 1)
    lay_recap(sketch, SABOTEURS, recap)


def _lay_character(sketch: CompaniaSketch, solo: SoloView, place: Box) -> None:
    components = sketch.components
    card, detail = catalogue.character(components, solo.character)
    portrait, purse = place.columns(place.w * 0.6, ..., gap=10)
    sketch.fit("character", card, portrait, detail=detail)
    text = (
        "One for each tile where you meet saboteurs, one more for each of those that you win, "
        "and one less for each that you lose."
    )
    if components.solo.prices:
        text += f" Spend {describe.prices(components.solo.prices)}."
    points = Option(100, 110, (str(solo.points),), "Solo points")
    sketch.fit("solo points", points, purse, pops=True, detail=Detail("Solo points", text))
