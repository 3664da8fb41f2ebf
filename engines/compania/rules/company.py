"""The Company Phase: construction, revenue and investment, in any order."""

from engines.compania.components import Components
from engines.compania.layout import ROUNDS
from engines.compania.rules import construction, investment, revenue
from engines.compania.rules.asking import FINISH
from engines.compania.state import State, Step, Table
from engines.compania.vocabulary import Happened, Prompt, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

COMPANY = note(Prompt.COMPANY)


async def take_company_action(table: Table) -> None:
    state, box, seat = table.state, table.components, table.state.seat
    move = await table.choose(
        seat,
        COMPANY,
        lambda: _moves(state, box),
        lambda move: _why_not(state, box, move),
        secret=True,
    )
    match move.verb:
        case Verb.BUILD | Verb.EXTEND:
            await construction.construct(table, seat, move)
        case Verb.REVENUE:
            stack = state.player.stack_of(move.piece)
            assert stack is not None
            await revenue.take(table, seat, stack)
        case Verb.TAKE_FREE_REVENUE:
            await revenue.take_all_free(table, seat)
        case Verb.INVEST:
            await investment.invest(table, seat, move)
        case _ if state.round < ROUNDS:
            table.foretell(Remark.ENDS_ROUND)
            state.step = Step.WIND_DOWN
        case _:
            table.foretell(Remark.ENDS_GAME)
            state.pass_on(Step.OPEN_AREA, Step.SCORE)
            table.tell(Happened.FINISHED, seat)


def _moves(state: State, box: Components) -> list[Move]:
    player = state.player
    return [
        *construction.moves(player, box),
        *revenue.moves(state, box, state.seat),
        *investment.moves(state, box, player),
        FINISH,
    ]


def _why_not(state: State, box: Components, move: Move) -> Note | None:
    match move.verb:
        case Verb.BUILD | Verb.EXTEND:
            return construction.why_not(state.player, box, move)
        case Verb.REVENUE | Verb.TAKE_FREE_REVENUE:
            return revenue.why_not(state, box, state.seat, move)
        case Verb.INVEST:
            return investment.why_not(state, box, state.player, move)
    return None
