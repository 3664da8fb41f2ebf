"""The turning of the year: the Consolidation Phase, the Turn Order Phase and the time track."""

from copy import copy

from msgspec.structs import replace

from engines.core.events import note
from engines.core.moves import Move
from engines.pampero.boards import Row
from engines.pampero.components import Components
from engines.pampero.rules.grid import production, yearly_income
from engines.pampero.rules.payment import book, take_batteries
from engines.pampero.rules.table import Table
from engines.pampero.state import Company, State, Step
from engines.pampero.vocabulary import Account, Happened, Prompt, Refusal, Remark, Verb


def marks(state: State, box: Components) -> tuple[int, int, int]:
    """The spaces of the time track at which the three scorings fall due."""
    return box.atlas.extended_time if state.variant.longer_game else box.atlas.time


def years_until(state: State, box: Components, scoring: int) -> int:
    """The most years that can have ended by that scoring, counting this one."""
    done = state.order[: state.turn] if state.step is Step.CONSOLIDATE else []
    if state.step in (Step.REORDER, Step.SCORE, Step.OVER):
        done = state.order
    slowest = min(company.time - (n in done) for n, company in enumerate(state.companies))
    return max(1, marks(state, box)[scoring] - slowest)


def has_next(state: State, box: Components) -> bool:
    """Whether another year can follow this one."""
    return years_until(state, box, len(marks(state, box)) - 1) > 1


def can_move_up(state: State, box: Components, who: int) -> bool:
    """Whether moving up in turn order would do the company any good."""
    return not state.companies[who].moved_up and has_next(state, box)


def alone_holds_back(state: State, box: Components, who: int) -> bool:
    """Whether one more step of this disc in the action phase takes a year off the game."""
    time = state.companies[who].time
    is_slowest = all(it.time > time for other, it in enumerate(state.companies) if other != who)
    return is_slowest and time + 1 < marks(state, box)[-1]


async def open_year(table: Table) -> None:
    state = table.state
    if state.year == 1 and state.variant.solo:
        table.announce(Happened.RIVAL_JOINED)
    state.step = Step.ACT
    table.announce(Happened.YEAR_BEGAN, year=state.year)


async def consolidate(table: Table) -> None:
    await _retrieve_one(table, table.state.active)
    collect(table)


def collect(table: Table) -> None:
    """The part of the active company's consolidation that leaves it no choice."""
    state, grid, who = table.state, table.box.grid, table.state.active
    company = state.companies[who]
    if made := take_batteries(table, who, production(company.level, company.energy, grid)):
        table.tell(Happened.PRODUCED, who, batteries=made)
    if state.variant.limited_batteries and (excess := company.batteries - company.level) > 0:
        company.batteries -= excess
        state.batteries += excess
        table.tell(Happened.SPILLED, who, batteries=excess)
    income = yearly_income(company, grid)
    book(company, Account.INCOME, income)
    table.tell(Happened.EARNED, who, money=income)
    advance_time(table, who)
    state.turn += 1
    if state.turn == len(state.companies):
        state.step, state.turn = Step.REORDER, 0


async def _retrieve_one(table: Table, who: int) -> None:
    state = table.state
    company = state.companies[who]
    rows = {cards[-1].card: row for row, cards in company.rows.items() if cards}
    if not rows:
        return
    moves = [Move(Verb.TAKE_BACK, card) for card in rows]
    if _is_last_year(state, table.box):
        del moves[1:]
    refusal = note(Refusal.NOT_RIGHTMOST)
    move = await table.ask(who, note(Prompt.TAKE_BACK), moves.copy, lambda _: refusal)
    take_back(company, rows[move.piece])
    table.tell(Happened.TOOK_BACK, who, card=move.piece)


def _is_last_year(state: State, box: Components) -> bool:
    """Whether every disc is sure to end this consolidation on the last space."""
    last = marks(state, box)[-1]
    return all(
        state.companies[who].time + (place >= state.turn) >= last
        for place, who in enumerate(state.order)
    )


def take_back(company: Company, row: Row) -> None:
    played = company.rows[row].pop()
    company.hand.append(played.card)
    if played.connection:
        company.connections.append(played.connection)


def advance_time(table: Table, who: int) -> None:
    state = table.state
    if _step_disc(state, table.box, who):
        space = state.companies[who].time
        table.tell(Happened.TIME_PASSED, who, space=space)
        table.foretell(Remark.TIME, who, space=space)


def _step_disc(state: State, box: Components, who: int) -> bool:
    """Move it on, to the top of any stack, unless it is at the end of the track."""
    if state.companies[who].time >= marks(state, box)[-1]:
        return False
    state.companies[who].time += 1
    state.stack.remove(who)
    state.stack.append(who)
    return True


def next_order(state: State) -> list[int]:
    def rank(who: int) -> tuple[bool, int, int]:
        return state.companies[who].moved_up, state.companies[who].time, state.stack.index(who)

    return sorted(state.order, key=rank, reverse=True)


def coming_order(state: State, box: Components) -> list[int]:
    """The `next_order` once the discs have taken this year's step, which restacks them."""
    to_step = state.order[state.turn :] if state.step is Step.CONSOLIDATE else state.order
    later = replace(state, companies=list(map(copy, state.companies)), stack=state.stack.copy())
    for who in [] if state.step is Step.REORDER else to_step:
        _step_disc(later, box, who)
    return next_order(later)


async def reorder(table: Table) -> None:
    settle_order(table)


def settle_order(table: Table) -> None:
    state = table.state
    slowest, due = min(company.time for company in state.companies), marks(state, table.box)
    if slowest < due[-1]:
        state.order = next_order(state)
        for company in state.companies:
            company.moved_up = False
        table.announce(Happened.REORDERED, order=tuple(state.order))
    if slowest >= due[state.scorings]:
        state.step = Step.SCORE
    else:
        close_year(state)


def close_year(state: State) -> None:
    state.step, state.year = Step.OPEN_YEAR, state.year + 1
