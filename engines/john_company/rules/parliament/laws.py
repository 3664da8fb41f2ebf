"""What laws do at once, on passing or failing. A lasting effect is in the rule that it changes."""

from engines.core.events import note
from engines.core.moves import PASS, Move
from engines.john_company import ids, names
from engines.john_company.common import india
from engines.john_company.common.company import (
    add_regiments,
    dismiss,
    holder_of,
    lower_standing,
    remove_ship,
)
from engines.john_company.common.telling import tell
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import EXTRA_SHIP, Duty, Law, Target
from engines.john_company.rules.india import armies, events
from engines.john_company.rules.london.retirement import pension_off
from engines.john_company.rules.offices.hiring import open_china
from engines.john_company.rules.parliament import policy
from engines.john_company.state import Bill, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Setback, Verb


async def on_passing(table: Table, bill: Bill, law: Law) -> None:
    state, amount = table.state, table.components.laws[law].amount
    match law:
        case Law.CALICO_ACTS:
            policy.pay_for_each(table, Target.MANUFACTURING, amount)
        case Law.ENVOY_TO_CHINA if names.SUPERINTENDENT not in state.offices:
            await open_china(table)
        case Law.ARMY_SPENDING:
            for presidency in state.presidencies:
                add_regiments(table, presidency, amount)
        case Law.DEBT_RESTRUCTURE:
            state.debt = 0
            table.tell(Happened.DEBT_CLEARED)
        case Law.GOVERNOR_GENERAL:
            _create_governor_general(table)
        case Law.WRITER_PRIVILEGES:
            repeal(table, Law.WRITER_GRAFT_REFORM)
        case Law.WRITER_GRAFT_REFORM:
            repeal(table, Law.WRITER_PRIVILEGES)
        case Law.COMPANY_AIDS_GOVERNMENT:
            raise_share_value(table)
        case Law.PUBLIC_DEMANDS_IMPEACHMENT:
            if bill.accused is not None and holder_of(state, bill.accused) is not None:
                dismiss(table, bill.accused)
        case Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE:
            await policy.enact(table, bill.added_window_tax)
        case Law.WAR_AGAINST_FRANCE:
            await _requisition(table, amount)


async def on_failing(table: Table, law: Law) -> None:
    state = table.state
    match law:
        case Law.PUBLIC_DEMANDS_IMPEACHMENT:
            lower_standing(table, 1, Setback.IMPEACHMENT)
        case Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE:
            for region in state.presidencies:
                table.tell(Happened.FAMINE, region=region)
                india.close_northernmost(table, region)
                state.events.cascaded = []
            for region in india.controlled(state):
                india.add_unrest(table, region)
        case Law.WAR_AGAINST_FRANCE:
            await events.invade_from_the_sea(table, when_calm=None)
            state.events.cascaded = []


def repeal(table: Table, law: Law) -> None:
    if law in table.state.laws:
        table.state.laws.remove(law)
        table.state.law_discards.append(law)
        table.tell(Happened.REPEALED, law=law)


def raise_share_value(table: Table) -> None:
    if table.state.share_value < table.components.tracks.share_value:
        table.state.share_value += 1
        table.foretell(Foretold.SHARE_VALUE, value=table.state.share_value)
        table.tell(Happened.SHARE_VALUE_ROSE, value=table.state.share_value)


def _create_governor_general(table: Table) -> None:
    state = table.state
    for name, region in state.regions.items():
        office, region.hull = names.governor_of(name), False
        if (governor := holder_of(state, office)) is not None:
            pension_off(state, office)
            table.tell(Happened.TERM_ENDED, governor, office=office)
        state.offices.pop(office, None)
    state.offices[names.GOVERNOR_GENERAL] = state.offices.pop(names.DIRECTOR)
    if table.version >= 4:
        # Left with an office that is gone, the pledge could only be broken.
        for owed in state.ledger:
            if owed.item == ids.obligation(Duty.FUND, names.DIRECTOR):
                owed.item = ids.obligation(Duty.FUND, names.GOVERNOR_GENERAL)
    table.tell(Happened.GOVERNOR_GENERAL_CREATED)


def _ships(state: State) -> list[str]:
    return [
        ids.ship(sea, ship)
        for sea, ships in state.seas.items()
        for ship in dict.fromkeys(ships)
        if ship != EXTRA_SHIP
    ]


def _troops(state: State) -> list[str]:
    troops = []
    for home, army in state.presidencies.items():
        troops += [ids.regiment(home)] if army.regiments or army.exhausted_regiments else []
        families = sorted({*army.officers, *army.exhausted_officers})
        troops += [ids.officer(home, family) for family in families]
    return troops


async def _requisition(table: Table, number: int) -> None:
    state = table.state
    for prompt, lister in (
        (Prompt.REQUISITION_SHIPS, _ships),
        (Prompt.REQUISITION_TROOPS, _troops),
    ):
        for left in range(number, 0, -1):
            moves = [Move(Verb.REQUISITION, piece) for piece in lister(state)]
            move = await ask(table, state.prime_minister, note(prompt, left=left), moves.copy)
            if move != PASS:
                _send_to_war(state, move.piece)
                tell(table, Happened.REQUISITIONED, state.prime_minister, piece=move.piece)


def _send_to_war(state: State, piece: str) -> None:
    place = ids.place_of(piece)
    if ids.kind_of(piece) == "ship":
        remove_ship(state, place, ids.name_of(piece))
    elif ids.kind_of(piece) == "officer":
        armies.remove_officer(state, place, ids.number_of(piece))
    elif state.presidencies[place].exhausted_regiments:
        state.presidencies[place].exhausted_regiments -= 1
    else:
        state.presidencies[place].regiments -= 1
