"""John Company's words for the coach."""

from collections.abc import Hashable, Iterable, Sequence

from engines.ai.coach.explainer import Explainer, Fact, Habit, Measure, News, Step, merged
from engines.core.consequence import consequence
from engines.core.match import Match
from engines.core.wording import lowered
from engines.john_company.ai.coach import matter, news, steps, terms, titles
from engines.john_company.ai.coach.business import FILLING, Business, Words, is_in_any_order
from engines.john_company.ai.coach.habits import habits
from engines.john_company.ai.coach.news import Tried
from engines.john_company.ai.coach.prospects import ODDS, prospects
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.names import Phase
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

MOST_EFFECTS, LONGEST_EFFECT = 3, 100
NO_DEAL = "no deal"


class JohnCompanyExplainer(Explainer[State, Components]):
    wording: Words
    unit = ("1 VP", "{} VP")

    def title(self, action: Business) -> str:
        if matter.is_talk(action):
            return terms.title(self.wording, action)
        deed = titles.deed(self.wording, action)
        is_announced = matter.is_announcement(action)
        return f"Announce your plan: {lowered(deed)}" if is_announced else deed

    def substance(self, action: Business) -> Hashable:
        """To announce a plan is the same advice as to carry it out."""
        if matter.is_talk(action):
            is_dealt = action.moves[-1].verb in (Verb.OFFER, Verb.ACCEPT)
            return self.title(action) if is_dealt else NO_DEAL
        own, after = matter.own_matter(action), action.after
        if own.moves and own.at_hand in FILLING:
            return repr((sorted(after.filled), sorted(after.firm_fills), after.presidencies))
        if is_in_any_order(own.at_hand, own.moves):
            return tuple(sorted(map(repr, own.moves)))
        return titles.deed(self.wording, action)

    def steps(self, action: Business) -> Sequence[Step]:
        return merged(steps.steps(self.wording, action))

    def effects(self, action: Business) -> Iterable[str]:
        """A long list of what the Company gains and loses would only repeat the steps."""
        said = consequence(self.wording, action.preview)
        remarks = {it.kind: self.wording.remark(it) for it in action.preview.remarks}
        odds = [text for kind, text in remarks.items() if kind in ODDS]
        is_bound = action.moves[-1].verb == Verb.ACCEPT and Foretold.BINDING_TERM in remarks
        term = [remarks[Foretold.BINDING_TERM]] if is_bound else []
        # The forecast counts the best prize within reach, and nothing of its upkeep.
        is_retiring = action.before.phase is Phase.LONDON_SEASON and matter.is_retirement(action)
        scores = [it for it in said.scores if "→" in it and not is_retiring]
        short = (it for it in (*said.others, *scores) if len(it) <= LONGEST_EFFECT)
        return [*odds[-1:], *term, *short][:MOST_EFFECTS]

    def leads_to(self, action: Business) -> Iterable[Fact]:
        return prospects(self.wording, action)

    def news(self, trial: Tried) -> Iterable[News]:
        return news.news(self.wording, trial)

    def measures(self, trial: Tried) -> Iterable[Measure]:
        return news.measures(self.wording, trial)

    def habits(self, match: Match, seat: int) -> Iterable[Habit]:
        return habits(match, seat)
