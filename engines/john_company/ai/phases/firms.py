"""Founding, funding and running firms."""

from collections.abc import Callable
from functools import partial

from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.phases import shipping
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.firm_value import USUAL_BID
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms import charter, previews
from engines.john_company.firms.state import HOBNOB, Firm
from engines.john_company.firms.vocabulary import FirmPrompt, FirmVerb
from engines.john_company.mechanics.asking import FINISH, NO, YES
from engines.john_company.names import UNFITTED, Enterprise
from engines.john_company.previews import odds
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

WORTH_DOING = 0.15
HIGHEST_BID = 8
CAUTION = 0.3
"""The points given up to keep each pound of next turn's bid in the firm."""
CROWDING = 0.7
"""What is left of a sea zone's trade for each firm that is expected there already."""


def _invest(state: State, box: Components, family: int, manager: int, stake: str) -> None:
    if stake == ids.SHARE:
        state.families[family].shares -= 1
    else:
        state.invested.append(ids.name_of(stake))
    firm = state.firms.setdefault(manager, Firm(shares=[], london=0))
    firm.london += box.charter.investment
    firm.shares += [family] * (len(firm.shares) < box.charter.most_shares)


def _acquire(state: State, manager: int, ship: str, cost: int) -> None:
    for ships in state.seas.values():
        if ship in ships:
            ships.remove(ship)
    state.firms[manager].ships.append(ship)
    state.firms[manager].london -= cost


def _equipped(outlook: Outlook, manager: int, change: Callable[[State], None]) -> Gains:
    """The gains of a change, after which the manager may put up to two own ships into the firm."""
    box = outlook.box

    def equip(state: State, number: int) -> None:
        change(state)
        taken = {ship for firm in state.firms.values() for ship in firm.ships}
        own = holdings.owned(state, box, manager, Enterprise.SHIPYARD)
        for ship in [it for it in own if it not in taken][:number]:
            if state.firms[manager].london > box.prices.fit:
                _acquire(state, manager, ship, box.prices.fit)

    return outlook.outcome(manager, [outlook.after(partial(equip, number=n)) for n in range(3)])


def investment(outlook: Outlook, family: int, manager: int, stake: str) -> Gains:
    """The gains of an investment. A founder counts on making a second one, if that would pay."""
    box = outlook.box

    def invest(state: State, twice: bool) -> None:
        _invest(state, box, family, manager, stake)
        if twice and (more := charter.stakes(state, box, family, state.firms[manager])):
            _invest(state, box, family, manager, more[0])

    times = (False, True) if manager not in outlook.state.firms else (False,)
    return outlook.outcome(
        family, [_equipped(outlook, manager, partial(invest, twice=it)) for it in times]
    )


def workshop_invested(outlook: Outlook, family: int, cost: int) -> Gains:
    """The gains of buying a workshop to put into the family's own firm, or to found one."""

    def buy(state: State) -> None:
        if card := holdings.for_sale(state, outlook.box, Enterprise.WORKSHOP):
            state.families[family].cash -= cost
            holdings.gain_enterprise(state, family, card)
            _invest(state, outlook.box, family, family, ids.card(card))

    return _equipped(outlook, family, buy)


def acquisition(outlook: Outlook, manager: int, piece: str) -> Gains:
    state, ship, sea = outlook.state, ids.name_of(piece), ids.place_of(piece)
    cost = outlook.box.prices.fit if sea == UNFITTED else outlook.box.charter.buy_back
    gains = outlook.after(lambda it: _acquire(it, manager, ship, cost), (manager, piece))
    if sea == UNFITTED:
        return gains
    lost = shipping.berth(outlook, sea, len(state.seas[sea]) - 1) + company(-1)
    return gains + company(cost) - lost


def _take_over(outlook: Outlook, family: int, manager: int) -> Gains:
    return outlook.after(lambda state: state.firms.update({family: state.firms.pop(manager)}))


def _dissolution(outlook: Outlook, manager: int) -> Gains:
    return outlook.after(lambda state: state.prison.extend(state.firms.pop(manager).shares))


