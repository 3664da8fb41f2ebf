"""The Crown as Director of Trade."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import india, routes
from engines.john_company.common.agenda import again
from engines.john_company.common.company import dismiss
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of, fewest, highest, most
from engines.john_company.crown.vocabulary import Business, Climate, Favor, Rule, Tie
from engines.john_company.crown_steps import deeds
from engines.john_company.crown_steps.transfers import Transfers
from engines.john_company.mechanics.asking import amounts
from engines.john_company.names import CHINA, COMPANY_SHIP, DIRECTOR, Result
from engines.john_company.rules.offices import director, hiring
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

LAST = "last"
"""The target of a favor that sets the spend of the last envoy."""
LARGEST_STEP = 10
SHIP, OWN_WRITER, PLAYERS_WRITER = "ship", "own writer", "player's writer"

Pick: TypeAlias = Callable[[list[str]], list[str]]
"""A function that narrows down the Presidencies."""


def _entries(state: State, box: Components) -> list[tuple[str, Pick, Pick, Rule]]:
    """The climate's list: a piece, where it is taken from and where it is sent."""
    length, ships = partial(routes.length, state, box), partial(survey.ships, state, box)
    own, theirs = partial(survey.writers, state), partial(survey.player_writers, state)

    def by(extreme: Callable[..., list[str]], count: Callable[[str], int]) -> Pick:
        return lambda homes: extreme(homes, count)

    def where(test: Callable[[State, str], bool]) -> Pick:
        return lambda homes: [home for home in homes if test(state, home)]

    def china(homes: list[str]) -> list[str]:
        return [CHINA] if CHINA in state.seas else []

    to_long = by(fewest, length), by(highest, length), Rule.TRANSFER_TO_LONG_ROUTE
    to_short = by(highest, length), by(fewest, length), Rule.TRANSFER_TO_SHORT_ROUTE
    to_ships = by(fewest, ships), by(most, ships), Rule.TRANSFER_TO_SHIPS
    to_writers = by(fewest, own), by(most, own), Rule.TRANSFER_TO_WRITERS
    to_crown = where(survey.player_presides), where(survey.presides), Rule.TRANSFER_TO_CROWN
    return {
        Climate.BULL: [(OWN_WRITER, *to_long), (SHIP, *to_long), (PLAYERS_WRITER, *to_short)],
        Climate.STAG: [(SHIP, *to_long), (OWN_WRITER, *to_ships), (PLAYERS_WRITER, *to_short)],
        Climate.LION: [
            (SHIP, *to_writers),
            (OWN_WRITER, *to_ships),
            (SHIP, by(fewest, own), china, Rule.TRANSFER_TO_CHINA),
            (SHIP, by(most, theirs), by(fewest, theirs), Rule.TRANSFER_FROM_RIVALS),
        ],
        Climate.BEAR: [(SHIP, *to_crown), (OWN_WRITER, *to_ships), (OWN_WRITER, *to_crown)],
        Climate.PEACOCK: [
            (OWN_WRITER, *to_crown),
            (SHIP, *to_writers),
            (SHIP, *to_writers),
            (PLAYERS_WRITER, *to_crown),
        ],
    }[crown_of(state).climate]


def _stock(state: State, box: Components, kind: str, home: str) -> int:
    if kind == SHIP:
        return survey.ships(state, box, home)
    return (survey.writers if kind == OWN_WRITER else survey.player_writers)(state, home)


def _piece(state: State, box: Components, kind: str, home: str) -> tuple[str, Tie | None]:
    if kind == OWN_WRITER:
        return ids.writer(home, state.seats), None
    if kind == PLAYERS_WRITER:
        players = (it for it in state.presidencies[home].writers if not is_crown(state, it))
        player, tie = ai_cards.by_button(state, players)
        return ids.writer(home, player), tie
    sea = box.presidencies[home].sea
    ships = survey.preferring(
        state.seas[sea],
        lambda ship: ship == COMPANY_SHIP,
        lambda ship: ship not in state.fatigued,
        lambda ship: is_crown(state, owner_of(state, ship)),
    )
    owned = {owner: ship for ship in ships if (owner := owner_of(state, ship)) is not None}
    if not owned:
        return ids.ship(sea, ships[0]), None
    owner, tie = ai_cards.by_button(state, owned)
    return ids.ship(sea, owned[owner]), tie


