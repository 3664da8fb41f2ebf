"""What a company should end with, from what it has and the time that is left."""

import math
from collections.abc import Sequence
from typing import ClassVar

from engines.ai.evaluation import Evaluation
from engines.pampero.ai.params import EXPERT
from engines.pampero.components import Components
from engines.pampero.effects import CONTRACTS, Deed
from engines.pampero.game import GAME
from engines.pampero.rival.interests import STOCKS
from engines.pampero.rival.worth import COMFORTABLE_CASH, YEARS_PER_RETRIEVAL, Worth
from engines.pampero.rules import finance, scoring, tallies, year
from engines.pampero.rules.frames import next_tabs, perks_of
from engines.pampero.rules.grid import production, yearly_income
from engines.pampero.state import State, Step

Features = dict[str, float]

ROOM = 3
"""The steps before its threshold at which an income marker is as good as free."""


class PamperoEvaluation(Evaluation[State, Components]):
    game = GAME
    practice = ((2, {}), (3, {}), (2, {}), (4, {}), (2, {"longer_game": True}), (2, {}))
    practice_games = 3000
    decay = 0.8
    names: ClassVar[Sequence[str]] = (
        *("money", "debt", "income", "room", "energy", "batteries", "towers", "contracts"),
        *("tiles", "majorities", "awards", "perks", "connections", "cards_out", "zones", "time"),
        *("first", "bulldozers", "ready_money", "best_incomes", "first_energy", "production"),
        *("stock_tiles", "scoring_cards", "action_cards", "next_specialist", "tower_site"),
        "wind_site",
    )

    def contenders(self, state: State) -> int:
        return len(state.companies)

    def is_settled(self, state: State) -> bool:
        """Whether a round is about to begin, so that every company has had as many turns."""
        return state.step is Step.ACT and state.turn % len(state.companies) == 0

    def elapsed(self, state: State, box: Components) -> float:
        if state.step is Step.OVER:
            return 1.0
        turns = box.limits.actions * len(state.companies)
        gone = {Step.CONSOLIDATE: 1.0, Step.ACT: state.turn / turns}.get(state.step, 0.0)
        left = year.years_until(state, box, scoring.FINAL) - gone
        return 1 - left / year.marks(state, box)[-1]

    def features(self, state: State, box: Components, contender: int) -> Features:
        return self.features_of(Worth(state, box, contender, EXPERT))

    def features_of(self, worth: Worth) -> Features:
        return _goods(worth) | _grid(worth) | _scorings(worth) | _cards(worth) | _map(worth)


def _goods(worth: Worth) -> Features:
    company, box, span = worth.company, worth.box, worth.span
    soon = min(1, worth.turns / 2)
    return {
        "money": company.money,
        "ready_money": span * company.money / (company.money + COMFORTABLE_CASH),
        "debt": finance.debt(company, box) if company.loans else 0,
        "energy": min(company.energy, 1 + worth.turns) * soon,
        "first_energy": company.energy / (company.energy + 3) * soon,
        "batteries": min(company.batteries, 4 + worth.turns) * soon,
        "production": production(worth.level, company.energy, box.grid) * (worth.years > 1),
    }


def _grid(worth: Worth) -> Features:
    company, grid = worth.company, worth.box.grid
    columns, limit = sorted(company.income.values()), grid.limits[worth.level]
    ahead = [green - columns[-1] for green in grid.green_columns if green > columns[-1]]
    return {
        "income": yearly_income(company, grid) * worth.years,
        "best_incomes": sum(grid.incomes[at] for at in columns[-2:]) * min(1, worth.span),
        "room": sum([min(ROOM, limit - at) for at in columns]) * worth.span,
        "towers": math.log(worth.level) * worth.span,
        "next_specialist": min(1, worth.span) / min(ahead) if ahead else 0,
    }


def _scorings(worth: Worth) -> Features:
    state, box, who, company = worth.state, worth.box, worth.who, worth.company
    found = dict.fromkeys(("tiles", "stock_tiles", "majorities"), 0.0)
    rivals = [other for other in range(len(state.companies)) if other != who]
    for number in range(state.scorings, len(scoring.SCORINGS)):
        years = year.years_until(state, box, number)
        wait = max(0, worth.span - worth.years + years - (years - 1) / YEARS_PER_RETRIEVAL)
        for criterion in scoring.criteria(state, box, number):
            what = criterion.award.per
            assert what is not None
            count = tallies.tally(state, box, who, what)
            reward = tallies.reward(company, box, criterion.award)
            if criterion.majority:
                gap = count - max([tallies.tally(state, box, other, what) for other in rivals])
                doubt = (0.4 + wait / 2) * (2 if what.count in STOCKS else 1)
                found["majorities"] += reward * (1 + math.tanh((gap - 0.5) / doubt)) / 2
            elif what.count in STOCKS:
                found["stock_tiles"] += reward * count / (1 + wait)
            else:
                found["tiles"] += reward * count
    return found


def _cards(worth: Worth) -> Features:
    state, box, company, span = worth.state, worth.box, worth.company, worth.span
    cards, soon = box.action_cards, min(1, worth.turns / 3)
    awards = [a for tile in company.bonuses.values() if (a := box.bonus_tiles[tile].face.award)]
    hired = [card for card in company.action_cards if not cards[card].basic]
    tabs = [tab for row in company.rows for tab in next_tabs(company, box, row)]
    rivals = [other.time for other in state.companies if other is not company]
    return {
        "awards": sum(map(worth.award, awards)),
        "scoring_cards": sum(map(worth.scoring_card, company.scoring_cards)),
        "action_cards": sum(map(worth.card_strength, hired)) * span,
        "perks": sum(map(worth.perk, perks_of(company, box))) * span,
        "connections": len(company.connections) * span,
        "cards_out": sum([worth.usefulness(cards[out.card]) for out in company.played]) * soon,
        "zones": len({tab.zone for tab in tabs}) * soon,
        "time": company.time - min(rivals),
        "first": state.order[0] == worth.who,
    }


def _map(worth: Worth) -> Features:
    state, box, company = worth.state, worth.box, worth.company
    side, soon = box.side(len(state.companies)), min(1, worth.turns / 3)
    kinds = [kind for at in company.bulldozers if at in side.sites for kind in side.sites[at].takes]
    arrows = sorted(
        len(box.contracts[state.contracts[space]].steps)
        for sector in {side.sites[site].sector for site in company.towers}
        if box.grid.unlocks[box.zones[sector]] <= worth.level
        for deed in CONTRACTS
        for space in side.spaces_in.get((sector, deed), ())
        if space in state.contracts
    )
    working = sum(place not in side.parking for place in company.bulldozers)
    return {
        "contracts": sum(arrows[-4:]) * soon,
        "bulldozers": math.sqrt(working) * worth.span,
        "tower_site": (Deed.TOWER in kinds) * soon,
        "wind_site": (Deed.WIND_FARM in kinds) * soon,
    }
