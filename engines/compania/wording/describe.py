"""What each component does, in words made from its values."""

from collections.abc import Iterable
from fractions import Fraction
from typing import assert_never

from engines.compania.components import (
    Ability,
    Building,
    Character,
    Company,
    Frame,
    Level,
    Limits,
    Sponsor,
    Tile,
    Totals,
)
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
from engines.compania.goods import Good, Goods
from engines.core.wording import capitalised, counted, listed, percent

GOODS = {
    Good.MACHINES: "Machine",
    Good.ELECTRICITY: "Electricity|Electricity",
    Good.CRYSTAL: "Crystal|Crystal",
    Good.KILOGOLD: "Kilogold|Kilogold",
    Good.CARDS: "card",
    Good.SHIPYARD: "die|dice",
    Good.LABOR: "worker",
}

COUNTS = {
    Count.ROUND: "round so far|rounds so far",
    Count.ROLL: "pip on a die that you roll|pips on a die that you roll",
    Count.CONTROLLED: "controlled area",
    Count.SOLELY: "solely controlled area",
    Count.SHARED: "area in shared control|areas in shared control",
    Count.LINES: "line of three solely controlled tiles|lines of three solely controlled tiles",
    Count.STRAY_CUBES: "cube left off a gear|cubes left off a gear",
    Count.STRAY_AREAS: "tile where your cubes remain|tiles where your cubes remain",
    Count.CROWDED_AREAS: "tile where 3 or more of your cubes remain"
    "|tiles where 3 or more of your cubes remain",
    Count.MACHINES: "Machine in stock|Machines in stock",
    Count.ELECTRICITY: "Electricity in stock|Electricity in stock",
    Count.CRYSTAL: "Crystal in stock|Crystal in stock",
    Count.RESOURCES: "resource in stock|resources in stock",
    Count.RESOURCES_GAINED: "resource gained this round|resources gained this round",
    Count.HAND: "card in hand|cards in hand",
    Count.DICE: "die|dice",
    Count.DICE_SUM: "worker on your dice-sum track|workers on your dice-sum track",
    Count.BUILDS: "card built this round|cards built this round",
    Count.STACKS: "separate building",
    Count.EXTENSIONS: "extension",
    Count.LATEST_EXTENSIONS: "extension under that building|extensions under that building",
    Count.TALLEST_STACK: "card in your tallest stack|cards in your tallest stack",
    Count.TRANSACTION_CARDS: "transaction card built|transaction cards built",
    Count.AREA_CARDS: "area card built|area cards built",
    Count.FAMILIES: "different icon among your buildings|different icons among your buildings",
    Count.INVESTMENTS: "investment",
}

MOMENTS = {
    Moment.PLANNING: "Before you plan",
    Moment.AREA_END: "At the end of your Area Phase",
    Moment.BUILD: "When you build a card",
    Moment.EXTEND: "When you build an extension",
    Moment.BUILD_AREA: "When you build an area card",
    Moment.BUILD_TRANSACTION: "When you build a transaction card",
    Moment.INVEST: "When you invest",
    Moment.ROUND_END: "At the End of Round",
}

NONE_OF = {
    Count.RESOURCES_GAINED: "gained no resources this round",
    Count.STRAY_AREAS: "no cubes left on the board",
}
ORDINALS = {1: "first", 2: "second", 3: "third"}

LETTERS = {Level.ALPHA: "α", Level.BETA: "β", Level.GAMMA: "γ"}

FRAMES = {
    Frame.TRANSACTION: "a transaction card",
    Frame.AREA: "an area card",
    Frame.BOTH: "both a transaction and an area card",
    Frame.NEITHER: "neither a transaction nor an area card",
}
FRAME_COLOURS = {Frame.TRANSACTION: "gold", Frame.AREA: "blue", Frame.NEITHER: "green"}


def tile(tile: Tile) -> str:
    return effect(tile.action)


