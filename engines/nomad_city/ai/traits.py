"""What an action does, in the terms in which a seat can lean towards it."""

from engines.ai.styles import Leanings, Traits
from engines.core.moves import Move
from engines.nomad_city.ai.outlook import Outlook
from engines.nomad_city.components import Components
from engines.nomad_city.goods import COMMON, GOLD, PURE
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Verb

LEVEL_TWO = "level_two"
"""Each facility that stands in a level II pattern, whether it is declared or still to finish."""
SPOILT = "spoilt"
"""Each facility that the nearest level II pattern loses to a lesser declaration."""
FACILITIES, EXPLORATIONS, DRIVES, STRIKES = "facilities", "explorations", "drives", "strikes"
SITES, ROUTES = "sites", "routes"

OF_VERBS: dict[str, str] = {
    Verb.BUILD: FACILITIES,
    Verb.EXPLORE: EXPLORATIONS,
    Verb.DRIVE: DRIVES,
}


def in_force(leanings: Leanings, state: State, box: Components) -> Leanings:
    """None in the last round, so that every style ends by playing for the score."""
    return leanings if state.round < box.rules.rounds else {}


def ambition(leanings: Leanings) -> float:
    """What it is worth to have one more facility in a level II pattern, and to keep it there."""
    return leanings.get(LEVEL_TWO, 0) - leanings.get(SPOILT, 0)


def trait_of(move: Move, state: State) -> str | None:
    """The trait that a move shows before it is played."""
    if move.verb == Verb.PLACE:
        return SITES if move.target in state.deposits else ROUTES
    return OF_VERBS.get(move.verb)


def traits(outlook: Outlook, before: State, after: State) -> Traits:
    """What the outlook's seat has done between two moments, before the last round."""
    seat = outlook.seat
    if before.round == outlook.box.rules.rounds or before.players[seat].city is None:
        return {}
    old, new = _tally(outlook, before), _tally(outlook, after)
    new[DRIVES] = after.players[seat].city != before.players[seat].city
    new[SPOILT] = max(0, old[LEVEL_TWO] - new[LEVEL_TWO])
    return {name: change for name, count in new.items() if (change := count - old.get(name, 0))}


def _tally(outlook: Outlook, state: State) -> dict[str, float]:
    seat, census = outlook.seat, outlook.territory.census(state)
    player, own, sites = state.players[seat], len(census.held[seat]), census.on_sites(seat)
    return {
        FACILITIES: -player.cells.count(""),
        LEVEL_TWO: outlook.layout.in_level_two(player),
        EXPLORATIONS: len(state.deposits),
        STRIKES: own - sum(map(len, census.held)),
        SITES: sites,
        ROUTES: own - sites,
        "declarations": sum([each.markers for each in player.styles.values()]),
        "specials": sum([each.uses for each in player.styles.values()]),
        "characters": player.cards.face_down is None,
        "cooperation": sum(player.levels.values()),
        "resources": sum(map(player.stock.__getitem__, COMMON)),
        "gold": player.stock[GOLD],
        "pure": player.stock[PURE],
    }
