"""The Area Phase: each controlled tile's special action, in the player's own order."""

from typing import assert_never

from engines.compania.components import Components
from engines.compania.effects import (
    AreaAction,
    Bill,
    Bonus,
    Convert,
    Count,
    Discount,
    Double,
    Frontier,
    Gain,
    Moment,
    Points,
    Presence,
)
from engines.compania.goods import Good, Goods
from engines.compania.rules import cards
from engines.compania.rules.abilities import fire, gains_due
from engines.compania.rules.asking import DECLINE, FINISH, NOT_ON_OFFER, one_of
from engines.compania.rules.counts import lasting_effects
from engines.compania.rules.gains import (
    Bonuses,
    cards_in,
    give,
    lots_of,
    reward,
    roll,
    times_counted,
)
from engines.compania.rules.payment import pay, why_not_pay
from engines.compania.rules.points import claim, spend_points
from engines.compania.state import State, Step, Table
from engines.compania.vocabulary import Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

COLLECT = Move(Verb.COLLECT)
LATER = Move(Verb.LATER)
AREA = note(Prompt.AREA)


async def open_area_phase(table: Table) -> None:
    """Resolve the areas that other actions count, unless they are put off, then the solo points."""
    state, box, seat = table.state, table.components, table.state.seat
    table.tell(Happened.WORK_BEGAN, seat)
    for space in list(state.player.ledger.unused):
        if isinstance(action := action_at(state, box, space), Frontier):
            # In version 1 it could not be put off.
            if table.version < 2:
                await _use(table, space)
            elif (move := await _choose_claim(table, space, action, LATER)) != LATER:
                await _use(table, space, move)
            else:
                table.foretell(Remark.PUT_OFF, tile=state.board[space].tile)
    if state.solo is not None:
        await spend_points(table, seat, box.solo.prices, character=state.solo.character)
    state.step = Step.AREA


async def take_area_action(table: Table) -> None:
    state, box = table.state, table.components
    move = await table.choose(
        state.seat, AREA, lambda: _moves(state, box), lambda move: _why_not(state, box, move)
    )
    if move == FINISH:
        await _finish(table)
    else:
        for space in plain_spaces(state, box) if move == COLLECT else [move.piece]:
            await _use(table, space)


def action_at(state: State, box: Components, space: str) -> AreaAction:
    return box.tiles[state.board[space].tile].action


def plain_spaces(state: State, box: Components) -> list[str]:
    """The unused tiles that ask nothing. No one of them affects another, so any order is best."""
    return [s for s in state.player.ledger.unused if _is_plain(action_at(state, box, s))]


def why_not_use(state: State, box: Components, space: str) -> Note | None:
    player = state.player
    if space not in state.board:
        return note(Refusal.NO_TILE, space=space)
    tile = state.board[space].tile
    if space not in player.ledger.unused:
        used = state.seat in state.board[space].leaders
        return note(Refusal.AREA_USED if used else Refusal.NOT_CONTROLLED, tile=tile)
    action = box.tiles[tile].action
    if isinstance(action, Convert) and all(player.stock(g) < n for g, n in action.pay.lots):
        return note(Refusal.NOTHING_TO_CONVERT, tile=tile)
    if isinstance(action, Double) and not any(player.stock(g) for g, _ in action.one_of.lots):
        return note(Refusal.NOTHING_TO_DOUBLE, tile=tile)
    return None


def _is_plain(action: AreaAction) -> bool:
    if isinstance(action, Gain):
        return not (action.discard or action.one_of)
    return isinstance(action, Discount)


def _moves(state: State, box: Components) -> list[Move]:
    unused = state.player.ledger.unused
    moves = [Move(Verb.USE, space) for space in unused if why_not_use(state, box, space) is None]
    if plain_spaces(state, box):
        moves.append(COLLECT)
    moves.append(FINISH)
    return moves


def _why_not(state: State, box: Components, move: Move) -> Note | None:
    if move == COLLECT:
        return note(Refusal.NOTHING_TO_COLLECT)
    return why_not_use(state, box, move.piece) if move.verb == Verb.USE else None


async def _finish(table: Table) -> None:
    state = table.state
    if unused := state.player.ledger.unused:
        tiles = tuple(state.board[space].tile for space in unused)
        unused.clear()
        table.foretell(Remark.FORFEITS, tiles=tiles)
        table.tell(Happened.FORFEITED, state.seat, tiles=tiles)

    def draws(seat: int) -> int:
        return cards_in(table, seat, *gains_due(table, seat, Moment.AREA_END))

    if draws(state.seat):
        cards.share_out(table, {seat: draws(seat) for seat in state.queue})
    await fire(table, state.seat, Moment.AREA_END)
    state.player.ledger.set_aside.clear()
    state.step = Step.COMPANY


