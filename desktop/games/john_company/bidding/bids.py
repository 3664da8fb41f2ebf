"""The standing bids, side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from desktop.games.john_company.bidding.meanings import (
    Length,
    in_full,
    is_nothing,
    lines_for,
)
from desktop.games.john_company.bidding.offers import offer_to_bid
from desktop.games.john_company.bidding.rooms import rooms_for_bids
from desktop.games.john_company.bidding.sale import Sale
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.slips import PLAIN, SPOKEN, STRONG, Line, Slip, height_of
from desktop.games.john_company.faces.tray import Tray
from desktop.games.john_company.pledges import breach_by
from desktop.games.john_company.sheets.deals.goods import AT_ONCE, good, is_cash_promise
from desktop.games.john_company.sketch import CONTROL_Z, CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.labels import SMALL, Paragraph, Tone
from desktop.table.parts.sheets import SHEET_Z
from engines.core.events import note
from engines.core.moves import Move
from engines.core.wording import counted, listed
from engines.john_company import ids
from engines.john_company.firms.vocabulary import PROPOSALS
from engines.john_company.mechanics.asking import YES
from engines.john_company.rules.deals import interests, negotiation, proceeds
from engines.john_company.rules.deals.interests.items import Effect
from engines.john_company.rules.deals.interests.vocabulary import Gist
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Verb
from engines.john_company.wording.ledger import one_or_count
from engines.john_company.wording.nouns import marked

PANEL = "bids"
FOLDED = "bids folded"
"""In the draft: whether the bids are put aside, to show what lies under them."""
LAPSE = "Bids lapse when you make your move."
LIFT = SHEET_Z + 10
"""Above the pledges that fall due, which lie in the same place."""
HEAD, RIM, GAP, BUTTONS, FOLD = 52, 14, 4, 31, 64
AGREED = Tone(("#2F9C7C", "#1D7259"), "#14503E", "#FFFFFF")
REPLIES = {
    "Accept": (Move(Verb.ACCEPT), AGREED),
    "Counter": (negotiation.COUNTER, style.SLATE),
    "Decline": (Move(Verb.DECLINE), style.SLATE),
}
MOST_NAMED = {Length.FULL: 4, Length.SHORT: 2, Length.BRIEF: 1, Length.BARE: 1}
"""How many of the things that a bid gives, or asks, are named."""


def lay_bids(sale: Sale | None) -> None:
    if sale is None or sale.sketch.deal is not None or not (sale.bids or sale.abstainers):
        return
    sketch, first = sale.sketch, len(sale.sketch.pieces)
    if sale.is_followed:
        _lay_panel(sketch, sale)
        sketch.pieces[first:] = [replace(it, z=it.z + LIFT) for it in sketch.pieces[first:]]


def _lay_panel(sketch: CompanySketch, sale: Sale) -> None:
    regions, is_folded = sketch.regions, bool(sketch.sight.draft.get(FOLDED))
    rooms = rooms_for_bids(sketch)
    bids, width = [] if is_folded else sale.bids, rooms[0].w - 2 * RIM
    note = "" if is_folded else _footnote(sale)
    foot = text_height(note, SMALL, width) + GAP if note else 0
    for length in Length:
        slips = [_lines(sale, bid, length, width) for bid in bids]
        heights = [height_of(lines, width) + BUTTONS for lines in slips]
        needed = HEAD + sum(heights) + GAP * len(bids) + foot + RIM - GAP
        column = next((it for it in rooms if needed <= it.h), rooms[-1])
        if needed <= column.h:
            break
    place = _place(column, regions.prizes, min(needed, column.h))
    title = counted(len(sale.bids), "bid") if sale.bids else "No bids"
    sketch.lay(PANEL, Tray(*place.size, title, ""), place, 2, covers=True, enlarges=True)
    _lay_head(sketch, place, is_folded)
    squeeze = 1 - max(0, needed - column.h) / max(1, sum(heights))
    room = Box(place.x + RIM, place.y + HEAD, width, place.h - HEAD - RIM)
    *rows, rest = room.rows(*(it * squeeze for it in heights), ..., gap=GAP)
    for bid, lines, row in zip(bids, slips, rows, strict=True):
        id = f"bid {bid.opener}"
        sketch.lay(id, Slip(*row.size, lines, BUTTONS), row, 3, detail=_about(sale, bid))
        _lay_buttons(sale, bid, id, row.rows(..., BUTTONS)[1].inset(7, 3).moved(0, -1))
    if note:
        detail = _excuses(sale)
        face = Paragraph(*rest.size, note, SMALL, style.MIST)
        sketch.lay("bids note", face, rest, CONTROL_Z, detail=detail)


def _place(column: Box, prizes: Box, height: float) -> Box:
    """Level with the prizes if that will do, then above them, and last over the drawers."""
    bottom = min(column.bottom, max(prizes.bottom, column.y + height))
    return column._replace(y=bottom - height, h=height)


def _lay_head(sketch: CompanySketch, place: Box, is_folded: bool) -> None:
    _, decline, fold = Box(place.x, place.y + 16, place.w - RIM, 28).columns(..., 110, FOLD, gap=6)
    sketch.button("fold bids", fold, "Show" if is_folded else "Hide", tone=style.FELT)
    label = "Show the bids" if is_folded else "Look under the bids"
    sketch.set_draft(label, {FOLDED: not is_folded}, piece="fold bids", quiet=True)
    if sketch.sight.prompt is not None and (moves := sketch.sight.moves_to(Verb.DECLINE_ALL)):
        sketch.button("decline all", decline, "Decline all", moves, tone=style.FELT)


def _footnote(sale: Sale) -> str:
    sketch, notes = sale.sketch, []
    if not sale.bids and (excuses := _excuses(sale)) is not None:
        return excuses.text
    if len(sale.abstainers) > 2 and len(sale.abstainers) + len(sale.bids) == len(sketch.seats) - 1:
        notes.append(f"Nobody {'else ' * bool(sale.bids)}makes a bid.")
    elif sale.abstainers:
        notes.append(f"No bid from {listed(map(sketch.name, sale.abstainers), 'or')}.")
    if sale.bids and sale.seller in sketch.humans:
        notes.append("Bids lapse when the seller moves." if sale.people else LAPSE)
    return " ".join(notes)


def _excuses(sale: Sale) -> Detail | None:
    name, quoted = sale.sketch.name, sale.sketch.words.quoted
    said = (
        name(it) + (f":{quoted(why)}" if why else " passes.") for it, why in sale.abstainers.items()
    )
    return Detail("No bid", "\n".join(said)) if any(sale.abstainers.values()) else None


def _lots(sketch: CompanySketch, bid: Deal, giver: int) -> list[str]:
    invested, taker = [*map(ids.card, sketch.board.invested)], bid.partner_of(giver)
    lots = sorted(bid.gives[giver].items(), key=lambda lot: lot[0] != ids.CASH)
    most = f" of up to £{sketch.components.prices.cash_promise}"
    return [
        sketch.words.lot(marked(item, invested), number, taker) + most * is_cash_promise(item)
        for item, number in lots
    ]


def _promised(sketch: CompanySketch, bid: Deal) -> list[str]:
    """What each promise card that the bid offers is good for."""
    cards = (it for it in bid.gives[bid.opener] if ids.kind_of(it) == "promise")
    return [
        _cover(sketch, bid, it) if is_cash_promise(it) else good(sketch, it).worth for it in cards
    ]


def _cover(sketch: CompanySketch, bid: Deal, card: str) -> str:
    """When a cash promise can be called in, or else how little there would be to call on."""
    guarantor = ids.number_of(card)
    left = proceeds.purse_after(sketch.board, sketch.components, bid, guarantor)
    if left >= sketch.components.prices.cash_promise:
        return AT_ONCE
    return f"{sketch.name(guarantor)} would have only £{left} to honor it with."


def _drawbacks(sale: Sale, bid: Deal) -> Iterator[str]:
    """The pledges that the bid breaks or buys again, and the reader's funds that it leaves out."""
    words, readers = sale.sketch.words, _readers(sale)
    if broken := sale.broken_by(bid):
        yield f"Breaks {one_or_count(words, broken)}"
    owed = [it for it in sale.pledges if it.to == bid.opener and it not in broken]
    if owed and bid.opener in readers:
        yield f"Due anyway: {one_or_count(words, owed)}"
    if left_out := sale.funds_left_out(bid, [it for it in readers if it != bid.opener]):
        titles = [f"“{words.interest(it.title)}”" for it in left_out]
        yield f"Leaves out {_abridged(titles, 1)}"


