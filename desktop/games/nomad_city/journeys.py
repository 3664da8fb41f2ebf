"""Tolls on the map: the way to a site to explore, and the network for a collection."""

from collections import Counter

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.atlas import Atlas
from desktop.games.nomad_city.board import CUBES, PLATES, ROADS, TAGS
from desktop.games.nomad_city.faces.board import Coin, Plaque, Trail
from desktop.games.nomad_city.faces.marks import Ring, tag
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.layout import Detail, Piece
from desktop.table.paint import theme
from desktop.table.paint.formula import Formula
from desktop.table.parts.faces import Tick
from desktop.table.parts.labels import FormulaLine, Paragraph, Placeholder
from desktop.table.parts.sheets import ON_SHEET
from engines.core.moves import Move
from engines.core.wording import listed
from engines.nomad_city import previews
from engines.nomad_city.goods import GOLD, Good
from engines.nomad_city.rules.acting import CONFIRM
from engines.nomad_city.tolls import Haul, Leg
from engines.nomad_city.view import JourneyView
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording import describe

WAY = "way"
"""In the draft: which of the paths to a site is shown."""
SITES = "sites"
"""In the draft: the sites to collect from, once the proposal has been changed."""
RULE_OUT = "rule out"
LONGEST_PAYEE = 10
ALWAYS_ASK = Detail(
    "Ask when no toll is due",
    "While this is off, a collection or a way to explore that costs nothing is usually taken for "
    "you. Tick it before your main action to be asked every time. Most players can leave it off.",
)


def lay_journeys(sketch: NomadSketch) -> None:
    journey = sketch.view.journey
    haul = _collection(sketch) if sketch.sight.asks(Prompt.COLLECT) else None
    with sketch.placed(sketch.regions.on_map):
        _lay_standing_order(sketch)
        if journey is None:
            _offer_exploring(sketch)
        elif sketch.sight.asks(Prompt.PATH):
            _offer_paths(sketch, journey)
        elif haul is not None:
            _offer_collecting(sketch, journey, haul)
    if haul is not None:
        _lay_receipt(sketch, haul)


def standing_order_plaque(atlas: Atlas) -> Plaque:
    return Plaque(*atlas.standing_order.size, ALWAYS_ASK.title, 28)


def _lay_standing_order(sketch: NomadSketch) -> None:
    moves = [m for m in sketch.moves(Verb.ASK_ALWAYS, Verb.ASK_IF_NEEDED) if sketch.sight.prompt]
    if not (moves or sketch.player.always_asked):
        return
    place, name = sketch.atlas.standing_order, "standing order"
    sketch.lay(
        name, standing_order_plaque(sketch.atlas), place, PLATES, name=name, detail=ALWAYS_ASK
    )
    tick = Tick(24, 24, sketch.player.always_asked)
    sketch.put(f"{name} tick", tick, place.at(place.w - 22, place.h / 2), CUBES, pops=True)
    for move in moves:
        sketch.play(move, piece=name, quiet=True)


def trail(sketch: NomadSketch, route: str, source: str, site: str) -> list[Piece]:
    """The lit roads from one site of a route to another."""
    roads = sketch.atlas.roads[route]
    arms = {source: Trail(roads[source]), site: Trail(roads[site].reversed())}
    return [
        Piece(f"trail {route} {end}", arm, arm.bounds.centre, ROADS) for end, arm in arms.items()
    ]


def _network(sketch: NomadSketch, haul: Haul) -> tuple[Piece, ...]:
    """The haul's roads, and beside each route who is paid for it."""
    city, routes = sketch.player.city or "", sketch.atlas.board.routes
    arrivals: dict[str, tuple[str, str]] = {}
    for leg in haul.legs:
        sites = routes[leg.route].sites
        source = next(site for site in (city, *arrivals) if site in sites)
        for site in sites:
            if site != city:
                arrivals.setdefault(site, (leg.route, source))
    pieces: dict[str, Piece] = {}
    for site in haul.sites:
        while site in arrivals:
            route, source = arrivals[site]
            pieces |= {piece.id: piece for piece in trail(sketch, route, source, site)}
            site = source
    tags = (
        Piece(f"payee {leg.route}", tag(_payment(sketch, leg)), sketch.atlas.tags[leg.route], TAGS)
        for leg in haul.legs
        if leg.toll or len(haul.sites) == 1
    )
    # Where the map is crowded, a tag alone would not say which route it prices.
    plates = {leg.route: sketch.atlas.plates[leg.route] for leg in haul.legs if leg.toll}
    rings = (
        Piece(f"tolled {route}", Ring(*plate.size, 16, theme.LEGAL), plate.centre, PLATES + 0.5)
        for route, plate in plates.items()
    )
    return *pieces.values(), *rings, *tags


