"""The ships that wait to be fitted, and what it costs to put one to sea."""

from engines.john_company.common.company import law_amount
from engines.john_company.common.holdings import afloat
from engines.john_company.components import Components
from engines.john_company.names import COMPANY_SHIP, EXTRA_SHIP, Law
from engines.john_company.state import State


def unfitted(state: State, box: Components) -> list[str]:
    at_sea = afloat(state)
    cards = (card for family in state.families for card in family.enterprises)
    return [card for card in cards if card in box.ship_names and card not in at_sea]


def cost_of(state: State, box: Components, ship: str) -> int:
    if ship == EXTRA_SHIP:
        return box.prices.lease
    if ship == COMPANY_SHIP:
        return box.prices.company_ship
    return law_amount(state, box, Law.SHIP_SUBSIDY, box.prices.fit)
