"""The City board, and the City Styles that its facilities may meet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from desktop.games.nomad_city.faces.cards import MARKER, PATTERN_WIDTH
from desktop.games.nomad_city.faces.facilities import Hull, Lot, hull_cells
from desktop.games.nomad_city.faces.marks import LIT, Cube, Ring
from desktop.games.nomad_city.sketch import DECLARING, NomadSketch, under_heading
from desktop.table.geometry import Box
from desktop.table.layout import Detail, GestureOptions, Piece
from desktop.table.paint import theme
from desktop.table.parts.faces import Zone, dimmed
from desktop.table.parts.labels import BOLD, Caption, Pill
from engines.core.moves import Move
from engines.core.wording import counted, listed
from engines.nomad_city import previews, waste
from engines.nomad_city.ids import cell_id, cells_id, cells_in
from engines.nomad_city.patterns import Colour
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording.position import standing

BETWEEN_ACTIONS = (Prompt.TURN, Prompt.EXTRA_TURN, Prompt.QUICK)


def cell_boxes(sketch: NomadSketch) -> list[Box]:
    grid = sketch.components.city
    return hull_cells(under_heading(sketch.regions.city_board), grid.columns, grid.rows)


def lay_city(sketch: NomadSketch) -> None:
    if sketch.visited is None:
        _lay_shown_city(sketch)
    else:
        _lay_rivals_city(sketch, sketch.visited)


def _lay_hull(sketch: NomadSketch, seat: int) -> None:
    cells = sketch.view.players[seat].cells
    is_own = seat == sketch.shown and sketch.view.seat is not None
    title = "Your city" if is_own else f"{sketch.seats[seat].name}'s city"
    built = f"{sum(map(bool, cells))} of {len(cells)}"
    hull = sketch.head("city", sketch.regions.city_board, title, built)
    sketch.lay("hull", Hull(*hull.size), hull)


def _lay_rivals_city(sketch: NomadSketch, seat: int) -> None:
    """Only to look at, so its spaces have no names."""
    player = sketch.view.players[seat]
    _lay_hull(sketch, seat)
    for cell, (card, place) in enumerate(zip(player.cells, cell_boxes(sketch), strict=True)):
        sketch.lay(cell_id(cell), Lot(*place.size, ()), place, 1)
        if card:
            tile = sketch.catalogue.tiles[card].filling(place, cell in player.used)
            sketch.fit(f"card {card}", tile, place, 2, detail=sketch.catalogue.cards[card].detail)
    _lay_styles(sketch, {})
    sketch.offer_return("Back to your city" if sketch.sight.seat is not None else "Follow the game")


def _lay_shown_city(sketch: NomadSketch) -> None:
    cells, hints = sketch.player.cells, _hints(sketch)
    _lay_hull(sketch, sketch.shown)
    declarable = previews.declarable(sketch.view, sketch.components, sketch.shown)
    for cell, (card, place) in enumerate(zip(cells, cell_boxes(sketch), strict=True)):
        name, hint = cell_id(cell), hints.get(cell, {})
        told = "\n".join(f"{colour.title()} completes {names}." for colour, names in hint.items())
        detail = Detail("Empty space", told) if told else None
        sketch.lay(name, Lot(*place.size, tuple(hint)), place, 1, name=name, detail=detail)
        if card:
            tile = sketch.catalogue.tiles[card].filling(place, cell in sketch.player.used)
            detail = sketch.catalogue.cards[card].detail
            met = [key for key, sets in declarable.items() if any(cell in each for each in sets)]
            if met:
                names = listed((sketch.components.styles[key].name for key in met), "or")
                detail = replace(detail, text=f"{detail.text}\nReady to declare {names}.")
                sketch.put(
                    f"ready {cell}", Pill("Ready", LIT), place.at(place.w / 2, place.h - 41), 3
                )
            sketch.fit(f"card {card}", tile, place, 2, detail=detail)
    for move in sketch.moves(Verb.COPY):
        sketch.play(move, piece=cell_id(cells.index(move.piece)))
    _lay_styles(sketch, declarable)


def _hints(sketch: NomadSketch) -> dict[int, dict[Colour, str]]:
    """For each empty cell, the styles that a facility of each colour would complete."""
    components = sketch.components
    samples = {card.colour: key for key, card in components.cards.items()}
    hints: dict[int, dict[Colour, str]] = {}
    for colour in (colour for colour in Colour if colour in samples and colour is not Colour.MULTI):
        completed = previews.completed_by(sketch.view, components, samples[colour], sketch.shown)
        for cell, styles in completed.items():
            if styles:
                hints.setdefault(cell, {})[colour] = listed(
                    components.styles[s].name for s in styles
                )
    return hints


def _lay_styles(sketch: NomadSketch, declarable: Mapping[str, tuple[tuple[int, ...], ...]]) -> None:
    view = sketch.view
    room = sketch.head("styles", sketch.regions.styles, "City Styles", "Rotate, never mirror")
    for key, place in zip(view.styles, room.grid(max(6, len(view.styles)), 1, 7), strict=False):
        holders = {seat: p.styles[key] for seat, p in enumerate(view.players) if key in p.styles}
        card, detail = sketch.catalogue.styles[key]
        told = [
            detail.text,
            *(f"{sketch.seats[s].name}: {standing(d)}." for s, d in holders.items()),
        ]
        is_counted = any(declared.markers > 1 for declared in holders.values())
        card = replace(
            card, width=place.w, height=place.h, holders=len(holders), is_counted=is_counted
        )
        sketch.lay(key, card, place, name=key, detail=replace(detail, text="\n".join(told)))
        sketch.explain(key, _meant_by(sketch, key))
        for (seat, declared), cell in zip(holders.items(), card.marker_boxes(place), strict=True):
            spot, count = cell.columns(MARKER, ...)
            cube = dimmed(Cube(sketch.colour(seat), 21), declared.used or declared.uses_left == 0)
            sketch.lay(f"{key} {seat}", cube, spot, 1, home=sketch.home_of(seat))
            if is_counted:
                figure = Caption(*count.size, str(declared.markers), BOLD, theme.INK)
                sketch.lay(f"{key} {seat} count", figure, count, 1, pops=True)
        if key in declarable:
            _offer_declaring(sketch, key, place, declarable[key])
    for move in sketch.moves(Verb.SPECIAL):
        action = sketch.components.styles[move.piece].action
        reason = waste.why_wasted(view, sketch.components, sketch.shown, action)
        warning = sketch.words.wasted(move.piece, reason) if reason else ""
        sketch.play(move, piece=move.piece, warning=warning)


def _meant_by(sketch: NomadSketch, style: str) -> Move:
    if style in sketch.player.styles:
        return Move(Verb.SPECIAL, style)
    return Move(Verb.DECLARE, style, cells_id([sketch.components.city.tower_cell]))


def _rings(sketch: NomadSketch, cells: tuple[int, ...]) -> tuple[Piece, ...]:
    places = [place for cell, place in enumerate(cell_boxes(sketch)) if cell in cells]
    return tuple(Piece(f"ring {i}", Ring(*p.size, 8), p.centre, 4) for i, p in enumerate(places))


def _offer_declaring(
    sketch: NomadSketch, style: str, card: Box, sets: tuple[tuple[int, ...], ...]
) -> None:
    name, pattern = f"declare {style}", card._replace(w=PATTERN_WIDTH)
    moves = [move for move in sketch.moves(Verb.DECLARE) if move.piece == style]
    if not moves:
        if sketch.sight.prompt and not sketch.sight.asks(*BETWEEN_ACTIONS):
            sketch.refuse(style, "You can declare it in your turn, before or after an action.")
        return
    sketch.put(f"{name} label", Pill("Declare", LIT), pattern.at(pattern.w / 2, 4), 3)
    printed = sketch.components.styles[style]
    words = f"Declare {printed.name} for {counted(printed.points, 'point')}"
    picked, shown = sketch.sight.draft.get(DECLARING) or ("", 0)
    if picked == style:
        _offer_facilities(sketch, words, moves, shown % len(moves))
        return
    sketch.lay(name, Zone(*pattern.size), pattern, 2, name=name, covers=True)
    first = _rings(sketch, sets[0])
    for gesture_piece in (name, *[style] * (Move(Verb.SPECIAL, style) not in sketch.sight.offered)):
        how: GestureOptions = {
            "piece": gesture_piece,
            "quiet": gesture_piece == style,
            "preview": first,
            "lights": _lots(moves[0]),
        }
        if len(moves) == 1:
            sketch.play(moves[0], label=words, **how)
        else:
            how["leads_to"] = (moves[0],)
            sketch.set_draft(f"{words}, choosing the facilities", {DECLARING: (style, 0)}, **how)


def _offer_facilities(sketch: NomadSketch, words: str, moves: Sequence[Move], shown: int) -> None:
    """One of several sets of facilities that meet a style, to take or to pass over."""
    move, following = moves[shown], (shown + 1) % len(moves)
    sketch.pieces += _rings(sketch, cells_in(move.target))
    sketch.prompt = f"{words} with the lit facilities?"
    sketch.offer_cancel({DECLARING: None})
    sketch.set_draft(
        f"Others ({shown + 1} of {len(moves)})",
        {DECLARING: (move.piece, following)},
        leads_to=(moves[following],),
        lights=_lots(moves[following]),
    )
    sketch.play(move, label="Declare", primary=True, lights=_lots(move))


def _lots(declaration: Move) -> tuple[str, ...]:
    return tuple(map(cell_id, cells_in(declaration.target)))
