"""Costs, effects and awards as rows of icons."""

from collections.abc import Iterable
from typing import TypeAlias

from desktop.table.paint.formula import Formula, Icon
from engines.pampero.components import ActionCard
from engines.pampero.effects import (
    TRACKS,
    Award,
    Cost,
    Count,
    Deed,
    Effect,
    Market,
    Perk,
    Tally,
    Zone,
)

Parts: TypeAlias = tuple[Formula, ...]
"""A formula in the pieces that a small tile may set on separate lines."""


def icon(name: str, width: float = 1, text: str = "") -> Icon:
    return Icon(f"pampero/icons/{name}", text, width)


ENERGY, BATTERY, UP = icon("energy", 0.66), icon("battery", 0.62), icon("income_arrow", 0.74)
COIN, CROWN, ANY = icon("money"), icon("crown"), icon("any_market")
TOWER, WIND_FARM, BULLDOZER = icon("tower", 0.8), icon("wind_farm", 0.8), icon("bulldozer")
CONTRACT, TRANSFORMER, MARK = icon("contract"), icon("transformer"), icon("mark")
LOAN, EXPORT, NETWORK = icon("venture_capital"), icon("export"), icon("network")
SPECIALIST, CONNECTION, CARD = icon("specialist", 0.85), icon("connection"), icon("card", 0.7)
TURN_ORDER, MOVE, BONUS = icon("turn_order"), icon("move", 0.66), icon("bonus_tile")
MARKETS = {market: icon(market) for market in Market}
ZONES = {zone: icon(f"zone_{zone.lower()}", text=zone) for zone in Zone}
DEEDS = {
    Deed.TOWER: TOWER,
    Deed.WIND_FARM: WIND_FARM,
    Deed.STANDARD: CONTRACT,
    Deed.REMOTE: MARKETS[Market.REMOTE],
    Deed.SOLAR: MARKETS[Market.SOLAR],
    Deed.EXPORT: EXPORT,
    Deed.VENTURE_CAPITAL: LOAN,
}
COUNTS: dict[Count, Formula] = {
    Count.BATTERIES: (BATTERY,),
    Count.ENERGY: (ENERGY,),
    Count.ENERGY_SPENT: (ENERGY, CONTRACT),
    Count.TOWERS: (TOWER,),
    Count.WIND_FARMS: (WIND_FARM,),
    Count.SECTORS: (icon("sector"),),
    Count.BULLDOZERS: (BULLDOZER,),
    Count.CONTRACTS: (CONTRACT,),
    Count.ICONS: (),
    Count.TRANSFORMERS: (TRANSFORMER,),
    Count.MARKED_CELLS: (CONTRACT, MARK),
    Count.NETWORK_TILES: (NETWORK,),
    Count.CONNECTION_TILES: (CONNECTION,),
    Count.BONUS_TILES: (BONUS,),
    Count.EXPORTS: (EXPORT,),
    Count.LOANS: (LOAN,),
    Count.SPECIALISTS: (SPECIALIST,),
}


def flat(parts: Iterable[Formula]) -> Formula:
    return tuple(token for part in parts for token in part)


def either(options: Iterable[Formula]) -> Formula:
    return flat(("/", *option) for option in options)[1:]


def markets(which: Iterable[Market]) -> Formula:
    return tuple(MARKETS[market] for market in which)


def _present(*parts: tuple[object, Formula]) -> Parts:
    return tuple(formula for present, formula in parts if present)


def _times(count: int) -> Formula:
    return (f"×{count}",) if count > 1 else ()


def goods(what: Cost | Effect) -> Parts:
    return _present(
        (what.money, (f"${what.money}",)),
        (what.energy, (ENERGY, str(what.energy))),
        (what.batteries, (BATTERY, str(what.batteries))),
    )


def costs(options: Iterable[Cost]) -> Formula:
    return either(flat(goods(cost)) or ("0",) for cost in options)


def effect(what: Effect) -> Parts:
    return goods(what) + _present(
        *((True, (MARKETS[market], UP)) for market in what.advance),
        (what.advance_any, (ANY, *[UP] * what.advance_any)),
        (what.best_income, (CROWN, "$" * what.best_income)),
        (what.specialists, (SPECIALIST, *_times(what.specialists))),
        (what.bulldozers, ("+", BULLDOZER, *_times(what.bulldozers))),
        *((True, (BULLDOZER, *[MOVE] * arrows)) for arrows in what.moves),
        (what.solar, (MARKETS[Market.SOLAR], *_times(what.solar))),
        (what.connection, (CONNECTION,)),
        (what.turn_order, (TURN_ORDER,)),
    )


def perk(what: Perk, *, subject: bool = True) -> Parts:
    """Without the subject on a card, whose own icons say what the perk is about."""
    return _present(
        (what.discount and what.zone, (ZONES[what.zone or Zone.A],)),
        (what.discount, (f"−${what.discount}",)),
        (what.wind_energy and subject, (WIND_FARM,)),
        (what.wind_energy, (f"+{what.wind_energy}", ENERGY)),
        (what.contract_energy and subject, (CONTRACT,)),
        (what.contract_energy, (f"−{what.contract_energy}", ENERGY)),
        (what.export_batteries and subject, (EXPORT,)),
        (what.export_batteries, (f"−{what.export_batteries}", BATTERY)),
    )


def tally(what: Tally) -> Formula:
    return flat(
        _present(
            (not what.kinds, COUNTS[what.count]),
            (what.kinds, either((DEEDS[kind],) for kind in what.kinds)),
            (what.market, markets([what.market or Market.SOLAR])),
            (what.count is Count.ICONS and not what.market, (ANY,)),
            (what.lucrative, (UP, UP)),
            (what.two_icons, (ANY, ANY)),
            (what.columns, ("/".join(map(str, what.columns)),)),
            (what.zone, (ZONES[what.zone or Zone.A],)),
        )
    )


def _reward(what: Award) -> Formula:
    which = (ANY,) if set(what.income) == set(TRACKS) else markets(what.income)
    income = (COIN, *((EXPORT,) if what.exported else which), *_times(what.times))
    return flat(
        _present((what.money, (f"${what.money}" + "+" * bool(what.income),)), (what.income, income))
    )


def award(what: Award, *, majority: bool = False) -> Parts:
    if what.repayment is not None:
        return (LOAN,), (f"${what.repayment}",)
    if what.is_crown:
        return ((CROWN, *markets(what.icons), *[f"+{what.lead}"] * bool(what.lead)),)
    if what.per is None:
        return (_reward(what),)
    if majority:
        return (CROWN, *tally(what.per)), (" ", *_reward(what))
    return _reward(what), ("×", *tally(what.per))


def extras(card: ActionCard) -> Parts:
    """What a card does besides its main effect."""
    return (
        *_present((card.energy, ("+", ENERGY))),
        *(perk(card.perk, subject=False) if card.perk else ()),
        *effect(card.then),
    )
