"""The reasons that a family can give with an offer or an answer: those that are true here.

Each rests on the public position alone, and carries its figures in its id. It changes nothing.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from engines.core.events import Note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import sales
from engines.john_company.components import Components
from engines.john_company.rules.deals import plans
from engines.john_company.rules.deals.grounds import abstention, favors, goods, purse, rivals
from engines.john_company.rules.deals.grounds.case import (
    TERM,
    Argument,
    Arguments,
    Case,
    Motive,
    about,
    reverse,
)
from engines.john_company.rules.deals.grounds.kinds import Ground, Preface, reason_id
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Verb


def moves(verb: str, arguments: Iterable[Argument]) -> list[Move]:
    """The bare move, and then the move with each reason."""
    reasons = dict.fromkeys(it.reason for it in arguments)
    return [Move(verb), *(Move(verb, reason) for reason in reasons)]


def for_offer(state: State, box: Components, deal: Deal) -> list[Argument]:
    """A counter says what is wrong with the offer that it answers, or why it wants what is new."""
    case = _case(state, box, deal, deal.author)
    arguments = [*_arguments(case), *rivals.haggling(case, deal)]
    if not deal.offers:
        return arguments
    answered = replace(
        case, gives=deal.last_gives[case.me], gets=deal.last_gives[case.you], moves=deal.last_moves
    )
    raised = {it for it, n in case.gets.items() if n > answered.gets.get(it, 0)}
    raised |= {TERM} if case.moves != answered.moves else set()
    wishes = (
        it
        for it in arguments
        if it.is_for
        and (it.motive is Motive.HAGGLING or (it.part in raised and _is_about_fortunes(it)))
    )
    return [*(it for it in _arguments(answered) if not it.is_for), *wishes]


def for_reply(state: State, box: Components, deal: Deal) -> dict[str, list[Argument]]:
    case = _case(state, box, deal, deal.partner_of(deal.author))
    arguments = [*_arguments(case), *rivals.haggling(case, deal)]
    return {
        Verb.ACCEPT: [it for it in arguments if it.is_for],
        Verb.DECLINE: [it for it in arguments if not it.is_for],
    }


def for_refusal(state: State, box: Components, family: int, prompt: Note) -> list[Argument]:
    """What speaks against giving the consent that is asked for nothing."""
    asker, moves = int(str(prompt.facts["asker"])), (Move(Verb.YES),)
    case = Case(state, box, family, asker, family, prompt.kind, prompt.facts, moves=moves)
    found = (*about(TERM, favors.doing(case, moves)), *rivals.good_faith(case), *rivals.lead(case))
    return [it for it in found if not it.is_for and it.motive is not Motive.BYSTANDER]


def for_no_bid(
    state: State, box: Components, family: int, seller: int, at_hand: str
) -> list[Argument]:
    case = Case(state, box, family, seller, seller, at_hand, sales.matter(state, at_hand))
    gains = (it for it in favors.doing(case, case.plan) if it.is_for and it.motive is Motive.OWN)
    penniless = [] if case.cash(family) else [case.harms(family, Ground.NO_CASH)]
    return [
        *about(TERM, abstention.no_stake(case)),
        *about(TERM, (_prefaced(Preface.PLAN_SUITS, reverse(it)) for it in gains)),
        *about(ids.CASH, (*penniless, *map(reverse, purse.needs(case)))),
        *rivals.bids(case),
        *rivals.good_faith(case),
        *rivals.lead(case),
        *about(TERM, abstention.last_words(case)),
    ]


def _case(state: State, box: Components, deal: Deal, me: int) -> Case:
    you = deal.partner_of(me)
    gives, gets = deal.gives[me], deal.gives[you]
    return Case(
        state, box, me, you, deal.decider, deal.at_hand, deal.matter, gives, gets, deal.moves
    )


def _arguments(case: Case) -> Arguments:
    """Those about one part come in the order of how much they usually tell."""
    found = [*about(TERM, _term(case))]
    for giver, taker, item, number in case.lots():
        argue = favors.pledge if ids.is_obligation(item) else goods.good
        found += about(item, argue(case, giver, taker, item, number))
    found += about(ids.CASH, purse.payment(case))
    found += (*rivals.bids(case), *rivals.good_faith(case), *rivals.lead(case))
    # Nobody argues from a bystander's interest, or from the harm that it does to the listener.
    return (
        it
        for it in found
        if it.motive is not Motive.BYSTANDER and not (it.motive is Motive.LISTENER and it.is_for)
    )


def _term(case: Case) -> Arguments:
    if not case.moves:
        return
    # A family may also pay for what is planned already, against another's bid.
    if plans.covers(case.plan, case.moves):
        yield from favors.doing(case, case.moves)
        return
    yield from favors.doing(case, case.moves, case.plan)
    for it in filter(_is_about_fortunes, favors.doing(case, case.plan, case.moves)):
        if case.me == case.decider and it.is_for:
            yield _prefaced(Preface.PREFERS_PLAN, reverse(it))
        elif case.me != case.decider and not it.is_for:
            yield _prefaced(Preface.PLAN_HARMS, reverse(it))


def _is_about_fortunes(it: Argument) -> bool:
    return it.motive in (Motive.OWN, Motive.COMPANY)


def _prefaced(preface: Preface, it: Argument) -> Argument:
    return replace(it, reason=reason_id(it.reason, preface=preface))
