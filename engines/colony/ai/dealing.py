"""Making, judging and countering offers.

It makes each player at most one offer a turn, and never one that they have refused before.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engines.colony.abilities import Guard, Trade
from engines.colony.ai import traits
from engines.colony.ai.appraisal import DIE, appraiser_for, prospects
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import EXPERT
from engines.colony.dice import Dice, distinct, without
from engines.colony.ids import seat_id
from engines.colony.rules import supply, trade
from engines.colony.state import Offer
from engines.colony.vocabulary import ACCEPT, CANCEL, COUNTER, DECLINE, PROPOSE, Verb
from engines.core.moves import Move

DANGER = 5
"""The distance from the winning score at which a leader gets no more help."""
WORTH_ASKING = 0.1
A_BETTER_FACE = 0.5
"""What the other side presumably gets out of the swap itself, in dice."""
RIVALRY = 0.6


def proposal(outlook: Outlook, ability: Trade) -> Offer | None:
    """The active seat's best offer among those that the other side has reason to take."""
    state, seat = outlook.state, outlook.seat
    scored = []
    for partner in trade.partners(state):
        if partner in state.turn.offered_to:
            continue
        plain = appraiser_for(outlook.box, prospects(state, outlook.box, partner), EXPERT.foresight)
        theirs = Outlook(state, partner, EXPERT, plain)
        for takes in distinct(trade.holdings(state, partner)):
            for gives in _lots(trade.holdings(state, seat), [takes]):
                offer = Offer(seat, partner, gives, (takes,))
                gain = advantage(outlook, offer, ability)
                is_new = offer not in outlook.player.refused
                if gain > WORTH_ASKING and is_new and advantage(theirs, offer, ability) > 0:
                    scored.append((gain, offer))
    return max(scored, key=lambda pair: pair[0], default=(0, None))[1]


def counter(outlook: Outlook, offer: Offer, ability: Trade) -> Offer | None:
    """A counter-offer for the same dice at a better price: the least that would do."""
    state = outlook.state
    if outlook.seat in state.player.muted or state.turn.offered_to.count(outlook.seat) > 1:
        return None
    counters = [
        Offer(outlook.seat, offer.maker, offer.takes, takes)
        for takes in _lots(trade.holdings(state, offer.maker), offer.takes)
    ]
    scored = [
        (-len(each.takes), gain, each)
        for each in counters
        if each not in outlook.player.refused and (gain := advantage(outlook, each, ability)) > 0
    ]
    return max(scored, key=lambda entry: entry[:2], default=(0, 0, None))[2]


def answer(outlook: Outlook, moves: Sequence[Move]) -> Move:
    offer, ability = outlook.state.offer, ability_in_use(outlook)
    assert offer is not None
    if advantage(outlook, offer, ability) > 0:
        return ACCEPT
    return COUNTER if COUNTER in moves and counter(outlook, offer, ability) else DECLINE


def draft(outlook: Outlook) -> list[Move]:
    """The moves that turn the offer on the table into the one that the seat has in mind."""
    state, ability = outlook.state, ability_in_use(outlook)
    if outlook.seat == state.active:
        wanted = proposal(outlook, ability)
    else:
        wanted = counter(outlook, state.player.refused[-1], ability)
    begun = state.offer
    if wanted is None or wanted.other is None or begun is None:
        return [CANCEL]
    moves = _spelled(wanted, wanted.other)
    made = [] if begun.other is None else _spelled(begun, begun.other)
    return [*moves[len(made) :], PROPOSE] if moves[: len(made)] == made else [CANCEL]


def advantage(outlook: Outlook, offer: Offer, ability: Trade) -> float:
    """What a trade and its rewards do for the seat, less part of what they do for the other."""
    state, seat = outlook.state, outlook.seat
    gives, gets = (offer.gives, offer.takes)[:: 1 if offer.maker == seat else -1]
    other = offer.other if offer.maker == seat else offer.maker
    assert other is not None
    rolls = (ability.own_rolls, ability.partner_rolls)
    own_rolls, their_rolls = rolls[:: 1 if seat == state.active else -1]
    dice = outlook.player.dice if seat == state.active else outlook.player.warehouse
    then = [*without(dice, gives), *gets, *supply.stable(ability.gifts)]
    if seat != state.active:
        own_rolls = min(own_rolls, max(0, outlook.colony.room - len(then)))
    gain = outlook.in_hand(then) - outlook.in_hand(dice) + own_rolls * DIE
    gain += outlook.appraiser.leaning(traits.DEALS)
    if seat == state.active and ability.guard is not Guard.NONE:
        gain += outlook.appraiser.threat * DIE
    if not outlook.params.wary:
        return gain
    if state.players[other].score >= max(outlook.player.score, (outlook.target or 0) - DANGER):
        return -1
    windfall = len(gives) - len(gets) + len(ability.gifts) + their_rolls + A_BETTER_FACE
    return gain - windfall * DIE * RIVALRY / outlook.appraiser.rivals


def ability_in_use(outlook: Outlook) -> Trade:
    state = outlook.state
    return next(t for card, t in state.player.able_to(Trade, outlook.box) if card.id == state.focus)


def _lots(held: Sequence[str], barred: Sequence[str]) -> Iterator[Dice]:
    """The lots of one die or two, of faces that are not on the other side."""
    dice = sorted(die for die in held if die not in barred)
    for size in (1, 2):
        yield from dict.fromkeys(combinations(dice, size))


def _spelled(offer: Offer, other: int) -> list[Move]:
    gives = [Move(Verb.GIVE, die, seat_id(other)) for die in offer.gives]
    return [*gives, *(Move(Verb.REQUEST, die, seat_id(other)) for die in offer.takes)]
