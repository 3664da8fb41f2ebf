"""How a seat is asked: at a window, where anybody may interrupt and a deal may bind the answer."""

from collections.abc import Callable

from engines.core.events import Note
from engines.core.moves import PASS, Move
from engines.core.table import Lister, WhyNot
from engines.john_company.common import ledger, sales
from engines.john_company.common.forgoing import foretell_forgoing
from engines.john_company.state import Table

ONLY_PASS = (PASS,)


async def ask_seat(
    table: Table,
    family: int,
    prompt: Note | Callable[[], Note],
    moves: Lister,
    why_not: WhyNot | None = None,
    pause: bool = False,
) -> Move:
    """Ask a seat to choose. A lone move is played unasked unless `pause` is set.

    With no move at all, as when an aside has made the question moot, the answer is `PASS`.
    """
    state = table.state
    while True:
        asked = prompt if isinstance(prompt, Note) else prompt()
        if state.plan is not None:
            sales.drop_void_plan(state, family, asked, moves)
            if (bound := sales.bound_move(state, family, asked)) is not None:
                return await _play(table, family, asked, bound)
        # A replay builds no lists, and its recorded answer fits either kind of question.
        listed = None if table.script else tuple(moves())
        if listed is not None and len(listed) < (1 if pause else 2):
            return await _play(table, family, asked, listed[0] if listed else PASS)
        move = await table.choose_unless_interrupted(
            family, asked, lambda: moves() or ONLY_PASS, why_not, listed
        )
        if move is not None:
            if table.foretold is not None:
                foretell_forgoing(table, asked, move)
            return _made(table, family, asked, move)
        if (term := state.term) is not None:
            state.term = None
            return await _play(table, family, asked, term)


async def _play(table: Table, family: int, prompt: Note, move: Move) -> Move:
    return _made(table, family, prompt, await table.choose(family, prompt, lambda: (move,)))


def _made(table: Table, family: int, prompt: Note, move: Move) -> Move:
    state = table.state
    if state.sale is not None:
        sales.close(table)
    if state.plan is not None:
        sales.follow_plan(state, family, prompt, move)
    if state.askers_plan is not None:
        state.plan, state.askers_plan = state.askers_plan, None
    if state.ledger:
        ledger.judge(table, family, prompt, move)
    return move
