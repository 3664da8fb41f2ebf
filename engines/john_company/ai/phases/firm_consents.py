"""What a proposal about a firm brings each family, who would agree to it, and at what price."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations

from msgspec.structs import replace

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.phases import shipping
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings, recall
from engines.john_company.components import Components
from engines.john_company.firms import investing, proposals
from engines.john_company.firms.proposals import Proposal
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.mechanics.asking import NO, YES, refusers
from engines.john_company.state import State

WORTH_AGREEING = 0.05
"""The least gain of its own, in points, for which a family consents unpaid."""
SHIPS_FORESEEN = 2
LEAST_POUND = 0.05
"""The least that a pound is taken to be worth, so that every consent has a price."""


def enact(state: State, box: Components, proposal: Proposal) -> None:
    proposals.carry_out(state, box, proposal)
    recall.give_up_least_prizes(state)


def investing_in(manager: int, family: int, stake: str) -> Proposal:
    return Proposal(family, Move(FirmVerb.INVEST, stake, ids.firm(manager)))


def equipped(outlook: Outlook, manager: int, change: Callable[[State], None]) -> Gains:
    """What a change adds, given the ships of its own that the manager could get with or without."""
    box = outlook.box

    def add_own_ships(state: State, number: int) -> None:
        for _ in range(number):
            if (move := next(_own_ships(state, box, manager), None)) is not None:
                investing.add_ship(state, move)

    def change_and_add(state: State, number: int) -> None:
        change(state)
        add_own_ships(state, number)

    yards = sum(card in box.ship_names for card in outlook.state.families[manager].enterprises)
    numbers = range(min(yards, SHIPS_FORESEEN) + 1)
    changed = [outlook.after(partial(change_and_add, number=it)) for it in numbers]
    unchanged = [
        outlook.after(partial(add_own_ships, number=it), ("own ships", manager, it))
        for it in numbers[1:]
    ]
    return outlook.outcome(manager, changed) - outlook.outcome(manager, [NOTHING, *unchanged])


def _own_ships(state: State, box: Components, manager: int) -> Iterator[Move]:
    """The manager's ships that the firm can afford, with something left to bid."""
    if (firm := state.firms.get(manager)) is not None:
        own = state.families[manager].enterprises
        for move in investing.ships(state, box, manager):
            if ids.name_of(move.piece) in own and move.amount < firm.london:
                yield move


def gains_of(outlook: Outlook, proposal: Proposal) -> Gains:
    """What the proposal would bring every family, and the Company, if it were carried out."""
    move, change = proposal.move, partial(enact, box=outlook.box, proposal=proposal)
    if move.verb in (FirmVerb.FORM, FirmVerb.INVEST):
        return equipped(outlook, proposal.manager, change)
    gains = outlook.after(change, proposal)
    if move.verb != FirmVerb.BUY_BACK:
        return gains
    sea = ids.place_of(move.piece)
    lost = shipping.berth(outlook, sea, len(outlook.state.seas[sea]) - 1) + company(-1)
    return gains + company(move.amount) - lost


def willingness(outlook: Outlook, family: int, gains: Gains) -> float:
    """How gladly the family would consent unpaid. Below 0 it is what it must be made up.

    A rival's gain counts against a proposal, but a rival's loss is no reason to give anything.
    """
    own = points(family, gains.of(family)) + company(gains.company)
    return min(outlook.interest(family, gains), outlook.interest(family, own)) - WORTH_AGREEING


def price(outlook: Outlook, asker: int, giver: int, gains: Gains) -> float:
    """The pounds that the giver's consent should cost the asker. No cash buys the Crown's."""
    if holdings.is_crown(outlook.state, giver):
        return math.inf
    lacking = max(0.0, -willingness(outlook, giver, gains))
    pound = outlook.interest(giver, outlook.cash({giver: 1, asker: -1}))
    return math.ceil(lacking / max(LEAST_POUND, pound))


