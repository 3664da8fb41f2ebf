"""A family's announced plan: its numbered items in the tray, and their numbers on the board."""

from collections.abc import Iterator, Sequence

from desktop.games.john_company.bidding.changes import Changes, changes_in
from desktop.games.john_company.bidding.meanings import Length, in_full, is_nothing, lines_for
from desktop.games.john_company.bidding.offers import offer_to_bid
from desktop.games.john_company.bidding.sale import Sale
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Seal
from desktop.games.john_company.faces.slips import (
    MARGIN,
    PLAIN,
    SPOKEN,
    TITLE,
    Line,
    Slip,
    height_of,
)
from desktop.games.john_company.sketch import CONTROL_Z, CompanySketch
from desktop.games.john_company.tray.parts import lay_portrait, open_tray
from desktop.games.john_company.tray.plans import mark_steps, trace_trade
from desktop.table.geometry import clamp
from desktop.table.layout import Detail
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.labels import SMALL
from engines.core.moves import PASS, Move
from engines.core.wording import counted, listed
from engines.john_company.rules.deals.interests.items import Effect, Item
from engines.john_company.wording.ledger import one_or_count

RIM, GAP, EXCUSE, SHORTEST_TRAY = 70, 5, 34, 120
TIGHTEST = 1.15
"""How far the items are squeezed before what they mean is left to hovering."""
MOST_ITEMS = 9
MOST_EFFECTS = 2
"""How many of an item's effects on one person are written out, when there is room."""


def _is_shown(sale: Sale) -> bool:
    if sale.is_at_a_stop:
        return True
    is_own = sale.seller in sale.sketch.humans and not sale.people
    is_choosing = sale.sketch.sight.prompt is not None
    return sale.announced_at is not None and sale.is_followed and not (is_own or is_choosing)


def lay_plan(sale: Sale | None) -> None:
    if sale is None or sale.sketch.deal is not None or not _is_shown(sale):
        return
    sketch = sale.sketch
    (_lay_items if sale.items else _lay_decision)(sketch, sale)
    if excuses := _excuses(sketch):
        place = sketch.tray.inset(20, 16).rows(..., EXCUSE - GAP)[1]
        sketch.button("excuse", place, "Pass, and say why…", excuses, tone=style.FELT)


def _excuses(sketch: CompanySketch) -> list[Move]:
    return [it for it in sketch.answers(PASS.verb) if it.piece]


def _lay_items(sketch: CompanySketch, sale: Sale) -> None:
    width, changes = sketch.band(0, 0).w, changes_in(sale)
    items, note = sale.items[:MOST_ITEMS], _footnote(sale, changes)
    lines_of_note = text_height(note, SMALL, width) + GAP if note else 0
    foot = lines_of_note + EXCUSE * bool(_excuses(sketch))
    usual = sketch.regions.tray
    tallest = sketch.tray.h * (usual.bottom - sketch.regions.log.y) / usual.h
    for people, length in _ways_to_tell(sale.people):
        slips = [_lines(sale, item, changes, people, length) for item in items]
        heights = [height_of(lines, width) for lines in slips]
        needed = RIM + foot + sum(heights) + GAP * (len(items) - 1)
        if needed <= tallest * (TIGHTEST if length is Length.BRIEF else 1):
            break
    title, remark = f"{sketch.name(sale.seller)}'s plan", "Redrawn" * bool(changes)
    room = open_tray(sketch, title, remark, clamp(needed, SHORTEST_TRAY, tallest))
    squeeze = 1 - max(0, needed - tallest) / sum(heights)
    *places, rest = room.rows(*(it * squeeze for it in heights), ..., gap=GAP)
    for index, (item, lines, place) in enumerate(zip(items, slips, places, strict=True)):
        id, detail = f"item {index}", _about(sale, item)
        slip = Slip(*place.size, lines)
        sketch.lay(id, slip, place, CONTROL_Z, name=id, detail=detail, points_to=(item.place,))
        side = min(24, place.h - 2)
        at = place.at(MARGIN + 9, min(place.h / 2, 15))
        sketch.put(f"{id} number", Seal(side, side, str(index + 1)), at, CONTROL_Z + 1)
        offer_to_bid(sale, id, item.place)
    if note:
        sketch.write("plan note", rest._replace(h=lines_of_note), note, style.MIST)
    trace_trade(sketch, sale.plan)


