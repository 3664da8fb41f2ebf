"""All that a move can cost or give a company, as counts."""

from collections.abc import Iterable

from engines.pampero.components import Components
from engines.pampero.rules.finance import debt
from engines.pampero.rules.grid import income_of, production
from engines.pampero.state import State
from engines.pampero.vocabulary import Stock


def stocks(state: State, box: Components, who: int) -> dict[str, int]:
    """A stock of a named thing has the thing's id after a colon."""
    company, parking = state.companies[who], box.side(len(state.companies)).parking
    cards = [*company.hand, *_in_the_air(state, box, who), *company.scoring_cards]
    return {
        Stock.TOWERS: len(company.towers),
        Stock.WIND_FARMS: len(company.wind_farms),
        **_each(Stock.CONTRACT, company.grid.values()),
        **_each(Stock.BONUS, company.bonuses.values()),
        Stock.MONEY: company.money,
        Stock.ENERGY: company.energy,
        Stock.BATTERIES: company.batteries,
        **_each(Stock.CARD, cards),
        **_each(Stock.MARKET_CARD, company.exports),
        **_each(Stock.CONNECTION, company.connections),
        **{f"{Stock.INCOME}:{it}": income_of(company, box.grid, it) for it in company.income},
        Stock.PRODUCTION: production(company.level, company.energy, box.grid),
        Stock.NETWORKS: len(company.networks),
        Stock.BULLDOZERS: sum(place not in parking for place in company.bulldozers),
        Stock.DEBT: -debt(company, box),
    }


def _each(kind: Stock, keys: Iterable[str]) -> dict[str, int]:
    return {f"{kind}:{key}": 1 for key in keys}


def _in_the_air(state: State, box: Components, who: int) -> list[str]:
    """A card on the mat counts as spent only with its deed, where the rest of its price falls."""
    action = state.action
    if action is None or who != state.active or action.deed is not None:
        return []
    return [action.card] if box.action_cards[action.card].deeds else []
