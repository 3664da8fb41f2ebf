"""City Movement."""

from collections.abc import Mapping, Sequence

from engines.core.events import Note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.ids import CITY, marker_id
from engines.nomad_city.rules.acting import Act, only, resolve
from engines.nomad_city.rules.exploration import resolve_event
from engines.nomad_city.rules.influence import carry, place_on, remove
from engines.nomad_city.rules.payment import can_pay, pay, why_not_pay
from engines.nomad_city.rules.reach import destinations, why_not_dock
from engines.nomad_city.vocabulary import Happened, Prompt, Remark, Verb

ORDINARY = fx.CityMovement()


def _drives(act: Act, terms: fx.CityMovement) -> list[Move]:
    sites = destinations(act.state, act.box, act.seat, terms.to_influence)
    return [Move(Verb.DRIVE, CITY, site) for site in sites]


def paid_drives(act: Act) -> list[Move]:
    payable = can_pay(act.player, act.box, act.box.rules.movement_cost)
    return _drives(act, ORDINARY) if payable else []


def why_not_drive(act: Act, site: str) -> Note | None:
    cost = act.box.rules.movement_cost
    return why_not_dock(act.state, act.box, act.seat, site) or why_not_pay(
        act.player, act.box, cost
    )


def in_the_way(
    influence: Mapping[str, Sequence[int]], seat: int, route: str, site: str
) -> list[tuple[str, int]]:
    """The place and the owner of each influence that the seat's city clears."""
    return [(at, owner) for at in (route, site) for owner in influence[at] if owner != seat]


async def pay_and_drive(act: Act, site: str) -> None:
    await pay(act, act.box.rules.movement_cost)
    await _drive(act, site, ORDINARY)


async def _drive(act: Act, site: str, terms: fx.CityMovement) -> None:
    state, start = act.state, act.city
    routes = act.board.neighbours[start][site]
    route = (await act.ask(Prompt.VIA, [Move(Verb.VIA, it) for it in routes], site=site)).piece
    if len(routes) > 1:
        act.table.foretell(Remark.TWO_WAYS, route=route, count=len(routes))
    act.player.city = site
    act.tell(Happened.DROVE, source=start, place=site, route=route)
    for place, owner in in_the_way(state.influence, act.seat, route, site):
        if terms.displaces:
            await carry(act, marker_id(place, owner))
        else:
            await remove(act, place, owner)
    left_behind = (start, route) if terms.marks_route else (start,)
    if site not in state.deposits:
        await resolve_event(act, site, then_places=left_behind)
        return
    for place in left_behind:
        place_on(act, place)


@resolve.register
async def _city_movement(effect: fx.CityMovement, act: Act) -> None:
    def why_not(move: Move) -> Note | None:
        return why_not_dock(act.state, act.box, act.seat, move.target, effect.to_influence)

    for _ in range(effect.times):
        if moves := _drives(act, effect):
            move = await act.ask(Prompt.DRIVE, moves, only(Verb.DRIVE, why_not))
            await _drive(act, move.target, effect)
