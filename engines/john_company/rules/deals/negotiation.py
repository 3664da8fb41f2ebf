"""Negotiation: one family writes terms, and the other accepts, declines or counters.

Nothing else can happen while a deal is open, and nothing moves until it is accepted. A deal with
the family whose decision is at hand may bind it to moves, which are then made at once. Whatever
else is promised goes into the Ledger.
"""

from engines.core.events import Facts, note
from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.common import ledger, sales
from engines.john_company.common.holdings import show
from engines.john_company.common.recall import take_off_a_prize
from engines.john_company.common.telling import as_facts
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask_alone
from engines.john_company.names import Duty, Undertaking
from engines.john_company.rules.deals import assets, grounds, terms
from engines.john_company.rules.parliament.voting import before_the_house
from engines.john_company.state import Deal, Plan, Pledge, Sale, State, Table, Talk
from engines.john_company.vocabulary import Happened, Prompt, Reason, Refusal, Verb, is_consent

MOST_OFFERS = 6
COUNTER, WITHDRAW = Move(Verb.COUNTER), Move(Verb.WITHDRAW)
OFFERS, ACCEPTANCES, DECLINES = (
    [Move(verb), *(Move(verb, reason) for reason in reasons)]
    for verb, reasons in (
        (Verb.OFFER, list(Reason)),
        (Verb.ACCEPT, [Reason.FAIR, Reason.NEEDS_CASH, Reason.HELPS_COMPANY, Reason.HELPS_FAMILY]),
        (Verb.DECLINE, [reason for reason in Reason if reason is not Reason.FAIR]),
    )
)
"""Version 2 had the same reasons on offer in every position."""


def openings(state: State, family: int) -> list[Move]:
    others = (other for other in range(state.seats) if other != family)
    return [Move(Verb.DEAL, target=ids.family(other)) for other in others]


async def negotiate(table: Table, opener: int, other: int, window: Question) -> Deal | None:
    """Open talks, or reopen the family's bid. Give the deal if it is left standing as a bid."""
    state = table.state
    if other == window.seat and (deal := sales.bid_of(state, opener)) is not None:
        sales.bids(state).remove(deal)
        _turn_to(deal, opener)
        state.deal, deal.offers = deal, 0
    else:
        deal = state.deal = Deal(
            opener=opener,
            other=other,
            author=opener,
            at_hand=window.prompt.kind,
            decider=window.seat,
            gives={opener: {}, other: {}},
        )
        table.tell(Happened.DEAL_OPENED, opener, other=other)
    if not await _write_terms(table, deal, window):
        _close(state, deal, struck=False)
    elif _is_a_bid(table, deal) and not table.is_previewed:
        # A preview shows a bid as if it were accepted.
        state.deal, state.sale = None, state.sale or Sale()
        state.sale.bids.append(deal)
        state.sale.bidders.append(opener)
        return deal
    else:
        await _haggle(table, deal, window)
    return None


async def answer_bid(table: Table, bidder: int, window: Question) -> bool:
    """Take up a bid, and say whether a deal came of it."""
    deal = table.state.deal = sales.bid_of(table.state, bidder)
    assert deal is not None
    sales.bids(table.state).remove(deal)
    return await _haggle(table, deal, window)


def decline_all(table: Table) -> None:
    bids = sales.bids(table.state)
    while bids:
        bid = bids.pop(0)
        _remember(table, bid)
        bid.reason = ""
        _tell(table, Happened.DECLINED, bid, bid.other)
        _close(table.state, bid, struck=False)


def _is_a_bid(table: Table, deal: Deal) -> bool:
    """Whether this is a first offer for the decision at hand. Version 2 answered those at once."""
    if table.version < 3 or deal.offers != 1 or deal.other != deal.decider:
        return False
    duties = (ledger.duty_of(it) for it in deal.gives[deal.decider] if ids.is_obligation(it))
    return deal.term is not None or any(deal.at_hand in ledger.OCCASIONS[it] for it in duties)


