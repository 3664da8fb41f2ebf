"""How each move is made on the table."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from desktop.games.pampero import ghosts
from desktop.games.pampero.mat import HAND
from desktop.games.pampero.sketch import PARTICULAR, PamperoSketch
from desktop.table.layout import Gesture
from engines.core.moves import Move
from engines.core.wording import listed
from engines.pampero import previews
from engines.pampero.boards import TABS
from engines.pampero.effects import FREE, NOTHING, Cost, Deed, Market
from engines.pampero.ids import BANK
from engines.pampero.previews import Play
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import describe, explain

PLACED = (Verb.BUILD, Verb.FULFIL)
"""The main effects that are made by carrying a piece somewhere."""
OTHER_WAYS = {Verb.PAY: "tower", Verb.FREE_WAY: "line"}


def offer_moves(sketch: PamperoSketch) -> None:
    for play in sketch.plays:
        _offer_play(sketch, play)
    _offer_to_ask(sketch)
    for move in sketch.sight.moves:
        if move.verb in (Verb.PAY, Verb.FREE_WAY):
            sketch.offer(move, primary=_is_proposed(sketch, move))
        elif move.verb == Verb.DECLINE:
            sketch.offer(move)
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
        sketch.set_draft("As proposed", {PARTICULAR: None})
    elif others := [what for verb, what in OTHER_WAYS.items() if verb in sketch.proposed_verbs]:
        sketch.set_draft(f"Other {listed(others, 'or')}…", {PARTICULAR: True})


def _offer_own(sketch: PamperoSketch, move: Move) -> None:
    piece, target = move.piece, move.target
    match move.verb:
        case Verb.RETRIEVE_ALL | Verb.TAKE_BATTERY:
            sketch.offer(move, piece=move.verb, quiet=len(sketch.sight.moves) > 2)
        case Verb.BUILD | Verb.FULFIL:
            _offer_deed(sketch, move)
        case Verb.EXPORT:
            batteries, money = previews.export(sketch.view, sketch.components, sketch.owner, piece)
            terms = f"{describe.goods(Cost(batteries=batteries))} for ${money}"
            sketch.offer(move, piece=piece, label=f"{sketch.sight.label(move)}: {terms}")
        case Verb.BORROW:
            extra = f"the zone value and ${sketch.figures.open_loans[target]}"
            sketch.offer(move, piece=target, label=f"{sketch.sight.label(move)}: {extra}")
        case Verb.CONNECT | Verb.STOW:
            sketch.offer(move, piece=target)
            sketch.offer(move, piece=piece, target=target)
            if sketch.sight.asks(Prompt.SPARE_NETWORK):
                sketch.offer(move)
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
        case Verb.SCORE:
            sketch.offer(move, piece=piece)


def _offer_play(sketch: PamperoSketch, play: Play) -> None:
    """The card to its tab or, in one gesture, the piece that it moves to where it goes."""
    if play.refusal is not None:
        sketch.refuse(play.card, explain(sketch.components, play.refusal), play.tab)
        return
    card, move = sketch.components.action_cards[play.card], Move(Verb.PLAY, play.card, play.tab)
    task = describe.task(card.deeds, play.zone) or describe.effect(card.then)
    places = (deed.piece if deed.verb == Verb.FULFIL else deed.target for deed in play.deeds)
    # A lone way to carry the card out is taken unasked.
    is_lone = len(play.deeds) == 1
    if not sketch.is_particular:
        answers = next(iter(play.proposals.values()), ()) if is_lone else ()
        sketch.play(
            move,
            *answers,
            label=describe.sentences(task, *_terms(sketch, play, play.payees)),
            piece=play.card,
            target=play.tab,
            preview=ghosts.of_play(sketch, play),
            prospects=(play.tab, *dict.fromkeys(places)),
        )
    row, _ = TABS[play.tab]
    for deed, payees in play.deeds.items():
        answers = play.proposals.get(deed, ())
        if answers if sketch.is_particular else deed.verb in PLACED:
            moves: tuple[Move, ...] = (move,) if is_lone else (move, deed)
            moves += () if sketch.is_particular else answers
            terms = *_terms(sketch, play, payees, deed), *_on_the_grid(sketch, deed)
            sketch.play(
                *moves,
                label=describe.sentences(f"Play {card.name} to the {row} row", *terms),
                piece=deed.piece,
                target=deed.target,
                preview=ghosts.of_deed(sketch, deed),
                lights=(play.card, play.tab),
            )


def _terms(
    sketch: PamperoSketch, play: Play, payees: Sequence[int | None], deed: Move | None = None
) -> list[str]:
    card = sketch.components.action_cards[play.card]
    clauses = [f"pay {describe.any_goods(play.prices)} to {_payees(sketch, payees)}"] * bool(
        play.prices
    )
    clauses += [f"receive ${play.benefit}"] * bool(play.benefit)
    if play.energy and (card.energy or deed is None or deed.piece == Deed.WIND_FARM):
        windy = len(card.deeds) > 1 and not card.energy and deed is None
        energy = play.energy
        clauses.append(f"a wind farm gains {energy} energy" if windy else f"gain {energy} energy")
    return clauses or ["there is no zone cost"]


def _payees(sketch: PamperoSketch, payees: Sequence[int | None]) -> str:
    if sketch.is_particular and None in payees:
        return "the bank, or to a rival whose tower you use"
    names = ["the bank" if payee is None else sketch.name(payee) for payee in payees or (None,)]
    return listed(names, "or")


def _on_the_grid(sketch: PamperoSketch, deed: Move) -> list[str]:
    """What a contract would cost and bring there."""
    if deed.verb != Verb.FULFIL:
        return []
    grid, gain = sketch.components.grid, sketch.rise(deed.piece, deed.target).money
    tolls = [grid.networks[key].cost for key in sketch.figures.open_cells.get(deed.target, ())]
    clauses = [f"the network line costs {describe.any_goods(tolls)}"] * bool(tolls)
    bonus = grid.cells[deed.target].bonus
    if gain or not (bonus.advance_any or bonus.solar):
        clauses.append(f"income rises by ${gain} a year" if gain else "income does not rise")
    if (rest := replace(bonus, advance=())) != NOTHING:
        clauses.append(f"the space lets you {describe.effect(rest)}")
    return clauses


def _offer_deed(sketch: PamperoSketch, move: Move) -> None:
    components, sight = sketch.components, sketch.sight
    clauses = []
    if sight.asks(Prompt.DEED) and (payees := previews.payees(sketch.view, components, move)):
        clauses.append(f"the zone cost goes to {_payees(sketch, payees)}")
    lights: tuple[str, ...] = ()
    label = sight.label(move)
    if move.verb == Verb.FULFIL:
        check, lights = sketch.checks[move.piece], sketch.figures.open_cells.get(move.target, ())
        contract = components.contracts[move.piece].name
        label = f"Fulfil {contract}"
        if sight.asks(Prompt.DEED) and FREE not in check.costs:
            label = f"Fulfil {contract} for {describe.any_goods(check.costs)}"
        clauses += _on_the_grid(sketch, move)
    label = describe.sentences(label, *clauses) if clauses else label
    moves = (move, *(() if sketch.is_particular else sketch.proposals.get(move, ())))
    preview = ghosts.of_deed(sketch, move)
    drag = Gesture(label, moves, move.piece, move.target, preview=preview, lights=lights)
    sketch.gestures.append(drag)
    if move.verb == Verb.BUILD or len({m.piece for m in sight.moves_to(*PLACED)}) == 1:
        sketch.gestures.append(dataclasses.replace(drag, piece=move.target, target=""))


def _offer_drive(sketch: PamperoSketch, move: Move) -> None:
    """With only one bulldozer to move, a click on the place is enough."""
    assert sketch.sight.seat is not None
    preview = (ghosts.of_bulldozer(sketch, sketch.sight.seat, move.target),)
    sketch.offer(move, piece=move.piece, target=move.target, preview=preview)
    if all(other.piece == move.piece for other in sketch.sight.moves_to(Verb.MOVE)):
        sketch.offer(move, piece=move.target, preview=preview)
