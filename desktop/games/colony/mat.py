"""The player's mat: the Warehouse, the play area, and the dice laid from it on cards."""

from collections.abc import Iterable, Sequence

from desktop.games.colony import formulas, regions
from desktop.games.colony.colony import card_detail, lay_upgrade_tab, print_of, warehouse_of
from desktop.games.colony.faces.cards import WarehouseCard, cost_slots
from desktop.games.colony.faces.dice import SIDE, Mark, Proposed, resource
from desktop.games.colony.faces.panels import Mat, Option, Tray, floor_of
from desktop.games.colony.market import score_after_cleanup
from desktop.games.colony.sketch import CARDS, DICE, TRAY, ColonySketch, roll_with
from desktop.table import theme
from desktop.table.faces import Outline, Zone
from desktop.table.formula import Formula
from desktop.table.geometry import Box, Point
from desktop.table.labels import Caption
from desktop.table.layout import Detail, Piece
from engines.colony import previews
from engines.colony.dice import FACE, stable_among, unstable_among
from engines.colony.ids import kind_of
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.core.wording import counted

CHIPIS = Box(regions.MAT.right - 210, regions.MAT.y + 12, 194, 44)


def lay_mat(sketch: ColonySketch) -> None:
    player, who, active = sketch.player, sketch.seats[sketch.seat], sketch.view.active
    change = score_after_cleanup(sketch) - player.score if sketch.seat == active else 0
    mat = Mat(*regions.MAT.size, who.name, who.colour, player.score, change, player.chipis)
    sketch.put("mat", mat, regions.MAT.centre)
    most = sketch.components.limits.chipis_a_turn
    words = f"As you scavenge, turn in up to {most} of them to roll as many unstable dice."
    sketch.put("chipis", Zone(*CHIPIS.size), CHIPIS.centre, 1, detail=Detail("CHIPIs", words))
    loose, stored = sketch.dice_of(sketch.seat)
    _lay_warehouse(sketch, stored)
    stable = Tray(*regions.STABLE_TRAY.size, "Stable", _storage_remark(sketch))
    unstable = Tray(*regions.UNSTABLE_TRAY.size, "Unstable", "Lost in Cleanup", frosted=True)
    _lay_tray(sketch, stable, regions.STABLE_TRAY, stable_among(loose))
    _lay_tray(sketch, unstable, regions.UNSTABLE_TRAY, unstable_among(loose))
    _lay_chipi_options(sketch)
    if sketch.sight.asks(Prompt.STORE):
        dropped = previews.storing(sketch.view, sketch.components).dropped
        sketch.pieces += marks(sketch, dropped, lost=True)


def _storage_remark(sketch: ColonySketch) -> str:
    view = sketch.view
    if sketch.seat != view.active:
        return "No room in the Warehouse" if sketch.player.dice else ""
    dropped = previews.storing(view, sketch.components).dropped
    return f"{len(dropped)} too many to store" if dropped else "Stored in Cleanup"


def _lay_warehouse(sketch: ColonySketch, stored: Sequence[str]) -> None:
    card, place = warehouse_of(sketch), regions.WAREHOUSE
    if card is None:
        words = Caption(place.w, 30, "No Warehouse", theme.serif(20, italic=True), theme.MUTED)
        sketch.put("no warehouse", Outline(*place.size), place.centre, 1)
        sketch.put("no warehouse:words", words, place.centre, 1)
        return
    face = WarehouseCard(*place.size, print_of(sketch, card), len(stored), sketch.player.capacity)
    sketch.put(
        "warehouse", face, place.centre, CARDS, name=card.id, detail=card_detail(sketch, card)
    )
    sketch.places[card.id] = face.shelves.moved(place.x, place.y)
    lay_upgrade_tab(sketch, card, place)
    centres, side = face.slots()
    spots = [place.at(*centre) for centre in centres], side
    sketch.put_dice("warehouse", stored, spots, name="{}", owner=sketch.seat)


