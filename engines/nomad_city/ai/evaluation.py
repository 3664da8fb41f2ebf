"""What `hard` makes of a table between two turns. The weights are fitted by self-play."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from math import exp
from operator import mul
from typing import ClassVar

from msgspec.structs import replace

from engines.ai.evaluation import Evaluation, Terms, Weights
from engines.core.options import Options
from engines.core.position import encode_state
from engines.nomad_city.ai.census import Census
from engines.nomad_city.ai.economy import ACT, BEFORE_ACTIONS
from engines.nomad_city.ai.outlook import Outlook
from engines.nomad_city.ai.supply import Supply
from engines.nomad_city.ai.valuation_cache import ValuationCache
from engines.nomad_city.components import Components
from engines.nomad_city.game import GAME
from engines.nomad_city.goods import COMMON, GOLD, POINTS, PURE, affords
from engines.nomad_city.state import State, Step, Turn

FRESH = Turn()
COLLECT, OVER = Step.COLLECT, Step.OVER
TRUST = 0.5
CERTAIN = ("points", "pure", "leftovers")


class NomadCityEvaluation(Evaluation[State, Components]):
    game = GAME
    names: ClassVar[Sequence[str]] = (
        *("points", "regions", "sites", "pure", "leftovers", "resources", "gold", "income"),
        *("tolls", "frontier", "raid", "bargain", "patterns", "specials", "face_down"),
        *("cooperation", "turns", "routes", "stranded", "ready", "hand", "lasting", "first"),
    )
    practice = (
        *((2, Options(corporations=module)) for module in (False, True) * 4),
        (3, {"corporations": True}),
        (4, {"corporations": False}),
    )
    practice_games = 300
    decay = 0.7
    _cache: ValuationCache | None = None

    def cache(self, state: State, box: Components) -> ValuationCache:
        cache = self._cache
        if cache is None or not cache.serves(state, box):
            cache = self._cache = ValuationCache(state, box)
        return cache

    @cached_property
    def weights(self) -> dict[str, Weights]:
        return {mode: _shrunk(fitted) for mode, fitted in super().weights.items()}

    def contenders(self, state: State) -> int:
        return len(state.players)

    def is_settled(self, state: State) -> bool:
        if state.step is Step.COLLECT:
            return len(state.queue) == len(state.players) and state.journey is None
        return state.step is Step.ACT and state.turn == FRESH

    def elapsed(self, state: State, box: Components) -> float:
        left = len(state.queue) / len(state.players) / box.rules.turns * (state.step is ACT)
        return (state.round - left - (state.step in BEFORE_ACTIONS)) / box.rules.rounds

    @cached_property
    def _moments(self) -> dict[tuple[str, float], dict[str, float]]:
        return {}

    def weights_at(self, state: State, box: Components) -> dict[str, float]:
        if (key := (self.mode(state), self.elapsed(state, box))) not in self._moments:
            self._moments[key] = super().weights_at(state, box)
        return self._moments[key]

    def features(self, state: State, box: Components, contender: int) -> Mapping[str, float]:
        parts = self._parts(state, box)[contender]
        return {name: size for part in parts for name, size in part.items()}

    def totals(self, state: State, box: Components, viewer: int) -> list[float]:
        """The sums of `estimates`, found faster."""
        if state.step is OVER:
            return super().totals(state, box, viewer)
        weight = self.weights_at(state, box).__getitem__
        return [
            sum([sum(map(mul, map(weight, part), part.values())) for part in parts])
            for parts in self._parts(state, box)
        ]

    def _parts(self, state: State, box: Components) -> list[tuple[Terms, ...]]:
        """Each seat's features in groups, since most moves leave most of the groups alone."""
        is_choosing = state.step in BEFORE_ACTIONS
        if is_choosing:
            state = replace(state, step=ACT, queue=state.clockwise(state.first) * box.rules.turns)
        elif state.step is COLLECT:
            state = replace(state, step=ACT, queue=[])
        cache, later = self.cache(state, box), box.rules.rounds - state.round
        census = cache.census(state)
        reach = tuple(
            [
                later * box.rules.turns
                + (turns := state.queue.count(seat))
                + 0.7 * bool(turns and player.cards.face_down)
                for seat, player in enumerate(state.players)
            ]
        )
        found: list[tuple[Terms, ...]] = []
        for seat, player in enumerate(state.players):
            if player.city is None:
                found.append(())
                continue
            outlook = cache.outlook(state, seat, mid_turn=False)
            supply = outlook.territory.supply(state, census)
            picks = later + (is_choosing and player.cards.face_down is None)
            goods = (*player.stock.values(), *state.market, *state.deposits)
            held = (player.cards, player.cells, player.used, player.styles, player.levels)
            cards = (picks, state.first, state.next_first, state.department, encode_state(held))
            found.append(
                (
                    self.on_the_map(state, outlook, census, reach),
                    cache.recall(
                        (outlook, supply, goods, cards), self.in_stock, state, outlook, supply
                    ),
                    cache.recall((outlook, cards), self.in_cards, state, outlook, picks),
                )
            )
        return found

    def on_the_map(
        self, state: State, outlook: Outlook, census: Census, reach: tuple[float, ...]
    ) -> Terms:
        """`reach` is how many turns each seat has left, with a share for a face-down Character."""
        seat, rules = outlook.seat, outlook.box.rules
        later = outlook.economy.horizon.rounds * rules.turns
        can_drive = reach[seat] and (
            later or affords(state.players[seat].stock, rules.movement_cost)
        )
        marker = 0.6 * min(1, (later + len(state.queue) / len(state.players)) / 7)
        odds, sites = _odds_by_lead(seat, reach), census.on_sites(seat)
        return {
            "regions": sum(map(mul, census.board.regions.values(), map(odds, census.leads(seat)))),
            "sites": marker * sites,
            "routes": marker * (len(census.held[seat]) - sites),
            "raid": 0.25 * census.raid(seat) if can_drive else 0,
        }

    def in_stock(self, state: State, outlook: Outlook, supply: Supply) -> Terms:
        return _goods(state, outlook, supply)

    def in_cards(self, state: State, outlook: Outlook, picks: int) -> Terms:
        return _cards(state, outlook, picks)


