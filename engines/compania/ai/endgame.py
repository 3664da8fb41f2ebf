"""A seat's sitting in the last round, solved by playing its moves under the rules.

Most buildings may as well earn last, so the search leaves them to one knapsack at the end. It is
not tried while too many ways are open, and it counts on no card that is still to be drawn.
"""

from collections.abc import Iterator, Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from engines.ai.policy import DecisionContext
from engines.compania.ai import choices
from engines.compania.ai.outlook import Outlook, counted_by
from engines.compania.ai.params import EXPERT
from engines.compania.ai.projects import Stock, stock_of
from engines.compania.components import Ability, Components, Totals
from engines.compania.effects import Convert, Count, Gain, Moment, Points, Presence, Trigger
from engines.compania.forecast import forecast
from engines.compania.goods import RESOURCES, Goods
from engines.compania.ids import read_slot
from engines.compania.layout import FACES, ROUNDS
from engines.compania.rules import revenue
from engines.compania.rules.area import COLLECT, action_at, plain_spaces
from engines.compania.rules.asking import FINISH
from engines.compania.rules.construction import misfit
from engines.compania.rules.counts import cards_built, lasting_effects
from engines.compania.rules.investment import OUTSIDE_THE_COMPANY_PHASE
from engines.compania.state import AT_WORK, State
from engines.compania.vocabulary import Prompt, Verb
from engines.core.moves import Move
from engines.core.position import Position, encode_state
from engines.core.table import Question

Context: TypeAlias = DecisionContext[State, Components]
Builds: TypeAlias = tuple[bytes, frozenset[Move]]
"""A position, and cards built from it in any order."""

LEAST_POSITIONS = 500
"""The positions that a search may visit beyond its budget, so that any level sees a plain win."""
STEPS_PER_SET = 12
"""The positions that a search tends to visit for each set of cards that can be built."""
BUILDING = (Verb.BUILD, Verb.EXTEND)
FEW_POINTS = 3
"""The most points for which every way to spend them is tried."""
NARROW = 15
"""A win by no more than this is played even if it is not proven best, lest it be lost."""
TIE_BREAK = 0.001
"""The worth of a card built, which settles a tie."""
TELL_ALL = (Prompt.AREA, Prompt.COMPANY, Prompt.CONVERT, Prompt.SPEND)
"""The questions at which the state tells all that has been settled."""
STOCKS = (Count.MACHINES, Count.ELECTRICITY, Count.CRYSTAL, Count.RESOURCES)


class Line(NamedTuple):
    worth: float
    moves: tuple[Move, ...] = ()


def is_last_sitting(state: State) -> bool:
    """Whether the acting seat is at work for the last time."""
    return state.round == ROUNDS and state.step in AT_WORK


def ends_the_game(state: State) -> bool:
    """Whether no other sitting follows this one, so that a win may be on the table."""
    return is_last_sitting(state) and len(state.queue) == 1


def solve(context: Context) -> Sequence[Move]:
    """The moves that end the seat furthest ahead, or none if they cannot be worked out yet."""
    state, box = context.position.state, context.position.components
    if context.question.prompt.kind == Prompt.REROLL or _awaits_luck(state, box):
        return ()
    if _likely_size(state, box) > (positions := LEAST_POSITIONS + context.budget):
        return ()
    search = Search(context, positions)
    search.visit(context.position.branch(), ())
    is_narrow_win = ends_the_game(state) and 0 < search.best.worth <= NARROW
    return search.best.moves if search.is_exact or is_narrow_win else ()


