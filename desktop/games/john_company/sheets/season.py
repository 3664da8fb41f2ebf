"""The sheets on which cards are picked: the draft and the London Season."""

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, CardBack
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.rows import in_list, side_by_side
from desktop.games.john_company.sheets.parts import lay_secret, open_sheet, section
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from engines.core.moves import Move
from engines.core.wording import counted
from engines.john_company import ids
from engines.john_company.crown.vocabulary import CrownPrompt, CrownVerb
from engines.john_company.rules.london.retirement import pick_promised_to
from engines.john_company.vocabulary import Prompt, Verb

DRAFTS: dict[str, str] = {
    Prompt.DRAFT: "Click the card to keep. The rest pass to your left.",
    CrownPrompt.KEEP_FROM_CROWN: "Click the card to keep. The Crown takes the other two.",
    CrownPrompt.GIVE_TO_CROWN: "Click the card that the Crown gets. You keep the other two.",
}


def lay_draft(sketch: CompanySketch) -> None:
    components, moves = sketch.components, sketch.answers(Verb.KEEP, CrownVerb.GIVE)
    advice = next((text for kind, text in DRAFTS.items() if sketch.sight.asks(kind)), "")
    upper, lower = open_sheet(sketch, "The draft", advice).rows(430, ...)
    for move, place in side_by_side(moves, upper, FULL, 22):
        detail = catalogue.setup_card(components, ids.number_of(move.piece))
        sketch.card(move.piece, detail, place, name=move.piece)
    if kept := sketch.board.families[sketch.shown].setup_cards:
        for card, place in side_by_side(kept, section(sketch, lower, "Kept so far"), FULL):
            sketch.card(ids.setup_card(card), catalogue.setup_card(components, card), place)


def lay_season(sketch: CompanySketch) -> None:
    board = sketch.board
    rule = "Each family that retires somebody takes or discards a card, the biggest spender first."
    cards, _, lower = open_sheet(sketch, "The London Season", rule).rows(400, 70, ...)
    shown = [*board.display, ids.DECK]
    for piece, place in side_by_side(shown, cards, FULL, 22):
        _lay_offering(sketch, piece, place)
        if sketch.sight.asks(Prompt.PICK_CARD):
            take, discard = Box(place.x, place.bottom + 16, place.w, 38).columns(..., ..., gap=10)
            for verb, text, button in (Verb.TAKE, "Take", take), (Verb.DISCARD, "Discard", discard):
                if (move := Move(verb, piece)) in sketch.sight.offered:
                    id, tone = f"{verb} {piece}", style.GOLD if verb == Verb.TAKE else style.IVORY
                    sketch.button(id, button, text, [move], tone=tone, quiet=False)
    room = section(sketch, lower, "Retirements this Season")
    if promised := _promised_picks(sketch):
        room, line = room.rows(..., 44)
        sketch.write("promised picks", line, promised, style.RED)
    for family, place in in_list(board.seating, room, 60, 2, 8):
        own, windows = board.families[family], sketch.view.families[family].windows
        waiting = counted(own.pensioners, "pensioner")
        text = f"{sketch.name(family)}: {waiting}, {counted(windows, 'window')}"
        spent = f"spent £{sum(own.retirements)}" if own.retirements else ""
        sketch.button(f"season {family}", place, text, art=sketch.emblem(family), figure=spent)


def _promised_picks(sketch: CompanySketch) -> str:
    holders = {it: pick_promised_to(sketch.board, it) for it in sketch.board.seating}
    picks = [
        f"{sketch.name(family)}'s pick is promised to {sketch.name(holder)}."
        for family, holder in holders.items()
        if holder is not None
    ]
    return " ".join(picks)


def _lay_offering(sketch: CompanySketch, piece: str, place: Box) -> None:
    if piece == ids.DECK:
        left = counted(len(sketch.board.london_deck), "card")
        back = CardBack(*FULL, "London Season", icon_art("london_season"), left, style.BAIZE)
        sketch.lay("season deck", back, place, 1, detail=Detail("The deck", left))
    elif ids.kind_of(piece) == "secret":
        lay_secret(sketch, piece, ids.number_of(piece), place, FULL)
    else:
        detail = catalogue.card(sketch.components, ids.name_of(piece))
        sketch.card(f"on display {piece}", detail, place, name=piece)
        if sketch.sight.asks(Prompt.PICK_CARD):
            sketch.offer(Move(Verb.TAKE, piece), piece=piece, quiet=True)