def _merger(outlook: Outlook, primary: int, secondary: int) -> Gains:
    def merge(state: State) -> None:
        kept, lost = state.firms[primary], state.firms.pop(secondary)
        if kept.owed is not None or lost.owed is not None:
            kept.owed = sum(
                charter.expenses(it) if it.owed is None else it.owed for it in (kept, lost)
            )
        kept.shares = (kept.shares + lost.shares)[: outlook.box.charter.most_shares]
        kept.ships += lost.ships
        kept.london += lost.london
        kept.india += lost.india

    return outlook.after(merge)


def _agreeable(outlook: Outlook, gains: Gains, asked: set[int]) -> Gains | None:
    """The gains, or None if one of the families whose consent is needed would lose by them."""
    others = (it for it in asked if not holdings.is_crown(outlook.state, it))
    return gains if all(outlook.interest(it, gains) >= 0 for it in others) else None


def _action(outlook: Outlook, family: int, move: Move) -> Gains | None:
    state, manager = outlook.state, ids.number_of(move.target)
    match move.verb:
        case FirmVerb.FORM | FirmVerb.INVEST:
            gains = investment(outlook, family, manager, move.piece)
            return gains if manager == family else gains * 0.6
        case FirmVerb.FIT | FirmVerb.BUY_BACK:
            own = holdings.owner_of(state, ids.name_of(move.piece)) == family
            return acquisition(outlook, family, move.piece) * (1 if own else 0.5)
        case FirmVerb.TAKE_OVER if family in (shares := state.firms[manager].shares):
            majority = 2 * shares.count(family) > len(shares)
            return _take_over(outlook, family, manager) if majority else None
        case FirmVerb.MERGE:
            pair = manager, ids.number_of(move.piece)
            asked = {*pair, *(it for firm in pair for it in state.firms[firm].shares)}
            return _agreeable(outlook, _merger(outlook, *pair), asked)
    return None


def invest(outlook: Outlook, question: Question) -> Appraisal:
    appraisal = {FINISH: points(question.seat, WORTH_DOING)}
    for move in question.moves:
        if move != FINISH and (gains := _action(outlook, question.seat, move)) is not None:
            appraisal[move] = gains
    return appraisal


def consent(outlook: Outlook, question: Question) -> Appraisal:
    state, asker = outlook.state, question.prompt.facts["asker"]
    subject = str(question.prompt.facts["subject"])
    assert isinstance(asker, int)
    match question.prompt.kind:
        case FirmPrompt.ALLOW_SHIP:
            gains = acquisition(outlook, asker, subject)
        case FirmPrompt.ALLOW_INVESTMENT:
            stakes = charter.stakes(state, outlook.box, asker, state.firms[question.seat])
            gains = investment(outlook, asker, question.seat, stakes[0]) if stakes else NOTHING
        case FirmPrompt.ALLOW_TAKEOVER:
            gains = _take_over(outlook, asker, ids.number_of(subject))
        case FirmPrompt.ALLOW_MERGER if state.merger is not None:
            gains = _merger(outlook, state.merger.primary, state.merger.secondary)
        case _:
            gains = _dissolution(outlook, ids.number_of(subject))
    return {NO: NOTHING, YES: gains}


def return_share(outlook: Outlook, question: Question) -> Appraisal:
    return {move: points(ids.number_of(move.piece), -1) for move in question.moves}


def _takings(outlook: Outlook, manager: int) -> dict[str, float]:
    """The firm's income in each sea zone, after the Company's ships and the firms before it."""
    state, box = outlook.state, outlook.box
    left = {
        it.sea: 1 - 0.1 * min(4, markets.fleet(state, box, home))
        for home, it in box.presidencies.items()
    }
    takings: dict[str, float] = {}
    for other in charter.managers(state):
        ships = len(state.firms[other].ships)
        takings = {
            it.sea: markets.firm_income(state, box, home, ships) * left[it.sea]
            for home, it in box.presidencies.items()
        }
        if other == manager:
            break
        left[max(takings, key=takings.__getitem__)] *= CROWDING if ships else 1
    return takings