def _payment(sketch: NomadSketch, leg: Leg) -> Formula:
    if not leg.toll:
        return ("Free",)
    name = "Bank" if leg.payee is None else sketch.seats[leg.payee].name
    if len(name) > LONGEST_PAYEE:
        name = name.removeprefix("The ")
    short = name if len(name) <= LONGEST_PAYEE else f"{name[: LONGEST_PAYEE - 1]}…"
    return *formulas.lot(GOLD, leg.toll), f" {short}"


def _shares(sketch: NomadSketch, haul: Haul) -> str:
    """Such as "2 to Cobalt and 4 to the bank"."""
    due: Counter[str] = Counter()
    for leg in haul.legs:
        due["the bank" if leg.payee is None else sketch.seats[leg.payee].name] += leg.toll
    return listed(f"{gold} to {payee}" for payee, gold in due.items() if gold)


def _price(sketch: NomadSketch, haul: Haul) -> str:
    return f"{haul.toll} Gold: {_shares(sketch, haul)}" if haul.toll else "free"


def _offer_exploring(sketch: NomadSketch) -> None:
    atlas = sketch.atlas
    for move in sketch.moves(Verb.EXPLORE):
        site = move.target
        haul = previews.path(sketch.view, sketch.components, site)
        sketch.put(f"toll to {site}", Coin(40, 40, haul.toll), atlas.disc(site), CUBES)
        label = f"Explore {site} for {_price(sketch, haul)}"
        if not (haul.toll or sketch.player.always_asked):
            label += ", in one click and with no Undo"
        preview = _network(sketch, haul)
        sketch.play(move, label=label, piece=site, preview=preview, leads_to=(move, CONFIRM))

    if sketch.in_turn or sketch.sight.asks(Prompt.EXPLORE):
        for site in atlas.board.sites.keys() - sketch.attempts.keys():
            sketch.explain(site, Move(Verb.EXPLORE, "", site))


def _route_tip(sketch: NomadSketch) -> str:
    return " Click a lit route to go by it." if sketch.moves(Verb.TRAVEL) else ""


def _offer_routes(sketch: NomadSketch, journey: JourneyView) -> None:
    """Any route may be insisted on, outward from the city."""
    for move in sketch.moves(Verb.TRAVEL):
        sketch.play(move, piece=move.piece, draft={WAY: None}, leads_to=(move, CONFIRM))

    for route in sketch.atlas.roads:
        sketch.explain(route, Move(Verb.TRAVEL, route))
    for route in journey.payees:
        sketch.ring(f"insisted {route}", sketch.atlas.plates[route], PLATES + 1)
        moves, label = previews.release_moves(journey, route), "Stop insisting on this route"
        sketch.play(*moves, label=label, piece=route, draft={WAY: None}, leads_to=(*moves, CONFIRM))
    for move in sketch.moves(Verb.RESET):
        sketch.play(move, draft={WAY: None, SITES: None}, leads_to=(move, CONFIRM))


def _offer_paths(sketch: NomadSketch, journey: JourneyView) -> None:
    view, components, site = sketch.view, sketch.components, journey.target or ""
    ways = (
        [previews.proposal(view, components)]
        if journey.payees
        else previews.paths(view, components, site)
    )
    shown = (sketch.sight.draft.get(WAY) or 0) % len(ways)
    haul = ways[shown]
    sketch.pieces += _network(sketch, haul)
    sketch.put(
        f"toll to {site}", Coin(40, 40, haul.toll), sketch.atlas.disc(site), CUBES, pops=True
    )
    tip = " Another way shows other routes to it." if len(ways) > 1 else _route_tip(sketch)
    sketch.prompt = f"Explore {site} for {_price(sketch, haul)}.{tip}"
    moves = previews.settle_moves(view, components, haul)
    sketch.play(*moves, label=f"Pay {haul.toll} Gold and explore", piece=site, draft={WAY: None})
    sketch.play(*moves, label="Explore", primary=True, draft={WAY: None})
    if len(ways) > 1:
        label = f"Another way ({shown + 1} of {len(ways)})"
        following = (shown + 1) % len(ways)
        whole = previews.settle_moves(view, components, ways[following])
        sketch.set_draft(label, {WAY: following}, leads_to=whole)
    _offer_routes(sketch, journey)


