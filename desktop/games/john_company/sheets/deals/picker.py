"""The paper from which terms are picked. It lies on the sea, clear of India."""

from enum import StrEnum

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Figure
from desktop.games.john_company.faces.deals import HEAD, Folio
from desktop.games.john_company.lines import GAP, MARGIN, on_pages
from desktop.games.john_company.sheets.deals.goods import about, good
from desktop.games.john_company.sheets.deals.pledges import lay_funding, lay_pledges
from desktop.games.john_company.sheets.deals.terms import Term, lay_moves
from desktop.games.john_company.sketch import CONTROL_Z, CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.parts.labels import BOLD
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.rules.deals import assets, interests
from engines.john_company.rules.deals.terms import UNBIND
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Prompt, Verb

PICKING = "picking"
"""In the draft: the family and the kind of term that are being picked for."""
SIZE, TAB, CHIP = (420, 474), 32, 38


class Tab(StrEnum):
    GOODS = "Goods"
    PLEDGES = "Pledges"
    FUNDING = "Funding"
    DECISION = "Decision"


def _lay_folio(sketch: CompanySketch, title: str = "", corner: float = 0) -> Box:
    place = sketch.regions.chart.columns(..., SIZE[0])[1].rows(..., SIZE[1])[1]
    sketch.lay("picker", Folio(*place.size, title, corner), place, covers=True, enlarges=True)
    return place.inset(MARGIN)


def lay_picker(sketch: CompanySketch, term: Term) -> None:
    deal = term.deal
    *rows, _, room = _lay_folio(sketch).rows(TAB, TAB, 0, ..., gap=GAP)
    chosen = sketch.sight.draft.get(PICKING)
    family, tab = shown = chosen if chosen in _tabs(term) else _likeliest(sketch, term)
    for side, row in zip((deal.author, deal.partner_of(deal.author)), rows, strict=True):
        _lay_tabs(sketch, term, side, row, shown)
    if tab is Tab.DECISION:
        term.lay(room)
    elif tab is Tab.GOODS:
        _lay_goods(sketch, deal, family, room)
    else:
        (lay_funding if tab is Tab.FUNDING else lay_pledges)(sketch, deal, family, room)


def _tabs(term: Term) -> list[tuple[int, Tab]]:
    return [
        (family, tab)
        for family in term.deal.gives
        for tab in Tab
        if tab is not Tab.DECISION or (term.is_on_offer and family == term.deal.decider)
    ]


def _likeliest(sketch: CompanySketch, term: Term) -> tuple[int, Tab]:
    """What a person most often wants next: the term, and then what is given for it."""
    deal, operation = term.deal, sketch.board.operation
    is_unsettled = deal.term is None and term.is_on_offer and deal.at_hand in interests.ACCOUNTS
    if is_unsettled or (deal.term is not None and (term.goes_on or term.is_budget)):
        return deal.decider, Tab.DECISION
    payer = deal.partner_of(deal.decider if deal.term else deal.author)
    if sketch.board.bill is not None and deal.term is None:
        return payer, Tab.PLEDGES
    is_allocating = operation is not None and operation.office == names.CHAIRMAN
    is_chairman = sketch.board.offices[names.CHAIRMAN].holder == payer
    return payer, Tab.FUNDING if is_allocating and is_chairman else Tab.GOODS


def _lay_tabs(
    sketch: CompanySketch, term: Term, family: int, row: Box, shown: tuple[int, Tab]
) -> None:
    emblem, word, rest = row.columns(TAB - 4, 44, ..., gap=GAP)
    verb = "Offer" if family == term.deal.author else "Ask"
    sketch.write(verb, word, verb, style.INK, BOLD, "left")
    face, detail = (
        Figure(emblem.w, emblem.w, sketch.emblem(family)),
        Detail(f"{sketch.name(family)} gives"),
    )
    sketch.lay(f"tabs {family}", face, emblem, CONTROL_Z, detail=detail)
    for tab, place in zip(Tab, rest.grid(len(Tab), len(Tab), GAP), strict=True):
        if (family, tab) not in _tabs(term):
            continue
        id, livery = f"tab {family} {tab.lower()}", sketch.livery(family)
        is_open = shown == (family, tab)
        tone = style.SLATE._replace(fill=livery.colour, ink=livery.ink) if is_open else style.SLATE
        sketch.button(id, place, tab, tone=tone)
        if tab is Tab.DECISION and not (term.is_written_freely or term.deal.term):
            term.offer_first(id)
        elif not is_open:
            label, draft = f"{sketch.name(family)}: {tab}", {PICKING: (family, tab)}
            sketch.set_draft(label, draft, piece=id, quiet=True)


def _goods(sketch: CompanySketch, deal: Deal, family: int) -> list[str]:
    """All that the family has, in the terms or not, so that no click moves another's button."""
    held = [it for it, number in assets.holdings(sketch.board, deal, family).items() if number]
    offered = (it.piece for it in sketch.answers(Verb.ADD) if it.target == ids.family(family))
    items = dict.fromkeys([*held, *sorted([*offered, *deal.gives[family]])])
    return [it for it in items if it != ids.CASH and not ids.is_obligation(it)]


def _lay_goods(sketch: CompanySketch, deal: Deal, family: int, room: Box) -> None:
    if not (items := _goods(sketch, deal, family)):
        sketch.write("no goods", room, "There is nothing to give.", style.SOFT_INK)
    for item, place in on_pages(sketch, f"goods of {family}", items, room, CHIP, 2):
        id, found = f"kept {family} {item}", good(sketch, item)
        move = Move(Verb.ADD, item, ids.family(family), 1)
        is_open = move in sketch.sight.offered
        tone = style.IVORY if is_open else style.FADED
        sketch.button(id, place, found.name, art=found.art, tone=tone, detail=about(sketch, item))
        if is_open or item not in deal.gives[family]:
            sketch.offer(move, piece=id, quiet=True)
            sketch.offer(move, piece=id, target=f"offer {family}", quiet=True)
        else:
            sketch.refuse(id, "That is already in the terms.")


def lay_question(sketch: CompanySketch, deal: Deal) -> None:
    """The moves that could be bound, while the rules ask for one."""
    assert sketch.sight.asks(Prompt.TERM)
    who = "You" if sketch.humans == [deal.decider] else sketch.name(deal.decider)
    head, room = _lay_folio(sketch, f"{who} must", 100).rows(HEAD - 10, ..., gap=GAP)
    sketch.button("no term", head.columns(..., 96)[1], "Cancel", tone=style.SLATE)
    # Escape closes a sheet that the player is looking at before it drops the question.
    is_next = sketch.sheet == sketch.due
    undoing = sketch.moves[0], UNBIND
    sketch.play(*undoing, label="Cancel", piece="no term", quiet=True, goes_back=is_next)

    def offer(move: Move, piece: str) -> None:
        sketch.offer(move, piece=piece)

    lay_moves(sketch, deal, sketch.moves, room, offer)
