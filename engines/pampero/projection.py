"""The rest of the game if nobody took another action: its consolidations and its scorings."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from engines.core import table as core
from engines.core.chance import Chance
from engines.core.game import Game
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.rules import scoring, tallies, year
from engines.pampero.rules.scoring import Criterion
from engines.pampero.rules.table import Table
from engines.pampero.state import State, Step


class Line(NamedTuple):
    """One line of a scoring tile. Each figure is by company."""

    criterion: Criterion
    counts: Sequence[int]
    rewards: Sequence[int]

    @property
    def money(self) -> list[int]:
        return scoring.line_payouts(self.criterion, self.counts, self.rewards)

    @property
    def tied(self) -> tuple[int, ...]:
        """The companies that share the lead in a majority, so that nobody is paid."""
        most = max(self.counts, default=0)
        leaders = tuple(who for who, count in enumerate(self.counts) if count == most)
        return leaders if self.criterion.majority and most and len(leaders) > 1 else ()


class Use(NamedTuple):
    """A scoring card played at one scoring, for money or else as a crown."""

    scoring: int
    move: Move
    money: int = 0


class Scoring(NamedTuple):
    number: int
    year: int
    lines: tuple[Line, ...]
    """With the crowns that have been played, but not those of any `Plan`."""
    is_paid: bool
    """Whether its lines have been paid out."""


class Crown(NamedTuple):
    """What one scoring card adds to a company's count toward a majority."""

    who: int
    card: str
    adds: int
    is_played: bool


class Plan(NamedTuple):
    """What one company does with its scoring cards."""

    crowns: tuple[Use, ...]
    cards: tuple[Use, ...]


Plans: TypeAlias = dict[int, Plan]