def _asked(sale: Sale, bid: Deal) -> list[str]:
    items = (it for it in sale.account(bid.moves) if not it.is_omission)
    titles = [f"“{sale.sketch.words.interest(it.title)}”" for it in items]
    return titles + _lots(sale.sketch, bid, sale.seller)


def _abridged(parts: Sequence[str], most: int) -> str:
    """One thing too many is named all the same."""
    more = len(parts) - most
    return listed(parts if more <= 1 else [*parts[:most], f"{more} other terms"])


def _effects(sale: Sale, bid: Deal, family: int) -> list[Effect]:
    """What the term means for the family, with the worst and weightiest first."""
    if bid.at_hand not in interests.ACCOUNTS:
        return []
    effects = [it for item in sale.account(bid.moves) for it in item.effects_on(family)]
    if bid.at_hand in PROPOSALS:
        # The firm's before and after tells the rest.
        effects = [it for it in effects if not is_nothing(it)]
    return sorted(effects, key=lambda it: (is_nothing(it), not it.is_stake, it.change))


def _worth_saying(bid: Deal, effects: Sequence[Effect]) -> list[Effect]:
    """One "no other effect" does for all. It is not said to the bidder, who pays the price."""
    idle = [it for it in effects if it.family != bid.opener]
    return [it for it in effects if not is_nothing(it)] or [
        structs.replace(it, gist=note(Gist.NOTHING_ELSE)) for it in idle[:1]
    ]


