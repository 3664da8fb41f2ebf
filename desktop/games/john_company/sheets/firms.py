"""The sheet of firms: their charters, what is done to them as a whole, and the Debtor's Prison."""

from desktop.games.john_company import catalogue
from desktop.games.john_company.board.presidencies import about_ship, ship_art
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Coin, Well
from desktop.games.john_company.faces.firms import BUTTONS, Charter, ValueMarker
from desktop.games.john_company.rows import in_list
from desktop.games.john_company.sheets.parts import open_sheet
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tokens import Token, lay_row, member_token
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Outline
from engines.core.moves import Move
from engines.core.wording import capitalised, signed
from engines.john_company import ids
from engines.john_company.firms import charter, previews, proposals
from engines.john_company.firms.state import HOBNOB, UNKNOWN_STRATEGY, Firm
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.names import Law
from engines.john_company.rules.upkeep import goes_on
from engines.john_company.view import DeregulationFigures
from engines.john_company.wording import comparisons
from engines.john_company.wording.firms import halves

TALLEST, STRATEGY = 250, 136
PRISON, NARROW_PRISON, PROPOSAL = 82, 290, 120
FULL = "Full: no new shares"
DISSOLVING = "Every share in it would go to the Debtor's Prison."
ACTIONS = {FirmVerb.DISSOLVE: "Dissolve", FirmVerb.TAKE_OVER: "Take over", FirmVerb.MERGE: "Merge"}
MAY_CALL = (
    "As things stand the Prime Minister may call the vote when a turn begins, and its support "
    "would start at {support}."
)
MUST_CALL = (
    "As things stand the Prime Minister must call the vote when a turn begins, and its support "
    "would start at {support}."
)
TREASURIES = (
    Detail("London treasury", "Investments go here. It pays for ships, bids and expenses."),
    Detail("India treasury", "Trade fills it. Only this pays dividends; the rest goes to London."),
)


def lay_firms(sketch: CompanySketch) -> None:
    board, figures = sketch.board, sketch.view.deregulation
    assert figures is not None
    if not figures.in_force:
        _lay_prospect(sketch, figures)
        return
    room = open_sheet(sketch, "Firms", _rule_of_investment(sketch, figures))
    charters, prison = room.rows(..., PRISON, gap=10)
    if (comparison := comparison_at_hand(sketch)) is not None:
        charters, foot = room.rows(..., PROPOSAL, gap=10)
        words, prison = foot.columns(..., NARROW_PRISON, gap=14)
        text = comparisons.in_words(sketch.words, comparison)
        sketch.write("proposal", words, text, style.INK, theme.sans(19), "left")
    founders = [ids.number_of(move.target) for move in sketch.answers(FirmVerb.FORM)]
    managers = [it for it in board.seating if it in board.firms or it in founders]
    if not managers:
        sketch.write("no firms", charters, "Nobody manages a firm.", style.SOFT_INK)
    for manager, place in in_list(managers, charters, TALLEST, 2, 10):
        if manager in board.firms:
            _lay_charter(sketch, manager, place, figures)
        else:
            id, blank = ids.firm(manager), Outline(*place.size, 8, style.SOFT_INK)
            sketch.lay(f"{id} to be", blank, place, 1, name=id)
            text = "Drag a share or a workshop here to form your own firm."
            sketch.write("form", place, text, style.INK)
    _lay_prison(sketch, prison)


def comparison_at_hand(sketch: CompanySketch) -> previews.Comparison | None:
    """What the proposal that is put to the viewer would change."""
    board, box, prompt = sketch.board, sketch.components, sketch.sight.prompt
    proposal = None if prompt is None else proposals.at_hand(board, box, sketch.shown, prompt)
    return None if proposal is None else previews.comparison(board, box, proposal, sketch.shown)


def _rule_of_investment(sketch: CompanySketch, figures: DeregulationFigures) -> str:
    box = sketch.components
    rule = "A Company share or a workshop buys a share in a firm"
    if figures.lined:
        rule = "Company shares are weak, and cannot be invested. A workshop buys a share in a firm"
    if any(charter.is_full(box, firm) for firm in sketch.board.firms.values()):
        return f"{rule}, unless it is full, with {box.charter.most_shares} shares."
    return f"{rule}."


def _lay_prospect(sketch: CompanySketch, figures: DeregulationFigures) -> None:
    room = open_sheet(
        sketch, "Firms", "No firm can be formed until Parliament passes Deregulation."
    )
    card, words = Box.around(room.centre, 760, 480).columns(320, ..., gap=50)
    sketch.card("deregulation", catalogue.law(sketch.components, Law.DEREGULATION), card)
    text = "Neither Standing nor Debt is on a lined space, so no vote can be called."
    if not goes_on(sketch.board, sketch.components):
        text = "This is the last turn, so there will be no further vote."
    elif figures.lined:
        text = (MUST_CALL if figures.forced else MAY_CALL).format(support=signed(figures.support))
    sketch.write("prospect", words, text, style.INK)


