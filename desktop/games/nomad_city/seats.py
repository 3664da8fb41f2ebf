"""The left side of the table: the rivals, and whatever summaries there is room for."""

from dataclasses import replace

from desktop.games.nomad_city import formulas, regions
from desktop.games.nomad_city.faces import panels
from desktop.games.nomad_city.faces.cards import CharacterBack, Thumbnail
from desktop.games.nomad_city.faces.facilities import CityPlan
from desktop.games.nomad_city.faces.marks import Ghost, Seal
from desktop.games.nomad_city.faces.panels import HEAD, ROW, Counter, SeatPanel
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.faces import Picture, Sized
from desktop.table.geometry import Box, Point, spread
from desktop.table.layout import Detail, Face
from desktop.table.roles import role_of
from engines.core.wording import counted, listed
from engines.nomad_city.goods import GOLD, POINTS, RESOURCES
from engines.nomad_city.ids import seat_id
from engines.nomad_city.vocabulary import Account, Verb
from engines.nomad_city.wording import describe, phrases

THUMBNAIL = (25, 32)


def lay_seats(sketch: NomadSketch) -> None:
    for seat, place in sketch.panels.items():
        _lay_rival(sketch, seat, place)
    for move in sketch.moves(Verb.UNDERCUT):
        sketch.play(move, piece=move.target)
    y = regions.rival(len(sketch.panels)).y
    end = regions.CORPORATIONS.y if sketch.view.module else regions.SIDEBAR.bottom
    for id, face, detail in _summaries(sketch):
        if y + face.height <= end:
            sketch.lay(id, face, Box(regions.SIDEBAR.x, y, *face.size), detail=detail)
            y += face.height + 8


def lay_first_player(sketch: NomadSketch, seat: int, at: Point) -> None:
    flag = Picture(28, 28, formulas.FIRST_PLAYER.art)
    if seat == sketch.view.first:
        detail = Detail("First player", "Acts first, and may use both sides of their Character.")
        sketch.put("first player", flag, at, 3, detail=detail)
    elif seat == sketch.view.next_first:
        sketch.put(
            "next first player",
            Ghost(flag),
            at,
            3,
            scale=0.75,
            detail=Detail("First player next round"),
        )


def score_detail(sketch: NomadSketch, seat: int) -> Detail:
    player = sketch.view.players[seat]
    lines = [
        f"{phrases.SCORE_LINES[Account(line)]}: {points}" for line, points in player.sheet.items()
    ]
    text = "\n".join([f"If the game ended now: {sum(player.sheet.values())}", *lines])
    return Detail(describe.lot(POINTS, player.stock[POINTS]), text)


def _lay_rival(sketch: NomadSketch, seat: int, place: Box) -> None:
    who, player, name = sketch.seats[seat], sketch.view.players[seat], seat_id(seat)
    remark = role_of(who)
    panel = SeatPanel(*place.size, who.name, remark, who.colour, sketch.view.active == seat, 168)
    city = _city(sketch, seat)
    sketch.lay(
        name, panel, place, name=name, detail=Detail(who.name, _holdings(sketch, seat), city)
    )
    sketch.put(
        f"{seat} plan", replace(city, width=54, height=73), place.at(place.w - 35, 86), 1, pops=True
    )
    score, detail = Seal(player.stock[POINTS], 40), score_detail(sketch, seat)
    sketch.put(
        f"{seat} points", score, place.at(place.w - 24, HEAD / 2 + 1), 1, pops=True, detail=detail
    )
    lay_first_player(sketch, seat, place.at(place.w - 56, HEAD / 2))
    for index, good in enumerate((*RESOURCES, GOLD)):
        row, column = divmod(index, len(RESOURCES))
        counter = Counter(54 + 6 * row, 25, formulas.GOODS[good].art, player.stock[good])
        sketch.put(
            f"{seat} {good}",
            counter,
            place.at(36 + 54 * column + 3 * row, 65 + 39 * row),
            1,
            pops=True,
        )
    supply = Counter(54, 25, f"icons/cube_{who.colour}", player.markers)
    sketch.put(f"{seat} supply", supply, place.at(94, 104), 1)
    _lay_cards(sketch, seat, Box(*place.at(124, 88), 96, THUMBNAIL[1]))


def _city(sketch: NomadSketch, seat: int) -> CityPlan:
    player, width = sketch.view.players[seat], regions.SIDEBAR.w
    tiles = tuple(
        replace(sketch.catalogue.tiles[card], used=cell in player.used) if card else None
        for cell, card in enumerate(player.cells)
    )
    return CityPlan(width, width * 1.54, sketch.components.city.columns, tiles)


def _holdings(sketch: NomadSketch, seat: int) -> str:
    player = sketch.view.players[seat]
    goods = describe.goods({good: player.stock[good] for good in (*RESOURCES, GOLD)})
    return (
        f"Holds {goods or 'nothing'}.\n{counted(player.markers, 'marker')} in the supply; "
        f"{counted(player.cards.hand_size, 'Character')} in hand."
    )


def _lay_cards(sketch: NomadSketch, seat: int, shelf: Box) -> None:
    cards, words = sketch.view.players[seat].cards, sketch.words
    shown: dict[str, tuple[Face, Detail]] = {}
    for card in (*cards.discards, *cards.in_play):
        face, detail = sketch.catalogue.characters[card]
        state = ["In play." if card in cards.in_play else "Discarded."]
        if markers := cards.loaded.get(card):
            state.append(f"It holds {counted(markers, 'marker')}.")
        if kept := cards.reserved.get(card):
            state.append(f"It keeps the {listed(map(words.coloured, kept))}.")
        detail = replace(detail, text=f"{' '.join(state)}\n{detail.text}")
        shown[f"character {seat} {card}"] = (
            Thumbnail(*THUMBNAIL, face.art, card in cards.in_play),
            detail,
        )
    if cards.has_face_down:
        secret = Detail("Face-down Character", "Not yet used this round.")
        shown[f"{seat} face down"] = CharacterBack(*THUMBNAIL), secret
    xs = spread(len(shown), shelf.x + THUMBNAIL[0] / 2, shelf.right - THUMBNAIL[0] / 2, 28)
    for index, (x, (id, (thumbnail, detail))) in enumerate(zip(xs, shown.items(), strict=True)):
        sketch.put(id, thumbnail, (x, shelf.centre[1]), 1 + index / 10, detail=detail)


def _summaries(sketch: NomadSketch) -> list[tuple[str, Sized, Detail | None]]:
    view, width = sketch.view, regions.SIDEBAR.w
    seats, height = range(len(view.players)), ROW * (len(view.players) + 1) + 18
    rows = tuple(
        (sketch.colour(s), tuple((r.strength[s], r.controller == s) for r in view.regions.values()))
        for s in seats
    )
    scores = tuple((sketch.colour(s), sum(view.players[s].sheet.values())) for s in seats)
    rates = tuple(formulas.lot(*rate) for rate in sketch.components.rules.leftovers.items())
    control = Detail("Region control", "Each player's influence in each region, cities included.")
    lone_rival = list(sketch.panels) if len(sketch.panels) == 1 else []
    return [
        *(("rival city", _city(sketch, seat), None) for seat in lone_rival),
        ("region table", panels.RegionTable(width, height, tuple(view.regions), rows), control),
        ("forecast", panels.Forecast(width, height, scores), None),
        ("leftovers", panels.Reminder(width, 80, "Worth 1 point at the end", rates), None),
    ]
