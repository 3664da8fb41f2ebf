"""Resource Collection."""

from engines.nomad_city import effects as fx
from engines.nomad_city.components import Character
from engines.nomad_city.goods import COMMON, GOLD, Goods, lots
from engines.nomad_city.rules.acting import Act, resolve
from engines.nomad_city.rules.journeys import pay_tolls, plan, roads_of, total, yields_of
from engines.nomad_city.tolls import Haul
from engines.nomad_city.vocabulary import Happened, Remark, Side


async def collect(act: Act, together: bool = True) -> None:
    """Collect resources. When all collect together, tolls are held back until the end."""
    yields, bit = yields_of(act.state, act.box, act.seat), act.board.bit
    roads = roads_of(act.state, act.box, act.seat)
    beyond = sum(bit[site] for site in yields) & ~roads.home
    haul = Haul(tuple(site for site in yields if bit[site] & roads.home), ())
    if (beyond and beyond & roads.within(act.player.stock[GOLD])) or act.player.always_asked:
        haul = await plan(act, None, list(yields))
    # In version 1 only a toll led to the question.
    elif act.table.version >= 2 and _could_steer(act, total(yields, haul), together):
        haul = await plan(act, None, list(yields), steers=True)
    act.table.foretell(Remark.WHOLE_COLLECTION, sites=haul.sites)
    pay_tolls(act, haul.legs, held_back=together)
    goods = total(yields, haul)
    for good, amount in goods.items():
        act.player.stock[good] += amount
    act.tell(Happened.COLLECTED, goods=lots(goods), sites=haul.sites)


def _could_steer(act: Act, goods: Goods, ends_round: bool) -> bool:
    """Whether leaving a site would let Elysium name another resource, by what all can see."""
    stock, cards, box = act.player.stock, act.player.cards, act.box
    fewest = min(stock[good] + goods.get(good, 0) for good in COMMON)
    if not any(stock[good] <= fewest < stock[good] + goods.get(good, 0) for good in COMMON):
        return False
    if ends_round and act.state.round == box.rules.rounds:
        return False
    gone = [card for card in cards.boxed if card in cards.shown]
    if cards.hand and cards.face_down is None:
        gone += cards.discards
    held = (card for card in box.starting_hand(act.state.module) if card not in gone)
    return any(gives_scarcest(box.characters[card]) for card in held)


def gives_scarcest(card: Character) -> bool:
    effects = (effect for side in Side for effect in fx.within(card.skill(side).effects))
    return any(isinstance(effect, fx.GainFewest) for effect in effects)


async def receive_tolls(act: Act) -> None:
    gold, act.player.tolls_due = act.player.tolls_due, 0
    act.player.stock[GOLD] += gold
    act.tell(Happened.TOLLS_RECEIVED, gold=gold)


@resolve.register
async def _collect(effect: fx.Collect, act: Act) -> None:
    if act.player.city is not None:
        await collect(act, together=False)
