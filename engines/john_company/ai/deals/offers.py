"""The deals that a family opens: its bids, and its approaches to those with something to sell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai import planning
from engines.john_company.ai.deals import wares
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.deals.decision import FINAL, IN_NEED, WHOLE
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.params import Params
from engines.john_company.ai.phases import parliament, posts
from engines.john_company.ai.valuation.gains import Gains
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings, ledger
from engines.john_company.names import Duty
from engines.john_company.rules.deals import plans
from engines.john_company.rules.deals.terms import sells_nothing
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Verb

WORTH_ASKING = 0.16
"""The least gain, in points, for which a deal is offered."""
WORTH_A_TRY = 0.03
"""The least gain for which it answers a call for bids."""
WORTH_A_TRADE = 0.2
PRICED = 3
"""How many drafts are priced exactly, of those that look best."""
SHORTLIST = 2
"""How many other courses of the seller's a bidder weighs."""
MOST_BIDS = 2
"""How often a family bids in one sale."""
BOLDNESS = 1.0
"""How much each rival adds to the share of its gain that a bidder gives away."""
FUSS = 0.06
"""The points by which terms in kind must beat plain cash."""


def may_bid(state: State, family: int, window: Question, params: Params) -> bool:
    """Whether the family has patience left for this sale. A contest or a call is always heard."""
    if window.prompt.kind not in (*FINAL, *WHOLE) or "for_crown" in window.prompt.facts:
        return False
    pair = {family, window.seat}
    if any(it.task == state.task and {it.opener, it.other} == pair for it in state.talks):
        return False
    if (sale := state.sale) is not None and (sale.is_invited or sale.bids):
        return sale.bidders.count(family) < MOST_BIDS
    is_asking = window.prompt.facts.get("asker") == family
    return is_asking or window.seat in willing(state, family, params.offers)


def prospects(state: State, family: int, window: Question, params: Params) -> list[int]:
    """The families that this one may approach at its own window."""
    kind = window.prompt.kind
    if kind not in (*IN_NEED, Prompt.FAMILY_ACTION, Prompt.VOTE) or state.plan is not None:
        return []
    return willing(state, family, params.offers, is_in_need=kind in IN_NEED)


def willing(state: State, family: int, most: int, *, is_in_need: bool = False) -> list[int]:
    """Those with whom the family may still open a deal.

    It opens one at most over a matter, though in need it goes on until it is refused. It leaves a
    family that has refused it twice this turn.
    """
    opened = [talk for talk in state.talks if talk.opener == family]
    is_done = any(it.task == state.task and not (is_in_need and it.struck) for it in opened)
    if is_done or len(opened) >= most + is_in_need:
        return []
    refusals = [talk.other for talk in opened if not talk.struck]
    met = [it.opener for it in state.talks if it.task == state.task and it.other == family]
    others = (it for it in range(state.seats) if it != family)
    return [it for it in others if refusals.count(it) < 2 and it not in met]


def is_kingmaker(outlook: Outlook, window: Question) -> bool:
    """At an election, whether the family can choose among its rivals but cannot win itself."""
    family, moves = window.seat, window.moves
    candidates = [ids.number_of(it.target) for it in moves if it.verb == Verb.SUPPORT]
    if window.prompt.kind == Prompt.BREAK_DEADLOCK:
        return family not in candidates
    results = {posts.election_result(outlook, {family: it}) for it in candidates}
    return len(results) > 1 and posts.chaired(outlook, family) not in results


def bid(bargain: Bargain) -> Terms | None:
    """The family's bid for the decision at hand, unless it has the best one already."""
    family, sale = bargain.family, bargain.state.sale
    leading = bargain.best_bid()
    if leading is not None and leading.other == family:
        return None
    terms = _bid(bargain)
    if terms is None and sale is not None and sale.is_invited and family not in sale.bidders:
        # Whoever asks for bids may well prefer one that does not look the best.
        terms = _token_bid(bargain := bargain.without_rivals(), sale.bids)
    if terms is None:
        return None
    # Against rivals it goes most of the way to its limit at once, so that the bidding is soon over.
    rivals = max(_rivals(bargain), leading is not None)
    kept = max(WORTH_ASKING, bargain.value(terms) / (1 + BOLDNESS * rivals))
    dearer = (replace(terms, pays=it) for it in bargain.prices(terms) if it > terms.pays)
    return [terms, *takewhile(lambda it: bargain.value(it) >= kept, dearer)][-1]


def _bid(bargain: Bargain) -> Terms | None:
    family, seller = bargain.family, bargain.window.seat
    if not (favors := list(_favors(bargain))):
        return None
    sweeteners = [*wares.sweeteners(bargain, family, seller), *wares.loans(bargain, family, seller)]
    drafts = [*favors, *(favors[0].giving(*lot) for lot in sweeteners)]
    # It has asked for this consent, so any gain will do.
    is_asking = bargain.window.prompt.facts.get("asker") == family
    return _best(bargain, drafts, 0 if is_asking else WORTH_ASKING)


