"""A player's turn: one main action, with quick actions before and after it."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.rules import building, characters, exploration, influence, movement, styles
from engines.nomad_city.rules.acting import DECLINE, FINISH, Act, resolve
from engines.nomad_city.rules.payment import why_not_pay
from engines.nomad_city.rules.reach import open_places
from engines.nomad_city.state import Step, Turn
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Remark, Rule, Side, Verb

PLAIN_VERBS = (Verb.PLACE, Verb.LIFT, Verb.DROP, Verb.EXPLORE, Verb.DRIVE, Verb.BUILD)
CLOSED: dict[str, Refusal] = {
    Verb.PLACE: Refusal.NOWHERE_TO_PLACE,
    Verb.LIFT: Refusal.NOTHING_TO_MOVE,
    Verb.EXPLORE: Refusal.NOTHING_TO_EXPLORE,
    Verb.BUILD: Refusal.NOTHING_TO_BUILD,
    Verb.SPECIAL: Refusal.NO_STYLE_READY,
}


def _plain_actions(act: Act) -> list[Move]:
    """Every main action but the special ones."""
    places = open_places(act.state, act.box, act.seat)
    return [
        *influence.placements(act, places),
        *influence.lifts(act, places),
        *exploration.expeditions(act),
        *movement.paid_drives(act),
        *building.purchases(act),
    ]


def _why_closed(act: Act, verb: str) -> Note | None:
    """Why a main action cannot be taken in any way. A move that is a bare verb asks this."""
    if any(move.verb == verb for move in (*_plain_actions(act), *styles.specials(act))):
        return None
    if verb == Verb.PLACE and not act.player.markers:
        return note(Refusal.NO_MARKERS)
    if verb == Verb.DRIVE:
        unpaid = why_not_pay(act.player, act.box, act.box.rules.movement_cost)
        return unpaid or note(Refusal.NOWHERE_TO_DRIVE)
    return note(CLOSED[verb]) if verb in CLOSED else None


def _why_not_plain(act: Act, move: Move) -> Note | None:
    if move.verb == Verb.SPECIAL:
        return note(Refusal.PLAIN_ACTION_ONLY)
    if move == Move(move.verb):
        return _why_closed(act, move.verb)
    match move.verb:
        case Verb.PLACE:
            return influence.why_not_place(act, move.target)
        case Verb.EXPLORE:
            return exploration.why_not_explore(act, move.target)
        case Verb.DRIVE:
            return movement.why_not_drive(act, move.target)
        case Verb.BUILD:
            return building.why_not_build(act, move)
    return influence.why_not_move(act, move)


async def _take_plain(act: Act, move: Move) -> None:
    match move.verb:
        case Verb.PLACE:
            influence.place_on(act, move.target)
        case Verb.LIFT:
            act = act.using(Rule.REDEPLOY)
            await influence.carry(act, move.piece)
            await resolve(fx.Move(act.box.rules.redeploy_moves - 1, optional=True), act)
        case Verb.EXPLORE:
            await exploration.explore(act, move.target)
        case Verb.DRIVE:
            await movement.pay_and_drive(act, move.target)
        case Verb.BUILD:
            await building.build(act, move)


def _moves(act: Act) -> list[Move]:
    turn = act.state.turn
    moves = _plain_actions(act) if turn.actions or turn.plain_actions else []
    if turn.actions:
        moves += styles.specials(act)
    if act.player.cards.face_down is not None and not turn.character_barred:
        moves += characters.REVEALS
    return [*moves, *styles.declarations(act), FINISH]


def _why_not(act: Act, move: Move) -> Note | None:
    turn = act.state.turn
    if move.verb == Verb.REVEAL:
        return characters.why_not_reveal(act, move)
    if move.verb == Verb.DECLARE:
        return styles.why_not_declare(act, move)
    if move.verb not in (*PLAIN_VERBS, Verb.SPECIAL):
        return None
    if not turn.actions and not turn.plain_actions:
        return note(Refusal.NO_ACTION_LEFT)
    if move.verb == Verb.SPECIAL and turn.actions:
        return (
            styles.why_not_special(act, move.piece) if move.piece else _why_closed(act, move.verb)
        )
    return _why_not_plain(act, move)


async def take_action(act: Act) -> bool:
    """Take one main or quick action. True while the turn goes on."""
    turn, prompt = act.state.turn, Prompt.TURN
    if turn.acted:
        prompt = Prompt.EXTRA_TURN if turn.actions or turn.plain_actions else Prompt.QUICK
    # Version 1 had no asides, and so passed unasked for a player with nothing else to do.
    window = not turn.acted and act.table.version >= 2
    move = await act.ask(prompt, lambda: _moves(act), lambda it: _why_not(act, it), window=window)
    if move == FINISH:
        if act.is_previewed:
            _foretell_ending(act)
        # Without a main action this is a Redeploy of no moves.
        if not turn.acted:
            act.tell(Happened.PASSED)
        act.state.turn = Turn()
        return False
    if move.verb == Verb.REVEAL:
        await characters.reveal(act, Side(move.target))
    elif move.verb == Verb.DECLARE:
        styles.declare(act, move)
    else:
        await _take_main(act, move)
    return True


def _foretell_ending(act: Act) -> None:
    if act.state.turn.actions or act.state.turn.plain_actions:
        act.table.foretell(Remark.ACTION_LOST)
    if act.player.cards.face_down is not None and act.state.queue.count(act.seat) == 1:
        is_last = act.state.round == act.box.rules.rounds
        act.table.foretell(Remark.LAST_CHARACTER_UNUSED if is_last else Remark.CHARACTER_UNUSED)


async def _take_main(act: Act, move: Move) -> None:
    turn, special = act.state.turn, move.verb == Verb.SPECIAL
    turn.acted = True
    if turn.plain_actions and not special:
        turn.plain_actions -= 1
    else:
        turn.actions -= 1
    await (styles.take_special(act, move.piece) if special else _take_plain(act, move))


def _has_the_turn(act: Act) -> bool:
    # Before version 3, what was granted outside a turn went to whoever took the next one.
    return act.table.version < 3 or (act.state.step is Step.ACT and act.state.queue[0] == act.seat)


@resolve.register
async def _extra_actions(effect: fx.ExtraActions, act: Act) -> None:
    if not _has_the_turn(act):
        return
    if effect.special:
        act.state.turn.actions += effect.actions
    else:
        act.state.turn.plain_actions += effect.actions


@resolve.register
async def _act_now(effect: fx.ActNow, act: Act) -> None:
    if act.player.city is None:
        return
    move = await act.ask(
        Prompt.ACT_NOW, lambda: [*_plain_actions(act), DECLINE], lambda m: _why_not_plain(act, m)
    )
    if move == DECLINE:
        act.table.foretell(Remark.ACTION_LOST)
    await _take_plain(act, move)


@resolve.register
async def _both_sides(effect: fx.BothSides, act: Act) -> None:
    act.state.turn.both_sides |= _has_the_turn(act)
