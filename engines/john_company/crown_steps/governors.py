"""The Crown as a Governor, as Governor General and as Superintendent of Trade in China."""

from collections.abc import Iterator
from functools import partial

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.agenda import again
from engines.john_company.common.company import acting, ship_tokens_left
from engines.john_company.common.india import controlled
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import conduct, crown_of
from engines.john_company.crown.vocabulary import Business, Favor, Rule
from engines.john_company.crown_steps import deeds
from engines.john_company.names import CHINA, GOVERNOR_GENERAL, SUPERINTENDENT, Result
from engines.john_company.rules.offices import governors, trade
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

GENERAL, CHINA_OFFICE = ids.office(GOVERNOR_GENERAL), ids.office(SUPERINTENDENT)


def position_in(state: State, region: str) -> str:
    return ids.holder(names.governor_of(region), state.seats)


def administer_dice(state: State, box: Components, region: str) -> int:
    printed = conduct(state, box).administer_dice
    return cubes.dice_needed(state, Favor.GOVERNOR_DICE, position_in(state, region), printed)


def _yield_of(state: State, box: Components, region: str) -> Deed:
    home, moves = str(state.regions[region].presidency), governors.yields(state, box, region)
    for favor in cubes.use(state, Favor.GOVERNOR_RESULT):
        return Deed(next(it for it in moves if it.target == favor.target), Rule.FAVOR)
    wanted = conduct(state, box).reward
    for move in moves:
        if wanted == "ship" and move.verb in (Verb.LAY_KEEL, Verb.BUILD_SHIP):
            return Deed(move, Rule.BUILD_SHIP)
        if wanted == "regiment" and move.verb == Verb.RECRUIT:
            return Deed(move, Rule.RECRUIT)
    own = survey.presides(state, home)
    purse = ids.office(names.president_of(home)) if own else ids.BALANCE
    return Deed(Move(Verb.TAX, target=purse, amount=box.prices.tax), Rule.TAX)


def administering(region: str, state: State, box: Components) -> Iterator[Deed]:
    crown, position = crown_of(state), position_in(state, region)
    if crown.success:
        crown.success, deed = False, _yield_of(state, box, region)
        move = Move(deed.move.verb, ids.region(region), deed.move.target, deed.move.amount)
        yield Deed(move, deed.rule)
    idle = Move(Favor.GOVERNOR_IDLE, position) in cubes.bought(state, Favor.GOVERNOR_IDLE)
    if not idle and (pool := acting(state).pool) >= administer_dice(state, box, region):
        yield Deed(Move(Verb.ADMINISTER, position, amount=pool), Rule.ADMINISTER)


def governor_favors(region: str, state: State, box: Components, family: int) -> Iterator[Move]:
    position = position_in(state, region)
    idle = Move(Favor.GOVERNOR_IDLE, position)
    if idle in cubes.bought(state, Favor.GOVERNOR_IDLE):
        return
    if crown_of(state).success:
        meant = _yield_of(Rehearsal(state, box).state, box, region).move
        others = (it for it in governors.yields(state, box, region) if it != meant)
        yield from (Move(Favor.GOVERNOR_RESULT, position, it.target) for it in others)
    begun = any(deed.move.piece == position for deed in deeds.done(state, Verb.ADMINISTER))
    if not begun:
        yield idle
    if not begun or acting(state).pool:
        needed = administer_dice(state, box, region)
        yield from cubes.dice_favors(Favor.GOVERNOR_DICE, position, needed)


async def administer(table: Table) -> None:
    state, region = table.state, table.state.task.subject
    procedure, favors = partial(administering, region), partial(governor_favors, region)
    if await deeds.follow(table, Business.GOVERNOR, position_in(state, region), procedure, favors):
        result = await governors.roll_to_administer(table, state.seats, region)
        crown_of(state).success = result is Result.SUCCESS
        if result is not Result.CATASTROPHE:
            again(state)


def govern_dice(state: State, box: Components) -> int:
    return cubes.dice_needed(state, Favor.GG_DICE, GENERAL, conduct(state, box).govern_dice)