def _collection(sketch: NomadSketch) -> Haul:
    """The proposal, or the network for the sites that the player has chosen instead."""
    view, components, chosen = sketch.view, sketch.components, sketch.sight.draft.get(SITES)
    if chosen is None:
        return previews.proposal(view, components)
    return previews.network(view, components, chosen)


def _offer_collecting(sketch: NomadSketch, journey: JourneyView, haul: Haul) -> None:
    view, components = sketch.view, sketch.components
    if sketch.sight.draft.get(SITES) is not None and not sketch.moves(Verb.RESET):
        sketch.set_draft("As proposed", {SITES: None}, leads_to=(CONFIRM,))
    sketch.pieces += _network(sketch, haul)
    for site in previews.yields(view):
        _offer_site(sketch, site, haul)
    for site in sketch.atlas.board.sites:
        sketch.explain(site, Move(Verb.SKIP, site))
    for move in sketch.moves(Verb.SKIP):
        label = f"Rule {move.piece} out, and propose again without it"
        sketch.play(
            move,
            label=label,
            piece=move.piece,
            target=RULE_OUT,
            draft={SITES: None},
            leads_to=(move, CONFIRM),
        )
    _offer_routes(sketch, journey)
    gold = sketch.player.stock[GOLD]
    if haul.toll > gold:
        sketch.prompt = (
            f"These tolls come to {haul.toll} Gold, and you have {gold}. Leave a site out."
        )
        return
    moves = previews.settle_moves(view, components, haul)
    sketch.prompt = _how_to_collect(sketch, haul)
    sketch.play(*moves, label="Collect", primary=bool(haul.sites), draft={SITES: None})


def _how_to_collect(sketch: NomadSketch, haul: Haul) -> str:
    if not haul.sites:
        return f"No site is ticked. Click one of yours, or collect nothing.{_route_tip(sketch)}"
    if sketch.sight.fact("steers") and (card := previews.steerer(sketch.view, sketch.components)):
        name = sketch.words.character(card)
        return (
            f"Press Collect. You are asked only because {name} gives what you have least of, "
            "and skipping a site can change that."
        )
    return f"Collect from the ticked sites, or click one to change it.{_route_tip(sketch)}"


def _offer_site(sketch: NomadSketch, site: str, haul: Haul) -> None:
    view, components = sketch.view, sketch.components
    goods, taken, sites = view.deposits[site], site in haul.sites, frozenset(haul.sites) ^ {site}
    label = f"Leave out {site}" if taken else f"Also collect {describe.goods(goods)} from {site}"
    changed, gold = previews.network(view, components, sites), sketch.player.stock[GOLD]
    if changed.toll > gold:
        label += f". The tolls would be {changed.toll} Gold, and you have {gold}"
    whole = previews.settle_moves(view, components, changed) if changed.toll <= gold else ()
    sketch.set_draft(label, {SITES: sites}, piece=site, leads_to=whole)
    x, y = sketch.atlas.disc(site)
    sketch.put(f"taken {site}", Tick(24, 24, taken), (x - 17, y - 18), TAGS, pops=True)


def _lay_receipt(sketch: NomadSketch, haul: Haul) -> None:
    room, goods = (
        sketch.spread_sheet(sketch.regions.tray, "Your collection"),
        previews.harvest(sketch.view, haul),
    )
    sums, well = room.inset(4, 0).columns(..., 124, gap=10)
    gain, pay, shares = sums.rows(36, 36, ..., gap=4)
    gained = formulas.goods({good: goods[good] for good in Good if good in goods}) or ("nothing",)
    paid = formulas.lot(GOLD, haul.toll) if haul.toll else ("nothing",)
    sketch.lay("receipt gain", FormulaLine(*gain.size, ("Gain ", *gained)), gain, ON_SHEET)
    sketch.lay("receipt pay", FormulaLine(*pay.size, ("Pay ", *paid)), pay, ON_SHEET)
    if haul.toll:
        payees = Paragraph(*shares.size, _shares(sketch, haul), theme.sans(17), align="left")
        sketch.lay("receipt shares", payees, shares, ON_SHEET)
    target = Placeholder(*well.size, "Drag a site here to rule it out")
    sketch.lay(RULE_OUT, target, well, ON_SHEET, name=RULE_OUT)
