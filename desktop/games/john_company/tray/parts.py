"""The tray, in which the decision at hand is weighed, and the parts that its contents share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Figure
from desktop.games.john_company.faces.tray import Stake, Tray, Unrolled
from desktop.games.john_company.rows import in_short_list
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box, spread
from desktop.table.layout import Detail
from desktop.table.parts.faces import Die, Outline, dimmed
from engines.core.moves import Move
from engines.core.wording import capitalised, percent
from engines.john_company import previews

CHOSEN = "chosen"
"""In the draft: the move that the main button would make."""
MOST_STAKES = 12
MOST_DICE = 12
SOUND_ODDS = 0.8
IVORY_DIE = "#F4EBD2"


def open_tray(sketch: CompanySketch, title: str, remark: str = "", height: float = 0) -> Box:
    """Lay the tray, from its foot up to `height` if one is given. Gives the room in it."""
    place = sketch.tray.rows(..., height or sketch.tray.h)[1]
    sketch.lay("tray", Tray(*place.size, title, remark), place, 2, enlarges=True)
    return place.inset(20, 16).rows(36, ...)[1]


def lay_card(sketch: CompanySketch, title: str, detail: Detail, name: str = "") -> None:
    open_tray(sketch, title)
    sketch.card("tray card", detail, sketch.band(39, 310), name=name)


def lay_supply(
    sketch: CompanySketch, id: str, place: Box, art: str, price: str, detail: Detail, is_open: bool
) -> None:
    """A piece to pick up, on a mat that gives its name and price."""
    mat, room = Stake(*place.size, detail.title, price, False), place.inset(6).rows(38, ...)[1]
    sketch.lay(f"{id} mat", dimmed(mat, not is_open), place, 4, detail=detail)
    side = min(92, room.h - 6, room.w * 0.6)
    piece = Figure(side, side, art, spent=not is_open)
    sketch.lay(id, piece, room, 5, name=id, detail=detail, carried=min(1, 50 / side))


def lay_portrait(
    sketch: CompanySketch, title: str, family: int, text: str, height: float = 110
) -> None:
    open_tray(sketch, title)
    sketch.lay("tray portrait", Figure(120, 120, sketch.cameo(family)), sketch.band(60, 120), 4)
    sketch.write("advice", sketch.band(190, height), text)


def takings(sketch: CompanySketch, cash: Mapping[int, int], balance: int = 0) -> str:
    gains = [f"Company +£{balance}"] if balance else []
    gains += [f"{sketch.name(family)} +£{sum}" for family, sum in cash.items() if sum]
    return ", ".join(gain.replace(" +", "\u00a0+\u2060") for gain in gains)


def lay_payout(sketch: CompanySketch, text: str, cash: Mapping[int, int]) -> None:
    sketch.write("advice", sketch.band(136, 90), text)
    gains = takings(sketch, cash) or "Nobody is paid."
    sketch.write("outcome", sketch.band(230, 110), gains, style.GLOW)


def named_by(move: Move) -> tuple[str, ...]:
    return tuple(filter(None, (move.piece, move.target)))


def choose(
    sketch: CompanySketch, move: Move, piece: str, label: str = "", *then: Move, quiet: bool = True
) -> None:
    """Let a click make the move the one that is weighed. Its preview goes on with `then`."""
    label = label or sketch.sight.label(move)
    sketch.set_draft(label, {CHOSEN: move}, piece=piece, leads_to=(move, *then), quiet=quiet)


def chosen(sketch: CompanySketch, moves: Sequence[Move], default: Move) -> Move:
    move: Move = sketch.sight.draft.get(CHOSEN, default)
    return move if move in moves else default


def lay_stakes(
    sketch: CompanySketch,
    moves: Sequence[Move],
    default: Move,
    words: Callable[[Move], tuple[str, str]],
    is_safe: Callable[[Move], bool] = lambda move: True,
    top: float = 34,
) -> Move:
    """Sums to choose among, and a button for the chosen one: the main one, if that is safe."""
    choice = lay_sums(sketch, moves, default, words, top)
    sketch.offer(choice, primary=is_safe(choice))
    sketch.staked = choice if any(map(is_safe, moves)) else None
    return choice


def lay_sums(
    sketch: CompanySketch,
    moves: Sequence[Move],
    default: Move,
    words: Callable[[Move], tuple[str, str]],
    top: float = 34,
    after: tuple[Move, ...] = (),
) -> Move:
    """Sums to choose among, which are on offer now or `after` other moves. Gives the chosen one."""

    def offer(move: Move, id: str) -> None:
        label = sketch.words.command("", move) if after else sketch.sight.label(move)
        sketch.set_draft(label, {CHOSEN: move}, piece=id, leads_to=(*after, move), quiet=True)

    choice, shown = chosen(sketch, moves, default), list(moves)
    if len(moves) > MOST_STAKES:
        start = max(0, min(moves.index(default) - MOST_STAKES // 2, len(moves) - MOST_STAKES + 1))
        shown = shown[start : start + MOST_STAKES - 1]
    places = sketch.band(top, 92).grid(MOST_STAKES, MOST_STAKES // 2, 4)
    for move, place in zip(shown, places, strict=False):
        id = f"stake {move.amount}"
        sketch.lay(id, Stake(*place.size, *words(move), move == choice), place, 4, name=id)
        offer(move, id)
    if len(shown) < len(moves):
        sketch.button(
            "other stakes", places[-1], "…", tone=style.FELT if choice in shown else style.GOLD
        )
        for move in moves:
            if move not in shown:
                offer(move, "other stakes")
    return choice


def lay_bids(sketch: CompanySketch, moves: Sequence[Move], default: Move, lost: int = 0) -> Move:
    """Stakes that buy an office dice, each with its chance."""
    words = partial(bid_in_words, lost=lost)
    return lay_stakes(sketch, moves, default, words, lambda it: is_worth_rolling(it.amount - lost))


def bid_in_words(move: Move, lost: int = 0) -> tuple[str, str]:
    return f"£{move.amount}", percent(previews.odds(move.amount - lost).success)


def is_worth_rolling(dice: int) -> bool:
    """Whether a check will more likely succeed than not."""
    return previews.odds(dice).success > 1 / 2


def soundest(moves: Sequence[Move], lost: int = 0) -> Move:
    """The least stake with sound odds, or else the greatest."""
    sound = (it for it in moves if previews.odds(it.amount - lost).success >= SOUND_ODDS)
    return next(sound, moves[-1])


def _row_of_dice(place: Box, count: int) -> list[Box]:
    side = min(place.h, 54, place.w / max(1, count) - 4) // 1
    xs = spread(count, place.x + side / 2, place.right - side / 2, side + 8)
    return [Box.around((x, place.centre[1]), side) for x in xs]


def lay_dice(sketch: CompanySketch, place: Box, faces: Sequence[int], roll: int) -> None:
    """Lay rolled dice, or the lowest of a great many."""
    shown = sorted(faces)[:MOST_DICE] if len(faces) > MOST_DICE else faces
    for index, (face, spot) in enumerate(zip(shown, _row_of_dice(place, len(shown)), strict=True)):
        sketch.lay(f"die {index}", Die(face, IVORY_DIE, style.RED, spot.w), spot, 4, roll=roll)


def lay_pool(sketch: CompanySketch, place: Box, dice: int, lost: int) -> None:
    """Lay the dice to be rolled, and outlines for those that are paid for but `lost`."""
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
    for index, (group, row) in enumerate(in_short_list(moves, place, 50, int((place.h + 5) // 45))):
        id, (move, *others) = f"option {index}", group
        if others:
            sketch.button("more options", row, f"{len(group)} more…", group, tone=style.SLATE)
        else:
            sketch.button(id, row, capitalised(text(move)), art=art(move))
            sketch.offer(move, piece=id, lights=named_by(move), quiet=True)