def _strategy(sketch: CompanySketch, firm: Firm) -> str:
    """A firm's strategy as everybody knows it."""
    if not firm.announced:
        return ""
    if not firm.revealed:
        return f"Bid £{firm.bid}"
    if firm.strategy == HOBNOB:
        return "Hobnobs"
    sea = firm.strategy.title()
    if firm.initiative is None:
        return f"{sea}, £{firm.bid}"
    return f"{sea}, £{firm.bid}, initiative {signed(firm.initiative)}"


def _lay_charter(
    sketch: CompanySketch, manager: int, place: Box, figures: DeregulationFigures
) -> None:
    firm, own, id = sketch.board.firms[manager], figures.firms[manager], ids.firm(manager)
    title = capitalised(sketch.words.thing(id))
    face = Charter(
        *place.size,
        title,
        _strategy(sketch, firm) or FULL * charter.is_full(sketch.components, firm),
        sketch.livery(manager),
        catalogue.value_track(sketch.components),
        f"Expenses £{own.expenses} · last paid £{firm.dividend}",
        (STRATEGY + 4) * bool(firm.strategy and not firm.revealed),
    )
    outlook = f"It has £{own.spare} to spare after its expenses."
    if own.spare < 0:
        outlook = f"It has £{-own.spare} too little for its expenses."
    text = (
        f"Each share scores {halves(own.half_points)} VP. {outlook} "
        f"Its last dividends allow a special retirement of up to £{firm.dividend}."
    )
    sketch.lay(id, face, place, 1, name=id, detail=Detail(title, text), carried=0.3, enlarges=True)

    def on_charter(box: Box) -> Box:
        return box.moved(place.x, place.y)

    space = on_charter(face.space(firm.value - 1))
    sketch.lay(f"{id} value", ValueMarker(*space.size), space, 5)
    for index, (sum, detail) in enumerate(zip((firm.london, firm.india), TREASURIES, strict=True)):
        chest = on_charter(face.treasury(index))
        at = chest.at(chest.w / 2, chest.h / 2 + 11)
        sketch.put(f"{id} chest {index}", Coin(44, 44, f"£{sum}"), at, 5, pops=True, detail=detail)
    shares = [
        member_token(sketch, it, "", Detail(f"{sketch.name(it)}'s share", text))
        for it in firm.shares
    ]
    lay_row(sketch, f"{id} share", on_charter(face.row(1)), shares, z=6)
    ships = [Token("", ship_art(sketch, it), "", about_ship(sketch, it)) for it in firm.ships]
    lay_row(sketch, f"{id} ship", on_charter(face.row(2)), ships, face.row(2).h - 2, 6)
    _lay_facedown_strategy(sketch, manager, Box(*place.at(place.w - STRATEGY - 6, 4), STRATEGY, 28))
    _offer_actions(sketch, id, Box(*place.at(place.w - BUTTONS - 6, place.h - 30), BUTTONS, 26))


def _lay_facedown_strategy(sketch: CompanySketch, manager: int, place: Box) -> None:
    firm, id = sketch.board.firms[manager], f"strategy {manager}"
    if not firm.strategy or firm.revealed:
        return
    if firm.strategy == UNKNOWN_STRATEGY:
        text = "Click to look" if sketch.offer_look(id, [manager]) else "Face down"
        sketch.button(id, place, text)
    else:
        detail = catalogue.strategy(sketch.components, firm.strategy)
        sketch.button(id, place, detail.title, detail=detail)


def _offer_actions(sketch: CompanySketch, firm: str, row: Box) -> None:
    """A merger is offered on the partner's charter, whichever firm would survive it."""
    own = ids.firm(sketch.shown)

    def concerns(move: Move) -> bool:
        merging = move.verb == FirmVerb.MERGE
        return firm in {move.piece, move.target} - {own} if merging else move.target == firm

    offered = {verb: it for verb in ACTIONS if (it := [*filter(concerns, sketch.answers(verb))])}
    places = row.grid(len(ACTIONS), len(ACTIONS), 4)
    for (verb, moves), place in zip(offered.items(), reversed(places), strict=False):
        id = f"{verb} {firm}"
        sketch.button(id, place, ACTIONS[verb], tone=style.SLATE)
        for move in moves:
            warning = DISSOLVING if verb == FirmVerb.DISSOLVE else ""
            sketch.offer(move, piece=id, warning=warning, quiet=True)
    for move in offered.get(FirmVerb.MERGE, ()):
        sketch.offer(move, piece=move.piece, target=move.target, quiet=True)


def _lay_prison(sketch: CompanySketch, place: Box) -> None:
    remark = f"{signed(sketch.components.charter.prison_vp)} VP each"
    detail = Detail("Debtor's Prison", f"The shares of dissolved firms stay here, at {remark}.")
    well = Well(*place.size, detail.title, remark, cloth=("#59545A", "#39353B"))
    sketch.lay("prison", well, place, 1, detail=detail)
    debtors = [member_token(sketch, family, "", detail) for family in sketch.board.prison]
    lay_row(sketch, "prison", Box(*place.at(10, 42), place.w - 20, 38), debtors, z=6)
