"""The gestures by which a person bids, asks for bids or announces a plan."""

from desktop.games.john_company.bidding.sale import Sale
from desktop.games.john_company.rows import in_short_list
from desktop.games.john_company.sketch import OPEN, CompanySketch
from desktop.games.john_company.tray.parts import open_tray
from engines.core.moves import Move
from engines.core.wording import capitalised, counted
from engines.john_company import ids
from engines.john_company.common import sales
from engines.john_company.common.telling import as_facts, moves_in
from engines.john_company.rules.deals import wishes
from engines.john_company.vocabulary import Prompt, Verb

MOST_ROWS, ROW = 6, 44


def offer_to_bid(sale: Sale, piece: str, place: str = "", family: int | None = None) -> None:
    """Let a click open the deal sheet with the terms that the bidder would naturally want."""
    sketch = sale.sketch
    for move, bidder in sale.bidders.items():
        if family in (None, bidder.family):
            wish = bidder.wish(place)
            label = _whose(sale, bidder) + _aim(sale, bidder, wish)
            edits = bidder.edits(wish)
            sketch.play(move, *edits, label=label, piece=piece, draft={OPEN: None}, quiet=True)


def _whose(sale: Sale, bidder: wishes.Bidder) -> str:
    return f"{sale.sketch.name(bidder.family)}: " * (len(sale.bidders) > 1)


def _aim(sale: Sale, bidder: wishes.Bidder, wish: wishes.Wish) -> str:
    words = sale.sketch.words
    if sales.bid_of(sale.sketch.board, bidder.family) is not None:
        return "Raise your bid"
    if wish.pledge:
        return f"Bid for {words.lot(wish.pledge, 1, bidder.family)}"
    if wish.moves and sale.matter:
        return f"Bid for “{words.interest(sale.account(wish.moves)[0].title)}”"
    if wish.moves:
        return f"Bid for {words.commands(as_facts(sale.at_hand, wish.moves))}"
    return "Make an offer"


def offer_bidding(sketch: CompanySketch, sale: Sale | None) -> None:
    """The buttons under the table."""
    if sale is not None and (sale.is_at_a_stop or sale.holds_play):
        _offer_to_buy(sale)
    elif sketch.sight.prompt is not None:
        _offer_to_sell(sketch)


def _offer_to_buy(sale: Sale) -> None:
    for move, bidder in sale.bidders.items():
        if sale.holds_play and bidder.family not in sale.unasked:
            continue
        is_raised = sales.bid_of(sale.sketch.board, bidder.family) is not None
        is_contest = is_raised or bool(bidder.rivals)
        label = "Raise your bid" if is_raised else "Outbid" if is_contest else "Make an offer"
        is_asker = sale.matter.get("asker") == bidder.family
        edits = bidder.edits(bidder.wish()) if is_contest or is_asker else []
        sale.sketch.play(move, *edits, label=_whose(sale, bidder) + label, draft={OPEN: None})


def _offer_to_sell(sketch: CompanySketch) -> None:
    """A plan is seldom announced, so that is offered only while the family's own sheet is open."""
    verb = Verb.ANNOUNCE if sketch.sheet == ids.family(sketch.shown) else Verb.ASK_FOR_BIDS
    for move in (it for it in sketch.own_moves if it.verb == verb):
        sketch.offer(move, draft={OPEN: None} if verb == Verb.ANNOUNCE else {})


def lay_announcement(sketch: CompanySketch) -> None:
    """The moves from which a person spells out a plan, with like ones on one button."""
    if not sketch.sight.asks(Prompt.ANNOUNCE):
        return
    at_hand, so_far = sketch.sight.fact("at_hand"), sketch.sight.fact("moves")
    room = open_tray(sketch, "Your plan", counted(len(moves_in(so_far)), "move") + " so far")
    groups: dict[object, list[Move]] = {}
    for move in sketch.moves:
        likeness = (move.verb, move.target) if len(sketch.moves) > MOST_ROWS else move
        groups.setdefault(likeness, []).append(move)
    for index, (row, place) in enumerate(
        in_short_list([*groups.values()], room, ROW, MOST_ROWS + 1)
    ):
        moves = [move for group in row for move in group]
        text = "Something else…" if len(row) > 1 else sketch.words.any_of(at_hand, moves)
        sketch.button(f"option {index}", place, capitalised(text), moves)
