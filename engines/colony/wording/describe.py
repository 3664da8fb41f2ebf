"""Dice, prices and cards in our own words, from the data."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engines.colony import abilities as a
from engines.colony.components import Design, Side
from engines.colony.dice import FACE, FACES, HIGHEST, is_stable
from engines.colony.prices import Price
from engines.core.components import Source
from engines.core.wording import counted, listed, stand_in_footnote

RESOURCES = {
    1: "Scrap Metal",
    2: "GMO",
    3: "Protein",
    4: "Polymer Fabric",
    5: "Fiber",
    6: "Uranium",
}
GUARDS = {
    a.Guard.NONE: "no attack",
    a.Guard.FIRST_ATTACK: "the first attack",
    a.Guard.ALL_ATTACKS: "every attack",
}
AIMS: dict[type, str] = {
    a.Split: "to break up",
    a.Pawn: "to pawn",
    a.Tweak: "to turn higher or lower",
    a.Recycle: "for a CHIPI apiece",
    a.Stabilize: "to make stable",
    a.Reroll: "to roll again",
}
"""Why dice are laid on each Exchange card that has no price."""
COST_PARTS = {"faces": "faces", "matching": "matching dice", "any": "dice of any face"}
CHART = ("chart", "chart_continued")


def die(name: str) -> str:
    """The name of a die's resource. Only an unstable one says which sort it is."""
    return RESOURCES[FACE[name]] if is_stable(name) else f"unstable {RESOURCES[FACE[name]]}"


def dice(names: Iterable[str]) -> str:
    return listed(f"{number} {die(name)}" for name, number in sorted(Counter(names).items()))


def lots(choices: Sequence[Sequence[str]]) -> str:
    if any(len(lot) > 1 for lot in choices):
        return "; or ".join(map(dice, choices))
    return "a die of any face" if len(choices) == len(FACES) else listed(map(dice, choices), "or")


def price(cost: Price) -> str:
    parts = _resources(cost.faces)
    if cost.matching:
        parts.append(counted(cost.matching, "matching die|matching dice"))
    if cost.any:
        parts.append(counted(cost.any, "die of any face|dice of any face"))
    return listed(parts)


def name(design: Design, upgraded: bool = False) -> str:
    return f"{design.name} 2.0" if upgraded else design.name


def card(design: Design, upgraded: bool = False) -> str:
    """All that one side does, apart from its fixed points."""
    side = design.side(upgraded)
    sentences = []
    if side.arrival is not None:
        sentences.append(f"When {'upgraded' if upgraded else 'built'}, {arrival(side.arrival)}.")
    if side.ability is not None:
        sentences.append(ability(side.ability))
    if side.chart:
        steps = ", ".join(map(str, side.chart + side.chart_continued))
        sentences.append(f"Copies that show this side score as a set: {steps} VP.")
    return " ".join(sentences) or "It has no ability."


def new_ability(design: Design, upgraded: bool) -> str:
    effect = design.side(upgraded).ability
    assert effect is not None
    return f"{name(design, upgraded)}: {ability(effect)}"


def stand_ins(design: Design, upgraded: bool = False) -> str:
    """Which of one side's values are ours and not the printed ones; empty if none is.

    The basic side's text tells of the 2.0 side too, and so does its footnote.
    """
    shared = (field for field in design.stand_ins() if field not in ("cost", "basic", "upgraded"))
    ours = [f"the {field}" for field in shared]
    ours += [] if upgraded else _cost_stand_ins(design)
    ours += (f"the {value}" for value in _side_stand_ins(design.side(upgraded)))
    if not upgraded:
        ours += (f"the 2.0 side's {value}" for value in _side_stand_ins(design.upgraded))
    return stand_in_footnote(ours)


def _cost_stand_ins(design: Design) -> list[str]:
    asked = [field for field in COST_PARTS if getattr(design.cost, field)]
    ours = [field for field in asked if design.source_of("cost", field) is Source.STAND_IN]
    if asked and ours == asked:
        return ["the cost"]
    return [f"the cost's {COST_PARTS[field]}" for field in ours]


def _side_stand_ins(side: Side) -> Iterator[str]:
    for field in side.stand_ins():
        if field == "points":
            yield "VP"
        elif field in ("ability", "arrival"):
            is_mixed = any(path.startswith(f"{field}.") for path in side.sources)
            yield f"{field}{', in part' * is_mixed}"
    steps = [(field, n) for field in CHART for n in range(len(getattr(side, field)))]
    copies = [n for n, step in enumerate(steps, 1) if side.source_of(*step) is Source.STAND_IN]
    if copies and copies[0] > 1 and copies == list(range(copies[0], len(steps) + 1)):
        yield f"chart beyond {counted(copies[0] - 1, 'copy|copies')}"
    elif copies:
        yield f"chart's {'step' if len(copies) == 1 else 'steps'} {listed(map(str, copies))}"


def arrival(effect: a.Arrival) -> str:
    match effect:
        case a.Gain(faces):
            return f"gain {_stable(faces)}"
        case a.SetTracker(value):
            return f"set its tracker to {value}"
        case a.RaiseTracker(by):
            return f"raise its tracker by {by}"
        case a.RollTracker(1):
            return "roll a die as its tracker"
        case a.RollTracker(number, keep):
            return f"roll {number} dice and make the {keep} its tracker"
        case a.FreeUpgrade():
            return "you may upgrade another card for nothing"


