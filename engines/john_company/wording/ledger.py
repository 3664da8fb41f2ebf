"""The Ledger in words: what is pledged, when it falls due, and who has kept their word."""

from collections.abc import Iterator, Sequence

from engines.core.wording import capitalised
from engines.john_company.common import ledger
from engines.john_company.names import Duty, Law, Verdict
from engines.john_company.rules.deals.occasions import is_at_hand
from engines.john_company.state import Obligation, State
from engines.john_company.wording.nouns import DUTIES, Nouns

LAPSES = " It lapses after turn {last_turn}."
DUE = {
    Duty.FUND: "Due as the Balance is allocated." + LAPSES,
    Duty.NO_DEBT: "Due as the Balance is allocated." + LAPSES,
    Duty.DIVIDENDS: "Due when dividends can next be paid." + LAPSES,
    Duty.HIRE: "Due at the next hire that {to:name} contests." + LAPSES,
    Duty.FIT: "Due when Shipping can pay for it." + LAPSES,
    Duty.WRITER: "Due at the next Trade that succeeds." + LAPSES,
    Duty.CONSENT: "Due when {to:name} next asks." + LAPSES,
    Duty.SUPPORT: "Due at the next election." + LAPSES,
    Duty.VOTES_FOR: "Due before the next count in Parliament.",
    Duty.VOTES_AGAINST: "Due before the next count in Parliament.",
    Duty.REPAY: "Due after upkeep in turn {last_turn}.",
}
DUE_NOW = {
    Duty.FUND: "Due now, in this turn of the Chairman's.",
    Duty.NO_DEBT: "Due now, in this turn of the Chairman's.",
    Duty.DIVIDENDS: "Due now, as these dividends are paid.",
    Duty.HIRE: "Due now, in this hire.",
    Duty.FIT: "Due now, in this turn of Shipping's.",
    Duty.WRITER: "Due now, if this Presidency's Trade succeeds." + LAPSES,
    Duty.CONSENT: "Due now, if {family:name} is asked for this consent." + LAPSES,
    Duty.SUPPORT: "Due now, in this election, if {family:name} gets a ballot." + LAPSES,
    Duty.VOTES_FOR: "Due now, in this vote.",
    Duty.VOTES_AGAINST: "Due now, in this vote.",
    Duty.REPAY: "Due now, after this upkeep.",
}
"""For a pledge whose occasion is the business under way."""
MADE_GOOD = "Made good, and kept if it is not reversed before the count."
NOT_COVERED = (
    "It covers no takeover, merger or dissolution: bid for those when the consent is asked."
)
SETTLED = {
    Verdict.KEPT: "Kept in turn {last_turn}.",
    Verdict.BROKEN: "Broken in turn {last_turn}.",
    Verdict.LAPSED: "Lapsed by turn {last_turn}.",
}


def pledge(words: Nouns, owed: Obligation) -> str:
    return f"{words.name(owed.family)}'s {bare_pledge(words, owed)}"


def one_or_count(words: Nouns, owed: Sequence[Obligation]) -> str:
    """One family's pledge in full, or how many there are."""
    if len(owed) == 1:
        return pledge(words, owed[0])
    return f"{len(owed)} of {words.name(owed[0].family)}'s pledges"


def bare_pledge(words: Nouns, owed: Obligation) -> str:
    """What follows "your". It names the family to which the pledge was made just once."""
    duty = words.duty(owed.item, owed.amount, owed.to)
    taker = "" if "{to}" in DUTIES[ledger.duty_of(owed.item)] else f" to {words.name(owed.to)}"
    return f"pledge{taker} {duty}"


def undertaking(words: Nouns, owed: Obligation) -> str:
    """The pledge as a command."""
    return capitalised(words.duty(owed.item, owed.amount, owed.to).removeprefix("to "))


def status(words: Nouns, board: State, owed: Obligation) -> str:
    """When an open pledge falls due, or else how it ended."""
    if owed.verdict is not None:
        return words.format(SETTLED[owed.verdict], last_turn=owed.last_turn)
    if not owed.left:
        return MADE_GOOD
    phrases = DUE_NOW if is_at_hand(board, words.components, owed) else DUE
    phrase = phrases[ledger.duty_of(owed.item)]
    due = words.format(phrase, family=owed.family, to=owed.to, last_turn=owed.last_turn)
    return due if owed.left == owed.amount else f"{remainder(owed)} {due}"


def limits(board: State, item: str) -> str:
    """What a pledge of consent leaves out, wherever there are firms or may be."""
    has_firms = bool(board.firms) or Law.DEREGULATION in board.laws
    return NOT_COVERED * (has_firms and ledger.duty_of(item) is Duty.CONSENT)


def remainder(owed: Obligation) -> str:
    if ledger.duty_of(owed.item) in ledger.SIDES:
        return f"Still to cast: {owed.left}."
    return f"Still to pay: £{owed.left}."


def record(words: Nouns, board: State, family: int) -> str:
    kept, broken = (len(ledger.settled(board, family, it)) for it in (Verdict.KEPT, Verdict.BROKEN))
    if not (kept or broken):
        return f"{words.name(family)}'s word is untried."
    return words.format(
        "{family:name} has kept {kept:#pledge} and broken {broken}.",
        family=family,
        kept=kept,
        broken=broken,
    )


def entries(words: Nouns, board: State) -> Iterator[str]:
    for owed in board.ledger:
        yield f"In the Ledger: {pledge(words, owed)}. {status(words, board, owed)}"
    tested = {it.family for it in board.past_pledges if it.verdict is not Verdict.LAPSED}
    for family in sorted(tested):
        yield record(words, board, family)
