"""Governors administer, and the Governor General governs."""

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.agenda import again, schedule
from engines.john_company.common.company import (
    acting,
    add_regiments,
    dismiss,
    law_amount,
    officeholder,
    ship_tokens_left,
    treasuries,
)
from engines.john_company.common.india import add_unrest, controlled
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Stake
from engines.john_company.mechanics.asking import FINISH, amounts, ask
from engines.john_company.mechanics.success import SIX, foretell_office_check, make_check
from engines.john_company.names import COMPANY_SHIP, GOVERNOR_GENERAL, Law, Result, Venture
from engines.john_company.rules.deals.promises import claim_bonus
from engines.john_company.rules.offices.trade import pay_bonus
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt, Verb


def unrest_on_failure(state: State) -> int:
    return 2 if Law.ZAMINDAR_TAXES in state.laws else 1


def administer_bonus(state: State) -> int:
    return 1 + acting(state).failed_last


def govern_bonus(state: State, box: Components) -> int:
    return len(controlled(state)) + law_amount(state, box, Law.ZAMINDAR_TAXES, 0)


def begin(state: State, box: Components, office: str) -> None:
    operation, region = acting(state), names.governed_by(office)
    assert region is not None
    operation.pool = box.regions[region].governor_dice + (Law.ZAMINDAR_TAXES in state.laws)
    operation.taxes, operation.bonus, operation.failed_last = 0, 0, False
    schedule(state, Task(Step.GOVERNOR, region), Task(Step.CLOSE_OFFICE, office))


async def administer(table: Table) -> None:
    state, operation, region = table.state, acting(table.state), table.state.task.subject
    office, dice = names.governor_of(region), operation.pool
    family = officeholder(state, office)
    choice = (Move(Verb.ADMINISTER, amount=dice), FINISH) if dice else (FINISH,)
    prompt = note(Prompt.ADMINISTER, region=region, dice=dice)
    if await ask(table, family, prompt, lambda: choice) == FINISH:
        await claim_bonus(table, family, office, operation.bonus)
        return
    result = await roll_to_administer(table, family, region)
    if result is Result.SUCCESS:
        prompt = note(Prompt.ADMINISTER_RESULT, region=region, taxes=operation.taxes)
        moves = yields(state, table.components, region)
        reap(table, family, region, await ask(table, family, prompt, lambda: moves))
    if result is not Result.CATASTROPHE:
        again(state)


async def roll_to_administer(table: Table, family: int, region: str) -> Result:
    state, operation, office = table.state, acting(table.state), names.governor_of(region)
    bonus, unrest = administer_bonus(state), unrest_on_failure(state)
    foretell_office_check(
        table,
        family,
        operation.pool,
        Stake.ADMINISTRATION,
        bonus=bonus,
        unrest=unrest,
        region=region,
    )
    operation.pool -= 1
    result = await make_check(table, family, Venture.ADMINISTER, office, operation.pool + 1)
    if result is Result.SUCCESS:
        operation.bonus += bonus
        pay_bonus(table, family, office, bonus)
    else:
        add_unrest(table, region, unrest)
    operation.failed_last = result is not Result.SUCCESS
    if result is Result.CATASTROPHE:
        dismiss(table, office)
    return result


def yields(state: State, box: Components, name: str) -> list[Move]:
    region = state.regions[name]
    home = region.presidency
    assert home is not None
    moves = _rewards(box, [home], [names.president_of(home)])
    if region.hull:
        moves.append(Move(Verb.BUILD_SHIP, target=ids.sea(box.presidencies[home].sea)))
    elif ship_tokens_left(state, box):
        moves.append(Move(Verb.LAY_KEEL, target=ids.region(name)))
    return moves


def reap(table: Table, family: int, name: str, move: Move) -> None:
    operation, region = acting(table.state), table.state.regions[name]
    if move.verb in (Verb.LAY_KEEL, Verb.BUILD_SHIP):
        region.hull = not region.hull
    take_reward(table, family, move)
    if move.verb == Verb.TAX:
        operation.taxes += 1
        if operation.taxes > 1:
            add_unrest(table, name)


