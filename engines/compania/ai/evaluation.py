"""A company's final Kilogold, estimated as a round begins."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import ClassVar

from engines.ai.evaluation import Evaluation
from engines.compania.ai import abilities, tiles
from engines.compania.ai.outlook import Outlook, counted_by
from engines.compania.ai.params import EXPERT
from engines.compania.components import Components
from engines.compania.effects import Count, Presence
from engines.compania.game import GAME
from engines.compania.layout import ROUNDS
from engines.compania.rules.area import action_at
from engines.compania.rules.counts import count
from engines.compania.rules.scoring import sponsor_income
from engines.compania.state import State, Step


class CompaniaEvaluation(Evaluation[State, Components]):
    game = GAME
    names: ClassVar[Sequence[str]] = (
        *("rounds", "kilogold", "area_income", "trade_income", "running_costs", "resources"),
        *("hand", "areas", "strays", "tiles", "abilities", "sponsors", "yields", "crystal"),
        *("cards", "dice", "workers", "footholds", "foothold_income"),
    )
    practice = (
        (1, {"advanced": False}),
        (2, {"advanced": False}),
        (1, {"advanced": True}),
        (2, {"advanced": True}),
        (1, {"advanced": False}),
        (1, {"advanced": True}),
        (4, {"advanced": True}),
    )
    practice_games = 560
    decay = 0.4

    def features(self, state: State, box: Components, contender: int) -> Mapping[str, float]:
        outlook = Outlook(state, box, contender, EXPERT)
        player, rounds = outlook.player, outlook.left + 1
        area_income = trade_income = running_costs = yields = 0.0
        for totals in outlook.stacks:
            takings = outlook.takings(totals, _mean_count(outlook, counted_by(totals.top)))
            if totals.top.running_cost:
                trade_income += takings
                running_costs += outlook.units(totals.costs[0])
            else:
                area_income += takings
            yields += outlook.units(totals.yields)
        footholds = outlook.now(Count.STRAY_AREAS)
        sponsors = [box.sponsors[key] for key in (state.sponsor, player.sponsor) if key is not None]
        return {
            "rounds": rounds,
            "kilogold": player.kilogold,
            "area_income": area_income * rounds,
            "trade_income": trade_income * rounds,
            "running_costs": running_costs * rounds,
            "yields": yields * rounds,
            "resources": _useful(player.machines) + _useful(player.electricity),
            "crystal": _useful(player.crystal),
            "hand": sum(
                worth * EXPERT.crowding**rank
                for rank, worth in enumerate(sorted(map(outlook.card, player.hand), reverse=True))
            ),
            "cards": len(player.hand),
            "areas": outlook.now(Count.CONTROLLED) * rounds,
            "dice": player.dice * rounds,
            "workers": player.dice_sum * rounds,
            "strays": count(state, box, contender, Count.STRAY_CUBES),
            "footholds": footholds,
            "foothold_income": footholds * outlook.presence(Presence(solely=1)),
            "tiles": 0 if state.solo is None else _tiles(outlook) * rounds,
            "abilities": rounds * sum(abilities.each_round(outlook, it) for it in outlook.effects),
            "sponsors": sum(
                sponsor_income(box, sponsor, round(outlook.ahead(sponsor.count, rounds)))
                for sponsor in sponsors
            ),
        }

    def elapsed(self, state: State, box: Components) -> float:
        return max(0, state.round - 1) / (ROUNDS - 1)

    def contenders(self, state: State) -> int:
        return len(state.players)

    def is_settled(self, state: State) -> bool:
        return state.step is Step.PLAN and state.seat == 0


def _mean_count(outlook: Outlook, what: Count | None) -> float | None:
    """What a stack counts, on average over this round and the rest."""
    return None if what is None else outlook.ahead(what, outlook.left / 2)


def _tiles(outlook: Outlook) -> float:
    """The mean worth of the tiles from earlier rounds, which a solo player has picked."""
    state = outlook.state
    spaces = [space for space in state.board if space != str(state.round)]
    return fmean(tiles.lasting_worth(outlook, action_at(state, outlook.box, it)) for it in spaces)


def _useful(amount: int) -> float:
    """The value of a stock in which each resource is worth less than the one before."""
    return (1 - EXPERT.glut**amount) / (1 - EXPERT.glut)
