"""What a plan, a card or an investment is like, for the styles and for what `master` learns."""

from engines.ai.styles import Traits
from engines.compania.components import Building, Components, Frame
from engines.compania.effects import AreaAction, Gain
from engines.compania.ids import read_slot
from engines.compania.vocabulary import Verb
from engines.core.moves import Move

HIGH_DIE = 3
"""The least face of a high die."""


def of_tile(action: AreaAction, times: float) -> Traits:
    """The traits of controlling a tile. A gain is had so many `times`."""
    if not isinstance(action, Gain):
        return {"areas": 1, "workshops": 1}
    goods, choice = action.goods, action.one_of
    chosen = max(choice.machines, choice.electricity)
    return {
        "areas": 1,
        "resources": (goods.machines + goods.electricity + chosen) * times,
        "crystal": goods.crystal * times,
        "cards": max(0, goods.cards * times - action.discard),
        "dice": goods.shipyard * times,
        "workers": goods.labor * times,
    }


def of_die(face: int) -> Traits:
    return {"high_dice": 1} if face >= HIGH_DIE else {}


def of_building(host: Building, extending: bool) -> Traits:
    """An extension counts as the frame of its host."""
    return {
        "extensions" if extending else "new_buildings": 1,
        "trade_cards": host.frame.counts_as(Frame.TRANSACTION),
        "area_cards": host.frame.counts_as(Frame.AREA),
    }


def of_purchase(box: Components, move: Move) -> Traits:
    """The traits of any move of the Company Phase."""
    if move.verb in (Verb.BUILD, Verb.EXTEND):
        return of_building(box.cards[move.target or move.piece], move.verb == Verb.EXTEND)
    if move.verb == Verb.INVEST:
        key, level = read_slot(move.target)
        tile = box.investments[key]
        return {
            "investments": 1,
            "outlay": tile.abilities[level].price,
            f"{tile.phase}_abilities": 1,
        }
    return {}
