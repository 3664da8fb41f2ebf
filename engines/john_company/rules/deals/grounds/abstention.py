"""Why a family has nothing to bid for in another's decision."""

from engines.john_company import names
from engines.john_company.common import holdings
from engines.john_company.common.company import treasuries
from engines.john_company.rules.deals.grounds import posts
from engines.john_company.rules.deals.grounds.case import Arguments, Case
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.rules.parliament import policy, voting
from engines.john_company.vocabulary import Prompt, Verb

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
            both, needed = held + holdings.shares_of(state, case.you), holdings.majority(state)
            if not held:
                yield case.belittles(me, Ground.NO_SHARES)
            elif case.at_hand == Prompt.DIVIDENDS and held * SMALL_HOLDING <= total:
                yield case.belittles(me, Ground.FEW_SHARES, held=held, of=total)
            elif case.at_hand == Prompt.ELECT and both < needed:
                yield case.belittles(me, Ground.CHAIR_OUT_OF_REACH, both=both, needed=needed)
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
            yield case.belittles(me, Ground.RESULT_SUITS, support=bill.support)
            yield from _unturnable(case, bill.support)
            if bill.policy is not None:
                space = box.dial.spaces[bill.policy]
                if not policy.net_cash(state, box, space, bill.added_window_tax)[me]:
                    yield case.belittles(me, Ground.POLICY_SPARES)


def _unturnable(case: Case, support: int) -> Arguments:
    state, box, voter, passes = case.state, case.box, case.you, support >= 0
    side, needed = (Verb.VOTE_AGAINST, support + 1) if passes else (Verb.VOTE_FOR, -support)
    votes = sum(voting.voting_cards(state, box, voter).values())
    votes += case.cash(voter) // voting.price_of_a_vote(state, box)
    if voting.why_not_side(state, voter, side) is not None:
        word = "against" if passes else "for"
        yield case.belittles(case.me, Ground.CANNOT_TURN, support=support, side=word)
    elif votes < needed:
        yield case.belittles(case.me, Ground.TOO_FEW_VOTES, support=support, votes=votes)


def last_words(case: Case) -> Arguments:
    """What a family can say of any decision, when the position shows no plainer reason."""
    state, me, pair = case.state, case.me, {case.me, case.you}
    if any(it.task == state.task and {it.opener, it.other} == pair for it in state.talks):
        yield case.belittles(me, Ground.HAS_TALKED)
    if case.cash(me):
        yield case.belittles(me, Ground.TOO_DEAR, cash=case.cash(me))
    yield case.belittles(me, Ground.CONTENT)
