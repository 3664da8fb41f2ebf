"""The seats' panels, what the rivals hold, and the summaries of how everybody stands."""

import math
from dataclasses import replace
from typing import Unpack

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.faces import panels
from desktop.games.nomad_city.faces.cards import CHARACTER, CharacterBack, Thumbnail
from desktop.games.nomad_city.faces.facilities import CITY_PLAN, CityPlan
from desktop.games.nomad_city.faces.marks import Seal
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.geometry import NOWHERE, Box, clamp
from desktop.table.layout import Detail, PieceOptions
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.faces import Picture, Zone, dimmed
from desktop.table.parts.labels import SMALL
from desktop.table.parts.panels import Head, SeatPanel, Stock, lay_counters, lay_panel
from desktop.table.parts.standings import lay_forecast, lay_recap
from engines.core.wording import counted, listed
from engines.nomad_city.goods import GOLD, POINTS, RESOURCES
from engines.nomad_city.ids import seat_id
from engines.nomad_city.vocabulary import Verb
from engines.nomad_city.wording import describe

STOCKED = (*RESOURCES, GOLD)
THUMBNAIL = 25, 32
ROOMY = 340, 180
"""A panel so large has a full head."""
BADGE = 68
"""The width of a forecast, which seldom has three figures."""
SMALLEST_CHARACTER = 0.66
RECAP_LENGTH = 1000
"""The length of line that nearly any recap fits."""
LINE, LEAST_HOLDINGS = 19.5, 44
"""The height of a line of a recap, and the least that the rest of a panel's body needs."""
LEAST_GOODS = 110
UPRIGHT = 1.4
"""A panel's body that is so many times as high as wide has the city under the goods."""


def lay_seats(sketch: NomadSketch) -> None:
    for seat, place in sketch.panels.items():
        _lay_rival(sketch, seat, place)
    for move in sketch.moves(Verb.UNDERCUT):
        sketch.play(move, piece=move.target)
    for seat in () if sketch.moves(Verb.UNDERCUT) else sketch.panels:
        there = f"Look at {sketch.seats[seat].name}'s city"
        sketch.offer_visit(seat_id(seat), seat, there, "Go back")
    _lay_summaries(sketch)


def lay_seat(
    sketch: NomadSketch,
    seat: int,
    id: str,
    place: Box,
    spare: float = 0,
    **how: Unpack[PieceOptions],
) -> tuple[Box, Box]:
    """Lay a panel with its points and flag. Gives the `spare` part of its head, and its body."""
    is_roomy = place.w >= ROOMY[0] and place.h >= ROOMY[1]
    view, height = sketch.view, 44 if is_roomy else 32
    flag_width = 30 * (seat in (view.first, view.next_first))
    head, width = Head.of(sketch.seats[seat]), flag_width + spare + BADGE + height - 6
    head = head._replace(remark="") if seat == sketch.shown else head
    panel = SeatPanel(*place.size, head, height, width, view.active == seat)
    corner, body = lay_panel(sketch, id, panel, place, **how)
    pole, free, badge, points = corner.columns(flag_width, spare, BADGE, ...)
    lay_forecast(sketch, seat, badge.inset(3, 1 if is_roomy else 0))
    seal = Seal(height, height, view.players[seat].stock[POINTS])
    banked = Detail(f"{describe.lot(POINTS, view.players[seat].stock[POINTS])} scored so far")
    sketch.lay(f"{seat} points", seal, points, 1, pops=True, detail=banked)
    flag = Picture(28, 28, formulas.FIRST_PLAYER.art)
    if seat == view.first:
        detail = Detail("First player", "Acts first, and may use both sides of their Character.")
        sketch.lay("first player", flag, pole, 3, detail=detail)
    elif seat == view.next_first:
        detail = Detail("First player next round")
        sketch.lay("next first player", dimmed(flag, True), pole, 3, scale=0.8, detail=detail)
    return free, body


def _lay_rival(sketch: NomadSketch, seat: int, place: Box) -> None:
    player, name, city = sketch.view.players[seat], seat_id(seat), _city(sketch, seat)
    detail = sketch.introduced(seat, Detail(sketch.seats[seat].name, _holdings(sketch, seat), city))
    _, body = lay_seat(sketch, seat, name, place, name=name, detail=detail)
    body, recap = body.inset(0, -2).rows(..., _recap_height(sketch, seat, body), gap=1)
    lay_recap(sketch, seat, recap)
    # The city lies under the goods in a tall panel, and beside them in any other.
    shape = CITY_PLAN[1] / CITY_PLAN[0]
    if body.h > body.w * UPRIGHT:
        goods, room = body.rows(max(LEAST_GOODS, body.h - body.w * shape), ..., gap=4)
    else:
        goods, room = body.columns(..., min(body.h * 0.78, body.w * 0.55), gap=6)
    plan = room.inset(0, 2)._replace(h=min(room.h - 6, room.w * shape))
    sketch.lay(f"{seat} plan", replace(city, width=plan.w, height=plan.h), plan, 1, pops=True)
    stocks = [Stock(formulas.GOODS[good].art, player.stock[good]) for good in STOCKED]
    stocks.append(Stock(f"icons/cube_{sketch.colour(seat)}", player.markers))
    if goods.h < 96:
        # The second row of counters is half empty, and the Characters take the rest of it.
        columns, counters = 4, goods
        shelf = goods.rows(..., ...)[1].columns(..., ...)[1]
    else:
        columns = 6 if goods.w >= 340 else 3 if goods.w >= 150 else 2
        counters, shelf = goods.rows(29 * len(stocks) / columns, ..., gap=4)
    lay_counters(sketch, name, stocks, counters, columns)
    _lay_cards(sketch, seat, shelf)


