"""What a pledge or a promise card is good for, in the figures of this position."""

from msgspec.structs import replace

from engines.core.wording import counted, listed, percent
from engines.john_company import ids, names, previews
from engines.john_company.common import holdings, ledger, routes
from engines.john_company.components import Components
from engines.john_company.names import Duty, Promise
from engines.john_company.rules.offices import governors, trade
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Obligation, State
from engines.john_company.view import View
from engines.john_company.wording.nouns import Nouns

ONE_BREAKS = "One pledge must be broken."
ONE_MAY_BREAK = "One pledge may have to be broken."
CLASHES = {
    Duty.SUPPORT: "{family:name} has already pledged this ballot to {others:name}. " + ONE_BREAKS,
    Duty.HIRE: "{family:name} has already pledged a hire to {others:name}. " + ONE_MAY_BREAK,
    Duty.FIT: "{family:name} has already pledged to fit a ship for {others:name}. " + ONE_MAY_BREAK,
    Duty.WRITER: "{family:name} has already pledged an order to {others:name}. " + ONE_MAY_BREAK,
}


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
            return _votes(words, view, owed)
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


def _votes(words: Nouns, view: View, owed: Obligation) -> str:
    free = view.families[owed.family].votes
    price = max(0, owed.amount - free) * voting.price_of_a_vote(view.board, words.components)
    has = f"{words.name(owed.family)}'s enterprises have {counted(free, 'vote')}"
    return f"{has}, and the rest cost £{price}." if price else f"{has}."


def clash(words: Nouns, board: State, giver: int, taker: int, item: str) -> str:
    """The warning for a pledge of what the giver has already pledged to another family."""
    duty = ledger.duty_of(item)
    others = dict.fromkeys(it.to for it in ledger.owed_by(board, giver, duty) if it.to != taker)
    if not others or duty not in CLASHES:
        return ""
    return words.format(CLASHES[duty], family=giver, others=(*others,))


def already_owed(words: Nouns, board: State, giver: int, item: str) -> str:
    """The pounds or votes of the same kind that the giver has yet to make good."""
    duty, name = ledger.duty_of(item), words.name(giver)
    earlier = [it for it in ledger.owed_by(board, giver, duty) if it.left]
    if earlier and duty in ledger.SIDES:
        votes = listed(f"{counted(it.left, 'vote')} to {words.name(it.to)}" for it in earlier)
        return f"{name} has already pledged {votes}. The same votes count for both."
    if earlier and duty is Duty.REPAY:
        return f"{name} already owes {listed(f'{words.name(it.to)} £{it.left}' for it in earlier)}."
    if earlier and duty is Duty.FUND:
        return f"{name} has already pledged £{sum(it.left for it in earlier)} of the Balance."
    return ""


def backing(words: Nouns, view: View, promise: str) -> str:
    """What the guarantor of a promise card has to make it good with."""
    guarantor, board = ids.number_of(promise), view.board
    name = words.name(guarantor)
    match ids.place_of(promise):
        case Promise.CASH:
            return f"{name} has £{board.families[guarantor].cash} on signing."
        case Promise.ENTERPRISE_VOTES:
            cards = board.families[guarantor].enterprises
            votes = sum(voting.full_votes(board, words.components, it) for it in cards)
            return f"{name}'s enterprises have {counted(votes, 'vote')}."
        case Promise.OFFICE_BONUS:
            offices = holdings.offices_of(board, guarantor)
            bonuses = ((it, _bonus(board, words.components, it)) for it in offices)
            if paid := [f"{bonus} as {words.office(it)}" for it, bonus in bonuses if bonus]:
                return f"As things stand, {name} could earn {listed(paid)}."
            return f"As things stand, no office of {name}'s would earn a bonus."
    return ""


def _bonus(board: State, box: Components, office: str) -> str:
    if (home := names.presided_by(office)) is not None:
        orders = max(map(len, routes.every_route(replace(board, filled={}), box, home)), default=0)
        pounds = trade.bonuses(board, box, orders, ())[0]
    elif office == names.GOVERNOR_GENERAL:
        pounds = governors.govern_bonus(board, box)
    elif office == names.SUPERINTENDENT:
        pounds = trade.exports(board, box)
    else:
        return "£1 or £2 a success" if names.governed_by(office) else ""
    return f"£{pounds}" if pounds else ""
