"""What the rules say will follow from an action, the weightiest first."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.chance import Chance
from engines.nomad_city.ai.coach import cards, city, income, territory
from engines.nomad_city.ai.coach.change import Change
from engines.nomad_city.ai.endgame import FinalPlanner
from engines.nomad_city.ai.evaluation import EVALUATION
from engines.nomad_city.ai.start import Start
from engines.nomad_city.rules import scoring
from engines.nomad_city.state import Step

TOPICS = (
    *(territory.regions, territory.threats, territory.raids),
    *(income.collections, income.tolls, income.frontier),
    *(city.styles, city.builds, city.denials, cards.characters, cards.corporations),
)


def prospects(change: Change) -> Iterator[Fact]:
    yield from _ending(change)
    found = [it for topic in TOPICS for it in topic(change)]
    yield from (it.fact for it in sorted(found, key=lambda it: -abs(it.worth)))


def _ending(change: Change) -> Iterator[Fact]:
    """The result, once nobody has a turn left. Rivals still have small choices to make."""
    seat, box, state = change.seat, change.box, change.action.after
    if any(map(change.acts_again, range(len(state.players)))) or not change.is_complete:
        return
    planner, start = FinalPlanner(EVALUATION, state, box), Start.at(state, box, Chance(0))
    if state.step is Step.ACT:
        start = planner.end_turn(start)
    outcome = scoring.outcome(planner.finish_round(start).state)
    scores, winners = outcome.scores, outcome.winners
    best = max(it for other, it in enumerate(scores) if other != seat)
    if seat in winners:
        said = f"you {'win' if len(winners) == 1 else 'share the win'}, {scores[seat]} to {best}"
    else:
        verb = "wins" if len(winners) == 1 else "win"
        said = change.say("{:name} {}, {} to your {}", winners, verb, best, scores[seat])
    tie_break = " on the tie-break" * (best == scores[seat] and len(winners) == 1)
    yield Fact(f"No turn is left. If the round ends as expected, {said}{tie_break}.", Tone.DECISIVE)
