"""What keeping a pledge would do, in the figures of this position."""

from engines.core.wording import counted, listed, percent
from engines.john_company import ids, names, previews
from engines.john_company.common import ledger
from engines.john_company.components import Components
from engines.john_company.names import Duty
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Obligation, State
from engines.john_company.view import View
from engines.john_company.wording.nouns import Nouns


def stakes(words: Nouns, view: View, owed: Obligation) -> str:
    board, box, number = view.board, words.components, owed.amount
    match ledger.duty_of(owed.item):
        case Duty.FUND:
            return _funding(words, board, ids.name_of(owed.item), number)
        case Duty.NO_DEBT:
            return f"Debt stays {board.debt}, and expenses are £{view.company.expenses.total}."
        case Duty.DIVIDENDS:
            paid = previews.dividends(board, box, number)
            each = (f"{words.name(it)} £{paid.cash[it]}" for it in (owed.to, owed.family))
            return f"If the Balance has £{paid.total} to spare, that pays {listed(each)}."
        case Duty.SUPPORT:
            shares = counted(view.families[owed.family].shares, "share")
            return f"{shares}, of the {view.company.majority} that win."
        case Duty.VOTES_FOR | Duty.VOTES_AGAINST:
            return _votes(view, box, owed)
        case Duty.REPAY:
            return f"{words.name(owed.family)} has £{board.families[owed.family].cash} on signing."
    return ""


def _funding(words: Nouns, board: State, office: str, amount: int) -> str:
    had, home = board.offices[office].treasury, names.presided_by(office)
    treasury = f"Treasury £{had} → £{had + amount}."
    if office == names.SHIPPING:
        return treasury
    if home is not None and not previews.trade_plans(board, words.components, home):
        return f"{treasury} It has no Trade open now."
    before, after = (percent(previews.odds(it).success) for it in (had, had + amount))
    return f"{treasury} At best {counted(had + amount, 'die|dice')}: {before} → {after}."


def _votes(view: View, box: Components, owed: Obligation) -> str:
    free = view.families[owed.family].votes
    price = max(0, owed.amount - free) * voting.price_of_a_vote(view.board, box)
    has = f"Its enterprises have {counted(free, 'vote')}"
    return f"{has}, and the rest cost £{price}." if price else f"{has}."
