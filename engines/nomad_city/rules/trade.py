"""Effects that hand out, sell or take resources."""

from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.goods import COMMON, GOLD, POINTS, RESOURCES, Good, lots
from engines.nomad_city.ids import number_in, seat_id
from engines.nomad_city.rules.acting import FINISH, Act, resolve
from engines.nomad_city.rules.payment import gain
from engines.nomad_city.vocabulary import Happened, Prompt, Verb

LARGEST_SALE = 40
"""The most sold in one move, which keeps the list short. A player may sell again."""


@resolve.register
async def _gain(effect: fx.Gain, act: Act) -> None:
    gain(act, effect.goods)
    if effect.opponents:
        for seat in act.state.opponents(act.seat):
            gain(act.by(seat), effect.opponents)


@resolve.register
async def _gain_any(effect: fx.GainAny, act: Act) -> None:
    left = effect.units
    while left:
        moves = [Move(Verb.GAIN, good, "", n) for good in COMMON for n in range(1, left + 1)]
        move = await act.ask(Prompt.GAIN, moves, left=left)
        gain(act, {Good(move.piece): move.amount})
        left -= move.amount


@resolve.register
async def _gain_fewest(effect: fx.GainFewest, act: Act) -> None:
    stock = act.player.stock
    fewest = min(stock[good] for good in COMMON)
    moves = [Move(Verb.GAIN, good, "", effect.units) for good in COMMON if stock[good] == fewest]
    move = await act.ask(Prompt.GAIN, moves, left=effect.units)
    gain(act, {Good(move.piece): move.amount})


def _sell(act: Act, good: Good, amount: int, price: int) -> None:
    if amount:
        act.player.stock[good] -= amount
        act.player.stock[GOLD] += amount * price
        act.tell(Happened.SOLD, goods=(good, amount), gold=amount * price)


@resolve.register
async def _sell_any(effect: fx.Sell, act: Act) -> None:
    def sales() -> list[Move]:
        verb, stock = Verb.SELL, act.player.stock
        return [
            Move(verb, good, "", amount)
            for good in RESOURCES
            if good in effect.prices
            for amount in range(1, min(stock[good], LARGEST_SALE) + 1)
        ] + [FINISH]

    while (move := await act.ask(Prompt.SELL, sales, prices=lots(effect.prices))) != FINISH:
        good = Good(move.piece)
        _sell(act, good, move.amount, effect.prices[good])


@resolve.register
async def _force_sale(effect: fx.ForceSale, act: Act) -> None:
    seats = act.state.clockwise(act.seat)
    targets = [""] if effect.everyone else [seat_id(seat) for seat in seats]
    moves = [Move(Verb.REQUISITION, good, target) for target in targets for good in COMMON]
    move = await act.ask(Prompt.REQUISITION, moves, price=effect.price)
    good = Good(move.piece)
    for seat in seats if effect.everyone else [number_in(move.target)]:
        _sell(act.by(seat), good, act.state.players[seat].stock[good], effect.price)


@resolve.register
async def _steal(effect: fx.Steal, act: Act) -> None:
    rivals = act.state.opponents(act.seat)
    moves = [Move(Verb.STEAL, good, seat_id(rival)) for rival in rivals for good in COMMON]
    move = await act.ask(Prompt.STEAL, moves, units=effect.units)
    good, victim = Good(move.piece), act.by(number_in(move.target))
    if amount := min(effect.units, victim.player.stock[good]):
        victim.player.stock[good] -= amount
        act.player.stock[good] += amount
        act.tell(Happened.STOLE, goods=(good, amount), rival=victim.seat)
    gain(victim, {POINTS: effect.points})
    gain(act, {POINTS: effect.points})


@resolve.register
async def _undercut(effect: fx.Undercut, act: Act) -> None:
    moves = [Move(Verb.UNDERCUT, "", seat_id(rival)) for rival in act.state.opponents(act.seat)]
    rival = number_in((await act.ask(Prompt.UNDERCUT, moves, points=effect.points)).target)
    act.state.players[rival].stock[POINTS] -= effect.points
    act.tell(Happened.UNDERCUT, rival=rival, points=effect.points)
