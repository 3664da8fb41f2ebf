"""The End of Round Phase, which the last round does not have."""

from engines.compania.effects import Moment, Reinforce
from engines.compania.rules import cards
from engines.compania.rules.abilities import fire
from engines.compania.rules.asking import ACCEPT, DECLINE, one_of
from engines.compania.rules.counts import lasting_effects
from engines.compania.state import Step, Table
from engines.compania.vocabulary import Happened, Prompt, Remark
from engines.core.events import note


async def wind_down(table: Table) -> None:
    """Play one seat's End of Round. Its abilities count only the cubes that are off the gear."""
    state, seat, limit = table.state, table.state.seat, table.components.limits.hand
    await fire(table, seat, Moment.ROUND_END)
    for origin, effect in lasting_effects(state, table.components, seat):
        if isinstance(effect, Reinforce):
            await _reinforce(table, seat, origin, effect)
    while len(state.player.hand) > limit:
        await cards.discard(table, seat, note(Prompt.HAND_LIMIT, limit=limit))
    state.pass_on(Step.OPEN_AREA, Step.CLOSE_ROUND)
    table.tell(Happened.FINISHED, seat)


async def close_round(table: Table) -> None:
    state = table.state
    for area in state.board.values():
        area.leaders, area.gear = (), 0
    for player in state.players:
        for stack in player.stacks:
            stack.used = False
    table.tell(Happened.CUBES_WENT_HOME)
    state.step = Step.OPEN_ROUND


async def _reinforce(table: Table, seat: int, origin: str, effect: Reinforce) -> None:
    areas = [area for area in table.state.board.values() if area.cubes[seat]]
    if not areas:
        return
    tiles = tuple(area.tile for area in areas)
    prompt = note(Prompt.REINFORCE, origin=origin, cubes=effect.cubes, number=len(areas))
    if await one_of(table, seat, prompt, (ACCEPT, DECLINE)) == ACCEPT:
        for area in areas:
            area.cubes[seat] += effect.cubes
        table.tell(Happened.REINFORCED, seat, origin=origin, cubes=effect.cubes, tiles=tiles)
    else:
        table.foretell(Remark.DECLINED, origin=origin)
