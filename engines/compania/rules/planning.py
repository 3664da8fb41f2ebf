"""The Planning Phase, up to the reveal: the new tile, abilities, and placing dice in secret."""

from collections.abc import Iterator
from functools import lru_cache

from engines.compania import saboteurs
from engines.compania.components import Components
from engines.compania.effects import Gain, Moment, Overtime
from engines.compania.layout import FACES, SPACES
from engines.compania.prospects.foretelling import (
    foretell_change,
    foretell_plan,
    prospect_if_foreseen,
)
from engines.compania.rules import cards
from engines.compania.rules.abilities import set_off, triggers
from engines.compania.rules.counts import lasting_effects
from engines.compania.rules.gains import cards_in, reward, roll
from engines.compania.state import Ledger, State, Step, Table
from engines.compania.vocabulary import Die, Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

CONFIRM = Move(Verb.CONFIRM)
PLAN = note(Prompt.PLAN)


async def open_round(table: Table) -> None:
    state = table.state
    state.round += 1
    state.queue = list(range(len(state.players)))
    state.revealed = False
    for player in state.players:
        player.ledger = Ledger()
    table.tell(Happened.ROUND_BEGAN, round=state.round)
    space = str(state.round)
    if state.solo is None:
        tile = table.chance.draw(state.tiles)
    else:
        tile = await saboteurs.pick_tile(table, state.solo, space)
    state.board[space] = state.new_area(tile)
    table.tell(Happened.DEVELOPED, tile=tile, space=space)
    if state.solo is not None:
        saboteurs.place(table, state.solo)
    # In version 1 each seat rolled as it sat down to plan.
    state.step = Step.PREPARE if table.version < 2 else Step.ROLL


async def roll_for_all(table: Table) -> None:
    """Resolve every seat's abilities in public. The draws come last, since all draw at once."""
    state = table.state
    draws: dict[int, list[Gain]] = {}
    for seat, player in enumerate(state.players):
        for origin, trigger in triggers(table, seat, Moment.PLANNING):
            if not trigger.pay.cards and await set_off(table, seat, origin, trigger):
                if trigger.gain.goods.cards:
                    draws.setdefault(seat, []).append(trigger.gain)
                else:
                    await reward(table, seat, trigger.gain)
        await _roll_for_overtime(table, seat)
        player.ledger.rolled = True
        state.queue.append(state.queue.pop(0))
    cards.share_out(table, {seat: cards_in(table, seat, *gains) for seat, gains in draws.items()})
    for seat, gains in draws.items():
        for gain in gains:
            await reward(table, seat, gain)
    state.step = Step.PREPARE


async def prepare(table: Table) -> None:
    """Resolve what shows the seat's hand, and under version 1 of the rules all its abilities."""
    state, seat, ledger = table.state, table.state.seat, table.state.player.ledger
    for origin, trigger in triggers(table, seat, Moment.PLANNING):
        if (trigger.pay.cards or not ledger.rolled) and await set_off(table, seat, origin, trigger):
            await reward(table, seat, trigger.gain)
    if not ledger.rolled:
        await _roll_for_overtime(table, seat)
    while ledger.discards_due and state.player.hand:
        await cards.discard(table, seat, cards.DISCARD)
    state.step = Step.PLAN


async def _roll_for_overtime(table: Table, seat: int) -> None:
    state = table.state
    for origin, effect in lasting_effects(state, table.components, seat):
        if isinstance(effect, Overtime):
            table.tell(Happened.ABILITY, seat, origin=origin)
            faces = sum(face >= effect.at_least for face in FACES)
            stake = note(
                Remark.ROLL_FOR_OVERTIME, who=seat, origin=origin, faces=faces, more=effect.workers
            )
            if await roll(table, seat, stake) >= effect.at_least:
                state.player.ledger.overtime += effect.workers
                table.foretell(Remark.OVERTIME, who=seat, more=effect.workers)
                table.tell(Happened.OVERTIME, seat, workers=effect.workers)


async def plan(table: Table) -> None:
    """Take one seat's planning. Nothing is logged before Confirm, not even the number of dice."""
    state, box, seat = table.state, table.components, table.state.seat
    while True:
        move = await table.choose(
            seat,
            PLAN,
            lambda: placements(state, box),
            lambda move: why_not_place(state, box, move),
            window=True,
        )
        if move == CONFIRM:
            break
        before = prospect_if_foreseen(table)
        plan_of(state, seat, move.piece)[move.target] = move.amount
        foretell_change(table, before, move.target)
    foretell_plan(table)
    state.pass_on(Step.PREPARE, Step.REVEAL)
    table.tell(Happened.PLANNED, seat)


def plan_of(state: State, seat: int, die: str) -> dict[str, int]:
    ledger = state.players[seat].ledger
    return ledger.plan if die == Die.OWN else ledger.subsidiary_plan


