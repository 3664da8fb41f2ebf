"""The Family phase: family actions, then new Company shares."""

from bisect import insort
from collections.abc import Sequence

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.company import law_amount, vacancies
from engines.john_company.common.holdings import (
    BARRED_BY,
    for_sale,
    gain_enterprise,
    heeded,
    members_in_supply,
    owner_of,
    pay_royalty,
)
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask, consents, refusers
from engines.john_company.mechanics.supply import free_a_member
from engines.john_company.names import Action, Enterprise, Law, Spouse
from engines.john_company.rules.upkeep import goes_on
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal

VACANCIES_FOR_A_WRITER = 4
ACTIONS = tuple(Action)
BROKER = ids.card(Enterprise.STOCK_BROKER)
PURCHASES = {
    Action.PURCHASE_LUXURY: Enterprise.LUXURY,
    Action.PURCHASE_SHIPYARD: Enterprise.SHIPYARD,
    Action.PURCHASE_WORKSHOP: Enterprise.WORKSHOP,
}
ALWAYS_BARRED = {
    Action.PURCHASE_SHIPYARD: BARRED_BY[Enterprise.SHIPYARD],
    Action.PURCHASE_WORKSHOP: BARRED_BY[Enterprise.WORKSHOP],
    Action.SEEK_SHARE: Spouse.JOSEPH_SEDLEY,
}
BARRED_AS_MAIN = ALWAYS_BARRED | {
    Action.ENLIST_WRITER: Spouse.MR_ROCHESTER,
    Action.ENLIST_OFFICER: Spouse.WILLIAM_COLLINS,
}


def extra_law(state: State, box: Components) -> Law | None:
    """The newest law that grants an extra action."""
    return next((law for law in reversed(state.laws) if box.laws[law].extra_action), None)


def price(state: State, box: Components, family: int, action: Action, *, main: bool) -> int:
    cost = box.enterprises[PURCHASES[action]].cost
    new_to_it = main and state.families[family].opportunity is not action
    if new_to_it and state.laws and action is Action.PURCHASE_WORKSHOP:
        return law_amount(state, box, Law.INDUSTRY_SUBSIDY, cost)
    return cost


def why_not_action(
    state: State, box: Components, family: int, action: Action, *, main: bool
) -> Note | None:
    if spouse := _forbidder(state, family, action, main):
        return note(Refusal.SPOUSE_FORBIDS, spouse=spouse)
    if action not in PURCHASES:
        return None if _has_a_member(state, family) else note(Refusal.NO_MEMBERS, family=family)
    return _why_not_buy(state, box, family, action, price(state, box, family, action, main=main))


def _why_not_buy(
    state: State, box: Components, family: int, action: Action, cost: int
) -> Note | None:
    if cost > (cash := state.families[family].cash):
        return note(Refusal.TOO_DEAR, cost=cost, cash=cash)
    return None if for_sale(state, box, PURCHASES[action]) else note(Refusal.SOLD_OUT)


def _forbidder(state: State, family: int, action: Action, main: bool) -> Spouse | None:
    spouse = (BARRED_AS_MAIN if main else ALWAYS_BARRED).get(action)
    return spouse if spouse in heeded(state, family) else None


def _has_a_member(state: State, family: int) -> bool:
    return bool(state.families[family].prizes or members_in_supply(state, family))


def action_moves(
    state: State, box: Components, family: int, actions: Sequence[Action], *, main: bool
) -> list[Move]:
    is_married, moves = bool(state.families[family].spouses), []
    has_a_member = not PURCHASES.keys() >= {*actions} and _has_a_member(state, family)
    for action in actions:
        if is_married and _forbidder(state, family, action, main):
            continue
        if action in PURCHASES:
            cost = price(state, box, family, action, main=main)
            if not _why_not_buy(state, box, family, action, cost):
                moves.append(Move(action, amount=cost))
        elif has_a_member:
            moves += _enlistments(state, box, family, action)
    return moves


def _enlistments(state: State, box: Components, family: int, action: Action) -> list[Move]:
    """The moves of an action that takes a family member."""
    if action is Action.ENLIST_WRITER:
        return [Move(action, ids.MEMBER, ids.writers(it)) for it in box.presidencies]
    if action is Action.ENLIST_OFFICER:
        return [Move(action, ids.MEMBER, ids.TRAINING)]
    return _share_moves(state, box, family)


def _share_moves(state: State, box: Components, family: int) -> list[Move]:
    broker = owner_of(state, Enterprise.STOCK_BROKER)
    fee = box.enterprises[Enterprise.STOCK_BROKER].amount
    may_ask = broker not in (None, family, state.seats) and not refusers(state, BROKER)
    cash, seek, moves = state.families[family].cash, Action.SEEK_SHARE, []
    for space, cost in enumerate(box.tracks.stock_exchange):
        if state.exchange[space] is None:
            if (own_cost := fee if broker == family else cost) <= cash:
                moves.append(Move(seek, ids.MEMBER, ids.exchange(space), own_cost))
            if may_ask and fee <= cash:
                moves.append(Move(seek, BROKER, ids.exchange(space), fee))
    return moves


