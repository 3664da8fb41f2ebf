"""The Crown as Military Affairs."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.holdings import is_crown
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Business, Climate, Favor, Rule, Tie
from engines.john_company.crown_steps import deeds
from engines.john_company.crown_steps.transfers import SLOTS, Transfers, reverses
from engines.john_company.names import MILITARY
from engines.john_company.rules.offices import military
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

WARLIKE = (Climate.BEAR, Climate.PEACOCK)


def _ends(state: State, box: Components) -> tuple[list[str], list[str], Rule]:
    """The Armies that the Crown takes troops from, and those that it adds to."""
    homes, climate = list(state.presidencies), crown_of(state).climate

    def where(test: Callable[[State, str], bool]) -> list[str]:
        return [home for home in homes if test(state, home)]

    if climate is Climate.LION:
        ships = partial(survey.ships, state, box)
        return survey.fewest(homes, ships), survey.most(homes, ships), Rule.TROOPS_TO_SHIPS
    if climate in WARLIKE:
        return where(survey.player_commands), where(survey.commands), Rule.TROOPS_TO_COMMANDER
    return where(survey.player_presides), where(survey.presides), Rule.TROOPS_TO_CROWN


def _transfer(state: State, box: Components) -> Deed | None:
    origins, goals, rule = _ends(state, box)
    moves = survey.preferring(
        (
            move
            for move in military.transfers(state)
            if ids.place_of(move.piece) in origins
            and ids.name_of(move.target) in goals
            and not reverses(state, move)
        ),
        lambda move: ids.kind_of(move.piece) == "regiment",
        lambda move: ids.name_of(move.piece) == str(state.seats),
    )
    if not moves:
        return None
    origin, first = ai_cards.by_arrows(state, box, [ids.place_of(it.piece) for it in moves])
    moves = [move for move in moves if ids.place_of(move.piece) == origin]
    goal, second = ai_cards.by_arrows(state, box, [ids.name_of(it.target) for it in moves])
    moves = [move for move in moves if ids.name_of(move.target) == goal]
    if len(moves) == 1:
        return Deed(moves[0], rule, first or second)
    player, tie = ai_cards.by_button(state, (ids.number_of(move.piece) for move in moves))
    return Deed(Move(Verb.TRANSFER, ids.officer(origin, player), ids.army(goal)), rule, tie)


def _intended(state: State, box: Components) -> Iterator[Deed | None]:
    return (_transfer(state, box) for _ in SLOTS)


TRANSFERS = Transfers(
    _intended, military.transfers, Favor.MILITARY_BLOCK_TRANSFER, Favor.MILITARY_PICK_TRANSFER
)


def _posting(state: State, box: Components, family: int) -> tuple[str, Rule, Tie | None]:
    """The Army for one of this family's new officers."""

    def before(home: str) -> int:
        return survey.lead(state, survey.ranks(state, home))

    def after(home: str) -> int:
        return survey.lead(state, [*survey.ranks(state, home), family])

    def draws_level(home: str) -> bool:
        ranks = survey.ranks(state, home)
        one_leader = len(survey.highest(range(state.seats), ranks.count)) == 1
        return one_leader and before(home) < 0 and after(home) == 0

    def by_trade(homes: Iterable[str]) -> list[str]:
        own = survey.preferring(homes, partial(survey.presides, state))
        return survey.highest(own, partial(survey.ships, state, box))

    governor, commander = partial(survey.has_governor, state), partial(survey.commands, state)
    majority: list[Callable[[str], object]] = [
        lambda home: before(home) <= 0 < after(home),
        draws_level,
        lambda home: before(home) > 0 and after(home) > 0,
    ]
    if crown_of(state).climate in WARLIKE:
        homes = by_trade(survey.preferring(state.presidencies, *majority, governor, commander))
        rule = Rule.ASSIGN_FOR_COMMAND
    else:
        homes = survey.preferring(by_trade(state.presidencies), governor, *majority, commander)
        rule = Rule.ASSIGN_FOR_TRADE
    home, tie = ai_cards.by_arrows(state, box, homes)
    return home, rule, tie


def procedure(state: State, box: Components) -> Iterator[Deed]:
    yield from TRANSFERS.procedure(state, box)
    placed = cubes.bought(state, Favor.MILITARY_PLACE_OFFICER)
    while state.trainees:
        waiting = survey.preferring(state.trainees, lambda family: not is_crown(state, family))
        family, button = ai_cards.by_button(state, waiting)
        piece = ids.trainee(family)
        if favor := next((it for it in placed if it.piece == piece), None):
            placed.remove(favor)
            yield Deed(Move(Verb.ASSIGN, piece, favor.target), Rule.FAVOR, button)
        else:
            home, rule, tie = _posting(state, box, family)
            yield Deed(Move(Verb.ASSIGN, piece, ids.army(home)), rule, button or tie)


def favors(state: State, box: Components, family: int) -> Iterator[Move]:
    yield from TRANSFERS.favors(state, box)
    for deed in deeds.rehearse(state, box, procedure):
        if deed.move.verb == Verb.ASSIGN and deed.rule is not Rule.FAVOR:
            armies = (it for it in map(ids.army, state.presidencies) if it != deed.move.target)
            yield from (Move(Favor.MILITARY_PLACE_OFFICER, deed.move.piece, it) for it in armies)


async def act(table: Table) -> None:
    await deeds.follow(table, Business.MILITARY, ids.office(MILITARY), procedure, favors)
    await military.appoint_commanders(table, table.state.seats)
