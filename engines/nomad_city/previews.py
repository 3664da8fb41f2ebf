"""What a player would work out at the table, from a view alone.

Exploring: `paths` lists the ways to a site, cheapest first, and `settle_moves` plays one.
Collecting: `proposal` is what CONFIRM would take, `network` prices any other choice of sites, and
`settle_moves` plays it. Each is for the view's own seat unless another is named.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import product, takewhile

from msgspec import Struct
from msgspec.structs import replace

from engines.core.events import Note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD, POINTS, Good, Goods, affords, shortfall
from engines.nomad_city.ids import split
from engines.nomad_city.patterns import HUES
from engines.nomad_city.rules import building, collection, conditions, journeys, movement
from engines.nomad_city.rules.acting import CONFIRM, RESET
from engines.nomad_city.tolls import Haul, Leg, Roads
from engines.nomad_city.view import JourneyView, View
from engines.nomad_city.vocabulary import Price, Verb

LONGEST_DETOUR = 2
"""How many more routes than the cheapest path an alternative may take."""


class Quote(Struct, frozen=True):
    """One way to pay for a facility."""

    cost: Goods
    missing: Goods
    affordable: bool


def _seat(view: View, seat: int | None) -> int:
    seat = view.seat if seat is None else seat
    if seat is None:
        raise ValueError("A spectator's view needs a seat to preview for.")
    return seat


def _roads(
    view: View, box: Components, seat: int, pinned: Mapping[str, int | None] | None = None
) -> Roads:
    city = view.players[seat].city
    if city is None:
        raise ValueError("There are no tolls before the city has been placed.")
    board, points = box.boards[len(view.players)], [p.stock[POINTS] for p in view.players]
    return Roads(board, view.influence, view.highways, seat, city, box.rules.toll, points, pinned)


def _insisted(view: View, seat: int) -> dict[str, int | None]:
    return view.journey.payees if view.journey is not None and view.journey.seat == seat else {}


def path(view: View, box: Components, site: str, seat: int | None = None) -> Haul:
    """The cheapest way to the site, and who is paid for each route."""
    return _roads(view, box, _seat(view, seat)).path(site)


def paths(view: View, box: Components, site: str, most: int = 8) -> list[Haul]:
    """The cheapest way to the site, then the others that the seat can pay for, by toll.

    The same routes with another payee count as another way.
    """
    seat = _seat(view, None)
    roads, gold = _roads(view, box, seat), view.players[seat].stock[GOLD]
    best = roads.path(site)
    if not best.toll:
        return [best]
    others = [
        Haul((site,), legs)
        for routes in _chains(roads, site, len(best.legs) + LONGEST_DETOUR)
        for legs in product(*(_legs(roads, route) for route in routes))
    ]
    others = [haul for haul in others if haul.toll <= gold and haul != best]
    others.sort(key=lambda haul: (haul.toll, len(haul.legs)))
    return [best, *others][:most]


def _legs(roads: Roads, route: str) -> list[Leg]:
    return [replace(roads.leg(route), payee=payee) for payee in roads.payees(route)]


def _chains(roads: Roads, site: str, longest: int) -> Iterator[tuple[str, ...]]:
    """Each row of routes from the city to the site from which none could be left out."""
    board = roads.board

    def onward(chain: tuple[str, ...], behind: int, last: int) -> Iterator[tuple[str, ...]]:
        if last & board.bit[site]:
            yield chain
        elif len(chain) < longest:
            for route, mask in board.masks.items():
                if mask & last and not mask & behind:
                    yield from onward((*chain, route), behind | last, mask)

    return onward((), 0, board.bit[roads.city])


def yields(view: View, seat: int | None = None) -> dict[str, Goods]:
    """The sites that the seat may collect from, with what each gives."""
    seat = _seat(view, seat)
    city = view.players[seat].city
    return {
        s: goods for s, goods in view.deposits.items() if s == city or seat in view.influence[s]
    }


def harvest(view: View, haul: Haul) -> Goods:
    """What collecting from the haul's sites gives."""
    return journeys.total(view.deposits, haul)


def proposal(view: View, box: Components, seat: int | None = None) -> Haul:
    """What CONFIRM would settle for; between journeys, what a collection would propose now."""
    seat = _seat(view, seat)
    roads, wanted = _roads(view, box, seat, _insisted(view, seat)), yields(view, seat)
    if view.journey is not None and view.journey.seat == seat:
        if view.journey.target is not None:
            return roads.path(view.journey.target)
        wanted = {site: goods for site, goods in wanted.items() if site not in view.journey.skipped}
    return journeys.propose_collection(
        roads, box, wanted, view.players[seat].stock[GOLD], view.round
    )


def network(view: View, box: Components, sites: Collection[str]) -> Haul:
    """The cheapest network for these sites, which may cost more Gold than the seat has."""
    seat = _seat(view, None)
    roads = _roads(view, box, seat, _insisted(view, seat))
    return roads.network(site for site in view.deposits if site in sites)


def settle_moves(view: View, box: Components, haul: Haul) -> tuple[Move, ...]:
    """The moves that answer an open PATH or COLLECT with a haul that the seat can pay for."""
    journey = view.journey
    if journey is None:
        raise ValueError("No toll is being settled.")
    if haul == proposal(view, box, journey.seat):
        return (CONFIRM,)
    # A route that was insisted on holds its toll, even if this haul has no use for it.
    moves = [RESET] if journey.payees or journey.skipped else []
    moves += [journeys.travel(leg.route, leg.payee) for leg in haul.legs]
    if journey.target is None:
        moves += [Move(Verb.SKIP, s) for s in yields(view, journey.seat) if s not in haul.sites]
    return (*moves, CONFIRM)


