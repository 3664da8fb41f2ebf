"""Resource Collection."""

from engines.nomad_city import effects as fx
from engines.nomad_city.goods import GOLD, lots
from engines.nomad_city.rules.acting import Act, resolve
from engines.nomad_city.rules.journeys import pay_tolls, plan, roads_of, total, yields_of
from engines.nomad_city.tolls import Haul
from engines.nomad_city.vocabulary import Happened


async def collect(act: Act, together: bool = True) -> None:
    """When all collect together, tolls are held back so that nobody can spend them yet."""
    yields, bit = yields_of(act.state, act.box, act.seat), act.board.bit
    roads = roads_of(act.state, act.box, act.seat)
    beyond = sum(bit[site] for site in yields) & ~roads.home
    if beyond and beyond & roads.within(act.player.stock[GOLD]):
        haul = await plan(act, None, list(yields))
    else:
        haul = Haul(tuple(site for site in yields if bit[site] & roads.home), ())
    pay_tolls(act, haul.legs, held_back=together)
    goods = total(yields, haul)
    for good, amount in goods.items():
        act.player.stock[good] += amount
    act.tell(Happened.COLLECTED, goods=lots(goods), sites=haul.sites)


async def receive_tolls(act: Act) -> None:
    gold, act.player.tolls_due = act.player.tolls_due, 0
    act.player.stock[GOLD] += gold
    act.tell(Happened.TOLLS_RECEIVED, gold=gold)


@resolve.register
async def _collect(effect: fx.Collect, act: Act) -> None:
    await collect(act, together=False)
