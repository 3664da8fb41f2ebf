"""Why a family has nothing to bid for in another's decision."""

from engines.john_company import names
from engines.john_company.common import holdings
from engines.john_company.common.company import treasuries
from engines.john_company.rules.deals.grounds import posts
from engines.john_company.rules.deals.grounds.case import Arguments, Case
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.rules.parliament import policy, voting
from engines.john_company.vocabulary import Prompt

SMALL_HOLDING = 3
"""A family's shares are few if the Court has this many times as many."""


def no_stake(case: Case) -> Arguments:
    state, box, me, home = case.state, case.box, case.me, case.state.task.subject
    match case.at_hand:
        case Prompt.HIRE | Prompt.ALLOW_NEPOTISM if state.hiring is not None:
            office = state.hiring.office
            if me not in state.hiring.pool:
                yield case.belittles(me, Ground.NO_CANDIDATE, office=office)
            elif len(state.hiring.pool) == 1:
                yield case.belittles(me, Ground.ONLY_CANDIDATE, office=office)
            elif (at := names.presided_by(office)) and not posts.presidents_bonus(state, box, at):
                yield case.belittles(me, Ground.PRESIDENT_IDLE, home=at)
        case Prompt.DIVIDENDS | Prompt.ELECT | Prompt.BREAK_DEADLOCK | Prompt.ALLOW_DEBT:
            held, total = holdings.shares_of(state, me), holdings.total_shares(state)
            if held * SMALL_HOLDING <= total:
                yield case.belittles(me, Ground.FEW_SHARES, held=held, of=total)
        case Prompt.ALLOCATE | Prompt.BORROW:
            offices = [it for it in treasuries(state, box) if state.offices[it].holder == me]
            if not offices:
                yield case.belittles(me, Ground.NO_TREASURY, of=len(treasuries(state, box)))
        case Prompt.SHIPPING if not any(posts.ships_waiting(case, me)):
            yield case.belittles(me, Ground.NO_SHIP_WAITS)
        case Prompt.PRESIDE | Prompt.SPEND | Prompt.FILL if home in state.presidencies:
            if me not in state.presidencies[home].writers:
                yield case.belittles(me, Ground.NO_WRITER, home=home)
        case Prompt.COMMAND | Prompt.MUSTER if me not in state.presidencies[home].officers:
            yield case.belittles(me, Ground.NO_OFFICER, home=home)
        case Prompt.MILITARY | Prompt.ASSIGN if me not in state.trainees:
            yield case.belittles(me, Ground.NO_TRAINEE)
        case Prompt.VOTE | Prompt.CLOSE_VOTE if (bill := state.bill) is not None:
            votes = sum(voting.voting_cards(state, box, case.you).values())
            if votes < (bill.support + 1 if bill.support >= 0 else -bill.support):
                kind = Ground.TOO_FEW_VOTES
                yield case.belittles(me, kind, support=bill.support, votes=votes)
            if bill.policy is not None:
                space = box.dial.spaces[bill.policy]
                if not policy.net_cash(state, box, space, bill.added_window_tax)[me]:
                    yield case.belittles(me, Ground.POLICY_SPARES)
