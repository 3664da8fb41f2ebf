"""The figures of the position that a deed of the Crown's rests on, read just before it is done."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import TypeAlias

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import india, routes
from engines.john_company.common.company import acting, vacancies
from engines.john_company.common.holdings import is_crown, shares_of, total_shares
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, ministry, rolls, survey
from engines.john_company.crown.state import Deed, Figures
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Climate, Favor, Ground, Rule, Tie
from engines.john_company.names import CHINA, Action
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

Grounds: TypeAlias = dict[Ground, Figures]
RICHEST_ROUTES = 3

_PRESIDENTS = Ground.OWN_PRESIDENCIES, Ground.PLAYERS_PRESIDENCIES
_POSTING = Ground.OWN_PRESIDENCIES, Ground.SHIPS, Ground.GOVERNORS, Ground.LEADS
BY_RULE: dict[Rule, tuple[Ground, ...]] = {
    Rule.RETIREMENT: (Ground.CASH,),
    Rule.FINAL_RETIREMENT: (Ground.CASH,),
    Rule.SPECIAL_RETIREMENT: (Ground.CASH,),
    Rule.FREE_WRITER: (Ground.VACANCIES,),
    Rule.INVESTMENT: (Ground.SHARES,),
    Rule.ELECTION: (Ground.SHARES,),
    Rule.HIRE_OWN: (Ground.CANDIDATES,),
    Rule.HIRE_OTHER: (Ground.CANDIDATES,),
    Rule.DEBT_FOR_PORTS: (Ground.OPEN_PORTS,),
    Rule.DEBT_FOR_SEAS: (Ground.SHIPS,),
    Rule.DEBT_FOR_ARMIES: (Ground.OWN_COMMANDS, Ground.LEADS),
    Rule.FUND_OPEN_PORT: (Ground.OPEN_PORTS, Ground.OWN_PRESIDENCIES),
    Rule.FUND_WRITERS: (Ground.OWN_WRITERS,),
    Rule.FUND_SHIPPING: (Ground.SHIPS,),
    Rule.FUND_FLEET: (Ground.OWN_PRESIDENCIES, Ground.SHIPS),
    Rule.FUND_GOVERNOR: (Ground.GOVERNORS,),
    Rule.ENVOY: (Ground.TREASURY, Ground.CLOSED_ABROAD),
    Rule.OPEN_ORDER: (Ground.CLOSED_ABROAD,),
    Rule.TRANSFER_TO_LONG_ROUTE: (Ground.ROUTES,),
    Rule.TRANSFER_TO_SHORT_ROUTE: (Ground.ROUTES,),
    Rule.TRANSFER_TO_SHIPS: (Ground.SHIPS,),
    Rule.TRANSFER_TO_WRITERS: (Ground.OWN_WRITERS,),
    Rule.TRANSFER_FROM_RIVALS: (Ground.PLAYERS_WRITERS,),
    Rule.TRANSFER_TO_CHINA: (Ground.OWN_WRITERS,),
    Rule.TRANSFER_TO_CROWN: _PRESIDENTS,
    Rule.GOVERN: (Ground.TREASURY,),
    Rule.TAX: (Ground.OWN_PRESIDENCIES,),
    Rule.LEASE_SHIP: (Ground.TREASURY,),
    Rule.TROOPS_TO_CROWN: _PRESIDENTS,
    Rule.TROOPS_TO_SHIPS: (Ground.SHIPS,),
    Rule.TROOPS_TO_COMMANDER: (Ground.OWN_COMMANDS, Ground.PLAYERS_COMMANDS),
    Rule.ASSIGN_FOR_TRADE: _POSTING,
    Rule.ASSIGN_FOR_COMMAND: _POSTING,
    Rule.CHEAPEST_ALLIANCE: (Ground.ARMY, Ground.TREASURY),
    Rule.DEAREST_ALLIANCE: (Ground.ARMY, Ground.TREASURY),
    Rule.RESTORE: (Ground.CLOSED_THERE,),
    Rule.TRADE: (Ground.TREASURY, Ground.TAKINGS),
    Rule.DIVIDENDS: (Ground.DIVIDEND,),
    Rule.POLICY: (Ground.POLICY,),
    Rule.VOTE: (Ground.STANCE,),
    Rule.FREE_VOTES: (Ground.CASH, Ground.STANCE),
    Rule.AGAINST_DEREGULATION: (Ground.CASH,),
}
BY_TIE: dict[Tie | None, Ground] = {
    Tie.ARROWS: Ground.ARROWS,
    Tie.STRIP: Ground.STRIP,
    Tie.DIRECTION: Ground.DIRECTION,
    Tie.SPLAY: Ground.SPLAY,
}
FOR_A_SEA = {
    Climate.BULL: (Ground.ROUTES, Ground.OWN_PRESIDENCIES),
    Climate.STAG: (Ground.ROUTES, Ground.OWN_WRITERS),
    Climate.LION: (Ground.OWN_PRESIDENCIES, Ground.WRITERS),
    Climate.BEAR: (Ground.OWN_WRITERS,),
    Climate.PEACOCK: (Ground.OWN_WRITERS,),
}


def grounds_of(state: State, box: Components, deed: Deed) -> Grounds:
    tie = [BY_TIE[deed.tie]] if deed.tie in BY_TIE else []
    wanted = (*BY_RULE.get(deed.rule, ()), *_by_move(state, deed), *tie)
    return {ground: _figures(state, box, deed, ground) for ground in wanted}


def _by_move(state: State, deed: Deed) -> Iterator[Ground]:
    move = deed.move
    if deed.rule is Rule.FUND_ARMY:
        is_bear = crown_of(state).climate is Climate.BEAR
        yield from (Ground.LEADS,) if is_bear else (Ground.OWN_COMMANDS, Ground.OFFICER_LEADS)
    match move.verb:
        case Action.ENLIST_WRITER:
            yield from (Ground.WRITERS_POST, Ground.OWN_PRESIDENCIES, Ground.OWN_WRITERS)
        case Verb.ALLOCATE if move.amount == state.balance and deed.rule is not Rule.FUND_REST:
            yield Ground.LAST_FUNDS
        case Verb.LAUNCH if not _is_steered(state, move):
            yield Ground.SEA
            if move.target != ids.sea(CHINA):
                yield from FOR_A_SEA[crown_of(state).climate]
        case Verb.CALL_ON if ids.kind_of(move.piece) == "commander":
            if is_crown(state, ids.number_of(move.piece)):
                yield from (Ground.COMMAND, Ground.ARMY)
        case Verb.COMMIT | Verb.DEPLOY:
            yield Ground.DEFENCE
    if move.verb in rolls.CHECKS:
        yield from [Ground.DICE_BOUGHT] * bool(_dice_bought(state, deed))
        yield Ground.ODDS


def _is_steered(state: State, launch: Move) -> bool:
    steered = Move(Favor.SHIPPING_PICK_ZONE, launch.piece, launch.target)
    return steered in cubes.bought(state, Favor.SHIPPING_PICK_ZONE)


def _dice_bought(state: State, deed: Deed) -> int:
    favors = (favor for favor, verb in rolls.DICE_FAVORS.items() if verb == deed.move.verb)
    bought = cubes.bought(state, *map(Favor, favors))
    is_governor = deed.move.verb == Verb.ADMINISTER
    return sum(it.amount for it in bought if not is_governor or it.piece == deed.move.piece)


def _figures(state: State, box: Components, deed: Deed, ground: Ground) -> Figures:
    if (count := _counts(state, box).get(ground)) is not None:
        return tuple(chain.from_iterable((home, count(home)) for home in state.presidencies))
    if (test := _tests(state, box).get(ground)) is not None:
        return tuple(filter(test, state.presidencies))
    move, crown = deed.move, state.seats
    match ground:
        case Ground.CASH:
            return (state.families[crown].cash,)
        case Ground.SHARES:
            return shares_of(state, crown), total_shares(state)
        case Ground.VACANCIES:
            return (vacancies(state),)
        case Ground.CANDIDATES:
            return tuple(state.hiring.pool if state.hiring else ())
        case Ground.WRITERS_POST:
            return tuple(survey.unstaffed(state))
        case Ground.TREASURY:
            return (state.offices[acting(state).office].treasury,)
        case Ground.CLOSED_ABROAD:
            abroad = (name for name, it in state.regions.items() if it.presidency is None)
            return tuple(name for name in abroad if india.closed_orders(state, box, name))
        case Ground.CLOSED_THERE:
            return (len(india.closed_orders(state, box, ids.name_of(move.target))),)
        case Ground.DEFENCE:
            return ids.name_of(move.target), india.strength(state, ids.name_of(move.target))
        case Ground.ARMY:
            army = state.presidencies[_home(state)]
            allied = sum(box.alliances[it].strength for it in army.alliances)
            return len(army.officers), army.regiments, allied
        case Ground.TAKINGS:
            return _takings(state, box, move.piece)
        case Ground.DIVIDEND:
            return state.balance, total_shares(state)
        case Ground.POLICY:
            return (ministry.policy_score(state, box, ids.number_of(move.target)),)
        case Ground.STANCE:
            return (str(state.bill and state.bill.law),)
        case Ground.DICE_BOUGHT:
            return (_dice_bought(state, deed),)
        case Ground.ODDS:
            return (rolls.dice_of(move),)
        case Ground.ARROWS:
            return tuple(ai_cards.arrows(state, box))
        case Ground.STRIP:
            return ai_cards.face(state, box).regions
        case Ground.DIRECTION:
            return (int(ai_cards.is_clockwise(state, box)),)
        case Ground.SPLAY:
            return (ai_cards.face(state, box).splay + 1,)
    return ()


def _counts(state: State, box: Components) -> dict[Ground, Callable[[str], int]]:
    return {
        Ground.ROUTES: lambda home: routes.length(state, box, home),
        Ground.SHIPS: lambda home: survey.ships(state, box, home),
        Ground.WRITERS: lambda home: len(state.presidencies[home].writers),
        Ground.OWN_WRITERS: lambda home: survey.writers(state, home),
        Ground.PLAYERS_WRITERS: lambda home: survey.player_writers(state, home),
        Ground.LEADS: lambda home: survey.lead(state, survey.ranks(state, home)),
        Ground.OFFICER_LEADS: lambda home: survey.lead(state, state.presidencies[home].officers),
    }


def _tests(state: State, box: Components) -> dict[Ground, Callable[[str], bool]]:
    return {
        Ground.OPEN_PORTS: lambda home: box.presidencies[home].home_port not in state.closed,
        Ground.OWN_PRESIDENCIES: lambda home: survey.presides(state, home),
        Ground.PLAYERS_PRESIDENCIES: lambda home: survey.player_presides(state, home),
        Ground.OWN_COMMANDS: lambda home: survey.commands(state, home),
        Ground.PLAYERS_COMMANDS: lambda home: survey.player_commands(state, home),
        Ground.GOVERNORS: lambda home: survey.has_governor(state, home),
    }


def _home(state: State) -> str:
    return str(names.presided_by(acting(state).office))


def _takings(state: State, box: Components, chosen: str) -> Figures:
    """The regions and the takings of the chosen route, and then of the richest others."""
    worth = {
        ids.several(regions): sum(routes.value_of(state, box, order) for order in route)
        for regions, route in routes.best_routes(state, box, _home(state)).items()
    }
    ranked = sorted(worth, key=lambda it: (it != chosen, -worth[it]))
    return tuple(chain.from_iterable((it, worth[it]) for it in ranked[:RICHEST_ROUTES]))
