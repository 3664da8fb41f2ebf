"""Promise cubes: what a favor costs or earns, and the favors that have been paid for."""

from collections.abc import Iterable

from engines.core.events import Fact
from engines.core.moves import Move
from engines.john_company.common.company import is_deregulated
from engines.john_company.components import Components
from engines.john_company.crown.rolls import DICE_FAVORS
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
    *DICE_FAVORS,
)
"""The favors that are priced for each unit of their move's amount."""
TRANSFER_FAVORS = (
    Favor.DIRECTOR_BLOCK_TRANSFER,
    Favor.DIRECTOR_PICK_TRANSFER,
    Favor.MILITARY_BLOCK_TRANSFER,
    Favor.MILITARY_PICK_TRANSFER,
)
POINTS = (
    TRANSFER_FAVORS,
    (Favor.FIRMS_REFUSE_INVESTMENT,),
    (Favor.HIRING_BUY_CHAIR,),
    (Favor.HIRING_DECIDE,),
    (Favor.DIRECTOR_SET_SPEND,),
    (Favor.DIRECTOR_PICK_ORDER, Favor.DIRECTOR_OPEN_CHINA),
    (Favor.SHIPPING_BUY_ONE, Favor.SHIPPING_BUY_NONE, Favor.SHIPPING_BUY_ANY_NUMBER),
    (Favor.GOVERNOR_RESULT,),
    (
        Favor.COMMANDER_DEARER_ALLIANCE,
        Favor.COMMANDER_CHEAPER_ALLIANCE,
        Favor.COMMANDER_NO_ALLIANCE,
    ),
    (Favor.COMMANDER_PICK_TARGET,),
    (Favor.PARLIAMENT_STOP_DRAWING, Favor.PARLIAMENT_DRAW_AGAIN),
    (Favor.PARLIAMENT_OTHER_POLICY,),
)
"""Groups of favors that each settle one point, for which only one favor can stand."""
POINT_OF: dict[str, tuple[Favor, ...]] = {favor: point for point in POINTS for favor in point}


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
            cubes = each * abs(move.amount) if move.verb in BY_AMOUNT else each
            found.append(Offer(family, move, min(cubes, crown_of(state).cubes[state.seats])))
    return found


def on_offer(state: State, box: Components, family: int, moves: Iterable[Move]) -> list[Offer]:
    """The family's offers at the open stop. One die gives way to several, if `moves` has those."""
    stop = crown_of(state).stop
    lots = {
        Move(move.verb, move.piece, amount=move.amount // abs(move.amount)): move
        for move in moves
        if move.verb in DICE_FAVORS
    }
    own = (it.move for it in (stop.offers if stop else ()) if it.family == family)
    return offers(state, box, family, (lots.get(move, move) for move in own))


def can_pay(state: State, offer: Offer) -> bool:
    return crown_of(state).cubes[offer.family] + offer.cubes >= 0


def exchange(table: Table, family: int, favor: str, cubes: int, **facts: Fact) -> None:
    crown = crown_of(table.state)
    if cubes := within_means(table.state, family, cubes):
        crown.cubes[family] += cubes
        crown.cubes[crown.family] -= cubes
        if cubes > 0:
            # The Crown makes no deals, so it is new cubes that let its consent be asked again.
            table.state.refusals = [it for it in table.state.refusals if it.by != crown.family]
        kind = CrownEvent.CUBES_EARNED if cubes > 0 else CrownEvent.CUBES_PAID
        facts = {"favor": favor, "cubes": abs(cubes), "climate": crown.climate, **facts}
        table.tell(kind, family, secrets=None, witnesses=(), **facts)


def settle(table: Table, family: int, favor: Favor, times: int = 1) -> None:
    """Pay a reward or a mandatory favor, if the climate has it."""
    exchange(table, family, favor, times * (price(table.state, table.components, favor) or 0))


def bought(state: State, *favors: Favor) -> list[Move]:
    return [it.move for it in crown_of(state).bought if it.move.verb in favors]


def rival_of(state: State, move: Move) -> Offer | None:
    """The favor that has been bought on the same point."""
    point = POINT_OF.get(move.verb, ())
    for earlier in crown_of(state).bought:
        same_transfer = point is not TRANSFER_FAVORS or earlier.move.amount == move.amount
        if earlier.move.verb in point and same_transfer:
            return earlier
    return None


def use(state: State, *favors: Favor) -> list[Move]:
    """The bought favors of these kinds, which are thereby spent."""
    crown, moves = crown_of(state), bought(state, *favors)
    crown.bought = [it for it in crown.bought if it.move.verb not in favors]
    return moves


def dice_needed(state: State, favor: Favor, position: str, printed: int) -> int:
    return max(1, printed + sum(it.amount for it in bought(state, favor) if it.piece == position))


def dice_favors(favor: Favor, position: str, needed: int) -> list[Move]:
    return [Move(favor, position, amount=change) for change in (-1, 1) if needed + change > 0]
