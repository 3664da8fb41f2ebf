"""`master`'s appraisal of a whole action, in points beside the best or beside no deal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from msgspec import structs

from engines.ai.coach.actions import is_open_to
from engines.core.moves import PASS, Move
from engines.core.preview import state_after
from engines.john_company import ids
from engines.john_company.ai import planning
from engines.john_company.ai.coach.business import FILLING, is_in_any_order
from engines.john_company.ai.deals import asides, favors, replies, talks
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.heuristic import HeuristicPolicy
from engines.john_company.ai.move_ranking import UNTRIED, MoveRanking
from engines.john_company.ai.phases import army
from engines.john_company.ai.policy import Context, announced_so_far, at_the_window
from engines.john_company.ai.valuation.gains import company
from engines.john_company.crown import exchanges
from engines.john_company.crown.survey import crown_of
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.names import Blackmail
from engines.john_company.rules.india import armies
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

SUMMED = (*planning.BUDGETING, Prompt.SHIPPING, Prompt.MILITARY, Prompt.ASSIGN, Prompt.VOTE)
"""Here an action is appraised as a whole, since the order of its moves is nothing."""
MUSTERING = (Verb.COMMIT, Verb.ROLL)
HOLDING_OUT = 0.3
"""The most that is lost, besides any harm in the terms, by not holding out for better."""
COST_PER_MOVE = 0.01
"""Points lost for each move spent on a deal, so that the shorter way to an end comes first."""


class Merit:
    def __init__(self, heuristic: HeuristicPolicy, context: Context) -> None:
        self._heuristic, self._context, self._seat = heuristic, context, context.seat
        self._kind, self._outlook = context.question.prompt.kind, heuristic.outlook(context)
        if self._kind == Prompt.ANNOUNCE:
            self._window = Merit(heuristic, at_the_window(context))
        elif self._kind in talks.IN_TALKS:
            self._bargain = heuristic.bargain(context)

    def of(self, moves: Sequence[Move], is_accepted: bool) -> float:
        """An offer counts only if it is accepted."""
        if self._kind == Prompt.ANNOUNCE:
            return self._window.of_plan([*announced_so_far(self._context.question), *moves])
        if self._kind in talks.IN_TALKS:
            return self._of_talks(self._bargain, moves, is_accepted)
        if moves[0].aside_of is not None:
            return self._of_aside(moves, is_accepted)
        return self.of_plan(list(takewhile(lambda it: it.aside_of is None, moves)))

    def of_plan(self, moves: Sequence[Move]) -> float:
        moves = [Move(Verb.NO) if it.verb == Verb.NO else it for it in moves]
        if self._kind in SUMMED and self._usual is not None:
            course = planning.course(self._outlook, self._context.question, moves)
            if course is None:
                return -UNTRIED
            gains = course.gains - self._usual.gains
            return self._outlook.interest(self._seat, gains) + self._of_cubes(moves)
        if self._kind in FILLING:
            usual = self._heuristic.act(self._context)
            return self._of_filling(moves) - self._of_filling(usual)
        if is_in_any_order(self._kind, moves):
            moves = self._best_first(moves)
        orders = [it for it in moves if it.verb not in MUSTERING]
        return self._ranking.worth(orders) + self._of_muster(moves)

    @cached_property
    def _ranking(self) -> MoveRanking:
        return MoveRanking(self._heuristic, self._context)

    @cached_property
    def _usual(self) -> planning.Course | None:
        return planning.course(self._outlook, self._context.question)

    def _best_first(self, moves: Sequence[Move]) -> list[Move]:
        """The moves in the order in which the heuristic would take them up."""
        context, left, ordered = self._context, list(moves), list[Move]()
        while len(left) > 1 and context.position.question is not None:
            ranked = (it for it, _ in MoveRanking(self._heuristic, context).ranked())
            move = next((it for it in ranked if it in left and it not in (PASS, FINISH)), left[0])
            if not is_open_to(context.position, self._seat, move):
                break
            ordered.append(left.pop(left.index(move)))
            context = replace(context, position=context.position.after(move))
        return ordered + left

    def _of_filling(self, moves: Sequence[Move]) -> float:
        """By the result, since the heuristic appraises no route but the richest."""
        before, after = self._outlook.state, state_after(self._context.position, moves)

        def fill(state: State) -> None:
            state.families, state.firms, state.crown = after.families, after.firms, after.crown

        gains = self._outlook.after(fill) + company(after.balance - before.balance)
        return self._outlook.interest(self._seat, gains)

    def _of_cubes(self, moves: Sequence[Move]) -> float:
        """The Crown's rewards, which the gains of a budget and of a launch leave out."""
        position, seat = self._context.position, self._seat
        if position.state.crown is None or self._kind not in (*planning.BUDGETING, Prompt.SHIPPING):
            return 0.0
        tables = position.state, state_after(position, moves)
        had, has = (crown_of(it).cubes[seat] for it in tables)
        return self._outlook.interest(seat, favors.cube_gains(self._outlook, seat, has - had))

    def _of_muster(self, moves: Sequence[Move]) -> float:
        """What is lost by rolling too few dice while troops stand by."""
        if moves[-1].verb != Verb.ROLL or moves[-1].amount >= army.ENOUGH_DICE:
            return 0.0
        state = self._context.position.after(*moves[:-1]).state
        assert state.operation is not None and state.operation.target is not None
        home, target, troops = state.task.subject, state.operation.target, state.operation.troops
        sent, whole = (
            self._outlook.interest(self._seat, army.campaign(self._outlook, home, target, it))
            for it in (troops, [*troops, *armies.ready_troops(state, home)])
        )
        return min(0.0, sent - whole)

    def _of_aside(self, moves: Sequence[Move], is_accepted: bool) -> float:
        outlook, window, seat, first = self._outlook, self._context.question, self._seat, moves[0]
        state, box = outlook.state, outlook.box
        if first.verb == Verb.ANNOUNCE:
            return self.of_plan(moves[1:]) if moves[1:] else 0.0
        if first.verb in (Verb.DEAL, Verb.ANSWER):
            return self._of_talks(Bargain(outlook, window).without_rivals(), moves, is_accepted)
        if first.verb == Verb.PLAY:
            return asides.worth_of_playing(outlook, window, Blackmail(ids.name_of(first.target)))
        if first.verb == Verb.CALL_IN:
            full = box.prices.cash_promise
            if not asides.is_worth_calling(state, first.piece, full):
                return -UNTRIED
            paid = outlook.cash({seat: full, ids.number_of(first.piece): -full})
            return outlook.interest(seat, paid)
        at_hand = exchanges.at_hand(state, box, seat) if state.crown else []
        asked = [it for it in at_hand if it.move == structs.replace(first, aside_of=None)]
        return sum(favors.exchange_values(outlook, window, asked).values()) if asked else 0.0

    def _of_talks(self, bargain: Bargain, moves: Sequence[Move], is_accepted: bool) -> float:
        """The gain above the least for which `master` would do that family the service."""
        position, fuss = self._context.position.branch(), COST_PER_MOVE * (len(moves) - 1)
        for move in moves:
            if not is_open_to(position, self._seat, move):
                break
            if (deal := position.state.deal) is not None and move.verb in (Verb.ACCEPT, Verb.OFFER):
                terms = Terms.of(deal, self._seat)
                surplus = max(bargain.surplus(terms), min(bargain.value(terms), 0) - HOLDING_OUT)
                if move.verb == Verb.OFFER:
                    return surplus * is_accepted - fuss
                return max(surplus, 0) if replies.accepts(bargain, terms) else min(surplus, 0)
            position.play(move)
        return -fuss
