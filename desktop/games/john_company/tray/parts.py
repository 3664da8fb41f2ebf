"""The tray, in which the decision at hand is weighed, and the parts that its contents share."""

from collections.abc import Callable, Mapping, Sequence
from math import inf

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Figure
from desktop.games.john_company.faces.tray import Stake, Tray, Unrolled
from desktop.games.john_company.sketch import CompanySketch, capital
from desktop.table import theme
from desktop.table.faces import Die, Outline, dimmed
from desktop.table.geometry import Box, spread
from desktop.table.labels import Paragraph
from desktop.table.layout import Detail
from engines.core.moves import Move

CHOSEN = "chosen"
"""In the draft: the move that the main button would make."""
MOST_STAKES = 12
MOST_DICE = 12
IVORY_DIE = "#F4EBD2"


def open_tray(sketch: CompanySketch, title: str, remark: str = "", height: float = 0) -> Box:
    """Lay the tray, from its foot up to `height` if one is given. Gives the room in it."""
    place = sketch.tray.rows(..., height or sketch.tray.h)[1]
    sketch.lay("tray", Tray(*place.size, title, remark), place, 2, enlarges=True)
    return place.inset(20, 16).rows(36, ...)[1]


def say(sketch: CompanySketch, id: str, place: Box, text: str, colour: str = theme.CREAM) -> None:
    sketch.lay(f"tray {id}", Paragraph(*place.size, text, colour=colour), place, 3)


def lay_card(sketch: CompanySketch, title: str, detail: Detail, name: str = "") -> None:
    open_tray(sketch, title)
    sketch.card("tray card", detail, sketch.band(39, 310), 4, name=name)


def lay_supply(
    sketch: CompanySketch, id: str, place: Box, art: str, price: str, detail: Detail, is_open: bool
) -> None:
    """A piece to pick up, on a mat that gives its name and price."""
    mat, room = Stake(*place.size, detail.title, price, False), place.inset(6).rows(38, ...)[1]
    sketch.lay(f"{id} mat", dimmed(mat, not is_open), place, 4, detail=detail)
    side = min(92, room.h - 6, room.w * 0.6)
    piece = Figure(side, side, art, spent=not is_open)
    sketch.lay(id, piece, room, 5, name=id, detail=detail, carried=min(1, 50 / side))


def lay_portrait(sketch: CompanySketch, title: str, family: int, text: str) -> None:
    open_tray(sketch, title)
    sketch.lay("tray portrait", Figure(120, 120, sketch.cameo(family)), sketch.band(60, 120), 4)
    say(sketch, "advice", sketch.band(190, 110), text)


def takings(sketch: CompanySketch, cash: Mapping[int, int], balance: int = 0) -> str:
    gains = [f"Company +£{balance}"] if balance else []
    gains += [f"{sketch.name(family)} +£{sum}" for family, sum in cash.items() if sum]
    return ", ".join(gain.replace(" +", "\u00a0+\u2060") for gain in gains)


def chosen(sketch: CompanySketch, moves: Sequence[Move], default: Move) -> Move:
    move: Move = sketch.sight.draft.get(CHOSEN, default)
    return move if move in moves else default


def lay_stakes(
    sketch: CompanySketch,
    moves: Sequence[Move],
    default: Move,
    words: Callable[[Move], tuple[str, str]],
) -> Move:
    """Sums to choose among, and the main button for the one that is chosen."""
    choice, shown = chosen(sketch, moves, default), list(moves)
    if len(moves) > MOST_STAKES:
        start = max(0, min(moves.index(default) - MOST_STAKES // 2, len(moves) - MOST_STAKES + 1))
        shown = shown[start : start + MOST_STAKES - 1]
    places = sketch.band(34, 92).grid(MOST_STAKES, MOST_STAKES // 2, 4)
    for move, place in zip(shown, places, strict=False):
        id = f"stake {move.amount}"
        sketch.lay(id, Stake(*place.size, *words(move), move == choice), place, 4, name=id)
        sketch.choose(sketch.sight.label(move), id, CHOSEN, move)
    if len(shown) < len(moves):
        sketch.button(
            "other stakes", places[-1], 4, "…", tone=style.FELT if choice in shown else style.GOLD
        )
        for move in moves:
            if move not in shown:
                sketch.choose(sketch.sight.label(move), "other stakes", CHOSEN, move)
    sketch.offer(choice, primary=True)
    return choice


def _row_of_dice(place: Box, count: int) -> list[Box]:
    side = min(place.h, 54, place.w / max(1, count) - 4) // 1
    xs = spread(count, place.x + side / 2, place.right - side / 2, side + 8)
    return [Box.around((x, place.centre[1]), side) for x in xs]


def lay_dice(sketch: CompanySketch, place: Box, faces: Sequence[int], roll: int) -> None:
    """Of a great many, the lowest are shown."""
    shown = sorted(faces)[:MOST_DICE] if len(faces) > MOST_DICE else faces
    for index, (face, spot) in enumerate(zip(shown, _row_of_dice(place, len(shown)), strict=True)):
        sketch.lay(f"die {index}", Die(face, IVORY_DIE, style.RED, spot.w), spot, 4, roll=roll)


def lay_pool(sketch: CompanySketch, place: Box, dice: int, lost: int) -> None:
    """`lost` dice have been paid for and will not be rolled."""
    for index, spot in enumerate(_row_of_dice(place, min(MOST_DICE, dice + lost))):
        face = Unrolled(*spot.size) if index < dice else Outline(*spot.size, 8, style.ROSE)
        sketch.lay(f"pool {index}", face, spot, 4)


def lay_options(
    sketch: CompanySketch,
    place: Box,
    moves: Sequence[Move],
    art: Callable[[Move], str],
    text: Callable[[Move], str],
) -> None:
    """A row for each move, or for as many as fit and one that lists the rest."""
    room = int((place.h + 5) // 45)
    shown = moves if len(moves) <= room else moves[: room - 1]
    places = place.grid(min(room, len(moves)), 1, 5, (inf, 50))
    for index, (move, row) in enumerate(zip(shown, places, strict=False)):
        label = capital(text(move))
        sketch.button(f"option {index}", row, 4, label, art=art(move))
        lights = tuple(filter(None, (move.piece, move.target)))
        sketch.offer(move, piece=f"option {index}", lights=lights, quiet=True)
    if rest := moves[len(shown) :]:
        sketch.button("more options", places[-1], 4, f"{len(rest)} more…", rest, tone=style.SLATE)
