"""What a player did round after round, counted from the log and the final table."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Habit
from engines.core.internals import position_of
from engines.core.match import Match
from engines.core.wording import counted
from engines.nomad_city.ai.coach.outcomes import A_GOLD, AN_INFLUENCE, tolls_paid
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD
from engines.nomad_city.rules import scoring
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Account, Happened

AN_ACTION, A_CHARACTER = 1.8, 1.5
"""Their rough worth in points."""
MOST_TOLLS, MOST_GOLD, LEAST_STYLE_POINTS, MOST_IDLE_INFLUENCE = 40, 20, 6, 4
"""`master` seldom does worse in a game."""
USUAL_TOLLS, USUAL_STYLE_POINTS = 20, 9


def habits(match: Match, seat: int) -> Iterator[Habit]:
    log = [it for it in match.log(seat) if it.seat == seat]
    tolls = tolls_paid(log, seat)
    if tolls > MOST_TOLLS:
        advice = "Keep your sites near your city, and deploy on the routes that you use each round."
        yield Habit(f"You paid {tolls} Gold in tolls. {advice}", A_GOLD * (tolls - USUAL_TOLLS))
    else:
        yield Habit(f"You kept your tolls down to {tolls} Gold over the whole game.", 0)
    if passes := sum(it.kind == Happened.PASSED for it in log):
        said = f"You ended {counted(passes, 'turn')} without a main action."
        yield Habit(
            f"{said} A Deploy costs only a marker, and may win a region.", AN_ACTION * passes
        )
    if (unused := sum(it.kind == Happened.UNUSED for it in log)) > 1:
        said = f"You left your Character unused in {counted(unused, 'round')}."
        yield Habit(f"{said} It takes no main action to reveal one.", A_CHARACTER * unused)
    end = position_of(match)
    yield from _at_the_end(end.state, end.components, seat)


def _at_the_end(state: State, box: Components, seat: int) -> Iterator[Habit]:
    styles = scoring.score_sheets(state, box)[seat][Account.STYLES]
    said = f"Your City Styles scored {counted(styles, 'point')}"
    if styles < LEAST_STYLE_POINTS:
        advice = "Pick a pattern early, and choose each facility's colour and space for it."
        yield Habit(f"{said}. {advice}", (USUAL_STYLE_POINTS - styles) / 2)
    elif styles >= USUAL_STYLE_POINTS:
        yield Habit(f"{said}, which is good use of your facilities.", 0)
    if (gold := state.players[seat].stock[GOLD]) > MOST_GOLD:
        said = f"You ended with {gold} Gold, which only breaks a tie."
        yield Habit(f"{said} Spend it on facilities before the last turn is over.", A_GOLD * gold)
    strengths = scoring.strengths(state, box).values()
    idle = sum(it[seat] for it in strengths if scoring.controller(it) != seat)
    if idle > MOST_IDLE_INFLUENCE and 2 * idle > (total := sum(it[seat] for it in strengths)):
        said = f"Of your {total} influence, {idle} ended in regions that you did not win."
        advice = "Only a sole leader scores, so gather it in fewer regions near the end."
        yield Habit(f"{said} {advice}", AN_INFLUENCE * idle)
