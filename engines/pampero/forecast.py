"""The final score as things stand, and the warnings that a scoring is near."""

from collections.abc import Iterator

from engines.core.events import Note, note
from engines.core.forecast import ENDED_NOW, Forecast
from engines.core.game import Game
from engines.pampero.components import Components
from engines.pampero.projection import Projection, money_of
from engines.pampero.rules import scoring, year
from engines.pampero.rules.actions import FEWEST_TO_RETRIEVE, actions_left
from engines.pampero.rules.finance import debt
from engines.pampero.rules.grid import yearly_income
from engines.pampero.state import State, Step
from engines.pampero.vocabulary import Prospect, Remark


def forecast(game: Game[State, Components], state: State, box: Components) -> Forecast:
    projection = Projection(game, state, box)
    prospects = [_prospects(state, box, projection, who) for who in range(len(state.companies))]
    lines = [line for line in Prospect if any(sheet[line] for sheet in prospects)]
    sheets = tuple(
        scoring.banked(company) | {line: sheet[line] for line in lines}
        for company, sheet in zip(state.companies, prospects, strict=True)
    )
    income = note(Remark.INCOME, money=yearly_income(state.companies[0], box.grid))
    return Forecast(
        {ENDED_NOW: sheets},
        income=income if state.variant.solo else None,
        remarks=tuple(_assumptions(state, projection)),
        alerts=tuple(_alerts(state, box, projection)),
    )


def _prospects(
    state: State, box: Components, projection: Projection, who: int
) -> dict[Prospect, int]:
    company, plans = state.companies[who], projection.plans
    with_crowns = tiles = projection.tiles(who, plans)
    if plans[who].crowns:
        tiles = projection.tiles(who, plans | {who: plans[who]._replace(crowns=())})
    return {
        Prospect.INCOME_TO_COME: projection.incomes[who],
        Prospect.SCORINGS_TO_COME: tiles,
        Prospect.CROWNS_IN_HAND: with_crowns - tiles,
        Prospect.CARDS_IN_HAND: money_of(plans[who].cards),
        Prospect.END_GAME_BONUSES: sum(projection.bonuses[who].values()),
        Prospect.DEBT: 0 if company.repaid else -debt(company, box),
    }


def _assumptions(state: State, projection: Projection) -> Iterator[Note]:
    if projection.scorings and (last := projection.scorings[-1].year) > state.year:
        yield note(Remark.YEARS_COUNTED, year=last)
    if any(company.scoring_cards for company in state.companies) and projection.scorings:
        yield note(Remark.CARDS_AT_BEST)


def _alerts(state: State, box: Components, projection: Projection) -> Iterator[Note]:
    if state.step in (Step.SCORE, Step.OVER):
        return
    coming = projection.scorings[0]
    if coming.year == state.year:
        is_last = coming.number == scoring.FINAL
        yield note(Remark.LAST_YEAR if is_last else Remark.SCORING_DUE, scoring=coming.number)
    elif coming.number == scoring.FINAL and (slowest := _able_to_end_it(state, box)):
        kind = Remark.ONE_MAY_END_IT if len(slowest) == 1 else Remark.SOME_MAY_END_IT
        yield note(kind, companies=slowest)


def _able_to_end_it(state: State, box: Components) -> tuple[int, ...]:
    """The companies that hold the end off, if each can still retrieve its cards and so bring it."""
    last = year.marks(state, box)[-1]
    slowest = {who: it for who, it in enumerate(state.companies) if it.time + 1 < last}
    are_able = all(
        company.time + 2 == last
        and actions_left(state, box, who) > max(0, FEWEST_TO_RETRIEVE - len(company.played))
        for who, company in slowest.items()
    )
    return tuple(slowest) if are_able else ()
