"""The gestures for every question but the Activate phase's own, and why others are refused."""

from collections.abc import Iterator

from desktop.games.colony import advice
from desktop.games.colony.colony import warehouse_of
from desktop.games.colony.sketch import (
    DEAL,
    SUPPLY,
    TRAY,
    ColonySketch,
    in_deal,
    lot,
    roll_with,
    scavenged,
    theirs,
    upgrade_tab,
)
from desktop.table.layout import GestureOptions
from engines.colony import previews
from engines.colony.abilities import Construct, Reactivate, Upgrade
from engines.colony.dice import FACE, distinct
from engines.colony.ids import seat_id
from engines.colony.vocabulary import FINISH, PROPOSE, SETTLE, Prompt, Verb
from engines.colony.wording import explain
from engines.core.moves import Move

PROPOSED = "Pay as proposed"


def offer_answers(sketch: ColonySketch) -> None:
    sight = sketch.sight
    if sight.prompt is None or sight.asks(Prompt.ACTIVATE):
        return
    main = _obvious(sketch)
    for move in sight.moves:
        how = _manner(sketch, move)
        ways = list(_ways(sketch, move)) if move != SETTLE or main == (SETTLE,) else []
        for piece, target in ways:
            sketch.offer(move, **how | {"piece": piece, "target": target})
        if not ways and (move,) != main:
            sketch.offer(move, **how)
    if main:
        label = PROPOSED if sight.asks(Prompt.PAY) else ""
        sketch.play(*main, label=label, primary=True)
        if sight.asks(Prompt.PAY) and main != (SETTLE,):
            sketch.play(*main, label=label, piece=sight.fact("card"))
    warehouse = warehouse_of(sketch)
    if sight.asks(Prompt.STORE) and warehouse is not None:
        for die in distinct(sketch.player.dice):
            sketch.offer(FINISH, piece=die, target=warehouse.id)


def _obvious(sketch: ColonySketch) -> tuple[Move, ...]:
    """The moves of the main button. There is none for a bargain, or to stop short of a gain."""
    sight = sketch.sight
    if sight.asks(Prompt.PAY):
        return previews.paying(sketch.view, sketch.components, _paid_for(sketch))
    obvious = SETTLE, PROPOSE, *sight.moves_to(Verb.ROLL), *[FINISH] * sight.asks(Prompt.STAKE)
    return next(((move,) for move in obvious if move in sight.offered), ())


def _paid_for(sketch: ColonySketch) -> Move:
    return Move(sketch.sight.fact("purpose"), sketch.sight.fact("card"))


def _manner(sketch: ColonySketch, move: Move) -> GestureOptions:
    match move.verb:
        case Verb.TAKE:
            return {"prospects": tuple(it.piece for it in sketch.completions[move.piece])}
        case Verb.WITHDRAW:
            return {"quiet": True}
        case Verb.CANCEL:
            # Out of turn it declines an offer, which a stray key must not do.
            return {"goes_back": sketch.shown == sketch.view.active}
        case Verb.RETIRE:
            return {"warning": "You have the dice for another turn."}
    return {}


def _ways(sketch: ColonySketch, move: Move) -> Iterator[tuple[str, str]]:
    """Each piece that plays the move when it is clicked, or dropped on a target."""
    piece, target = move.piece, move.target
    match move.verb:
        case Verb.TAKE:
            yield from ((scavenged(piece), ""), (scavenged(piece), TRAY))
            if (warehouse := warehouse_of(sketch)) is not None:
                yield scavenged(piece), warehouse.id
        case Verb.ROLL:
            yield roll_with(move.amount), ""
        case Verb.GAIN:
            yield from ((lot(piece), ""), (lot(piece), TRAY))
        case Verb.PICK | Verb.REMOVE | Verb.DEFEND:
            yield piece, ""
        case Verb.UPGRADE:
            yield from ((piece, ""), (upgrade_tab(piece), ""))
        case Verb.PAY | Verb.STAKE:
            yield from ((piece, ""), (piece, target))
        case Verb.STOW:
            yield piece, target
        case Verb.DROP:
            yield piece, SUPPLY
            if not sketch.sight.moves_to(Verb.STOW):
                yield piece, ""
        case Verb.GIVE:
            yield from ((piece, ""), (piece, target))
            if sketch.deal is not None:
                yield piece, DEAL
        case Verb.REQUEST | Verb.STEAL:
            yield from ((theirs(target, piece), ""), (theirs(target, piece), TRAY))
        case Verb.WITHDRAW if (deal := sketch.deal) is not None and deal.other is not None:
            yield in_deal(piece), ""
            yield in_deal(piece), _home(sketch) if piece in deal.gives else seat_id(deal.other)
        case Verb.ATTACK:
            yield from ((target, ""), (piece, target))
        case Verb.SETTLE if sketch.view.focus is not None:
            yield sketch.view.focus, ""


