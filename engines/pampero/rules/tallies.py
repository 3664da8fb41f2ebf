"""Counting what scoring tiles, scoring cards and end-game bonus tiles reward."""

from collections.abc import Callable

from engines.pampero.components import Components, Contract
from engines.pampero.effects import Award, Count, Market, Tally
from engines.pampero.maps import Side
from engines.pampero.rules.grid import income_of
from engines.pampero.state import Company, State


def tally(state: State, box: Components, who: int, what: Tally) -> int:
    return COUNTERS[what.count](state.companies[who], box, box.side(len(state.companies)), what)


def qualifies(tile: Contract, what: Tally) -> bool:
    return (
        what.zone in (None, tile.zone)
        and (not what.kinds or tile.kind in what.kinds)
        and (what.market is None or what.market in tile.markets)
        and (not what.lucrative or tile.is_lucrative)
        and (not what.two_icons or len(tile.icons) >= 2)
    )


def _contracts(company: Company, box: Components, side: Side, what: Tally) -> int:
    return sum([qualifies(box.contracts[tile], what) for tile in company.grid.values()])


def _buildings(company: Company, box: Components, side: Side, what: Tally) -> int:
    built = company.towers if what.count is Count.TOWERS else company.wind_farms
    return sum([what.zone in (None, box.zones[side.sites[site].sector]) for site in built])


def _sectors(company: Company, box: Components, side: Side, what: Tally) -> int:
    return len({side.sites[site].sector for site in company.towers + company.wind_farms})


def _transformers(company: Company, box: Components, side: Side, what: Tally) -> int:
    cells = box.grid.cells
    return sum([not what.columns or cells[cell].column in what.columns for cell in company.grid])


def _marked_cells(company: Company, box: Components, side: Side, what: Tally) -> int:
    return sum([box.grid.cells[cell].marked for cell in company.grid])


def _bonus_tiles(company: Company, box: Components, side: Side, what: Tally) -> int:
    return sum([what.zone in (None, box.bonus_tiles[key].zone) for key in company.bonuses.values()])


def _specialists(company: Company, box: Components, side: Side, what: Tally) -> int:
    return sum([not box.action_cards[card].basic for card in company.action_cards])


def _icons(company: Company, box: Components, side: Side, what: Tally) -> int:
    """The company's market icons. Those of one zone are found on its standard contracts alone."""
    tiles = [box.contracts[tile] for tile in company.grid.values()]
    icons = [m for tile in tiles if what.zone in (None, tile.zone) for m in tile.markets]
    if what.zone is None:
        icons += [m for key in company.bonuses.values() for m in box.bonus_tiles[key].face.icons]
        icons += [m for key in company.connection_tiles for m in box.connection_tiles[key].icons]
        icons += [m for key in company.exports for m in box.market_cards[key].icons]
    return len(icons) if what.market is None else icons.count(what.market)


COUNTERS: dict[Count, Callable[[Company, Components, Side, Tally], int]] = {
    Count.CONTRACTS: _contracts,
    Count.ICONS: _icons,
    Count.TOWERS: _buildings,
    Count.WIND_FARMS: _buildings,
    Count.SECTORS: _sectors,
    Count.TRANSFORMERS: _transformers,
    Count.MARKED_CELLS: _marked_cells,
    Count.BONUS_TILES: _bonus_tiles,
    Count.SPECIALISTS: _specialists,
    Count.BATTERIES: lambda company, *_: company.batteries,
    Count.ENERGY: lambda company, *_: company.energy,
    Count.ENERGY_SPENT: lambda company, *_: company.energy_spent,
    Count.BULLDOZERS: lambda company, *_: len(company.bulldozers),
    Count.NETWORK_TILES: lambda company, *_: len(company.networks),
    Count.CONNECTION_TILES: lambda company, *_: len(company.connection_tiles),
    Count.EXPORTS: lambda company, *_: len(company.exports),
    Count.LOANS: lambda company, *_: len(company.loans),
}


def crown_value(crown: Award, what: Tally) -> int:
    """What a crown adds toward one majority."""
    if what.count is not Count.ICONS or what.zone is not None:
        return crown.lead
    return crown.lead + sum(what.market in (None, icon) for icon in crown.icons)


def standing(state: State, box: Components, who: int, what: Tally) -> int:
    """A company's count toward a majority, with the crowns that it has played."""
    crowns = [box.scoring_cards[card].awards[n] for card, n in state.companies[who].crowns]
    return tally(state, box, who, what) + sum(crown_value(crown, what) for crown in crowns)


def incomes_for(company: Company, box: Components, award: Award) -> list[Market]:
    """The incomes among which the award lets the company choose."""
    if not award.exported:
        return list(award.income)
    shown = [icon for card in company.exports for icon in box.market_cards[card].icons]
    return [market for market in award.income if market in shown]


def reward(company: Company, box: Components, award: Award, market: Market | None = None) -> int:
    """What the award pays once: with that income, or else with the best that it allows."""
    if not award.income:
        return award.money
    markets = incomes_for(company, box, award) if market is None else [market]
    best = max((income_of(company, box.grid, market) for market in markets), default=0)
    return award.money + award.times * best


def payout(
    state: State, box: Components, who: int, award: Award, market: Market | None = None
) -> int:
    count = 1 if award.per is None else tally(state, box, who, award.per)
    return count * reward(state.companies[who], box, award, market)