def _why_not(state: State, box: Components, family: int, move: Move, main: bool) -> Note | None:
    if move.verb not in ACTIONS:
        return note(Refusal.MUST_ACT) if move == PASS else None
    if reason := why_not_action(state, box, family, Action(move.verb), main=main):
        return reason
    if move.verb == Action.SEEK_SHARE:
        if state.exchange[ids.number_of(move.target)] is not None:
            return note(Refusal.SPACE_TAKEN)
        if move.amount > (cash := state.families[family].cash):
            return note(Refusal.TOO_DEAR, cost=move.amount, cash=cash)
    return None


async def family_action(table: Table) -> None:
    state, box, family = table.state, table.components, table.state.task.family
    own = state.families[family]
    action = await _act(table, family, note(Prompt.FAMILY_ACTION), ACTIONS, main=True)
    twice = action is own.opportunity
    own.opportunity = None if Spouse.LADY_GLENCORA in own.spouses else action
    if action is None:
        table.tell(Happened.NO_ACTION, family)
        return
    if own.opportunity is not None and not twice and goes_on(state, box):
        table.foretell(Foretold.OPPORTUNITY, family=family)
    if twice:
        await _act(table, family, note(Prompt.SECOND_ACTION, action=action), [action])
    if action is Action.ENLIST_WRITER and vacancies(state) >= VACANCIES_FOR_A_WRITER:
        await _act(table, family, note(Prompt.EXTRA_WRITER, vacancies=vacancies(state)), [action])
    law = extra_law(state, box)
    extra = None if law is None else box.laws[law].extra_action
    if extra is not None and not (extra is action is Action.ENLIST_WRITER):
        await _act(table, family, note(Prompt.EXTRA_ACTION, law=law, action=extra), [extra])


async def _act(
    table: Table, family: int, prompt: Note, actions: Sequence[Action], *, main: bool = False
) -> Action | None:
    """Have the family take an action. The main one is compulsory, and any further one optional."""
    state, box = table.state, table.components
    while True:
        move = await ask(
            table,
            family,
            prompt,
            lambda: action_moves(state, box, family, actions, main=main) + [PASS] * (not main),
            lambda move: _why_not(state, box, family, move, main),
        )
        if move == PASS:
            return None
        if move.piece != BROKER or await _broker_allows(table, family, move):
            await carry_out(table, family, move)
            return Action(move.verb)


async def _broker_allows(table: Table, family: int, move: Move) -> bool:
    state = table.state
    broker = owner_of(state, Enterprise.STOCK_BROKER)
    assert broker is not None

    def out_of_reach() -> bool:
        moves = action_moves(state, table.components, family, [Action.SEEK_SHARE], main=False)
        return move not in moves or owner_of(state, Enterprise.STOCK_BROKER) != broker

    return await consents(
        table, family, broker, Prompt.ALLOW_BROKER, BROKER, moot=out_of_reach, space=move.target
    )


async def carry_out(table: Table, family: int, move: Move) -> None:
    state, action = table.state, Action(move.verb)
    if action not in PURCHASES:
        await free_a_member(table, family)
    state.families[family].cash -= move.amount
    if action is Action.ENLIST_WRITER:
        presidency = ids.name_of(move.target)
        insort(state.presidencies[presidency].writers, family)
        tell(table, Happened.WRITER_ENLISTED, family, presidency=presidency)
    elif action is Action.ENLIST_OFFICER:
        insort(state.trainees, family)
        tell(table, Happened.OFFICER_ENLISTED, family)
    elif action is Action.SEEK_SHARE:
        space = ids.number_of(move.target)
        state.exchange[space] = family
        _foretell_share(table, space)
        tell(table, Happened.SHARE_SOUGHT, family, space=space, cost=move.amount)
    else:
        card = for_sale(state, table.components, PURCHASES[action])
        assert card is not None
        gain_enterprise(state, family, card)
        tell(table, Happened.PURCHASED, family, card=card, cost=move.amount)
        if action is Action.PURCHASE_WORKSHOP:
            pay_royalty(table, Enterprise.FOUNDRY)


def _foretell_share(table: Table, space: int) -> None:
    state = table.state
    debt, ahead = state.debt, sum(it is not None for it in state.exchange[space + 1 :])
    if ahead >= debt and not goes_on(state, table.components):
        table.foretell(Foretold.SHARE_NEVER, debt=debt, ahead=ahead)
        return
    kind = Foretold.SHARE_SOON if ahead < debt else Foretold.SHARE_LATER
    table.foretell(kind, debt=debt, ahead=ahead)
    table.foretell(Foretold.SHARE_WORTH, value=state.share_value)


async def new_shares(table: Table) -> None:
    state = table.state
    for space in reversed(range(len(state.exchange))):
        if state.debt and (family := state.exchange[space]) is not None:
            state.exchange[space] = None
            state.families[family].shares += 1
            state.fresh_shares.append(family)
            state.debt -= 1
            table.tell(Happened.SHARE_CREATED, family, space=space, debt=state.debt)
    slid = sorted(state.exchange, key=lambda family: family is not None)
    if slid != state.exchange:
        state.exchange = slid
        table.tell(Happened.EXCHANGE_SLID)
