"""Placing, moving, removing and replacing influence."""

from collections.abc import Collection

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.effects import Where, Whose
from engines.nomad_city.goods import GOLD, POINTS
from engines.nomad_city.ids import SUPPLY, marker_id, split
from engines.nomad_city.rules.acting import DECLINE, NO_MARKERS, Act, only, resolve, resolve_all
from engines.nomad_city.rules.payment import gain
from engines.nomad_city.rules.reach import open_places, why_not_occupy
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Verb


def why_not_place(act: Act, place: str) -> Note | None:
    return why_not_occupy(act.state, act.box, act.seat, place) if act.player.markers else NO_MARKERS


def placements(act: Act, places: list[str]) -> list[Move]:
    verb = Verb.PLACE
    return [Move(verb, SUPPLY, place) for place in places] if act.player.markers else []


def place_on(act: Act, place: str) -> None:
    """Place one influence, unless there is no marker or no room."""
    if why_not_place(act, place) is None:
        act.player.markers -= 1
        act.state.influence[place] += (act.seat,)
        act.tell(Happened.PLACED, place=place)


def _take_off(state: State, place: str, owner: int) -> None:
    owners = list(state.influence[place])
    owners.remove(owner)
    state.influence[place] = tuple(owners)


async def remove(act: Act, place: str, owner: int) -> None:
    _take_off(act.state, place, owner)
    player = act.state.players[owner]
    player.markers += 1
    act.tell(Happened.WITHDREW if owner == act.seat else Happened.REMOVED, place=place, owner=owner)
    for card in player.cards.in_play:
        if act.box.characters[card].tactic.shelters:
            loser = act.by(owner)
            if await loser.agrees(Prompt.SHELTER, card=card):
                player.markers -= 1
                player.cards.loaded[card] = player.cards.loaded.get(card, 0) + 1
                loser.tell(Happened.SHELTERED, card=card)
                break


def lifts(act: Act, places: list[str]) -> list[Move]:
    """The player's influence that could move to one of these places."""
    seat, verb = act.seat, Verb.LIFT
    return [
        Move(verb, marker_id(place, seat))
        for place, owners in act.state.influence.items()
        if seat in owners and places and places != [place]
    ]


def why_not_move(act: Act, move: Move, owner: int | None = None) -> Note | None:
    """Why a LIFT, or a DROP of the marker that it names, is refused."""
    if move.verb not in (Verb.LIFT, Verb.DROP):
        return None
    source, whose = split(move.piece)
    if whose != (act.seat if owner is None else owner) or whose not in act.state.influence[source]:
        return note(Refusal.NOT_YOUR_INFLUENCE)
    if move.verb == Verb.LIFT:
        stuck = open_places(act.state, act.box, whose) in ([], [source])
        return note(Refusal.NOWHERE_TO_GO) if stuck else None
    if move.target == source:
        return note(Refusal.ALREADY_THERE)
    return why_not_occupy(act.state, act.box, whose, move.target)


async def carry(act: Act, marker: str) -> None:
    """Move the marker, on its owner's conditions. With nowhere to go it is removed."""
    state, (source, owner) = act.state, split(marker)
    verb, own = Verb.DROP, owner == act.seat
    moves = [Move(verb, marker, to) for to in open_places(state, act.box, owner) if to != source]
    if not moves:
        await remove(act, source, owner)
        return
    move = await act.ask(
        Prompt.DROP if own else Prompt.DISPLACE,
        moves,
        only(verb, lambda move: why_not_move(act, move, owner)),
        always=own,
        place=source,
        owner=owner,
    )
    _take_off(state, source, owner)
    state.influence[move.target] += (owner,)
    kind = Happened.MOVED if own else Happened.DISPLACED
    act.tell(kind, source=source, place=move.target, owner=owner)


def _scope(act: Act, where: Where) -> Collection[str]:
    board, city = act.board, act.player.city
    site = act.site or city
    match where:
        case Where.ANYWHERE:
            return board.spaces
        case Where.ROUTES:
            return board.routes
        case Where.CITY if city:
            return (city,)
        case Where.HERE if site:
            return (site, *board.routes_at[site])
        case Where.ROUTES_HERE if site:
            return board.routes_at[site]
    return ()


