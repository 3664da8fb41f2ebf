"""The Vote to Deregulate, which changes the Company's prospects as well as the families'."""

from engines.john_company.ai.valuation.gains import Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common.holdings import is_crown, owned
from engines.john_company.names import Enterprise, Law
from engines.john_company.state import State

FOUNDER = 0.5
"""What a family with a ship to its name may make of a firm, for each stake and turn."""
RIVALRY_COST = 2.0
"""What firms take from the Company's trade in a turn."""


def if_passed(outlook: Outlook) -> Gains:
    state, box, turns = outlook.state, outlook.box, min(3, outlook.forecast.later + 1)

    def deregulate(state: State) -> None:
        state.laws.append(Law.DEREGULATION)
        state.families[state.prime_minister].passed_laws += 1
        state.debt -= state.debt // 2
        state.standing = box.deregulation.standing_after

    gains = outlook.reforecast(deregulate)
    for family in outlook.families:
        if owned(state, box, family, Enterprise.SHIPYARD) and not is_crown(state, family):
            stakes = len(owned(state, box, family, Enterprise.WORKSHOP)) + 1
            gains += points(family, FOUNDER * min(stakes, 3) * turns)
    return gains + company((state.debt // 2 - RIVALRY_COST) * turns)


def if_failed(outlook: Outlook) -> Gains:
    def renew(state: State) -> None:
        state.share_value = min(outlook.box.tracks.share_value, state.share_value + 1)

    return outlook.after(renew)