def release_moves(journey: JourneyView, route: str) -> tuple[Move, ...]:
    """The moves that take back an insisted route, and the later ones, which may hang on it."""
    earlier = takewhile(lambda chosen: chosen != route, journey.payees)
    return (
        RESET,
        *(journeys.travel(chosen, journey.payees[chosen]) for chosen in earlier),
        *(Move(Verb.SKIP, site) for site in journey.skipped),
    )


def cleared(
    view: View, box: Components, site: str, seat: int | None = None
) -> dict[str, list[tuple[str, int]]]:
    """The place and owner of all that the city clears, for each route to the site."""
    seat = _seat(view, seat)
    city = view.players[seat].city or ""
    routes = box.boards[len(view.players)].neighbours.get(city, {}).get(site, ())
    return {route: movement.in_the_way(view.influence, seat, route, site) for route in routes}


def steerer(view: View, box: Components) -> str | None:
    """The seat's Character that gives its scarcest resource, if the viewer knows of one."""
    cards = view.players[_seat(view, None)].cards
    held = [*(cards.hand or ()), *filter(None, [cards.face_down]), *cards.discards]
    if not view.module:
        # Nothing has gone to the box unseen.
        held = [card for card in box.starting_hand(False) if card not in cards.boxed]
    return next((card for card in held if collection.gives_scarcest(box.characters[card])), None)


def option(box: Components, prompt: Note, move: Move) -> fx.Effects:
    """The effects that an OPTION or a TRIGGER chooses."""
    if move.verb == Verb.TRIGGER:
        corporation, level = split(move.piece)
        return box.corporations[corporation].levels[level - 1].effect
    if move.piece:
        return box.events[move.piece].options[move.amount]
    index = prompt.facts["effect"]
    assert isinstance(index, int)
    either = box.choices[index]
    assert isinstance(either, fx.Either)
    return either.options[move.amount]


def is_free(box: Components, prompt: Note, move: Move) -> bool:
    """Whether an OPTION or a TRIGGER asks for no payment."""
    return not conditions.is_conditional(option(box, prompt, move))


def opens_with_price(view: View, box: Components, card: str, side: str) -> bool:
    """Whether a Character's side begins by asking if the seat will pay for it."""
    seat = _seat(view, None)
    player, effects = view.players[seat], box.characters[card].skill(side).effects
    if not effects or not isinstance(offer := effects[0], fx.Pay):
        return False
    match offer.then:
        case (fx.CityMovement(to_influence=True), *_):
            sites = box.boards[len(view.players)].neighbours[player.city or ""]
            if not any(seat in view.influence[site] for site in sites):
                return False
    return affords(player.stock, offer.cost, player.substitutes)


def cannot_wait(view: View, box: Components, key: str) -> bool:
    """Whether putting off a declaration until the seat's next turn can lose it anything.

    A style can be declared before that turn's main action, so it matters now only to a main
    action that is left.
    """
    turn, style = view.turn, box.styles[key]
    assert turn is not None
    if (view.round, turn.number) == (box.rules.rounds, box.rules.turns):
        return True
    unlocks = style.action and key not in view.players[turn.seat].styles
    return bool(turn.actions and (unlocks or style.on_declare))


def quotes(view: View, box: Components, card: str, seat: int | None = None) -> dict[Price, Quote]:
    """What a Facility card costs this seat, discount included, in resources and in Gold."""
    player = view.players[_seat(view, seat)]
    stock: Mapping[Good, int] = player.stock
    found = {}
    for price in (Price.RESOURCES, Price.GOLD):
        cost = building.cost_of(box, player.cells, box.cards[card].facility, price)
        found[price] = Quote(cost, shortfall(stock, cost), affords(stock, cost, player.substitutes))
    return found


def misfit(view: View, box: Components, card: str, seat: int | None = None) -> Note | None:
    """Why the seat's City board cannot take the card at any price."""
    return building.why_not_fit(box, view.players[_seat(view, seat)].cells, card)


def declarable(
    view: View, box: Components, seat: int | None = None
) -> dict[str, tuple[tuple[int, ...], ...]]:
    """The styles whose pattern the seat's unused facilities meet, with each set of cells."""
    player = view.players[_seat(view, seat)]
    hues = box.hues(player.cells, player.used)
    return {style: found for style in view.styles if (found := box.matches(style, hues))}


def completed_by(
    view: View, box: Components, card: str, seat: int | None = None
) -> dict[int, dict[str, tuple[tuple[int, ...], ...]]]:
    """The styles that the card would complete on each empty cell, as in `declarable`."""
    player = view.players[_seat(view, seat)]
    hues, hue = box.hues(player.cells, player.used), HUES[box.cards[card].colour]
    found: dict[int, dict[str, tuple[tuple[int, ...], ...]]] = {}
    for cell in (cell for cell, built in enumerate(player.cells) if not built):
        after = (*hues[:cell], hue, *hues[cell + 1 :])
        sets = {s: tuple(m for m in box.matches(s, after) if cell in m) for s in view.styles}
        found[cell] = {style: cells for style, cells in sets.items() if cells}
    return found