async def _haggle(table: Table, deal: Deal, window: Question) -> bool:
    """Take replies and counter-offers until the talks end, and say whether a deal was struck."""
    state = table.state
    while (reply := await _reply(table, deal, reader := deal.partner_of(deal.author))) == COUNTER:
        _remember(table, deal)
        _turn_to(deal, reader)
        if not await _write_terms(table, deal, window):
            return _close(state, deal, struck=False)
    struck, deal.reason = reply.verb == Verb.ACCEPT, reply.piece
    if struck:
        await _find_members(table, deal)
        _settle(table, deal)
    else:
        _remember(table, deal)
    _tell(table, Happened.DEAL_STRUCK if struck else Happened.DECLINED, deal, reader)
    return _close(state, deal, struck=struck)


def _remember(table: Table, deal: Deal) -> None:
    if table.version >= 3:
        sales.record_refusal(table.state, deal)


def _turn_to(deal: Deal, author: int) -> None:
    deal.author, deal.last_term, deal.last_sequel = author, deal.term, deal.sequel.copy()
    deal.last_gives = {family: given.copy() for family, given in deal.gives.items()}


def _close(state: State, deal: Deal, *, struck: bool) -> bool:
    state.deal = None
    state.talks.append(Talk(deal.opener, deal.other, state.task, struck))
    return struck


async def _write_terms(table: Table, deal: Deal, window: Question) -> bool:
    """Have the author write terms, and say whether they were offered."""
    state, box, author = table.state, table.components, deal.author
    while True:
        move = await ask_alone(
            table,
            author,
            note(Prompt.TERMS, other=deal.partner_of(author)),
            lambda: terms.edits(table, deal, window) + _exits(table, deal, window),
            lambda move: terms.why_not(table, deal, window, move),
        )
        if move == WITHDRAW:
            table.tell(Happened.WITHDREW, author, other=deal.partner_of(author))
            return False
        if move.verb == Verb.OFFER:
            deal.offers, deal.reason = deal.offers + 1, move.piece
            first = Happened.BID_MADE if _is_a_bid(table, deal) else Happened.OFFERED
            _tell(table, first if deal.offers == 1 else Happened.COUNTERED, deal, author)
            return True
        if move == terms.BIND:
            prompt = note(Prompt.TERM, decider=deal.decider)
            bound = await ask_alone(
                table, author, prompt, lambda: terms.bindable(state, box, deal, window)
            )
            terms.bind(deal, [*deal.moves, bound])
        else:
            terms.edit(deal, move)
        # Not as the deal opens, so that a stored one with no terms yet goes on by today's rules.
        if table.version >= 3 and is_consent(window.prompt.kind):
            deal.matter = dict(window.prompt.facts)


def _exits(table: Table, deal: Deal, window: Question) -> list[Move]:
    if terms.why_not_offer(table, deal, window):
        return [WITHDRAW]
    if table.version < 3:
        return [*OFFERS, WITHDRAW]
    arguments = grounds.for_offer(table.state, table.components, deal)
    return [*grounds.moves(Verb.OFFER, arguments), WITHDRAW]


def _replies(table: Table, deal: Deal) -> list[Move]:
    counter = [COUNTER] if deal.offers < MOST_OFFERS else []
    if table.version < 3:
        return ACCEPTANCES + counter + DECLINES
    arguments = grounds.for_reply(table.state, table.components, deal)
    accept, decline = (grounds.moves(it, arguments[it]) for it in (Verb.ACCEPT, Verb.DECLINE))
    return accept + counter + decline


async def _reply(table: Table, deal: Deal, reader: int) -> Move:
    return await ask_alone(
        table,
        reader,
        note(Prompt.REPLY, other=deal.author, reason=deal.reason),
        lambda: _replies(table, deal),
        lambda move: note(Refusal.LAST_OFFER) if move == COUNTER else None,
    )


async def _find_members(table: Table, deal: Deal) -> None:
    """Have each family that lacks pieces for the deal take them off prizes, with the deal aside."""
    state = table.state
    state.deal = None
    for family in deal.gives:
        for _ in range(assets.members_lacking(state, deal, family)):
            await take_off_a_prize(table, family, table.choose)
    state.deal = deal


def _settle(table: Table, deal: Deal) -> None:
    state, silent = table.state, len(table.state.silent)
    assets.exchange(state, deal)
    _foretell_terms(table, deal)
    if table.version >= 2:
        # Version 1 forgot these once the Vote to Deregulate was over.
        state.newcome_gifts += state.silent[silent:]
    for giver, given in deal.gives.items():
        for item in given:
            if ids.kind_of(item) in ("secret", "peek"):
                table.reveal()
                show(state.secrets[ids.number_of(item)], deal.partner_of(giver))
    state.term, state.passes = deal.term, 0
    for firm in state.firms.values():
        firm.ousted = [family for family in firm.ousted if family not in deal.gives]
    if table.version >= 3:
        _record_pledges(table, deal)
        _redraw_plan(state, deal)
    elif deal.term is not None:
        _hold_to(state, deal.decider, deal.term)


