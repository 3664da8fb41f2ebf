"""The player's mat: the Warehouse, the play area, and the dice laid from it on cards."""

from collections.abc import Iterable, Sequence

from desktop.games.colony import formulas
from desktop.games.colony.colony import card_detail, lay_upgrade_tab, print_of, warehouse_of
from desktop.games.colony.faces.cards import WarehouseCard, cost_slots
from desktop.games.colony.faces.dice import SIDE, Mark, dice_spots, resource
from desktop.games.colony.faces.trays import Tray, floor_of
from desktop.games.colony.regions import MAT_HEAD
from desktop.games.colony.sketch import CARDS, DICE, TRAY, ColonySketch, roll_with
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Piece
from desktop.table.paint.formula import Formula
from desktop.table.parts.faces import Ghost
from desktop.table.parts.labels import Counter, Option, Placeholder
from desktop.table.parts.panels import Head, SeatPanel, lay_panel
from desktop.table.parts.standings import BADGE, lay_forecast
from engines.colony import previews
from engines.colony.dice import FACE, stable_among, unstable_among
from engines.colony.ids import kind_of
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.core.moves import Move
from engines.core.wording import counted


def lay_mat(sketch: ColonySketch) -> None:
    seat, place = sketch.shown, sketch.regions.mat
    head = Head.of(sketch.seats[seat])
    if sketch.seats[seat].is_human:
        head = head._replace(remark="")
    panel = SeatPanel(*place.size, head, MAT_HEAD, 250)
    chipis, score, forecast = lay_panel(sketch, "mat", panel, place)[0].columns(80, ..., BADGE[0])
    lay_standing(sketch, seat, score, chipis)
    lay_forecast(sketch, seat, Box.around(forecast.centre, BADGE[0], 32), CARDS)
    loose, stored = sketch.dice_of(seat)
    warehouse, upper, lower = sketch.regions.on_mat
    _lay_warehouse(sketch, warehouse, stored)
    stable = Tray(*upper.size, "Stable", _storage_remark(sketch))
    unstable = Tray(*lower.size, "Unstable", "Lost in Cleanup", frosted=True)
    _lay_tray(sketch, stable, upper, stable_among(loose))
    _lay_tray(sketch, unstable, lower, unstable_among(loose))
    _lay_chipi_options(sketch, floor_of(lower).inset(4, 3))
    if sketch.sight.asks(Prompt.STORE):
        sketch.pieces += marks(sketch, previews.left_out(sketch.view, sketch.components), lost=True)
    sketch.pieces += marks(sketch, sketch.sight.fact("loot") or (), lost=True)


def lay_standing(sketch: ColonySketch, seat: int, score: Box, chipis: Box) -> None:
    player, most = sketch.view.players[seat], sketch.components.limits.chipis_a_turn
    use = f"As you scavenge, turn in up to {most} of them to roll as many unstable dice."
    points = Counter(score.w, min(36, score.h), formulas.VP.art, player.score)
    held = Counter(chipis.w, min(30, chipis.h), formulas.CHIPI.art, player.chipis)
    banked = Detail(
        "Victory points",
        "The marker on the score track, which moves only in Cleanup. "
        "The badge with a flag or a cup already counts this turn's cards.",
    )
    sketch.lay(f"score:{seat}", points, score, CARDS, detail=banked, pops=True)
    sketch.lay(f"chipis:{seat}", held, chipis, CARDS, detail=Detail("CHIPIs", use), pops=True)


def _storage_remark(sketch: ColonySketch) -> str:
    view = sketch.view
    if sketch.shown != view.active:
        return "No room in the Warehouse" if sketch.player.dice else ""
    dropped = previews.left_out(view, sketch.components)
    return f"{len(dropped)} too many to store" if dropped else "Stored in Cleanup"


