"""The grid board: which transformers can be reached, income markers and battery production."""

from collections.abc import Collection, Iterable

from engines.pampero.boards import Grid
from engines.pampero.effects import Market
from engines.pampero.state import Company


def connected_cells(
    filled: Collection[str], networks: Collection[str], grid: Grid
) -> dict[str, list[str]]:
    """The cells that the next contract could connect to, locked or not.

    Each comes with the networks of which one must be paid to get there: none if a way is free.
    """
    if not filled:
        return {key: [] for key, cell in grid.cells.items() if cell.entry}
    found: dict[str, list[str]] = {}
    for cell in filled:
        for other, network in grid.routes[cell]:
            if other in filled:
                continue
            if not network or network in networks:
                found[other] = []
            elif other not in found:
                found[other] = [network]
            elif found[other] and network not in found[other]:
                found[other].append(network)
    return found


def step_up(income: dict[Market, int], level: int, grid: Grid, market: Market) -> Market | None:
    """Advance a marker that is short of its threshold, and give the market icon it lands on."""
    assert income[market] < grid.limits[level]
    income[market] += 1
    return grid.chained.get((market, income[market]))


def advanced(
    income: dict[Market, int], level: int, grid: Grid, steps: Iterable[Market]
) -> dict[Market, int]:
    """Where the markers would stand after these steps and all that they set off."""
    income, limit = income.copy(), grid.limits[level]
    for step in steps:
        market: Market | None = step
        while market is not None and income[market] < limit:
            market = step_up(income, level, grid, market)
    return income


def income_of(company: Company, grid: Grid, market: Market) -> int:
    return grid.incomes[company.income[market]]


def yearly_income(company: Company, grid: Grid) -> int:
    return sum(grid.incomes[column] for column in company.income.values())


def production(level: int, energy: int, grid: Grid) -> int:
    """The uncovered battery icons above and to the left of the energy marker."""
    return sum(tower.battery for tower in grid.towers[:level] if tower.energy <= energy)
