"""All that a move can cost or give a company, as counts."""

from collections import Counter

from engines.pampero.components import Components
from engines.pampero.rules.finance import debt
from engines.pampero.rules.grid import income_of, production
from engines.pampero.state import State
from engines.pampero.vocabulary import Stock


def stocks(state: State, box: Components, who: int) -> dict[str, int]:
    """A stock of a named thing has the thing's id after a colon."""
    company, parking = state.companies[who], box.side(len(state.companies)).parking
    things = {
        Stock.CONTRACT: list(company.grid.values()),
        Stock.BONUS: list(company.bonuses.values()),
        Stock.CONNECTION: company.connections,
        Stock.CARD: [*company.hand, *_in_the_air(state, box, who), *company.scoring_cards],
        Stock.MARKET_CARD: company.exports,
    }
    return {
        Stock.MONEY: company.money,
        Stock.ENERGY: company.energy,
        Stock.BATTERIES: company.batteries,
        Stock.TOWERS: len(company.towers),
        Stock.WIND_FARMS: len(company.wind_farms),
        **Counter(f"{kind}:{key}" for kind, keys in things.items() for key in keys),
        **{f"{Stock.INCOME}:{it}": income_of(company, box.grid, it) for it in company.income},
        Stock.PRODUCTION: production(company.level, company.energy, box.grid),
        Stock.NETWORKS: len(company.networks),
        Stock.BULLDOZERS: sum(place not in parking for place in company.bulldozers),
        Stock.MOVED_UP: int(company.moved_up),
        Stock.DEBT: -debt(company, box),
    }


def _in_the_air(state: State, box: Components, who: int) -> list[str]:
    """A card on the mat counts as spent only with its deed, where the rest of its price falls."""
    action = state.action
    if action is None or who != state.active or action.deed is not None:
        return []
    return [action.card] if box.action_cards[action.card].deeds else []