def _recap_height(sketch: NomadSketch, seat: int, body: Box) -> float:
    """A tall panel gives a busy turn more room than usual."""
    usual = LINE * clamp((body.h - LEAST_HOLDINGS) // LINE, 2, math.ceil(RECAP_LENGTH / body.w))
    if (recap := sketch.sight.recaps.get(seat)) is None:
        return usual
    needed = text_height(next(recap.forms()), SMALL, body.w) + 1
    return max(usual, min(needed, body.h - body.w * UPRIGHT))


def _city(sketch: NomadSketch, seat: int) -> CityPlan:
    player = sketch.view.players[seat]
    tiles = tuple(
        replace(sketch.catalogue.tiles[card], used=cell in player.used) if card else None
        for cell, card in enumerate(player.cells)
    )
    return CityPlan(*CITY_PLAN, sketch.components.city.columns, tiles)


def _holdings(sketch: NomadSketch, seat: int) -> str:
    player = sketch.view.players[seat]
    goods = describe.goods({good: player.stock[good] for good in STOCKED})
    return (
        f"Holds {goods or 'nothing'}.\n{counted(player.markers, 'marker')} in the supply; "
        f"{counted(player.cards.hand_size, 'Character')} in hand."
    )


def _lay_cards(sketch: NomadSketch, seat: int, shelf: Box) -> None:
    """Lay a rival's Characters: as cards if those could be read, and otherwise as thumbnails."""
    cards = sketch.view.players[seat].cards
    shown = [*cards.discards, *cards.in_play, *filter(None, [cards.revealed])]
    count = len(shown) + cards.has_face_down
    cells = shelf.pack(count, CHARACTER, 4)
    is_legible = all(cell.w >= CHARACTER[0] * SMALLEST_CHARACTER for cell in cells)
    cells = cells if is_legible else shelf.pack(count, THUMBNAIL, 3, largest=2.4)
    for card, cell in zip(shown, cells, strict=False):
        face, detail = sketch.catalogue.characters[card]
        id, is_live = f"character {seat} {card}", card not in cards.discards
        if card == cards.revealed and sketch.sight.prompt is None:
            # While it is being used, it lies at its full size on the near edge of the map.
            edge, (x, y) = sketch.regions.board.inset(62, 97), cell.centre
            at = clamp(x, edge.x, edge.right), clamp(y, edge.y, edge.bottom)
            sketch.put(id, face, at, 30, home=cell.centre, detail=detail)
            continue
        detail = replace(detail, text=f"{_state(sketch, seat, card)}\n{detail.text}")
        small = Thumbnail(*cell.size, face.art, is_live)
        sketch.fit(id, dimmed(face, not is_live) if is_legible else small, cell, 1, detail=detail)
    if cards.has_face_down:
        secret = Detail("Face-down Character", "Not yet used this round.")
        sketch.lay(f"{seat} face down", CharacterBack(*cells[-1].size), cells[-1], 1, detail=secret)


def _state(sketch: NomadSketch, seat: int, card: str) -> str:
    cards = sketch.view.players[seat].cards
    state = ["Discarded." if card in cards.discards else "In play."]
    if markers := cards.loaded.get(card):
        state.append(f"It holds {counted(markers, 'marker')}.")
    if kept := cards.reserved.get(card):
        state.append(f"It keeps the {listed(map(sketch.words.coloured, kept))}.")
    return " ".join(state)


def _lay_summaries(sketch: NomadSketch) -> None:
    view, regions, seats = sketch.view, sketch.regions, range(len(sketch.seats))
    rows = tuple(
        (sketch.colour(s), tuple((r.strength[s], r.controller == s) for r in view.regions.values()))
        for s in seats
    )
    table = panels.RegionTable(*regions.influence.size, tuple(view.regions), rows)
    detail = Detail("Region control", "Each player's influence in each region, cities included.")
    sketch.lay("region table", table, regions.influence, detail=detail, enlarges=True)
    for key, cell in zip(view.regions, table.cells()[0][1:], strict=True):
        sketch.lay(f"influence in {key}", Zone(*cell.size), cell.moved(*regions.influence[:2]))
    if (place := regions.leftovers) is not NOWHERE:
        rates = tuple(formulas.lot(*rate) for rate in sketch.components.rules.leftovers.items())
        sketch.lay("leftovers", panels.Leftovers(*place.size, rates), place, enlarges=True)
