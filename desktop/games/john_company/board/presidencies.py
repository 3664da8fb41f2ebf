"""The Company's people and ships on the map: Presidencies, sea zones, docks and new officers."""

from collections import Counter
from collections.abc import Sequence

from desktop.games.john_company import catalogue
from desktop.games.john_company.board.atlas import BOARD
from desktop.games.john_company.board.india import panel
from desktop.games.john_company.faces.common import Figure
from desktop.games.john_company.faces.india import Cartouche, Plaque, SeaName
from desktop.games.john_company.faces.style import piece_art
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tokens import Token, lay_row, member_token
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.parts.faces import Zone
from engines.core.wording import capitalised
from engines.john_company import ids, names
from engines.john_company.vocabulary import Verb

EXHAUSTED = "Exhausted until the end of the turn."
SHIP = 78
ROWS = "Writers", "Officers", "Troops"


def lay_presidencies(sketch: CompanySketch) -> None:
    for home, printed in sketch.components.presidencies.items():
        _lay_presidency(sketch, home)
        id, place = ids.sea(printed.sea), sketch.atlas.seas[printed.sea]
        if sketch.find(id):
            continue
        detail = sketch.about(id, f"Each ship here lets {sketch.words.region(home)} fill an order.")
        sketch.lay(id, SeaName(*place.size, printed.sea_name), place, 1, name=id, detail=detail)
        ships = [*sketch.board.seas[printed.sea], *_firm_ships(sketch, printed.sea)]
        _lay_fleet(sketch, printed.sea, ships, place._replace(h=place.h - 22))
    _lay_china(sketch)
    _lay_docks(sketch)
    _lay_training(sketch)


def _lay_presidency(sketch: CompanySketch, home: str) -> None:
    board, place = sketch.board, sketch.atlas.presidencies[home]
    acting = board.operation is not None and board.operation.office == names.president_of(home)
    strength, title = sketch.view.armies[home], sketch.words.region(home)
    plaque = Plaque(*place.size, title, f"Army {strength}", ROWS, acting)
    sketch.lay(f"presidency {home}", plaque, place, 4, enlarges=True)
    writers, officers, troops = (plaque.row(row).moved(place.x, place.y) for row in range(3))
    desk = Box(place.x + 4, writers.y, place.w - 8, writers.h)
    detail = Detail(f"Writers of {title}", "They earn by filling orders, and rise to offices.")
    sketch.lay(f"{home} desk", Zone(*desk.size), desk, 5, name=ids.writers(home), detail=detail)
    camp = desk._replace(y=officers.y, h=2 * officers.h)
    detail = Detail(f"Army of {title}", f"Its ready strength is {strength}.")
    sketch.lay(f"{home} camp", Zone(*camp.size), camp, 5, name=ids.army(home), detail=detail)
    lay_row(sketch, home, writers, _writers(sketch, home))
    lay_row(sketch, home, officers, _officers(sketch, home))
    lay_row(sketch, home, troops, _troops(sketch, home))


def _person(sketch: CompanySketch, name: str) -> Token:
    return member_token(sketch, ids.number_of(name), name, sketch.about(name))


def _spent(token: Token) -> Token:
    detail = Detail(token.detail.title, EXHAUSTED)
    return token._replace(name=f"exhausted {token.name}", detail=detail, spent=True)


def _writers(sketch: CompanySketch, home: str) -> list[Token]:
    writers = sketch.board.presidencies[home].writers
    filling = any(move.piece == ids.TOKEN for move in sketch.answers(Verb.FILL))
    if filling and sketch.board.task.subject == home:
        return [Token(ids.TOKEN, piece_art("coin"), "", sketch.about(ids.TOKEN))]
    return [_person(sketch, ids.writer(home, family)) for family in writers]


def _officers(sketch: CompanySketch, home: str) -> list[Token]:
    army, row = sketch.board.presidencies[home], []
    if army.commander is not None:
        commander = _person(sketch, ids.commander(home, army.commander))
        row.append(commander._replace(behind=piece_art("crossed_swords")))
    row += [_person(sketch, ids.officer(home, it)) for it in army.officers]
    return row + [_spent(_person(sketch, ids.officer(home, it))) for it in army.exhausted_officers]