EVALUATION = NomadCityEvaluation()


def _shrunk(fitted: Weights) -> Weights:
    """Shrink the fitted weights towards 1, since each feature is already an estimate in points."""

    def shrink(name: str, weight: float) -> float:
        return 1 if name in CERTAIN else 1 + TRUST * (min(max(weight, 0), 2.5) - 1)

    curves = {
        name: (shrink(name, early), shrink(name, middle), shrink(name, late))
        for name, (early, middle, late) in fitted.features.items()
    }
    return Weights(curves, fitted.error)


def _odds(lead: int, turns: float) -> float:
    """The chance of holding a region at the end, given the lead and the trailer's turns."""
    spread = 0.08 + 0.92 * float((turns / 4) ** 0.7)
    return 1 / (1 + exp(min(50, (0.5 - lead) / spread)))


@lru_cache(maxsize=1024)
def _odds_by_lead(seat: int, reach: tuple[float, ...]) -> Callable[[int], float]:
    own, rivals = reach[seat], max(reach[:seat] + reach[seat + 1 :])
    return cache(lambda lead: _odds(lead, rivals if lead > 0 else own))


def _goods(state: State, outlook: Outlook, supply: Supply) -> dict[str, float]:
    economy, box, board = outlook.economy, outlook.box, outlook.territory.board
    player, horizon = state.players[outlook.seat], economy.horizon
    stock = player.stock
    income, collections = supply.income, horizon.collections
    spendable = economy.params.income * max(0, collections - 1)
    leftovers = resources = flow = 0.0
    for good in COMMON:
        held, gained = stock[good], income.get(good, 0)
        plain = (held + collections * gained) / box.rules.leftovers.get(good, 1000)
        leftovers += plain if collections > 1 else 0.7 * int(plain) + 0.3 * plain
        resources += economy.premium(good, held)
        flow += economy.premium(good, held + spendable * gained)
    pure = stock[PURE] + collections * income.get(PURE, 0)
    stranded = 0.0
    if collections and (lacking := -income[GOLD] - stock[GOLD]) > 0:
        stranded = 0.6 * economy.worth(supply.distant) * lacking / -income[GOLD]
    near = supply.roads.home
    frontier = sum([bool(bit & near) for at, bit in board.bit.items() if at not in state.deposits])
    funds = stock
    if outlook.seat not in state.queue:
        funds = {good: held + int(income.get(good, 0)) for good, held in stock.items()}
    bargain = 0.0
    if horizon.turns and "" in player.cells:
        for card in state.market:
            facility = box.cards[card].facility
            if funds[GOLD] >= facility.gold_cost or affords(funds, facility.cost):
                bargain = max(bargain, facility.points + economy.estimate(facility.entry))
    return {
        "points": stock[POINTS],
        "pure": pure / box.rules.leftovers.get(PURE, 1000),
        "leftovers": leftovers,
        "resources": resources,
        "gold": economy.premium(GOLD, stock[GOLD]),
        "income": flow - resources,
        "tolls": income[GOLD] * collections * economy.rate[GOLD],
        "stranded": -stranded,
        "frontier": 0.3 * min(frontier, 2) * bool(horizon.turns),
        "bargain": 0.25 * bargain,
    }


def _cards(state: State, outlook: Outlook, picks: int) -> dict[str, float]:
    seat, horizon = outlook.seat, outlook.economy.horizon
    player, promise = state.players[seat], outlook.layout.promise
    cards, face_down = player.cards, 0.0
    if cards.face_down is not None and seat in state.queue:
        better, worse = outlook.sides(cards.face_down)
        face_down = better + worse * (seat == state.first)
    patterns = promise(player)
    tracks = (outlook.track(key, at, state.department) for key, at in player.levels.items())
    return {
        "patterns": patterns * bool(horizon.turns),
        "specials": outlook.layout.value(player) - patterns,
        "ready": 0.5 * outlook.layout.ready(player) * (1 if seat in state.queue else 0),
        "face_down": face_down,
        "hand": _hand(state, outlook, picks),
        "lasting": outlook.lasting(player),
        "cooperation": sum(tracks),
        "turns": outlook.params.action * horizon.turns,
        "first": 0.6 * (horizon.rounds > 0 and seat == next_first(state)),
    }


def next_first(state: State) -> int:
    claimed = state.next_first
    return (state.first + 1) % len(state.players) if claimed is None else claimed


def _hand(state: State, outlook: Outlook, rounds: int) -> float:
    """The value of the Characters to come. The hand must run out before the discards return."""
    cards = state.players[outlook.seat].cards
    hand, spent = cards.hand, cards.discards
    if cards.face_down is not None:
        spent = [*spent, cards.face_down]
        if outlook.seat not in state.queue:
            hand, spent = hand + spent, []

    def best_first(pile: list[str]) -> list[float]:
        share = 1 / len(state.players)
        return sorted([one + share * other for one, other in map(outlook.sides, pile)])[::-1]

    return sum((best_first(hand) + best_first(hand + spent) * rounds)[:rounds])
