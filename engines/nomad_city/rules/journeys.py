"""Settling a toll. The cheapest way is proposed, and the player may insist on other routes."""

from collections.abc import Mapping

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD, POINTS, Goods
from engines.nomad_city.ids import number_in, seat_id
from engines.nomad_city.rules.acting import CONFIRM, RESET, Act
from engines.nomad_city.state import Journey, State
from engines.nomad_city.tolls import Haul, Leg, Roads
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Verb

AT_ANY_PRICE = 1000
ASK_ALWAYS, ASK_IF_NEEDED = Move(Verb.ASK_ALWAYS), Move(Verb.ASK_IF_NEEDED)


def standing_orders(state: State, seat: int) -> list[Move]:
    """The aside by which a player says whether to be asked where no toll is due."""
    if seat != state.queue[0]:
        return []
    return [ASK_IF_NEEDED if state.players[seat].always_asked else ASK_ALWAYS]


def roads_of(
    state: State, box: Components, seat: int, pinned: Mapping[str, int | None] | None = None
) -> Roads:
    city = state.players[seat].city
    assert city is not None
    board, toll = box.boards[len(state.players)], box.rules.toll
    points = [player.stock[POINTS] for player in state.players]
    return Roads(board, state.influence, state.highways, seat, city, toll, points, pinned)


def yields_of(state: State, box: Components, seat: int) -> dict[str, Goods]:
    """What each site yields where the player has influence or their city."""
    city, influence = state.players[seat].city, state.influence
    return {
        site: box.events[event].marker
        for site, event in state.deposits.items()
        if site == city or seat in influence[site]
    }


def total(yields: Mapping[str, Goods], haul: Haul) -> Goods:
    goods: Goods = {}
    for site in haul.sites:
        for good, amount in yields[site].items():
            goods[good] = goods.get(good, 0) + amount
    return goods


def propose_collection(
    roads: Roads, box: Components, yields: Mapping[str, Goods], gold: int, round_: int
) -> Haul:
    """The sites whose yield would sell for more than their toll; in the last round, any."""
    eagerness = AT_ANY_PRICE if round_ == box.rules.rounds else 1
    values = {
        site: eagerness * sum(box.worth[good] * amount for good, amount in goods.items())
        for site, goods in yields.items()
    }
    return roads.network(roads.worthwhile(values, gold - roads.committed)[0])


def proposal(state: State, box: Components, journey: Journey) -> Haul:
    """What CONFIRM would settle for."""
    roads = roads_of(state, box, journey.seat, journey.payees)
    if journey.target is not None:
        return roads.path(journey.target)
    yields = yields_of(state, box, journey.seat)
    wanted = {site: goods for site, goods in yields.items() if site not in journey.skipped}
    gold = state.players[journey.seat].stock[GOLD]
    return propose_collection(roads, box, wanted, gold, state.round)


def travel(route: str, payee: int | None) -> Move:
    return Move(Verb.TRAVEL, route, "" if payee is None else seat_id(payee))


def _pinned_sites(act: Act, journey: Journey) -> int:
    joined = act.board.bit[act.city]
    for route in journey.payees:
        joined |= act.board.masks[route]
    return joined


def _moves(act: Act, journey: Journey, sites: list[str]) -> list[Move]:
    board, joined = act.board, _pinned_sites(act, journey)
    wanted = [site for site in sites if site not in journey.skipped]
    moves = [CONFIRM]
    if any(not board.bit[site] & joined for site in wanted):
        roads = roads_of(act.state, act.box, act.seat, journey.payees)
        tolls = (act.player.stock[GOLD] - roads.committed) // roads.toll
        # A route is open only if the Gold that is left after it still reaches the target.
        rings = [-1] if journey.target is None else roads.rings(board.bit[journey.target], tolls)
        for route, mask in board.masks.items():
            if mask & joined and mask & ~joined:
                left = tolls - (route not in roads.free)
                if left >= 0 and rings[min(left, len(rings) - 1)] & (mask | joined):
                    moves += [travel(route, payee) for payee in roads.payees(route)]
    if journey.target is None:
        moves += [Move(Verb.SKIP, site) for site in wanted]
    if journey.payees or journey.skipped:
        # Never the last, or a program that always plays the last move would go round in circles.
        moves.insert(-1, RESET)
    return moves


def _why_not(act: Act, journey: Journey, sites: list[str], move: Move) -> Note | None:
    if move.verb == Verb.SKIP and journey.target is None and move.piece not in sites:
        return note(Refusal.NOT_YOUR_SITE)
    if move.verb == Verb.TRAVEL and not act.board.masks[move.piece] & _pinned_sites(act, journey):
        return note(Refusal.NOT_JOINED)
    return None


async def plan(act: Act, target: str | None, sites: list[str], steers: bool = False) -> Haul:
    """Have the player confirm or change the way to the target, or to sites to collect from.

    `steers` says that they are asked only because leaving a site could steer Elysium.
    """
    journey = act.state.journey = Journey(act.seat, target)
    while True:
        move = await act.ask(
            Prompt.COLLECT if target is None else Prompt.PATH,
            lambda: _moves(act, journey, sites),
            lambda move: _why_not(act, journey, sites, move),
            always=True,
            site=target,
            steers=steers,
        )
        if move == CONFIRM:
            act.state.journey = None
            return proposal(act.state, act.box, journey)
        if move == RESET:
            journey.payees, journey.skipped = {}, []
        elif move.verb == Verb.SKIP:
            journey.skipped.append(move.piece)
        else:
            journey.payees[move.piece] = number_in(move.target) if move.target else None


def pay_tolls(act: Act, legs: tuple[Leg, ...], held_back: bool = False) -> None:
    for leg in legs:
        if not leg.toll:
            continue
        act.player.stock[GOLD] -= leg.toll
        if leg.payee is None:
            act.tell(Happened.TOLL_TO_BANK, place=leg.route, gold=leg.toll)
            continue
        payee = act.state.players[leg.payee]
        if held_back:
            payee.tolls_due += leg.toll
        else:
            payee.stock[GOLD] += leg.toll
        act.tell(Happened.TOLL_TO_RIVAL, place=leg.route, gold=leg.toll, payee=leg.payee)