def _token_bid(bargain: Bargain, standing: Sequence[Deal]) -> Terms | None:
    """The least that could be bid, with a gain, for a favor that nobody else has bid for."""
    family, seller = bargain.family, bargain.window.seat
    drafts, sought = [], {tuple(it.moves) for it in standing}
    for favor in (it for it in _favors(bargain, WORTH_A_TRY) if it.moves not in sought):
        ways = (favor, *(favor.giving(*lot) for lot in wares.sweeteners(bargain, family, seller)))
        drafts += [
            replace(it, pays=max(0, prices[0])) for it in ways if (prices := bargain.prices(it))
        ]
    good = (
        it for it in drafts if it.pays in bargain.prices(it) and bargain.value(it) > WORTH_A_TRY
    )
    return max(good, key=bargain.their_surplus, default=None)


def _rivals(bargain: Bargain) -> int:
    """How many other families have a candidate for the post, and cash to bid with."""
    state, pair = bargain.state, (bargain.family, bargain.window.seat)
    if bargain.window.prompt.kind != Prompt.HIRE or state.hiring is None:
        return 0
    pool = (it for it in state.hiring.pool if it not in (*pair, state.seats))
    return sum(state.families[it].cash > 0 for it in pool)


def approach(bargain: Bargain, others: list[int]) -> Terms | None:
    """The offer that suits the family best at its own window, of those that should be taken."""
    if bargain.window.prompt.kind == Prompt.VOTE:
        return _best(bargain, (it for other in others for it in _votes(bargain, other)))
    best, lots = None, [Terms(other) for other in others]
    if bargain.is_in_need:
        loans = (
            it.giving(*lot) for it in lots for lot in wares.loans(bargain, bargain.family, it.other)
        )
        best = _best(bargain, loans)
    for _ in range(bargain.outlook.params.largest_lot):
        least = WORTH_A_TRADE if best is None else bargain.value(best) + WORTH_ASKING
        found = _best(bargain, (it for lot in lots for it in _enlarged(bargain, lot)), least)
        if found is None:
            break
        best, lots = found, [replace(found, pays=0)]
    return best


def choices(bargain: Bargain, written: Terms) -> list[Terms]:
    """Terms for a hint: those on the table at a few prices, or else any that could be."""
    drafts = [written]
    if not (written.gives or written.gets or written.moves):
        drafts = [*_enlarged(bargain, Terms(written.other))]
        drafts += _favors(bargain) if written.other == bargain.window.seat else ()
    return _at_a_few_prices(bargain, drafts)


def bid_choices(bargain: Bargain) -> list[Terms]:
    """Terms for a hint that bid for the decision at hand, and for nothing else."""
    return _at_a_few_prices(bargain, list(_favors(bargain)))


def _at_a_few_prices(bargain: Bargain, drafts: Sequence[Terms]) -> list[Terms]:
    priced = [it for it in map(bargain.priced, drafts) if it is not None]
    priced = sorted(priced, key=lambda it: -bargain.value(it))[:PRICED]
    cash = bargain.state.families[bargain.family].cash
    kinder = (replace(it, pays=it.pays + more) for it in priced[:1] for more in (1, 2, 3))
    return [*priced, *(it for it in kinder if it.pays <= cash)]


def _favors(bargain: Bargain, least: float = WORTH_ASKING) -> Iterator[Terms]:
    """The seller's courses that the family would pay for, the best for the two together first."""
    seller, expected = bargain.window.seat, bargain.expected
    if expected is None or bargain.window.prompt.kind not in (*FINAL, *WHOLE):
        return
    drafts = [Terms(seller, moves=moves) for moves in dict.fromkeys(_courses(bargain))]
    if any(move.verb == Verb.BORROW for move in expected.moves):
        no_debt = ids.obligation(Duty.NO_DEBT)
        if wares.can_pledge(bargain, seller, bargain.family, no_debt):
            drafts.append(Terms(seller).getting(no_debt))
    state, box = bargain.state, bargain.outlook.box
    wanted = (it for it in drafts if bargain.value(it) > least)
    real = (it for it in wanted if not sells_nothing(state, box, bargain.deal(it), seller))
    yield from sorted(real, key=lambda it: -bargain.value(it) - bargain.their_surplus(it))


