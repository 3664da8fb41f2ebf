"""The sheets that open over the map: the frame that they share, the draft and the London Season."""

from desktop.games.john_company import catalogue, regions
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, CardBack, blackmail_back
from desktop.games.john_company.faces.common import Prose, Sheet, Title, Tone
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.regions import SHEET, SHEET_Z
from desktop.games.john_company.sketch import ASKER, FIRMS, SEASON, CompanySketch
from desktop.table.faces import Badge
from desktop.table.geometry import Box, Size, spread
from desktop.table.layout import Detail, Gesture
from engines.core.moves import Move
from engines.core.wording import counted
from engines.john_company import ids
from engines.john_company.crown.vocabulary import CrownPrompt, CrownVerb
from engines.john_company.vocabulary import Prompt, Verb

Z = SHEET_Z + 1
CLOSE = "close sheet"
DRAFTS: dict[str, str] = {
    Prompt.DRAFT: "Click the card to keep. The rest pass to your left.",
    CrownPrompt.KEEP_FROM_CROWN: "Click the card to keep. The Crown takes the other two.",
    CrownPrompt.GIVE_TO_CROWN: "Click the card that the Crown gets. You keep the other two.",
}


def area(x: float, y: float, width: float, height: float) -> Box:
    return Box(*SHEET.at(x, y), width, height)


def unfold(sketch: CompanySketch, title: str, footer: str = "") -> None:
    sheet = Sheet(*regions.MAP.size, title, footer)
    sketch.lay("sheet", sheet, regions.MAP, SHEET_Z, covers=True)
    sketch.chip(CLOSE, area(SHEET.w - 96, 16, 78, 30), Z, "Close")
    draft = sketch.opening(sketch.sheet)
    sketch.gestures.append(Gesture("Close the sheet", piece=CLOSE, draft=draft, quiet=True))


def heading(sketch: CompanySketch, place: Box, text: str) -> None:
    sketch.lay(f"heading {text}", Title(*place.size, text), place, Z)


def write(sketch: CompanySketch, id: str, place: Box, text: str, colour: str = style.INK) -> None:
    sketch.lay(f"writing {id}", Prose(*place.size, text, colour), place, Z + 1)


def lay_askers(sketch: CompanySketch, place: Box) -> int:
    """For whom the sheet is laid out. People who share the screen can switch."""
    seat, humans = sketch.sight.seat, sketch.humans
    first = seat if seat in humans else next(iter(humans), seat or 0)
    asker: int = sketch.sight.draft.get(ASKER, first)
    for family, tab in zip(humans, regions.cells(place, max(1, len(humans)), 1), strict=False):
        if len(humans) > 1:
            id, name = f"asker {family}", sketch.name(family)
            tone: Tone = "gold" if family == asker else "ivory"
            sketch.chip(id, tab, Z, name, art=sketch.emblem(family), tone=tone)
            sketch.choose(f"Show {name}'s favors", id, ASKER, family)
    return asker


def lay_secret(sketch: CompanySketch, id: str, number: int, place: Box, size: Size) -> None:
    """Face up for a seat that knows it and has the screen alone."""
    secret, title = sketch.board.secrets[number], f"No. {number + 1}"
    scale = min(1, place.w / size[0])
    if not secret.card:
        may_look = sketch.offer_look(id, secret.seen_by)
        back = blackmail_back(size, title + "\nClick to look" * may_look)
        sketch.lay(id, back, place, Z + 1, name=id, scale=scale)
        return
    detail = catalogue.card(sketch.components, secret.card)
    sketch.lay(
        id, catalogue.resized(detail, size), place, Z + 1, name=id, detail=detail, scale=scale
    )
    mark = Badge(f"{title}, face down", style.RED)
    sketch.put(f"{id} mark", mark, place.at(place.w / 2, place.h), Z + 2, scale=scale * 0.85)


