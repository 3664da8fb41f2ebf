"""The Crown as Chairman."""

from collections.abc import Callable, Iterator

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.company import director, treasuries
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Business, Climate, Favor, Rule, Tie
from engines.john_company.crown_steps import deeds
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

Grant = tuple[str, int, Rule, Tie | None]
"""An office, and how much it is to have."""


def _port_is_open(state: State, box: Components, home: str) -> bool:
    return box.presidencies[home].home_port not in state.closed


def _thin_seas(state: State, box: Components) -> int:
    return sum(survey.ships(state, box, home) <= 1 for home in state.presidencies)


def _has_majority(state: State, home: str) -> bool:
    return survey.lead(state, survey.ranks(state, home)) > 0


def _wanted_debt(state: State, box: Components) -> tuple[int, Rule]:
    homes = state.presidencies
    match crown_of(state).climate:
        case Climate.BULL | Climate.STAG:
            return sum(_port_is_open(state, box, it) for it in homes), Rule.DEBT_FOR_PORTS
        case Climate.LION:
            return _thin_seas(state, box), Rule.DEBT_FOR_SEAS
        case Climate.BEAR:
            armies = sum(survey.commands(state, it) or _has_majority(state, it) for it in homes)
            return armies, Rule.DEBT_FOR_ARMIES
    return 0, Rule.REQUIRED


def _advances(state: State, box: Components) -> list[Rule]:
    room = box.tracks.debt - state.debt
    wanted, rule = _wanted_debt(state, box)
    more = len(cubes.bought(state, Favor.CHAIRMAN_MORE_DEBT))
    fewer = len(cubes.bought(state, Favor.CHAIRMAN_LESS_DEBT))
    rules = [rule] * min(wanted, room) + [Rule.FAVOR] * more
    return rules[: len(rules) - fewer]


def _grants(state: State, box: Components) -> Iterator[Grant]:
    def each(amount: int, rule: Rule, test: Callable[[str], object]) -> list[Grant]:
        homes = [home for home in ai_cards.arrows(state, box) if test(home)]
        tie = Tie.ARROWS if len(homes) > 1 else None
        return [(names.president_of(home), amount, rule, tie) for home in homes]

    def to_director(amount: int) -> list[Grant]:
        return [(director(state), amount, Rule.FUND_DIRECTOR, None)]

    def is_open(home: str) -> bool:
        return _port_is_open(state, box, home)

    def has_writer(home: str) -> int:
        return survey.writers(state, home)

    def leads_officers(home: str) -> bool:
        officers = state.presidencies[home].officers
        return survey.commands(state, home) or survey.lead(state, officers) > 0

    governors = each(2, Rule.FUND_GOVERNOR, lambda home: survey.has_governor(state, home))
    governs = survey.holds(state, names.GOVERNOR_GENERAL)
    match crown_of(state).climate:
        case Climate.BULL:
            yield from each(4, Rule.FUND_OPEN_PORT, is_open) + to_director(5)
        case Climate.STAG:
            yield from each(
                4, Rule.FUND_OPEN_PORT, lambda it: is_open(it) and survey.presides(state, it)
            )
            yield from each(1, Rule.FUND_WRITERS, has_writer) + to_director(3)
        case Climate.LION:
            yield names.SHIPPING, 5 * _thin_seas(state, box), Rule.FUND_SHIPPING, None
            own = (home for home in state.presidencies if survey.presides(state, home))
            fleets = survey.most(own, lambda home: survey.ships(state, box, home))
            yield from each(4, Rule.FUND_FLEET, fleets.count)[:1] + to_director(3)
            yield from each(1, Rule.FUND_WRITERS, has_writer)
        case Climate.BEAR:
            yield from each(4, Rule.FUND_ARMY, lambda home: _has_majority(state, home)) + governors
            yield from to_director(4 * governs) + each(2, Rule.FUND_WRITERS, has_writer)
        case Climate.PEACOCK:
            yield from (
                each(5, Rule.FUND_ARMY, leads_officers) + governors + to_director(5 * governs)
            )


def procedure(state: State, box: Components) -> Iterator[Deed]:
    for rule in _advances(state, box):
        yield Deed(Move(Verb.BORROW, amount=box.money.loan), rule)
    directed: list[Grant] = [
        (ids.name_of(favor.target), favor.amount, Rule.FAVOR, None)
        for favor in cubes.bought(state, Favor.CHAIRMAN_DIRECT_FUNDS)
    ]
    rest: Grant = names.SHIPPING, state.balance, Rule.FUND_REST, None
    for office, wanted, rule, tie in (*directed, *_grants(state, box), rest):
        if amount := min(wanted, state.balance):
            yield Deed(Move(Verb.ALLOCATE, ids.BALANCE, ids.office(office), amount), rule, tie)


def favors(state: State, box: Components, family: int) -> Iterator[Move]:
    advances = len(_advances(state, box))
    if state.debt + advances < box.tracks.debt:
        yield Move(Favor.CHAIRMAN_MORE_DEBT)
    if advances:
        yield Move(Favor.CHAIRMAN_LESS_DEBT)
    directed = sum(it.amount for it in cubes.bought(state, Favor.CHAIRMAN_DIRECT_FUNDS))
    funds = state.balance + advances * box.money.loan - directed
    for office in treasuries(state, box):
        for amount in range(min(funds, box.crown.directed_funds), 0, -1):
            yield Move(Favor.CHAIRMAN_DIRECT_FUNDS, ids.BALANCE, ids.office(office), amount)


async def act(table: Table) -> None:
    await deeds.follow(table, Business.CHAIRMAN, ids.office(names.CHAIRMAN), procedure, favors)
