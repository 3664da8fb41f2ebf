"""Where the bids may lie without covering what the decision at hand needs."""

from desktop.games.john_company.places import COURT
from desktop.games.john_company.regions import GAP
from desktop.games.john_company.sketch import MAP, CompanySketch
from desktop.table.geometry import Box
from engines.john_company.names import Phase
from engines.john_company.rules.offices.chairman import needs_the_court
from engines.john_company.state import Step

INLAND = 0.27
"""How far across the chart the Presidency of Bombay ends."""


def rooms_for_bids(sketch: CompanySketch) -> list[Box]:
    """The best first and the tallest last, all of one width."""
    board, regions, step = sketch.board, sketch.regions, sketch.board.task.step
    column = regions.company._replace(h=regions.chart.bottom - regions.company.y)
    below_company = _from(regions.prizes.y, column)
    on_chart = column._replace(x=regions.chart.x + regions.chart.w * INLAND)
    if step is Step.RETIRE or board.phase is Phase.UPKEEP:
        return [regions.company, on_chart]
    if step is Step.CHAIRMAN and not needs_the_court(board, sketch.components):
        court = next(it.box for it in sketch.pieces if it.id == COURT)
        return [_from(court.y - GAP, column)]
    is_in_london = board.phase in (Phase.FAMILY, Phase.REVENUE) or step is Step.CHAIRMAN
    if (is_in_london or step is Step.ELECT) and sketch.due == MAP:
        return [below_company, on_chart]
    return [column]


def _from(top: float, column: Box) -> Box:
    return column._replace(y=top, h=column.bottom - top)
