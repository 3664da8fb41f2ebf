"""The final score as things stand, if the Company survives and if it fails."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.forecast import Forecast, Ranges, Sheets, totals_of
from engines.john_company.common.company import has_failed, has_minister
from engines.john_company.common.holdings import is_over, knows, offices_of, with_known_blackmail
from engines.john_company.components import Components
from engines.john_company.foresight.alerts import alerts
from engines.john_company.foresight.retirements import Points, within_reach
from engines.john_company.foresight.vocabulary import Fate, Prospect, Remark
from engines.john_company.names import Phase
from engines.john_company.rules import dues, revenue, scoring, upkeep
from engines.john_company.rules.london import retirement
from engines.john_company.state import State, Step

LEFT_OUT = {Fate.SURVIVES: Remark.LAST_ATTRITION, Fate.FAILS: Remark.FAILURE_CARD}
NOBODY = -1


def forecast(state: State, box: Components, seat: int | None) -> Forecast:
    known = with_known_blackmail(state, seat)
    if not has_minister(state):
        known = replace(known, prime_minister=NOBODY)
    cases: dict[str, Sheets] = {}
    ranges: dict[str, Ranges] = {}
    counts_retirements = False
    for fate in _fates(state, box):
        scored = _scored(known, box, fate)
        retirements = [
            within_reach(state, box, family, _sure_to_leave(state, family, fate))
            for family in range(len(state.families))
        ]
        cases[fate] = _sheets(scored, box, retirements)
        counts_retirements |= any(map(any, retirements))
        if not scoring.has_begun(state):
            ranges[fate] = tuple(
                _failure_card(scored, box)
                if fate is Fate.FAILS
                else _last_attrition(state, box, retirements)
            )
    ranges = {fate: ends for fate, ends in ranges.items() if any(map(any, ends))}
    left_out = (note(remark) for fate, remark in LEFT_OUT.items() if fate in ranges)
    assumed = [note(Remark.BEST_RETIREMENTS)] * counts_retirements
    assumed += [note(Remark.INVESTED_WORKSHOPS)] * bool(state.invested and Fate.FAILS in cases)
    short = _short_of_upkeep(state, box) if Fate.SURVIVES in cases else ()
    return Forecast(
        cases,
        ranges,
        income=_income(state, box) if state.seats == 1 else None,
        remarks=(
            *short,
            *_tie_break(cases),
            *assumed,
            *left_out,
            *_unseen_blackmail(state, box, seat),
        ),
        alerts=tuple(alerts(state, box)),
    )


def _fates(state: State, box: Components) -> list[Fate]:
    if has_failed(state) or revenue.is_sure_to_fail(state, box):
        return [Fate.FAILS]
    return [Fate.SURVIVES] if is_over(state) else [Fate.SURVIVES, Fate.FAILS]


def _scored(state: State, box: Components, fate: Fate) -> State:
    """The state with all of Final Scoring credited that needs neither a choice nor a roll."""
    if scoring.has_begun(state) and state.failure is None:
        return state
    if state.failure is None:
        finals = scoring.sure_points(state, box, failed=fate is Fate.FAILS)
    else:
        finals = [
            own.final | scoring.verdict_points(state, box, family, state.failure)
            for family, own in enumerate(state.families)
        ]
    families = [replace(own, final=it) for own, it in zip(state.families, finals, strict=True)]
    return replace(state, families=families)


def _sure_to_leave(state: State, family: int, fate: Fate) -> int:
    """The family's pensioners at the last retirements, whatever the last attrition rolls."""
    if fate is Fate.FAILS or scoring.has_begun(state):
        return 0
    # A law can make pensioners, who wait for the next London Season.
    waiting = 0 if state.phase is Phase.LONDON_SEASON else state.families[family].pensioners
    return waiting + sum(retirement.is_sure_to_leave(state, it) for it in offices_of(state, family))


def _sheets(scored: State, box: Components, retirements: Sequence[Points]) -> Sheets:
    sheets = tuple(scoring.score_sheet(scored, box, it) for it in range(len(scored.families)))
    lines = Prospect.SPECIAL_RETIREMENT, Prospect.PENSIONERS
    for sheet, points in zip(sheets, retirements, strict=True):
        sheet.update((line, vp) for line, vp in zip(lines, points, strict=True) if vp)
    return sheets


def _last_attrition(
    state: State, box: Components, counted: Sequence[Points]
) -> Iterator[tuple[int, int]]:
    for family, points in enumerate(counted):
        unsure = sum(not retirement.is_sure_to_leave(state, it) for it in offices_of(state, family))
        leaving = _sure_to_leave(state, family, Fate.SURVIVES) + unsure
        if_all_leave = within_reach(state, box, family, leaving)
        yield 0, sum(if_all_leave) - sum(points)


def _failure_card(scored: State, box: Components) -> Iterator[tuple[int, int]]:
    for family in range(len(scored.families)):
        points = [scoring.blame(scored, box, family, card) for card in box.failures]
        yield min(points), max(points)


def _short_of_upkeep(state: State, box: Components) -> Iterator[Note]:
    """The Crown is left out, since the Company pays what it cannot."""
    if is_over(state) or (state.task.step is Step.REFRESH and not upkeep.goes_on(state, box)):
        return
    for family, own in enumerate(state.families[: state.seats]):
        if own.cash < (due := dues.total(upkeep.charges(state, box, family))):
            yield note(Remark.SHORT_OF_UPKEEP, family=family, cash=own.cash, due=due)


def _tie_break(cases: dict[str, Sheets]) -> Iterator[Note]:
    if any(totals.count(max(totals)) > 1 for totals in map(totals_of, cases.values())):
        yield note(Remark.TIE_BREAK)


def _unseen_blackmail(state: State, box: Components, seat: int | None) -> Iterator[Note]:
    if cards := sum(it.holder is not None and not knows(state, it, seat) for it in state.secrets):
        most = max(card.power for card in box.blackmail.values())
        yield note(Remark.UNSEEN_BLACKMAIL, cards=cards, most=most)


def _income(state: State, box: Components) -> Note:
    bonuses, owed = revenue.bonus_of(state, box, 0), dues.total(upkeep.charges(state, box, 0))
    return note(Remark.INCOME, amount=bonuses - owed)