def ability(effect: a.Ability) -> str:
    match effect:
        case a.Store(number):
            return f"Keeps up to {number} stable dice between your turns."
        case a.Construct(chipis, repeatedly):
            builds = "any number of cards" if repeatedly else "one card"
            return f"Build {builds} a turn. If you build none, gain {counted(chipis, 'CHIPI')}."
        case a.Upgrade(cost):
            return f"Once a turn, pay {price(cost)} to turn a card to its 2.0 side."
        case a.Produce(faces, stable, chipis):
            made = _resources(faces, "stable " if stable else "unstable ")
            return f"Each turn, gain {listed(made + [counted(chipis, 'CHIPI')] * bool(chipis))}."
        case a.Exchange(cost):
            return f"Pay {price(cost)} for a stable die of your choice."
        case a.Split(parts):
            return f"Break one die into {parts} stable dice whose faces add up to it."
        case a.Pawn(face):
            pawned = f"a stable {RESOURCES[face]}"
            return f"Turn any die into {pawned}, or {pawned} into any stable die."
        case a.Tweak(reach):
            step = "1" if reach == 1 else f"up to {reach}"
            return f"Turn a die into a stable one {step} higher or lower. 6 and 1 do not meet."
        case a.Recycle(number):
            return f"Hand in {_up_to(number, 'unstable ')} for a CHIPI{' each' * (number > 1)}."
        case a.Stabilize(number):
            return f"Make {_up_to(number, 'unstable ')} stable."
        case a.Reroll(limit):
            return f"Roll {'any number of your dice' if limit is None else _up_to(limit)} again."
        case a.Trade():
            return _trade(effect)
        case a.Raid():
            return _raid(effect)
        case a.Rob(number):
            rolled = counted(number, "die|dice")
            return f"Roll {rolled}. For each, take a die of that face from every other Warehouse."
        case a.Swindle(number):
            return (
                f"Swap {_up_to(number)} in another Warehouse for as many of yours, of other faces."
            )
        case a.Gamble(number):
            return (
                f"Before you scavenge, stake {_up_to(number)}. Gain a copy of each stable die "
                "rolled that matches a stake. If none does, the stakes are lost."
            )
        case a.Reactivate(upgraded_too):
            sides = "on either side" if upgraded_too else "that is not upgraded"
            return f"Use a Production, Exchange, Trade or Attack card {sides} once more."
        case a.Vault(number):
            return f"Keeps up to {number} more stable dice, safe from attacks and closed to trades."
        case a.Track():
            return _track(effect)
        case a.CountUpgrades(per):
            return f"Worth 1 VP for every {per} of your upgraded cards."
        case a.CountStored(per, matching):
            alike = "matching " if matching else ""
            return f"Worth 1 VP for every {per} {alike}dice in store at the end of your turn."
        case a.Block(every_turn):
            when = "in each opponent's turn" if every_turn else "between your turns"
            return f"Stops one attack {when}."
        case a.Fence(lowest):
            return (
                f"Once between your turns, roll when attacked. On {lowest} or more, the attack "
                "fails and you keep the die."
            )
        case a.Absorb():
            return (
                "Stops one attack between your turns and loses 1 from its tracker, while it lasts."
            )
        case a.Compensate(number):
            return (
                f"Stops nothing, but an attack puts {counted(number, 'rolled die|rolled dice')} "
                "here for you to collect in your turn."
            )


def _resources(faces: Iterable[int], kind: str = "") -> list[str]:
    return [f"{n} {kind}{RESOURCES[face]}" for face, n in sorted(Counter(faces).items())]


def _stable(faces: Iterable[int]) -> str:
    return listed(_resources(faces, "stable "))


def _up_to(number: int, kind: str = "") -> str:
    return f"one {kind}die" if number == 1 else f"up to {number} {kind}dice"


def _trade(effect: a.Trade) -> str:
    rewards = []
    if effect.gifts:
        rewards.append(f"you each gain {_stable(effect.gifts)}")
    if effect.own_rolls:
        rewards.append(f"you gain {counted(effect.own_rolls, 'rolled die|rolled dice')}")
    if effect.partner_rolls:
        rewards.append(f"they gain {counted(effect.partner_rolls, 'rolled die|rolled dice')}")
    if effect.guard is not a.Guard.NONE:
        rewards.append(f"you ignore {GUARDS[effect.guard]} until your next turn")
    deal = f" If they agree, {listed(rewards)}." if rewards else ""
    return f"Offer another player a trade of stable dice.{deal}"


def _raid(effect: a.Raid) -> str:
    lost = f" On a {effect.lost_on}, lose this card." if effect.lost_on else ""
    return (
        f"Roll a die. On a {effect.haul_on}, gain {_stable(effect.haul)}. On a {effect.pick_on}, "
        f"take a die from another Warehouse.{lost} Otherwise an opponent hands you one of theirs."
    )


def _track(effect: a.Track) -> str:
    text = f"Worth its tracker in VP, {HIGHEST} at most."
    if effect.growth:
        text += f" It rises by {effect.growth} as each of your turns begins."
    if effect.deposit:
        text += f" Pay {_stable(effect.deposit)} to raise it by 1, as often as you like."
    return text