def sheet_of_secrets(sketch: CompanySketch, family: int) -> dict[str, object]:
    """Opens the family's own blackmail, or else any that it has seen, or else its firm."""
    seen = [it for it in sketch.board.secrets if family in it.seen_by and not it.played]
    holders = [it.holder for it in seen if it.holder is not None]
    holder = family if family in holders else next(iter(holders), None)
    elsewhere = SEASON if seen and family not in sketch.board.firms else FIRMS
    sheet = elsewhere if holder is None else ids.family(holder)
    return {} if sheet == sketch.sheet else sketch.opening(sheet)


def lay_draft(sketch: CompanySketch) -> None:
    components, moves = sketch.components, sketch.answers(Verb.KEEP, CrownVerb.GIVE)
    unfold(
        sketch, "The draft", DRAFTS.get(sketch.sight.prompt.kind if sketch.sight.prompt else "", "")
    )
    for move, x in zip(moves, spread(len(moves), 150, SHEET.w - 150, 262), strict=True):
        detail = catalogue.setup_card(components, ids.number_of(move.piece))
        assert detail.face is not None
        sketch.put(move.piece, detail.face, SHEET.at(x, 260), Z, name=move.piece, detail=detail)
    kept = sketch.board.families[sketch.sight.seat or 0].setup_cards
    if kept:
        heading(sketch, area(40, 470, SHEET.w - 80, 28), "Kept so far")
    for card, x in zip(kept, spread(len(kept), 150, SHEET.w - 150, 170), strict=True):
        detail = catalogue.setup_card(components, card)
        assert detail.face is not None
        id = ids.setup_card(card)
        sketch.put(id, detail.face, SHEET.at(x, 618), Z, scale=0.6, detail=detail)


def lay_season(sketch: CompanySketch) -> None:
    board = sketch.board
    footer = (
        "Each family that retires somebody takes or discards a card, the biggest spender first."
    )
    unfold(sketch, "The London Season", footer)
    shown = [*board.display, ids.DECK]
    for piece, x in zip(shown, spread(len(shown), 150, SHEET.w - 150, 262), strict=True):
        place = Box.around(SHEET.at(x, 252), *FULL)
        _lay_offering(sketch, piece, place)
        if sketch.sight.asks(Prompt.PICK_CARD):
            take, discard = regions.cells(Box(place.x, place.bottom + 16, place.w, 38), 2, 1, 10)
            for verb, button in ((Verb.TAKE, take), (Verb.DISCARD, discard)):
                if (move := Move(verb, piece)) in sketch.sight.offered:
                    tone: Tone = "gold" if verb == Verb.TAKE else "ivory"
                    sketch.chip(
                        f"{verb} {piece}", button, Z, verb.title(), [move], tone=tone, quiet=False
                    )
    heading(sketch, area(40, 506, SHEET.w - 80, 28), "Retirements this Season")
    places = regions.rows(area(40, 548, SHEET.w - 80, 170), len(board.seating), 52, 2, 8)
    for family, place in zip(board.seating, places, strict=True):
        own, windows = board.families[family], sketch.view.families[family].windows
        waiting = counted(own.pensioners, "pensioner")
        text = f"{sketch.name(family)}: {waiting}, {counted(windows, 'window')}"
        spent = f"spent £{sum(own.retirements)}" if own.retirements else ""
        sketch.chip(f"season {family}", place, Z, text, art=sketch.emblem(family), figure=spent)


def _lay_offering(sketch: CompanySketch, piece: str, place: Box) -> None:
    if piece == ids.DECK:
        left = counted(len(sketch.board.london_deck), "card")
        back = CardBack(*FULL, "London Season", icon_art("london_season"), left, style.BAIZE)
        sketch.lay("season deck", back, place, Z, detail=Detail("The deck", left))
    elif ids.kind_of(piece) == "secret":
        lay_secret(sketch, piece, ids.number_of(piece), place, FULL)
    else:
        detail = catalogue.card(sketch.components, ids.name_of(piece))
        assert detail.face is not None
        sketch.lay(f"on display {piece}", detail.face, place, Z, name=piece, detail=detail)
        if sketch.sight.asks(Prompt.PICK_CARD):
            sketch.offer(Move(Verb.TAKE, piece), piece=piece, quiet=True)
