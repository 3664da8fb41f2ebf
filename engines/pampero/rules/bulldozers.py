"""Move Bulldozers."""

from collections.abc import Sequence

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.ids import SUPPLY, UTILITY, argument, bulldozer_id
from engines.pampero.rules import gains
from engines.pampero.rules.table import DECLINE, NOT_ON_OFFER, Table
from engines.pampero.state import State
from engines.pampero.vocabulary import Happened, Prompt, Refusal, Remark, Verb

BRING_IN = Move(Verb.MOVE, bulldozer_id(SUPPLY), UTILITY)


def occupied(state: State) -> set[str]:
    """The sites and parking spots that are taken."""
    places: set[str] = set()
    for company in state.companies:
        places.update(company.towers, company.wind_farms, company.bulldozers)
    return places


def moves_from(state: State, box: Components, place: str) -> list[Move]:
    key, taken = (moves_from, len(state.companies), place), occupied(state)
    taken.discard(UTILITY)
    if key not in box.memo:
        box.memo[key] = _moves_on_an_empty_map(state, box, place)
    return [move for move in box.memo[key] if move.target not in taken]


def _moves_on_an_empty_map(state: State, box: Components, place: str) -> list[Move]:
    count, reach = len(state.companies), _reach(state, box, place)
    side = box.side(count)
    sites = [k for k, site in side.sites.items() if site.sector in reach and site.players <= count]
    targets = [*sites, *side.parking, *[UTILITY] * (place != UTILITY)]
    return [Move(Verb.MOVE, bulldozer_id(place), target) for target in targets]


def _reach(state: State, box: Components, place: str) -> Sequence[str]:
    if place == UTILITY:
        return list(box.atlas.sectors)
    side = box.side(len(state.companies))
    sector = side.sites[place].sector
    return (sector, *box.borders(side, sector))


def why_not(state: State, box: Components, places: Sequence[str], move: Move) -> Note:
    side, place = box.side(len(state.companies)), argument(move.piece)
    if move.verb != Verb.MOVE:
        return NOT_ON_OFFER
    if place not in places:
        return note(Refusal.CANNOT_MOVE)
    if move.target != UTILITY and move.target in occupied(state):
        return note(Refusal.PARKING_TAKEN if move.target in side.parking else Refusal.SITE_TAKEN)
    if move.target in side.sites and side.sites[move.target].sector not in _reach(
        state, box, place
    ):
        return note(Refusal.TOO_FAR, sector=side.sites[move.target].sector)
    return NOT_ON_OFFER


def add(table: Table, who: int) -> None:
    company = table.state.companies[who]
    if len(company.bulldozers) < table.box.limits.bulldozers:
        company.bulldozers.append(UTILITY)
        table.tell(Happened.BULLDOZER_ADDED, who)


async def move_several(table: Table, who: int, arrows: Sequence[int]) -> None:
    """Move several bulldozers. Each number is the arrows beside one bulldozer icon."""
    moved: list[int] = []
    for count in arrows:
        chosen = None
        for left in range(count, 0, -1):
            number = await _offer_move(table, who, chosen, moved, left)
            if number is None:
                break
            chosen = number
        if chosen is None:
            return
        moved.append(chosen)


async def _offer_move(
    table: Table, who: int, chosen: int | None, moved: Sequence[int], left: int
) -> int | None:
    """Offer a move, and give the number of the bulldozer that moved, if one did."""
    state, box = table.state, table.box
    fleet, parking = state.companies[who].bulldozers, box.side(len(state.companies)).parking
    working = [number for number, place in enumerate(fleet) if place not in parking]
    numbers = {fleet[n]: n for n in working if n not in moved and chosen in (None, n)}
    may_bring_in = chosen is None and not working and len(fleet) < box.limits.bulldozers

    def moves() -> list[Move]:
        found = [move for place in numbers for move in moves_from(state, box, place)]
        return [*found, *([BRING_IN] if may_bring_in else []), DECLINE]

    prompt = note(Prompt.BULLDOZER, left=left, is_new=may_bring_in)
    move = await table.ask(who, prompt, moves, lambda m: why_not(state, box, list(numbers), m))
    if move == DECLINE:
        if table.is_previewed and len(moves()) > 1:
            table.foretell(Remark.MOVES_LEFT, who)
        return None
    if move == BRING_IN:
        add(table, who)
        return len(fleet) - 1
    number = numbers[argument(move.piece)]
    await _drive(table, who, number, move.target)
    return number


def stranded(state: State) -> tuple[int, str] | None:
    """The owner and the site of a bulldozer that stands where the active company has built."""
    builder = state.companies[state.active]
    built = (builder.towers[-1], builder.wind_farms[-1])
    for owner, company in enumerate(state.companies):
        for place in company.bulldozers:
            if place in built:
                return owner, place
    return None


async def clear_site(table: Table, owner: int, site: str) -> None:
    state, box = table.state, table.box
    move = await table.ask(
        owner,
        note(Prompt.CLEAR_SITE, site=site),
        lambda: moves_from(state, box, site),
        lambda move: why_not(state, box, [site], move),
    )
    await _drive(table, owner, state.companies[owner].bulldozers.index(site), move.target)


async def _drive(table: Table, who: int, number: int, place: str) -> None:
    side = table.box.side(len(table.state.companies))
    table.state.companies[who].bulldozers[number] = place
    table.tell(Happened.BULLDOZER_MOVED, who, place=place)
    if place in side.parking:
        table.foretell(Remark.PARKED, who)
        await gains.gain(table, who, side.parking[place])
    elif site := side.sites.get(place):
        table.foretell(Remark.AT_A_SITE, who, takes=site.takes, zone=table.box.zones[site.sector])
    else:
        table.foretell(Remark.AT_THE_UTILITY, who)