class Search:
    def __init__(self, context: Context, positions: int) -> None:
        self._context, self._box, self._seat = context, context.position.components, context.seat
        state = context.position.state
        self.best, self.is_exact = Line(-inf), True
        self._positions, self._known = positions, set(state.player.hand)
        self._may_win = ends_the_game(state)
        self._visited: set[bytes | Builds] = set()
        sponsors = filter(None, (state.sponsor, *(player.sponsor for player in state.players)))
        self._sponsored = {self._box.sponsors[key].count for key in sponsors}

    def visit(
        self,
        position: Position[State, Components],
        path: tuple[Move, ...],
        run: Builds | None = None,
    ) -> None:
        """Try all that may follow. `run` has the builds that led here with no choice between."""
        question = position.question
        assert question is not None
        if (key := _key(position, question)) in self._visited:
            return
        self._visited.add(key)
        if question.prompt.kind == Prompt.COMPANY:
            worth, moves = self._close(position.state)
            if worth > self.best.worth:
                self.best = Line(worth, path + moves)
        start, built = run or (key, frozenset())
        for move in self._moves(position, question):
            if (longer := (start, built | {move})) in self._visited:
                continue
            is_futile = not self.is_exact and (not self._may_win or self.best.worth > NARROW)
            if is_futile or not self._positions or self._context.is_out_of_time:
                self.is_exact = False
                return
            self._positions -= 1
            after = position.branch()
            surprises = after.surprises
            after.play(move)
            self.is_exact &= after.surprises == surprises
            if move.verb in BUILDING and not after.answers:
                self._visited.add(longer)
                self.visit(after, (*path, move), longer)
            else:
                self.visit(after, (*path, move))

    def _moves(self, position: Position[State, Components], question: Question) -> Sequence[Move]:
        state, box = position.state, self._box
        match question.prompt.kind:
            case Prompt.AREA:
                return _area_moves(state, box, question)
            case Prompt.COMPANY:
                return list(self._company_moves(state, question.moves))
            case Prompt.SPEND if state.player.ledger.points > FEW_POINTS:
                self.is_exact = False
                return [choices.spend(Outlook(state, box, self._seat, EXPERT), question)]
            case Prompt.DISCARD if unknown := set(state.player.hand) - self._known:
                return [Move(Verb.DISCARD, min(unknown))]
        return question.moves

    def _company_moves(self, state: State, offered: Sequence[Move]) -> Iterator[Move]:
        box, player = self._box, state.player
        abilities = [
            it for key in state.investments for it in box.investments[key].abilities.values()
        ]
        needs_cash = not player.ledger.invested and any(
            _acts_at_once(it) and it.price > player.kilogold for it in abilities
        )
        idle: dict[bool, tuple[int, Move]] = {}
        for move in offered:
            if move.verb in BUILDING and move.piece in self._known:
                yield move
            elif move.verb == Verb.REVENUE:
                stack = player.stack_of(move.piece)
                if stack and (needs_cash or not _may_wait(box.totals(stack.cards))):
                    yield move
            elif move.verb == Verb.INVEST:
                tile, level = read_slot(move.target)
                ability, is_held = (
                    box.investments[tile].abilities[level],
                    tile in player.investments,
                )
                if _acts_at_once(ability):
                    yield move
                elif is_held not in idle or ability.price < idle[is_held][0]:
                    idle[is_held] = ability.price, move
        # An ability that never acts again may still please a sponsor, or set off another.
        effects = (effect for _, effect in lasting_effects(state, box, self._seat))
        if Count.INVESTMENTS in self._sponsored or any(
            isinstance(it, Trigger) and it.when is Moment.INVEST for it in effects
        ):
            yield from (move for _, move in idle.values())

    def _close(self, state: State) -> Line:
        """The best revenue from the buildings that have waited, and then the end."""
        ways = _ways_to_earn(state, self._box)
        if self._sponsored.isdisjoint(STOCKS):
            ways = dict([max(ways.items(), key=lambda way: way[1].worth)])
        lines = (
            Line(earned + self._lead(state, left), (*moves, FINISH))
            for left, (earned, moves) in ways.items()
        )
        return max(lines, key=lambda line: line.worth)

    def _lead(self, state: State, stock: Stock) -> float:
        """The final score with this stock left, less the best rival's or the solo target."""
        players = state.players.copy()
        players[self._seat] = replace(state.player, **dict(zip(RESOURCES, stock, strict=True)))
        scores = list(forecast(replace(state, players=players), self._box, self._seat).totals)
        if state.solo is not None:
            return scores[0] - state.solo.target
        own = scores.pop(self._seat) + TIE_BREAK * cards_built(state.player)
        rivals = (cards_built(it) for seat, it in enumerate(state.players) if seat != self._seat)
        return own - max(it + TIE_BREAK * built for it, built in zip(scores, rivals, strict=True))


