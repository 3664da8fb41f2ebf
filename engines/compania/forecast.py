"""The final score as things stand, from what one seat knows."""

from collections.abc import Iterator

from msgspec.structs import replace

from engines.compania.components import Components, Totals
from engines.compania.effects import Count
from engines.compania.layout import ENDING_PHASES, FACES, ROUNDS
from engines.compania.rules import revenue, scoring
from engines.compania.state import AT_WORK, State, Step
from engines.compania.vocabulary import Account, Remark
from engines.core.events import Note, note
from engines.core.forecast import ENDED_NOW, Forecast

BY_AREA = (Count.CONTROLLED, Count.SOLELY)


def forecast(state: State, box: Components, viewer: int | None) -> Forecast:
    state, is_over = _after_discards(state, box), state.step is Step.OVER
    known = {
        owner: player.sponsor
        for owner, player in enumerate(state.players)
        if player.sponsor is not None and (owner == viewer or state.open_hands or is_over)
    }
    sheets = tuple(_sheet(state, box, seat) for seat in range(len(state.players)))
    for owner, key in known.items():
        for seat in scoring.sponsored(state, box, owner, key):
            sheets[seat][Account.PRIVATE_SPONSORS] += scoring.income_from(state, box, seat, key)
    income = None if state.solo is None else _income(state, box)
    is_last_round = state.round == ROUNDS and state.phase not in ENDING_PHASES
    return Forecast(
        {ENDED_NOW: sheets},
        target=None if state.solo is None else state.solo.target,
        income=income,
        remarks=() if is_over else tuple(_remarks(state, box, known, income)),
        alerts=(note(Remark.LAST_ROUND),) if is_last_round else (),
    )


def _after_discards(state: State, box: Components) -> State:
    """The position without the cards that must be discarded. Only their number can score."""
    players = []
    for seat, player in enumerate(state.players):
        kept = max(0, len(player.hand) - player.ledger.discards_due)
        if state.step is Step.WIND_DOWN and seat == state.seat:
            kept = min(kept, box.limits.hand)
        players.append(replace(player, hand=player.hand[:kept]))
    return replace(state, players=players)


def _sheet(state: State, box: Components, seat: int) -> dict[str, int]:
    """The lines of the final scoring are set, not added, since it may have paid them already."""
    sheet = scoring.score_sheet(state, seat)
    sheet[Account.CUBES] = scoring.cube_income(state, box, seat)
    sheet[Account.SPONSOR] = scoring.income_from(state, box, seat, state.sponsor)
    if state.advanced:
        sheet[Account.PRIVATE_SPONSORS] = 0
    return sheet


def _remarks(
    state: State, box: Components, known: dict[int, str], income: Note | None
) -> Iterator[Note]:
    if hidden := sum(player.sponsor is not None for player in state.players) - len(known):
        yield note(Remark.HIDDEN_SPONSORS, number=hidden, most=box.limits.sponsor_income)
    for key in (state.sponsor, *known.values()):
        if not state.revealed and box.sponsors[key].count in BY_AREA:
            yield note(Remark.NO_CONTROL_YET, sponsor=key)
    if state.step in AT_WORK and state.solo is None:
        yield note(Remark.AT_WORK, who=state.seat)
        if waiting := tuple(state.queue[1:]):
            yield note(Remark.STILL_TO_WORK, seats=waiting)
    if income is not None:
        yield note(Remark.INCOME_ASSUMES)
        if income.kind == Remark.INCOME_BY_AREA:
            yield note(Remark.AREAS_ASSUMED)


def _income(state: State, box: Components) -> Note:
    """What the solo player's buildings pay in a round. Before the reveal, areas give a rate."""
    stacks = [box.totals(stack.cards) for stack in state.players[0].stacks]
    kilogold = sum(usual_payout(state, box, 0, totals) for totals in stacks)
    rate = sum(totals.rate for totals in stacks if totals.top.per in BY_AREA)
    if rate and not state.revealed:
        return note(Remark.INCOME_BY_AREA, kilogold=kilogold, rate=rate)
    return note(Remark.INCOME, kilogold=kilogold)


def usual_payout(state: State, box: Components, seat: int, totals: Totals) -> int:
    pays = revenue.payout(state, box, seat, totals)
    return totals.rate * sum(FACES) // len(FACES) if pays is None else pays
