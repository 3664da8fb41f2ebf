"""When the computer families wait, so that the people at the screen can interrupt."""

from desktop.games.john_company import catalogue
from desktop.games.john_company.bidding.sale import Sale
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import SMALL
from desktop.games.john_company.rows import side_by_side
from desktop.games.john_company.sketch import CONTROL_Z, FIRMS, OPEN, SEASON, CompanySketch
from desktop.games.john_company.tray.parts import open_tray
from desktop.table.layout import Gesture
from desktop.table.parts.faces import dimmed
from desktop.table.sight import Sight
from desktop.table.stops import Stops
from engines.core.events import Note, note
from engines.core.moves import Move
from engines.core.wording import listed
from engines.john_company import ids, previews
from engines.john_company.names import Blackmail, Moment
from engines.john_company.view import View
from engines.john_company.vocabulary import Happened, Prompt, Verb

WAIVED = "waived"
"""In the draft: the window that was last let go."""
SEEN = "seen"
"""In the draft: the line of the log that announced the plan which was last let go."""


def hold_play(sketch: CompanySketch, sale: Sale | None) -> str:
    """Why a computer's decision waits, or nothing if it need not."""
    sight, board = sketch.sight, sketch.board
    if sight.prompt is not None or sight.event is not None or board.deal is not None:
        return ""
    if sketch.asides and sketch.sheet in map(ids.family, sketch.humans):
        return f"Play waits for you before {next_business(sketch)}."
    if sale is not None and sale.holds_play and sight.draft.get(SEEN) != sale.announced_at:
        sketch.set_draft("Continue", {SEEN: sale.announced_at}, primary=True)
        preface = f"{listed(map(sketch.name, sale.unasked))}'s say: " if sale.touched else ""
        return preface + sketch.words.say(
            sketch.words.prompts, note(Prompt.PLAN, seller=sale.seller)
        )
    window = len(sight.log), board.task, board.moment
    # A person's own question comes in a moment, and is pause enough.
    if sight.draft.get(WAIVED) == window or sight.deciding in sketch.humans:
        return ""
    if len(sketch.humans) > 1 and sight.stops is Stops.NEVER:
        # Among friends it would wait for any facedown card, whether or not that could be played.
        return ""
    go_on = Gesture("Continue", draft={WAIVED: window}, primary=True)
    if any(might_react(sketch, family) for family in sketch.humans):
        sketch.gestures.append(go_on)
        if (call := previews.last_call(board)) is not None:
            return last_call_prompt(sketch, call)
        return "Blackmail could be played now. Interrupt from your panel, or continue."
    return ""


def is_idle_pause(sight: Sight[View]) -> bool:
    if sight.seat is None or sight.prompt is None:
        return False
    return previews.is_idle_pause(sight.view.board, sight.seat, sight.prompt)


def might_react(sketch: CompanySketch, family: int) -> bool:
    """Tell if it might act at a shared pause: among several people, by what all can see."""
    board, moment = sketch.board, _open_moment(sketch)
    if moment is None:
        return False
    if len(sketch.humans) == 1:
        cards = [*map(ids.card, previews.blackmail_called_for(board))]
        return any(move.verb == Verb.PLAY and move.target in cards for move in sketch.asides)
    if moment is Moment.HIRING and board.hiring is not None:
        has_a_candidate = family in previews.families_up_for(board, board.hiring.office)
        return has_a_candidate and bool(sketch.view.families[family].facedown)
    return bool(sketch.view.families[family].facedown)


def _open_moment(sketch: CompanySketch) -> Moment | None:
    """The shared pause, unless events are being played out or a card is taking effect."""
    sight, board = sketch.sight, sketch.board
    just_played = bool(sight.log) and sight.log[-1].kind == Happened.BLACKMAILED
    if sight.event is not None or (just_played and board.playing is None):
        return None
    return board.moment


