"""Founding, funding and running firms."""

from functools import partial

from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.phases import firm_consents
from engines.john_company.ai.phases.firm_consents import enact, equipped, gains_of, investing_in
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms import accounts, charter, investing, proposals
from engines.john_company.firms.proposals import Proposal
from engines.john_company.firms.state import HOBNOB
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.mechanics.asking import FINISH, refusers
from engines.john_company.names import Enterprise
from engines.john_company.previews import odds
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

WORTH_DOING = 0.15
GIVEN, BOUGHT = 0.7, 0.5
"""The chance of getting a consent that should be given freely, and one that must be bought."""
LEFT_AFTER_CUBES = 0.5
"""What is left of a gain once the Crown has been paid for its consent."""
HELPED = 0.7
"""The chance that another family completes a rescue which it would gain by."""
HIGHEST_BID = 8
CROWDING = 0.7
"""What is left of a sea zone's trade for each firm that is expected there already."""


def investment(outlook: Outlook, family: int, manager: int, stake: str) -> Gains:
    """The gains of an investment. A founder counts on making a second one, if that would pay."""
    box, first = outlook.box, investing_in(manager, family, stake)

    def invest_twice(state: State) -> None:
        enact(state, box, first)
        for more in charter.stakes(state, box, family, state.firms[manager])[:1]:
            enact(state, box, investing_in(manager, family, more))

    once = gains_of(outlook, first)
    if manager in outlook.state.firms:
        return once
    return outlook.outcome(family, [once, equipped(outlook, manager, invest_twice)])


def workshop_invested(outlook: Outlook, family: int, cost: int) -> Gains:
    """The gains of buying a workshop to put into the family's own firm, or to found one."""

    def buy(state: State) -> None:
        if card := holdings.for_sale(state, outlook.box, Enterprise.WORKSHOP):
            state.families[family].cash -= cost
            holdings.gain_enterprise(state, family, card)
            enact(state, outlook.box, investing_in(family, family, ids.card(card)))

    return equipped(outlook, family, buy)


def acquisition(outlook: Outlook, manager: int, piece: str) -> Gains:
    moves = (it for it in investing.ships(outlook.state, outlook.box, manager) if it.piece == piece)
    return next((gains_of(outlook, Proposal(manager, move)) for move in moves), NOTHING)


def _if_welcome(outlook: Outlook, proposal: Proposal) -> Gains | None:
    """The gains of a proposal that needs several consents. None if it would be refused."""
    gains = gains_of(outlook, proposal)
    return gains if firm_consents.is_welcome(outlook, proposal, gains) else None


def _net_of_consent(outlook: Outlook, proposal: Proposal, gains: Gains) -> Gains | None:
    """The gains less the price of the one consent needed. None if that is beyond the proposer."""
    state, family = outlook.state, proposal.family
    giver = next(iter(proposals.to_ask(state, proposal)), None)
    if giver is None:
        return gains
    if holdings.is_crown(state, giver):
        return gains * LEFT_AFTER_CUBES
    price = firm_consents.price(outlook, family, giver, gains)
    if price > state.families[family].cash:
        return None
    return (gains + outlook.cash({family: -price, giver: price})) * (BOUGHT if price else GIVEN)


def _action(outlook: Outlook, family: int, move: Move) -> Gains | None:
    proposal = Proposal(family, move)
    match move.verb:
        case FirmVerb.FORM | FirmVerb.INVEST:
            gains = investment(outlook, family, proposal.manager, move.piece)
            return _net_of_consent(outlook, proposal, gains)
        case FirmVerb.FIT | FirmVerb.BUY_BACK:
            return _net_of_consent(outlook, proposal, gains_of(outlook, proposal))
        case FirmVerb.TAKE_OVER if family in outlook.state.firms[proposal.manager].shares:
            return _if_welcome(outlook, proposal)
        case FirmVerb.MERGE:
            return _if_welcome(outlook, firm_consents.with_returns(outlook, proposal))
    return None


def invest(outlook: Outlook, question: Question) -> Appraisal:
    appraisal = {FINISH: points(question.seat, WORTH_DOING)}
    for move in question.moves:
        if move != FINISH and (gains := _action(outlook, question.seat, move)) is not None:
            appraisal[move] = gains
    return appraisal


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
    """The gains of an emergency investment. If it is too little, somebody must want to go on."""
    box, firm = outlook.box, outlook.state.firms[manager]

    def rescue(state: State, helper: int | None) -> None:
        enact(state, box, investing_in(manager, family, stake))
        failing = state.firms[manager]
        while helper is not None and failing.owed:
            if not (stakes := charter.stakes(state, box, helper, failing)):
                return
            enact(state, box, investing_in(manager, helper, stakes[0]))
        if failing.strategy != HOBNOB:
            failing.dividend = 0

    alone = outlook.after(partial(rescue, helper=None))
    if accounts.spare(firm) + box.charter.investment >= 0:
        return alone
    ways = [alone, outlook.after(partial(rescue, helper=family))]
    refused = refusers(outlook.state, ids.firm(manager))
    for helper in range(outlook.state.seats):
        if helper not in (family, *refused):
            added = outlook.after(partial(rescue, helper=helper)) - alone
            if firm_consents.willingness(outlook, helper, added) > 0:
                ways.append(alone + added * HELPED)
    return outlook.outcome(family, ways)


def emergency(outlook: Outlook, question: Question) -> Appraisal:
    state, family = outlook.state, question.seat
    appraisal: Appraisal = {}
    for move in reversed(question.moves):
        gains = None
        if move == PASS or move.verb == FirmVerb.DISSOLVE:
            gains = NOTHING
        elif move.verb == FirmVerb.INVEST:
            manager = ids.number_of(move.target)
            gains = _rescue(outlook, family, manager, move.piece)
            if manager != family:
                liking = firm_consents.willingness(outlook, family, gains)
                gains = firm_consents.as_favour(outlook, family, gains, liking)
        elif move.verb == FirmVerb.MERGE:
            gains = _action(outlook, family, move)
        elif move.verb == Favor.REVENUE_RESCUE_FIRM:
            gains = _rescue(outlook, state.seats, family, move.piece) + points(family, -3)
        elif move.verb == FirmVerb.APPEAL:
            other = ids.number_of(move.target)
            stakes = charter.stakes(state, outlook.box, other, state.firms[family])
            rescues = (_rescue(outlook, other, family, stake) for stake in stakes)
            willing = [it for it in rescues if firm_consents.willingness(outlook, other, it) > 0]
            gains = outlook.outcome(other, willing) if willing else None
        if gains is not None:
            appraisal[move] = gains
    return appraisal