def building(card: Building) -> str:
    gifts = [f"costs {goods(card.saves)} less"] if card.saves else []
    gifts += [f"also gives {goods(card.yields)}"] if card.yields else []
    sentences = [] if card.presence is None else [effect(card.presence)]
    if card.extension_only:
        gifts += [f"has {card.extension} added to its amount or rate"] if card.extension else []
        improves = f"Only extends {FRAMES[card.frame]}, whose revenue then {listed(gifts)}."
        return " ".join([improves, *sentences])
    if card.revenue:
        earning = f"gain {card.revenue} Kilogold{_per(card.per)}"
        if card.running_cost:
            earning = (
                f"pay {goods(card.running_cost, 'or' if card.pay_one_of else 'and')} to {earning}"
            )
        proviso = "" if card.only_if is None else f"if you have {condition(card.only_if)}, "
        sentences.append(f"Once a round, {proviso}{earning}.")
    if card.extension:
        what = "amount" if card.per is None else "rate"
        sentences.append(f"As an extension, adds {card.extension} to its host's {what}.")
    if gifts:
        sentences.append(f"The revenue of its stack {listed(gifts)}.")
    colour = FRAME_COLOURS.get(card.frame)
    lead = f"Its {colour} frame makes it" if colour else "It is"
    return " ".join([*sentences, f"{lead} {FRAMES[card.frame]}."])


def revenue(totals: Totals) -> str:
    """The revenue action of a building with its extensions."""
    top = totals.top
    earning = f"gain {totals.rate} Kilogold{_per(top.per)}"
    if totals.yields:
        earning += f", and {goods(totals.yields)}"
    if all(totals.costs):
        earning = f"pay {listed(map(goods, totals.costs), 'or')} to {earning}"
    proviso = "" if top.only_if is None else f"if you have {condition(top.only_if)}, "
    return f"Once a round, {proviso}{earning}."


def ability(ability: Ability) -> str:
    return effect(ability.effect)


def sponsor(sponsor: Sponsor, limits: Limits) -> str:
    beyond = f" beyond {sponsor.above}" if sponsor.above else ""
    income = f"{sponsor.rate} Kilogold{_per(sponsor.count)}{beyond}"
    return f"At the end of the game, gain {income}, up to {limits.sponsor_income} Kilogold."


def company(company: Company) -> str:
    start = [f"Start with {goods(company.start)}."] if company.start else []
    return " ".join([*start, *map(effect, company.effects)]) or "It has no ability."


def character(character: Character) -> str:
    price = counted(character.points, "solo point")
    if isinstance(character.effect, Presence):
        return f"For {price}, count {areas(character.effect)} this round."
    return f"For {price}, {gain(character.effect)}."


def effect(effect: AreaAction | Lasting) -> str:
    match effect:
        case Gain():
            text = gain(effect)
        case Convert():
            trade = f"{goods(effect.pay, 'or')} into {goods(effect.gain, 'or')}"
            text = f"turn {trade}, up to {counted(effect.times, 'time')}"
        case Double():
            text = f"double your {listed((plural(good) for good, _ in effect.one_of.lots), 'or')}"
        case Discount():
            bill = (
                "card that you build" if effect.on is Bill.BUILD else "transaction card's revenue"
            )
            text = f"this round, each {bill} costs {counted(effect.amount, 'resource')} less"
        case Frontier():
            either, other = Presence(effect.controlled), Presence(solely=effect.solely)
            text = f"this round, count {areas(either)} or {areas(other)}"
        case Points():
            text = f"spend 1 point{_per(effect.per)}: {prices(effect.prices)}"
        case Presence():
            text = f"always counts as {areas(effect)}"
        case Trigger():
            text = _trigger(effect)
        case Bonus():
            cases = (f"{plural(lot[0])}, gain {lots([lot])} more" for lot in effect.goods.lots)
            text = f"when a tile that you solely control gives you {'; if it gives '.join(cases)}"
        case Overflow():
            text = f"a die or a worker past your limit pays {effect.kilogold} Kilogold"
        case Reroll():
            text = "whenever you roll a die, you may roll it once more, and must keep that result"
        case Reinforce():
            cubes = counted(effect.cubes, "cube")
            text = f"at the End of Round, you may add {cubes} to each tile where your cubes remain"
        case Overtime():
            more = counted(effect.workers, "more worker")
            text = (
                f"before you plan, roll a die: on {effect.at_least} or more, send {more} this round"
            )
        case _:
            assert_never(effect)
    return f"{capitalised(text)}."


