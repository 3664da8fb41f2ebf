"""The final score as things stand."""

from engines.core.events import note
from engines.core.forecast import ENDED_NOW, Forecast
from engines.nomad_city.components import Components
from engines.nomad_city.rules import scoring
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Account, Remark


def forecast(state: State, box: Components) -> Forecast:
    """The same for every seat, since no secret scores."""
    sheets = tuple(scoring.score_sheets(state, box))
    if state.step is Step.OVER:
        return Forecast({ENDED_NOW: sheets})
    for sheet, player in zip(sheets, state.players, strict=True):
        sheet[Account.FACILITIES] += scoring.points_in_hand(player, box)
    is_last_round = state.round == box.rules.rounds and state.step is not Step.SCORE
    alerts = (note(Remark.LAST_ROUND),) if is_last_round else ()
    return Forecast({ENDED_NOW: sheets}, remarks=(note(Remark.AS_THINGS_STAND),), alerts=alerts)
