"""Whether a pledge would fall due in the business that is already under way."""

from engines.core.events import note
from engines.john_company.common import ledger, sales
from engines.john_company.common.company import acting, holder_of
from engines.john_company.components import Components
from engines.john_company.names import CHAIRMAN, Duty, Phase
from engines.john_company.rules.offices.hiring import hiring_office
from engines.john_company.state import Obligation, State, Step

OFFICE_STEPS = {
    Duty.FUND: Step.CHAIRMAN,
    Duty.NO_DEBT: Step.CHAIRMAN,
    Duty.FIT: Step.SHIPPING,
    Duty.WRITER: Step.PRESIDENCY,
}


def is_at_hand(state: State, box: Components, owed: Obligation) -> bool:
    """Whether the business under way is the pledge's occasion."""
    step, duty = state.task.step, ledger.duty_of(owed.item)
    match duty:
        case Duty.SUPPORT:
            is_under_way = step is Step.ELECT
        case Duty.VOTES_FOR | Duty.VOTES_AGAINST:
            return step in ledger.VOTING
        case Duty.REPAY:
            return state.phase is Phase.UPKEEP and owed.last_turn <= state.turn
        case Duty.CONSENT:
            talks = (it for it in (state.deal, state.plan, *sales.bids(state)) if it is not None)
            asked = (it.matter for it in talks if it.at_hand in ledger.OCCASIONS[duty])
            return any(it.get("asker") == owed.to for it in asked)
        case Duty.HIRE:
            is_under_way = step is Step.HIRE and owed.family == _hirer(state)
        case Duty.DIVIDENDS:
            is_under_way = step is Step.DIVIDENDS and owed.family == holder_of(state, CHAIRMAN)
        case _:
            is_under_way = (
                step is OFFICE_STEPS[duty]
                and holder_of(state, acting(state).office) == owed.family
                and not (acting(state).traded and not acting(state).regions)
            )
    return is_under_way and ledger.can_be_kept(state, box, owed, note(ledger.OCCASIONS[duty][0]))


def _hirer(state: State) -> int | None:
    vacancy = state.hiring
    return None if vacancy is None else holder_of(state, hiring_office(state, vacancy.office))
