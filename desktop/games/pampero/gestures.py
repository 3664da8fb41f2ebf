"""How each move is made on the table."""

from dataclasses import replace

from desktop.games.pampero import ghosts
from desktop.games.pampero.mat import HAND
from desktop.games.pampero.sketch import PARTICULAR, PamperoSketch
from desktop.table.layout import Gesture
from engines.core.moves import Move
from engines.core.wording import listed, lowered
from engines.pampero import previews
from engines.pampero.boards import TABS
from engines.pampero.effects import Market
from engines.pampero.ids import BANK
from engines.pampero.previews import Play
from engines.pampero.rules.scoring import FINAL
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import explain

PLACED = (Verb.BUILD, Verb.FULFIL)
"""The main effects that are made by carrying a piece somewhere."""
OTHER_WAYS = {Verb.PAY: "tower", Verb.FREE_WAY: "line"}
USUAL_WAYS = "A contract uses your own tower and a free line where it can."


def offer_moves(sketch: PamperoSketch) -> None:
    for play in sketch.plays:
        _offer_play(sketch, play)
    _offer_to_ask(sketch)
    for move in sketch.sight.moves:
        if move.verb in (Verb.PAY, Verb.FREE_WAY):
            sketch.offer(move, primary=_is_proposed(sketch, move), leads_to=_paid_for(sketch, move))
        elif move.verb == Verb.DECLINE:
            sketch.offer(move, warning=_loss_in_declining(sketch))
        elif move.verb == Verb.MOVE:
            _offer_drive(sketch, move)
        elif move.verb in (Verb.SELECT, Verb.DISCARD):
            sketch.offer(move, piece=move.piece)
        elif sketch.mine:
            _offer_own(sketch, move)


def _is_proposed(sketch: PamperoSketch, move: Move) -> bool:
    """The free way, or the player's own tower where a rival's would do too."""
    moves = sketch.sight.moves
    has_rivals = any(other.target != BANK for other in moves)
    return move == moves[0] and move.target in ("", BANK) and has_rivals


def _offer_to_ask(sketch: PamperoSketch) -> None:
    """A contract's gesture answers with one's own tower and the free way, unless this is on."""
    if sketch.is_particular:
        sketch.offer_cancel({PARTICULAR: None}, USUAL_WAYS)
    elif others := [what for verb, what in OTHER_WAYS.items() if verb in sketch.proposed_verbs]:
        which = listed(others, "or")
        remark = f"{USUAL_WAYS} Press this first to be asked which {which} it uses."
        sketch.set_draft(f"Other {which}…", {PARTICULAR: True}, remark=remark)


def _offer_own(sketch: PamperoSketch, move: Move) -> None:
    piece, target = move.piece, move.target
    match move.verb:
        case Verb.RETRIEVE_ALL | Verb.TAKE_BATTERY:
            sketch.offer(move, piece=move.verb, quiet=len(sketch.sight.moves) > 2)
        case Verb.BUILD | Verb.FULFIL:
            _offer_deed(sketch, move)
        case Verb.BORROW:
            sketch.offer(move, piece=target)
        case Verb.CONNECT | Verb.STOW:
            whole = _paid_for(sketch, move)
            sketch.offer(move, piece=target, leads_to=whole)
            sketch.offer(move, piece=piece, target=target, leads_to=whole)
            if sketch.sight.asks(Prompt.SPARE_NETWORK):
                sketch.offer(move, leads_to=whole)
        case Verb.ADVANCE:
            market = Market(piece)
            ghost = ghosts.of_income(sketch, market, sketch.company.income[market] + 1)
            sketch.offer(move, piece=piece, preview=(ghost,))
        case Verb.ACTIVATE:
            assert sketch.state.action is not None
            sketch.offer(move, piece=piece)
            sketch.offer(move, piece=piece, target=sketch.state.action.card)
        case Verb.HIRE | Verb.TAKE_BACK:
            sketch.offer(move, piece=piece)
            sketch.offer(move, piece=piece, target=HAND)
        case Verb.EXPORT | Verb.SCORE:
            sketch.offer(move, piece=piece)


