"""Goods and effects as rows of icons."""

from collections.abc import Iterable, Iterator, Mapping

from desktop.table.paint.formula import Formula, Icon
from engines.core.components import Place
from engines.nomad_city import effects as fx
from engines.nomad_city.components import Lasts, Skill, Style
from engines.nomad_city.goods import GOLD, Good
from engines.nomad_city.wording.describe import any_mix


def icon(name: str, width: float = 0.92) -> Icon:
    return Icon(f"nomad_city/icons/{name}", width=width)


GOODS = {good: icon(good, 0.72 if good is Good.SHARD else 0.92) for good in Good}
ARROW = icon("arrow", 0.7)
ANY = icon("any_resource")
PLACE = icon("place_influence")
MOVE = icon("move_influence")
REMOVE = icon("remove_influence")
REPLACE = icon("replace_influence", 1)
DRIVE = icon("city_movement", 1)
EXPLORE = icon("explore")
BUILD = icon("build", 0.85)
SPECIAL = icon("special_action")
ADVANCE = icon("cooperation", 0.85)
TRIGGER = icon("corporation_effect", 0.85)
HIGHWAY = icon("highway")
COLLECT = icon("collect")
FIRST_PLAYER = icon("first_player")
CHARACTER = icon("character", 0.72)
FACILITY = icon("facility")
ACTION = icon("action")
END_PHASE = icon("end_phase", 0.7)
OPPONENTS = icon("opponents")
DEPARTMENT = Icon("nomad_city/corporations/rhine_lab")

FIXED: dict[type[fx.Kind], Formula] = {
    fx.Explore: (EXPLORE,),
    fx.Collect: (COLLECT,),
    fx.Highway: (HIGHWAY,),
    fx.Sell: (ANY, ARROW, GOODS[GOLD]),
    fx.CopyNeighbour: ("Copy", FACILITY),
    fx.TakeFirstPlayer: (FIRST_PLAYER,),
    fx.Extend: ("+", FACILITY),
    fx.Bury: ("\N{MINUS SIGN}", FACILITY),
    fx.Restock: ("\N{CLOCKWISE OPEN CIRCLE ARROW}", FACILITY),
    fx.ActNow: ("+", ACTION),
    fx.BothSides: ("S+T",),
    fx.SwitchDepartment: ("\N{LEFT RIGHT ARROW}", DEPARTMENT),
    fx.DropBack: ("\N{MINUS SIGN}", ADVANCE),
    fx.Dispatch: ("+", CHARACTER),
}
TIMES = "\N{MULTIPLICATION SIGN}"
NOTHING: Formula = ("\N{EN DASH}",)
THEN = ";"
HAIR = "\N{THIN SPACE}"
"""Keeps a figure nearer to its own icon than to the one before."""


def lot(good: Good, amount: int) -> Formula:
    if good is GOLD:
        return (Icon("nomad_city/icons/gold_blank", str(amount)),)
    return f"{HAIR}{amount}", GOODS[good]


def goods(bundle: Mapping[Good, int], ones: bool = True) -> Formula:
    """Without `ones`, an icon alone stands for one unit."""
    tokens = (token for good, amount in bundle.items() for token in lot(good, amount))
    return tuple(tokens) if ones else _without_ones(tokens)


def _without_ones(tokens: Iterable[Icon | str]) -> Formula:
    return tuple(token for token in tokens if token != f"{HAIR}1")


def effects(all_of: fx.Effects) -> Formula:
    """Steps are set apart if one has an arrow, so that no other reads as part of its trade."""
    steps = [_effect(each) for each in all_of]
    if len(steps) < 2 or not any(ARROW in step for step in steps):
        return tuple(token for step in steps for token in step)
    signed = (
        ("+", *step) if isinstance(each, fx.Gain) else _without_ones(step)
        for each, step in zip(all_of, steps, strict=True)
    )
    return tuple(token for step in signed for token in (THEN, *step))[1:]


def paths(all_of: fx.Effects, *start: str | int) -> Iterator[Place]:
    """For each icon of `effects`, the way to the value that it shows."""
    for number, effect in enumerate(all_of):
        at = *start, number
        match effect:
            case fx.Pay(cost, then):
                yield from ((*at, "cost", good.value) for good in cost)
                yield from (at, *paths(then, *at, "then"))
            case fx.Either(options):
                for index, option in enumerate(options):
                    yield from paths(option, *at, "options", index)
            case fx.Gain(own, theirs):
                yield from ((*at, "goods", good.value) for good in own)
                yield from [(*at, "opponents")] * bool(theirs)
                yield from ((*at, "opponents", good.value) for good in theirs)
            case _:
                yield from (at for token in _effect(effect) if isinstance(token, Icon))


def gist(all_of: fx.Effects, priced: bool = True) -> Formula:
    """For a small space: only the chief thing that each choice gives."""
    match all_of:
        case (fx.Pay(cost, then), *_):
            return (*goods(cost), ARROW) * priced + gist(then[-1:], priced=False)
        case (fx.Either(options, times), *_):
            return _repeated(_either(gist(option, priced=False) for option in options), times)
        case (first, *_):
            return _effect(first)
    return ()


