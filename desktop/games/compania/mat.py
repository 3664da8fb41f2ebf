"""The mat of the seat at the screen: its stocks, its company and its sponsor."""

from desktop.games.compania import catalogue, formulas
from desktop.games.compania.faces.mat import (
    COMPANY_AT,
    FORECAST,
    MAT,
    SPONSOR_AT,
    TRACKS,
    Marker,
    Mat,
    Purse,
    Track,
    track_x,
)
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.layout import Detail
from desktop.table.paint.formula import Formula
from desktop.table.parts.labels import FormulaLine
from desktop.table.parts.standings import lay_forecast
from engines.compania.goods import RESOURCES, Good
from engines.compania.layout import Phase
from engines.compania.view import PlayerView
from engines.compania.wording import describe
from engines.core.wording import counted

TRACK_COLOURS = {Good.MACHINES: "#A9BFD2", Good.ELECTRICITY: "#F5C542", Good.CRYSTAL: "#C59BF0"}


def lay_mat(sketch: CompaniaSketch) -> None:
    with sketch.placed(sketch.regions.on_mat):
        _lay_stocks(sketch)
        _lay_workforce(sketch)


def banked_in(player: PlayerView) -> Detail:
    text = f"{player.kilogold} Kilogold now. The framed figure is the score if the game ended now."
    return Detail("Purse", text)


def _lay_stocks(sketch: CompaniaSketch) -> None:
    player, components = sketch.player, sketch.components
    seat = sketch.seats[player.seat]
    sketch.put("mat", Mat(seat.name, seat.colour), MAT.centre, z=-10, enlarges=True)
    sketch.put(
        "purse", Purse(108, 36, player.kilogold), (760, 33), 1, pops=True, detail=banked_in(player)
    )
    lay_forecast(sketch, player.seat, FORECAST)
    for good, place in zip(RESOURCES, TRACKS.grid(len(RESOURCES), 1, 10), strict=True):
        amount, limit, colour = (
            player.resources[good],
            components.limits.resources,
            TRACK_COLOURS[good],
        )
        detail = Detail(describe.plural(good), f"{amount} in stock, of at most {limit}.")
        track = Track(*place.size, formulas.GOODS[good].art, colour, amount, limit)
        sketch.put(f"track {good}", track, place.centre, detail=detail)
        at = place.at(track_x(amount, limit), place.h / 2)
        sketch.put(f"marker {good}", Marker(36, 36, colour, amount), at, 1)
    if player.company is not None:
        card, detail = catalogue.company(components, player.company)
        sketch.put(f"company:{player.company}", card.medallion, COMPANY_AT, 2, detail=detail)
    if player.sponsor is not None:
        card, detail = catalogue.sponsor(components, player.sponsor, player.sponsor_pays)
        sketch.put(f"sponsor:{player.sponsor}", card.medallion, SPONSOR_AT, 2, detail=detail)


def _lay_workforce(sketch: CompaniaSketch) -> None:
    player, limits = sketch.player, sketch.components.limits
    row: Formula = (formulas.DIE, f"{player.dice}  ", formulas.WORKER, f"{player.dice_sum_now}  ")
    text = (
        f"{counted(player.dice, 'die|dice')} (at most {limits.dice}), which may add up to "
        f"{player.dice_sum_now} (the track ends at {limits.dice_sum})."
    )
    if sketch.view.revealed and sketch.view.phase is not Phase.PLANNING:
        row += (formulas.GEAR, f"{player.controlled}  ", formulas.STAR_GEAR, str(player.solely))
        text += f"\nControls {counted(player.controlled, 'area')}, {player.solely} of them solely."
    sketch.put(
        "workforce", FormulaLine(228, 28, row), (588, 33), 1, detail=Detail("Workforce", text)
    )