def allowance(state: State, box: Components, seat: int, die: str) -> tuple[int, int]:
    """How many such dice the seat may place this round, and the most that they may add up to."""
    if die == Die.OWN:
        player = state.players[seat]
        return player.dice, player.dice_sum + player.ledger.overtime
    return (box.limits.subsidiary_dice, state.round) if state.has_subsidiaries else (0, 0)


def placements(state: State, box: Components) -> tuple[Move, ...]:
    """The legal placements, from ready-made lists, since a plan has up to 180 ways to go on."""
    seat, ledger = state.seat, state.player.ledger
    moves: list[Move] = []
    for die in (Die.OWN, Die.SUBSIDIARY) if state.has_subsidiaries else (Die.OWN,):
        placed = plan_of(state, seat, die)
        dice, limit = allowance(state, box, seat, die)
        if len(placed) < dice and (room := limit - sum(placed.values())):
            by_space = _faces_up_to(die, room)
            for space in state.board:
                if space not in ledger.plan and space not in ledger.subsidiary_plan:
                    moves += by_space[space]
    moves.append(CONFIRM)
    return tuple(moves)


def why_not_place(state: State, box: Components, move: Move) -> Note | None:
    if move.verb != Verb.PLACE:
        return None
    die, space = Die(move.piece), move.target
    if die is Die.SUBSIDIARY and not state.has_subsidiaries:
        return note(Refusal.NO_SUBSIDIARIES)
    if space not in state.board:
        return note(Refusal.NO_TILE, space=space)
    if _die_on(state, space) is not None:
        return note(Refusal.SPACE_TAKEN, space=space)
    dice, _ = allowance(state, box, state.seat, die)
    if len(plan_of(state, state.seat, die)) >= dice:
        return note(Refusal.NO_DIE_LEFT, dice=dice)
    return _why_not_show(state, box, die, space, move.amount)


def rearrangements(state: State, box: Components, seat: int) -> list[Move]:
    """The asides that change a plan. As plain moves they would let it go round in circles."""

    def candidates() -> Iterator[Move]:
        ledger = state.players[seat].ledger
        for space in (*ledger.plan, *ledger.subsidiary_plan):
            yield from (Move(Verb.SHIFT, space, other) for other in state.board)
            yield from (Move(Verb.TURN, space, amount=face) for face in FACES)
            yield Move(Verb.LIFT, space)

    if seat != state.seat:
        return []
    return [move for move in candidates() if why_not_rearrange(state, box, seat, move) is None]


def why_not_rearrange(state: State, box: Components, seat: int, move: Move) -> Note | None:
    if seat != state.seat:
        return note(Refusal.NOT_PLANNING)
    space = move.piece
    if (die := _die_on(state, space)) is None:
        return note(Refusal.NO_DIE_THERE, space=space)
    if move.verb == Verb.SHIFT:
        if move.target not in state.board:
            return note(Refusal.NO_TILE, space=move.target)
        return note(Refusal.NO_CHANGE) if move.target == space else None
    if move.verb == Verb.TURN:
        if move.amount == plan_of(state, seat, die)[space]:
            return note(Refusal.NO_CHANGE)
        return _why_not_show(state, box, die, space, move.amount)
    return None


def rearrange(table: Table, move: Move) -> None:
    ledger, before = table.state.player.ledger, prospect_if_foreseen(table)
    swap = {move.piece: move.target, move.target: move.piece}
    for placed in (ledger.plan, ledger.subsidiary_plan):
        if move.verb == Verb.SHIFT:
            shifted = {swap.get(space, space): face for space, face in placed.items()}
            placed.clear()
            placed.update(shifted)
        elif move.verb == Verb.LIFT:
            placed.pop(move.piece, None)
        elif move.piece in placed:
            placed[move.piece] = move.amount
    foretell_change(table, before, move.target, move.piece)


def _die_on(state: State, space: str) -> Die | None:
    return next((die for die in Die if space in plan_of(state, state.seat, die)), None)


def _why_not_show(state: State, box: Components, die: Die, space: str, face: int) -> Note | None:
    if face not in FACES:
        return note(Refusal.NO_SUCH_FACE)
    placed = plan_of(state, state.seat, die)
    total = sum(placed.values()) - placed.get(space, 0) + face
    _, limit = allowance(state, box, state.seat, die)
    if total > limit:
        refusal = Refusal.OVER_LIMIT if die is Die.OWN else Refusal.OVER_SUBSIDIARY_LIMIT
        return note(refusal, total=total, limit=limit)
    return None


@lru_cache(maxsize=64)
def _faces_up_to(die: Die, room: int) -> dict[str, tuple[Move, ...]]:
    return {
        space: tuple(Move(Verb.PLACE, die, space, face) for face in FACES[:room])
        for space in SPACES
    }
