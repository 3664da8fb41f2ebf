"""The left side of the table: rivals or the solo game's pieces, the sponsor and the deck."""

from dataclasses import replace

from desktop.games.compania import catalogue, formulas, regions
from desktop.games.compania.faces.cards import Deck, Thumbnail
from desktop.games.compania.faces.mat import Purse, Token
from desktop.games.compania.faces.panels import (
    SABOTEUR_CUBE,
    SOOT,
    RivalPanel,
    SaboteurPanel,
    SubsidiaryPanel,
)
from desktop.games.compania.sketch import VISITED, CompaniaSketch
from desktop.table import theme
from desktop.table.faces import Tick
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Gesture
from desktop.table.presenter import stand_in_note
from desktop.table.roles import role_of
from engines.compania.goods import RESOURCES
from engines.compania.layout import Phase
from engines.compania.view import Crew, PlayerView, SoloView
from engines.compania.wording import describe
from engines.core.wording import counted

DECK = "deck"


def lay_seats(sketch: CompaniaSketch) -> None:
    view, components = sketch.view, sketch.components
    for seat, place in sketch.panels.items():
        _lay_rival(sketch, view.players[seat], place)
    if view.solo is not None:
        _lay_solo(sketch, view.solo)
    elif view.subsidiary_dice:
        _lay_subsidiaries(sketch)
    face, detail = catalogue.sponsor(components, view.sponsor, sketch.player.board_sponsor_pays)
    sketch.put("sponsor", face, regions.SPONSOR.centre, detail=detail)
    piles = f"{counted(view.deck, 'card')} to draw, {view.discards} discarded."
    deck = Deck(*regions.DECK.size, view.deck)
    sketch.put(DECK, deck, regions.DECK.centre, name=DECK, detail=Detail("Building deck", piles))


def _lay_rival(sketch: CompaniaSketch, rival: PlayerView, place: Box) -> None:
    seat, id = sketch.seats[rival.seat], f"rival {rival.seat}"
    stocks = (
        *((formulas.GOODS[good], rival.resources[good]) for good in RESOURCES),
        (formulas.DIE, rival.dice),
        (formulas.WORKER, rival.dice_sum_now),
        (formulas.CARD, rival.hand_size),
    )
    panel = RivalPanel(
        *place.size,
        seat.name,
        role_of(seat),
        f"icons/shield_{seat.colour}",
        theme.SEAT_COLOURS[seat.colour],
        stocks,
    )
    sketch.put(id, panel, place.centre, name=id, detail=Detail(seat.name, _standing(rival)))
    purse = Purse(rival.kilogold, min(29, panel.head.h - 7))
    at = place.at(place.w - 12 - purse.size[0] / 2, panel.head.h / 2)
    sketch.put(f"{id} purse", purse, at, 1, pops=True)
    _lay_shelf(sketch, rival, panel.shelf.moved(place.x, place.y))
    visiting = sketch.sight.draft.get(VISITED) == rival.seat
    label = "Go back to your own cards" if visiting else f"Look at {seat.name}'s cards"
    draft = {VISITED: None if visiting else rival.seat}
    sketch.gestures.append(Gesture(label, piece=id, draft=draft, quiet=True))


def _standing(rival: PlayerView) -> str:
    return (
        f"Holds {describe.goods(rival.resources)}.\n"
        f"{counted(rival.dice, 'die|dice')} adding up to at most {rival.dice_sum_now}; "
        f"{counted(rival.hand_size, 'card')} in hand.\nClick to see the buildings."
    )


def _lay_shelf(sketch: CompaniaSketch, rival: PlayerView, shelf: Box) -> None:
    components, id, y = sketch.components, f"rival {rival.seat}", shelf.centre[1]
    size, x, end = min(36, shelf.h), shelf.x + 2, shelf.right
    patrons = [catalogue.company(components, rival.company)] if rival.company else []
    patrons += (
        [catalogue.sponsor(components, rival.sponsor, rival.sponsor_pays)] if rival.sponsor else []
    )
    for card, detail in patrons:
        medallion = replace(card.medallion, side=size)
        sketch.put(f"{id} {card.role}", medallion, (x + size / 2, y), 1, detail=detail)
        x += size + 4
    if rival.ready and sketch.view.phase is Phase.PLANNING and not sketch.view.revealed:
        ready = Detail("Ready", "The dice are placed.")
        sketch.put(f"{id} ready", Tick(22, 22), (end - 11, y), 2, detail=ready)
    width = max(24, size * 0.8)
    pitch = min(width + 4, (end - 26 - x - width) / max(1, len(rival.stacks) - 1))
    for index, stack in enumerate(rival.stacks):
        top = stack.cards[0]
        face = Thumbnail(
            width,
            size,
            catalogue.card_art(components, top),
            components.cards[top].frame,
            len(stack.cards) - 1,
        )
        at, (_, detail) = (x + width / 2 + pitch * index, y), catalogue.stack(components, stack)
        sketch.put(f"{id} {top}", face, at, 1 + index / 100, detail=detail, pops=True)


def _lay_subsidiaries(sketch: CompaniaSketch) -> None:
    view, place = sketch.view, regions.panel(1, 2)
    owners = tuple(
        (sketch.colour(index, Crew.SUBSIDIARY), seat.name)
        for index, seat in enumerate(sketch.seats)
    )
    allowance = f"{view.subsidiary_dice} dice, adding up to {view.subsidiary_limit or 'the round'}"
    panel = SubsidiaryPanel(
        *place.size,
        "Subsidiaries",
        "They only block",
        "compania/airship",
        "#1E6477",
        owners,
        allowance,
    )
    text = "Each seat also plans for a subsidiary, whose cubes contest tiles but gain nothing."
    sketch.put("subsidiaries", panel, place.centre, detail=Detail("Subsidiaries", text))


def _lay_solo(sketch: CompaniaSketch, solo: SoloView) -> None:
    components, place = sketch.components, regions.panel(0, 2)
    panel = SaboteurPanel(
        *place.size,
        "Saboteurs",
        "One die a column",
        SABOTEUR_CUBE,
        SOOT,
        components.solo.saboteurs,
        sketch.player.kilogold,
        solo.target,
    )
    text = (
        "Before you plan, and again after the reveal, they roll a die for each column. "
        "Its face says which of the column's tiles get their cubes."
    )
    detail = Detail("Saboteurs", text, panel, stand_in_note(components.solo))
    sketch.put("saboteurs", panel, place.centre, detail=detail)
    place = regions.panel(1, 2)
    card, detail = catalogue.character(components, solo.character)
    sketch.put("character", card, place.at(76, place.h / 2), detail=detail)
    text = (
        "One for each tile where you meet saboteurs, one more for each of those that you win, "
        f"and one less for each that you lose. Spend {describe.prices(components.solo.prices)}."
    )
    points = Token(96, 110, (str(solo.points),), "Solo points")
    at = place.at(214, place.h / 2)
    sketch.put("solo points", points, at, pops=True, detail=Detail("Solo points", text))
