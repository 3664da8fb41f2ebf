"""The Chairman's business: Debt, the offices' treasuries and dividends."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.john_company import ids, names
from engines.john_company.common.company import acting, expectations, holder_of, treasuries
from engines.john_company.common.holdings import majority, owner_of, shares_of, total_shares
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.mechanics.success import odds
from engines.john_company.rules import revenue
from engines.john_company.rules.deals.interests.items import Change, Effect, Item, Proposal, Stage
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Title
from engines.john_company.vocabulary import Verb

AS_GOOD_AS_SURE = 0.99
"""With such odds already, more money is nothing to a Presidency's writers."""


def allocate(proposal: Proposal) -> Iterator[Item]:
    state, moves = proposal.state, proposal.moves
    loans = tuple(it for it in moves if it.verb == Verb.BORROW)
    if loans:
        raised = state.balance + sum(it.amount for it in loans)
        figures = note(Figure.BALANCE, before=state.balance, after=raised)
        effects = _indebted(proposal, len(loans))
        yield Item(loans, _borrowing(proposal, len(loans)), figures, ids.DEBT, (*effects,))
    offices = treasuries(state, proposal.box)
    grants = {it: tuple(move for move in moves if move.target == ids.office(it)) for it in offices}
    for office, given in grants.items():
        if amount := sum(it.amount for it in given):
            had = state.offices[office].treasury
            title = note(Title.FUND, n=amount, office=office)
            figures = note(Figure.TREASURY, before=had, after=had + amount)
            effects = _funded(proposal, office, amount)
            yield Item(given, title, figures, ids.office(office), (*effects,))
    if not proposal.is_whole:
        return
    if not loans:
        title = note(Title.NO_DEBT, is_more=acting(state).loans > 0)
        figures = note(Figure.DEBT_STAYS, n=state.debt)
        yield Item((moves[-1],), title, figures, ids.DEBT, (*_indebted(proposal, 0),))
    for office, given in grants.items():
        if not given and office not in acting(state).allocated:
            title = note(Title.NO_FUNDS, office=office)
            figures = note(Figure.TREASURY_STAYS, n=state.offices[office].treasury)
            yield Item((), title, figures, ids.office(office), (*_funded(proposal, office, 0),))


def _borrowing(proposal: Proposal, loans: int) -> Note:
    state = proposal.state
    asked = min(loans, acting(state).loans + loans - proposal.box.money.free_loans)
    if asked > 0 and shares_of(state, proposal.family) < majority(state):
        return note(Title.ASK_FOR_DEBT, n=loans, asked=asked)
    return note(Title.TAKE_DEBT, n=loans)


def on_expenses(proposal: Proposal, stage: Stage) -> Iterator[Effect]:
    """The upkeep of new ships and officers, which is too routine to give a shareholder a say."""
    before, after = (revenue.expenses(it, proposal.box).total for it in (stage.before, stage.after))
    figures = note(Figure.EXPENSES, before=before, after=after)
    for family in proposal.shareholders if after > before else ():
        yield Effect(family, Change.WORSE, note(Gist.COMPANY_PAYS), figures, is_stake=False)


def _indebted(proposal: Proposal, loans: int) -> Iterator[Effect]:
    state, box = proposal.state, proposal.box
    before = revenue.expenses(state, box).total
    after = revenue.expenses(replace(state, debt=state.debt + loans), box).total
    for family in proposal.shareholders:
        if loans:
            figures = note(Figure.EXPENSES, before=before, after=after)
            yield Effect(family, Change.WORSE, note(Gist.SHARES_LESS_SAFE), figures)
        else:
            figures = note(Figure.EXPENSES_STAY, n=before)
            yield Effect(family, Change.SAME, note(Gist.NO_CHANGE), figures, is_stake=False)


