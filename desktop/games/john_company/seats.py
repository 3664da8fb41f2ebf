"""The families' panels, from which deals are opened and play is interrupted."""

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Coin, Figure, Laurel
from desktop.games.john_company.faces.crown import CUBE, ClimateTrack, PlayerButton
from desktop.games.john_company.faces.panels import FORECAST, HEAD, FamilyPanel, Prospect, Prospects
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.interrupts import might_react
from desktop.games.john_company.regions import CLIMATE_ROW, PANEL
from desktop.games.john_company.sheets.climates import about_climate, offer_climates
from desktop.games.john_company.sketch import FAVORS, OPEN, CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.labels import Caption
from desktop.table.parts.panels import Head
from desktop.table.parts.standings import forecast_detail, lay_forecast, lay_recap
from engines.core.moves import Move
from engines.core.wording import counted, listed
from engines.john_company import ids
from engines.john_company.common.company import has_minister
from engines.john_company.common.holdings import is_over
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import Climate, CrownPrompt
from engines.john_company.names import Blackmail, Phase
from engines.john_company.rules.deals import bidding
from engines.john_company.view import View
from engines.john_company.vocabulary import Happened, Verb

STOCKS = ("shipyard", "workshop", "luxury", "share", "blackmail")
CLIMATES = tuple(climate.value for climate in Climate)
CUBES_WIDTH, TOKEN = 200, 33
ENDINGS = "Survival", "Failure"
"""The cases of a forecast, in its order."""
BANKED = Detail(
    "Victory points so far",
    "The box to the left gives the final score as things stand.",
)
BUTTON = Detail(
    "The Player Button",
    "Its holder makes the Crown's free choices and wins any tie between the players, and then "
    "passes it on. It can be traded in a deal.",
)


def lay_seats(sketch: CompanySketch) -> None:
    for family in sketch.families:
        place, height = sketch.panels[family], PANEL[1] + CLIMATE_ROW * sketch.is_crown(family)
        with sketch.scaled(place, (PANEL[0], height)) as own:
            _lay_panel(sketch, family, own)


def _acting(sketch: CompanySketch) -> int | None:
    sight = sketch.sight
    if sight.asks(*bidding.STOPS) and len(sketch.humans) == 1:
        return int(sight.fact("seller"))
    if sight.prompt is not None:
        return len(sketch.seats) if sight.asks(CrownPrompt.CROWN_STOP) else sight.seat
    return sketch.actor(sight.log[-1]) if sight.log else None


def _roles(sketch: CompanySketch, family: int) -> str:
    board, crown = sketch.board, sketch.board.crown
    who = "You" if sketch.humans == [family] else ""
    if crown is not None and family == crown.family:
        who = crown.level.title() * (family != board.opposition_leader)
    post = {board.opposition_leader: "Opposition", board.prime_minister: "PM"}.get(family)
    post = post if has_minister(board) else None
    return " · ".join([*filter(None, (who, post, "Firm" * (family in board.firms)))][:2])


def _manners(sketch: CompanySketch, family: int) -> tuple[str, ...]:
    """A computer family's level and style, and then the shorter ways to say them."""
    if sketch.is_crown(family) or family in sketch.humans:
        return ()
    head = Head.of(sketch.seats[family])
    return head.remark, *head.briefs


def public_power(view: View, box: Components, family: int) -> int:
    """A family's power without its facedown blackmail, since others may see the screen."""
    figures = view.families[family]
    known = (card for it in figures.facedown if (card := view.board.secrets[it].card))
    power = figures.power - sum(box.blackmail[Blackmail(it)].power for it in known)
    is_stand_in = family == view.board.prime_minister and not has_minister(view.board)
    return power - box.power.prime_minister * is_stand_in


def _power(sketch: CompanySketch, family: int) -> int:
    """The power that Final Scoring has counted, blackmail and all, or until then the public."""
    for entry in reversed(sketch.sight.log) if is_over(sketch.board) else ():
        if entry.kind == Happened.POWER_COUNTED and sketch.actor(entry) == family:
            return int(str(entry.facts["power"]))
    return public_power(sketch.view, sketch.components, family)


