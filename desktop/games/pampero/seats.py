"""What each company holds: at length beside the grid board, and in brief for the rivals."""

from dataclasses import replace

from desktop.games.pampero import formulas, regions
from desktop.games.pampero.faces.panels import PURSE, ROOMY, CompanyPanel, Notice, RivalPanel
from desktop.games.pampero.faces.pieces import GAIN, SMALL, Chip, Figure
from desktop.games.pampero.faces.sheets import pesos
from desktop.games.pampero.sketch import BULLDOZER, VISITED, PamperoSketch
from desktop.table import theme
from desktop.table.faces import Picture
from desktop.table.formula import Formula, Icon
from desktop.table.geometry import Box, Point, spread
from desktop.table.layout import Detail, Gesture
from desktop.table.roles import role_of
from engines.core.wording import counted, listed
from engines.pampero.effects import Deed
from engines.pampero.ids import NETWORK_TILE, SUPPLY, bulldozer_id
from engines.pampero.wording import describe

OWED = "#FFB09A"


def lay_seats(sketch: PamperoSketch) -> None:
    who, place = sketch.shown, regions.COMPANY
    panel = CompanyPanel(*place.size, sketch.name(who), sketch.colour(who))
    sketch.put("company", panel, place.centre)
    _lay_accounts(sketch)
    _lay_supply(sketch)
    _lay_connections(sketch)
    for rival, place in sketch.panels.items():
        _lay_rival(sketch, rival, place)
    if sketch.view.rival is not None:
        place = regions.share(regions.RIVALS, 1, 2, 10)
        sketch.put("solo notice", Notice(*place.size, describe.SOLO_NOTICE), place.centre)


def connection_id(sketch: PamperoSketch, tile: str) -> str:
    """Every company has a starting tile of its own."""
    shared = not sketch.components.connection_tiles[tile].zones
    return f"connection {tile}{f' {sketch.shown}' * shared}"


def _lay_accounts(sketch: PamperoSketch) -> None:
    company, figures = sketch.company, sketch.figures

    def line(y: float, size: float, formula: Formula, colour: str, detail: Detail, id: str) -> None:
        at = regions.COMPANY.at(82, y)
        sketch.put(id, Figure(138, size, formula, colour), at, 1, detail=detail, pops=True)

    money = Detail("Money", "The company with the most at the end wins.")
    line(
        74, 42, (formulas.COIN, pesos(company.money).replace("$", "")), theme.CREAM, money, "money"
    )
    parts = listed(f"{market} ${amount}" for market, amount in figures.incomes.items())
    income = Detail(f"Income: ${figures.income}", f"Paid at each consolidation: {parts}.")
    line(111, 26, (formulas.UP, f"+{figures.income} a year"), GAIN, income, "income")
    text = f"The next consolidation produces {counted(figures.production, 'battery|batteries')}."
    if figures.storage is not None:
        text += f" After that there is room for only {figures.storage}."
    stored = f"{company.batteries}" + f"/{figures.storage}" * (figures.storage is not None)
    batteries = Detail(counted(company.batteries, "battery|batteries"), text)
    line(144, 32, (formulas.BATTERY, stored), theme.CREAM, batteries, "own batteries")
    made = Figure(84, SMALL, (f"+{figures.production} a year",), GAIN, "right")
    if figures.storage is not None:
        made = replace(made, formula=(f"+{figures.production}",))
    sketch.put("production", made, regions.COMPANY.at(104, 145), 1)
    if figures.debt:
        debt = Detail("Venture capital", f"${figures.debt} is to be paid back at the end.")
        line(388, 26, (formulas.LOAN, f" Owes ${figures.debt}"), OWED, debt, "standing")
    else:
        level = f"Level {figures.level} of {len(sketch.components.grid.towers)}"
        detail = Detail(level, "Each tower built unlocks one more band of the grid board.")
        line(388, 25, (level,), theme.CREAM, detail, "standing")


