"""What a family's word is worth, by the Ledger, and what it costs to break one's own."""

from engines.core.events import Note
from engines.core.moves import Move
from engines.john_company.ai.valuation.gains import NOTHING, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import ledger
from engines.john_company.names import Duty, Verdict
from engines.john_company.state import Obligation, State

UNTRIED, PROVEN = 0.8, 0.95
"""The chance that a family keeps its word, with no record and with the best."""
CREDIT, FOR_EACH_REPAID = 6, 2
"""The most pounds that a family is believed good for, to all its creditors together."""
GRUDGE, WARINESS = 1.0, 0.5
"""What each broken pledge adds to the margin that its victim asks, and that the others do."""


def record(state: State, family: int) -> float:
    """What is left of the trust in a family, after the pledges that it has broken."""
    return 0.3 ** len(ledger.settled(state, family, Verdict.BROKEN))


def reliance(outlook: Outlook, giver: int) -> float:
    """The chance that the family keeps one more pledge."""
    state = outlook.state
    # Small pledges come cheap, so it takes turns to build a record.
    kept = len({it.last_turn for it in ledger.settled(state, giver, Verdict.KEPT)})
    standing = (PROVEN - (PROVEN - UNTRIED) / (1 + kept)) * record(state, giver)
    # A name is worth keeping only while there are deals to come.
    stake = 0.4 + 0.6 * min(1, outlook.forecast.later / 2)
    return standing * stake * 0.6 ** len(ledger.owed_by(state, giver))


def resolve(outlook: Outlook, giver: int, gains: Gains) -> float:
    """How much of its reliance is left to a pledge that would cost its giver dear to keep."""
    cost = -outlook.interest(giver, gains)
    return 1.0 if cost <= good_name(outlook) else (good_name(outlook) / cost) ** 2


def good_name(outlook: Outlook) -> float:
    """The points that a family would give up sooner than break a pledge."""
    return outlook.params.honor * (0.4 + min(outlook.forecast.later, 2.5) / 2)


def credit(outlook: Outlook, debtor: int, *, has_cash: bool) -> int:
    """How many more pounds the family could be trusted to repay, by its record and its means."""
    state, box = outlook.state, outlook.box
    broken = (ledger.duty_of(it.item) for it in ledger.settled(state, debtor, Verdict.BROKEN))
    due_in = ledger.last_turn_for(state, box, Duty.REPAY)
    # A loan that falls due with the game's end would simply be kept for the last retirements.
    if Duty.REPAY in broken or due_in == box.scenarios[state.scenario].last_turn:
        return 0
    assets = outlook.known("assets", lambda: outlook.estimator.all_assets(state))[debtor]
    means = assets.soon - assets.due + assets.cash * has_cash
    if due_in > state.turn:
        means = (assets.income - assets.outgoings) / max(1, outlook.forecast.later)
    owed = sum(it.left for it in ledger.owed_by(state, debtor, Duty.REPAY))
    kept = ledger.settled(state, debtor, Verdict.KEPT)
    repaid = {it.last_turn for it in kept if ledger.duty_of(it.item) is Duty.REPAY}
    return max(0, min(CREDIT + FOR_EACH_REPAID * len(repaid), int(means)) - owed)


def grudge(state: State, family: int, other: int) -> float:
    broken = ledger.settled(state, other, Verdict.BROKEN)
    return sum(GRUDGE if it.to == family else WARINESS for it in broken)


def shame(outlook: Outlook, owed: Obligation) -> Gains:
    """What it costs a family to break the pledge. A debt is not thought of as its own money."""
    cost, later = good_name(outlook), outlook.forecast.later
    if ledger.duty_of(owed.item) is Duty.REPAY:
        cost += owed.left * outlook.params.pound * min(1, 0.3 + later)
    return points(owed.family, -cost)


def shame_of(outlook: Outlook, family: int, prompt: Note, move: Move) -> Gains:
    broken = ledger.broken_by(outlook.state, outlook.box, family, prompt, move)
    return sum((shame(outlook, owed) for owed in broken), NOTHING)
