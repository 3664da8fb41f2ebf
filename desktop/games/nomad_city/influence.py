"""Influence and mobile cities on the map, and all the ways of moving them."""

from functools import partial

from desktop.games.nomad_city.board import CITIES, CUBES, PLATES, TAGS
from desktop.games.nomad_city.faces.board import Highway, MobileCity
from desktop.games.nomad_city.faces.marks import Cross, Cube
from desktop.games.nomad_city.journeys import trail
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.layout import Detail, Piece
from desktop.table.paint import theme
from desktop.table.parts.faces import Ghost, WireCube
from engines.core.moves import Move
from engines.nomad_city import previews
from engines.nomad_city.ids import CITY, SUPPLY, marker_id, split
from engines.nomad_city.vocabulary import Prompt, Verb

STRIKES = (Verb.REMOVE, Verb.REPLACE)


def lay_influence(sketch: NomadSketch) -> None:
    with sketch.placed(sketch.regions.on_map):
        _lay_markers(sketch)
        _lay_cities(sketch)
        _offer_placing(sketch)
        _offer_moving(sketch)
        _offer_striking(sketch)
        _offer_driving(sketch)


def _lay_markers(sketch: NomadSketch) -> None:
    """A marker has a name only while it might be meant, so that clicks reach the plate under it."""
    strike = next((verb for verb in STRIKES if verb in sketch.by_verb), None)
    movable = sketch.sight.asks(Prompt.MOVE) or (
        sketch.in_turn and sketch.action in (None, Verb.LIFT)
    )
    lifted = {move.piece for move in sketch.moves(Verb.DROP)}
    for place, owners in sketch.view.influence.items():
        for index, owner in enumerate(owners):
            marker = marker_id(place, owner)
            sketch.put(
                f"{marker} {owners[:index].count(owner)}",
                Cube(sketch.colour(owner)),
                sketch.atlas.space(place, index),
                CUBES,
                scale=1.25 if marker in lifted and owner not in owners[:index] else 1,
                name=marker if strike or movable or marker in lifted else "",
                kind=f"cube {owner}",
                home=sketch.home_of(owner),
            )
            sketch.attempts[marker] = partial(_attempt_with_marker, sketch, marker, strike)


def _attempt_with_marker(sketch: NomadSketch, marker: str, strike: str | None, target: str) -> Move:
    if place := _place_meant(sketch, target):
        return Move(Verb.DROP, marker, place)
    return Move(strike or Verb.LIFT, marker)


def _place_meant(sketch: NomadSketch, target: str) -> str:
    """The site or route of a plate, or of a marker or city that stands on one."""
    place = target.partition(":")[0]
    return place if place in sketch.atlas.plates else ""


def _lay_cities(sketch: NomadSketch) -> None:
    for seat, player in enumerate(sketch.view.players):
        if player.city is not None:
            own = seat == sketch.view.seat
            sketch.put(
                f"city {seat}",
                MobileCity(sketch.colour(seat)),
                sketch.atlas.docks[player.city],
                CITIES,
                name=CITY if own else f"{player.city}:city",
                home=sketch.home_of(seat),
                detail=Detail(
                    f"{sketch.seats[seat].name}'s city",
                    f"Docked at {player.city}, where no other player may place influence.",
                ),
            )


def _wire(sketch: NomadSketch, place: str) -> tuple[Piece, ...]:
    at = sketch.atlas.space(place, len(sketch.view.influence[place]))
    return (Piece("coming", WireCube(theme.LEGAL, 22), at, CUBES),)


def _cross(sketch: NomadSketch, place: str, index: int) -> Piece:
    return Piece(f"going {place} {index}", Cross(20, 20), sketch.atlas.space(place, index), TAGS)


def _offer_placing(sketch: NomadSketch) -> None:
    by_click = not sketch.in_turn or sketch.action == Verb.PLACE
    for move in sketch.moves(Verb.PLACE):
        preview = _wire(sketch, move.target)
        sketch.play(move, piece=SUPPLY, target=move.target, preview=preview)
        if by_click:
            sketch.play(move, piece=move.target, preview=preview)

    def attempt(target: str) -> Move | None:
        place = _place_meant(sketch, target) if target else next(iter(sketch.atlas.roads))
        return Move(Verb.PLACE, SUPPLY, place) if place else None

    sketch.attempts[SUPPLY] = attempt
    if by_click and Verb.PLACE in sketch.by_verb:
        _explain_clicks(sketch, Verb.PLACE, SUPPLY)


