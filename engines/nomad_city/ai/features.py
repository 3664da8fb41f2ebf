"""What `master` makes of a table: `hard`'s estimates, and the plainer facts that correct them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import chain

from engines.ai.evaluation import Terms, Weights
from engines.nomad_city import effects as fx
from engines.nomad_city.ai.census import Census
from engines.nomad_city.ai.economy import Economy
from engines.nomad_city.ai.evaluation import NomadCityEvaluation, next_first
from engines.nomad_city.ai.kinds import KINDS, by_kind
from engines.nomad_city.ai.outlook import Outlook
from engines.nomad_city.ai.supply import Supply
from engines.nomad_city.board import Board
from engines.nomad_city.components import Components
from engines.nomad_city.goods import COMMON, GOLD, PURE, affords
from engines.nomad_city.patterns import Colour
from engines.nomad_city.rules.building import why_not_fit
from engines.nomad_city.rules.reach import red_zone_opens
from engines.nomad_city.state import State

STOCK_STEPS = {**dict.fromkeys(COMMON, (3, 7)), GOLD: (3, 10, 20, 35)}
"""The amounts of each good up to which one more may have a worth of its own."""
STOCKS = [(f"{good}_to_{most}", good, most) for good, it in STOCK_STEPS.items() for most in it]
INCOMES = {good: f"{good}_income" for good in (*COMMON, GOLD, PURE)}
UNUSED = {colour: f"unused_{colour}" for colour in Colour}
NEARNESS = 0.6
"""What a pattern keeps of its worth for each facility that it lacks."""


def _each_kind(*groups: str) -> list[str]:
    return [f"{group}_{kind}" for group in groups for kind in KINDS]


ADDED = {
    "regions": ("led", "led_by_two", "surplus"),
    "sites": ("influence", "doubled", "at_home"),
    "raid": ("raid_now", "raid_next", "one_move_off", "two_moves_off", "new_docks", "fuel"),
    "resources": (*(name for name, _, _ in STOCKS), "scarcest"),
    "income": tuple(INCOMES.values()),
    "frontier": ("free_sites", "near_sites", "free_red_sites", "near_red_sites"),
    "bargain": ("affordable", "best_build", "best_in_market"),
    "patterns": (
        *UNUSED.values(),
        "built",
        "level_two",
        "begun",
        "begun_uses",
        *_each_kind("begun"),
    ),
    "specials": ("special_uses", "special_unpaid", *_each_kind("special")),
    "face_down": (
        "unpaid",
        "hand_size",
        "to_sell",
        "to_recall",
        *_each_kind("down", "both", "hand"),
    ),
    "cooperation": ("levels", "top_level"),
    "turns": ("to_move", "last_word"),
}


class MasterEvaluation(NomadCityEvaluation):
    names = (*NomadCityEvaluation.names, *chain(*ADDED.values()))

    @cached_property
    def weights(self) -> dict[str, Weights]:
        return super(NomadCityEvaluation, self).weights

    def mode(self, state: State) -> str:
        if len(state.players) > 2:
            return "rivals"
        return "duel_with_corporations" if state.module else "duel"

    def elapsed(self, state: State, box: Components) -> float:
        """Squared, since what things are worth changes fastest towards the end."""
        return super().elapsed(state, box) ** 2

    def on_the_map(
        self, state: State, outlook: Outlook, census: Census, reach: tuple[float, ...]
    ) -> Terms:
        terms, seat = super().on_the_map(state, outlook, census, reach), outlook.seat
        if not (unsettled := min(1, sum(reach) / 4)):
            return terms
        led = led_by_two = surplus = 0
        for points, lead in zip(census.board.regions.values(), census.leads(seat), strict=True):
            if lead > 0:
                led += points
                if lead > 1:
                    led_by_two += points
                    surplus += lead - 2
        held, city = census.held[seat], census.cities[seat]
        terms["led"], terms["led_by_two"] = unsettled * led, unsettled * led_by_two
        terms["surplus"] = unsettled * surplus
        terms["influence"] = unsettled * len(held)
        terms["doubled"] = unsettled * (len(held) - len(set(held)))
        terms["at_home"] = unsettled * held.count(city or "")
        if not (live := min(1, reach[seat] / 2)):
            return terms
        is_next = seat == (state.queue[0] if state.queue else next_first(state))
        near, far = _within_range(census.board, city)
        rivals = [at for other, places in enumerate(census.held) if other != seat for at in places]
        if affords(state.players[seat].stock, outlook.box.rules.movement_cost):
            terms["raid_now"] = raid = census.raid(seat)
            terms["raid_next"] = raid * is_next
            terms["fuel"] = 1
        terms["to_move"] = is_next
        terms["one_move_off"] = live * sum(map(near.__contains__, rivals))
        terms["two_moves_off"] = live * sum(map(far.__contains__, rivals))
        return terms

    def in_stock(self, state: State, outlook: Outlook, supply: Supply) -> Terms:
        terms, horizon = super().in_stock(state, outlook, supply), outlook.economy.horizon
        stock, live = state.players[outlook.seat].stock, min(1, horizon.turns / 3)
        # Pure Originium in hand is as good as points, while a site that yields it may be lost.
        banked = stock[PURE] // outlook.box.rules.leftovers.get(PURE, 1000)
        terms["points"], terms["pure"] = terms["points"] + banked, terms["pure"] - banked
        if not live:
            return terms
        for name, good, most in STOCKS:
            terms[name] = live * min(stock[good], most)
        terms["scarcest"] = live * min(3, *map(stock.__getitem__, COMMON))
        for good, amount in supply.income.items():
            if good in INCOMES:
                terms[INCOMES[good]] = amount * horizon.rounds
        return (
            terms
            | _frontier(state, outlook, supply)
            | _market(state, outlook)
            | _prices(state, outlook)
        )

    def in_cards(self, state: State, outlook: Outlook, picks: int) -> Terms:
        terms = super().in_cards(state, outlook, picks)
        seat, horizon = outlook.seat, outlook.economy.horizon
        if not horizon.turns:
            return terms
        levels = state.players[seat].levels.values()
        terms["levels"], terms["top_level"] = sum(levels), max(levels, default=0)
        if horizon.rounds:
            opener = next_first(state) + horizon.rounds - 1
            terms["last_word"] = seat == (opener - 1) % len(state.players)
        return terms | _styles(state, outlook) | _characters(state, outlook, picks)


@lru_cache(maxsize=256)
def _within_range(board: Board, city: str) -> tuple[frozenset[str], frozenset[str]]:
    """The places that a city can clear in one move, and those that take it two."""

    def cleared(site: str) -> set[str]:
        return {*board.neighbours[site], *board.routes_at[site]}

    near = frozenset(cleared(city))
    return near, frozenset().union(*map(cleared, board.neighbours[city])) - near


def _frontier(state: State, outlook: Outlook, supply: Supply) -> Terms:
    """The unexplored sites that are within a toll, or a move of the city."""
    board, roads = outlook.territory.board, supply.roads
    unexplored = (1 << len(board.bit)) - 1 - sum(map(board.bit.__getitem__, state.deposits))
    red = unexplored & sum(map(board.bit.__getitem__, board.red_zone))
    plain, wait = unexplored - red, red_zone_opens(state, outlook.box) - state.round
    free, near = roads.home, supply.one_toll_off
    docks = sum(map(board.bit.__getitem__, board.neighbours[roads.city]))
    soon = 0.6 ** max(0, wait - (outlook.seat not in state.queue))
    return {
        "free_sites": min(2, (plain & free).bit_count()),
        "near_sites": min(3, (plain & near).bit_count()),
        "free_red_sites": soon * min(2, (red & free).bit_count()),
        "near_red_sites": soon * min(3, (red & near).bit_count()),
        "new_docks": bool(plain & docks) + soon * bool(red & docks),
    }


def _market(state: State, outlook: Outlook) -> Terms:
    """What the facilities on offer would gain, their patterns included."""
    player = state.players[outlook.seat]
    stock, affordable, best, best_of_all = player.stock, 0, 0.0, 0.0
    if "" not in player.cells:
        return {}
    patterns = outlook.layout.completions(player)
    for card in state.market:
        _, colour, facility = outlook.box.cards[card]
        if facility.unique and why_not_fit(outlook.box, player.cells, card):
            continue
        in_resources, in_gold = outlook.profits(card)
        best_of_all = max(best_of_all, in_resources + patterns[colour])
        if affords(stock, facility.cost):
            affordable, best = affordable + 1, max(best, in_resources + patterns[colour])
        elif stock[GOLD] >= facility.gold_cost:
            affordable, best = affordable + 1, max(best, in_gold + patterns[colour])
    return {"affordable": min(3, affordable), "best_build": best, "best_in_market": best_of_all}


def _prices(state: State, outlook: Outlook) -> Terms:
    """What the stock does for the face-down Character and for the special actions."""
    box, economy, player = outlook.box, outlook.economy, state.players[outlook.seat]
    stock, terms = player.stock, dict.fromkeys(("unpaid", "special_unpaid"), 0.0)
    for key in player.styles:
        if (costs := box.styles[key].costs) and not any(affords(stock, it) for it in costs):
            terms["special_unpaid"] += 1
    if player.cards.face_down is not None and outlook.seat in state.queue:
        character = box.characters[player.cards.face_down]
        for effect in character.strategy.effects + character.tactic.effects:
            if isinstance(effect, fx.Pay) and not affords(stock, effect.cost):
                terms["unpaid"] += economy.estimate((effect,))
            elif isinstance(effect, fx.Sell):
                terms["to_sell"] = max(map(stock.__getitem__, COMMON))
            elif isinstance(effect, fx.Recall):
                terms["to_recall"] = len(player.cards.discards)
    return terms


@lru_cache(maxsize=4096)
def _named(economy: Economy, group: str, card: str, markers: int = 0) -> Mapping[str, float]:
    """A Character's sides or, with so many markers, a style's special action, kind by kind."""
    if markers:
        effects = economy.box.styles[card].action
    else:
        character = economy.box.characters[card]
        effects = character.strategy.effects + character.tactic.effects
    return {f"{group}_{kind}": it for kind, it in by_kind(economy, effects, markers).items()}


def _add(terms: Terms, more: Mapping[str, float], times: float = 1) -> None:
    for name, size in more.items():
        terms[name] += times * size


def _styles(state: State, outlook: Outlook) -> Terms:
    box, economy, player = outlook.box, outlook.economy, state.players[outlook.seat]
    terms, rounds = defaultdict[str, float](float), economy.horizon.rounds
    for key, declared in player.styles.items():
        if (style := box.styles[key]).action:
            uses = rounds + (outlook.seat in state.queue and not declared.used)
            uses = uses if style.uses is None else min(uses, style.uses - declared.uses)
            terms["special_uses"] += uses
            _add(terms, _named(economy, "special", key, declared.markers), uses)
    for key, missing in outlook.layout.lacking(player).items():
        style, odds = box.styles[key], NEARNESS**missing
        terms["level_two" if style.level == 2 else "begun"] += odds * style.points
        if style.action and style.level == 1:
            later = odds * max(0, rounds + 0.5 - missing / 2)
            had = player.styles[key].markers if key in player.styles else 0
            _add(terms, _named(economy, "begun", key, had + 1), later)
            if had:
                _add(terms, _named(economy, "begun", key, had), -later)
            else:
                terms["begun_uses"] += later
    live = min(1, economy.horizon.turns / 3)
    for cell, card in enumerate(player.cells):
        if card:
            terms["built"] += live
            terms[UNUSED[box.cards[card].colour]] += live * (cell not in player.used)
    return terms


def _characters(state: State, outlook: Outlook, picks: int) -> Terms:
    economy, cards = outlook.economy, state.players[outlook.seat].cards
    terms, hand = defaultdict[str, float](float), cards.hand
    if cards.face_down is not None:
        if outlook.seat in state.queue:
            group = "both" if outlook.seat == state.first else "down"
            _add(terms, _named(economy, group, cards.face_down))
            hand = hand or [*cards.discards, cards.face_down]
        else:
            hand = [*hand, *cards.discards, cards.face_down]
    if picks:
        hand = hand or cards.discards
        terms["hand_size"] = len(hand)
        for card in hand:
            _add(terms, _named(economy, "hand", card))
    return terms