def cost_of_carrying(
    outlook: Outlook, proposal: Proposal, gains: Gains, agreed: Sequence[int], rest: Sequence[int]
) -> float:
    """The least pounds that would win enough of the `rest`. Infinite if they are too few."""
    prices = {family: price(outlook, proposal.family, family, gains) for family in rest}
    groups = (group for size in range(len(rest) + 1) for group in combinations(rest, size))
    enough = (it for it in groups if proposals.is_carried(outlook.state, proposal, [*agreed, *it]))
    return min((sum(prices[family] for family in group) for group in enough), default=math.inf)


def not_refusing(state: State, proposal: Proposal) -> list[int]:
    refused = refusers(state, investing.subject_of(proposal.move))
    return [family for family in proposals.to_ask(state, proposal) if family not in refused]


def is_welcome(outlook: Outlook, proposal: Proposal, gains: Gains) -> bool:
    """Whether enough families should consent unpaid."""
    state = outlook.state
    players = (it for it in not_refusing(state, proposal) if not holdings.is_crown(state, it))
    willing = [family for family in players if willingness(outlook, family, gains) > 0]
    return proposals.is_carried(state, proposal, willing)


def with_returns(outlook: Outlook, merger: Proposal) -> Proposal:
    """The merger with its excess shares named: the best for its proposer that all should accept."""
    shares = proposals.shareholders(outlook.state, merger)

    def merit(trial: Proposal) -> tuple[bool, float, float]:
        gains = gains_of(outlook, trial)
        asked = (trial.family, *proposals.to_ask(outlook.state, trial))
        least = min(0.0, *(willingness(outlook, it, gains) for it in asked))
        return least == 0, least, outlook.interest(trial.family, gains)

    while len(shares) - len(merger.returned) > outlook.box.charter.most_shares:
        holders = (it for it in sorted(set(shares)) if shares.count(it) > merger.returned.count(it))
        trials = [replace(merger, returned=(*merger.returned, family)) for family in holders]
        merger = max(trials, key=merit)
    return merger


def return_share(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise each share by the merger that it leads to, less the price of the consents."""
    merger = outlook.state.merger
    assert merger is not None
    move = Move(FirmVerb.MERGE, ids.firm(merger.secondary), ids.firm(merger.primary))
    appraisal = {}
    for choice in question.moves:
        returned = (*merger.returned, ids.number_of(choice.piece))
        proposal = with_returns(outlook, Proposal(question.seat, move, returned))
        gains = gains_of(outlook, proposal)
        cost = cost_of_carrying(
            outlook, proposal, gains, (), proposals.to_ask(outlook.state, proposal)
        )
        appraisal[choice] = gains + outlook.cash({question.seat: -cost})
    return appraisal


def consent(outlook: Outlook, question: Question) -> Appraisal:
    """Appraise a consent, so that it can be given, refused or priced.

    The giver reckons as if its word decided the matter. To the asker the word is worth no more
    than it saves, given the other consents that are still to be won.
    """
    giver = question.seat
    proposal = proposals.at_hand(outlook.state, outlook.box, giver, question.prompt)
    if proposal is None:
        return {NO: NOTHING, YES: NOTHING}
    gains, asker = gains_of(outlook, proposal), proposal.family
    given = gains - points(asker, _not_owed_to(outlook, proposal, gains, giver))
    return {NO: NOTHING, YES: as_favour(outlook, giver, given, willingness(outlook, giver, gains))}


def as_favour(outlook: Outlook, giver: int, gains: Gains, liking: float) -> Gains:
    """The gains, with the giver's own so set that its interest in them is this `liking`."""
    return gains + points(giver, liking - outlook.interest(giver, gains))


def _not_owed_to(outlook: Outlook, proposal: Proposal, gains: Gains, giver: int) -> float:
    """The part of the asker's gain that this one consent does not bring."""
    state, whole = outlook.state, max(0.0, gains.of(proposal.family))
    order = not_refusing(state, proposal)
    if giver not in order:
        return whole
    agreed, rest = order[: order.index(giver)], order[order.index(giver) + 1 :]
    pound = max(LEAST_POUND, outlook.pounds[proposal.family])
    with_it, without = (
        max(0.0, whole - pound * cost_of_carrying(outlook, proposal, gains, backers, rest))
        for backers in ([*agreed, giver], agreed)
    )
    return whole - (with_it - without)