@resolve.register
async def _place(effect: fx.Place, act: Act) -> None:
    scope = _scope(act, effect.on)

    def why_not(move: Move) -> Note | None:
        return why_not_place(act, move.target) or note(Refusal.OUT_OF_REACH, where=effect.on)

    for left in range(effect.times, 0, -1):
        places = [place for place in open_places(act.state, act.box, act.seat) if place in scope]
        if not (moves := placements(act, places)):
            return
        most = min(left, act.player.markers)
        if len(places) < most:
            room = sum(act.board.spaces[it] - len(act.state.influence[it]) for it in places)
            most = min(most, room)
        is_site_shut = effect.on is Where.HERE and (act.site or act.city) not in places
        where = Where.ROUTES_HERE if is_site_shut else effect.on
        move = await act.ask(Prompt.PLACE, moves, only(Verb.PLACE, why_not), left=most, where=where)
        place_on(act, move.target)


@resolve.register
async def _move(effect: fx.Move, act: Act) -> None:
    for left in range(effect.times, 0, -1):
        places = open_places(act.state, act.box, act.seat)
        if not (moves := lifts(act, places)):
            return
        # Moving to the other space of the same site or route is legal, and changes nothing.
        if effect.optional or any(act.seat in act.state.influence[place] for place in places):
            moves.append(DECLINE)
        move = await act.ask(
            Prompt.MOVE, moves, lambda move: why_not_move(act, move), always=True, left=left
        )
        if move == DECLINE:
            return
        await carry(act, move.piece)


async def _strike(act: Act, verb: Verb, times: int, whose: Whose, scope: Collection[str]) -> None:
    """Remove or replace influence, one at a time."""
    state = act.state
    seats = {Whose.OWN: [act.seat], Whose.OPPONENTS: state.opponents(act.seat)}.get(
        whose, state.clockwise(act.seat)
    )
    prompt = Prompt.REMOVE_OWN if whose is Whose.OWN else Prompt.REMOVE
    if verb is Verb.REPLACE:
        prompt = Prompt.REPLACE
    why_not = only(verb, lambda _: note(Refusal.WRONG_INFLUENCE))
    for _ in range(len(seats) if whose is Whose.EACH else times):
        moves = [
            Move(verb, marker_id(place, owner))
            for place in scope
            if (owners := state.influence[place])
            for owner in seats
            if owner in owners
        ]
        if not moves:
            return
        place, owner = split((await act.ask(prompt, moves, why_not)).piece)
        if whose in (Whose.OPPONENTS, Whose.EACH):
            seats.remove(owner)
        await remove(act, place, owner)
        if verb is Verb.REPLACE:
            place_on(act, place)


@resolve.register
async def _remove(effect: fx.Remove, act: Act) -> None:
    await _strike(act, Verb.REMOVE, effect.times, effect.whose, act.board.spaces)


@resolve.register
async def _replace(effect: fx.Replace, act: Act) -> None:
    scope = act.board.sites if effect.on_sites else act.board.spaces
    await _strike(act, Verb.REPLACE, effect.times, effect.whose, scope)


@resolve.register
async def _withdraw(effect: fx.Withdraw, act: Act) -> None:
    enough = sum(owners.count(act.seat) for owners in act.state.influence.values()) >= effect.times
    if enough and await act.agrees(Prompt.WITHDRAW, effect=act.box.choices.index(effect)):
        await resolve_all((fx.Remove(effect.times, Whose.OWN), *effect.then), act)


@resolve.register
async def _highway(effect: fx.Highway, act: Act) -> None:
    state = act.state
    moves = [Move(Verb.PAVE, target=r) for r in act.board.routes if r not in state.highways]
    if not moves:
        return
    route = (await act.ask(Prompt.HIGHWAY, moves)).target
    owners = state.influence[route]
    for owner in owners:
        await remove(act, route, owner)
    state.highways.append(route)
    act.tell(Happened.PAVED, place=route)
    for seat in state.clockwise(act.seat):
        if seat in owners:
            gain(act.by(seat), {POINTS: effect.compensation})


@resolve.register
async def _gold_per_route(effect: fx.GoldPerRoute, act: Act) -> None:
    count = sum(act.state.influence[route].count(act.seat) for route in act.board.routes)
    gain(act, {GOLD: effect.gold * count})
