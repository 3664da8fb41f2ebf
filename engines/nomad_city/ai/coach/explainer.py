"""Nomad City's words for the coach."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from engines.ai.coach.explainer import Explainer, Fact, Habit, Measure, News, Step, merged
from engines.core.match import Match
from engines.core.preview import Halt
from engines.nomad_city.ai.coach import outcomes, titles
from engines.nomad_city.ai.coach.change import Change
from engines.nomad_city.ai.coach.habits import habits
from engines.nomad_city.ai.coach.prospects import prospects
from engines.nomad_city.ai.coach.steps import Turn, steps
from engines.nomad_city.components import Components
from engines.nomad_city.state import State
from engines.nomad_city.state import Step as GameStep
from engines.nomad_city.vocabulary import Happened, Remark, Side, Verb
from engines.nomad_city.wording import describe

MOST_EFFECTS = 3
TOLD = (Remark.DEPOSIT, Remark.NO_MARKER, Remark.ACTION_LOST, Remark.PICKS_DEPARTMENT, Remark.KEPT)
REWARDS = (Remark.LEVEL, Remark.DEPARTMENT)
"""Told where the gains cannot show them: in the set-up, and where Operators are to be drawn."""


class NomadCityExplainer(Explainer[State, Components]):
    def title(self, action: Turn) -> str:
        return titles.title(self.wording, action)

    def substance(self, action: Turn) -> Hashable:
        """A turn is its deeds, in any order. A collection is its toll, unless it can steer."""
        if action.before.step is GameStep.COLLECT and not action.played[0].prompt.facts["steers"]:
            return outcomes.tolls_paid(action.events, action.seat)
        return tuple(sorted(titles.deeds(self.wording, action)))

    def steps(self, action: Turn) -> Sequence[Step]:
        return merged(steps(self.wording, action, action.played))

    def effects(self, action: Turn) -> Iterable[str]:
        """Where there are too many, the forecast stays, since it sums up what rivals lose."""
        coming = list(dict.fromkeys(self._still_to_come(Change(self.wording, action))))
        sure = list(self.sure_effects(action))
        while sure and len(coming) + len(sure) > MOST_EFFECTS:
            del sure[-min(2, len(sure))]
        return [*coming, *sure]

    def leads_to(self, action: Turn) -> Iterable[Fact]:
        return prospects(Change(self.wording, action))

    def news(self, trial: outcomes.Tried) -> Iterable[News]:
        return outcomes.news(self.wording, trial)

    def measures(self, trial: outcomes.Tried) -> Iterable[Measure]:
        return outcomes.measures(self.wording, trial)

    def habits(self, match: Match, seat: int) -> Iterable[Habit]:
        return habits(match, seat)

    def _still_to_come(self, change: Change) -> Iterator[str]:
        """What is sure to follow, and is in none of the costs and gains."""
        action, box, say = change.action, self.box, change.say
        is_dispatch = action.preview.halt is Halt.REVEAL and change.new_site is None
        told = TOLD + REWARDS * (is_dispatch or not change.before.round)
        for remark in (it for it in action.preview.remarks if it.kind in told):
            text = self.wording.remark(remark)
            is_level = remark.kind == Remark.LEVEL
            yield say("{:origin}: {}", remark.facts["corporation"], text) if is_level else text
        if left_behind := tuple(it for it in change.placed_later if it != change.new_site):
            yield say("After the event you place influence on {:place}.", left_behind)
        if (held := change.after.players[action.seat].holding) is not None:
            entry = box.cards[held].facility.entry
            yield (
                "Next you choose its space in your city."
                + f" Its entry effect: {describe.clause(box, entry)}." * bool(entry)
            )
        for card in change.facts_of(Happened.COPIED, "card"):
            yield say("It repeats the entry effect of the {:card}.", card)
        for origin in change.facts_of(Happened.USED, "origin"):
            card, _, side = origin.partition(":")
            if later := box.characters[card].skill(side).end_phase:
                yield say(
                    "In the End Phase, for {:character}: {}.", card, describe.clause(box, later)
                )
        if (last := action.moves[-1]).verb in (Verb.SELECT, Verb.RECRUIT, Verb.RETRIEVE):
            for side in Side:
                skill = box.characters[last.piece].skill(side)
                yield say("{:side}: {}", side, describe.skill(box, skill))
        if change.has_action_left:
            yield "You then still have a main action."
