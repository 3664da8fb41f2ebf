"""What the rivals may have planned, found by planning in their place with hands dealt anew."""

from engines.ai.policy import DecisionContext
from engines.compania.ai.appraisal import Appraiser, ShrewdAppraiser
from engines.compania.ai.glut import in_glut
from engines.compania.ai.heuristic import HeuristicPolicy
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.params import EXPERT
from engines.compania.ai.planner import Planner
from engines.compania.ai.rivals import Rivals
from engines.compania.components import Components
from engines.compania.game import GAME
from engines.compania.state import State
from engines.core.position import Checkpoint, Position

TRIES = 3
MOST_TRUST = 0.8
"""The most weight that guessed plans get, since a rival may always do something else."""


class Guesser(DecisionContext[State, Components]):
    """A seat that is planning, in whose forks every rival has a sensible plan."""

    def resample(self) -> Position[State, Components]:
        fork = super().resample()
        state, box = fork.state, fork.components
        for seat, player in enumerate(state.players):
            if seat != self.seat:
                ledger = player.ledger
                ledger.plan, ledger.subsidiary_plan = {}, {}
                # Nobody knows how well a rival plays, so half of the guesses are at each level.
                planner = Planner(
                    ShrewdAppraiser(HeuristicPolicy().outlook(state, box, seat))
                    if self.chance.below(2)
                    else Appraiser(Outlook(state, box, seat, in_glut(EXPERT, state, box, seat)))
                )
                _, own = planner.shortlist(self.chance, TRIES)[0]
                ledger.plan, ledger.subsidiary_plan = own, planner.subsidiary_dice(own)
        return Position(GAME, box, Checkpoint.first(GAME, state, fork.table.chance))

    def read_rivals(self, outlook: Outlook, forks: int) -> Rivals:
        rivals, state = Rivals(outlook), outlook.state
        guesses = [self.resample().state.players for _ in range(forks)]
        trust = MOST_TRUST * forks / (forks + 1)
        for seat in range(len(state.players)):
            if seat != self.seat and guesses:
                ledgers = [players[seat].ledger for players in guesses]
                rivals.expect(seat, [ledger.plan for ledger in ledgers], trust)
                if state.has_subsidiaries:
                    plans = [ledger.subsidiary_plan for ledger in ledgers]
                    rivals.expect(state.subsidiary_of(seat), plans, trust)
        return rivals
