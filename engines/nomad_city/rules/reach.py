"""Where on the map a player's influence and city may go."""

from engines.core.events import Note, note
from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Components
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Refusal


def rival_cities(state: State, seat: int) -> dict[str | None, int]:
    return {player.city: other for other, player in enumerate(state.players) if other != seat}


def why_not_occupy(state: State, box: Components, seat: int, place: str) -> Note | None:
    """The conditions for placing or moving the seat's influence onto a site or route."""
    board = box.boards[len(state.players)]
    if place in state.highways:
        return note(Refusal.PAVED)
    if place in board.sites and place not in state.deposits:
        return note(Refusal.UNEXPLORED, place=place)
    if (rival := rival_cities(state, seat).get(place)) is not None:
        return note(Refusal.RIVAL_CITY, place=place, rival=rival)
    if len(state.influence[place]) >= board.spaces[place]:
        return note(Refusal.FULL, place=place)
    return None


def open_places(state: State, box: Components, seat: int) -> list[str]:
    """All that `why_not_occupy` allows, found faster."""
    board, influence = box.boards[len(state.players)], state.influence
    spaces, closed = board.spaces, {*rival_cities(state, seat), *state.highways}
    return [
        place
        for place in (*state.deposits, *board.routes)
        if len(influence[place]) < spaces[place] and place not in closed
    ]


def red_zone_opens(state: State, box: Components) -> int:
    return box.seatings[len(state.players)].red_zone_opens


def why_closed(state: State, box: Components, site: str) -> Note | None:
    terrain = box.boards[len(state.players)].sites[site].terrain
    if terrain is Terrain.RED and state.round < (opens := red_zone_opens(state, box)):
        return note(Refusal.RED_ZONE_CLOSED, round=opens)
    return None


def why_not_dock(
    state: State, box: Components, seat: int, site: str, to_influence: bool = False
) -> Note | None:
    city = state.players[seat].city
    assert city is not None
    if site not in box.boards[len(state.players)].neighbours[city]:
        return note(Refusal.NOT_ADJACENT, city=city)
    for rival, player in enumerate(state.players):
        if player.city == site:
            return note(Refusal.RIVAL_CITY, place=site, rival=rival)
    if to_influence and seat not in state.influence[site]:
        return note(Refusal.NO_INFLUENCE_THERE)
    return why_closed(state, box, site)


def destinations(state: State, box: Components, seat: int, to_influence: bool = False) -> list[str]:
    city = state.players[seat].city
    if city is None:
        return []
    adjacent = box.boards[len(state.players)].neighbours[city]
    return [site for site in adjacent if why_not_dock(state, box, seat, site, to_influence) is None]