def _troops(sketch: CompanySketch, home: str) -> list[Token]:
    army, name = sketch.board.presidencies[home], ids.regiment(home)
    regiment = Token(name, piece_art("regiment"), "regiment", sketch.about(name))
    allies = [
        Token(ids.alliance(it), piece_art("dome"), "", catalogue.alliance(sketch.components, it))
        for it in army.alliances
    ]
    return [regiment] * army.regiments + [_spent(regiment)] * army.exhausted_regiments + allies


def ship_art(sketch: CompanySketch, ship: str) -> str:
    owner = sketch.view.ship_owners.get(ship)
    if owner is None:
        return piece_art("ship_company" if ship == names.COMPANY_SHIP else "ship_extra")
    return piece_art(f"ship_{sketch.look(owner)}" + "_fatigued" * (ship in sketch.board.fatigued))


def about_ship(sketch: CompanySketch, ship: str, more: str = "") -> Detail:
    owner = sketch.view.ship_owners.get(ship)
    text = "" if owner is None else f"From {sketch.words.name(owner)}'s shipyard."
    return Detail(capitalised(sketch.words.ship(ship)), f"{text}{more}".strip())


def _firm_ships(sketch: CompanySketch, sea: str) -> dict[str, int]:
    """The firms' ships known to have sailed there, each with its firm's manager."""
    firms = sketch.board.firms.items()
    return {ship: at for at, it in firms if it.revealed and it.strategy == sea for ship in it.ships}


def _lay_fleet(sketch: CompanySketch, sea: str, ships: Sequence[str], water: Box) -> None:
    def side_for(rows: int) -> float:
        return min(SHIP, water.h / rows, water.w / max(1, -(-len(ships) // rows)))

    rows = max(range(1, 6), key=side_for)
    side, columns = side_for(rows), max(1, -(-len(ships) // rows))
    fleet = Box.around(water.centre, side * columns, side * rows)
    seen: Counter[str] = Counter()
    managers = _firm_ships(sketch, sea)
    for ship, berth in zip(ships, fleet.grid(columns * rows, columns), strict=False):
        name = ids.ship(sea, ship)
        seen[ship] += 1
        text = " Fatigued: another storm may sink it." * (ship in sketch.board.fatigued)
        if ship in managers:
            text += f" It sails for {sketch.words.thing(ids.firm(managers[ship]))}."
            pennant = Figure(20, 20, sketch.emblem(managers[ship]), behind=piece_art("laurel_gold"))
            sketch.put(f"{name} firm", pennant, berth.at(side - 10, side - 10), 21)
        face = Figure(SHIP, SHIP, ship_art(sketch, ship))
        id, detail = f"{name} {seen[ship]}", sketch.about(name, about_ship(sketch, ship, text).text)
        sketch.fit(id, face, berth, 20, name=name, kind=f"ship {ship}", detail=detail)


def _lay_china(sketch: CompanySketch) -> None:
    place, id = sketch.atlas.panels["china"], ids.sea(names.CHINA)
    if names.CHINA not in sketch.board.seas:
        if BOARD not in sketch.components.pictures:
            sketch.lay("cartouche", Cartouche(*place.size), place, 4)
        return
    detail = Detail("China", "Each ship here is a die for the Superintendent's trade.")
    sketch.lay(id, panel(sketch.atlas, "china"), place, 4, name=id, detail=detail)
    water = Box(*place.at(6, 32), place.w - 10, place.h - 36)
    _lay_fleet(sketch, names.CHINA, sketch.board.seas[names.CHINA], water)


def _lay_docks(sketch: CompanySketch) -> None:
    place, unfitted = sketch.atlas.panels["docks"], sketch.view.unfitted
    if not unfitted:
        return
    detail = Detail("Unfitted ships", "They wait for the Manager of Shipping to fit them.")
    plaque = panel(sketch.atlas, "docks")
    sketch.lay("docks", plaque, place, 4, detail=detail)
    _lay_fleet(sketch, names.UNFITTED, unfitted, plaque.row(0).moved(place.x, place.y))


def _lay_training(sketch: CompanySketch) -> None:
    place = sketch.atlas.panels["training"]
    detail = Detail("Officers in training", "Military Affairs assigns them to the Armies.")
    plaque = panel(sketch.atlas, "training")
    sketch.lay(ids.TRAINING, plaque, place, 4, name=ids.TRAINING, detail=detail)
    trainees = [_person(sketch, ids.trainee(family)) for family in sketch.board.trainees]
    lay_row(sketch, ids.TRAINING, plaque.row(0).moved(place.x, place.y), trainees)
