"""The scores as things stand, and all that a move can cost or give."""

from collections import Counter
from collections.abc import Iterator

from engines.colony.abilities import Absorb, CountStored, Produce, Track
from engines.colony.components import Components
from engines.colony.rules import cleanup, scoring, storage, supply
from engines.colony.state import Phase, Player, State
from engines.colony.vocabulary import Remark, Stock
from engines.core.events import Note, note
from engines.core.forecast import ENDED_NOW, Forecast, Sheets

CLOSE_TO_WINNING = 4
"""The points that one strong turn brings."""
BEFORE_SCORING = (Phase.SCAVENGE, Phase.ACTIVATE, Phase.CLEANUP)


def forecast(state: State, box: Components) -> Forecast:
    sheets = tuple(
        cleanup.coming_sheet(player, box)
        if player is state.player and state.phase in BEFORE_SCORING
        else scoring.score_sheet(player.cards, player.stockpiled, box)
        for player in state.players
    )
    is_over = state.ending is not None
    return Forecast(
        {ENDED_NOW: sheets},
        income=_income(state.player, box) if state.solo else None,
        remarks=() if is_over else tuple(_remarks(state, box)),
        alerts=() if is_over else tuple(_alerts(state, box, sheets)),
    )


def stocks(player: Player, box: Components) -> dict[str, int]:
    """Dice that are laid, staked or waiting on a Shield are not the player's to spend."""
    held = Counter(f"{Stock.DIE} {die}" for die in (*player.dice, *storage.in_store(player, box)))
    held[Stock.CHIPIS] = player.chipis
    for card in player.cards:
        held[f"{Stock.CARD} {card.kind}"] += 1
        held[f"{Stock.UPGRADE} {card.kind}"] += card.upgraded
        if isinstance(card.ability(box), Track | Absorb):
            held[f"{Stock.TRACKER} {card.kind}"] += card.tracker
    return dict(held)


def _income(player: Player, box: Components) -> Note:
    producers = [ability for _, ability in player.able_to(Produce, box)]
    dice = 1 + sum(len(ability.faces) for ability in producers)
    chipis = sum(ability.chipis for ability in producers)
    return note(Remark.INCOME_WITH_CHIPIS if chipis else Remark.INCOME, dice=dice, chipis=chipis)


def _remarks(state: State, box: Components) -> Iterator[Note]:
    yield note(Remark.COUNTS_THIS_TURN)
    if any(player.able_to(CountStored, box) for player in state.players):
        yield note(Remark.COUNTS_STORED)
    if (target := box.target(len(state.players))) is not None:
        yield note(Remark.TARGET, score=target)
    else:
        yield note(Remark.NO_TARGET)


def _alerts(state: State, box: Components, sheets: Sheets) -> Iterator[Note]:
    """The figures are the forecast's. A marker near the target holds the alert through a dip."""
    if (target := box.target(len(state.players))) is None:
        if not supply.turns_left(state, box):
            yield note(Remark.LAST_TURN)
        return
    gaps = [target - sum(sheet.values()) for sheet in sheets]
    close = [
        seat
        for seat in sorted(range(len(gaps)), key=gaps.__getitem__)
        if min(gaps[seat], target - state.players[seat].score) <= CLOSE_TO_WINNING
    ]
    if close and gaps[close[0]] <= 0:
        yield note(Remark.ENOUGH_TO_WIN, seat=close[0], points=target - gaps[close[0]])
    elif (turns := cleanup.turns_to_standstill(state)) <= len(state.players):
        yield note(Remark.STANDSTILL_NEAR, turns=turns)
    elif close:
        nearest, *others = close
        yield note(Remark.NEAR_VICTORY, seat=nearest, points=gaps[nearest])
        if others:
            yield note(Remark.ALSO_NEAR, seats=tuple(others), points=gaps[others[-1]])