def _offer_play(sketch: PamperoSketch, play: Play) -> None:
    """The card to its tab or, in one gesture, the piece that it moves to where it goes."""
    if play.refusal is not None:
        sketch.refuse(play.card, explain(sketch.components, play.refusal), play.tab)
        return
    move, (row, zone) = Move(Verb.PLAY, play.card, play.tab), TABS[play.tab]
    places = (deed.piece if deed.verb == Verb.FULFIL else deed.target for deed in play.deeds)
    # A lone way to carry the card out is taken unasked.
    is_lone = len(play.deeds) == 1
    if not sketch.is_particular:
        sketch.play(
            move,
            *(next(iter(play.proposals.values()), ()) if is_lone else ()),
            piece=play.card,
            target=play.tab,
            leads_to=(move, *next(iter(play.deeds.values()))) if is_lone else (),
            preview=ghosts.of_play(sketch, play),
            prospects=(play.tab, *dict.fromkeys(places)),
        )
    card = sketch.components.action_cards[play.card].name
    for deed, way in play.deeds.items():
        answers = play.proposals.get(deed, ())
        if answers if sketch.is_particular else deed.verb in PLACED:
            moves = (move,) if is_lone else (move, deed)
            sketch.play(
                *moves,
                *(() if sketch.is_particular else answers),
                label=f"{card} on {row} tab {zone}: {lowered(sketch.wording.deed_label(deed))}",
                piece=deed.piece,
                target=deed.target,
                leads_to=(*moves, *way),
                preview=ghosts.of_deed(sketch, deed),
                lights=(play.card, play.tab),
            )


def _offer_deed(sketch: PamperoSketch, move: Move) -> None:
    sight = sketch.sight
    drag = Gesture(
        sight.label(move),
        (move, *(() if sketch.is_particular else sketch.proposals.get(move, ()))),
        move.piece,
        move.target,
        leads_to=_paid_for(sketch, move),
        preview=ghosts.of_deed(sketch, move),
        lights=sketch.figures.open_cells.get(move.target, ()),
    )
    sketch.gestures.append(drag)
    if move.verb == Verb.BUILD or len({m.piece for m in sight.moves_to(*PLACED)}) == 1:
        sketch.gestures.append(replace(drag, piece=move.target, target=""))


def _paid_for(sketch: PamperoSketch, move: Move) -> tuple[Move, ...]:
    """The move and the usual way to pay what is left, so that its preview is the whole deed."""
    prompt, seat = sketch.sight.prompt, sketch.sight.seat
    if prompt is None or seat is None or move.verb == Verb.STOW:
        return ()
    return move, *previews.usual_way(sketch.view, sketch.components, seat, prompt, move)


def _loss_in_declining(sketch: PamperoSketch) -> str:
    if sketch.sight.asks(Prompt.SCORE) and sketch.state.scorings == FINAL:
        return "This is the last scoring, and a card in your hand would still pay."
    if sketch.sight.asks(Prompt.SOLAR):
        return "You can still fulfil a solar contract for free."
    if sketch.sight.asks(Prompt.LINK):
        return "You can still fulfil the linked contract, with no zone cost."
    return ""


def _offer_drive(sketch: PamperoSketch, move: Move) -> None:
    """With only one bulldozer to move, a click on the place is enough."""
    assert sketch.sight.seat is not None
    preview = (ghosts.of_bulldozer(sketch, sketch.sight.seat, move.target),)
    sketch.offer(move, piece=move.piece, target=move.target, preview=preview)
    if all(other.piece == move.piece for other in sketch.sight.moves_to(Verb.MOVE)):
        sketch.offer(move, piece=move.target, preview=preview)