def _home(sketch: ColonySketch) -> str:
    """Where the player's own dice lie: out of turn, in the Warehouse."""
    warehouse = warehouse_of(sketch)
    return TRAY if warehouse is None or sketch.shown == sketch.view.active else warehouse.id


def offer_visits(sketch: ColonySketch) -> None:
    if sketch.may_visit:
        for seat in sketch.panels:
            cards = f"{sketch.seats[seat].name}'s cards"
            sketch.offer_visit(seat_id(seat), seat, f"Lay out {cards}", f"Put away {cards}")
    sketch.offer_return("Back to your cards")


def refusal(sketch: ColonySketch, piece: str, target: str) -> str:
    """The rules' own reason where what was tried is a move, else a pointer to the right way."""
    sight = sketch.sight
    if sight.prompt is None or piece in (SUPPLY, TRAY, DEAL):
        return ""
    if sight.asks(Prompt.ACTIVATE):
        return _refusal_of_action(sketch, piece, target)
    tried = _tried(sketch, piece, target)
    return (sight.why_not(tried) if tried is not None else "") or ""


def _tried(sketch: ColonySketch, piece: str, target: str) -> Move | None:
    sight, (owner, _, die) = sketch.sight, piece.rpartition(" ")
    if sight.asks(Prompt.TARGET) and (rival := target or piece).startswith(seat_id(0)[:-1]):
        return Move(Verb.ATTACK, sketch.sight.fact("card"), rival)
    if die not in FACE:
        return None
    if sight.asks(Prompt.PAY, Prompt.SELECT) and not owner:
        return (
            Move(Verb.PAY, die, sketch.view.focus or "")
            if target in ("", sketch.view.focus)
            else None
        )
    if sight.asks(Prompt.STORE) and target:
        return Move(Verb.DROP, die) if target == SUPPLY else Move(Verb.STOW, die, target)
    if sketch.deal is None or not sketch.dealers:
        return None
    if owner == DEAL:
        return None
    if owner:
        return Move(Verb.REQUEST if sight.asks(Prompt.OFFER) else Verb.STEAL, die, owner)
    rivals = [seat_id(seat) for seat in sketch.panels]
    return Move(Verb.GIVE, die, target if target in rivals else seat_id(sketch.dealers[0]))


def _refusal_of_action(sketch: ColonySketch, piece: str, target: str) -> str:
    sight, subject = sketch.sight, target or piece
    if sketch.discarding:
        return "Click the card of yours that you want to discard, or keep them all."
    cards = {card.id: card for card in sketch.player.cards}
    held = sketch.ability(cards[piece]) if piece in cards else None
    if subject in sketch.view.stacks:
        action = Move(Verb.BUILD, subject)
    elif target in cards and isinstance(held, Reactivate):
        action = Move(Verb.REACTIVATE, piece, target)
    elif isinstance(held, Upgrade):
        basic = (card.id for card in cards.values() if not (card.upgraded or card.fresh))
        action = Move(Verb.UPGRADE, target or next(basic, piece))
        if action in sight.offered:
            return "Click the green arrow on the card that you want to upgrade."
    elif isinstance(held, Construct):
        return "To build, click a lit stack in the market, or drag a die to it."
    elif subject in cards:
        action = Move(Verb.USE, subject)
    elif piece in FACE and target in map(seat_id, sketch.panels):
        action = Move(Verb.GIVE, piece, target)
    elif piece in FACE and subject in FACE:
        reason = previews.why_not_spend(sketch.view, sketch.components, sight.moves, piece)
        return explain(sketch.components, reason) if reason else ""
    else:
        return ""
    if action in sight.offered and piece in FACE:
        reason = previews.why_not_lay(sketch.view, sketch.components, action, piece)
        return explain(sketch.components, reason) if reason else ""
    return advice.way_to(sketch, action) or sight.why_not(action) or ""
