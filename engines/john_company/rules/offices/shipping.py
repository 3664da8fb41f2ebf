"""The Manager of Shipping fits, buys and leases ships."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again
from engines.john_company.common.company import officeholder, ship_tokens_left
from engines.john_company.common.holdings import pay_royalty
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import FINISH, ask
from engines.john_company.names import COMPANY_SHIP, EXTRA_SHIP, SHIPPING, UNFITTED, Enterprise
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb


def why_not_launch(state: State, box: Components, ship: str) -> Note | None:
    if (cost := cost_of(state, box, ship)) > (treasury := state.offices[SHIPPING].treasury):
        return note(Refusal.TOO_DEAR, cost=cost, cash=treasury)
    if ship == COMPANY_SHIP and unfitted(state, box):
        return note(Refusal.FIT_FIRST)
    if ship in (COMPANY_SHIP, EXTRA_SHIP) and not ship_tokens_left(state, box):
        return note(Refusal.SOLD_OUT)
    return None


def moves(state: State, box: Components) -> list[Move]:
    seas = [*map(ids.sea, state.seas)]
    found = []
    for ship in (*unfitted(state, box), COMPANY_SHIP, EXTRA_SHIP):
        if why_not_launch(state, box, ship) is None:
            piece, cost = ids.ship(UNFITTED, ship), cost_of(state, box, ship)
            found += [Move(Verb.LAUNCH, piece, sea, cost) for sea in seas]
    must_spend = found and state.offices[SHIPPING].treasury > box.money.shipping_reserve
    return found if must_spend else [*found, FINISH]


def _why_not(state: State, box: Components, move: Move) -> Note | None:
    if move.verb == Verb.LAUNCH:
        return why_not_launch(state, box, ids.name_of(move.piece))
    return note(Refusal.MUST_SPEND, most=box.money.shipping_reserve) if move == FINISH else None


async def act(table: Table) -> None:
    state, box = table.state, table.components
    family, office = officeholder(state, SHIPPING), state.offices[SHIPPING]
    move = await ask(
        table,
        family,
        note(Prompt.SHIPPING, treasury=office.treasury, most=box.money.shipping_reserve),
        lambda: moves(state, box),
        lambda move: _why_not(state, box, move),
    )
    if move != FINISH:
        launch(table, family, move)
        again(state)


def launch(table: Table, family: int, move: Move) -> None:
    ship, sea = ids.name_of(move.piece), ids.name_of(move.target)
    table.state.offices[SHIPPING].treasury -= move.amount
    table.state.seas[sea].append(ship)
    tell(table, Happened.LAUNCHED, family, ship=ship, sea=sea, cost=move.amount)
    if ship in (COMPANY_SHIP, EXTRA_SHIP):
        pay_royalty(table, Enterprise.SHIPBUILDERS)