def standing(sketch: CompanySketch, family: int) -> str:
    own, figures = sketch.board.families[family], sketch.view.families[family]
    firms, deregulation = "", sketch.view.deregulation
    if deregulation is not None and deregulation.in_force:
        firms = f" {deregulation.points[family]} VP from firms."
    power = _power(sketch, family)
    return (
        f"{power} power in the open, {counted(figures.votes, 'vote')}, "
        f"{counted(own.trophies, 'trophy|trophies')}, {counted(own.passed_laws, 'law')} passed and "
        f"{counted(figures.windows, 'window')}. £{figures.bonus} in bonuses, £{figures.upkeep} "
        f"upkeep, {counted(figures.supply, 'family member')} to spare.{firms}"
    )


def _lay_panel(sketch: CompanySketch, family: int, place: Box) -> None:
    board, figures, id = sketch.board, sketch.view.families[family], ids.family(family)
    enterprises = figures.shipyards, figures.workshops, figures.luxuries
    counts = (*map(len, enterprises), figures.shares, len(figures.facedown))
    stocks = dict(zip(STOCKS, counts, strict=True))
    power = _power(sketch, family)
    facts = [f"{power} power", counted(figures.votes, "vote")]
    if board.crown is None:
        held = sum(holder == family for holder in board.promises.values())
        facts += [counted(len(figures.offices), "office")] + [counted(held, "promise")] * bool(held)
    if board.crown is None and place.h < PANEL[1] - 1:
        stocks, facts = {**stocks, "power": power, "vote": figures.votes}, []
    panel = FamilyPanel(
        *place.size,
        sketch.name(family),
        _roles(sketch, family),
        sketch.livery(family),
        tuple((icon_art(icon), count) for icon, count in stocks.items()),
        " · ".join(facts),
        family == _acting(sketch),
        corner=2 * TOKEN + FORECAST[0] + 1,
        beside_remark=0 if board.crown is None else CUBES_WIDTH,
        manners=_manners(sketch, family),
    )
    nouns = ("shipyard", "workshop", "luxury|luxuries", "share", "facedown blackmail card")
    goods = [*map(counted, counts, nouns), counted(len(figures.offices), "office")]
    text = f"{listed(goods)}.{_invested(sketch, family)}\n{standing(sketch, family)}"
    text += "\nClick to put the cards away." if sketch.sheet == id else "\nClick to see the cards."
    detail = sketch.introduced(family, Detail(panel.name, text))
    sketch.lay(id, panel, place, name=id, detail=detail, enlarges=True)
    head = Box(0, 0, place.w - 2, HEAD)
    _, forecast, purse, banked = head.columns(..., FORECAST[0], TOKEN, TOKEN, gap=2)
    cash = Coin(TOKEN, TOKEN, f"£{board.families[family].cash}")
    sketch.lay(f"{id} cash", cash, purse, 1, pops=True)
    laurel = Laurel(TOKEN, TOKEN, figures.vp)
    sketch.lay(f"{id} points", laurel, banked, 1, pops=True, detail=BANKED)
    _lay_forecast(sketch, family, Box.around(forecast.centre, *FORECAST))
    sketch.offer_sheet(id, f"Look at {sketch.words.name(family)}'s cards", id)
    _, button, foot, lower = panel.rows
    recap, climate = lower.rows(..., CLIMATE_ROW * sketch.is_crown(family))
    lay_recap(sketch, family, recap, colours=(style.RED, style.SOFT_INK))
    if board.crown is not None:
        _, token, cubes = foot.columns(..., foot.h, CUBES_WIDTH - foot.h)
        _lay_cubes(sketch, family, board.crown.cubes[family], cubes)
        if sketch.view.crown is not None and board.seats > 1 and family == board.crown.button:
            sketch.lay("player button", PlayerButton(*token.size), token, 3, detail=BUTTON)
    if sketch.is_crown(family):
        _lay_crown(sketch, f"call {family}", button, climate.inset(0, 2))
    elif sketch.humans and board.phase is not Phase.GAME_OVER:
        _lay_button(sketch, family, button)


