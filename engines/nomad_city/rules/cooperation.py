"""The Corporation Module's cooperation levels and corporation effects."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.ids import part_id, split
from engines.nomad_city.rules.acting import DECLINE, Act, only, resolve, resolve_all
from engines.nomad_city.rules.conditions import is_conditional, resolve_chosen, why_not_meet
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Remark, Verb


def _can_rise(act: Act, seat: int, corporation: str) -> bool:
    top = len(act.box.corporations[corporation].levels)
    return act.state.players[seat].levels[corporation] < top


async def rise(act: Act, corporation: str) -> None:
    """Advance one level, if there is one, and take its reward."""
    if not _can_rise(act, act.seat, corporation):
        return
    number = act.player.levels[corporation] = act.player.levels[corporation] + 1
    act.tell(Happened.ADVANCED, corporation=corporation, level=number)
    level = act.box.corporations[corporation].levels[number - 1]
    await resolve_all(level.reward, act.using(part_id(corporation, number)))
    if level.department:
        await _department_reward(act, number)


def foretell_levels(act: Act, corporation: str, levels: int = 1) -> None:
    """What the player's next levels with the corporation give."""
    if act.is_previewed:
        reached, top = act.player.levels[corporation], len(act.box.corporations[corporation].levels)
        for level in range(reached + 1, min(reached + levels, top) + 1):
            act.table.foretell(
                Remark.LEVEL, corporation=corporation, level=level, department=act.state.department
            )


async def _department_reward(act: Act, level: int) -> None:
    if act.state.department is None:
        await choose_department(act)
    department = act.state.department
    assert department is not None
    reward = act.box.departments[department].rewards.get(level, ())
    await resolve_all(reward, act.using(part_id(department, level)))


def _laboratory(act: Act) -> str | None:
    """The corporation in play whose levels pay the Department tile's rewards."""
    corporations = act.box.corporations
    return next((key for key in act.state.corporations if corporations[key].has_departments), None)


async def choose_department(act: Act) -> bool:
    moves = [Move(Verb.ACTIVATE, key) for key in act.box.departments if key != act.state.department]
    if moves:
        act.state.department = (await act.ask(Prompt.DEPARTMENT, moves)).piece
        act.table.foretell(Remark.DEPARTMENT, department=act.state.department)
        act.tell(Happened.ACTIVATED, department=act.state.department)
    return bool(moves)


def unlocked(act: Act, corporation: str) -> list[str]:
    levels = act.box.corporations[corporation].levels[: act.player.levels[corporation]]
    return [part_id(corporation, n) for n, level in enumerate(levels, 1) if level.effect]


def _effect(act: Act, origin: str) -> fx.Effects:
    corporation, number = split(origin)
    return act.box.corporations[corporation].levels[number - 1].effect


async def _trigger_one(act: Act, origins: list[str], each: bool = False) -> str:
    """Trigger one of these effects and say which, or "" for none.

    Choosing a conditional effect and not paying is legal, and is offered as declining. When
    `each` is to be triggered, that is open only after the unconditional ones.
    """

    def why_not(move: Move) -> Note | None:
        if move.piece not in origins:
            return note(Refusal.LOCKED)
        return why_not_meet(act.state, act.box, act.seat, _effect(act, move.piece))

    moves = [move for o in origins if why_not(move := Move(Verb.TRIGGER, o)) is None]
    if each:
        may_decline = all(is_conditional(_effect(act, move.piece)) for move in moves)
    else:
        may_decline = not moves or any(is_conditional(_effect(act, origin)) for origin in origins)
    if may_decline:
        moves.append(DECLINE)
    origin = (await act.ask(Prompt.TRIGGER, moves, only(Verb.TRIGGER, why_not))).piece
    if origin:
        act.tell(Happened.TRIGGERED, origin=origin)
        await resolve_chosen(_effect(act, origin), act.using(origin))
    return origin


@resolve.register
async def _trigger(effect: fx.Trigger, act: Act) -> None:
    corporations = act.state.corporations
    if not effect.every:
        await _trigger_one(act, [origin for key in corporations for origin in unlocked(act, key)])
    elif moves := [Move(Verb.CONSULT, key) for key in corporations if unlocked(act, key)]:
        origins = unlocked(act, (await act.ask(Prompt.CONSULT, moves)).piece)
        for origin in origins:
            act.table.foretell(Remark.TEXT, origin=origin)
        while origins and (origin := await _trigger_one(act, origins, each=True)):
            origins.remove(origin)


@resolve.register
async def _advance(effect: fx.Advance, act: Act) -> None:
    seats = act.state.clockwise(act.seat) if effect.everyone else [act.seat]

    def why_not(move: Move) -> Note | None:
        topped = not any(_can_rise(act, seat, move.piece) for seat in seats)
        return note(Refusal.TOP_LEVEL) if topped and not effect.triggers else None

    keys = [key for key in act.state.corporations if not (effect.elsewhere and key == act.card)]
    moves = [move for key in keys if why_not(move := Move(Verb.ADVANCE, key)) is None]
    if not moves:
        return
    prompt = Prompt.ADVANCE_ALL if effect.everyone else Prompt.ADVANCE
    move = await act.ask(prompt, moves, only(Verb.ADVANCE, why_not), levels=effect.levels)
    foretell_levels(act, move.piece, effect.levels)
    for seat in seats:
        for _ in range(effect.levels):
            await rise(act.by(seat), move.piece)
    if effect.triggers:
        await _trigger_one(act, unlocked(act, move.piece))


@resolve.register
async def _switch_department(effect: fx.SwitchDepartment, act: Act) -> None:
    if (laboratory := _laboratory(act)) is not None and await choose_department(act):
        await _department_reward(act, act.player.levels[laboratory])


@resolve.register
async def _drop_back(effect: fx.DropBack, act: Act) -> None:
    laboratory = _laboratory(act)
    assert laboratory is not None
    level = act.player.levels[laboratory] = max(0, act.player.levels[laboratory] - 1)
    act.tell(Happened.DROPPED_BACK, corporation=laboratory, level=level)
    await _department_reward(act, level)
