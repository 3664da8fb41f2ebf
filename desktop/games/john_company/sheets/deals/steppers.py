"""The buttons that change how much of something a deal holds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from desktop.games.john_company.faces import style
from desktop.games.john_company.sketch import CONTROL_Z, CompanySketch
from desktop.table.geometry import Box
from desktop.table.parts.faces import dimmed
from desktop.table.parts.labels import Button
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.rules.deals.terms import steps_for
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Verb

FURTHEST = 10
"""How far from the present number the list of numbers reaches."""


class Stepper(NamedTuple):
    number: int
    sign: str
    edits: Callable[[int], tuple[Move, ...]]
    """The moves that would make it another number, if any would."""
    refusal: Callable[[], str]
    """Why there can be no more."""
    name: str


def for_item(
    sketch: CompanySketch, deal: Deal, family: int, item: str, most: int, name: str
) -> Stepper:
    listed, steps, side = deal.gives[family].get(item, 0), steps_for(item), ids.family(family)

    def edits(number: int) -> tuple[Move, ...]:
        verb, left, moves = Verb.ADD if number > listed else Verb.REMOVE, abs(number - listed), []
        for step in reversed(steps):
            times, left = divmod(left, step)
            moves += [Move(verb, item, side, step)] * times
        return (*moves,) if 0 <= number <= most and set(moves) <= sketch.sight.offered else ()

    def refusal() -> str:
        return sketch.sight.why_not(Move(Verb.ADD, item, side, 1)) or ""

    return Stepper(listed, "£" * (len(steps) > 1), edits, refusal, name)


def lay_stepper(sketch: CompanySketch, id: str, stepper: Stepper, place: Box) -> None:
    """Less, the number, which lists the others, and more."""
    number, sign = stepper.number, stepper.sign
    changes = (-1, 0, 1, 5) if sign else (-1, 0, 1)
    for change, spot in zip(changes, place.grid(len(changes), len(changes), 3), strict=True):
        if change:
            _lay_step(sketch, id, stepper, change, spot)
            continue
        sketch.button(id, spot, f"{sign}{number}", tone=style.GOLD if number else style.IVORY)
        _offer(sketch, id, stepper, range(max(0, number - FURTHEST), number + FURTHEST + 1))


def _lay_step(sketch: CompanySketch, id: str, stepper: Stepper, change: int, place: Box) -> None:
    text = f"{'+' if change > 0 else '−'}{abs(change)}"
    id, number = f"{id} {text}", stepper.number + change
    # A long step goes as far as it can.
    while number > stepper.number + 1 and not stepper.edits(number):
        number -= 1
    is_open = _offer(sketch, id, stepper, [number])
    face = dimmed(Button(*place.size, text, tone=style.SLATE), not is_open)
    sketch.lay(id, face, place, CONTROL_Z, name=id, is_still=True)
    if change > 0 and not is_open:
        sketch.refuse(id, stepper.refusal())


def _offer(sketch: CompanySketch, id: str, stepper: Stepper, numbers: Iterable[int]) -> bool:
    ways = {it: moves for it in numbers if it >= 0 and (moves := stepper.edits(it))}
    for number, moves in ways.items():
        sketch.play(*moves, label=f"{stepper.name}: {stepper.sign}{number}", piece=id, quiet=True)
    return bool(ways)
