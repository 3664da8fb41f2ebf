"""The time track and the turn order track."""

from collections import Counter

from desktop.games.pampero.faces.board import OrderTrack, TimeTrack
from desktop.games.pampero.faces.pieces import Disc
from desktop.games.pampero.panels import panel_on
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.layout import Detail
from engines.pampero.maps import Panel
from engines.pampero.rules.year import has_next
from engines.pampero.wording import describe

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
    state, place = sketch.state, panel_on(sketch.side, Panel.TIME)
    time = TimeTrack(*place.size, "Time", "", sketch.view.marks, state.scorings)
    detail = Detail(
        "Time track", TIME_RULE, None, describe.footnote(sketch.components.atlas, "time")
    )
    sketch.lay("time", time, place, 1, detail=detail)
    stacked: Counter[int] = Counter()
    for who in state.stack:
        space = state.companies[who].time
        (x, y), height = place.at(*time.space(space)), stacked[space]
        stacked[space] += 1
        sketch.put(f"time {who}", Disc(sketch.colour(who)), (x, y - 7 * height), 2 + height)


def _lay_order(sketch: PamperoSketch) -> None:
    state, place = sketch.state, panel_on(sketch.side, Panel.TURN_ORDER)
    order = OrderTrack(*place.size, len(state.order))
    text = "This is the last year, so the order will not change again."
    if has_next(state, sketch.components):
        names = ", then ".join(map(sketch.name, sketch.view.next_order))
        text = f"As things stand, the next order is {names}.\n{ORDER_RULE}"
    sketch.lay("order", order, place, 1, detail=Detail("Turn order", text))
    for index, who in enumerate(state.order):
        at = place.at(*order.space(index, state.companies[who].moved_up))
        sketch.put(f"order {who}", Disc(sketch.colour(who), 27), at, 2)
