"""Explore, and the event at a new site."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.goods import GOLD, lots
from engines.nomad_city.ids import part_id
from engines.nomad_city.rules.acting import DECLINE, Act, only, resolve
from engines.nomad_city.rules.conditions import choose_option, resolve_chosen
from engines.nomad_city.rules.influence import place_on
from engines.nomad_city.rules.journeys import pay_tolls, plan, roads_of
from engines.nomad_city.rules.prospects import foretell_deposit, foretell_placing
from engines.nomad_city.rules.reach import red_zone_opens, why_closed
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Remark, Verb


def expeditions(act: Act) -> list[Move]:
    state, board = act.state, act.board
    closed = board.red_zone if state.round < red_zone_opens(state, act.box) else ()
    sites = [site for site in board.sites if site not in state.deposits and site not in closed]
    if not sites:
        return []
    verb, near = Verb.EXPLORE, roads_of(state, act.box, act.seat).within(act.player.stock[GOLD])
    return [Move(verb, "", site) for site in sites if board.bit[site] & near]


def why_not_explore(act: Act, site: str) -> Note | None:
    if site in act.state.deposits:
        return note(Refusal.EXPLORED, place=site)
    if closed := why_closed(act.state, act.box, site):
        return closed
    toll, gold = roads_of(act.state, act.box, act.seat).path(site).toll, act.player.stock[GOLD]
    return note(Refusal.TOLL_TOO_HIGH, place=site, toll=toll, gold=gold) if toll > gold else None


async def explore(act: Act, site: str) -> None:
    foretell_deposit(act, site)
    foretell_placing(act, site)
    is_free = roads_of(act.state, act.box, act.seat).home & act.board.bit[site]
    if not is_free or act.player.always_asked:
        legs = (await plan(act, site, [site])).legs
        act.table.foretell(Remark.WHOLE_WAY, place=site, routes=len(legs))
        pay_tolls(act, legs)
    await resolve_event(act, site, then_places=(site,))


async def resolve_event(act: Act, site: str, then_places: tuple[str, ...] = ()) -> None:
    """Resolve the event of a new site, and then place the influence that waited for it."""
    state = act.state
    foretell_deposit(act, site)
    foretell_placing(act, *then_places)
    key = act.table.chance.draw(state.events[act.board.sites[site].terrain])
    event = act.box.events[key]
    state.deposits[site], state.event_site = key, site
    act.tell(Happened.EXPLORED, place=site, event=key, goods=lots(event.marker))
    index = await choose_option(act, Prompt.EVENT, key, event.options, {"event": key, "site": site})
    state.event_site = None
    if index is not None:
        await resolve_chosen(event.options[index], act.using(part_id(key, index), site=site))
    for place in then_places:
        place_on(act, place)


@resolve.register
async def _explore(effect: fx.Explore, act: Act) -> None:
    if act.player.city is None:
        return
    why_not = only(Verb.EXPLORE, lambda move: why_not_explore(act, move.target))
    move = await act.ask(Prompt.EXPLORE, [*expeditions(act), DECLINE], why_not)
    if move != DECLINE:
        await explore(act, move.target)
