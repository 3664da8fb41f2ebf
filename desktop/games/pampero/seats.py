"""What each company holds: at length beside the grid board, and in brief for the rivals."""

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.pieces import GAIN, OWED
from desktop.games.pampero.faces.sheets import pesos
from desktop.games.pampero.places import BULLDOZER
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Point
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.paint.formula import Formula
from desktop.table.parts.faces import Picture
from desktop.table.parts.labels import Caption, FormulaLine, Paragraph
from desktop.table.parts.panels import Panel, SeatPanel, Stock, lay_counters, lay_panel
from desktop.table.parts.standings import BADGE, lay_forecast, lay_recap
from engines.core.wording import counted, listed
from engines.pampero.effects import Deed
from engines.pampero.ids import NETWORK_TILE, SUPPLY, bulldozer_id
from engines.pampero.wording import describe

TWO_ROWS, ONE_LONG_ROW = 96, 540
"""The height, or else the width, in which a rival's panel gives each income too."""
FIGURES = 27
PILES: dict[str, str] = {Deed.WIND_FARM: "Wind farms", BULLDOZER: "Bulldozers"}


def lay_seats(sketch: PamperoSketch) -> None:
    _lay_company(sketch)
    for rival, place in sketch.panels.items():
        _lay_rival(sketch, rival, place)
    if sketch.view.rival is not None:
        place = sketch.regions.panels[1]
        sketch.lay("solo panel", Panel(*place.size), place, enlarges=True)
        icon, words = place.inset(12, 4).columns(28, ..., gap=12)
        sketch.lay("solo icon", Picture(28, 28, "icons/info"), icon, 1)
        notice = Paragraph(*words.size, describe.SOLO_NOTICE, align="left")
        sketch.lay("solo notice", notice, words, 1)


def connection_id(sketch: PamperoSketch, tile: str) -> str:
    """Every company has a starting tile of its own."""
    shared = not sketch.components.connection_tiles[tile].zones
    return f"connection {tile}{f' {sketch.owner}' * shared}"


def _lay_company(sketch: PamperoSketch) -> None:
    place, head = sketch.regions.company, sketch.head(sketch.owner)._replace(remark="")
    _, body = lay_panel(sketch, "company", SeatPanel(*place.size, head, 42), place)
    accounts, supply, connections, standing = body.inset(2).rows(130, ..., body.h * 0.23, 24, gap=3)
    _lay_accounts(sketch, accounts, standing)
    _lay_supply(sketch, supply.inset(0, 3))
    title, tiles = connections.rows(20, ..., gap=1)
    caption = Caption(*title.size, "Connections", colour=theme.MUTED, align="left")
    sketch.lay("connections caption", caption, title, 1)
    _lay_connections(sketch, tiles)


def _lay_accounts(sketch: PamperoSketch, room: Box, foot: Box) -> None:
    company, figures = sketch.company, sketch.figures
    first, forecast, second, third = room.rows(38, BADGE[1], 26, 30, gap=2)

    def line(id: str, place: Box, formula: Formula, colour: str, detail: Detail) -> None:
        face = FormulaLine(*place.size, formula, colour)
        sketch.lay(id, face, place, 1, detail=detail, pops=True)

    money = Detail("Money", "The company with the most at the end wins.")
    line("money", first, (formulas.COIN, pesos(company.money).replace("$", "")), theme.CREAM, money)
    if sketch.sight.standings is not None:
        badge, words = forecast.columns(BADGE[0], ..., gap=5)
        lay_forecast(sketch, sketch.owner, badge)
        caption = Caption(*words.size, "at end", colour=theme.MUTED, align="left")
        sketch.lay("forecast caption", caption, words, 1)
    parts = listed(f"{market} ${amount}" for market, amount in figures.incomes.items())
    income = Detail(f"Income: ${figures.income}", f"Paid at each consolidation: {parts}.")
    line("income", second, (formulas.UP, f"+{figures.income} a year"), GAIN, income)
    text = f"The next consolidation produces {counted(figures.production, 'battery|batteries')}."
    if figures.storage is not None:
        text += f" After that there is room for only {figures.storage}."
    stored = f"{company.batteries}" + f"/{figures.storage}" * (figures.storage is not None)
    batteries = Detail(counted(company.batteries, "battery|batteries"), text)
    stock, made = third.columns(..., 86 if figures.storage is None else 34)
    line("own batteries", stock, (formulas.BATTERY, stored), theme.CREAM, batteries)
    yearly = (
        f"+{figures.production} a year" if figures.storage is None else f"+{figures.production}"
    )
    line("production", made.inset(0, 3), (yearly,), GAIN, batteries)
    if figures.debt:
        debt = Detail("Venture capital", f"${figures.debt} is to be paid back at the end.")
        line("standing", foot, (formulas.LOAN, f" Owes ${figures.debt}"), OWED, debt)
    else:
        level = f"Level {figures.level} of {len(sketch.components.grid.towers)}"
        detail = Detail(level, "Each tower built unlocks one more band of the grid board.")
        line("standing", foot, (level,), theme.CREAM, detail)


