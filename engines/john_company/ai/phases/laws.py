"""What a law or a policy would do to each family and to the Company."""

from engines.john_company import names, previews
from engines.john_company.ai.phases import deregulation
from engines.john_company.ai.valuation.gains import NOTHING, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings, india
from engines.john_company.names import Consequence, Law, Phase, Target
from engines.john_company.rules.offices import trade
from engines.john_company.state import State

FOR_THE_COMPANY = {
    Law.SHIP_SUBSIDY: 1.0,
    Law.TRADE_REGULATIONS: 5.0,
    Law.WRITER_GRAFT_REFORM: 3.0,
    Law.TREASURE_REFORM: 3.0,
    Law.SEPOY_RECRUITMENT: 2.0,
    Law.CALICO_ACTS: -4.0,
    Law.ARMY_SPENDING: -4.0,
    Law.ROYAL_PROTECTION: 2.0,
    Law.GOVERNOR_GENERAL: -4.0,
}
"""The pounds that each law brings the Company in a turn, roughly."""


def swapped(outlook: Outlook, one: Target, other: Target) -> Gains:
    def swap(state: State) -> None:
        first, second = state.power.index(one), state.power.index(other)
        state.power[first], state.power[second] = other, one

    return outlook.after(swap)


def policy_gains(outlook: Outlook, space: int, added: bool = False) -> Gains:
    state, box = outlook.state, outlook.box
    printed, amounts = box.dial.spaces[space], previews.policy_cash(state, box, space, added)

    def enact(state: State) -> None:
        for own, amount in zip(state.families, amounts, strict=True):
            own.cash += amount
        at = state.power.index(printed.target)
        above = box.power.spaces[at].above
        if printed.consequence is Consequence.POWER and above is not None:
            state.power[at], state.power[above] = state.power[above], state.power[at]

    return outlook.after(enact, ("policy", printed, added))


def on_passing(outlook: Outlook, law: Law) -> Gains:
    state, box, later = outlook.state, outlook.box, outlook.forecast.later
    if law is Law.DEREGULATION:
        return deregulation.if_passed(outlook)
    minister, amount = state.prime_minister, box.laws[law].amount

    def enact(state: State) -> None:
        state.laws.append(law)
        state.families[minister].passed_laws += 1
        if law is Law.COMPANY_AIDS_GOVERNMENT:
            state.share_value = min(box.tracks.share_value, state.share_value + 1)
        elif law is Law.CALICO_ACTS:
            for family, own in enumerate(state.families):
                own.cash += amount * holdings.targets_owned(
                    state, box, family, Target.MANUFACTURING
                )

    gains = outlook.after(enact, law) + company(FOR_THE_COMPANY.get(law, 0) * later)
    match law:
        case Law.DEBT_RESTRUCTURE:
            return gains + company(state.debt * (later + min(later, 2)))
        case Law.COMPANY_AIDS_GOVERNMENT:
            return gains + company(-state.debt * later)
        case Law.ENVOY_TO_CHINA:
            return gains + company(trade.exports(state, box) * later)
        case Law.WAR_AGAINST_FRANCE:
            return gains + company(-2.5 * amount * min(1, later))
        case Law.BOARD_OF_CONTROL:
            return gains + points(minister, 0.4 * later)
        case Law.WINDOW_TAX_REPEAL:
            windows = {it: holdings.windows_of(state, box, it) for it in outlook.families}
            return gains + outlook.cash(windows) * (0.3 * later)
        case Law.PUBLIC_DEMANDS_IMPEACHMENT if state.bill and state.bill.accused:
            return gains + outlook.dismissal(state.bill.accused)
        case Law.GOVERNOR_GENERAL:
            director = state.offices[names.DIRECTOR].holder
            regions = len(india.controlled(state)) * later
            gains += company(box.money.governor_general_per_region * regions)
            return gains if director is None else gains + outlook.cash({director: regions / 2})
    return gains


def on_failing(outlook: Outlook, law: Law) -> Gains:
    later = min(1, outlook.forecast.to_come(Phase.COMPANY_OPERATION))
    match law:
        case Law.DEREGULATION:
            return deregulation.if_failed(outlook)
        case Law.PUBLIC_DEMANDS_IMPEACHMENT:
            return outlook.standing * (-3 if outlook.state.standing == 1 else -1)
        case Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE:
            return company(-20 * later)
        case Law.WAR_AGAINST_FRANCE:
            return company(-10 * later) + outlook.standing * (
                -0.2 * len(india.controlled(outlook.state))
            )
    return NOTHING
