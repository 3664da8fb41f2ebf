"""The map and all that stands on it."""

from collections import Counter
from dataclasses import replace

from desktop.games.pampero import junctions, map_pieces
from desktop.games.pampero.contracts import lay_contract, lay_transformer
from desktop.games.pampero.faces.board import MAP, Site
from desktop.games.pampero.faces.tiles import CONTRACT
from desktop.games.pampero.panels import panel_on, parking_spots
from desktop.games.pampero.places import BULLDOZER
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Point, spread
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Outline
from desktop.table.parts.labels import Pill
from engines.core.wording import counted, listed
from engines.pampero import previews
from engines.pampero.effects import BUILDINGS, NOTHING, Cost
from engines.pampero.ids import UTILITY, bulldozer_id
from engines.pampero.maps import Panel
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import describe

LINKED = "Linked: the contract at the other end may be fulfilled in the same action."
ACROSS = "That needs the same company's towers in both {} and {}."
PAIRED = "One of a pair: fulfilling either removes the other."


def lay_board(sketch: PamperoSketch) -> None:
    with sketch.placed(sketch.regions.on_map):
        sketch.lay("map", map_pieces.map_face(sketch.components, sketch.side), MAP, enlarges=True)
        _lay_connections(sketch)
        _lay_contracts(sketch)
        _lay_sites(sketch)
        _lay_depots(sketch)
        for who in sketch.companies:
            _lay_buildings(sketch, who)
            _lay_bulldozers(sketch, who)


def building_at(sketch: PamperoSketch, site: str) -> Point:
    x, y = sketch.side.sites[site].at
    return x, y - 6


def bulldozer_at(sketch: PamperoSketch, who: int, place: str) -> Point:
    if place == UTILITY:
        area = panel_on(sketch.side, Panel.UTILITY_AREA)
        return spread(len(sketch.companies), area.x + 32, area.right - 32, 50)[who], area.y + 52
    if place in sketch.side.parking:
        return parking_spots(sketch.side)[place]
    x, y = sketch.side.sites[place].at
    return x + 16, y + 19


def _lay_connections(sketch: PamperoSketch) -> None:
    """A junction's lines leave the map with its tile, having no further use."""
    waiting = [sketch.side.junctions[key] for key in sketch.state.junctions]
    hubs = {each.at for each in waiting} | {line.fork for each in waiting for line in each.lines}
    stretches = previews.connection_lines(sketch.view, sketch.components)
    sketch.pieces += (
        map_pieces.wire(f"wire {index}", *stretch)
        for index, stretch in enumerate(stretches)
        if stretch[0] in hubs
    )
    for key, tile in sketch.state.junctions.items():
        at = sketch.side.junctions[key].at
        face, detail = sketch.catalogue.connection_tiles[tile]
        detail = replace(detail, text=f"{detail.text}\n{junctions.how_to_win(sketch, key)}")
        home = sketch.home_of(sketch.acting or 0)
        scale = map_pieces.JUNCTION_SCALE
        sketch.put(f"connection {tile}", face, at, 7.5, scale=scale, detail=detail, home=home)


def _lay_contracts(sketch: PamperoSketch) -> None:
    side, on_offer = sketch.side, sketch.state.contracts
    prices = previews.contract_costs(sketch.view, sketch.components, sketch.owner)
    for key, space in side.spaces.items():
        at = space.at
        if key in sketch.state.transformers:
            lay_transformer(sketch, key, at, 2)
        elif key in on_offer:
            costs = prices[key]
            printed = sketch.components.contracts[on_offer[key]].costs or (Cost(0, space.energy),)
            remarks = [f"It lies in {space.sector}."]
            if tuple(costs) != printed:
                eased = describe.any_goods(costs) or "no energy"
                remarks.append(f"With discounts it needs {eased}.")
            elif space.tile:
                remarks.append(f"It needs {space.energy} energy.")
            if (linked := side.linked.get(key)) in on_offer:
                beyond = side.spaces[linked].sector
                remarks.append(LINKED)
                remarks += [ACROSS.format(space.sector, beyond)] * (beyond != space.sector)
            remarks += junctions.effects_of(sketch, key)
            remarks += [PAIRED] * (side.paired.get(key) in on_offer)
            lay_contract(sketch, on_offer[key], at, 4, remark=" ".join(remarks))
            sketch.pieces.append(map_pieces.price_tag(key, at, costs))
        elif space.players <= len(sketch.companies):
            sketch.put(f"void {key}", Outline(*CONTRACT.size, 7, theme.SOFT_INK), at, 2)
    for one, other in side.pairs:
        if one in on_offer and other in on_offer:
            at = map_pieces.midway(side.spaces[one].at, side.spaces[other].at)
            sketch.put(f"pair {one}", map_pieces.EITHER, at, 9.5, detail=Detail("Pair", PAIRED))