def _invested(sketch: CompanySketch, family: int) -> str:
    number = sum(it in sketch.board.invested for it in sketch.board.families[family].enterprises)
    if not number:
        return ""
    return f" Invested in firms, and so worth no VP on failure: {counted(number, 'workshop')}."


def _lay_forecast(sketch: CompanySketch, family: int, place: Box) -> None:
    standings = sketch.sight.standings
    if standings is None or len(standings.cases) == 1:
        lay_forecast(sketch, family, place.inset(4, 2))
        return
    lines = []
    for ending, case in zip(ENDINGS, standings.cases, strict=True):
        leads = family in case.leaders
        lines.append(Prospect(ending, standings.figure(case.totals[family]), leads))
    face, detail = Prospects(*place.size, tuple(lines)), forecast_detail(standings, family)
    sketch.lay(f"forecast of {family}", face, place, 1, detail=detail, is_still=True)


def _lay_cubes(sketch: CompanySketch, family: int, number: int, room: Box) -> None:
    row, figure = room.columns(..., 26)
    detail = Detail(counted(number, "promise cube"), "They buy the Crown's favors.")
    count = Caption(*figure.size, str(number), theme.sans(17, 700), style.INK, "right")
    sketch.lay(f"cubes {family}", count, figure, 2, pops=True, detail=detail)
    pitch = min(20, (row.w - 22) / max(1, number - 1))
    for index in range(max(1, number)):
        cube, at = Figure(22, 22, CUBE, spent=not number), row.at(row.w - 11 - pitch * index, 12)
        id, kind = f"cube {family} {index if number else 'none'}", "cube" * bool(number)
        sketch.put(id, cube, at, 3 - index / 100, kind=kind, detail=detail)


def _lay_crown(sketch: CompanySketch, id: str, button: Box, climate: Box) -> None:
    sketch.button(id, button, "Favors", art=CUBE, tone=style.VIOLET)
    sketch.offer_sheet(FAVORS, "Look at the Crown's favors", id)
    if (crown := sketch.board.crown) is not None and sketch.view.crown is not None:
        track = ClimateTrack(*climate.size, CLIMATES, crown.climate)
        detail = about_climate(sketch, crown.climate)
        sketch.lay("climate", track, climate, 2, name="climate", detail=detail, pops=True)
        offer_climates(sketch, "climate")


def _openings(sketch: CompanySketch, family: int) -> list[Move]:
    """The moves that open talks with the family. At a stop, a deal with the seller is a bid."""
    if sketch.sight.asks(*bidding.STOPS) and family == sketch.sight.fact("seller"):
        return sketch.answers(Verb.BID)
    return [it for it in sketch.sight.moves_to(Verb.DEAL) if it.target == ids.family(family)]


def _lay_button(sketch: CompanySketch, family: int, place: Box) -> None:
    """Lay Interrupt or Deal. While events are played out, either asks for the next window."""
    id, name, openings = f"call {family}", sketch.name(family), _openings(sketch, family)
    if family in sketch.humans and not (openings and sketch.sight.asks(*bidding.STOPS)):
        text = "Stop play at the next chance, to deal, call in a promise or play blackmail."
        sketch.button(id, place, "Interrupt", tone=style.SEALED, detail=Detail("Interrupt", text))
        quiet = not might_react(sketch, family)
        sketch.offer_sheet(ids.family(family), f"Interrupt as {name}", id, quiet)
        return
    sketch.button(id, place, "Deal", art=icon_art("deal"), tone=style.SLATE)
    for move in openings:
        opener = "" if move.aside_of is None else f"{sketch.name(move.aside_of)}: "
        label = opener * (len(openings) > 1) + sketch.sight.label(move)
        sketch.offer(move, label=label, piece=id, draft={OPEN: None}, quiet=True)
    if not openings and len(sketch.humans) == 1:
        sketch.offer_sheet(ids.family(sketch.humans[0]), "Interrupt to deal", id)