async def _use(table: Table, space: str, claimed: Move | None = None) -> None:
    state, seat, ledger = table.state, table.state.seat, table.state.player.ledger
    ledger.unused.remove(space)
    ledger.active = space
    table.tell(Happened.USED, seat, tile=state.board[space].tile, space=space)
    bonuses = (
        bonuses_of(state, table.components, seat) if state.board[space].leaders == (seat,) else {}
    )
    match action := action_at(state, table.components, space):
        case Gain():
            if action.goods.cards:
                drawing = [s for s in state.queue if space in state.players[s].ledger.unused]
                cards.share_out(table, {s: cards_in(table, s, action) for s in (seat, *drawing)})
            await reward(table, seat, action, bonuses)
        case Convert():
            table.foretell(Remark.TILE_ACTION, tile=state.board[space].tile)
            await _convert(table, seat, action, bonuses)
        case Double():
            await _double(table, seat, action, bonuses)
        case Discount():
            _grant_discount(table, seat, action)
        case Frontier():
            move = claimed or await _choose_claim(table, space, action)
            if move != DECLINE:
                claim(table, seat, Presence(**{move.piece: move.amount}))
            else:
                table.foretell(Remark.FORFEITS, tiles=(state.board[space].tile,))
        case Points():
            if action.per is Count.ROLL:
                ledger.points = await roll(table, seat, note(Remark.ROLL_FOR_POINTS))
            else:
                ledger.points = times_counted(table, seat, action.per)
            if not ledger.points:
                table.foretell(Remark.NONE_COUNTED, per=action.per)
            table.tell(Happened.POINTS_GAINED, seat, points=ledger.points)
            await spend_points(table, seat, action.prices, bonuses)
        case _:
            assert_never(action)
    ledger.active = None


def bonuses_of(state: State, box: Components, seat: int) -> Bonuses:
    """What the seat's abilities add to the action of a tile that it solely controls."""
    bonuses: Bonuses = {}
    for _, effect in lasting_effects(state, box, seat):
        if isinstance(effect, Bonus):
            for good, amount in effect.goods.lots:
                bonuses[good] = bonuses.get(good, 0) + amount
    return bonuses


async def _convert(table: Table, seat: int, action: Convert, bonuses: Bonuses) -> None:
    player = table.state.players[seat]
    costs = {
        Move(Verb.CONVERT, paid, gained, amount): Goods.of(paid, price)
        for paid, price in action.pay.lots
        for gained, amount in action.gain.lots
    }

    def why_not(move: Move) -> Note | None:
        if move not in costs:
            return NOT_ON_OFFER
        return why_not_pay(player, costs[move], 0, Refusal.CANNOT_PAY)

    for left in range(action.times, 0, -1):
        most = min(left, sum(player.stock(good) // price for good, price in action.pay.lots))
        move = await table.choose(
            seat,
            note(Prompt.CONVERT, left=left, most=most),
            lambda: [*(move for move in costs if why_not(move) is None), DECLINE],
            why_not,
        )
        if move == DECLINE:
            if most:
                table.foretell(Remark.STOPS_CONVERTING, most=most)
            return
        pay(table, seat, costs[move])
        give(table, seat, Good(move.target), move.amount, bonuses)


async def _double(table: Table, seat: int, action: Double, bonuses: Bonuses) -> None:
    player = table.state.players[seat]
    stocks = [(good, player.stock(good)) for good, _ in action.one_of.lots]
    moves = [Move(Verb.GAIN, good, amount=held) for good, held in stocks if held]
    if len(moves) > 1:
        table.foretell(Remark.CHOICE, who=seat, lots=lots_of(moves))
    move = await one_of(table, seat, note(Prompt.DOUBLE), moves)
    give(table, seat, Good(move.piece), move.amount, bonuses)


def _grant_discount(table: Table, seat: int, action: Discount) -> None:
    ledger = table.state.players[seat].ledger
    if action.on is Bill.BUILD:
        ledger.build_discount += action.amount
        table.tell(Happened.BUILD_DISCOUNT, seat, amount=action.amount)
    else:
        ledger.revenue_discount += action.amount
        table.tell(Happened.REVENUE_DISCOUNT, seat, amount=action.amount)


async def _choose_claim(table: Table, space: str, action: Frontier, *others: Move) -> Move:
    ledger = table.state.player.ledger
    claims = (
        Move(Verb.CLAIM, Count.CONTROLLED, amount=action.controlled),
        Move(Verb.CLAIM, Count.SOLELY, amount=action.solely),
    )
    before, ledger.active = ledger.active, space
    table.foretell(Remark.TILE_ACTION, tile=table.state.board[space].tile)
    move = await one_of(table, table.state.seat, note(Prompt.CLAIM), [*claims, *others, DECLINE])
    ledger.active = before
    return move
