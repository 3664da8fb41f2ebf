"""What a seat sees. Pampero hides nothing, so that is the whole table and a few sums.

Companies are numbered as their seats are. In a solo game company `RIVAL` has no seat.
`previews` works out the rest from a view.
"""

from enum import auto

from msgspec import Struct

from engines.core.moves import IdEnum
from engines.pampero.boards import Tab
from engines.pampero.components import Components
from engines.pampero.effects import Deed, Market
from engines.pampero.rules import finance, year
from engines.pampero.rules.building import in_supply
from engines.pampero.rules.frames import open_tabs
from engines.pampero.rules.grid import connected_cells, income_of, production, yearly_income
from engines.pampero.state import RIVAL, State, Step, Strength


class Phase(IdEnum):
    ACTIONS = auto()
    CONSOLIDATION = auto()
    TURN_ORDER = auto()
    SCORING = auto()
    GAME_OVER = auto()


PHASES = {
    Step.OPEN_YEAR: Phase.ACTIONS,
    Step.ACT: Phase.ACTIONS,
    Step.CLEAR_SITE: Phase.ACTIONS,
    Step.CONSOLIDATE: Phase.CONSOLIDATION,
    Step.REORDER: Phase.TURN_ORDER,
    Step.SCORE: Phase.SCORING,
    Step.OVER: Phase.GAME_OVER,
}


class Figures(Struct, frozen=True):
    """What a player would read off one company's boards."""

    level: int
    incomes: dict[Market, int]
    """Each market's income, in money."""
    income: int
    """What the next consolidation pays, as things stand."""
    production: int
    """The batteries that it produces, if the supply lasts."""
    storage: int | None
    """The batteries that it may then keep, under Limited Battery Storage."""
    income_limit: int
    """The last income column before a locked threshold."""
    green_columns: tuple[int, ...]
    """The green columns that still hold a specialist for the company."""
    debt: int
    """What its investors will want at the end of the game."""
    next_repayment: int
    """What one more loan would add to that."""
    tabs: dict[str, Tab]
    """The tabs of each row's leftmost empty space, by the id that a move names."""
    open_cells: dict[str, tuple[str, ...]]
    """Where its next contract may go, each with the networks of which one must then be paid."""
    open_loans: dict[str, int]
    """The venture capital slots it may fill, each with the income it adds to the zone value."""
    towers_left: int
    wind_farms_left: int
    bulldozers_left: int
    network_tiles_left: int
    actions_taken: int
    """The actions taken this year, counting one that is under way."""


class View(Struct, frozen=True):
    seat: int | None
    state: State
    """A copy of the table. Its decks are in the components' order, which is not that of drawing."""
    figures: tuple[Figures, ...]
    """Each company's figures."""
    rival: int | None
    """The company that the rules play themselves."""
    rival_strength: Strength
    phase: Phase
    active: int | None
    """The company whose turn or consolidation it is."""
    action_round: int
    """The round of the action phase, from 1; 0 outside that phase."""
    marks: tuple[int, int, int]
    """The time track's scoring spaces. Discs start on 0, and the last mark is the last space."""
    years_to_scoring: int
    """The most years that can end by the next scoring, counting this one; 0 after the game."""
    next_order: tuple[int, ...]
    """The turn order that the discs would give after this year's step."""


def view(state: State, box: Components, seat: int | None) -> View:
    phase, count = PHASES[state.step], len(state.companies)
    over = phase is Phase.GAME_OVER
    return View(
        seat=seat,
        state=state.copy(),
        figures=tuple(_figures(state, box, who) for who in range(count)),
        rival=RIVAL if state.variant.solo else None,
        rival_strength=state.variant.rival,
        phase=phase,
        active=state.active if phase in (Phase.ACTIONS, Phase.CONSOLIDATION) else None,
        action_round=state.turn // count + 1 if phase is Phase.ACTIONS else 0,
        marks=year.marks(state, box),
        years_to_scoring=0 if over else year.years_until(state, box, state.scorings),
        next_order=tuple(year.coming_order(state, box)),
    )


def _figures(state: State, box: Components, who: int) -> Figures:
    company, grid = state.companies[who], box.grid
    level, furthest = company.level, max(company.income.values())
    actions = box.limits.actions
    if PHASES[state.step] is Phase.ACTIONS:
        rounds, place = divmod(state.turn, len(state.companies))
        actions = rounds + (state.order.index(who) <= place)
    return Figures(
        level=level,
        incomes={market: income_of(company, grid, market) for market in company.income},
        income=yearly_income(company, grid),
        production=production(level, company.energy, grid),
        storage=level if state.variant.limited_batteries else None,
        income_limit=grid.limits[level],
        green_columns=tuple(column for column in grid.printed_greens.values() if column > furthest),
        debt=0 if company.repaid else finance.debt(company, box),
        next_repayment=finance.next_repayment(company, box),
        tabs=open_tabs(company, box),
        open_cells={
            cell: tuple(networks)
            for cell, networks in connected_cells(company.grid, company.networks, grid).items()
            if grid.cells[cell].column <= level
        },
        open_loans={
            move.target: finance.loan_income(company, box, move.target)
            for move in finance.loans(company, box)
        },
        towers_left=in_supply(company, box, Deed.TOWER),
        wind_farms_left=in_supply(company, box, Deed.WIND_FARM),
        bulldozers_left=box.limits.bulldozers - len(company.bulldozers),
        network_tiles_left=len(grid.networks) - len(company.networks),
        actions_taken=actions,
    )