def _intended(state: State, box: Components) -> Iterator[Deed]:
    homes = list(state.presidencies)
    for kind, sources, goals, rule in _entries(state, box):
        if not (origins := [it for it in sources(homes) if _stock(state, box, kind, it)]):
            continue
        origin, first = ai_cards.by_arrows(state, box, origins)
        if not (targets := goals([home for home in homes if home != origin])):
            continue
        if targets == [CHINA]:
            target, second = ids.sea(CHINA), None
        else:
            goal, second = ai_cards.by_arrows(state, box, targets)
            target = ids.sea(box.presidencies[goal].sea) if kind == SHIP else ids.writers(goal)
        piece, button = _piece(state, box, kind, origin)
        yield Deed(Move(Verb.TRANSFER, piece, target), rule, button or first or second)


TRANSFERS = Transfers(
    _intended, director.transfers, Favor.DIRECTOR_BLOCK_TRANSFER, Favor.DIRECTOR_PICK_TRANSFER
)


def _target(state: State, box: Components) -> Deed | None:
    free = (name for name, region in state.regions.items() if region.presidency is None)
    if not (regions := [name for name in free if india.closed_orders(state, box, name)]):
        return None
    region, tie = ai_cards.by_strip(state, box, regions)
    order = ids.order(india.closed_orders(state, box, region)[0])
    return Deed(Move(Verb.OPEN_ORDER, target=order), Rule.OPEN_ORDER, tie)


def _result(state: State, box: Components) -> Deed | None:
    for favor in cubes.use(state, Favor.DIRECTOR_PICK_ORDER, Favor.DIRECTOR_OPEN_CHINA):
        return Deed(
            Move(Verb.OPEN_ORDER if favor.target else Verb.OPEN_CHINA, "", favor.target), Rule.FAVOR
        )
    return _target(state, box)


def _envoys_are_over(state: State) -> bool:
    return any(deed.move.target == LAST for deed in deeds.done(state, Verb.ENVOY))


def _envoy(state: State, box: Components) -> Deed | None:
    for favor in cubes.use(state, Favor.DIRECTOR_SET_SPEND):
        move = Move(Verb.ENVOY, target=favor.target, amount=favor.amount)
        return Deed(move, Rule.FAVOR) if favor.amount else None
    spend = box.crown.envoy_spend
    if _envoys_are_over(state) or state.offices[DIRECTOR].treasury < spend:
        return None
    return Deed(Move(Verb.ENVOY, amount=spend), Rule.ENVOY) if _target(state, box) else None


def _envoy_deeds(state: State, box: Components) -> Iterator[Deed]:
    crown = crown_of(state)
    if crown.success:
        crown.success = False
        if (result := _result(state, box)) is not None:
            yield result
    if (envoy := _envoy(state, box)) is not None:
        yield envoy


def procedure(state: State, box: Components) -> Iterator[Deed]:
    yield from _envoy_deeds(state, box)
    yield from TRANSFERS.procedure(state, box)


def favors(state: State, box: Components, family: int) -> Iterator[Move]:
    table, results = Rehearsal(state, box), director.envoy_results(state, box)
    meant = []
    for deed in _envoy_deeds(table.state, box):
        deeds.perform(table, deed)
        meant.append(deed.move)
    if crown_of(state).success:
        for result in results:
            if result not in meant:
                favor = Favor.DIRECTOR_PICK_ORDER if result.target else Favor.DIRECTOR_OPEN_CHINA
                yield Move(favor, target=result.target)
    spend = next((move.amount for move in meant if move.verb == Verb.ENVOY), 0)
    if director.envoy_results(table.state, box) and not _envoys_are_over(state):
        if spend:
            yield Move(Favor.DIRECTOR_SET_SPEND, target=LAST)
        for amount in amounts(treasury := state.offices[DIRECTOR].treasury, 1, LARGEST_STEP):
            if amount != spend:
                yield Move(Favor.DIRECTOR_SET_SPEND, amount=amount)
            if treasury - amount >= box.crown.envoy_spend:
                yield Move(Favor.DIRECTOR_SET_SPEND, target=LAST, amount=amount)
    if not spend:
        yield from TRANSFERS.favors(table.state, box)


async def act(table: Table) -> None:
    state = table.state
    move = await deeds.follow(table, Business.DIRECTOR, ids.office(DIRECTOR), procedure, favors)
    if move is None:
        return
    if move.verb == Verb.OPEN_CHINA:
        await hiring.open_china(table)
        crown_of(state).briefed = []
    else:
        result = await director.roll_for_envoy(table, state.seats, move.amount)
        if result is Result.CATASTROPHE:
            dismiss(table, DIRECTOR)
            return
        crown_of(state).success = result is Result.SUCCESS
    again(state)
