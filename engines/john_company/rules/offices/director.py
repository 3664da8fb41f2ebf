"""The Director of Trade sends Special Envoys, then transfers writers and ships."""

from bisect import insort

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again
from engines.john_company.common.company import acting, dismiss, officeholder
from engines.john_company.common.india import reopen
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Stake
from engines.john_company.mechanics.asking import FINISH, amounts, ask
from engines.john_company.mechanics.success import foretell_office_check, make_check
from engines.john_company.names import DIRECTOR, SUPERINTENDENT, Result, Venture
from engines.john_company.rules.offices.hiring import open_china
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

TRANSFERS = 2


def envoy_results(state: State, box: Components) -> list[Move]:
    moves = [
        Move(Verb.OPEN_ORDER, target=ids.order(name))
        for name, order in box.orders.items()
        if name in state.closed and state.regions[order.region].presidency is None
    ]
    return moves if SUPERINTENDENT in state.offices else [*moves, Move(Verb.OPEN_CHINA)]


def why_not_envoy(state: State, box: Components, spend: int) -> Note | None:
    if acting(state).transfers:
        return note(Refusal.ENVOYS_FIRST)
    if spend > (treasury := state.offices[DIRECTOR].treasury):
        return note(Refusal.TOO_DEAR, cost=spend, cash=treasury)
    return None if envoy_results(state, box) else note(Refusal.NOTHING_TO_OPEN)


def transfers(state: State) -> list[Move]:
    found = []
    for home, presidency in state.presidencies.items():
        targets = [ids.writers(other) for other in state.presidencies if other != home]
        for family in dict.fromkeys(presidency.writers):
            found += [Move(Verb.TRANSFER, ids.writer(home, family), it) for it in targets]
    for sea, ships in state.seas.items():
        targets = [ids.sea(other) for other in state.seas if other != sea]
        for ship in dict.fromkeys(ships):
            found += [Move(Verb.TRANSFER, ids.ship(sea, ship), it) for it in targets]
    return found


def moves(state: State, box: Components) -> list[Move]:
    spends = [] if why_not_envoy(state, box, 1) else amounts(state.offices[DIRECTOR].treasury)
    return [*(Move(Verb.ENVOY, amount=it) for it in spends), *transfers(state), FINISH]


async def act(table: Table) -> None:
    state, box, operation = table.state, table.components, acting(table.state)
    family = officeholder(state, DIRECTOR)
    move = await ask(
        table,
        family,
        note(Prompt.DIRECT, transfers=TRANSFERS - operation.transfers),
        lambda: moves(state, box),
        lambda move: why_not_envoy(state, box, move.amount) if move.verb == Verb.ENVOY else None,
    )
    if move.verb == Verb.ENVOY:
        await _send_envoy(table, family, move.amount)
    elif move.verb == Verb.TRANSFER:
        transfer(table, family, move)
        if operation.transfers < TRANSFERS:
            again(state)


async def roll_for_envoy(table: Table, family: int, spend: int) -> Result:
    table.state.offices[DIRECTOR].treasury -= spend
    results = tuple(dict.fromkeys(it.verb for it in envoy_results(table.state, table.components)))
    foretell_office_check(table, family, spend, Stake.ENVOY, results=results)
    return await make_check(table, family, Venture.ENVOY, DIRECTOR, spend)


async def _send_envoy(table: Table, family: int, spend: int) -> None:
    state, box = table.state, table.components
    result = await roll_for_envoy(table, family, spend)
    if result is Result.CATASTROPHE:
        dismiss(table, DIRECTOR)
        return
    again(state)
    if result is Result.FAILURE:
        return
    move = await ask(
        table,
        family,
        note(Prompt.ENVOY_RESULT),
        lambda: envoy_results(state, box),
        lambda move: note(Refusal.ENVOY_CANNOT_OPEN) if move.verb == Verb.OPEN_ORDER else None,
    )
    if move.verb == Verb.OPEN_CHINA:
        await open_china(table)
    else:
        reopen(table, [ids.name_of(move.target)])


def transfer(table: Table, family: int, move: Move) -> None:
    state = table.state
    origin, goal = ids.place_of(move.piece), ids.name_of(move.target)
    if ids.kind_of(move.piece) == "writer":
        state.presidencies[origin].writers.remove(ids.number_of(move.piece))
        insort(state.presidencies[goal].writers, ids.number_of(move.piece))
    else:
        state.seas[origin].remove(ids.name_of(move.piece))
        state.seas[goal].append(ids.name_of(move.piece))
    acting(state).transfers += 1
    tell(table, Happened.TRANSFERRED, family, piece=move.piece, target=move.target)