def _for_a_firm(sale: Sale, bid: Deal) -> str:
    """The before and after of a firm's business, to which the bid would have the seller consent."""
    return sale.for_a_firm(_readers(sale)[0]) if bid.term == YES else ""


def _readers(sale: Sale) -> list[int]:
    """The person who is asked, or else the seller, or else everybody at the screen."""
    humans, seat = sale.sketch.humans, sale.sketch.sight.seat
    return (
        [it for it in humans if it == seat] or [it for it in humans if it == sale.seller] or humans
    )


def _lines(sale: Sale, bid: Deal, length: Length, width: float) -> tuple[Line, ...]:
    sketch, most = sale.sketch, MOST_NAMED[length]
    offer = f"{sketch.name(bid.opener)} offers {_abridged(_lots(sketch, bid, bid.opener), most)}"
    effects = [it for family in _readers(sale) for it in _effects(sale, bid, family)[:1]]
    effects = _worth_saying(bid, effects)[:most]
    reason = sketch.words.quoted(bid.reason).strip()
    firm = _for_a_firm(sale, bid) if length <= Length.SHORT else ""
    return (
        Line(offer, STRONG, emblem=sketch.emblem(bid.opener)),
        *(Line(it, is_sequel=True) for it in _promised(sketch, bid) if length <= Length.SHORT),
        Line(f"Asks {_abridged(_asked(sale, bid), most)}", PLAIN, is_sequel=True),
        *(
            Line(it, change=-1, is_sequel=True)
            for it in _drawbacks(sale, bid)
            if length < Length.BARE
        ),
        *lines_for(sketch, effects, length, width),
        *[Line(firm, change=0, is_sequel=True)] * bool(firm),
        *[Line(reason, SPOKEN)] * bool(reason and length is not Length.BARE),
    )


def _about(sale: Sale, bid: Deal) -> Detail:
    sketch = sale.sketch
    effects = [it for family in sketch.humans for it in _effects(sale, bid, family)]
    felt = _worth_saying(bid, effects)
    lines = (
        f"Offers {listed(_lots(sketch, bid, bid.opener))}.",
        *_promised(sketch, bid),
        f"Asks {listed(_asked(sale, bid))}.",
        *(f"{it}." for it in _drawbacks(sale, bid)),
        in_full(sketch, felt),
        _for_a_firm(sale, bid),
        sketch.words.quoted(bid.reason).strip(),
    )
    return Detail(f"{sketch.name(bid.opener)}'s bid", "\n".join(filter(None, lines)))


def _lay_buttons(sale: Sale, bid: Deal, id: str, room: Box) -> None:
    sketch, name = sale.sketch, sale.sketch.name(bid.opener)
    places = dict(zip(REPLIES, room.columns(..., ..., ..., gap=6), strict=True))
    answer = Move(Verb.ANSWER, target=ids.family(bid.opener), aside_of=sale.seller)
    if answer in sketch.sight.offered and sketch.sight.prompt is not None:
        for text, (reply, tone) in REPLIES.items():
            piece = f"{id} {text.lower()}"
            sketch.button(piece, places[text], text, tone=tone)
            label = f"{text} {name}'s bid"
            is_bound = reply.verb == Verb.ACCEPT and bid.term is not None
            warning = breach_by(sketch, bid.moves[0]) if is_bound else ""
            sketch.play(answer, reply, label=label, piece=piece, warning=warning, quiet=True)
    elif bidders := [it.family for it in sale.bidders.values()]:
        is_own, piece = bid.opener in bidders, f"{id} outbid"
        sketch.button(piece, places["Decline"], "Raise" if is_own else "Outbid", tone=style.GOLD)
        offer_to_bid(sale, piece, family=bid.opener if is_own else None)