def _lay_decision(sketch: CompanySketch, sale: Sale) -> None:
    name = sketch.name(sale.seller)
    business = sketch.words.decision(sketch.board, sale.at_hand)
    text = "\n".join((business, "No plan is announced.", *_pledges_due(sale)))
    lay_portrait(sketch, f"{name} decides", sale.seller, text)


def _pledges_due(sale: Sale) -> list[str]:
    own = [it for it in sale.pledges if it.to in sale.people]
    return [f"Due now: {one_or_count(sale.sketch.words, own)}."] if own else []


def _ways_to_tell(people: Sequence[int]) -> Iterator[tuple[Sequence[int], Length]]:
    """From the fullest. If there is no room for everybody, it tells the person who is asked."""
    yield from ((people, length) for length in Length if length is not Length.BARE)
    yield from ((people[:1], length) for length in Length if length is not Length.FULL)


def _effects(item: Item, people: Sequence[int], length: Length) -> list[Effect]:
    """With several people, one line says that nothing changes for any of them."""
    most = MOST_EFFECTS if length is Length.FULL and len(people) == 1 else 1
    effects = [it for family in people for it in item.effects_on(family)[:most]]
    felt = [it for it in effects if not is_nothing(it)]
    if length is Length.BARE:
        return []
    return felt or effects[: length <= Length.SHORT]


def _lines(
    sale: Sale, item: Item, changes: Changes | None, people: Sequence[int], length: Length
) -> tuple[Line, ...]:
    width = sale.sketch.band(0, 0).w
    title, figures = map(sale.sketch.words.interest, (item.title, item.figures))
    stamp = changes.stamp(item) if changes else ""
    head = [Line(title, TITLE, stamp=stamp)]
    if length is not Length.FULL and (beside := head[0]._replace(end=figures)).fits(width):
        head = [beside]
    elif figures and length <= Length.SHORT:
        head.append(Line(figures, PLAIN, is_sequel=True))
    effects = lines_for(sale.sketch, _effects(item, people, length), length, width)
    reason = sale.sketch.words.quoted(sale.reason).strip()
    return (*head, *effects, *[Line(reason, SPOKEN)] * bool(reason))


def _about(sale: Sale, item: Item) -> Detail:
    title, figures = map(sale.sketch.words.interest, (item.title, item.figures))
    effects = [it for family in sale.people for it in item.effects_on(family)]
    firm = sale.for_a_firm(sale.people[0]) if sale.people else ""
    lines = (
        figures and f"{figures}.",
        in_full(sale.sketch, effects),
        firm and f"With consent: {firm}",
    )
    return Detail(title, "\n".join(filter(None, lines)))


def _footnote(sale: Sale, changes: Changes | None) -> str:
    notes = _pledges_due(sale)
    if more := len(sale.items[MOST_ITEMS:]):
        notes.append(f"And {counted(more, 'more item')}.")
    if changes is not None and (dropped := changes.dropped_from(sale.items)):
        labels = [f"“{sale.sketch.words.command(sale.at_hand, it)}”" for it in dropped[:1]]
        labels += [f"{len(dropped) - 1} more"] * (len(dropped) > 1)
        notes.append(f"Dropped: {listed(labels)}.")
    return " ".join(notes)


def mark_items(sale: Sale | None) -> None:
    if sale is None or (sale.sketch.deal is None and not _is_shown(sale)):
        return
    sketch = sale.sketch
    steps = [((it.place,), sketch.words.interest(it.title)) for it in sale.items[:MOST_ITEMS]]
    mark_steps(sketch, f"{sketch.name(sale.seller)}'s plan", steps)