def _courses(bargain: Bargain) -> Iterator[tuple[Move, ...]]:
    outlook, window, expected = bargain.outlook, bargain.window, bargain.expected
    assert expected is not None
    if window.prompt.kind in planning.BUDGETING:
        yield from _funding(bargain, expected.moves)
        return
    pair, appraisal = (bargain.family, window.seat), bargain.appraisal
    usual = appraisal.get(expected.moves[0])
    if usual is None:
        return
    if window.prompt.kind not in (*planning.ADDITIVE, Prompt.VOTE):
        usual = expected.gains
    liked = (it for it in appraisal if outlook.interest(bargain.family, appraisal[it] - usual) > 0)
    moves = sorted(
        (it for it in liked if _is_its_business(bargain, it, appraisal[it] - usual)),
        key=lambda it: -sum(outlook.interest(family, appraisal[it]) for family in pair),
    )[:SHORTLIST]
    if bargain.best_bid(but_for=bargain.family) and _is_its_business(bargain, expected.moves[0]):
        moves.append(expected.moves[0])
    for move in moves:
        if window.prompt.kind not in WHOLE:
            yield (move,)
        elif (course := bargain.course((move,))) is not None and not _goes_back(course.moves):
            *first, last = course.moves
            if not first or last in plans.next_moves(
                bargain.state, outlook.box, window, first, binding=True
            ):
                yield course.moves


def _goes_back(moves: Sequence[Move]) -> bool:
    """Whether a piece is moved twice, as when the seller would undo what was bought."""
    transfers = [it for it in moves if it.verb == Verb.TRANSFER]
    moved = (ids.moved(it.piece, ids.name_of(it.target)) for it in transfers[:1])
    return any(piece == later.piece for piece in moved for later in transfers[1:])


def _funding(bargain: Bargain, plan: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    """A few pounds more than the Chairman plans, for each of the family's treasuries."""
    state, window = bargain.state, bargain.window
    for office in map(ids.office, holdings.offices_of(state, bargain.family)):
        planned = sum(it.amount for it in plan if it.target == office)
        for more in (2, 4):
            move = Move(Verb.ALLOCATE, ids.BALANCE, office, planned + more)
            if move in window.moves:
                yield (move,)


def _is_its_business(bargain: Bargain, move: Move, gains: Gains | None = None) -> bool:
    """Whether the family has a plain stake in the move, and not only some small reckoned gain."""
    family, kind = bargain.family, bargain.window.prompt.kind
    if move.verb in (Verb.HIRE, Verb.APPOINT, Verb.SUPPORT):
        return ids.number_of(move.target if move.verb == Verb.SUPPORT else move.piece) == family
    if kind == Prompt.VOTE:
        side = parliament.before_the_house(bargain.outlook).sides[family]
        return move.verb in parliament.SIGNS and side == parliament.SIGNS[Verb(move.verb)]
    if kind in (*planning.ADDITIVE, Prompt.PRESIDE):
        return move.verb != Verb.CALL_ON and (gains is None or gains.of(family) > 0)
    return move.verb != Verb.DRAW


def _votes(bargain: Bargain, other: int) -> Iterator[Terms]:
    """The other family's votes, pledged to this one's side."""
    side = parliament.before_the_house(bargain.outlook).sides[bargain.family]
    for duty, verb in ledger.SIDES.items():
        item, votes = ids.obligation(duty), wares.free_votes(bargain, other)
        is_wanted = parliament.SIGNS[verb] == side and votes
        if is_wanted and wares.can_pledge(bargain, other, bargain.family, item):
            draft = Terms(other).getting(item, votes)
            yield draft
            yield from (
                draft.giving(*it) for it in wares.sweeteners(bargain, bargain.family, other)
            )


def _enlarged(bargain: Bargain, lot: Terms) -> Iterator[Terms]:
    listed = dict(lot.gives + lot.gets)
    for item in wares.goods(bargain, lot.other, bargain.family):
        if item not in listed and (bargain.is_in_need or ids.kind_of(item) != "promise"):
            yield lot.giving(item)
    for item in () if bargain.is_in_need else wares.goods(bargain, lot.other, lot.other):
        if item not in listed and ids.kind_of(item) != "promise":
            yield lot.getting(item)


def _best(bargain: Bargain, drafts: Iterable[Terms], least: float = WORTH_ASKING) -> Terms | None:
    estimates = {draft: _estimate(bargain, draft) for draft in drafts}
    best = None
    for draft in sorted(estimates, key=lambda it: -estimates[it])[:PRICED]:
        priced = bargain.priced(draft) if estimates[draft] > least / 2 - FUSS else None
        is_sound = priced is not None and bargain.value(priced) >= bargain.margin(draft.other)
        if priced and is_sound and (value := bargain.value(priced) - _fuss(priced)) > least:
            best, least = priced, value
    return best


def _fuss(terms: Terms) -> float:
    return FUSS * bool(terms.gives and (terms.moves or terms.gets))


def _estimate(bargain: Bargain, draft: Terms) -> float:
    """A draft's rough value, once it is priced."""
    price, outlook, family = bargain.rough_price(draft), bargain.outlook, bargain.family
    own, theirs = (bargain.state.families[it].cash for it in (family, draft.other))
    paid = max(price, -theirs if draft.gives and not draft.moves else 0)
    payment = outlook.interest(family, outlook.cash({draft.other: paid, family: -paid}))
    return bargain.value(draft) + payment - max(0, price - own) - _fuss(draft)
