"""Each card, tile and board in our own words, from the data. For hovering and for labels."""

from collections.abc import Iterable, Mapping

from engines.core.wording import capitalised, counted, listed
from engines.nomad_city import effects as fx
from engines.nomad_city.components import (
    Character,
    Components,
    Department,
    Event,
    Facility,
    Lasts,
    Level,
    Skill,
    Style,
)
from engines.nomad_city.effects import Where, Whose
from engines.nomad_city.goods import GOLD, POINTS, RESOURCES, Good, Goods
from engines.nomad_city.ids import part_id
from engines.nomad_city.vocabulary import Side

GOODS = {
    Good.ORIROCK: "Orirock",
    Good.SHARD: "Originium Shard",
    Good.ORIRON: "Oriron",
    Good.PURE: "Pure Originium",
    Good.GOLD: "Gold",
    Good.POINTS: "points",
}
WHERE = {
    Where.ANYWHERE: "",
    Where.ROUTES: " on a route",
    Where.CITY: " on your city's site",
    Where.HERE: " on this site or a route that touches it",
    Where.ROUTES_HERE: " on a route that touches this site",
}
TRIGGERING = "When a card says trigger, you use one framed level that you have reached."
FIXED: dict[type[fx.Kind], str] = {
    fx.Explore: "Explore, paying the toll",
    fx.Collect: "collect resources now, paying tolls",
    fx.CopyNeighbour: "repeat the entry effect of an adjacent facility that is not multicoloured",
    fx.TakeFirstPlayer: "become the first player of the next round",
    fx.Bury: "put a facility from the market under the deck",
    fx.Restock: "shuffle the market into the deck and deal a new one",
    fx.ActNow: "take a main action that is not a special action",
    fx.BothSides: "you may use both sides of a Character that you reveal later this turn",
    fx.SwitchDepartment: "activate another department and take its reward for your level",
    fx.DropBack: "drop back a level and take that level's reward",
}


def advancing(box: Components) -> str:
    """How levels are gained, with the starting Characters that give one."""
    names = [
        box.characters[card].name
        for card in box.starting_hand(module=True)
        if any(
            isinstance(effect, fx.Advance)
            for side in Side
            for effect in fx.within(box.abilities[part_id(card, side)])
        )
    ]
    such = f" as {listed(names)} {'does' if len(names) == 1 else 'do'}," if names else ""
    return f"You gain a level when a card says advance,{such} and once as the Red Zone opens."


def lot(good: Good, amount: int) -> str:
    return counted(amount, "point") if good is POINTS else f"{amount} {GOODS[good]}"


def goods(bundle: Mapping[Good, int]) -> str:
    return listed(lot(good, amount) for good, amount in bundle.items() if amount)


def payment(cost: Mapping[Good, int]) -> str:
    return f"{'lose' if list(cost) == [POINTS] else 'pay'} {goods(cost)}"


def condition(effect: fx.Effect) -> str:
    """What a conditional effect asks for."""
    match effect:
        case fx.Pay(cost):
            return payment(cost)
        case fx.Withdraw(times):
            return f"remove {times} of your influence"
        case fx.Unload(markers):
            return f"take {counted(markers, 'marker')} off this card"
    raise NotImplementedError(f"{effect} has no price")


def sentence(text: str) -> str:
    return f"{capitalised(text)}." if text else ""


def _times(times: int) -> str:
    return {1: "", 2: " twice"}.get(times, f" {times} times")


def clause(box: Components, effects: fx.Effects) -> str:
    """The effects as one clause, in lower case and without a full stop."""
    # After a choice, a comma would seem to continue its last option.
    choice = any(isinstance(effect, fx.Either) for effect in effects[:-1])
    return ("; then " if choice else ", then ").join(
        _effect(box, it) for it in effects
    ) or "do nothing"


def _alternatives(box: Components, options: tuple[fx.Effects, ...]) -> str:
    clauses = [clause(box, option) for option in options]
    return "; or ".join(clauses) if any("," in each for each in clauses) else listed(clauses, "or")


def text(box: Components, effects: fx.Effects) -> str:
    """The effects as sentences."""
    return " ".join(sentence(_effect(box, effect)) for effect in effects)


def _effect(box: Components, effect: fx.Effect) -> str:
    return (
        FIXED.get(type(effect))
        or _trade(box, effect)
        or _map(effect)
        or _city(box, effect)
        or _cards(box, effect)
    )


