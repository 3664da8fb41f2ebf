"""A Presidency's operations: the President orders the Commander, the Governors and the Trade."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.agenda import again, schedule
from engines.john_company.common.company import acting, holder_of
from engines.john_company.common.india import controlled
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import FINISH, ask
from engines.john_company.rules.offices import deploy, governors, trade
from engines.john_company.rules.revenue import foretell_ruin
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb


def waiting(state: State, box: Components, home: str) -> list[str]:
    """The positions still to be given their turn. A Commander with nothing to do is passed over."""
    positions, acted = [], acting(state).acted
    if (commander := state.presidencies[home].commander) is not None:
        position = ids.commander(home, commander)
        if position not in acted and any(deploy.orders(state, box, home)):
            positions.append(position)
    for office in map(names.governor_of, controlled(state, home)):
        if (governor := holder_of(state, office)) is not None:
            positions.append(ids.holder(office, governor))
    return [position for position in positions if position not in acted]


def idle_commander(state: State, box: Components, home: str) -> str | None:
    """The Commander, if he has nothing to do yet. He may be called on before that can change."""
    return _idle_among(state, home, waiting(state, box, home))


def _idle_among(state: State, home: str, positions: list[str]) -> str | None:
    commander = state.presidencies[home].commander
    if commander is None or not positions:
        return None
    position = ids.commander(home, commander)
    return None if position in (*positions, *acting(state).acted) else position


def _moves(table: Table, home: str) -> list[Move]:
    state, box = table.state, table.components
    positions = waiting(state, box, home)
    # Version 1 always kept an idle Commander for later.
    if table.version >= 2 and (idle := _idle_among(state, home, positions)) is not None:
        positions.append(idle)
    turns = [Move(Verb.CALL_ON, position) for position in positions]
    return trade.declarations(state, box, home) + (turns or [FINISH])


def _why_not(state: State, box: Components, home: str, move: Move) -> Note | None:
    if move.verb == Verb.TRADE:
        return trade.why_not_declare(state, box, home, ids.each_of(move.piece))
    if move == FINISH:
        return note(Refusal.STILL_TO_ACT, positions=tuple(waiting(state, box, home)))
    return None


async def act(table: Table) -> None:
    state, box, home = table.state, table.components, table.state.task.subject
    president = holder_of(state, names.president_of(home))
    family = state.chair_marker if president is None else president
    move = await ask(
        table,
        family,
        note(Prompt.STAND_IN if president is None else Prompt.PRESIDE, presidency=home),
        lambda: _moves(table, home),
        lambda move: _why_not(state, box, home, move),
    )
    if move == FINISH:
        foretell_ruin(table)
        return
    again(state)
    if move.verb == Verb.TRADE:
        await trade.trade(table, family, home, ids.each_of(move.piece))
    else:
        call_on(table, family, move.piece)


def call_on(table: Table, family: int, position: str) -> None:
    state, place = table.state, ids.place_of(position)
    acting(state).acted.append(position)
    tell(table, Happened.CALLED_ON, family, position=position)
    if ids.kind_of(position) == "commander":
        schedule(state, Task(Step.COMMANDER, place))
    else:
        governors.begin(state, table.components, place)
