"""The time track and the turn order track."""

from collections import Counter

from desktop.games.pampero import regions
from desktop.games.pampero.faces.board import OrderTrack, TimeTrack
from desktop.games.pampero.faces.pieces import Disc
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.layout import Detail
from engines.core.wording import listed

TIME = (
    "Each disc moves one space a year, and one more when its company retrieves all its cards. "
    "A scoring comes once every disc has reached its sun."
)


def lay_tracks(sketch: PamperoSketch) -> None:
    view, state, place = sketch.view, sketch.state, regions.TIME
    time = TimeTrack(*place.size, "Time", "", view.marks, state.scorings)
    detail = Detail("Time track", TIME, None, sketch.catalogue.notes["atlas"])
    sketch.put("time", time, place.centre, 1, detail=detail)
    stacked: Counter[int] = Counter()
    for who in state.stack:
        space = state.companies[who].time
        (x, y), height = place.at(*time.space(space)), stacked[space]
        stacked[space] += 1
        sketch.put(f"time {who}", Disc(sketch.colour(who)), (x, y - 7 * height), 2 + height)

    place = regions.ORDER
    order = OrderTrack(*place.size, len(state.order))
    text = f"As the discs stand, the next order is {listed(map(sketch.name, view.next_order))}."
    sketch.put("order", order, place.centre, 1, detail=Detail("Turn order", text))
    for index, who in enumerate(state.order):
        at = place.at(*order.space(index, state.companies[who].moved_up))
        sketch.put(f"order {who}", Disc(sketch.colour(who), 27), at, 2)