def _trade(box: Components, effect: fx.Effect) -> str:
    match effect:
        case fx.Pay() | fx.Withdraw() | fx.Unload():
            return f"{condition(effect)} to {clause(box, effect.then)}"
        case fx.Either(options, 1):
            return f"either {_alternatives(box, options)}"
        case fx.Either(options, times):
            return f"choose{_times(times)}: {_alternatives(box, options)}"
        case fx.Gain(own, theirs):
            return f"gain {goods(own)}" + (
                f"; each opponent gains {goods(theirs)}" if theirs else ""
            )
        case fx.GainAny(units):
            return f"gain {units} in any mix of Orirock, Originium Shard and Oriron"
        case fx.GainFewest(units):
            return f"gain {units} of the common resource that you have least of"
        case fx.Sell(prices):
            return "sell any resources for Gold: " + listed(
                f"{GOODS[g]} {n}" for g, n in prices.items() if g in RESOURCES
            )
        case fx.ForceSale(price, everyone):
            who = "every player" if everyone else "any one player"
            return f"make {who} sell all of one common resource for {price} Gold each"
        case fx.Steal(units, points):
            both = f"you both gain {lot(POINTS, points)}"
            return f"take up to {units} of one common resource from an opponent; {both}"
        case fx.Undercut(points):
            return f"make an opponent lose {lot(POINTS, points)}"
    return ""


def _influence(times: int, whose: Whose) -> str:
    return {
        Whose.ANYONE: f"{times} influence",
        Whose.OWN: f"{times} of your influence",
        Whose.OPPONENTS: f"1 influence each of {counted(times, 'opponent')}",
        Whose.EACH: "1 influence of every player, yours too",
    }[whose]


def _map(effect: fx.Effect) -> str:
    match effect:
        case fx.Place(times, on):
            return f"place {times} influence{WHERE[on]}"
        case fx.Move(times, True):
            return f"make up to {counted(times, 'move')} with your influence"
        case fx.Move(1):
            return "move 1 of your influence"
        case fx.Move(times):
            return f"make {times} moves with your influence"
        case fx.Remove(times, whose):
            return f"remove {_influence(times, whose)}"
        case fx.Replace(times, whose, on_sites):
            return f"replace {_influence(times, whose)}" + (" on a site" if on_sites else "")
        case fx.Highway(points):
            amends = f"whoever loses influence gains {lot(POINTS, points)}"
            return f"clear a route and make it a toll-free highway; {amends}"
        case fx.GoldPerRoute(gold):
            return f"gain {gold} Gold for each of your influence on routes"
        case fx.CityMovement():
            words = "move your city" + _times(effect.times)
            words += (
                " to an adjacent site with your influence" if effect.to_influence else " for free"
            )
            words += ", moving the influence in its way instead of removing it" * effect.displaces
            return words + ", and place 1 influence on the route it took" * effect.marks_route
    return ""


def _facility_name(box: Components, kind: str) -> str:
    """A draft may name one that does not exist."""
    return box.facilities[kind].name if kind in box.facilities else kind


def _city(box: Components, effect: fx.Effect) -> str:
    match effect:
        case fx.Build(from_deck, free, dearest):
            what = "any facility in the deck" if from_deck else "a facility"
            limit = "" if dearest is None else f" worth up to {dearest} Gold"
            return f"build {what}{limit} {'for free' if free else 'at its cost'}"
        case fx.Extend(kind):
            return f"add a spare {_facility_name(box, kind)} for free, if you wish"
        case fx.GoldPerNeighbour(gold):
            tower = _facility_name(box, box.city.tower)
            return f"gain {gold} Gold for each facility beside your {tower}"
        case fx.Scrap(cards):
            return f"box up to {cards} differently named facilities from the market"
        case fx.Reserve(cards):
            return f"keep up to {cards} differently named market facilities here, to build later"
        case fx.PerMarker(each, most):
            limit = "" if most is None else f", up to {most}"
            return f"{_effect(box, each)} for each of your markers on this card{limit}"
        case fx.ExtraActions(actions, special):
            but = "" if special else ", but no special action"
            return f"take {counted(actions, 'more main action')} this turn{but}"
    return ""


def _cards(box: Components, effect: fx.Effect) -> str:
    match effect:
        case fx.Recall(each):
            return f"take back your discarded Characters, and for each {clause(box, each)}"
        case fx.Load(markers):
            return f"put up to {markers} of your markers on this card"
        case fx.Advance():
            who = "advance every player" if effect.everyone else "advance"
            which = "another corporation" if effect.elsewhere else "one corporation"
            more = ", and trigger one of its effects" * effect.triggers
            return f"{who} {counted(effect.levels, 'level')} with {which}{more}"
        case fx.Trigger(every):
            if every:
                return "trigger every effect that you have unlocked with one corporation"
            return "trigger a corporation effect that you have unlocked"
        case fx.Dispatch(consolation):
            return f"draw Operators, and swap a Character for one or gain {goods(consolation)}"
        case fx.Retrieve(then):
            return f"swap your whole hand for one discarded Character, then {clause(box, then)}"
    raise NotImplementedError(f"no words describe {effect}")


