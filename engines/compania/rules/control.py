"""The reveal: cubes go out, and control of each tile is fixed for the round."""

from engines.compania import saboteurs
from engines.compania.state import SABOTEURS, Area, Step, Table
from engines.compania.vocabulary import Happened


async def reveal(table: Table) -> None:
    state = table.state
    state.revealed = True
    table.reveal()
    table.tell(Happened.REVEALED)
    send_cubes(table)
    if state.solo is not None:
        saboteurs.count_points(table)
        saboteurs.place(table, state.solo)
    determine_control(table)
    if state.solo is not None:
        saboteurs.confirm_points(table)
    state.queue = sorted(range(len(state.players)), key=lambda seat: -state.players[seat].kilogold)
    state.step = Step.OPEN_AREA


def send_cubes(table: Table) -> None:
    state = table.state
    plans = [player.ledger.plan for player in state.players]
    if state.has_subsidiaries:
        plans += [player.ledger.subsidiary_plan for player in state.players]
    sent: dict[str, list[int]] = {}
    for colour, plan in enumerate(plans):
        for space, face in plan.items():
            sent.setdefault(space, [0] * len(plans))[colour] = face
    for space, area in state.board.items():
        if space in sent:
            for colour, cubes in enumerate(sent[space]):
                area.cubes[colour] += cubes
            table.tell(Happened.ARRIVED, tile=area.tile, space=space, cubes=tuple(sent[space]))


def determine_control(table: Table) -> None:
    state = table.state
    for space, area in state.board.items():
        if any(area.cubes):
            settle(area, is_solo=state.solo is not None)
            for colour in area.leaders:
                if colour < len(state.players):
                    state.players[colour].ledger.unused.append(space)
            event = Happened.TOOK_CONTROL if len(area.leaders) == 1 else Happened.SHARED_CONTROL
            table.tell(event, tile=area.tile, space=space, colours=area.leaders)


def settle(area: Area, is_solo: bool) -> None:
    """Move the cubes of the colours that have the most onto the gear."""
    most = max(area.cubes)
    area.leaders = tuple([colour for colour, cubes in enumerate(area.cubes) if cubes == most])
    area.gear = most
    if is_solo and most == area.cubes[SABOTEURS] == sum(area.cubes):
        area.gear = saboteurs.unopposed(most)
    for colour in area.leaders:
        area.cubes[colour] -= area.gear