def choose_strategy(outlook: Outlook, question: Question) -> Appraisal:
    manager, appraisal = question.seat, {}
    takings = _takings(outlook, manager)
    best = max(takings, key=takings.__getitem__)

    def adopt(state: State, move: Move) -> None:
        firm = state.firms[manager]
        firm.strategy, firm.bid = ids.name_of(move.target) or HOBNOB, move.amount

    for move in question.moves:
        sails = move.target == ids.sea(best) and move.amount <= HIGHEST_BID and takings[best]
        if sails or move.verb == FirmVerb.HOBNOB:
            surer = points(manager, 0.01 * odds(move.amount).success)
            appraisal[move] = outlook.after(partial(adopt, move=move)) + surer
    return appraisal


def initiative(outlook: Outlook, question: Question) -> Appraisal:
    def gains(piece: str) -> Gains:
        if ids.kind_of(piece) == "office":
            return company(4)
        shares = outlook.state.firms[ids.number_of(piece)].shares
        owners = [*shares, ids.number_of(piece)]
        return outlook.cash({it: 4 * owners.count(it) / len(owners) for it in owners})

    return {move: gains(move.piece) for move in question.moves}


def fill(outlook: Outlook, question: Question) -> Appraisal:
    return {
        move: outlook.cash({question.seat: 9 if move.verb == Verb.FILL_ALL else move.amount / 2})
        for move in question.moves
    }


def _rescue(outlook: Outlook, family: int, manager: int, stake: str) -> Gains:
    """The gains of an emergency investment, if others meet the remaining debt half of the time."""

    def rescue(state: State, whole: bool) -> None:
        _invest(state, outlook.box, family, manager, stake)
        firm = state.firms[manager]
        firm.value = max(1, firm.value - 1)
        if whole or firm.london + firm.india >= (firm.owed or 0):
            firm.london, firm.india, firm.owed = 0, 0, 0

    return sum((outlook.after(partial(rescue, whole=it)) * 0.5 for it in (False, True)), NOTHING)


def emergency(outlook: Outlook, question: Question) -> Appraisal:
    state, family = outlook.state, question.seat
    appraisal: Appraisal = {}
    for move in reversed(question.moves):
        gains = None
        if move == PASS or move.verb == FirmVerb.DISSOLVE:
            gains = NOTHING
        elif move.verb == FirmVerb.INVEST:
            gains = _rescue(outlook, family, ids.number_of(move.target), move.piece)
        elif move.verb == FirmVerb.MERGE:
            gains = _action(outlook, family, move)
        elif move.verb == Favor.REVENUE_RESCUE_FIRM:
            gains = _rescue(outlook, state.seats, family, move.piece) + points(family, -3)
        elif move.verb == FirmVerb.APPEAL:
            other = ids.number_of(move.target)
            stake = charter.stakes(state, outlook.box, other, state.firms[family])[0]
            gains = _agreeable(outlook, _rescue(outlook, other, family, stake), {other})
        if gains is not None:
            appraisal[move] = gains
    return appraisal


def dividends(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise a firm's dividends: no more than can be paid with only the manager going short."""
    manager, appraisal = question.seat, {}

    def pay(state: State, payout: previews.Payout) -> None:
        firm = state.firms[manager]
        for family, amount in payout.cash.items():
            state.families[family].cash += amount
        state.families[manager].cash -= payout.to_forgo
        firm.london += firm.india - payout.total
        firm.india, firm.owed, firm.dividend = 0, 0, payout.total

    firm = outlook.state.firms[manager]
    for move in (it for it in question.moves if it.verb == FirmVerb.DECLARE):
        payout = previews.payout(outlook.state, manager, move.amount)
        if payout.to_forgo <= move.amount * firm.shares.count(manager):
            left = firm.london + firm.india - payout.total
            worry = max(0, USUAL_BID - left) * CAUTION * min(1, outlook.forecast.later)
            appraisal[move] = outlook.after(partial(pay, payout=payout)) + points(manager, -worry)
    return appraisal


def keep_dividends(outlook: Outlook, question: Question) -> Appraisal:
    return {move: outlook.cash({question.seat: -move.amount}) for move in question.moves}


def waive(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise forgoing dividends. A manager makes up what it declared; another spares £1."""
    most = max(move.amount for move in question.moves)
    willing = most if question.prompt.facts["firm"] == question.seat else min(most, 1)
    return {
        move: outlook.cash({question.seat: -abs(move.amount - willing)}) for move in question.moves
    }
