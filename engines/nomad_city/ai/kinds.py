"""Sorts effects into kinds, so that self-play can learn what each kind is really worth."""

from collections import defaultdict

from engines.nomad_city import effects as fx
from engines.nomad_city.ai.economy import Economy
from engines.nomad_city.goods import GOLD, POINTS, PURE

KIND_OF: dict[type, str] = {
    **dict.fromkeys((fx.Place, fx.Withdraw), "place"),
    fx.Replace: "replace",
    **dict.fromkeys((fx.Remove, fx.Highway), "remove"),
    fx.Move: "move",
    fx.CityMovement: "drive",
    **dict.fromkeys((fx.Sell, fx.ForceSale, fx.Steal), "trade"),
    **dict.fromkeys((fx.Recall, fx.Retrieve), "recall"),
    **dict.fromkeys((fx.Build, fx.ExtraActions, fx.ActNow, fx.Explore), "action"),
    **dict.fromkeys((fx.Advance, fx.Trigger), "cooperation"),
}
KINDS = (*dict.fromkeys(KIND_OF.values()), "gold", "points", "goods")


def kind_of(effect: fx.Effect) -> str:
    match effect:
        case fx.Pay(_, (first, *_)) | fx.PerMarker(first) | fx.Either(((first, *_), *_)):
            return kind_of(first)
        case fx.Gain(goods) if POINTS in goods or PURE in goods:
            return "points"
        case fx.Gain(goods) if GOLD in goods:
            return "gold"
    return KIND_OF.get(type(effect), "goods")


def by_kind(economy: Economy, effects: fx.Effects, markers: int = 1) -> dict[str, float]:
    """The economy's estimate of the effects, split up."""
    found = defaultdict[str, float](float)
    for effect in effects:
        found[kind_of(effect)] += economy.effect(effect, markers)
    return found
