"""What a preview says of a die that is placed, moved, turned or taken back, and of a whole plan."""

from collections import Counter
from collections.abc import Mapping

from engines.compania.prospects.prospect import Earning, Prospect, prospect
from engines.compania.state import Table
from engines.compania.vocabulary import Remark

NO_EARNING = Earning(0, 0)


def prospect_if_foreseen(table: Table) -> Prospect | None:
    """The plan's prospect in a preview. Play and search do without it."""
    return None if not table.is_previewed else prospect(table.game, table.state, table.components)


def foretell_change(table: Table, before: Prospect | None, *spaces: str) -> None:
    if before is None:
        return
    after = prospect(table.game, table.state, table.components)
    for space in filter(None, spaces):
        _foretell_contest(table, after, space)
    said = len(table.foretold or ())
    _foretell_yield(table, before, after)
    _foretell_company(table, before, after)
    # A tile that is won or lost shows in its yield, but a tie that is made or broken does not.
    if before.controlled == after.controlled or said == len(table.foretold or ()):
        _foretell_control(table, before, after)
    if said == len(table.foretold or ()):
        table.foretell(Remark.PLAN_UNCHANGED)
    if before.odds and after.odds and before.odds.points != after.odds.points:
        table.foretell(Remark.SOLO_POINTS, points=after.odds.points)


def foretell_plan(table: Table) -> None:
    if (planned := prospect_if_foreseen(table)) is None:
        return
    if planned.gains or not planned.undecided:
        table.foretell(Remark.PLAN_YIELDS, stocks=_fact(planned.gains))
    for undecided in planned.undecided:
        table.foretell(undecided.kind, **undecided.facts)
    if planned.odds is not None:
        for chance in planned.odds.chances(bool(planned.won)):
            table.foretell(chance.kind, **chance.facts)
        table.foretell(Remark.SOLO_POINTS, points=planned.odds.points)


def _foretell_contest(table: Table, after: Prospect, space: str) -> None:
    state, area = table.state, table.state.board[space]
    ledger, tile = state.player.ledger, area.tile
    workers = ledger.plan.get(space, 0)
    own = area.cubes[state.seat] + workers
    most = max(cubes for colour, cubes in enumerate(area.cubes) if colour != state.seat)
    if space in ledger.subsidiary_plan:
        cubes = area.cubes[state.subsidiary_of(state.seat)] + ledger.subsidiary_plan[space]
        table.foretell(Remark.BLOCKS, tile=tile, cubes=cubes)
    elif own and after.odds is not None:
        odds = after.odds.tiles[space][workers]
        table.foretell(Remark.ODDS, tile=tile, faces=(odds.solely, odds.shared, odds.lost))
    elif own:
        remark = Remark.AHEAD if most else Remark.UNOPPOSED
        if own <= most:
            remark = Remark.LEVEL if space in after.won else Remark.BEHIND
        table.foretell(remark, tile=tile, cubes=own, most=most)


def _foretell_yield(table: Table, before: Prospect, after: Prospect) -> None:
    old, new = Counter(before.gains), Counter(after.gains)
    if new - old:
        table.foretell(Remark.PLAN_GAINS, stocks=_fact(new - old))
    if old - new:
        table.foretell(Remark.PLAN_LOSES, stocks=_fact(old - new))
    for undecided in after.undecided:
        if undecided not in before.undecided:
            table.foretell(undecided.kind, **undecided.facts)
    kept = {it.facts["source"] for it in after.undecided}
    for undecided in before.undecided:
        if undecided.facts["source"] not in kept:
            table.foretell(Remark.NO_LONGER, source=undecided.facts["source"])


def _foretell_control(table: Table, before: Prospect, after: Prospect) -> None:
    if before.controlled != after.controlled:
        table.foretell(Remark.CONTROL_CHANGES, before=before.controlled, after=after.controlled)
    if before.solely != after.solely:
        table.foretell(Remark.SOLE_CONTROL_CHANGES, before=before.solely, after=after.solely)


def _foretell_company(table: Table, before: Prospect, after: Prospect) -> None:
    if opened := [card for card in after.builds if card not in before.builds]:
        for remark, by_choice in ((Remark.OPENS_BUILDS, False), (Remark.MAY_OPEN_BUILDS, True)):
            if cards := tuple(card for card in opened if (card in after.by_choice) == by_choice):
                table.foretell(remark, cards=cards)
    if closed := tuple(card for card in before.builds if card not in after.builds):
        table.foretell(Remark.CLOSES_BUILDS, cards=closed)
    for card in before.runs | after.runs:
        old, new = before.runs.get(card, NO_EARNING), after.runs.get(card, NO_EARNING)
        if old != new:
            spans = {"before": (old.least, old.most), "after": (new.least, new.most)}
            table.foretell(Remark.REVENUE_CHANGES, card=card, **spans)


def _fact(stocks: Mapping[str, int]) -> tuple[int | str, ...]:
    return tuple(part for lot in stocks.items() for part in lot)
