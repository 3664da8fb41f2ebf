"""Build, and the entry effects that concern the City board."""

from collections.abc import Sequence

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.core.table import WhyNot
from engines.nomad_city import effects as fx
from engines.nomad_city.components import Components, Facility
from engines.nomad_city.goods import GOLD, POINTS, Goods, affords, lots
from engines.nomad_city.ids import cell_id, number_in
from engines.nomad_city.patterns import Colour
from engines.nomad_city.rules import market, styles
from engines.nomad_city.rules.acting import DECLINE, Act, only, resolve, resolve_all
from engines.nomad_city.rules.payment import discard_emptied, gain, pay, warehouse, why_not_pay
from engines.nomad_city.rules.prospects import foretell_facility
from engines.nomad_city.vocabulary import Happened, Price, Prompt, Refusal, Remark, Verb

ORDINARY = fx.Build()
IN_RESOURCES, IN_GOLD, FOR_FREE = Price


def cost_of(box: Components, cells: Sequence[str], facility: Facility, price: str) -> Goods:
    if price != IN_RESOURCES:
        return {GOLD: facility.gold_cost} if price == IN_GOLD else {}
    if not facility.discount:
        return facility.cost
    colours = len({box.cards[card].colour for card in cells if card} - {Colour.MULTI})
    cost = {g: n - colours * facility.discount.get(g, 0) for g, n in facility.cost.items()}
    return {good: amount for good, amount in cost.items() if amount > 0}


def why_not_fit(box: Components, cells: Sequence[str], card: str) -> Note | None:
    """Why this City board cannot take the card at any price."""
    if "" not in cells:
        return note(Refusal.CITY_FULL)
    kind, _, facility = box.cards[card]
    if facility.unique and any(built and box.cards[built].kind == kind for built in cells):
        return note(Refusal.UNIQUE, card=card)
    return None


def _for_sale(act: Act, terms: fx.Build) -> list[str]:
    state = act.state
    if terms.from_deck:
        deck = sorted(state.deck + state.buried, reverse=True)
        return sorted({act.box.cards[card][:2]: card for card in deck}.values())
    if terms.free or not (reserved := act.player.cards.reserved):
        return state.market
    return [*state.market, *(card for cards in reserved.values() for card in cards)]


def _prices(terms: fx.Build) -> tuple[Price, ...]:
    return (FOR_FREE,) if terms.free else (IN_RESOURCES, IN_GOLD)


def _too_dear(facility: Facility, terms: fx.Build) -> bool:
    return terms.dearest is not None and facility.gold_cost > terms.dearest


def purchases(act: Act, terms: fx.Build = ORDINARY) -> list[Move]:
    box, player, prices = act.box, act.player, _prices(terms)
    spare = warehouse(player.cards, box)[1]
    moves = []
    for card in _for_sale(act, terms):
        facility = box.cards[card].facility
        for price in prices:
            if (
                affords(player.stock, cost_of(box, player.cells, facility, price), spare)
                and why_not_fit(box, player.cells, card) is None
                and not _too_dear(facility, terms)
            ):
                moves.append(Move(Verb.BUILD, card, price))
    return moves


def why_not_build(act: Act, move: Move, terms: fx.Build = ORDINARY) -> Note | None:
    box, player, card = act.box, act.player, move.piece
    if card not in _for_sale(act, terms):
        return note(Refusal.NOT_FOR_SALE)
    facility = box.cards[card].facility
    if _too_dear(facility, terms):
        return note(Refusal.TOO_DEAR, gold=terms.dearest)
    cost = cost_of(box, player.cells, facility, move.target)
    return why_not_fit(box, player.cells, card) or why_not_pay(player, box, cost)