def _lay_sites(sketch: PamperoSketch) -> None:
    built = {site for c in sketch.state.companies for site in (*c.towers, *c.wind_farms)}
    choosing = bool(sketch.sight.moves_to(Verb.BUILD, Verb.MOVE))
    for key, site in sketch.side.sites.items():
        if site.players <= len(sketch.companies) and key not in built:
            takes = listed((f"a {describe.DEEDS[deed]}" for deed in site.takes), "or")
            title = describe.sentence(describe.site(site))[:-1]
            note = describe.footnote(sketch.side, "sites", key)
            detail = Detail(title, f"Takes {takes}, once a bulldozer stands here.", None, note)
            face = Site(site.takes, faded=choosing and key not in sketch.named)
            sketch.put(key, face, site.at, 2, name=key, detail=detail)


def _lay_depots(sketch: PamperoSketch) -> None:
    detail = Detail("Utility area", "From here a bulldozer reaches any free site in one move.")
    side, area = sketch.side, panel_on(sketch.side, Panel.UTILITY_AREA)
    sketch.lay(UTILITY, map_pieces.UTILITY_AREA, area, 1, name=UTILITY, detail=detail)
    sketch.lay("parking", map_pieces.PARKING, panel_on(side, Panel.PARKING), 1)
    taken = {place for company in sketch.state.companies for place in company.bulldozers}
    for key, effect in sketch.side.parking.items():
        text = f"Park a bulldozer here for the rest of the game to {describe.effect(effect)}."
        detail = Detail("Parking spot", text, None, describe.footnote(side, "parking", key))
        spot = map_pieces.parking_spot(side, NOTHING if key in taken else effect)
        sketch.put(key, spot, bulldozer_at(sketch, 0, key), 2, name=key, detail=detail)
    left = sketch.state.batteries
    stock, area = map_pieces.battery_supply(left), panel_on(side, Panel.SUPPLY)
    detail = Detail("Battery supply", f"{counted(left, 'battery|batteries')} left for everybody.")
    sketch.lay("batteries", stock, area, 1, detail=detail, pops=True)


def _lay_buildings(sketch: PamperoSketch, who: int) -> None:
    for kind in BUILDINGS:
        for number, site in enumerate(sketch.state.companies[who].buildings(kind)):
            at, title = building_at(sketch, site), sketch.owned(who, describe.DEEDS[kind])
            sketch.put(
                f"{kind} {who} {number}",
                sketch.wooden(kind, who),
                at,
                6 + at[1] / 1000,
                home=sketch.home_of(who),
                detail=Detail(title, f"In {sketch.side.sites[site].sector}."),
            )


def _lay_bulldozers(sketch: PamperoSketch, who: int) -> None:
    fleet, sites = sketch.state.companies[who].bulldozers, sketch.side.sites
    driving = who == sketch.sight.seat and sketch.sight.asks(Prompt.BULLDOZER, Prompt.CLEAR_SITE)
    for number, place in enumerate(fleet):
        where = "In the utility area." if place == UTILITY else "Parked for good."
        if place in sites:
            where = f"At a {describe.site(sites[place])}."
        sketch.put(
            f"{BULLDOZER} {who} {number}",
            sketch.wooden(BULLDOZER, who),
            bulldozer_at(sketch, who, place),
            8,
            scale=0.8 if place in sketch.side.parking else 0.92,
            name=bulldozer_id(place) if driving else "",
            home=sketch.home_of(who),
            detail=Detail(sketch.owned(who, "bulldozer"), where),
        )
    if (waiting := Counter(fleet)[UTILITY]) > 1:
        x, y = bulldozer_at(sketch, who, UTILITY)
        sketch.put(f"waiting {who}", Pill(str(waiting)), (x + 16, y - 13), 9)
