"""Promise cubes: what a favor costs or earns, and the favors that have been paid for."""

from collections.abc import Iterable

from engines.core.moves import Move
from engines.john_company.common.company import is_deregulated
from engines.john_company.components import Components
from engines.john_company.crown.state import Offer
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import CrownEvent, Favor
from engines.john_company.state import State, Table

FAVORS = frozenset(Favor)
BY_AMOUNT = (
    Favor.BOARD_PROMISE_CARD,
    Favor.FIRMS_REFUSE_INVESTMENT,
    Favor.FIRMS_TAKEOVER_CONSENT,
    Favor.HIRING_BUY_SUPPORT,
    Favor.CHAIRMAN_FURTHER_DEBT,
    Favor.COMMANDER_SWAP_PIECES,
)
"""The favors that are priced for each unit of their move's amount."""


def price(state: State, box: Components, favor: Favor) -> int | None:
    """What the player gains, or below 0 pays. None if the climate does not offer the favor."""
    printed = box.crown.favors[favor]
    if printed.deregulated is not None and is_deregulated(state):
        return printed.deregulated
    if isinstance(printed.cubes, int):
        return printed.cubes
    return printed.cubes.get(crown_of(state).climate)


def within_means(state: State, family: int, cubes: int) -> int:
    """A reward, or below 0 a mandatory payment, cut down to the cubes that its giver has."""
    held = crown_of(state).cubes
    return max(-held[family], min(cubes, held[state.seats]))


def offers(state: State, box: Components, family: int, moves: Iterable[Move]) -> list[Offer]:
    found = []
    for move in moves:
        if (each := price(state, box, Favor(move.verb))) is not None:
            cubes = each * move.amount if move.verb in BY_AMOUNT else each
            found.append(Offer(family, move, min(cubes, crown_of(state).cubes[state.seats])))
    return found


def can_pay(state: State, offer: Offer) -> bool:
    return crown_of(state).cubes[offer.family] + offer.cubes >= 0


def exchange(table: Table, family: int, favor: str, cubes: int) -> None:
    crown = crown_of(table.state)
    if cubes := within_means(table.state, family, cubes):
        crown.cubes[family] += cubes
        crown.cubes[crown.family] -= cubes
        if cubes > 0:
            # The Crown makes no deals, so it is new cubes that let its consent be asked again.
            table.state.refusals = [it for it in table.state.refusals if it.by != crown.family]
        kind = CrownEvent.CUBES_EARNED if cubes > 0 else CrownEvent.CUBES_PAID
        table.tell(kind, family, favor=favor, cubes=abs(cubes), climate=crown.climate)


def settle(table: Table, family: int, favor: Favor, times: int = 1) -> None:
    """Pay a reward or a mandatory favor, if the climate has it."""
    exchange(table, family, favor, times * (price(table.state, table.components, favor) or 0))


def bought(state: State, *favors: Favor) -> list[Move]:
    return [it.move for it in crown_of(state).bought if it.move.verb in favors]


def use(state: State, *favors: Favor) -> list[Move]:
    """The bought favors of these kinds, which are thereby spent."""
    crown, moves = crown_of(state), bought(state, *favors)
    crown.bought = [it for it in crown.bought if it.move.verb not in favors]
    return moves


def dice_needed(state: State, favor: Favor, position: str, printed: int) -> int:
    return max(1, printed + sum(it.amount for it in bought(state, favor) if it.piece == position))


def dice_favors(favor: Favor, position: str, needed: int) -> list[Move]:
    return [Move(favor, position, amount=change) for change in (-1, 1) if needed + change > 0]
