"""The Company's offices, ships and Standing, which many phases touch."""

from engines.john_company import names
from engines.john_company.common.holdings import pay_royalty
from engines.john_company.common.telling import tell
from engines.john_company.components import Components, Policy
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.names import COMPANY_SHIP, EXTRA_SHIP, Enterprise, Law, Phase
from engines.john_company.state import Operation, State, Table
from engines.john_company.vocabulary import Happened, Setback


def holder_of(state: State, office: str) -> int | None:
    """The family that holds the office. None if it is vacant or not in play."""
    found = state.offices.get(office)
    return None if found is None else found.holder


def acting(state: State) -> Operation:
    assert state.operation is not None
    return state.operation


def officeholder(state: State, office: str) -> int:
    holder = state.offices[office].holder
    assert holder is not None
    return holder


def has_minister(state: State) -> bool:
    """Until the setup cards are taken, the state names the first family only for want of one."""
    is_dealt = bool(state.draft) or any(it.setup_cards for it in state.families)
    return not (is_dealt and state.phase is Phase.SET_UP)


def director(state: State) -> str:
    """The Director of Trade, or the Governor General who has replaced that office."""
    return names.DIRECTOR if names.DIRECTOR in state.offices else names.GOVERNOR_GENERAL


def treasuries(state: State, box: Components) -> list[str]:
    return [director(state), names.SHIPPING, *map(names.president_of, box.presidencies)]


def vacancies(state: State) -> int:
    return sum(office.holder is None for office in state.offices.values())


def vacate(state: State, office: str) -> None:
    state.offices[office].holder = None
    state.offices[office].fatigue = 0


def dismiss(table: Table, office: str) -> None:
    """Send the officeholder back to the supply, without a pension."""
    holder = officeholder(table.state, office)
    vacate(table.state, office)
    table.tell(Happened.DISMISSED, holder, office=office)


def law_amount(state: State, box: Components, law: Law, otherwise: int) -> int:
    """The law's figure while it is in force, and `otherwise` when it is not."""
    return box.laws[law].amount if law in state.laws else otherwise


def is_deregulated(state: State) -> bool:
    return Law.DEREGULATION in state.laws


def window_taxes(state: State, policy: Policy, added: bool) -> int:
    """How many window taxes fall due. The Repeal spares its own policy's, once it is proposed."""
    proposed = None if state.bill is None else state.bill.law
    return added + (policy.window_tax and Law.WINDOW_TAX_REPEAL not in (*state.laws, proposed))


def cubes_left(state: State, box: Components) -> int:
    fatigue = sum(office.fatigue for office in state.offices.values())
    return box.supply.cubes - fatigue - sum(region.unrest for region in state.regions.values())


def ship_tokens_left(state: State, box: Components) -> int:
    used = sum(sea.count(COMPANY_SHIP) + sea.count(EXTRA_SHIP) for sea in state.seas.values())
    return box.supply.company_ships - used - sum(region.hull for region in state.regions.values())


def remove_ship(state: State, sea: str, ship: str) -> None:
    state.seas[sea].remove(ship)
    if ship in state.fatigued:
        state.fatigued.remove(ship)


def add_regiments(table: Table, presidency: str, number: int = 1, by: int | None = None) -> None:
    table.state.presidencies[presidency].regiments += number
    tell(table, Happened.REGIMENTS_RAISED, by, army=presidency, number=number)
    pay_royalty(table, Enterprise.FOUNDRY, number)


def expectations(state: State, box: Components) -> int:
    return box.tracks.expectations[state.standing - 1] if state.standing else 0


def has_failed(state: State) -> bool:
    return state.standing == 0


def foretell_failure(table: Table, spaces: int) -> None:
    if 0 < table.state.standing <= spaces:
        table.foretell(Foretold.COMPANY_FAILS)


def lower_standing(table: Table, spaces: int, cause: Setback) -> None:
    state = table.state
    if has_failed(state):
        return
    foretell_failure(table, spaces)
    state.standing = max(0, state.standing - spaces)
    if has_failed(state):
        table.tell(Happened.COMPANY_FAILED, spaces=spaces, cause=cause)
    else:
        expected = expectations(state, table.components)
        table.tell(Happened.STANDING_FELL, spaces=spaces, expectations=expected)