def gain(gain: Gain) -> str:
    parts = [goods(gain.one_of, "or")] if gain.one_of else []
    parts += [goods(gain.goods)] if gain.goods else []
    verb = "draw" if gain.goods == Goods(cards=gain.goods.cards) and not gain.one_of else "gain"
    text = f"{verb} {', and also '.join(parts)}{_per(gain.per)}"
    if gain.cap is not None:
        text += f", counting at most {gain.cap}"
    if gain.one_of and gain.per is not None:
        text += ", choosing each time" if gain.mixed else ", all of one kind"
    return f"{text}, then discard {counted(gain.discard, 'card')}" if gain.discard else text


def condition(condition: Condition) -> str:
    noun, low, high = COUNTS[condition.count], condition.at_least, condition.at_most
    if high is None:
        return f"at least {counted(low, noun)}"
    if high == 0:
        return NONE_OF.get(condition.count, f"no {counted(0, noun).removeprefix('0 ')}")
    if low == high:
        return f"exactly {counted(low, noun)}"
    return f"{low} to {counted(high, noun)}" if low else f"at most {counted(high, noun)}"


def occasion(trigger: Trigger) -> str:
    if ordinal := nth_build(trigger):
        return f"On your {ordinal} build in a round"
    return MOMENTS[trigger.when]


def nth_build(trigger: Trigger) -> str | None:
    """The one build of each round that sets the trigger off, if that is all its condition."""
    test = trigger.only_if
    if trigger.when is not Moment.BUILD or test is None or test.count is not Count.BUILDS:
        return None
    return ORDINALS.get(test.at_least) if test.at_least == test.at_most else None


def prices(prices: Goods) -> str:
    by_price: dict[int, list[tuple[str, int]]] = {}
    for good, price in prices.lots:
        by_price.setdefault(price, []).append((good, 1))
    return "; ".join(f"{price} for {lots(by_price[price], 'or')}" for price in sorted(by_price))


def areas(presence: Presence) -> str:
    kinds = ((presence.controlled, Count.CONTROLLED), (presence.solely, Count.SOLELY))
    return listed(counted(number, f"more {COUNTS[kind]}") for number, kind in kinds if number)


def goods(goods: Goods, last: str = "and") -> str:
    return lots(goods.lots, last)


def lots(lots: Iterable[tuple[str, int]], last: str = "and") -> str:
    return listed((counted(amount, GOODS[Good(good)]) for good, amount in lots), last)


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"


def odds(solely: int, shared: int, lost: int) -> str:
    """How the six faces of a saboteur die would decide a tile."""
    cases = ((solely, "yours alone"), (shared, "shared"), (lost, "lost"))
    return ", ".join(f"{faces} in 6 {outcome}" for faces, outcome in cases if faces)


def chance(cases: int, of: int) -> str:
    exact = Fraction(cases, of)
    share = percent(cases / of)
    return (
        share if exact.denominator == 1 else f"{exact.numerator} in {exact.denominator} ({share})"
    )


def plural(good: str) -> str:
    return counted(0, GOODS[Good(good)]).removeprefix("0 ")


def _per(count: Count | None) -> str:
    return "" if count is None else f" for each {COUNTS[count].partition('|')[0]}"


def _trigger(trigger: Trigger) -> str:
    text, test = gain(trigger.gain), trigger.only_if
    if trigger.pay:
        text = f"you may {'discard' if trigger.pay.cards else 'pay'} {goods(trigger.pay)} to {text}"
    if test is not None and test.count is Count.ROLL:
        faces = "or more" if test.at_most is None else f"to {test.at_most}"
        text = f"roll a die: on {max(1, test.at_least)} {faces}, {text}"
    elif test is not None and not nth_build(trigger):
        text = f"if you have {condition(test)}, {text}"
    return f"{occasion(trigger)}, {text}"
