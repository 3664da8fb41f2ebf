"""Prices and abilities as rows of icons. `describe` has them in words."""

from collections.abc import Iterable

from desktop.games.colony.faces.dice import RESOURCE_ICONS
from desktop.table.paint.formula import Formula, Icon
from engines.colony import abilities as a
from engines.colony.components import Side
from engines.colony.dice import FACE, is_stable
from engines.colony.prices import Price

ARROW = Icon("colony/icons/arrow", width=0.66)
CHIPI = Icon("colony/icons/chipi")
VP = Icon("colony/icons/vp")
SHIELD = Icon("colony/icons/type_defense")
ROLLED = Icon("colony/dice/rolled")
ANY = Icon("colony/dice/pay_any")
MATCHING = Icon("colony/dice/pay_matching")
STABLE = Icon("colony/dice/stable_any")
UNSTABLE = Icon("colony/dice/unstable_any")
MOST_ICONS = 3
MOST_STEPS = 3


def dice(names: Iterable[str]) -> Formula:
    kinds = (("stable" if is_stable(die) else "unstable", FACE[die]) for die in names)
    return tuple(Icon(f"colony/dice/{kind}_{face}") for kind, face in kinds)


def price(cost: Price) -> Formula:
    return (*_faces("pay", cost.faces), *(MATCHING,) * cost.matching, *(ANY,) * cost.any)


def side(printed: Side) -> Formula:
    return (*_chart(printed), *_effect(printed))


def chief_field(printed: Side) -> str:
    """The field that the side's formula chiefly shows."""
    if printed.chart:
        return "chart"
    return "arrival" if _shows_arrival(printed) else "ability"


def _chart(printed: Side) -> Formula:
    steps = printed.chart + printed.chart_continued
    first = ", ".join(map(str, steps[:MOST_STEPS])) + "…" * (len(steps) > MOST_STEPS)
    return (first, VP) if printed.chart else ()


def _shows_arrival(printed: Side) -> bool:
    """A card that does nothing else shows what happens when it arrives."""
    return printed.arrival is not None and printed.ability in (None, a.Track())


def _effect(printed: Side) -> Formula:
    if printed.arrival is not None and _shows_arrival(printed):
        return _arrival(printed.arrival)
    return () if printed.ability is None else _ability(printed.ability)


def _arrival(arrival: a.Arrival) -> Formula:
    match arrival:
        case a.Gain(faces):
            return ("Once: ", *_faces("stable", faces))
        case a.SetTracker(value):
            return (f"Tracker {value}",)
        case a.RaiseTracker(by):
            return (f"Tracker +{by}",)
        case a.RollTracker(number, keep):
            return ("Low " if keep == "lowest" else "Top ", *_times(number, ROLLED))
        case a.FreeUpgrade():
            return ("A free 2.0",)


def _ability(ability: a.Ability) -> Formula:
    match ability:
        case a.Store(number):
            return (f"Store {number} ", STABLE)
        case a.Construct(chipis, repeatedly):
            return ("Build all / " if repeatedly else "Build 1 / ", *_times(chipis, CHIPI))
        case a.Upgrade(cost):
            return (*price(cost), ARROW, "2.0")
        case a.Produce(faces, stable, chipis):
            made = (*_faces("stable" if stable else "unstable", faces), *_times(chipis, CHIPI))
            return ("Gain ", *made, *(Icon(RESOURCE_ICONS[f]) for f in faces if len(made) == 1))
        case a.Exchange(cost):
            return (*price(cost), ARROW, STABLE)
        case a.Split(parts):
            return (ANY, "=", *_times(parts, STABLE))
        case a.Pawn(face):
            return (ANY, ARROW, *_faces("stable", [face]), ARROW, STABLE)
        case a.Tweak(reach):
            return (ANY, ARROW, STABLE, f"±{reach}")
        case a.Recycle(number):
            return (*_times(number, UNSTABLE, 1), ARROW, CHIPI)
        case a.Stabilize(number):
            return (*_times(number, UNSTABLE, 1), ARROW, STABLE)
        case a.Reroll(limit):
            return (*(("All ",) if limit is None else _times(limit, ANY)), ARROW, ROLLED)
        case a.Trade(own_rolls, _, gifts, guard):
            guards = (SHIELD,) * list(a.Guard).index(guard)
            return ("Trade: ", *_faces("stable", gifts), *_times(own_rolls, ROLLED), *guards)
        case a.Raid():
            return (ROLLED, " Steal ", STABLE)
        case a.Rob(number):
            return ("Rob all ", *_times(number, ROLLED))
        case a.Swindle(number):
            return ("Swap ", *_times(number, STABLE))
        case a.Gamble(number):
            return ("Bet ", *_times(number, STABLE))
        case a.Reactivate(upgraded_too):
            return ("Reuse any" if upgraded_too else "Reuse a 1.0",)
        case a.Vault(number):
            return ("Lock ", *_times(number, STABLE, 2))
        case a.Track(growth, deposit):
            paid = (*_faces("stable", deposit), ARROW, "+1", VP)
            grown = (f"+{growth}", VP, " a turn")
            return (*(paid if deposit else ()), *(grown if growth or not deposit else ()))
        case a.CountUpgrades(per):
            return (f"{per} × 2.0", ARROW, VP)
        case a.CountStored(per, matching):
            return (*_times(per, MATCHING if matching else STABLE), ARROW, VP)
        case a.Block(every_turn):
            return (SHIELD, " each turn" if every_turn else " once")
        case a.Fence(lowest):
            return (SHIELD, " on ", *_faces("stable", [lowest]), "+")
        case a.Absorb():
            return (SHIELD, " for ", ROLLED, "−1")
        case a.Compensate(number):
            return ("If hit ", *_times(number, ROLLED))


def _faces(kind: str, faces: Iterable[int]) -> Formula:
    return tuple(Icon(f"colony/dice/{kind}_{face}") for face in faces)


def _times(number: int, icon: Icon, most: int = MOST_ICONS) -> Formula:
    return (icon,) * number if number <= most else (f"{number}×", icon)