def _joined(parts: Iterable[str]) -> str:
    return " ".join(part for part in parts if part)


def facility(box: Components, card: Facility) -> str:
    """A facility's effects in words. Its name, colour, points and prices are fields of the card."""
    discount = f"Costs {goods(card.discount)} less for each of red, blue and yellow in your city."
    unique = "Unique: one in a city."
    return _joined([text(box, card.entry), discount * bool(card.discount), unique * card.unique])


def facility_cost(card: Facility) -> str:
    return "" if card.set_aside else f"{goods(card.cost)}, or {lot(GOLD, card.gold_cost)}"


def event_options(box: Components, card: Event) -> list[str]:
    return [text(box, option) or "Nothing." for option in card.options]


def style(box: Components, card: Style) -> str:
    gains = f" and gains {goods(card.on_declare)}" if card.on_declare else ""
    action = special(box, card) or "It has no special action."
    return f"Each declaration scores {lot(POINTS, card.points)}{gains}. {action}"


def special(box: Components, card: Style) -> str:
    if not card.action:
        return ""
    limit = "once a round" + ("" if card.uses is None else f", {counted(card.uses, 'use')} in all")
    cost = f"{_costs(card)} to " if card.costs else ""
    action = f"Special action, {limit}: {cost}{clause(box, card.action)}."
    return _joined([action, "No Character in that turn." * card.bars_character])


def any_mix(card: Style) -> tuple[Goods, int, list[Good]] | None:
    """If a style's costs are every mix of two goods: what they share, how many, and of which."""
    first, *others = card.costs
    fixed = {good: n for good, n in first.items() if all(each.get(good) == n for each in others)}
    mixed = [
        good for good in Good if good not in fixed and any(good in each for each in card.costs)
    ]
    totals = {sum(each.values()) - sum(fixed.values()) for each in card.costs}
    if len(mixed) != 2 or totals != {len(others)}:
        return None
    shares = {each.get(mixed[0], 0) for each in card.costs}
    return (fixed, len(others), mixed) if len(shares) == len(card.costs) else None


def _costs(card: Style) -> str:
    if (found := any_mix(card)) is None:
        return listed(map(payment, card.costs), "or")
    fixed, units, mixed = found
    mix = f"{units} in any mix of {listed(GOODS[good] for good in mixed)}"
    return f"pay {goods(fixed)} and {mix}" if fixed else f"pay {mix}"


def skill(box: Components, side: Skill) -> str:
    when = "In each End Phase" if side.lasts is Lasts.PERSISTENT else "In this End Phase"
    return _joined(
        [
            text(box, side.effects),
            "Your removed influence may go onto this card." * side.shelters,
            f"In each payment up to {side.substitutes} of them may stand for common resources."
            * bool(side.substitutes),
            f"{when}, {clause(box, side.end_phase)}." * bool(side.end_phase),
            "Once: the card then leaves the game." * (side.lasts is Lasts.ONCE),
            f"Persistent: the card stays in play{' until it is empty' * side.until_empty}."
            * (side.lasts is Lasts.PERSISTENT),
        ]
    )


def character(box: Components, card: Character) -> str:
    """A Character's two sides in words, a line each."""
    sides = ((side.title(), card.skill(side)) for side in Side)
    return "\n".join(f"{title}, {side.name}: {skill(box, side)}" for title, side in sides)


def department(box: Components, tile: Department) -> str:
    return "\n".join(
        f"Level {level}: {text(box, reward) or 'No reward.'}"
        for level, reward in tile.rewards.items()
    )


def level(box: Components, space: Level, number: int, department: str | None = None) -> str:
    """A space of a Corporation board. With the active department, what that pays there."""
    reward, by_tile = space.reward, ""
    if space.department and department is not None:
        reward += box.departments[department].rewards.get(number, ())
    elif space.department:
        by_tile = "On arrival, by the active department. " + " ".join(
            f"{tile.name}: {clause(box, tile.rewards.get(number, ()))}."
            for tile in box.departments.values()
        )
    arrival = f"On arrival: {text(box, reward)}" * bool(reward)
    triggered = f"When triggered: {text(box, space.effect)}" * bool(space.effect)
    return _joined([arrival, by_tile, triggered]) or "No reward."
