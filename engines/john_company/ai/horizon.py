"""How far a fork is played on."""

from engines.core.runner import Until
from engines.john_company.ai.valuation.ending import is_solvable
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.state import State, Step

HOUSEHOLD = (Phase.FAMILY, Phase.FIRMS, Phase.HIRING)
"""Phases that one rollout plays through together, since no die is rolled between them."""
CLOSING = (Phase.PARLIAMENT, Phase.UPKEEP)


def business_ends(start: State) -> Until[State]:
    """Stop when the phase or the office is over, before the dice that follow."""
    stretch = HOUSEHOLD if start.phase in HOUSEHOLD else (start.phase,)
    next_offices = [task for task in start.agenda if task.step is Step.OPEN_OFFICE]

    def is_over(state: State) -> bool:
        is_past = state.phase not in stretch or state.task in next_offices
        return is_past and state.phase is not Phase.FINAL_SCORING

    return is_over


def scoring_is_due(start: State, box: Components) -> Until[State]:
    """As `business_ends`, but stop where the ending can be solved, and go on to it if near."""
    is_last_turn = start.turn == box.scenarios[start.scenario].last_turn
    if is_last_turn and start.phase in CLOSING and not start.firms and start.crown is None:
        return is_solvable
    is_over = business_ends(start)
    return lambda state: is_over(state) or is_solvable(state)
