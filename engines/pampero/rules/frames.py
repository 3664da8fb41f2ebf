"""Understanding Action Cards and the Company Mat: what a card's frame makes of a tab."""

from collections.abc import Sequence

from msgspec import Struct

from engines.core.events import Note, note
from engines.pampero.boards import Row, Tab
from engines.pampero.components import ActionCard, Components, Frame
from engines.pampero.effects import FREE, Cost, Perk, Zone
from engines.pampero.rules.payment import Bill, can_pay, payments
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Prompt, Refusal


class Terms(Struct, gc=False):
    """One card on one tab, with every perk counted."""

    zone: Zone
    prices: tuple[Cost, ...] = (FREE,)
    """Any one of these."""
    benefit: int = 0
    energy: int = 0
    """Gained whatever the card does."""
    wind_energy: int = 0
    """Gained besides, if it builds a wind farm."""
    contract_energy: int = 0
    export_batteries: int = 0
    own_only: bool = False

    def bill(self, who: int, owners: Sequence[int] = ()) -> Bill:
        """`owners` have a piece that meets the requirement."""
        return Bill(note(Prompt.PRICE), payments(self.prices, who, owners))


NO_TERMS = Terms(Zone.A)
"""For an effect that comes with no card, and so has neither price nor zone."""


def perks_of(company: Company, box: Components) -> list[Perk]:
    tiles = box.bonus_tiles
    return [perk for tile in company.bonuses.values() if (perk := tiles[tile].face.perk)]


def next_tabs(company: Company, box: Components, row: Row) -> tuple[Tab, ...]:
    """Those of the row's leftmost empty space; none if the row is full."""
    spaces, filled = box.mat.rows[row], len(company.rows[row])
    return spaces[filled] if filled < len(spaces) else ()


def terms_of(box: Components, card: ActionCard, tab: Tab, perks: Sequence[Perk]) -> Terms:
    zone, price = tab.zone, tab.value
    terms = Terms(zone, own_only=card.own_only)
    if card.energy:
        terms.energy = tab.energy
    else:
        terms.wind_energy = tab.energy
    for perk in perks if card.perk is None else (*perks, card.perk):
        if perk.zone is None or perk.zone is zone:
            price -= perk.discount
        terms.wind_energy += perk.wind_energy
        terms.contract_energy += perk.contract_energy
        terms.export_batteries += perk.export_batteries
    if card.frame is Frame.BENEFIT:
        terms.benefit = tab.value
    elif card.frame is Frame.COST and price > 0:
        terms.prices = (Cost(price),)
        if card.batteries:
            terms.prices += (Cost(0, 0, box.mat.batteries[zone]),)
    return terms


def terms_in_play(state: State, box: Components) -> Terms:
    """Those of the card that is being carried out."""
    assert state.action is not None
    company, row = state.companies[state.active], state.action.row
    cards = company.rows[row]
    tab = next(tab for tab in box.mat.rows[row][len(cards) - 1] if tab.zone is cards[-1].zone)
    return terms_of(box, box.action_cards[state.action.card], tab, perks_of(company, box))


def why_not_afford(company: Company, terms: Terms) -> Note | None:
    if can_pay(company, terms.prices):
        return None
    return note(Refusal.CANNOT_PAY, costs=tuple(cost.code for cost in terms.prices))