def _lay_warehouse(sketch: ColonySketch, place: Box, stored: Sequence[str]) -> None:
    if (card := warehouse_of(sketch)) is None:
        sketch.lay("no warehouse", Placeholder(*place.size, "No Warehouse"), place, 1)
        return
    face = WarehouseCard(*place.size, print_of(sketch, card), len(stored), sketch.player.capacity)
    sketch.lay("warehouse", face, place, CARDS, name=card.id, detail=card_detail(sketch, card))
    sketch.places[card.id] = face.shelves.moved(place.x, place.y)
    lay_upgrade_tab(sketch, card, place)
    spots = [slot.moved(place.x, place.y) for slot in face.slots]
    sketch.put_dice("warehouse", stored, spots, name="{}", owner=sketch.shown)


def _lay_tray(sketch: ColonySketch, face: Tray, place: Box, dice: Sequence[str]) -> None:
    sketch.lay(f"tray:{face.title}", face, place, 1, name="" if face.frosted else TRAY)
    spots = dice_spots(floor_of(place), len(dice), SIDE, 1.26 if len(dice) < 8 else 1.1)
    sketch.put_dice("tray", dice, spots, name="{}", owner=sketch.shown, labelled=True)


def _lay_chipi_options(sketch: ColonySketch, room: Box) -> None:
    moves = sorted(sketch.sight.moves_to(Verb.ROLL), key=lambda move: move.amount)
    for move, cell in zip(moves, room.grid(len(moves), max(4, len(moves)), 8), strict=True):
        extra = (formulas.UNSTABLE,) * move.amount
        dice: Formula = ("+", *extra) if extra else (formulas.ROLLED,) * SCAVENGE_DICE
        caption = counted(move.amount, "CHIPI") if move.amount else "No CHIPI"
        name = roll_with(move.amount)
        sketch.lay(name, Option(*cell.size, dice, caption), cell, CARDS, name=name)


def lay_payment(sketch: ColonySketch) -> None:
    """The dice on the card or stack that is being paid for, or has just been."""
    view, sight = sketch.view, sketch.sight
    subject, laid = view.focus, view.laid
    if sketch.sight.told("paid") and not sight.shows(Happened.REROLLED):
        card, laid = sketch.sight.told("card"), sketch.sight.told("paid")
        subject = kind_of(card) if sight.shows(Happened.BUILT) else card
    if subject is None or subject not in sketch.places or sight.asks(Prompt.GAIN):
        return
    purpose = sight.fact("purpose")
    rest = previews.proposed(view, sketch.components, Move(purpose, subject)) if purpose else ()
    if sight.asks(Prompt.SELECT) and not laid:
        rest = next((steps[0].paid for steps in sketch.plans_from(subject).values()), ())
    sketch.put_dice("laid", laid, _spots(sketch, subject, (*laid, *rest)), DICE + 2)
    # On a stack the cost stays in sight, since it shows which other dice would do.
    on_stack = subject in view.stacks
    sketch.pieces += marks(sketch, rest) if on_stack else proposal(sketch, subject, rest, laid)


def proposal(
    sketch: ColonySketch, subject: str, dice: Sequence[str], laid: Sequence[str] = ()
) -> list[Piece]:
    """Where these dice would go, and which of the player's they are."""
    spots = _spots(sketch, subject, (*laid, *dice))[len(laid) :]
    ghosts = [
        Piece(f"proposed:{index}", Ghost(resource(die)), spot.centre, DICE + 2, scale=spot.w / SIDE)
        for index, (die, spot) in enumerate(zip(dice, spots, strict=True))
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


def _spots(sketch: ColonySketch, subject: str, dice: Sequence[str]) -> list[Box]:
    """Places for dice that are paid. On a stack, each covers the part of the cost that it pays."""
    place = sketch.places[subject]
    if subject not in sketch.view.stacks:
        return dice_spots(place, len(dice), 44, centred=True)
    cost = sketch.components.cards[subject].cost
    faces = *cost.faces, *[0] * (cost.size - len(cost.faces))
    free = list(zip(cost_slots(place, cost.size), faces, strict=True))
    spots = []
    for die in dice:
        slot = next((slot for slot in free if slot[1] == FACE[die]), free[-1])
        free.remove(slot)
        spots.append(slot[0].inset(-0.5))
    return spots