def _explain_clicks(sketch: NomadSketch, verb: Verb, piece: str) -> None:
    for place in sketch.atlas.board.sites if piece == CITY else sketch.atlas.plates:
        sketch.explain(place, Move(verb, piece, place))


def _offer_moving(sketch: NomadSketch) -> None:
    lifts = sketch.moves(Verb.LIFT)
    landings = [
        (place, f"Move it to {sketch.words.place(place)}", _wire(sketch, place))
        for place in (sketch.player.open_places if lifts else ())
    ]
    for lift in lifts:
        source, _ = split(lift.piece)
        for place, label, preview in landings:
            if place != source:
                drop = Move(Verb.DROP, lift.piece, place)
                sketch.play(
                    lift, drop, label=label, piece=lift.piece, target=place, preview=preview
                )
    for drop in (drops := sketch.moves(Verb.DROP)):
        preview = _wire(sketch, drop.target)
        sketch.play(drop, piece=drop.piece, target=drop.target, preview=preview)
        sketch.play(drop, piece=drop.target, preview=preview)
    if drops:
        sketch.ring("leaving", sketch.atlas.plates[split(drops[0].piece)[0]], PLATES + 1)
        _explain_clicks(sketch, Verb.DROP, drops[0].piece)


def _offer_striking(sketch: NomadSketch) -> None:
    influence = sketch.view.influence
    for move in sketch.moves(*STRIKES):
        place, owner = split(move.piece)
        cross = _cross(sketch, place, influence[place].index(owner))
        sketch.play(move, piece=move.piece, preview=(cross,))
    for move in sketch.moves(Verb.PAVE):
        route = move.target
        lanes = [Highway(road) for road in sketch.atlas.roads[route].values()]
        paving = (Piece("paving", lane, lane.bounds.centre, 1) for lane in lanes)
        crosses = (_cross(sketch, route, index) for index in range(len(influence[route])))
        sketch.play(move, piece=route, preview=(*paving, *crosses))


def _offer_driving(sketch: NomadSketch) -> None:
    by_click = not sketch.in_turn or sketch.action == Verb.DRIVE
    ghost = Ghost(MobileCity(sketch.colour(sketch.shown)))
    moves = sketch.moves(Verb.SETTLE, Verb.DRIVE)
    for move in moves:
        site = move.target
        preview = (Piece("coming", ghost, sketch.atlas.docks[site], CITIES), *_wake(sketch, site))
        whole = (move, *_harshest_way(sketch, site))
        sketch.play(move, piece=CITY, target=site, preview=preview, leads_to=whole)
        if by_click:
            sketch.play(move, piece=site, preview=preview, leads_to=whole)
    _offer_ways(sketch, ghost)
    verb, sites = Verb.DRIVE if sketch.player.city else Verb.SETTLE, sketch.atlas.board.sites

    def attempt(target: str) -> Move | None:
        nearby = sketch.atlas.board.neighbours.get(sketch.player.city or "", sites)
        site = _place_meant(sketch, target) if target else next(iter(nearby))
        return Move(verb, CITY, site) if site in sites else None

    sketch.attempts[CITY] = attempt
    if by_click and moves:
        _explain_clicks(sketch, verb, CITY)


def _harshest_way(sketch: NomadSketch, site: str) -> tuple[Move, ...]:
    """Where the city has a choice of routes, that which clears the most influence."""
    ways = previews.cleared(sketch.view, sketch.components, site)
    return (Move(Verb.VIA, max(ways, key=lambda route: len(ways[route]))),) if len(ways) > 1 else ()


def _offer_ways(sketch: NomadSketch, ghost: Ghost) -> None:
    """Where two routes lead to the city's destination."""
    site = sketch.sight.fact("site")
    if sketch.sight.asks(Prompt.VIA):
        sketch.put("destination", ghost, sketch.atlas.docks[site], CITIES)
    for move in sketch.moves(Verb.VIA):
        sketch.pieces += trail(sketch, move.piece, sketch.player.city or "", site)
        sketch.play(move, piece=move.piece, preview=_wake(sketch, site, move.piece))


def _wake(sketch: NomadSketch, site: str, via: str = "") -> tuple[Piece, ...]:
    """The roads that the city could take to the site, and the influence that is in its way."""
    ways = previews.cleared(sketch.view, sketch.components, site)
    pieces: list[Piece] = []
    for route, cleared in ways.items():
        if via in ("", route):
            pieces += trail(sketch, route, sketch.player.city or "", site)
            pieces += [
                _cross(sketch, place, index)
                for place in (route, site)
                for index, owner in enumerate(sketch.view.influence[place])
                if (place, owner) in cleared
            ]
    return tuple(pieces)
