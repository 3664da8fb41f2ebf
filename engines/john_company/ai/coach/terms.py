"""A say in a deal as one short command."""

from collections.abc import Iterable

from engines.core.wording import listed
from engines.john_company import ids
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.ai.coach.matter import Matter, deal_in
from engines.john_company.ai.coach.steps import plain_label
from engines.john_company.ai.coach.titles import summed
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.names import Duty, Enterprise
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Verb

LONGEST = 90
"""The characters beyond which a title leaves a binding term to the steps."""
NO_DEAL: dict[str, str] = {
    Verb.DECLINE: "Decline the offer",
    Verb.WITHDRAW: "Walk away from the deal",
}


def title(words: Words, action: Business) -> str:
    last, deal = action.moves[-1], deal_in(action)
    if deal is None:
        return NO_DEAL.get(last.verb) or plain_label(words, action.before, action.played[-1])
    lead = "Accept:" if last.verb == Verb.ACCEPT else "Counter:" if deal.offers else "Offer to"
    whole = f"{lead} {_terms(words, deal, action.seat, _bound(words, action.before, deal))}"
    if len(whole) <= LONGEST or not deal.moves:
        return whole
    doing = "sell this decision" if deal.decider == action.seat else "do as you say"
    return f"{lead} {_terms(words, deal, action.seat, doing)}"


def _bound(words: Words, state: State, deal: Deal) -> str:
    """The binding term, if there is one."""
    moves = [it for it in deal.moves if it != FINISH] or deal.moves
    whole = summed(words, state, Matter(deal.decider, deal.at_hand, moves, deal.matter))
    return whole or ", then ".join(words.doings(deal.at_hand, moves, deal.matter))


def _terms(words: Words, deal: Deal, seat: int, doing: str) -> str:
    """What the seat would do, and for what."""
    other = deal.partner_of(seat)
    name = words.name(other)
    gives, gets = (list(_lots(words, deal, it)) for it in (seat, other))
    own = [f"give {name} {listed(gives)}"] * bool(gives)
    own += [doing] * (bool(doing) and deal.decider == seat)
    if not own:
        taken = [f"take {listed(gets)} from {name}"] * bool(gets)
        return listed(taken + [f"bind {name} to {doing}"] * bool(doing))
    said = listed(own) + f" {'for' if gives else f'if {name} gives'} {listed(gets)}" * bool(gets)
    if doing and deal.decider == other:
        said += f", binding {name} to {doing}" if gets else f" to {doing}"
    return said


def _lots(words: Words, deal: Deal, giver: int) -> Iterable[str]:
    """What a family gives, in fewer words than the steps have for it."""
    for item, number in deal.gives[giver].items():
        if item == ids.obligation(Duty.REPAY):
            yield f"£{number} later"
        elif ids.kind_of(item) == "promise":
            yield "a promise"
        elif words.components.kind_of.get(ids.name_of(item)) is Enterprise.SHIPYARD:
            yield "a shipyard"
        else:
            yield words.lot(item, number, deal.partner_of(giver))