async def build(act: Act, move: Move) -> None:
    """Build a facility. The market is refilled first, so the new card may guide where it goes."""
    state, player, card = act.state, act.player, move.piece
    facility = act.box.cards[card].facility
    cost = cost_of(act.box, player.cells, facility, move.target)
    if act.is_previewed and move.target == IN_RESOURCES and cost != facility.cost:
        saved = {good: amount - cost.get(good, 0) for good, amount in facility.cost.items()}
        act.table.foretell(Remark.DISCOUNT, goods=lots(saved))
    foretell_facility(act, card)
    await pay(act, cost)
    player.holding = card
    if card in state.market:
        slot = market.take_out(state, card)
        act.tell(Happened.BOUGHT, card=card, slot=slot)
        market.refill(act, slot)
        if act.is_previewed and ORDINARY in facility.entry:
            # What else can be built depends on the card that has just been dealt.
            act.table.reveal()
    else:
        piles = (state.deck, state.buried, *player.cards.reserved.values())
        next(pile for pile in piles if card in pile).remove(card)
        act.tell(Happened.BOUGHT, card=card)
        discard_emptied(act)
    move = await act.ask(
        Prompt.LAY, _layings(act, [card]), _why_not_lay(act), always=True, card=card
    )
    player.holding = None
    await _lay(act, card, number_in(move.target))


def _layings(act: Act, cards: Sequence[str]) -> list[Move]:
    empty = [cell_id(cell) for cell, built in enumerate(act.player.cells) if not built]
    return [Move(Verb.LAY, card, cell) for card in cards for cell in empty]


def _why_not_lay(act: Act) -> WhyNot:
    def why_not(move: Move) -> Note | None:
        return note(Refusal.CELL_TAKEN) if act.player.cells[number_in(move.target)] else None

    return only(Verb.LAY, why_not)


async def _lay(act: Act, card: str, cell: int) -> None:
    kind, _, facility = act.box.cards[card]
    act.player.cells[cell] = card
    act.player.stock[POINTS] += facility.points
    act.tell(Happened.BUILT, card=card, cell=cell, points=facility.points)
    foretell_facility(act, card)
    styles.foretell_declarable(act, cell)
    await resolve_all(facility.entry, act.using(kind, cell=cell))


@resolve.register
async def _build(effect: fx.Build, act: Act) -> None:
    prompt = Prompt.BUILD_FROM_DECK if effect.from_deck else Prompt.BUILD
    why_not = only(Verb.BUILD, lambda move: why_not_build(act, move, effect))
    moves = [*purchases(act, effect), DECLINE]
    move = await act.ask(prompt, moves, why_not, free=effect.free, dearest=effect.dearest or 0)
    if effect.from_deck:
        market.shuffle(act.state)
        act.tell(Happened.SHUFFLED)
    if move != DECLINE:
        await build(act, move)


@resolve.register
async def _extend(effect: fx.Extend, act: Act) -> None:
    spare = [card for card in act.state.set_aside if act.box.cards[card].kind == effect.facility]
    if act.table.version >= 3:
        spare = [card for card in spare if not why_not_fit(act.box, act.player.cells, card)]
    moves = [*_layings(act, spare), DECLINE]
    move = await act.ask(Prompt.EXTEND, moves, _why_not_lay(act), facility=effect.facility)
    if move != DECLINE:
        act.state.set_aside.remove(move.piece)
        await _lay(act, move.piece, number_in(move.target))


@resolve.register
async def _copy_neighbour(effect: fx.CopyNeighbour, act: Act) -> None:
    assert act.cell is not None
    cards, cells = act.box.cards, act.player.cells
    neighbours = [cells[cell] for cell in act.box.city.beside(act.cell) if cells[cell]]
    # Before version 3, a copy within a choice or a payment could copy itself without end.
    listing = fx.within if act.table.version >= 3 else iter
    moves = [
        Move(Verb.COPY, card)
        for card in neighbours
        if cards[card].colour is not Colour.MULTI
        and effect not in listing(cards[card].facility.entry)
    ]
    if moves:
        card = (await act.ask(Prompt.COPY, moves)).piece
        act.tell(Happened.COPIED, card=card)
        foretell_facility(act, card)
        await resolve_all(cards[card].facility.entry, act.using(cards[card].kind, cell=act.cell))


@resolve.register
async def _gold_per_neighbour(effect: fx.GoldPerNeighbour, act: Act) -> None:
    grid = act.box.city
    count = sum(bool(act.player.cells[cell]) for cell in grid.beside(grid.tower_cell))
    gain(act, {GOLD: effect.gold * count})


@resolve.register
async def _take_first_player(effect: fx.TakeFirstPlayer, act: Act) -> None:
    act.state.next_first = act.seat
    act.tell(Happened.CLAIMED_FIRST)