def _lay_supply(sketch: PamperoSketch) -> None:
    who, company, figures = sketch.shown, sketch.company, sketch.figures

    def pile(index: int, count: int) -> Point:
        x, y = regions.COMPANY.at(30 + 76 * (index % 2), 215 + 46 * (index // 2))
        sketch.put(f"pile {index}", Figure(26, 28, (str(count),)), (x + 34, y), 1, pops=True)
        return x, y

    for index, (shape, left, number, name, scale) in enumerate(
        (
            (Deed.WIND_FARM, figures.wind_farms_left, len(company.wind_farms), Deed.WIND_FARM, 0.8),
            (
                BULLDOZER,
                figures.bulldozers_left,
                len(company.bulldozers),
                bulldozer_id(SUPPLY),
                0.9,
            ),
        )
    ):
        at, face = pile(index, left), sketch.wooden(shape, who, emblem=False)
        if left:
            detail = Detail(f"{shape.replace('_', ' ').capitalize()}s", f"{left} not yet in play.")
            id = f"{shape} {who} {number}"
            sketch.put(id, face, at, 2, scale=scale, name=sketch.own(name), detail=detail)
    tiles, at = Picture(32, 32, formulas.NETWORK.art), pile(2, figures.network_tiles_left)
    detail = Detail("Network tiles", "One covers each network line that has been paid for.")
    sketch.put(NETWORK_TILE, tiles, at, 2, name=sketch.own(NETWORK_TILE), detail=detail)
    cards = [sketch.components.market_cards[card] for card in company.exports]
    sold = "\n".join(f"{card.name}: {listed(card.icons)}." for card in cards)
    detail = Detail("Foreign market cards", sold or "None yet.")
    sketch.put(
        "exports", Picture(34, 34, formulas.EXPORT.art), pile(3, len(cards)), 2, detail=detail
    )


def _lay_connections(sketch: PamperoSketch) -> None:
    tiles, place = sketch.company.connections, regions.COMPANY
    for index, x in enumerate(spread(len(tiles), place.x + 36, place.x + 122, 62)):
        face, detail = sketch.catalogue.connection_tiles[tile := tiles[index]]
        id, at = connection_id(sketch, tile), (x, place.y + 342)
        sketch.put(id, face, at, 2 + index / 100, name=sketch.own(tile), detail=detail)


def _lay_rival(sketch: PamperoSketch, who: int, place: Box) -> None:
    company, figures, id = sketch.state.companies[who], sketch.view.figures[who], f"rival {who}"
    visiting = sketch.shown == who
    stocks: tuple[tuple[Icon, int], ...] = (
        (formulas.ENERGY, company.energy),
        (formulas.BATTERY, company.batteries),
        (formulas.TOWER, figures.level),
        (formulas.WIND_FARM, len(company.wind_farms)),
        (formulas.CONTRACT, len(company.grid)),
        (formulas.LOAN, len(company.loans)),
    )
    incomes = tuple((formulas.MARKETS[m], f"${amount}") for m, amount in figures.incomes.items())
    panel = RivalPanel(
        *place.size,
        sketch.name(who),
        _role(sketch, who, place.w >= ROOMY),
        sketch.colour(who),
        stocks,
        figures.income,
        incomes if place.w == regions.RIVALS.w else (),
        marked=visiting or sketch.view.active == who,
    )
    nouns = ("energy|energy", "battery|batteries", "tower", "wind farm", "contract", "loan")
    held = listed(counted(count, noun) for (_, count), noun in zip(stocks, nouns, strict=True))
    text = f"{held}. Earns ${figures.income} a year.\nClick to see the boards and cards."
    sketch.put(id, panel, place.centre, name=id, detail=Detail(sketch.name(who), text))
    purse = Figure(PURSE - 8, 36, (pesos(company.money),), theme.BRASS_LIGHT, "centre")
    sketch.put(f"{id} purse", purse, place.at(place.w - PURSE / 2, 25), 1, pops=True)
    if visiting:
        sketch.put(
            "visiting", Chip((" Shown below ",), theme.GO), place.at(place.w / 2, place.h), 9
        )
    label = "Go back" if visiting else f"Look at {sketch.name(who)}'s boards"
    draft = {VISITED: None if visiting else who}
    sketch.gestures.append(Gesture(label, piece=id, draft=draft, quiet=True))


def _role(sketch: PamperoSketch, who: int, roomy: bool) -> str:
    if who == sketch.view.rival:
        return "Our own rival"
    return role_of(sketch.seats[who], roomy=roomy)