def _awaits_luck(state: State, box: Components) -> bool:
    """Whether a tile that is still to be used draws cards or rolls a die."""
    actions = (action_at(state, box, space) for space in state.player.ledger.unused)
    return any(
        (isinstance(it, Gain) and it.goods.cards)
        or (isinstance(it, Gain | Points) and it.per is Count.ROLL)
        for it in actions
    )


def _likely_size(state: State, box: Components) -> float:
    """A rough count of the positions to search, so that none are wasted on a hopeless try."""
    player, ledger = state.player, state.player.ledger
    stacks = [box.totals(stack.cards) for stack in player.stacks if not stack.used]
    asking = len(ledger.unused) - len(plain_spaces(state, box))
    means = sum(choices.expected_stock(state, box, state.seat)) + 2 * asking + ledger.points
    sets = [1] + [0] * means
    for card in map(box.cards.__getitem__, player.hand):
        cost = max(1, card.cost.resources - ledger.build_discount)
        places = 1 + sum(misfit(card, totals.top) is None for totals in stacks)
        for spent in range(means, cost - 1, -1):
            sets[spent] += places * sets[spent - cost]
    early = sum(not _may_wait(totals) for totals in stacks)
    return STEPS_PER_SET * sum(sets) * 2.0**early * 4.0 ** (asking + bool(ledger.points))


def _key(position: Position[State, Components], question: Question) -> bytes:
    """What the rest of the sitting depends on, which is the same for many orders of moves."""
    player = position.state.player
    stacks = sorted((it.cards[0], sorted(it.cards), it.used) for it in player.stacks)
    ledger = replace(player.ledger, latest_extensions=0)
    own = replace(player, stacks=[], accounts={}, discards=[], ledger=ledger)
    # A step keeps its bill to itself, so only the answers tell two half-paid ones apart.
    under_way = [] if question.prompt.kind in TELL_ALL else position.answers
    return encode_state((own, stacks, question.prompt, [it.move for it in under_way]))


def _area_moves(state: State, box: Components, question: Question) -> list[Move]:
    """No tile does harm. Only a conversion may gain by coming first, to make room."""
    uses = [move for move in question.moves if move.verb == Verb.USE]
    if COLLECT not in question.moves:
        return uses or [FINISH]
    return [COLLECT, *(it for it in uses if isinstance(action_at(state, box, it.piece), Convert))]


def _acts_at_once(ability: Ability) -> bool:
    effect = ability.effect
    if isinstance(effect, Trigger):
        only_draws = (
            effect.gain.goods == Goods(cards=effect.gain.goods.cards) and not effect.gain.one_of
        )
        return effect.when not in OUTSIDE_THE_COMPANY_PHASE and not only_draws
    return isinstance(effect, Presence)


def _may_wait(totals: Totals) -> bool:
    return not totals.yields and counted_by(totals.top) not in choices.SPENT_BY_BUILDING


def _ways_to_earn(state: State, box: Components) -> dict[Stock, Line]:
    """For each stock that can be left, the most that the buildings which may wait can earn."""
    player = state.player
    ways = {(player.machines, player.electricity, player.crystal): Line(0)}
    for stack in revenue.takeable(state, box, state.seat):
        if _may_wait(totals := box.totals(stack.cards)):
            payout = revenue.payout(state, box, state.seat, totals)
            pays = totals.rate * fmean(FACES) if payout is None else payout
            discount, move = revenue.discount_on(player, totals), Move(Verb.REVENUE, stack.cards[0])
            bills = [stock_of(bill) for cost in totals.costs for bill in _bills(cost, discount)]
            for (m, e, c), (earned, moves) in list(ways.items()):
                for x, y, z in bills:
                    left = m - x, e - y, c - z
                    if min(left) >= 0 and (left not in ways or earned + pays > ways[left].worth):
                        ways[left] = Line(earned + pays, (*moves, move))
    return ways


def _bills(cost: Goods, discount: int) -> list[Goods]:
    """What may be left to pay after a discount."""
    bills = [cost]
    for _ in range(min(discount, cost.resources)):
        bills = list(dict.fromkeys(it - Goods.of(good) for it in bills for good, _ in it.lots))
    return bills
