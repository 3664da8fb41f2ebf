"""What each component does, as a row of icons made from its values."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, assert_never

from desktop.table.paint.formula import Formula, Icon
from engines.compania.components import Building, Character, Sponsor
from engines.compania.effects import (
    AreaAction,
    Bill,
    Bonus,
    Condition,
    Convert,
    Count,
    Discount,
    Double,
    Frontier,
    Gain,
    Lasting,
    Moment,
    Overflow,
    Overtime,
    Points,
    Presence,
    Reinforce,
    Reroll,
    Trigger,
)
from engines.compania.goods import RESOURCES, Good, Goods
from engines.core.components import Key, Place

MOST_REPEATED = 3
MOST_WARES = 3


class Term(NamedTuple):
    """A part of a formula, and the path from the component to the value that it shows, if any."""

    path: Place
    formula: Formula


Terms: TypeAlias = tuple[Term, ...]


def whole(terms: Terms) -> Formula:
    return tuple(token for term in terms for token in term.formula)


def icon(name: str, width: float = 1) -> Icon:
    return Icon(f"compania/icons/{name}", width=width)


def coin(amount: int | str) -> Icon:
    return Icon("compania/icons/coin", str(amount))


ARROW = icon("arrow", 0.75)
GEAR, STAR_GEAR = icon("controlled_area"), icon("solely_controlled_area")
CUBE = Icon("icons/cube_ivory", width=0.85)
DIE, WORKER, ROLL = icon("die", 0.85), icon("worker", 0.8), icon("roll_die")
ANY_RESOURCE, BUILD = icon("any_resource"), icon("construction")
CARD = icon("building_card", 0.75)
GOODS = {
    Good.MACHINES: icon("machine", 0.92),
    Good.ELECTRICITY: icon("electricity", 0.68),
    Good.CRYSTAL: icon("crystal", 0.72),
    Good.KILOGOLD: icon("kilogold"),
    Good.CARDS: CARD,
    Good.SHIPYARD: icon("shipyard_action"),
    Good.LABOR: icon("labor_bureau_action"),
}
COUNTS: dict[Count, Formula] = {
    Count.ROUND: (icon("round"),),
    Count.ROLL: (ROLL,),
    Count.CONTROLLED: (GEAR,),
    Count.SOLELY: (STAR_GEAR,),
    Count.SHARED: (GEAR, "="),
    Count.LINES: (STAR_GEAR._replace(width=0.5),) * 2 + (STAR_GEAR,),
    Count.STRAY_CUBES: (CUBE,),
    Count.STRAY_AREAS: ("[", CUBE, "]"),
    Count.CROWDED_AREAS: ("[3", CUBE, "]"),
    Count.MACHINES: (GOODS[Good.MACHINES],),
    Count.ELECTRICITY: (GOODS[Good.ELECTRICITY],),
    Count.CRYSTAL: (GOODS[Good.CRYSTAL],),
    Count.RESOURCES: (ANY_RESOURCE,),
    Count.RESOURCES_GAINED: (ANY_RESOURCE,),
    Count.HAND: (icon("hand_of_cards"),),
    Count.DICE: (DIE,),
    Count.DICE_SUM: (WORKER,),
    Count.BUILDS: (BUILD,),
    Count.STACKS: (BUILD,),
    Count.EXTENSIONS: (icon("extension"),),
    Count.LATEST_EXTENSIONS: (icon("extension"),),
    Count.TALLEST_STACK: (icon("transaction_card", 0.3), icon("extension")),
    Count.TRANSACTION_CARDS: (icon("transaction_card", 0.8),),
    Count.AREA_CARDS: (icon("area_card", 0.8),),
    Count.FAMILIES: ("≠", BUILD),
    Count.INVESTMENTS: (icon("investment"),),
}
MOMENTS: dict[Moment, Formula] = {
    Moment.BUILD: (BUILD,),
    Moment.EXTEND: COUNTS[Count.EXTENSIONS],
    Moment.BUILD_AREA: COUNTS[Count.AREA_CARDS],
    Moment.BUILD_TRANSACTION: COUNTS[Count.TRANSACTION_CARDS],
    Moment.INVEST: COUNTS[Count.INVESTMENTS],
}


def lot(good: str, amount: int, repeat: bool = True) -> Formula:
    if good == Good.KILOGOLD:
        return (coin(amount),)
    one = GOODS[Good(good)]
    repeated = amount == 1 or (repeat and amount <= MOST_REPEATED)
    return (one,) * amount if repeated else (str(amount), one)


def all_of(goods: Goods, most_icons: int = MOST_REPEATED) -> Formula:
    return whole(each_of(goods, most_icons=most_icons))


def each_of(goods: Goods, *path: Key, most_icons: int = MOST_REPEATED) -> Terms:
    repeat = sum(amount for _, amount in goods.lots) <= most_icons
    return tuple(Term((*path, good), lot(good, amount, repeat)) for good, amount in goods.lots)


def one_of(goods: Goods) -> Formula:
    if goods == Goods(1, 1, 1):
        return (ANY_RESOURCE,)
    return either(lot(good, amount, repeat=False) for good, amount in goods.lots)


def either(choices: Iterable[Formula]) -> Formula:
    return _joined(choices, ("/",))


def times(count: Count | None) -> Formula:
    return () if count is None else ("×", *COUNTS[count])


def earning(card: Building, cost: Terms, rate: int) -> Terms:
    """The revenue action of a building on top of a stack."""
    before = (Term(("only_if",), condition(card.only_if) if card.only_if else ()), *cost)
    arrow = Term((), (ARROW,) if whole(before) else ())
    return (*before, arrow, Term(("revenue",), (coin(rate),)), Term(("per",), times(card.per)))


def action(card: Building) -> Terms:
    """The middle of a card."""
    if card.extension_only or not card.revenue:
        return _improvements(card)
    cost = each_of(card.running_cost, "running_cost")
    if card.pay_one_of:
        cost = (Term(("running_cost",), one_of(card.running_cost)),)
    return (*earning(card, cost, card.main), *_improvements(card))


def extension(card: Building) -> Terms:
    """What still shows of a card that is tucked under another."""
    amount = Term(("extension",), ("+", coin(card.extension))), Term(("per",), times(card.per))
    return (*(amount if card.extension else ()), *_improvements(card))


def sponsor(card: Sponsor) -> Terms:
    counted: Terms = (Term(("count",), COUNTS[card.count]),)
    if card.above:
        counted = (Term((), ("(",)), *counted, Term(("above",), (f"−{card.above})",)))
    return (*counted, Term(("rate",), ("×", coin(card.rate))))


def character(card: Character) -> Terms:
    return Term(("points",), (str(card.points), ARROW)), Term(("effect",), effect(card.effect))


def condition(test: Condition) -> Formula:
    low, high = test.at_least, test.at_most
    span = f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"
    return (span,) if test.count is Count.ROLL else (span, *COUNTS[test.count])


def effect(effect: AreaAction | Lasting) -> Formula:
    match effect:
        case Gain():
            return _gain(effect)
        case Convert():
            return (*one_of(effect.pay), ARROW, *one_of(effect.gain))
        case Double():
            return (*one_of(effect.one_of), icon("double"))
        case Discount():
            bill = BUILD if effect.on is Bill.BUILD else icon("transaction_card", 0.8)
            return (bill, f"−{effect.amount}", ANY_RESOURCE)
        case Frontier():
            return (f"+{effect.controlled}", GEAR, "/", f"+{effect.solely}", STAR_GEAR)
        case Points():
            return (*COUNTS[effect.per], ARROW, *_wares(effect.prices))
        case Presence():
            areas = ((effect.controlled, GEAR), (effect.solely, STAR_GEAR))
            return _joined(((f"+{number}", gear) for number, gear in areas if number), ())
        case Trigger():
            return _trigger(effect)
        case Bonus():
            return _joined((("+", *lot(*each)) for each in effect.goods.lots), ())
        case Overflow():
            return (DIE, "/", WORKER, ARROW, coin(effect.kilogold))
        case Reroll():
            return (ROLL, ARROW, ROLL)
        case Reinforce():
            return (CUBE, f"+{effect.cubes}")
        case Overtime():
            return (ROLL, f"{effect.at_least}+", ARROW, f"+{effect.workers}", WORKER)
        case _:
            assert_never(effect)


def _gain(gain: Gain) -> Formula:
    """Cards come last when some are discarded, so that the minus is read as theirs."""
    drawn = Goods(cards=gain.goods.cards if gain.discard else 0)
    lots = (one_of(gain.one_of), all_of(gain.goods - drawn), all_of(drawn))
    discard = (f"−{gain.discard}",) if gain.discard else ()
    return (*_joined(filter(None, lots), ("+",)), *times(gain.per), *discard)


def _trigger(trigger: Trigger) -> Formula:
    test = trigger.only_if
    cause = condition(test) if test else MOMENTS.get(trigger.when, ())
    cause += all_of(trigger.pay)
    return (*cause, *((ARROW,) if cause else ()), *effect(trigger.gain))


def _wares(prices: Goods) -> Formula:
    """The first few things that points buy. The component's text has them all."""
    icons = GOODS | {Good.SHIPYARD: DIE, Good.LABOR: WORKER}
    if all(prices[good] for good in RESOURCES):
        icons |= dict.fromkeys(RESOURCES, ANY_RESOURCE)
    return tuple(dict.fromkeys(icons[good] for good, _ in prices.lots))[:MOST_WARES]


def _improvements(card: Building) -> Terms:
    """What a card does for its stack from any place in it."""
    return (
        Term(("presence",), effect(card.presence) if card.presence else ()),
        Term(("saves",), signed("−", card.saves)),
        Term(("yields",), signed("+", card.yields)),
    )


def signed(sign: str, goods: Goods) -> Formula:
    return (sign, *all_of(goods)) if goods else ()


def _joined(parts: Iterable[Formula], between: Formula) -> Formula:
    return tuple(token for part in parts for token in (*between, *part))[len(between) :]
