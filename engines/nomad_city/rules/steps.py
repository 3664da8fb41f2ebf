"""Which rule plays each step, which seats take it, and which step comes next."""

from collections.abc import Awaitable, Callable
from itertools import pairwise

from engines.nomad_city import effects as fx
from engines.nomad_city.components import Components
from engines.nomad_city.rules import characters, collection, market, scoring, setup, turn
from engines.nomad_city.rules import trade as trade  # Imported for the effects that it registers.
from engines.nomad_city.rules.acting import Act, resolve
from engines.nomad_city.rules.reach import red_zone_opens
from engines.nomad_city.state import State, Step, Table
from engines.nomad_city.vocabulary import Happened, Rule


async def _open_round(act: Act) -> None:
    state = act.state
    act.table.tell(Happened.ROUND_OPENED, round=state.round)
    if state.round == red_zone_opens(state, act.box):
        act.table.tell(Happened.RED_ZONE_OPENED)


async def _cooperate(act: Act) -> None:
    await resolve(fx.Advance(), act)


async def _close_round(act: Act) -> None:
    state = act.state
    for player in state.players:
        for declared in player.styles.values():
            declared.used = False
    if state.round < act.box.rules.rounds:
        claimed, state.next_first = state.next_first, None
        state.first = state.opponents(state.first)[0] if claimed is None else claimed
        act.by(state.first).tell(Happened.FIRST_PLAYER)


STEPS: dict[Step, tuple[Rule, Callable[[Act], Awaitable[bool | None]]]] = {
    Step.DRAFT: (Rule.INITIAL_ENTRY, setup.draft),
    Step.LINE_UP: (Rule.INITIAL_ENTRY, setup.line_up),
    Step.SETTLE: (Rule.INITIAL_ENTRY, setup.settle),
    Step.HEAD_START: (Rule.DUEL, setup.head_start),
    Step.TRIM: (Rule.INITIAL_ENTRY, characters.trim),
    Step.FUND: (Rule.INITIAL_ENTRY, setup.fund),
    Step.OPEN_ROUND: (Rule.SELECTION, _open_round),
    Step.SCRAP: (Rule.DUEL, market.scrap_one),
    Step.COOPERATE: (Rule.RED_ZONE, _cooperate),
    Step.SELECT: (Rule.SELECTION, characters.select),
    Step.ACT: (Rule.MAIN_ACTION, turn.take_action),
    Step.COLLECT: (Rule.COLLECTION, collection.collect),
    Step.RECEIVE_TOLLS: (Rule.COLLECTION, collection.receive_tolls),
    Step.END_PHASE: (Rule.END_PHASE, characters.end_phase),
    Step.CLOSE_ROUND: (Rule.END_PHASE, _close_round),
    Step.SCORE: (Rule.END_PHASE, scoring.score),
}
"""What each seat in the queue does. A rule that returns True keeps its seat at the head."""

FOLLOWING = dict(pairwise(Step))


def seats_for(state: State, box: Components) -> list[int]:
    order, duel = state.clockwise(state.first), box.seatings[len(state.players)].duel
    match state.step:
        case Step.ACT:
            return order * box.rules.turns
        case Step.RECEIVE_TOLLS:
            return [seat for seat in order if state.players[seat].tolls_due]
        case Step.END_PHASE:
            held = [state.players[seat].cards for seat in order]
            return [
                s for s, cards in zip(order, held, strict=True) if cards.pending or cards.face_down
            ]
        case Step.LINE_UP | Step.OPEN_ROUND | Step.CLOSE_ROUND | Step.SCORE | Step.OVER:
            return order[:1]
        case Step.SCRAP:
            return order if duel else []
        case Step.COOPERATE:
            return order if state.module and state.round == red_zone_opens(state, box) else []
        case Step.HEAD_START:
            return order[1:] if duel else []
        case Step.TRIM:
            return order if state.module else []
    return order


async def take_step(table: Table) -> bool | None:
    origin, rule = STEPS[table.state.step]
    return await rule(Act(table, table.state.queue[0], origin))


async def step(table: Table) -> None:
    if not await take_step(table):
        move_on(table.state, table.components)


def move_on(state: State, box: Components) -> None:
    """Advance to the next seat in the queue, or else to the next step that any seat takes."""
    del state.queue[0]
    while not state.queue:
        again = state.step is Step.CLOSE_ROUND and state.round < box.rules.rounds
        state.step = Step.OPEN_ROUND if again else FOLLOWING[state.step]
        state.round += state.step is Step.OPEN_ROUND
        state.queue = seats_for(state, box)
