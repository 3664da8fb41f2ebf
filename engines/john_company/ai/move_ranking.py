"""The heuristic's ranking of the moves at one decision, for `hard` and hints."""

from collections.abc import Sequence
from dataclasses import replace

from engines.ai.lookahead import Candidate
from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.position import Position
from engines.john_company.ai import choices
from engines.john_company.ai.heuristic import HeuristicPolicy
from engines.john_company.ai.traits import COMPANY, traits_of
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.components import Components
from engines.john_company.state import State

UNTRIED = 0.3
"""How far a move that the heuristic cannot appraise is taken to trail its choice."""


class MoveRanking:
    def __init__(
        self, heuristic: HeuristicPolicy, context: DecisionContext[State, Components]
    ) -> None:
        self._heuristic, self._context = heuristic, context
        self.outlook: Outlook = heuristic.outlook(context)
        self.appraisal: Appraisal = choices.appraise(self.outlook, context.question)

    def ranked(self) -> list[tuple[Move, float]]:
        """The appraised moves, best first, each with how far it trails the best."""
        seat = self._context.seat
        likings = {move: self.outlook.interest(seat, it) for move, it in self.appraisal.items()}
        best = max(likings.values(), default=0)
        return sorted(((move, best - it) for move, it in likings.items()), key=lambda it: it[1])

    def candidate(self, move: Move, prior: float = 0.0) -> Candidate:
        seat, gains = self._context.seat, self.appraisal.get(move, NOTHING)
        traits = {**traits_of(self.outlook.box, seat, move), COMPANY: gains.company}
        return Candidate((move,), prior, self.outlook.interest(seat, gains), traits)

    def worth(self, moves: Sequence[Move]) -> float:
        """The seat's interest in an action, beside its interest in the best."""
        return self.outlook.interest(self._context.seat, self._regret(moves))

    def _regret(self, moves: Sequence[Move]) -> Gains:
        """The summed loss of these moves, each against the best at its question."""
        seat, position, gains = self._context.seat, self._context.position, NOTHING
        outlook, appraisal = self.outlook, self.appraisal
        for number, move in enumerate(moves):
            if number:
                position = position.after(moves[number - 1])
                if not _offers(position, seat, move):
                    break
                context = replace(self._context, position=position)
                outlook = self._heuristic.outlook(context)
                appraisal = choices.appraise(outlook, context.question)
            if move in appraisal:
                gains += appraisal[move] - appraisal[outlook.best(seat, appraisal)]
            elif appraisal:
                gains += points(seat, -UNTRIED)
        return gains


def _offers(position: Position[State, Components], seat: int, move: Move) -> bool:
    question = position.question
    return question is not None and question.seat == seat and move in question.moves