def lay_last_call(sketch: CompanySketch) -> None:
    """The cards that are called for, whoever may hold them."""
    is_called = _open_moment(sketch) is not None and previews.last_call(sketch.board) is not None
    waits = sketch.moves or any(might_react(sketch, it) for it in sketch.humans)
    if not is_called or not waits or sketch.board.deal:
        return
    cards, hand = previews.blackmail_called_for(sketch.board), _called_cards_in_hand(sketch)
    open_tray(sketch, "Last call")
    for card, place in side_by_side(cards, sketch.band(44, SMALL[1]), SMALL):
        detail = catalogue.card(sketch.components, card)
        id = f"called {card}"
        is_idle = hand is not None and card not in hand and not _others_might_react(sketch)
        face = dimmed(catalogue.resized(detail, SMALL), is_idle)
        sketch.fit(id, face, place, CONTROL_Z, name=id, detail=detail)
        for move in sketch.asides:
            if (move.verb, move.target) == (Verb.PLAY, ids.card(card)):
                offer_blackmail(sketch, move, id)
        for seat in (it for it in sketch.humans if might_react(sketch, it)):
            sketch.offer_look(id, [seat], sheet_of_secrets(sketch, seat))
    sketch.write("advice", sketch.band(56 + SMALL[1], 100), _advice(sketch, hand), style.MIST)


def last_call_prompt(sketch: CompanySketch, call: Note) -> str:
    if _called_cards_in_hand(sketch) == [] and not _others_might_react(sketch):
        cards = sketch.words.format("{cards:card}", cards=call.facts["cards"])
        return f"A rival may hold {cards}. You do not, so continue."
    return sketch.words.say(sketch.words.prompts, call)


def _called_cards_in_hand(sketch: CompanySketch) -> list[Blackmail] | None:
    """Those that the viewer holds, or None if the screen does not know the viewer's cards."""
    if (seat := sketch.sight.seat) is None:
        return None
    hand = [sketch.board.secrets[it].card for it in sketch.view.families[seat].facedown]
    called = previews.blackmail_called_for(sketch.board)
    return [card for card in called if card in hand] if all(hand) else None


def _others_might_react(sketch: CompanySketch) -> bool:
    return any(might_react(sketch, it) for it in sketch.humans if it != sketch.sight.seat)


def _advice(sketch: CompanySketch, hand: list[Blackmail] | None) -> str:
    if hand is None or (not hand and _others_might_react(sketch)):
        return "Whoever holds such a card may click it here to play it. Otherwise continue."
    if not hand:
        return "You hold no such card, so there is nothing to do but continue."
    playable = {move.target for move in sketch.own_moves if move.verb == Verb.PLAY}
    cards = [card for card in hand if ids.card(card) in playable]
    held = sketch.words.format("You hold {cards:card}", cards=tuple(cards or hand))
    return f"{held}. Click to play, or continue." if cards else f"{held}, but cannot play it now."


def offer_blackmail(sketch: CompanySketch, move: Move, piece: str) -> None:
    if move not in sketch.sight.offered:
        sketch.offer(move, piece=piece)
        return
    card, warning = Blackmail(ids.name_of(move.target)), ""
    exposed = previews.families_exposed(sketch.board, card)
    if exposed is not None and exposed <= {move.aside_of}:
        warning = "The scandal could ruin only an officeholder of your own."
    sketch.offer(move, piece=piece, draft={OPEN: None}, warning=warning)


def sheet_of_secrets(sketch: CompanySketch, family: int) -> dict[str, object]:
    """The draft that opens a family's blackmail, or else any that it has seen, or its firm."""
    seen = [it for it in sketch.board.secrets if family in it.seen_by and not it.played]
    holders = [it.holder for it in seen if it.holder is not None]
    holder = family if family in holders else next(iter(holders), None)
    elsewhere = SEASON if seen and family not in sketch.board.firms else FIRMS
    sheet = elsewhere if holder is None else ids.family(holder)
    return {} if sheet == sketch.sheet else sketch.opening(sheet)


def next_business(sketch: CompanySketch) -> str:
    """What play waits before."""
    board, words = sketch.board, sketch.words
    if board.hiring is not None:
        return f"the hire for {words.office(board.hiring.office)}"
    if board.operation is not None:
        return f"the next step ({words.office(board.operation.office)})"
    return f"the next decision ({words.phase(board.phase)})"
