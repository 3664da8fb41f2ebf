"""The cubes that change hands unasked, when a player's own move meets a favor's condition."""

from collections.abc import Iterator, Sequence

from engines.core.events import Note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.company import acting
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.components import Components
from engines.john_company.crown import cubes, survey
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Prompt, Verb

ONCE_A_PRESIDENCY = (Favor.GOVERNOR_TAX_TO_CROWN, Favor.GOVERNOR_REGIMENT_TO_CROWN)
GOVERNING: dict[tuple[str, str], Favor] = {
    (Prompt.ADMINISTER_RESULT, Verb.TAX): Favor.GOVERNOR_TAX_TO_CROWN,
    (Prompt.ADMINISTER_RESULT, Verb.BUILD_SHIP): Favor.GOVERNOR_SHIP_TO_CROWN,
    (Prompt.ADMINISTER_RESULT, Verb.RECRUIT): Favor.GOVERNOR_REGIMENT_TO_CROWN,
    (Prompt.GOVERN_RESULT, Verb.TAX): Favor.GG_FUND_CROWN_OFFICE,
    (Prompt.GOVERN_RESULT, Verb.BUILD_SHIP): Favor.GG_SHIP,
    (Prompt.GOVERN_RESULT, Verb.RECRUIT): Favor.GG_REGIMENT,
}


def _is_crowns(state: State, box: Components, target: str) -> bool:
    """Whether the target is a Crown office, or the Army or sea zone of a Crown Presidency."""
    kind, name = ids.kind_of(target), ids.name_of(target)
    if kind == "office":
        return survey.holds(state, name)
    home = survey.presidency_at(box, name) if kind == "sea" else name
    return home in box.presidencies and survey.presides(state, str(home))


def for_move(state: State, box: Components, prompt: Note, move: Move) -> Iterator[Favor]:
    """The favor of each reward that the move earns, or payment that it calls for."""
    if (favor := GOVERNING.get((prompt.kind, move.verb))) is not None:
        if _is_crowns(state, box, move.target) and favor not in crown_of(state).earned:
            yield favor
        return
    match move.verb:
        case FirmVerb.FORM:
            yield Favor.FIRMS_FORM
        case Verb.HIRE if is_crown(state, ids.number_of(move.piece)):
            if state.hiring is not None and len(state.hiring.pool) > 1:
                yield Favor.HIRING_HIRE_CROWN
        case Verb.ALLOCATE if _is_crowns(state, box, move.target):
            lot = survey.conduct(state, box).funding
            before = acting(state).allocated.get(ids.name_of(move.target), 0)
            yield from [Favor.CHAIRMAN_FUND_CROWN_OFFICE] * ((before % lot + move.amount) // lot)
        case Verb.OPEN_ORDER:
            home = box.orders[ids.name_of(move.target)].region
            if _is_crowns(state, box, ids.region(home)) and survey.writers(state, home):
                yield Favor.DIRECTOR_OPEN_CROWN_HOME
        case Verb.LAUNCH:
            if is_crown(state, owner_of(state, ids.name_of(move.piece))):
                yield Favor.SHIPPING_FIT_CROWN_SHIP
            china = move.target == ids.sea(names.CHINA)
            if _is_crowns(state, box, ids.office(names.SUPERINTENDENT) if china else move.target):
                yield Favor.SHIPPING_PLACE_WITH_CROWN
        case Verb.APPOINT if prompt.kind == Prompt.APPOINT:
            if is_crown(state, ids.number_of(move.piece)):
                yield Favor.MILITARY_CROWN_COMMANDER
        case Verb.YES if prompt.kind == Prompt.ALLOW_ALLIANCE:
            if prompt.facts["asker"] == state.seats:
                yield Favor.COMMANDER_APPROVE_ALLIANCE


def pay_for_move(table: Table, family: int, prompt: Note, move: Move) -> None:
    favors = list(for_move(table.state, table.components, prompt, move))
    for favor in dict.fromkeys(favors):
        cubes.settle(table, family, favor, favors.count(favor))
        if favor in ONCE_A_PRESIDENCY:
            crown_of(table.state).earned.append(favor)


def for_nepotism(state: State, rivals: Sequence[int]) -> Favor | None:
    """What each of these players earns if all of them let the Crown favor its own family."""
    if len(rivals) < state.seats:
        return None
    solo = survey.is_solo(state)
    return Favor.HIRING_NEPOTISM_BY_CROWN_SOLO if solo else Favor.HIRING_NEPOTISM_BY_CROWN_2P


def pay_for_nepotism(table: Table, hirer: int, pool: Sequence[int]) -> None:
    state = table.state
    if is_crown(state, hirer):
        rivals = sorted({*pool} - {hirer}, key=lambda family: family != crown_of(state).button)
        if (favor := for_nepotism(state, rivals)) is not None:
            for rival in rivals:
                cubes.settle(table, rival, favor)


def for_deploy(state: State, home: str, target: str, officers: Sequence[int]) -> Favor | None:
    """What a player's Deploy earns if it succeeds."""
    if state.regions[target].presidency is None:
        return Favor.COMMANDER_CONQUEST if state.seats in officers else None
    placed = any(
        fill.writer == state.seats for fill in state.filled.values() if fill.presidency == home
    )
    staffed = survey.presides(state, home) and (placed or survey.writers(state, home))
    return Favor.COMMANDER_RESTORE if staffed else None


def is_balanced(state: State, box: Components) -> bool:
    """Whether no Presidency leads another by two ships or by two writers."""
    writers = [len(it.writers) for it in state.presidencies.values()]
    ships = [survey.ships(state, box, home) for home in state.presidencies]
    return all(max(counts) - min(counts) <= 1 for counts in (writers, ships))


def idle_presidencies(state: State) -> list[str]:
    """Crown Presidencies in which the soloist has writers, none of them on an order."""
    busy = [fill.presidency for fill in state.filled.values() if fill.writer == 0]
    return [
        home
        for home, it in state.presidencies.items()
        if survey.presides(state, home) and 0 in it.writers and home not in busy
    ]