def _rewards(box: Components, armies: list[str], offices: list[str]) -> list[Move]:
    purses = [ids.BALANCE, *map(ids.office, offices)]
    taxes = [Move(Verb.TAX, target=purse, amount=box.prices.tax) for purse in purses]
    return taxes + [Move(Verb.RECRUIT, target=ids.army(army)) for army in armies]


def take_reward(table: Table, family: int, move: Move) -> None:
    state, place = table.state, ids.name_of(move.target)
    if move.verb == Verb.RECRUIT:
        add_regiments(table, place, by=family)
    elif move.verb == Verb.LAY_KEEL:
        tell(table, Happened.KEEL_LAID, family, region=place)
    elif move.verb == Verb.BUILD_SHIP:
        state.seas[place].append(COMPANY_SHIP)
        tell(table, Happened.SHIP_BUILT, family, sea=place)
    else:
        if move.target == ids.BALANCE:
            state.balance += move.amount
        else:
            state.offices[place].treasury += move.amount
        tell(table, Happened.TAXED, family, target=move.target, amount=move.amount)


async def govern(table: Table) -> None:
    state, box = table.state, table.components
    family, office = officeholder(state, GOVERNOR_GENERAL), state.offices[GOVERNOR_GENERAL]
    regions = controlled(state)
    spends = amounts(office.treasury) if regions else []
    move = await ask(
        table,
        family,
        note(Prompt.GOVERN, regions=len(regions)),
        lambda: [*(Move(Verb.GOVERN, amount=spend) for spend in spends), FINISH],
    )
    if move == FINISH:
        return
    result = await roll_to_govern(table, family, move.amount)
    if result is Result.SUCCESS:
        untaxed = regions.copy()
        for left in range(len(regions), 0, -1):
            await _decree(table, family, left, untaxed)
        await claim_bonus(table, family, GOVERNOR_GENERAL, govern_bonus(state, box))
    elif result is Result.FAILURE:
        again(state)


async def roll_to_govern(table: Table, family: int, spend: int) -> Result:
    state = table.state
    state.offices[GOVERNOR_GENERAL].treasury -= spend
    bonus, unrest = govern_bonus(state, table.components), unrest_on_failure(state)
    regions = len(controlled(state))
    foretell_office_check(
        table, family, spend, Stake.GOVERNMENT, bonus=bonus, unrest=unrest, regions=regions
    )
    result = await make_check(table, family, Venture.GOVERN, GOVERNOR_GENERAL, spend)
    assert state.check is not None
    cubes = state.check.faces.count(SIX) + unrest * (result is not Result.SUCCESS)
    for region in controlled(state):
        add_unrest(table, region, cubes)
    if result is Result.SUCCESS:
        pay_bonus(table, family, GOVERNOR_GENERAL, bonus)
    elif result is Result.CATASTROPHE:
        dismiss(table, GOVERNOR_GENERAL)
    return result


def decrees(state: State, box: Components) -> list[Move]:
    others = [office for office in treasuries(state, box) if office != GOVERNOR_GENERAL]
    moves = _rewards(box, list(box.presidencies), others)
    if ship_tokens_left(state, box):
        moves += [Move(Verb.BUILD_SHIP, target=ids.sea(sea)) for sea in state.seas]
    return moves


async def _decree(table: Table, family: int, left: int, untaxed: list[str]) -> None:
    moves = decrees(table.state, table.components)
    move = await ask(table, family, note(Prompt.GOVERN_RESULT, left=left), lambda: moves)
    take_reward(table, family, move)
    if move.verb == Verb.TAX:
        places = [Move(Verb.STIR, target=ids.region(region)) for region in untaxed]
        move = await ask(table, family, note(Prompt.PLACE_UNREST), lambda: places)
        untaxed.remove(ids.name_of(move.target))
        add_unrest(table, ids.name_of(move.target))
