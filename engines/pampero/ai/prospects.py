"""`master`'s evaluation, which also sees what a company is ready to do next.

Its search compares plans that differ by a card in hand or a bulldozer's site, so these must count.
"""

from collections.abc import Mapping
from itertools import chain

from engines.pampero.ai.evaluation import Features, PamperoEvaluation
from engines.pampero.ai.params import EXPERT
from engines.pampero.boards import Tab
from engines.pampero.components import Components
from engines.pampero.effects import BUILDINGS, CONTRACTS, Deed, Zone
from engines.pampero.ids import UTILITY
from engines.pampero.rival.mat import DEPTH, deeds_in_hand
from engines.pampero.rival.worth import Worth
from engines.pampero.rules import finance, year
from engines.pampero.rules.actions import actions_left
from engines.pampero.rules.checklist import Checklist
from engines.pampero.rules.frames import Terms, next_tabs
from engines.pampero.rules.grid import production, yearly_income
from engines.pampero.rules.reach import NO_COST
from engines.pampero.state import State, Step

TOWER, WIND_FARM = BUILDINGS
STANDARD, REMOTE, SOLAR = CONTRACTS
TERMS = {zone: Terms(zone) for zone in Zone}

YEARS_A_SPACE = 0.75
"""Less than one, since retrieving all cards moves a disc too."""
CARDS_A_RETRIEVAL = 8
RENTED = 0.6
"""What a chance is worth if it needs a rival's piece, as a share of one that does not."""

ADDED = {
    "money": ("few_dollars", "some_dollars"),
    "energy": ("some_energy", "all_energy"),
    "batteries": ("few_batteries", "later_production", "best_export", "export_ready"),
    "income": ("one_income", "front_marker", "stuck"),
    "time": ("tempo",),
    "towers": (
        "level",
        "level_now",
        "zones_open",
        "tower_ready",
        "tower_ready_south",
        "tower_rented",
    ),
    "contracts": ("contract_powered", "contract_ready", "free_cell", "far_cell", "solar_ready"),
    "bulldozers": ("tower_south", "site_south", "wind_farm_ready", "at_utility"),
    "zones": ("tab_a", "tab_b", "tab_c", "cards_played"),
    "cards_out": (
        "tower_in_hand",
        "tower_on_top",
        "wind_farm_in_hand",
        "standard_in_hand",
        "solar_in_hand",
        "export_in_hand",
        "mover_in_hand",
    ),
    "awards": ("tower_cards", "standard_cards", "solar_cards", "export_cards", "specialists"),
}
"""The features that `hard` lacks, by what they are about."""


class MasterEvaluation(PamperoEvaluation):
    decay = 0.8
    names = (*PamperoEvaluation.names, *chain(*ADDED.values()))

    def is_settled(self, state: State) -> bool:
        """Any moment between two turns, since `tempo` counts who has one more to come."""
        return state.step is Step.ACT or (state.step is Step.CONSOLIDATE and not state.turn)

    def features(self, state: State, box: Components, contender: int) -> Features:
        worth, tempo = Worth(state, box, contender, EXPERT), actions_left(state, box, contender)
        company, actions = worth.company, box.limits.actions
        worth.years = _years_left(state, box)
        worth.turns = tempo + (worth.years - 1) * actions
        worth.span = worth.turns / actions
        tabs = {tab.zone: tab for row in company.rows for tab in next_tabs(company, box, row)}
        held = deeds_in_hand(worth)
        return {
            "tempo": tempo,
            **self.features_of(worth),
            **_stocks(worth),
            **_mat(worth, tabs, held),
            **_sites(worth, tabs, held),
            **_customers(worth, tabs, held),
        }


def _years_left(state: State, box: Components) -> float:
    """The incomes to come. Cards on the mat foretell a retrieval, so that one causes no jump."""
    times = [
        it.time + sum(map(len, it.rows.values())) / CARDS_A_RETRIEVAL for it in state.companies
    ]
    return 1 + YEARS_A_SPACE * max(0, year.marks(state, box)[-1] - min(times) - 1)


def _stocks(worth: Worth) -> Features:
    company, grid, span, level = worth.company, worth.box.grid, worth.span, worth.level
    money, energy, columns = company.money, company.energy, [*company.income.values()]
    soon, ahead = min(1, worth.turns / 2), min(1, span)
    return {
        "few_dollars": min(money, 10) * soon,
        "some_dollars": min(money, 25) * soon,
        "some_energy": min(energy, 4) * soon,
        "all_energy": energy * min(2, span),
        "few_batteries": min(company.batteries, 3) * soon,
        "later_production": production(level, energy, grid) * min(1, worth.years - 1),
        "one_income": yearly_income(company, grid),
        "front_marker": max(columns) * span,
        "stuck": columns.count(grid.limits[level]) * ahead,
        "level": level * span,
        "level_now": level * ahead,
        "zones_open": sum([grid.unlocks[zone] <= level for zone in DEPTH]) * span,
    }