def _funded(proposal: Proposal, office: str, amount: int) -> Iterator[Effect]:
    state, box, home = proposal.state, proposal.box, names.presided_by(office)
    had, holder = state.offices[office].treasury, holder_of(state, office)
    if holder is None:
        return
    change, gist = (
        (Change.BETTER, Gist.OFFICE_FUNDED) if amount else (Change.WORSE, Gist.OFFICE_UNFUNDED)
    )
    if office == names.SHIPPING:
        yield Effect(holder, change, note(gist), note(Figure.TO_SPEND, n=had + amount))
        yield from _fitted(proposal, had, had + amount)
    elif home is not None and box.presidencies[home].home_port in state.closed:
        yield Effect(holder, change, note(gist), note(Figure.PORT_CLOSED))
    elif odds(had).success >= AS_GOOD_AS_SURE:
        yield Effect(
            holder, Change.of(amount), note(gist), note(Figure.BEST_ODDS, dice=had + amount)
        )
    else:
        # The best that a treasury can do is a die to the pound.
        dice = had + amount
        figures = note(Figure.BEST_ODDS, dice=dice) if dice else note(Figure.NO_DICE)
        own, writers = note(gist), note(Gist.WRITERS_UNFUNDED)
        if amount:
            figures = note(Figure.MOST_DICE, n=dice)
            own = note(Gist.BETTER_ODDS, before=had, after=dice)
            writers = note(Gist.TRADE_LIKELIER, before=had, after=dice)
        yield Effect(holder, change, own, figures)
        for family in {*state.presidencies[home].writers} - {holder} if home else ():
            yield Effect(family, change, writers, figures, is_stake=bool(amount) or not had)


def _fitted(proposal: Proposal, before: int, after: int) -> Iterator[Effect]:
    state, box = proposal.state, proposal.box
    if not (ships := unfitted(state, box)):
        return
    could, can = (min(len(ships), it // cost_of(state, box, ships[0])) for it in (before, after))
    figures = note(Figure.FITS, n=can, waiting=len(ships))
    change = Change.BETTER if can > could else Change.SAME if can == len(ships) else Change.WORSE
    gist = Gist.SHIP_WAITS if change is Change.WORSE else Gist.SHIP_AFFORDABLE
    for family in proposal.families:
        if any(owner_of(state, ship) == family for ship in ships):
            yield Effect(family, change, note(gist), figures, change is not Change.SAME)


def allow_debt(proposal: Proposal) -> Iterator[Item]:
    state, loans = proposal.state, int(proposal.is_agreed)
    raised = state.balance + proposal.box.money.loan
    figures = (
        note(Figure.DEBT, debt=state.debt + 1, before=state.balance, after=raised)
        if loans
        else note(Figure.DEBT_STAYS, n=state.debt)
    )
    backing = proposal.toward(majority(state), partial(shares_of, state))
    effects = [proposal.answer_to(state.chair_marker, backing), *_indebted(proposal, loans)]
    yield proposal.item(proposal.moves[0], figures, effects, ids.DEBT)


def pay_dividends(proposal: Proposal) -> Iterator[Item]:
    state, box, move = proposal.state, proposal.box, proposal.moves[0]
    paid, most = move.amount * total_shares(state), state.balance // total_shares(state)
    rises = paid > expectations(state, box) and state.standing < len(box.tracks.expectations)
    kind = Figure.BALANCE_AND_STANDING if rises else Figure.BALANCE
    figures = note(kind, before=state.balance, after=state.balance - paid)
    effects = []
    for family in proposal.shareholders:
        shares = shares_of(state, family)
        gist = note(Gist.RECEIVES, n=move.amount * shares)
        detail = note(Figure.COULD_HAVE, n=most * shares)
        if is_best := move.amount == most:
            detail = note(Figure.SHARES_PAID, n=shares)
        change = Change.of(move.amount or -most)
        effects.append(Effect(family, change, gist, detail, most > 0, is_best=is_best))
    kept = note(Figure.BALANCE_STAYS, n=state.balance)
    yield proposal.item(move, figures if paid else kept, effects, ids.BALANCE)


def write_off(proposal: Proposal) -> Iterator[Item]:
    state, loans, figures = proposal.state, proposal.facts.get("loans"), None
    change, gist = Change.BETTER, Gist.SHARES_SPARED
    if not proposal.is_agreed:
        change, gist = Change.WORSE, Gist.SHARES_LESS_SAFE
        if isinstance(loans, int):
            figures = note(Figure.LOANS, n=loans, spaces=revenue.spaces_for(loans))
    effects = (
        Effect(it, change, note(gist), note(Figure.SHARES_AT_STAKE, n=shares_of(state, it)))
        for it in proposal.shareholders
    )
    yield proposal.item(proposal.moves[0], figures, effects, ids.DEBT)