def _decrees(state: State, box: Components) -> Iterator[Deed]:
    number, wanted = len(controlled(state)), conduct(state, box).reward
    for favor in cubes.bought(state, Favor.GG_RESULT):
        number -= 1
        yield Deed(
            next(it for it in governors.decrees(state, box) if it.target == favor.target),
            Rule.FAVOR,
        )
    home, tie = ai_cards.by_arrows(state, box, state.presidencies)
    while number and wanted == "regiment":
        number -= 1
        yield Deed(Move(Verb.RECRUIT, target=ids.army(home)), Rule.RECRUIT, tie)
    while number and wanted == "ship" and ship_tokens_left(state, box):
        number -= 1
        sea = ids.sea(box.presidencies[home].sea)
        yield Deed(Move(Verb.BUILD_SHIP, target=sea), Rule.BUILD_SHIP, tie)
    own = [home for home in ai_cards.arrows(state, box) if survey.presides(state, home)]
    purses = [ids.office(names.president_of(home)) for home in own] * (number // (len(own) or 1))
    for purse in purses + [ids.BALANCE] * (number - len(purses)):
        yield Deed(Move(Verb.TAX, target=purse, amount=box.prices.tax), Rule.TAX)


def governing(state: State, box: Components) -> Iterator[Deed]:
    untaxed, dice = controlled(state), govern_dice(state, box)
    if not crown_of(state).success:
        if untaxed and state.offices[GOVERNOR_GENERAL].treasury >= dice:
            yield Deed(Move(Verb.GOVERN, amount=dice), Rule.GOVERN)
        return
    for deed in _decrees(state, box):
        yield deed
        if deed.move.verb == Verb.TAX:
            region, tie = ai_cards.by_strip(state, box, untaxed)
            untaxed.remove(region)
            yield Deed(Move(Verb.STIR, target=ids.region(region)), Rule.UNREST, tie)


def general_favors(state: State, box: Components, family: int) -> Iterator[Move]:
    regions, changed = controlled(state), cubes.bought(state, Favor.GG_RESULT)
    if not crown_of(state).success:
        if regions and state.offices[GOVERNOR_GENERAL].treasury:
            yield from cubes.dice_favors(Favor.GG_DICE, GENERAL, govern_dice(state, box))
    elif len(changed) < len(regions):
        ships = sum(ids.kind_of(favor.target) == "sea" for favor in changed)
        plan = deeds.rehearse(state, box, governing)
        meant = {it.move.target for it in plan if it.rule not in (Rule.FAVOR, Rule.UNREST)}
        for move in governors.decrees(state, box):
            if meant == {move.target}:
                continue
            if move.verb != Verb.BUILD_SHIP or ships < ship_tokens_left(state, box):
                yield Move(Favor.GG_RESULT, GENERAL, move.target)


async def govern(table: Table) -> None:
    state = table.state
    move = await deeds.follow(table, Business.GOVERNOR_GENERAL, GENERAL, governing, general_favors)
    if move is not None:
        result = await governors.roll_to_govern(table, state.seats, move.amount)
        crown_of(state).success = result is Result.SUCCESS
        if result is not Result.CATASTROPHE:
            again(state)


def china_dice(state: State, box: Components) -> int:
    return cubes.dice_needed(state, Favor.CHINA_DICE, CHINA_OFFICE, conduct(state, box).china_dice)


def sailing(state: State, box: Components) -> Iterator[Deed]:
    if (dice := len(state.seas[CHINA])) >= china_dice(state, box):
        yield Deed(Move(Verb.TRADE_IN_CHINA, amount=dice), Rule.CHINA)


def _china_favors(state: State, box: Components, family: int) -> list[Move]:
    return cubes.dice_favors(Favor.CHINA_DICE, CHINA_OFFICE, china_dice(state, box))


async def trade_in_china(table: Table) -> None:
    possible = table.state.seas[CHINA] and trade.exports(table.state, table.components)
    if possible and await deeds.follow(table, Business.CHINA, CHINA_OFFICE, sailing, _china_favors):
        await trade.sail_to_china(table, table.state.seats)
