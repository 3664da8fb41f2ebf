"""The deals that a family opens, and the writing of their terms."""

from collections.abc import Iterator
from dataclasses import replace

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.deals.bargain import SETTLED_BY_ONE_MOVE, Bargain, Terms
from engines.john_company.ai.params import Params
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.names import Promise
from engines.john_company.rules.deals import assets
from engines.john_company.rules.deals.terms import BIND, COINS, UNBIND
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Reason, Verb

IN_NEED = (Prompt.RETIRE, Prompt.SHORT_OF_TAX, Prompt.SHORT_OF_UPKEEP, Prompt.DIVEST)
REASONS: dict[str, Reason] = {
    Prompt.HIRE: Reason.WANTS_OFFICE,
    Prompt.ELECT: Reason.WANTS_OFFICE,
    Prompt.BREAK_DEADLOCK: Reason.WANTS_OFFICE,
    Prompt.APPOINT: Reason.WANTS_OFFICE,
    Prompt.ALLOW_NEPOTISM: Reason.WANTS_CONSENT,
    Prompt.ALLOW_ALLIANCE: Reason.WANTS_CONSENT,
    FirmPrompt.ALLOW_SHIP: Reason.WANTS_CONSENT,
    FirmPrompt.ALLOW_INVESTMENT: Reason.WANTS_CONSENT,
    Prompt.VOTE: Reason.WANTS_VOTES,
}
WORTH_ASKING = 0.35
"""The least gain, in points, for which a deal is offered."""
HIGHEST_PRICE = 8


def listeners(state: State, family: int, window: Question, params: Params) -> list[int]:
    """The families that this one may approach at this window."""
    kind = window.prompt.kind
    if window.seat == family:
        others = [it for it in range(state.seats) if it != family]
        others *= kind in (*IN_NEED, Prompt.HIRE)
    else:
        others = [window.seat] * (kind in SETTLED_BY_ONE_MOVE and window.seat < state.seats)
    if kind == Prompt.VOTE and not state.families[window.seat].enterprises:
        return []
    pressed = window.seat == family and kind in IN_NEED
    return willing(state, family, others, params.offers + pressed)


def willing(state: State, family: int, others: list[int], most: int) -> list[int]:
    """Those of the `others` with whom the family may still open a deal.

    It opens one at most over a matter, and none with a family that refused it this turn.
    """
    opened = [talk for talk in state.talks if talk.opener == family]
    if len(opened) >= most or any(it.task == state.task for it in opened):
        return []
    weary = {talk.other for talk in opened if not talk.struck}
    for talk in state.talks:
        if talk.task == state.task and talk.other == family:
            weary.add(talk.opener)
    return [other for other in others if other not in weary]


def proposal(bargain: Bargain, others: list[int]) -> Terms | None:
    """The offer that suits the family best, of those that the other should accept."""
    selling = bargain.window.seat == bargain.family and bargain.window.prompt.kind in IN_NEED
    drafts = (it for other in others for it in (_sales if selling else _favours)(bargain, other))
    best, most = None, WORTH_ASKING
    for draft in drafts:
        priced = _priced(bargain, draft)
        if priced is not None and (value := bargain.value(priced)) > most:
            best, most = priced, value
    return best


def _favours(bargain: Bargain, other: int) -> Iterator[Terms]:
    """The move that does most for the two of them together, for cash or for a promise."""
    outlook, family, buying = bargain.outlook, bargain.family, bargain.window.seat == other
    pair, expected = (family, other), bargain.expected

    def surplus(move: Move) -> float:
        return sum(outlook.interest(it, bargain.appraisal[move] - expected) for it in pair)

    term = max(bargain.appraisal, key=surplus, default=None)
    if term is None or surplus(term) < WORTH_ASKING:
        return
    if not buying:
        if ids.number_of(term.piece) == other:
            yield Terms(other, term=term, reason=Reason.NEEDS_CASH)
        return
    reason = REASONS.get(bargain.window.prompt.kind, Reason.HELPS_FAMILY)
    yield Terms(other, term=term, reason=reason)
    for card in own_promises(outlook.state, family):
        yield Terms(other, gives=((card, 1),), term=term, reason=reason)


def own_promises(state: State, family: int) -> list[str]:
    """The promise cards that the family can still give for a favour."""
    kinds = (Promise.CASH, Promise.OFFICE_BONUS, Promise.NEPOTISM_CONSENT)
    cards = (ids.promise(kind, family) for kind in kinds)
    return [card for card in cards if card not in state.promises]


def _sales(bargain: Bargain, other: int) -> Iterator[Terms]:
    if bargain.outlook.state.families[other].cash:
        for item in wares(bargain, other, bargain.family):
            yield Terms(other, gives=((item, 1),), reason=Reason.NEEDS_CASH)


def wares(bargain: Bargain, other: int, seller: int) -> Iterator[str]:
    """One of each kind of thing that either of the two families could sell to the other."""
    outlook, family, window = bargain.outlook, bargain.family, bargain.window
    state, box = outlook.state, outlook.box
    deal = Deal(
        opener=family,
        other=other,
        author=family,
        at_hand=window.prompt.kind,
        decider=family,
        gives={family: {}, other: {}},
    )
    kinds = set()
    for item, held in assets.holdings(state, deal, seller).items():
        kind = box.kind_of.get(ids.name_of(item), item)
        saleable = item == ids.SHARE or ids.kind_of(item) in ("card", "promise")
        if held and saleable and kind not in kinds:
            kinds.add(kind)
            if assets.why_not_give(state, box, deal, seller, item) is None:
                yield item


def _priced(bargain: Bargain, draft: Terms) -> Terms | None:
    """The draft at the best price that leaves the other a little more than it is likely to ask."""
    outlook, other = bargain.outlook, draft.other
    own_cash, their_cash = (outlook.state.families[it].cash for it in (bargain.family, other))
    wanted = bargain.margin(other) + 0.05
    pound = outlook.interest(other, outlook.cash({other: 1, bargain.family: -1}))
    unpriced = bargain.gains(draft)
    estimate = (wanted - outlook.interest(other, unpriced)) / max(0.02, pound)
    payment = outlook.cash({other: estimate, bargain.family: -estimate})
    if outlook.interest(bargain.family, unpriced + payment) < WORTH_ASKING:
        return None
    lowest = max(round(estimate), -their_cash, -HIGHEST_PRICE)
    if bargain.window.seat == other:
        lowest = max(lowest, 0 if draft.gives else 1)
    highest = -1 if bargain.window.seat == bargain.family else min(own_cash, HIGHEST_PRICE)
    for pays in range(lowest, min(lowest + 1, highest) + 1):
        terms = replace(draft, pays=pays)
        if outlook.interest(other, bargain.gains(terms)) >= wanted:
            return terms
    return None


def writing(deal: Deal, family: int, terms: Terms) -> list[Move]:
    """The moves that turn the terms on the table into these, and offer them."""
    moves = []
    for giver, wanted in terms.lots(family).items():
        listed, side = deal.gives[giver], ids.family(giver)
        for item in {**listed, **wanted}:
            change = wanted.get(item, 0) - listed.get(item, 0)
            verb, left = Verb.ADD if change > 0 else Verb.REMOVE, abs(change)
            for coin in sorted(COINS, reverse=True) if item == ids.CASH else (1,):
                moves += [Move(verb, item, side, coin)] * (left // coin)
                left %= coin
    if deal.term != terms.term:
        moves += [UNBIND] * (deal.term is not None)
        moves += [] if terms.term is None else [BIND, terms.term]
    return [*moves, Move(Verb.OFFER, terms.reason)]
