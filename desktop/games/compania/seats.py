"""The rivals or the solo game's pieces, the sponsor and the deck."""

from dataclasses import replace

from desktop.games.compania import catalogue, formulas
from desktop.games.compania.faces.cards import SUMMARY, Deck, Thumbnail
from desktop.games.compania.faces.mat import Purse
from desktop.games.compania.faces.panels import SABOTEUR_CUBE, SOOT, SaboteurChart
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Tick
from desktop.table.parts.labels import Caption, Option, Paragraph
from desktop.table.parts.panels import Head, SeatPanel, Stock, lay_counters, lay_panel
from desktop.table.presenter import stand_in_note
from engines.compania.goods import RESOURCES
from engines.compania.layout import Phase
from engines.compania.view import Crew, PlayerView, SoloView
from engines.compania.wording import describe
from engines.core.wording import counted

DECK = "deck"
ROOMY = 180
"""A panel so tall has a full head."""
SMALLEST_SUMMARY = 0.68
THUMBNAIL = 50, 54


def lay_seats(sketch: CompaniaSketch) -> None:
    view, regions = sketch.view, sketch.regions
    for seat, place in sketch.panels.items():
        _lay_rival(sketch, view.players[seat], place)
    if view.solo is not None:
        _lay_saboteurs(sketch, view.solo, regions.panels[0])
        _lay_character(sketch, view.solo, regions.panels[1])
    elif view.subsidiary_dice:
        _lay_subsidiaries(sketch, regions.panels[1])
    pays, place = sketch.player.board_sponsor_pays, regions.sponsor
    card, detail = catalogue.sponsor(sketch.components, view.sponsor, pays)
    if place.h < card.size[1]:
        brief = Option(*place.size, card.formula, f"Sponsor: {detail.title}")
        sketch.lay("sponsor", brief, place, detail=detail, enlarges=True)
    else:
        sketch.lay("sponsor", card, place, detail=detail, enlarges=True)
    piles = f"{counted(view.deck, 'card')} to draw, {view.discards} discarded."
    deck = Deck(regions.deck.w, min(regions.deck.h, card.size[1]), view.deck)
    sketch.lay(DECK, deck, regions.deck, name=DECK, detail=Detail("Building deck", piles))


def _lay_rival(sketch: CompaniaSketch, rival: PlayerView, place: Box) -> None:
    seat, id, is_roomy = sketch.seats[rival.seat], f"rival {rival.seat}", place.h >= ROOMY
    head = 54 if is_roomy else 29
    panel = SeatPanel(*place.size, Head.of(seat), head, 84, rival.seat == sketch.visited)
    detail = Detail(seat.name, _standing(rival))
    corner, body = lay_panel(sketch, id, panel, place, name=id, detail=detail)
    purse = Purse(corner.w, min(28, corner.h), rival.kilogold)
    sketch.lay(f"{id} purse", purse, corner, 1, pops=True)
    if rival.ready and sketch.view.phase is Phase.PLANNING and not sketch.view.revealed:
        ready = Detail("Ready", "The dice are placed.")
        sketch.put(f"{id} ready", Tick(20, 20), place.at(8, 8), 2, detail=ready)
    stocks = (
        *(Stock(formulas.GOODS[good].art, rival.resources[good]) for good in RESOURCES),
        Stock(formulas.DIE.art, rival.dice),
        Stock(formulas.WORKER.art, rival.dice_sum_now),
        Stock(formulas.CARD.art, rival.hand_size),
    )
    rows = 2 if is_roomy and place.w < 420 else 1
    counters, shelf = body.inset(0, -2).rows((30 if is_roomy else 23) * rows, ..., gap=2)
    medallions = bool(rival.company) + bool(rival.sponsor)
    counters, patrons = counters.columns(..., medallions * min(36, counters.h))
    lay_counters(sketch, id, stocks, counters, len(stocks) // rows)
    _lay_patrons(sketch, rival, patrons)
    _lay_shelf(sketch, rival, shelf.inset(0, 5 if is_roomy else 1))
    sketch.offer_visit(id, rival.seat, f"Look at {seat.name}'s cards", "Go back to your own cards")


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
        patrons.append(catalogue.sponsor(components, rival.sponsor, rival.sponsor_pays))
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
    allowance = f"{view.subsidiary_dice} dice, adding up to {view.subsidiary_limit or 'the round'}"
    sketch.lay("allowance", Paragraph(*foot.size, allowance, colour=theme.MUTED), foot, 1)


def _lay_saboteurs(sketch: CompaniaSketch, solo: SoloView, place: Box) -> None:
    rules, head = sketch.components.solo, Head("Saboteurs", "One die a column", SABOTEUR_CUBE, SOOT)
    chart = SaboteurChart(rules.saboteurs, sketch.player.kilogold, solo.target)
    text = (
        "Before you plan, and again after the reveal, they roll a die for each column. "
        "Its face says which of the column's tiles get their cubes."
    )
    detail = Detail(head.title, text, chart, stand_in_note(rules))
    _, body = lay_panel(sketch, "saboteurs", SeatPanel(*place.size, head, 54), place, detail=detail)
    sketch.fit("saboteur chart", chart, body.inset(4), 1)


def _lay_character(sketch: CompaniaSketch, solo: SoloView, place: Box) -> None:
    components = sketch.components
    card, detail = catalogue.character(components, solo.character)
    portrait, purse = place.columns(place.w * 0.6, ..., gap=10)
    sketch.fit("character", card, portrait, detail=detail)
    text = (
        "One for each tile where you meet saboteurs, one more for each of those that you win, "
        f"and one less for each that you lose. Spend {describe.prices(components.solo.prices)}."
    )
    points = Option(100, 110, (str(solo.points),), "Solo points")
    sketch.fit("solo points", points, purse, pops=True, detail=Detail("Solo points", text))
