"""The Crown's reasons in full: its rule, its climate's habit, and the figures that it went by."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engines.core.events import Facts
from engines.core.wording import counted, listed, percent, signed
from engines.john_company import ids
from engines.john_company.common.telling import GROUND
from engines.john_company.crown.vocabulary import Climate, Condition, CrownEvent, Ground, Rule, Tie
from engines.john_company.mechanics.success import odds
from engines.john_company.names import Law
from engines.john_company.wording import climates
from engines.john_company.wording.climates import Topic
from engines.john_company.wording.crown import CrownNouns
from engines.john_company.wording.reasons import HABITS, RULES, TIES

COUNTS = {
    Ground.ROUTES: "Open orders on each route",
    Ground.SHIPS: "Ships",
    Ground.WRITERS: "Writers",
    Ground.OWN_WRITERS: "Its writers",
    Ground.PLAYERS_WRITERS: "Players' writers",
    Ground.LEADS: "Its lead in each Army",
    Ground.OFFICER_LEADS: "Its lead in officers",
}
PLACES = {
    Ground.OPEN_PORTS: ("Open home ports: {}.", "No home port is open."),
    Ground.OWN_PRESIDENCIES: ("It presides in {}.", "It holds no Presidency."),
    Ground.PLAYERS_PRESIDENCIES: ("Players preside in {}.", "No player holds a Presidency."),
    Ground.OWN_COMMANDS: ("It commands in {}.", "It commands no Army."),
    Ground.PLAYERS_COMMANDS: ("Players command in {}.", "No player commands an Army."),
    Ground.GOVERNORS: ("It has a Governor under {}.", "It has no Governor."),
    Ground.CLOSED_ABROAD: ("It could open an order in {}.", "It has no order to open."),
    Ground.WRITERS_POST: (
        "A writer goes first where there is neither a President nor a writer of its own: {}.",
        "A writer goes to a Presidency of its own if it has one, where it has fewest.",
    ),
}
"""What is said of the places that pass a test, and what if none does."""
FIGURES = {
    Ground.CASH: "It has £{0}.",
    Ground.SHARES: "It holds {0} of the {1:#share}.",
    Ground.VACANCIES: "Vacant offices: {0}.",
    Ground.TREASURY: "The treasury holds £{0}.",
    Ground.LAST_FUNDS: "That is the last of the Balance.",
    Ground.CLOSED_THERE: "The region has {0:#closed order}.",
    Ground.DEFENCE: "{0:region} has a strength of {1}, which comes off the dice.",
    Ground.ARMY: "The Army has {0:#officer} and {1:#regiment} ready, and allies of strength {2}.",
    Ground.DIVIDEND: "The Balance is £{0}, and each dividend costs £{1}.",
    Ground.POLICY: "This one counts {0:signed} in its favor.",
    Ground.DICE_BOUGHT: "For a favor it wants {0:more_or_fewer}.",
    Ground.SPLAY: "It is slot {0} of three.",
}
HABITS_OF_GROUNDS = {Ground.SEA: Topic.SEAS, Ground.COMMAND: Topic.DEPLOYS}
OF_TIES = (Ground.ARROWS, Ground.STRIP, Ground.DIRECTION, Ground.SPLAY)
CONDITIONS = {
    Condition.PRIME_MINISTER: "is Prime Minister",
    Condition.CHAIRMAN: "is Chairman",
    Condition.DIRECTOR_OF_TRADE: "is Director of Trade",
    Condition.MOST_WORKSHOPS: "has most workshops",
    Condition.MOST_LUXURIES: "has most luxuries",
    Condition.MOST_PRIZES: "has most prizes",
    Condition.MOST_ROTTEN_BOROUGHS: "has most rotten boroughs",
    Condition.MOST_OF_POLICY_TARGET: "has most of what the policy names",
    Condition.MOST_WRITERS_ON_ORDERS: "has most writers on orders",
    Condition.MOST_GOVERNORS: "has most Governors",
}
NEW_CLIMATES = (CrownEvent.AI_CARD, CrownEvent.CLIMATE_SHIFTED)


class GroundNouns(CrownNouns):
    def gist(self, climate: str) -> str:
        return f"As the {self.climate(climate)} it {climates.GISTS[Climate(climate)]}."

    def habit(self, climate: str, topic: Topic) -> str:
        clause = climates.habit(self.components, Climate(climate), topic)
        return f"As the {self.climate(climate)} it {clause}."

    def reason(
        self, climate: str, rule: str, tie: object, grounds: Mapping[Ground, Sequence[Any]]
    ) -> str:
        def told(of_ties: bool) -> Iterator[str]:
            chosen = (it for it in grounds if (it in OF_TIES) == of_ties)
            return (self._ground(climate, it, grounds[it]) for it in chosen)

        topic = HABITS.get(Rule(rule))
        sentences = (
            RULES.get(Rule(rule)),
            topic and self.habit(climate, topic),
            *told(of_ties=False),
            TIES[Tie(str(tie))] if tie else "",
            *told(of_ties=True),
        )
        return " ".join(filter(None, sentences))

    def why(self, facts: Facts, in_figures: bool = True) -> str | None:
        """The reason for a log entry, if it tells of something that the Crown chose to do."""
        if "rule" not in facts:
            return None
        grounds = {
            Ground(name.removeprefix(GROUND)): figures
            for name, figures in facts.items()
            if in_figures and name.startswith(GROUND) and isinstance(figures, tuple)
        }
        tie = facts["tie_break"] if in_figures else None
        return self.reason(str(facts["climate"]), str(facts["rule"]), tie, grounds)

    def _ground(self, climate: str, ground: Ground, figures: Sequence[Any]) -> str:
        if ground in HABITS_OF_GROUNDS:
            return self.habit(climate, HABITS_OF_GROUNDS[ground])
        if ground in FIGURES:
            return self.format(FIGURES[ground], *figures)
        if ground in PLACES:
            some, none = PLACES[ground]
            return some.format(listed(map(self.region, figures))) if figures else none
        if ground in COUNTS:
            number = signed if ground in (Ground.LEADS, Ground.OFFICER_LEADS) else str
            each = (f"{self.region(home)} {number(count)}" for home, count in _pairs(figures))
            return f"{COUNTS[ground]}: {', '.join(each)}."
        match ground:
            case Ground.CANDIDATES:
                return f"The candidates are from {listed(map(self.name, figures))}."
            case Ground.TAKINGS:
                return self._takings(figures)
            case Ground.STANCE:
                return self._stance(Law(figures[0]))
            case Ground.ODDS:
                return _odds(figures[0])
            case Ground.DIRECTION:
                return f"It is {'clockwise' if figures[0] else 'anticlockwise'}."
        return f"The order is {', '.join(map(self.region, figures))}."

    def _takings(self, figures: Sequence[Any]) -> str:
        (_, earned), *others = _pairs(figures)
        if not others:
            return f"Its only route would earn £{earned}."
        each = (f"{listed(map(self.region, ids.each_of(it)))} £{worth}" for it, worth in others)
        return (
            f"This route would earn £{earned}, against {'; '.join(each)}. "
            "Each further region costs a die."
        )

    def _stance(self, law: Law) -> str:
        stance = self.components.crown.votes.get(law)
        if stance is not None and stance.when is not None:
            return f"It backs this law only if it {CONDITIONS[stance.when]}."
        if stance is not None and stance.unless is not None:
            return f"It backs this law unless it {CONDITIONS[stance.unless]}."
        if stance is None or not stance.climates:
            return "It never backs this law."
        return f"It backs this law only as the {listed(map(self.climate, stance.climates), 'or')}."


def _pairs(figures: Sequence[Any]) -> Iterator[tuple[str, int]]:
    return zip(figures[::2], figures[1::2], strict=True)


def _odds(dice: int) -> str:
    chances = odds(dice)
    return (
        f"With {counted(dice, 'die|dice')}: {percent(chances.success)} success, "
        f"{percent(chances.failure)} failure, {percent(chances.catastrophe)} catastrophe."
    )
