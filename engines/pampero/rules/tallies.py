"""Counting what scoring tiles, scoring cards and end-game bonus tiles reward."""

from engines.pampero.components import Components, Contract
from engines.pampero.effects import Award, Count, Market, Tally
from engines.pampero.rules.grid import income_of
from engines.pampero.state import Company, State


def tally(state: State, box: Components, who: int, what: Tally) -> int:
    company, sites = state.companies[who], box.side(len(state.companies)).sites
    match what.count:
        case Count.CONTRACTS:
            return sum(qualifies(box.contracts[tile], what) for tile in company.grid.values())
        case Count.ICONS:
            return _icons(company, box, what)
        case Count.TOWERS | Count.WIND_FARMS:
            built = company.towers if what.count is Count.TOWERS else company.wind_farms
            return sum(what.zone in (None, box.zones[sites[site].sector]) for site in built)
        case Count.SECTORS:
            return len({sites[site].sector for site in company.towers + company.wind_farms})
        case Count.TRANSFORMERS:
            columns = [box.grid.cells[cell].column for cell in company.grid]
            return sum(not what.columns or column in what.columns for column in columns)
        case Count.MARKED_CELLS:
            return sum(box.grid.cells[cell].marked for cell in company.grid)
        case Count.BONUS_TILES:
            tiles = company.bonuses.values()
            return sum(what.zone in (None, box.bonus_tiles[tile].zone) for tile in tiles)
        case Count.BATTERIES:
            return company.batteries
        case Count.ENERGY:
            return company.energy
        case Count.ENERGY_SPENT:
            return company.energy_spent
        case Count.BULLDOZERS:
            return len(company.bulldozers)
        case Count.NETWORK_TILES:
            return len(company.networks)
        case Count.CONNECTION_TILES:
            return len(company.connection_tiles)
        case Count.EXPORTS:
            return len(company.exports)
        case Count.LOANS:
            return len(company.loans)
        case Count.SPECIALISTS:
            return sum(not box.action_cards[card].basic for card in company.action_cards)


def qualifies(tile: Contract, what: Tally) -> bool:
    return (
        what.zone in (None, tile.zone)
        and (not what.kinds or tile.kind in what.kinds)
        and (what.market is None or what.market in tile.markets)
        and (not what.lucrative or tile.is_lucrative)
        and (not what.two_icons or len(tile.icons) >= 2)
    )


def _icons(company: Company, box: Components, what: Tally) -> int:
    """Those of one zone are found on its standard contracts alone."""
    tiles = [box.contracts[tile] for tile in company.grid.values()]
    icons = [m for tile in tiles if what.zone in (None, tile.zone) for m, _ in tile.icons]
    if what.zone is None:
        icons += [m for key in company.bonuses.values() for m in box.bonus_tiles[key].face.icons]
        icons += [m for key in company.connection_tiles for m in box.connection_tiles[key].icons]
        icons += [m for key in company.exports for m in box.market_cards[key].icons]
    return len(icons) if what.market is None else icons.count(what.market)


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