def _lay_tray(sketch: ColonySketch, face: Tray, place: Box, dice: Sequence[str]) -> None:
    sketch.put(f"tray:{face.title}", face, place.centre, 1, name="" if face.frosted else TRAY)
    spots = regions.pack(floor_of(place), len(dice), SIDE, 1.26 if len(dice) < 8 else 1.1)
    sketch.put_dice("tray", dice, spots, name="{}", owner=sketch.seat, labelled=True)


def _lay_chipi_options(sketch: ColonySketch) -> None:
    moves = sorted(sketch.sight.moves_to(Verb.ROLL), key=lambda move: move.amount)
    room = floor_of(regions.UNSTABLE_TRAY).inset(4, 3)
    for move, cell in zip(
        moves, regions.cells(room, len(moves), max(4, len(moves)), 8), strict=True
    ):
        extra = (formulas.UNSTABLE,) * move.amount
        dice: Formula = ("+", *extra) if extra else (formulas.ROLLED,) * SCAVENGE_DICE
        caption = counted(move.amount, "CHIPI") if move.amount else "No CHIPI"
        name = roll_with(move.amount)
        sketch.put(name, Option(*cell.size, dice, caption), cell.centre, CARDS, name=name)


def lay_payment(sketch: ColonySketch) -> None:
    """The dice on the card or stack that is being paid for, or has just been."""
    view, sight = sketch.view, sketch.sight
    subject, laid = view.focus, view.laid
    if sketch.told("paid") and not sight.shows(Happened.REROLLED):
        card, laid = sketch.told("card"), sketch.told("paid")
        subject = kind_of(card) if sight.shows(Happened.BUILT) else card
    if subject is None or subject not in sketch.places or sight.asks(Prompt.GAIN):
        return
    purpose = sketch.asked("purpose")
    rest = previews.rest_of_payment(view, sketch.components, purpose) if purpose else ()
    sketch.put_dice("laid", laid, _spots(sketch, subject, (*laid, *rest)), DICE + 2)
    # On a stack the cost stays in sight, since it shows which other dice would do.
    on_stack = subject in view.stacks
    sketch.pieces += marks(sketch, rest) if on_stack else proposal(sketch, subject, rest, laid)


def proposal(
    sketch: ColonySketch, subject: str, dice: Sequence[str], laid: Sequence[str] = ()
) -> list[Piece]:
    """Where these dice would go, and which of the player's they are."""
    centres, side = _spots(sketch, subject, (*laid, *dice))
    ghosts = [
        Piece(f"proposed:{index}", Proposed(resource(die)), at, DICE + 2, scale=side / SIDE)
        for index, (die, at) in enumerate(zip(dice, centres[len(laid) :], strict=True))
    ]
    return [*ghosts, *marks(sketch, dice)]


def marks(sketch: ColonySketch, dice: Iterable[str], lost: bool = False) -> list[Piece]:
    unmarked, found = list(dice), []
    for piece in reversed(sketch.pieces):
        if piece.name in unmarked:
            unmarked.remove(piece.name)
            mark = Mark(*piece.box.size, lost)
            found.append(Piece(f"mark:{piece.id}", mark, piece.at, DICE + 1, piece.angle))
    return found


def _spots(sketch: ColonySketch, subject: str, dice: Sequence[str]) -> tuple[list[Point], float]:
    """On a stack, each die covers the part of the cost that it pays."""
    place = sketch.places[subject]
    if subject not in sketch.view.stacks:
        return regions.pack(place, len(dice), 44, centred=True)
    cost = sketch.components.cards[subject].cost
    centres, side = cost_slots(place, cost.size)
    free = list(zip(centres, (*cost.faces, *[0] * (cost.size - len(cost.faces))), strict=True))
    spots = []
    for die in dice:
        slot = next((slot for slot in free if slot[1] == FACE[die]), free[-1])
        free.remove(slot)
        spots.append(slot[0])
    return spots, side + 1
