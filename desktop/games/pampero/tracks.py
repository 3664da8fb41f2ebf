"""The time track and the turn order track."""

from collections import Counter

from desktop.games.pampero.faces.board import OrderTrack, TimeTrack
from desktop.games.pampero.faces.pieces import Disc
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from engines.pampero.rules.year import has_next
from engines.pampero.wording import describe

TIME, ORDER = Box(470, 14, 416, 104), Box(646, 126, 240, 76)
"""On the map."""
TIME_RULE = (
    "Each disc moves one space a year, and one more when its company retrieves all its cards. "
    "A scoring comes once every disc has reached its sun."
)
ORDER_RULE = (
    "Those who have moved up go first. Among equals, the disc further along the time track goes "
    "first. Of two on one space, the upper does, which is the one that arrived last."
)


def lay_tracks(sketch: PamperoSketch) -> None:
    with sketch.placed(sketch.regions.on_map):
        _lay_time(sketch)
        _lay_order(sketch)


def _lay_time(sketch: PamperoSketch) -> None:
    state = sketch.state
    time = TimeTrack(*TIME.size, "Time", "", sketch.view.marks, state.scorings)
    detail = Detail("Time track", TIME_RULE, None, describe.footnote(sketch.components.atlas))
    sketch.lay("time", time, TIME, 1, detail=detail)
    stacked: Counter[int] = Counter()
    for who in state.stack:
        space = state.companies[who].time
        (x, y), height = TIME.at(*time.space(space)), stacked[space]
        stacked[space] += 1
        sketch.put(f"time {who}", Disc(sketch.colour(who)), (x, y - 7 * height), 2 + height)


def _lay_order(sketch: PamperoSketch) -> None:
    state = sketch.state
    order = OrderTrack(*ORDER.size, len(state.order))
    text = "This is the last year, so the order will not change again."
    if has_next(state, sketch.components):
        names = ", then ".join(map(sketch.name, sketch.view.next_order))
        text = f"As things stand, the next order is {names}.\n{ORDER_RULE}"
    sketch.lay("order", order, ORDER, 1, detail=Detail("Turn order", text))
    for index, who in enumerate(state.order):
        at = ORDER.at(*order.space(index, state.companies[who].moved_up))
        sketch.put(f"order {who}", Disc(sketch.colour(who), 27), at, 2)