class Projection:
    def __init__(self, game: Game[State, Components], state: State, box: Components) -> None:
        self._box, companies = box, range(len(state.companies))
        self._state = state
        self._crowns: list[list[Use]] = [[] for _ in companies]
        self._payouts: list[list[Use]] = [[] for _ in companies]
        self.scorings: list[Scoring] = []
        """Those that are still to come or under way."""
        end = self._play_out(Table(core.Table(game, box, state.copy(), Chance(0)), {}))
        self.incomes = [end.companies[who].money - state.companies[who].money for who in companies]
        """The income that each company has yet to collect."""
        self.bonuses = [
            scoring.bonus_payouts(end, box, who) if self.scorings else {} for who in companies
        ]
        self.plans = self._best_plans([(who, list(self._plans_of(who))) for who in state.order], {})

    def lines(self, coming: Scoring, plans: Plans) -> Iterator[Line]:
        """The scoring's lines, with the crowns of these plans."""
        crowns = [
            (who, self._box.scoring_cards[use.move.piece].awards[use.move.amount])
            for who, plan in plans.items()
            for use in plan.crowns
            if use.scoring == coming.number
        ]
        for line in coming.lines:
            counts, what = list(line.counts), line.criterion.award.per
            if line.criterion.majority and what is not None:
                for who, crown in crowns:
                    counts[who] += tallies.crown_value(crown, what)
            yield Line(line.criterion, counts, line.rewards)

    def crowns(self, number: int, criterion: Criterion) -> Iterator[Crown]:
        """The crowns, played or planned, that are in the counts of one line of that scoring."""
        state, what = self._state, criterion.award.per
        if not criterion.majority or what is None:
            return
        for who, company in enumerate(state.companies):
            played = company.crowns if number == state.scorings else []
            moves = (use.move for use in self.plans[who].crowns if use.scoring == number)
            for card, award in (*played, *((move.piece, move.amount) for move in moves)):
                if adds := tallies.crown_value(self._box.scoring_cards[card].awards[award], what):
                    yield Crown(who, card, adds, card not in company.scoring_cards)

    def tiles(self, who: int, plans: Plans) -> int:
        """What the scoring tiles have yet to pay the company."""
        unpaid = (coming for coming in self.scorings if not coming.is_paid)
        return sum(line.money[who] for coming in unpaid for line in self.lines(coming, plans))

    def _play_out(self, table: Table) -> State:
        state = table.state
        while state.step is not Step.OVER:
            if state.step is Step.CONSOLIDATE:
                year.collect(table)
            elif state.step is Step.REORDER:
                year.settle_order(table)
            elif state.step is Step.SCORE:
                self._note_scoring(state)
                scoring.close_scoring(state)
            else:
                state.step, state.turn = Step.CONSOLIDATE, 0
        return state

    def _note_scoring(self, state: State) -> None:
        box, number, count = self._box, state.scorings, len(state.order)
        lines = tuple(
            Line(it, scoring.line_counts(state, box, it), scoring.line_rewards(state, box, it))
            for it in scoring.criteria(state, box, number)
        )
        self.scorings.append(Scoring(number, state.year, lines, state.scoring_turn >= count))
        for place, who in enumerate(state.order):
            if not state.companies[who].scoring_cards:
                continue
            if state.scoring_turn <= place:
                self._crowns[who] += (
                    Use(number, it) for it in scoring.crown_moves(state, box, who)
                )
            if state.scoring_turn <= count + place:
                payouts = scoring.card_payouts(state, box, who)
                self._payouts[who] += (Use(number, *it) for it in payouts.items())

    def _plans_of(self, who: int) -> Iterator[Plan]:
        """Each way to play crowns, beginning with none, with the best use of the other cards."""
        payouts = {card: _worth_trying(it) for card, it in _by_card(self._payouts[who]).items()}
        for choice in product(*([None, *uses] for uses in _by_card(self._crowns[who]).values())):
            crowns = tuple(filter(None, choice))
            spent = {use.move.piece for use in crowns}
            rest = [uses for card, uses in payouts.items() if card not in spent]
            yield Plan(crowns, _richest(rest, ()))

    def _best_plans(self, choices: Sequence[tuple[int, list[Plan]]], made: Plans) -> Plans:
        """Each company in turn takes the plan that pays it most, given how the rest will answer."""
        if not choices:
            return made
        (who, plans), *later = choices
        endings = [self._best_plans(later, made | {who: plan}) for plan in plans]
        if len(endings) == 1:
            return endings[0]
        return max(endings, key=lambda it: self.tiles(who, it) + money_of(it[who].cards))


def money_of(uses: Sequence[Use]) -> int:
    return sum(use.money for use in uses)


def _by_card(uses: Sequence[Use]) -> dict[str, list[Use]]:
    found: dict[str, list[Use]] = {}
    for use in uses:
        found.setdefault(use.move.piece, []).append(use)
    return found


def _worth_trying(uses: Sequence[Use]) -> list[Use]:
    """One card's uses, the richest and latest first, as far as the first that flips no marker."""
    ranked = sorted(uses, key=lambda use: (use.money, use.scoring), reverse=True)
    sure = next((place for place, use in enumerate(ranked) if not use.move.target), len(ranked))
    return ranked[: sure + 1]


def _richest(cards: Sequence[Sequence[Use]], chosen: tuple[Use, ...]) -> tuple[Use, ...]:
    """The uses of these cards that pay most, taking no income twice in one scoring."""
    if not cards:
        return chosen
    (uses, *rest), best = cards, None
    flipped = {(use.scoring, use.move.target) for use in chosen if use.move.target}
    ceiling = money_of(chosen) + sum(other[0].money for other in rest)
    for use in (*(it for it in uses if (it.scoring, it.move.target) not in flipped), None):
        added = () if use is None else (use,)
        if best is not None and money_of(best) >= ceiling + money_of(added):
            break
        found = _richest(rest, chosen + added)
        best = found if best is None else max(best, found, key=money_of)
    assert best is not None
    return best