def _mat(worth: Worth, tabs: Mapping[Zone, Tab], held: list[Deed]) -> Features:
    company, cards, span = worth.company, worth.box.action_cards, worth.span
    soon, towers_left = min(1, worth.turns / 2), len(worth.box.grid.towers) - worth.level
    specialists = [cards[key] for key in company.action_cards if not cards[key].basic]
    hired = [deed for card in specialists for deed in card.deeds]
    on_top = any(TOWER in cards[row[-1].card].deeds for row in company.rows.values() if row)
    tab_a, tab_b, tab_c = [(zone in tabs) * soon for zone in DEPTH]
    return {
        "tab_a": tab_a,
        "tab_b": tab_b,
        "tab_c": tab_c,
        "cards_played": sum(map(len, company.rows.values())) * soon,
        "tower_in_hand": min(towers_left, held.count(TOWER)) * min(1, worth.turns),
        "tower_on_top": (on_top and towers_left > 0) * min(1, worth.years - 1),
        "wind_farm_in_hand": (WIND_FARM in held) * soon,
        "standard_in_hand": min(2, held.count(STANDARD)) * soon,
        "solar_in_hand": held.count(SOLAR) * soon,
        "export_in_hand": (Deed.EXPORT in held) * soon,
        "mover_in_hand": any(cards[key].then.moves for key in company.hand) * soon,
        "tower_cards": (TOWER in hired) * min(span, towers_left),
        "standard_cards": hired.count(STANDARD) * span,
        "solar_cards": hired.count(SOLAR) * span,
        "export_cards": hired.count(Deed.EXPORT) * span,
        "specialists": len(specialists) * span,
    }


def _sites(worth: Worth, tabs: Mapping[Zone, Tab], held: list[Deed]) -> Features:
    state, box, company = worth.state, worth.box, worth.company
    sites, now = box.side(len(state.companies)).sites, min(1, worth.turns)
    found = dict.fromkeys(
        (
            "tower_ready",
            "tower_ready_south",
            "tower_rented",
            "tower_south",
            "site_south",
            "wind_farm_ready",
        ),
        0.0,
    )
    for owner in state.companies:
        for site in [sites[place] for place in owner.bulldozers if place in sites]:
            zone = box.zones[site.sector]
            tab, south = tabs.get(zone), DEPTH[zone] * now
            is_for_a_tower = TOWER in site.takes and worth.has_towers_left
            if owner is company:
                found["site_south"] = max(found["site_south"], south)
                found["tower_south"] = max(found["tower_south"], south * is_for_a_tower)
            if tab is None:
                continue
            has_money = company.money >= tab.value
            if (
                is_for_a_tower
                and TOWER in held
                and (has_money or company.batteries >= box.mat.batteries[zone])
            ):
                found["tower_ready" if owner is company else "tower_rented"] = now
                found["tower_ready_south"] = max(found["tower_ready_south"], south)
            if has_money and WIND_FARM in site.takes and WIND_FARM in held:
                found["wind_farm_ready"] = now
    found["tower_rented"] *= not found["tower_ready"]
    return found | {"at_utility": (UTILITY in company.bulldozers) * now}


def _customers(worth: Worth, tabs: Mapping[Zone, Tab], held: list[Deed]) -> Features:
    """The contracts and the exports that the company could take, in income steps and in money."""
    state, box, company = worth.state, worth.box, worth.company
    checklist, limit = Checklist(state, box, worth.who), box.grid.limits[worth.level]
    now, soon, spaces = min(1, worth.turns), min(1, worth.turns / 2), checklist.side.spaces
    powered = ready = 0.0
    for zone, terms in TERMS.items() if checklist.tolls and company.energy else ():
        for space in checklist.open_spaces(STANDARD, terms):
            if spaces[space].energy <= company.energy:
                icons = box.contracts[state.contracts[space]].icons
                steps: float = sum([min(n, limit - company.income[it]) for it, n in icons if n])
                steps *= 1 if worth.who in checklist.owners[spaces[space].sector] else RENTED
                powered = max(powered, steps)
                if zone in tabs and STANDARD in held and company.money >= tabs[zone].value:
                    ready = max(ready, steps)
    made = production(worth.level, company.energy, box.grid) * (worth.years > 1)
    best_export = export_ready = 0
    for card in finance.markets_on_show(state):
        if (needed := box.market_cards[card].batteries) <= company.batteries + made:
            value = finance.export_value(company, box, card)
            best_export = max(best_export, value)
            if needed <= company.batteries and Zone.B in tabs and Deed.EXPORT in held:
                export_ready = max(export_ready, value)
    return {
        "contract_powered": powered * soon,
        "contract_ready": ready * now,
        "solar_ready": (SOLAR in held and bool(checklist.tolls)) * now,
        "free_cell": (NO_COST in checklist.tolls.values()) * soon,
        "far_cell": max([box.grid.cells[it].column for it in company.grid], default=0) * soon,
        "best_export": best_export * soon,
        "export_ready": export_ready * now,
    }
