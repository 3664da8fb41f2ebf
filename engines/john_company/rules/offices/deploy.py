"""A Commander buys local alliances and deploys."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import india
from engines.john_company.common.agenda import again, clockwise
from engines.john_company.common.company import acting, officeholder
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.telling import by_family, retract, tell
from engines.john_company.components import Components
from engines.john_company.crown.cubes import settle
from engines.john_company.crown.rewards import for_deploy
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.foresight.vocabulary import Stake
from engines.john_company.mechanics.asking import FINISH, ask, consents, refusers
from engines.john_company.mechanics.success import make_check
from engines.john_company.names import Law, Result, Venture
from engines.john_company.rules.india import armies
from engines.john_company.state import Elephant, Office, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

COMMIT_ALL = Move(Verb.COMMIT, ids.ALL)


def why_not_ally(state: State, box: Components, home: str, name: str) -> Note | None:
    alliance, office = box.alliances[name], state.offices[names.president_of(home)]
    if alliance.army != home or name in state.presidencies[home].alliances:
        return note(Refusal.NOT_FOR_HIRE)
    if acting(state).deployed:
        return note(Refusal.ALLIANCES_FIRST)
    if office.holder is None:
        return note(Refusal.NO_PRESIDENT)
    if alliance.cost > office.treasury:
        return note(Refusal.TOO_DEAR, cost=alliance.cost, cash=office.treasury)
    if refused := refusers(state, ids.alliance(name)):
        return note(Refusal.CONSENT_REFUSED, families=tuple(refused))
    return None


def in_reach(state: State, box: Components, home: str) -> list[str]:
    held = india.controlled(state, home)
    near = (other for region in held for other in box.regions[region].neighbours)
    return list(dict.fromkeys((home, *held, *near)))


def why_not_target(state: State, box: Components, home: str, name: str) -> Note | None:
    """The reason why the Army may not deploy to a region that is within reach."""
    region = state.regions[name]
    if (name in box.presidencies and name != home) or region.presidency not in (None, home):
        return note(Refusal.ANOTHERS_REGION, region=name)
    if region.presidency and not (region.unrest or india.closed_orders(state, box, name)):
        return note(Refusal.NOTHING_TO_RESTORE, region=name)
    return None


def why_not_deploy(state: State, box: Components, home: str, name: str) -> Note | None:
    ready = armies.ready_strength(state, box, home)
    return why_not_target(state, box, home, name) or _why_too_weak(state, ready, name)


def _why_too_weak(state: State, ready: int, name: str) -> Note | None:
    defence = india.strength(state, name)
    return None if ready > defence else note(Refusal.TOO_WEAK, strength=ready, defence=defence)


def orders_for(state: State, box: Components, home: str) -> list[Move]:
    """What the Commander can do, other than finish."""
    return list(orders(state, box, home))


def orders(state: State, box: Components, home: str) -> Iterator[Move]:
    army = ids.army(home)
    for name, alliance in box.alliances.items():
        if alliance.army == home and why_not_ally(state, box, home, name) is None:
            yield Move(Verb.ALLY, ids.alliance(name), army, alliance.cost)
    ready = armies.ready_strength(state, box, home)
    for region in in_reach(state, box, home) if ready else ():
        if not (_why_too_weak(state, ready, region) or why_not_target(state, box, home, region)):
            yield Move(Verb.DEPLOY, army, ids.region(region))


def _why_not(state: State, box: Components, home: str, move: Move) -> Note | None:
    if move.verb == Verb.ALLY:
        return why_not_ally(state, box, home, ids.name_of(move.piece))
    if move.verb != Verb.DEPLOY:
        return None
    if (region := ids.name_of(move.target)) not in in_reach(state, box, home):
        return note(Refusal.TOO_FAR)
    return why_not_deploy(state, box, home, region)


async def command(table: Table) -> None:
    state, box, home = table.state, table.components, table.state.task.subject
    family = state.presidencies[home].commander
    if family is None:
        return
    move = await ask(
        table,
        family,
        note(Prompt.COMMAND, army=home),
        lambda: [*orders_for(state, box, home), FINISH],
        lambda move: _why_not(state, box, home, move),
    )
    if move == FINISH:
        return
    again(state)
    if move.verb == Verb.DEPLOY:
        await deploy(table, family, home, ids.name_of(move.target))
        return
    president = officeholder(state, names.president_of(home))
    favor = Move(Favor.COMMANDER_ALLIANCE_CONSENT, move.piece, move.target)
    if await consents(table, family, president, Prompt.ALLOW_ALLIANCE, move.piece, favor=favor):
        ally(table, family, move)
        if state.crown is not None:
            state.crown.briefed = []
    else:
        state.plan = None


def ally(table: Table, family: int, move: Move) -> None:
    home, name = ids.name_of(move.target), ids.name_of(move.piece)
    table.state.offices[names.president_of(home)].treasury -= move.amount
    table.state.presidencies[home].alliances.append(name)
    tell(table, Happened.ALLIED, family, alliance=name, army=home, cost=move.amount)


def commit(state: State, home: str, piece: str) -> None:
    armies.exhaust(state, home, piece)
    acting(state).troops.append(piece)


async def deploy(table: Table, family: int, home: str, target: str) -> None:
    acting(table.state).deployed, acting(table.state).target = True, target
    await march(table, family, home, target, await _muster(table, family, home, target))


async def march(table: Table, family: int, home: str, target: str, dice: int) -> None:
    """Resolve a Deploy with the troops that have been committed."""
    state, operation = table.state, acting(table.state)
    operation.deployed, operation.target = True, target
    troops, defence = tuple(operation.troops), india.strength(state, target)
    tell(
        table,
        Happened.DEPLOYED,
        family,
        army=home,
        region=target,
        troops=troops,
        strength=dice + defence,
        defence=defence,
        dice=dice,
    )
    _foretell_deploy(table, family, target, troops, Stake.STRENGTH)
    result = await make_check(table, family, Venture.DEPLOY, home, dice)
    if result is Result.SUCCESS:
        _foretell_spoils(table, family, target, troops)
    officers = armies.officers_among(troops)
    survivors = armies.roll_for_losses(table, home, officers)
    retract(table, *Stake)
    operation.target, operation.troops = None, []
    if result is Result.SUCCESS:
        with_crown = state.crown is not None and not is_crown(state, family)
        if with_crown and (favor := for_deploy(state, home, target, officers)) is not None:
            settle(table, family, favor)
        _plunder(table, family, target, survivors, len(troops) - len(officers))
        _conquer(table, family, home, target)
    elif result is Result.CATASTROPHE:
        armies.disgrace_commander(table, home)


async def _muster(table: Table, family: int, home: str, target: str) -> int:
    """Exhaust pieces until the Commander rolls, and say with how many dice."""
    state, box, troops = table.state, table.components, acting(table.state).troops
    defence = india.strength(state, target)

    def moves() -> list[Move]:
        ready, dice = armies.ready_troops(state, home), armies.strength_of(box, troops) - defence
        found = [COMMIT_ALL] if len(ready) > 1 else []
        found += [Move(Verb.COMMIT, it, ids.region(target)) for it in dict.fromkeys(ready)]
        return [*found, Move(Verb.ROLL, amount=dice)] if dice > 0 else found

    def why_not(move: Move) -> Note | None:
        if move.verb == Verb.ROLL and (strength := armies.strength_of(box, troops)) <= defence:
            return note(Refusal.TOO_WEAK, strength=strength, defence=defence)
        return None

    prompt = note(Prompt.MUSTER, army=home, region=target, defence=defence)
    _foretell_deploy(table, family, target, armies.ready_troops(state, home), Stake.WHOLE_ARMY)
    while (move := await ask(table, family, prompt, moves, why_not, pause=True)).verb != Verb.ROLL:
        for piece in armies.ready_troops(state, home) if move == COMMIT_ALL else [move.piece]:
            commit(state, home, piece)
        _foretell_deploy(table, family, target, troops, Stake.STRENGTH)
    return move.amount


def _foretell_deploy(
    table: Table, family: int, target: str, troops: Sequence[str], opening: Stake
) -> None:
    if not table.is_previewed:
        return
    state = table.state
    strength, defence = armies.strength_of(table.components, troops), india.strength(state, target)
    retract(table, *Stake)
    if strength <= defence:
        table.foretell(Stake.TOO_WEAK, strength=strength, defence=defence)
        return
    table.foretell(opening, strength=strength, defence=defence)
    table.foretell(Stake.ODDS, dice=strength - defence)
    _foretell_spoils(table, family, target, troops)
    table.foretell(Stake.COMMAND_AT_RISK, family=family, trophies=armies.at_stake(state, family))
    armies.foretell_losses(table, armies.officers_among(troops))


def _foretell_spoils(table: Table, family: int, target: str, troops: Sequence[str]) -> None:
    if not table.is_previewed:
        return
    state, box, region = table.state, table.components, table.state.regions[target]
    orders = len(india.closed_orders(state, box, target))
    kind = Stake.CONQUEST if region.presidency is None else Stake.RESTORATION
    table.foretell(kind, region=target, orders=orders, trophies=region.tower, unrest=region.unrest)
    loot, cash = spoils(state, box, family, target, troops)
    table.foretell(
        Stake.LOOT if cash else Stake.LOOT_DIVERTED, loot=loot, cash=by_family(state, cash)
    )


def loot_in(state: State, box: Components, target: str) -> int:
    region = state.regions[target]
    token = 0 if region.looted else box.regions[target].loot
    return region.tower * box.money.loot_per_tower + token


def divide_loot(
    state: State, loot: int, commander: int, officers: list[int], others: int
) -> dict[int | None, int]:
    """Each family's share, and under None the bank's for regiments and alliances."""
    claims: list[int | None] = [commander, *sorted(officers, key=clockwise(state, commander).index)]
    paid = list(islice(cycle(claims + [None] * others), max(loot, len(claims))))
    return {claimant: paid.count(claimant) for claimant in dict.fromkeys(paid)}


def spoils(
    state: State, box: Components, commander: int, target: str, troops: Sequence[str]
) -> tuple[int, dict[int, int]]:
    """The loot if no officer falls, and each family's share, which Treasure Reform takes away."""
    officers = armies.officers_among(troops)
    others = len(troops) - len(officers)
    shares = divide_loot(state, loot_in(state, box, target), commander, officers, others)
    cash = {family: amount for family, amount in shares.items() if family is not None}
    return sum(shares.values()), {} if Law.TREASURE_REFORM in state.laws else cash


def _plunder(table: Table, family: int, target: str, officers: list[int], others: int) -> None:
    state = table.state
    shares = divide_loot(state, loot_in(state, table.components, target), family, officers, others)
    loot = sum(shares.values())
    state.regions[target].looted = True
    table.tell(Happened.LOOTED, family, region=target, loot=loot)
    if Law.TREASURE_REFORM in state.laws:
        state.balance += loot
        table.tell(Happened.DIVERTED, amount=loot)
        return
    for claimant, amount in shares.items():
        if claimant is not None:
            state.families[claimant].cash += amount
            table.tell(Happened.LOOT_SHARED, claimant, amount=amount)


def _conquer(table: Table, family: int, home: str, target: str) -> None:
    state, region = table.state, table.state.regions[target]
    armies.award_trophies(table, family, region.tower)
    if region.presidency is None:
        india.lower_flag(table, target)
        region.tower, region.presidency = 0, home
        if names.GOVERNOR_GENERAL not in state.offices:
            state.offices[names.governor_of(target)] = Office()
        if state.elephant.tail == target:
            state.elephant = Elephant(target, None)
        table.tell(Happened.CONQUERED, family, region=target, presidency=home)
    india.restore_order(table, target)