def _foretell_terms(table: Table, deal: Deal) -> None:
    for giver, given in deal.gives.items():
        taker = deal.partner_of(giver)
        for item, number in given.items():
            if ids.is_obligation(item):
                table.foretell(Foretold.PLEDGE, giver=giver, taker=taker, pledge=(item, number))
            elif ids.kind_of(item) in ("pledge", "peek"):
                table.foretell(Foretold.GRANT, giver=giver, taker=taker, item=item)
    if deal.term is not None:
        moves = as_facts(deal.at_hand, deal.moves)
        table.foretell(Foretold.BINDING_TERM, family=deal.decider, moves=moves)


def _record_pledges(table: Table, deal: Deal) -> None:
    """Enter the pledges in the Ledger. A bought vote or ballot is a pledge not to reverse it."""
    state, box = table.state, table.components
    for giver, given in deal.gives.items():
        for item, number in given.items():
            if ids.is_obligation(item):
                ledger.enter(state, box, giver, deal.partner_of(giver), item, number)
    seller, buyer = deal.decider, deal.partner_of(deal.decider)
    bought = {
        duty: sum(move.amount for move in deal.moves if move.verb == side)
        for duty, side in ledger.SIDES.items()
    }
    bought[Duty.SUPPORT] = Move(Verb.SUPPORT, ids.SHARE, ids.family(buyer)) in deal.moves
    for duty, amount in bought.items():
        owed = sum(it.left for it in ledger.owed_by(state, seller, duty) if it.to == buyer)
        if amount > owed:
            ledger.enter(
                state, box, seller, buyer, ids.obligation(duty), amount - owed, is_implied=True
            )


def _redraw_plan(state: State, deal: Deal) -> None:
    """Put the binding term in the plan's place. A family that has made a pledge must plan anew."""
    if (aside := state.askers_plan) and any(
        map(ids.is_obligation, deal.gives.get(aside.family, ()))
    ):
        state.askers_plan = None
    if deal.sequel:
        state.plan = Plan(
            family=deal.decider, at_hand=deal.at_hand, moves=deal.moves, is_binding=True
        )
    elif (plan := state.plan) is not None:
        is_bound = deal.term is not None and plan.family == deal.decider
        if is_bound or any(map(ids.is_obligation, deal.gives.get(plan.family, ()))):
            state.plan = None


def _hold_to(state: State, family: int, term: Move) -> None:
    """Version 2 forbade a family to reverse a bought vote or bought support in a later round."""
    if term.verb == Verb.VOTE_FOR:
        before_the_house(state).bound_for.append(family)
    elif term.verb == Verb.SUPPORT:
        state.pledges.append(Pledge(family, Undertaking.SUPPORT, ids.number_of(term.target)))


def _tell(table: Table, kind: Happened, deal: Deal, family: int) -> None:
    """Log a deal. `gives` and `gets` are from the family's side: each item, then how many."""
    other, term = deal.partner_of(family), deal.term
    facts: Facts = {}
    if deal.matter:
        facts |= {"asker": deal.matter["asker"], "subject": deal.matter["subject"]}
    if table.version >= 3 and kind is Happened.COUNTERED:
        facts |= {
            "gave": _as_fact(deal.last_gives[family]),
            "got": _as_fact(deal.last_gives[other]),
            "last_term": (deal.decider, *as_facts(deal.at_hand, deal.last_moves)),
        }
    table.tell(
        kind,
        family,
        other=other,
        gives=_as_fact(deal.gives[family]),
        gets=_as_fact(deal.gives[other]),
        term=None if term is None else (deal.decider, *as_facts(deal.at_hand, deal.moves)),
        reason=deal.reason,
        invested=tuple(map(ids.card, table.state.invested)),
        secrets=None,
        witnesses=(),
        **facts,
    )


def _as_fact(given: dict[str, int]) -> tuple[int | str, ...]:
    return tuple(part for lot in given.items() for part in lot)