def skill(side: Skill) -> Formula:
    later = (END_PHASE, *effects(side.end_phase)) if side.end_phase else ()
    lasts = {Lasts.ONCE: (" once",), Lasts.PERSISTENT: (" \N{INFINITY}",), None: ()}[side.lasts]
    return *effects(side.effects), *later, *lasts


def style(card: Style, longest: int = 8) -> Formula:
    gain = ("+", *goods(card.on_declare, ones=False), " on declaring") if card.on_declare else ()
    if not card.action:
        return gain
    action = effects(card.action)
    if len(action) > longest:
        action = gist(card.action)
    if card.costs:
        mix = any_mix(card)
        cost = (*goods(mix[0]), f"+{mix[1]}", ANY) if mix else _either(map(goods, card.costs))
        action = *cost, ARROW, *action
    return (*gain, THEN, *action) if gain else action


def parts(formula: Formula) -> list[Formula]:
    """The runs between which a formula may be folded.

    A figure stays with what it counts, and a step that is set apart stays whole.
    """
    runs: list[Formula] = []
    for token in formula:
        last = runs[-1][-1] if runs else None
        is_counted = isinstance(last, str) and last.strip().lstrip("+\N{MINUS SIGN}").isdigit()
        in_step = THEN in formula and last not in (None, THEN)
        runs.append((*runs.pop(), token) if is_counted or in_step else (token,))
    return runs


def _either(options: Iterable[Formula]) -> Formula:
    return tuple(token for option in options for token in ("/", *(option or NOTHING)))[1:]


def _repeated(formula: Formula, times: int) -> Formula:
    return formula if times == 1 else (*formula, f"{TIMES}{times}")


def _several(token: Icon, times: int) -> Formula:
    return (token,) * times if times < 3 else (str(times), token)


def _effect(effect: fx.Effect) -> Formula:
    return FIXED.get(type(effect)) or _trade(effect) or _map(effect) or _cards(effect)


def _trade(effect: fx.Effect) -> Formula:
    match effect:
        case fx.Pay(cost, then):
            return *goods(cost), ARROW, *effects(then)
        case fx.Either(options, times):
            return _repeated(_either(map(effects, options)), times)
        case fx.Gain(own, theirs):
            shared = (OPPONENTS, *goods(theirs)) if theirs else ()
            gained = goods(own, ones=set(own.values()) != {1} or len(own) == 1)
            return (*gained, *shared) or NOTHING
        case fx.GainAny(units):
            return str(units), ANY
        case fx.GainFewest(units):
            return str(units), ANY, "fewest"
        case fx.ForceSale(price):
            return OPPONENTS, ANY, ARROW, *lot(GOLD, price)
        case fx.Steal(units, points):
            return OPPONENTS, ARROW, str(units), ANY, *lot(Good.POINTS, points)
        case fx.Undercut(points):
            return OPPONENTS, f"\N{MINUS SIGN}{points}", GOODS[Good.POINTS]
        case fx.GoldPerRoute(gold):
            return *lot(GOLD, gold), "per route"
        case fx.GoldPerNeighbour(gold):
            return *lot(GOLD, gold), TIMES, FACILITY
    return ()


def _map(effect: fx.Effect) -> Formula:
    match effect:
        case fx.Place(times):
            return _several(PLACE, times)
        case fx.Move(times):
            return _several(MOVE, times)
        case fx.Remove(_, fx.Whose.EACH):
            return REMOVE, OPPONENTS
        case fx.Remove(times):
            return _several(REMOVE, times)
        case fx.Replace(times):
            return _several(REPLACE, times)
        case fx.Withdraw(times, then):
            return *_several(REMOVE, times), ARROW, *effects(then)
        case fx.CityMovement(times, marks_route):
            return *_several(DRIVE, times), *(PLACE,) * marks_route
        case fx.PerMarker(each):
            return *_effect(each), "per marker"
    return ()


def _cards(effect: fx.Effect) -> Formula:
    match effect:
        case fx.Build(from_deck, free):
            return BUILD, *("deck",) * from_deck, *("free",) * free
        case fx.Scrap(cards):
            return f"\N{MINUS SIGN}{cards}", FACILITY
        case fx.Reserve(cards):
            return "Keep", str(cards), FACILITY
        case fx.ExtraActions(actions):
            return "+", *_several(ACTION, actions)
        case fx.Recall(each):
            return "Recall", CHARACTER, *effects(each)
        case fx.Retrieve(then):
            return "\N{LEFT RIGHT ARROW}", CHARACTER, *effects(then)
        case fx.Load(markers):
            return str(markers), PLACE, CHARACTER
        case fx.Unload(markers, then):
            return f"\N{MINUS SIGN}{markers}", ARROW, *effects(then)
        case fx.Advance(levels, everyone, triggers):
            return *_several(ADVANCE, levels), *("all",) * everyone, *(TRIGGER,) * triggers
        case fx.Trigger(every):
            return TRIGGER, *("all",) * every
    raise NotImplementedError(f"no icons show {effect}")
