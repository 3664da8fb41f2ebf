"""What an action is about: the terms of its deal, and the moves that it makes or lets stand."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.events import Facts
from engines.core.moves import Move
from engines.john_company.ai.coach.business import RETIRING, Business
from engines.john_company.ai.deals.talks import IN_TALKS
from engines.john_company.ai.policy import announced_so_far
from engines.john_company.common import sales
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Prompt, Verb

OPENINGS = (Verb.DEAL, Verb.ANSWER)


class Matter(NamedTuple):
    """One family's moves at one kind of question."""

    family: int
    at_hand: str
    moves: Sequence[Move]
    facts: Facts


def is_talk(action: Business) -> bool:
    return action.played[0].prompt.kind in IN_TALKS or action.moves[0].verb in OPENINGS


def is_retirement(action: Business) -> bool:
    return action.played[0].prompt.kind in RETIRING and action.moves[0].aside_of is None


def is_announcement(action: Business) -> bool:
    return action.played[-1].prompt.kind == Prompt.ANNOUNCE


def deal_in(action: Business) -> Deal | None:
    """The terms that the action offers or accepts."""
    if action.moves[-1].verb not in (Verb.OFFER, Verb.ACCEPT):
        return None
    return action.start.after(*action.moves[:-1]).state.deal


def deal_declined(action: Business) -> Deal | None:
    return action.before.deal if action.moves[0].verb == Verb.DECLINE else None


def own_matter(action: Business) -> Matter:
    """The moves that the seat makes or announces. An aside in their midst is left out."""
    first, spelled = action.played[0].prompt, [it for it in action.moves if it.aside_of is None]
    if first.kind != Prompt.ANNOUNCE:
        return Matter(action.seat, first.kind, spelled, first.facts)
    assert action.start.question is not None
    moves = [*announced_so_far(action.start.question), *spelled]
    return Matter(action.seat, str(first.facts["at_hand"]), moves, {})


def matter_of_talks(action: Business, deal: Deal | None) -> Matter | None:
    """The deal's binding term or, with no deal, the plan that stands."""
    if deal is not None:
        return Matter(deal.decider, deal.at_hand, deal.moves, deal.matter) if deal.moves else None
    if (plan := action.before.plan) is None:
        return None
    facts = sales.matter(action.before, plan.at_hand)
    return Matter(plan.family, plan.at_hand, plan.moves, facts)
