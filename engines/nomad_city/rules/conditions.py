"""Conditional effects, and choices between effects."""

from collections.abc import Sequence

from engines.core.events import Fact, Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.components import Components
from engines.nomad_city.rules.acting import DECLINE, Act, only, resolve, resolve_all
from engines.nomad_city.rules.payment import pay, why_not_pay
from engines.nomad_city.rules.reach import destinations
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Prompt, Refusal, Remark, Verb


def is_conditional(effects: fx.Effects) -> bool:
    return bool(effects) and isinstance(effects[0], fx.Pay)


def why_not_meet(state: State, box: Components, seat: int, effects: fx.Effects) -> Note | None:
    """Why the player cannot meet the condition that these effects begin with, if they have one."""
    player = state.players[seat]
    match effects:
        case (fx.Pay(cost, (fx.CityMovement(to_influence=True), *_)), *_):
            # Choosing the site is part of this condition.
            if not destinations(state, box, seat, to_influence=True):
                return note(Refusal.NO_INFLUENCE_THERE)
            return why_not_pay(player, box, cost)
        case (fx.Pay(cost), *_):
            return why_not_pay(player, box, cost)
        case (fx.Retrieve(), *_) if not player.cards.discards:
            return note(Refusal.EMPTY_DISCARD)
    return None


async def resolve_chosen(effects: fx.Effects, act: Act) -> None:
    """Resolve effects that the player picked from several, which was their consent to pay."""
    if effects and isinstance(first := effects[0], fx.Pay):
        await pay(act, first.cost)
        effects = first.then + effects[1:]
    await resolve_all(effects, act)


async def choose_option(
    act: Act, prompt: Prompt, card: str, options: Sequence[fx.Effects], facts: dict[str, Fact]
) -> int | None:
    """Have the player pick an option. None if they pick a conditional one and do not pay."""

    def why_not(move: Move) -> Note | None:
        return why_not_meet(act.state, act.box, act.seat, options[move.amount])

    every = [Move(Verb.OPTION, card, amount=index) for index in range(len(options))]
    moves = [move for move in every if why_not(move) is None]
    # In version 1 a player who would not pay had to take another option.
    if not moves or (act.table.version >= 2 and any(map(is_conditional, options))):
        moves.append(DECLINE)
    explain = only(Verb.OPTION, why_not)
    move = await act.ask(prompt, moves, explain, always=False, window=False, **facts)
    return None if move == DECLINE else move.amount


@resolve.register
async def _pay(effect: fx.Pay, act: Act) -> None:
    if (refusal := why_not_meet(act.state, act.box, act.seat, (effect,))) is not None:
        is_all = act.is_previewed and act.box.abilities.get(act.origin) == (effect,)
        remark = Remark.ALL_UNMET if is_all else Remark.UNMET
        act.table.foretell(remark, refusal=refusal.kind, **refusal.facts)
    elif await act.agrees(Prompt.CONDITION, effect=act.box.choices.index(effect)):
        await resolve_chosen((effect,), act)


@resolve.register
async def _either(effect: fx.Either, act: Act) -> None:
    await choose_repeatedly(effect, act, effect.times)


async def choose_repeatedly(effect: fx.Either, act: Act, times: int) -> None:
    """The question counts the choices that are left, unless it is asked only once."""
    quoted = act.box.choices.index(effect)
    for left in range(times, 0, -1):
        facts: dict[str, Fact] = {"effect": quoted, "left": left if times > 1 else 0}
        index = await choose_option(act, Prompt.EITHER, "", effect.options, facts)
        if index is not None:
            await resolve_chosen(effect.options[index], act)
