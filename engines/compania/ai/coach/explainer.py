"""Compania's words for the coach."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from engines.ai.coach.explainer import Explainer, Fact, Habit, Measure, News, Step
from engines.ai.coach.trials import Trial
from engines.compania.ai.coach import habits, leavings, news, plan_facts, sittings, steps
from engines.compania.ai.coach.ability_facts import is_too_late
from engines.compania.ai.coach.deed_facts import Sequel
from engines.compania.ai.coach.plans import planned
from engines.compania.ai.coach.steps import Deed, Words
from engines.compania.ai.endgame import BUILDING
from engines.compania.components import Components
from engines.compania.ids import slot
from engines.compania.state import State
from engines.compania.vocabulary import Remark, Verb
from engines.compania.wording import describe
from engines.core.match import Match

TOLD = (
    *(Remark.REVENUE_ACTION, Remark.ABILITY_BOUGHT, Remark.ABILITY_GIVEN_UP),
    *(Remark.NO_ROOM, Remark.AT_LIMIT, Remark.PUT_OFF, Remark.REROLL, Remark.OTHERS_EARN),
    *(Remark.ROLL_FOR_GOODS, Remark.ROLL_FOR_POINTS, Remark.ROLL_FOR_REVENUE),
    *(
        Remark.ROLL_FOR_ABILITY,
        Remark.ROLL_FOR_OVERTIME,
        Remark.WOULD_GIVE,
        Remark.WOULD_GIVE_OFTEN,
    ),
)
"""The remarks of a preview that neither its costs and gains nor the facts repeat."""
MOST_EFFECTS = 3


class CompaniaExplainer(Explainer[State, Components]):
    wording: Words
    unit = ("1 Kilogold", "{} Kilogold")
    negligible = 1.0

    def title(self, action: Deed) -> str:
        return steps.title(self.wording, action)

    def substance(self, action: Deed) -> Hashable:
        """Two deeds are the same advice if the sitting comes to the same after either."""
        if steps.is_plan(action):
            ledger = planned(action.start, action.moves).player.ledger
            return frozenset(ledger.plan.items()), frozenset(ledger.subsidiary_plan.items())
        first = action.moves[0]
        if first.verb == Verb.INVEST and is_too_late(self.wording, action.before, first.target):
            return Verb.INVEST
        if action.before.revealed:
            return sittings.upshot(action.start, action.seat, action.moves)
        return self.title(action)

    def steps(self, action: Deed) -> Sequence[Step]:
        return list(steps.steps(self.wording, action))

    def effects(self, action: Deed) -> Iterable[str]:
        if steps.is_plan(action):
            return plan_facts.effects(self.wording, planned(action.start, action.moves))
        told = (it for it in action.preview.remarks if it.kind in TOLD)
        own = (self.wording.remark(it) for it in told if it.facts.get("who") in (None, action.seat))
        return list(dict.fromkeys((*self._rules(action), *own)))[:MOST_EFFECTS]

    def leads_to(self, action: Deed) -> Iterable[Fact]:
        if steps.is_plan(action):
            return plan_facts.facts(self.wording, planned(action.start, action.moves))
        if action.moves[-1].verb == Verb.FINISH:
            return leavings.facts(self.wording, action)
        return dict.fromkeys(Sequel(self.wording, action).facts())

    def news(self, trial: Trial[State, Components]) -> Iterable[News]:
        return news.news(self.wording, trial)

    def measures(self, trial: Trial[State, Components]) -> Iterable[Measure]:
        return news.measures(self.wording, trial)

    def habits(self, match: Match, seat: int) -> Iterable[Habit]:
        return habits.habits(habits.tally(match, seat), len(match.seats))

    def _rules(self, action: Deed) -> Iterator[str]:
        """What the things that it picks or passes up do, where no remark says so."""
        words, origin = self.wording, str(action.played[0].prompt.facts.get("origin"))
        held = action.before.players[action.seat].investments
        if action.moves[0].verb == Verb.DECLINE and origin in held:
            yield f"{words.origin(origin)}: {words.effect(slot(origin, held[origin]))}"
        if action.is_decisive:
            yield from (it.text for it in leavings.unused_revenue(words, action))
        for move in action.moves:
            if move.verb == Verb.DEVELOP:
                yield f"{words.tile(move.piece)}: {words.effect(move.piece)}"
            elif move.verb == Verb.KEEP and move.piece not in self.box.cards:
                yield f"{words.pick(move.piece)}: {words.effect(move.piece)}"
            elif move.verb in BUILDING and (presence := self.box.cards[move.piece].presence):
                yield describe.effect(presence)
