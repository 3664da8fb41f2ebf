"""Understanding Action Cards and the Company Mat: what a card's frame makes of a tab."""

from collections.abc import Sequence

from msgspec import Struct

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.boards import Row, Tab
from engines.pampero.components import ActionCard, Components, Frame
from engines.pampero.effects import FREE, Cost, Perk, Zone
from engines.pampero.ids import tab_id
from engines.pampero.rules.payment import Bill, can_pay, payments
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Prompt, Refusal, Verb

PRICE = note(Prompt.PRICE)


class Terms(Struct, frozen=True, gc=False, cache_hash=True):
    """One card on one tab, with every perk counted."""

    zone: Zone
    prices: tuple[Cost, ...] = (FREE,)
    """The ways to pay. Any one is enough, and the first is in money alone."""
    benefit: int = 0
    energy: int = 0
    """The energy gained whatever the card does."""
    wind_energy: int = 0
    """The further energy gained if the card builds a wind farm."""
    contract_energy: int = 0
    export_batteries: int = 0
    own_only: bool = False

    def bill(self, who: int, owners: Sequence[int] = ()) -> Bill:
        """The bill for the zone cost, given the `owners` of a piece that meets the requirement."""
        return Bill(PRICE, payments(self.prices, who, owners))


NO_TERMS = Terms(Zone.A)
"""The terms of an effect that comes with no card, and so has neither price nor zone."""


def perks_of(company: Company, box: Components) -> tuple[Perk, ...]:
    tiles = box.bonus_tiles
    return tuple([perk for tile in company.bonuses.values() if (perk := tiles[tile].face.perk)])


def next_tabs(company: Company, box: Components, row: Row) -> tuple[Tab, ...]:
    """The tabs of the row's leftmost empty space; none if the row is full."""
    spaces, filled = box.mat.rows[row], len(company.rows[row])
    return spaces[filled] if filled < len(spaces) else ()


def open_tabs(company: Company, box: Components) -> dict[str, Tab]:
    """The tabs on which a card can be played, by the id that a move names."""
    return {tab_id(row, tab.zone): tab for row in Row for tab in next_tabs(company, box, row)}


def with_perks(tab: Tab, perks: Sequence[Perk]) -> Tab:
    """The tab with the price that these perks leave, and the energy of a wind farm."""
    discount = sum(perk.discount for perk in perks if perk.zone in (None, tab.zone))
    energy = tab.energy + sum(perk.wind_energy for perk in perks)
    return Tab(zone=tab.zone, value=max(0, tab.value - discount), energy=energy)


def terms_of(box: Components, card: ActionCard, tab: Tab, lasting: Sequence[Perk]) -> Terms:
    zone, perks = tab.zone, [*lasting, card.perk] if card.perk else lasting
    eased, prices = with_perks(tab, perks), [FREE]
    if card.frame is Frame.COST and eased.value:
        prices = [Cost(eased.value), *[Cost(batteries=box.mat.batteries[zone])] * card.batteries]
    return Terms(
        zone,
        tuple(prices),
        benefit=tab.value * (card.frame is Frame.BENEFIT),
        energy=tab.energy * card.energy,
        wind_energy=eased.energy - tab.energy * card.energy,
        contract_energy=sum(perk.contract_energy for perk in perks),
        export_batteries=sum(perk.export_batteries for perk in perks),
        own_only=card.own_only,
    )


class Tariff(dict[str, dict[Move, Terms]]):
    """Each way to play each card to one space of the mat. Worked out when first asked for."""

    def __init__(self, box: Components, row: Row, space: int, perks: Sequence[Perk]) -> None:
        spaces = box.mat.rows[row]
        self._box, self._perks = box, perks
        self._tabs = {tab_id(row, tab.zone): tab for tabs in spaces[space:][:1] for tab in tabs}

    def __missing__(self, key: str) -> dict[Move, Terms]:
        box, card = self._box, self._box.action_cards[key]
        self[key] = {
            Move(Verb.PLAY, key, name): terms_of(box, card, tab, self._perks)
            for name, tab in self._tabs.items()
        }
        return self[key]


def tariff(box: Components, row: Row, space: int, perks: tuple[Perk, ...]) -> Tariff:
    """The `Tariff` of a space, cached with the components, since every turn needs the same few."""
    key = (row, space, perks)
    found: Tariff | None = box.memo.get(key)
    if found is None:
        found = box.memo[key] = Tariff(box, row, space, perks)
    return found


def tab_under(company: Company, box: Components, row: Row, space: int) -> Tab:
    """The printed tab that is showing under a played card."""
    zone = company.rows[row][space].zone
    return next(tab for tab in box.mat.rows[row][space] if tab.zone is zone)


def terms_in_play(state: State, box: Components) -> Terms:
    """The terms of the card that is being carried out."""
    assert state.action is not None
    company, row = state.companies[state.active], state.action.row
    cards = company.rows[row]
    ways = tariff(box, row, len(cards) - 1, perks_of(company, box))[state.action.card]
    return next(terms for terms in ways.values() if terms.zone is cards[-1].zone)


def why_not_afford(company: Company, terms: Terms) -> Note | None:
    if can_pay(company, terms.prices):
        return None
    return note(Refusal.CANNOT_PAY, costs=tuple(cost.code for cost in terms.prices))


def tab_as_paid(company: Company, box: Components, row: Row, space: int, tab: Tab) -> Tab:
    """A tab as it counts for the company, and for the card that lies on its space if one does."""
    perks, played = perks_of(company, box), company.rows[row]
    if space >= len(played):
        return with_perks(tab, perks)
    card = box.action_cards[played[space].card]
    if card.frame is not Frame.COST:
        return tab
    return with_perks(tab, [*perks, card.perk] if card.perk else perks)