def _lay_supply(sketch: PamperoSketch, room: Box) -> None:
    who, company, figures = sketch.owner, sketch.company, sketch.figures

    def pile(index: int, count: int) -> Point:
        piece, figure = room.grid(4, 2, 4)[index].columns(40, ..., gap=2)
        sketch.lay(f"pile {index}", FormulaLine(figure.w, 28, (str(count),)), figure, 1, pops=True)
        return piece.centre

    piles = (
        (Deed.WIND_FARM, figures.wind_farms_left, company.wind_farms, Deed.WIND_FARM, 0.8),
        (BULLDOZER, figures.bulldozers_left, company.bulldozers, bulldozer_id(SUPPLY), 0.9),
    )
    for index, (shape, left, in_play, name, scale) in enumerate(piles):
        at, face = pile(index, left), sketch.wooden(shape, who, emblem=False)
        if left:
            detail = Detail(PILES[shape], f"{left} not yet in play.")
            id = f"{shape} {who} {len(in_play)}"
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


def _lay_connections(sketch: PamperoSketch, room: Box) -> None:
    tiles = sketch.company.connections
    for tile, cell in zip(tiles, room.pack(len(tiles), (52, 52), 3), strict=True):
        face, detail = sketch.catalogue.connection_tiles[tile]
        sketch.fit(connection_id(sketch, tile), face, cell, 2, name=sketch.own(tile), detail=detail)


def _lay_rival(sketch: PamperoSketch, who: int, place: Box) -> None:
    company, figures, id = sketch.state.companies[who], sketch.view.figures[who], f"rival {who}"
    holdings = (
        (formulas.ENERGY, company.energy, "energy|energy"),
        (formulas.BATTERY, company.batteries, "battery|batteries"),
        (formulas.TOWER, figures.level, "tower"),
        (formulas.WIND_FARM, len(company.wind_farms), "wind farm"),
        (formulas.CONTRACT, len(company.grid), "contract"),
        (formulas.LOAN, len(company.loans), "loan"),
    )
    held, name = listed(counted(count, noun) for _, count, noun in holdings), sketch.name(who)
    text = f"${company.money} in hand, {held}. Earns ${figures.income} a year."
    # The solo rival has no seat, so nothing else introduces it.
    footnote = sketch.head(who).remark * (who == sketch.view.rival)
    detail = Detail(name, f"{text}\nClick to see the boards and cards.", footnote=footnote)
    detail = sketch.introduced(who, detail)
    is_marked = who in (sketch.visited, sketch.acting)
    panel = SeatPanel(*place.size, sketch.head(who), 34, 72 + BADGE[0], is_marked)
    corner, body = lay_panel(sketch, id, panel, place, name=id, detail=detail)
    purse, badge = corner.columns(..., BADGE[0], gap=4)
    money = FormulaLine(*purse.size, (formulas.COIN, str(company.money)), theme.CREAM, "right")
    sketch.lay(f"{id} purse", money, purse, 1, pops=True)
    # While its boards are laid out, its forecast lies with them.
    if who != sketch.visited:
        lay_forecast(sketch, who, badge)
    rows = 1 + (body.h >= TWO_ROWS)
    numbers, recap = body.inset(0, -2).rows(FIGURES * rows, ...)
    lay_recap(sketch, who, recap.inset(2, 0))
    counters, tracks = numbers, None
    if rows > 1:
        counters, tracks = numbers.rows(..., ...)
    elif body.w >= ONE_LONG_ROW:
        counters, tracks = numbers.columns(body.w * 0.55, ..., gap=8)
    income, counters = counters.columns(62, ...)
    yearly = FormulaLine(income.w, 25, (formulas.UP, f"+{figures.income}"), GAIN)
    sketch.lay(f"{id} income", yearly, income, 1, pops=True)
    stocks = [Stock(icon.art, count) for icon, count, _ in holdings]
    lay_counters(sketch, id, stocks, counters, len(stocks))
    if tracks:
        incomes = [Stock(formulas.MARKETS[m].art, f"${n}") for m, n in figures.incomes.items()]
        lay_counters(sketch, f"{id} incomes", incomes, tracks, len(incomes))
    sketch.offer_visit(id, who, f"Look at {name}'s boards", "Go back")
