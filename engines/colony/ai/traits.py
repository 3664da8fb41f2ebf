"""The traits by which a style, or what `master` has learned, leans towards an action.

A card's traits are those of owning it, so a build, an upgrade and a discard differ by the cards
that they leave.
"""

from collections import Counter
from collections.abc import Iterable

from engines.colony import abilities as a
from engines.colony.components import Components, Side
from engines.colony.rules.exchange import Exchanger
from engines.colony.state import Card

POINTS = "points"
UPGRADES = "upgrades"
FACES_MADE = "faces_made"
"""The different faces that the colony produces."""
DICE_KEPT = "dice_kept"
CHIPIS = "chipis"
"""Those that Construction gives for a turn without building."""
DISCARDS = "discards"
DICE_SALVAGED = "dice_salvaged"
"""Those that a discard brings."""
DEALS = "deals"


def category(ability: a.Ability | None) -> str:
    """The trait, the parameter and the feature of the evaluation under which an ability comes."""
    match ability:
        case a.Produce():
            return "production"
        case a.Store() | a.Vault():
            return "storage"
        case a.Construct():
            return "construction"
        case a.Upgrade():
            return "upgrading"
        case a.Trade():
            return "trades"
        case a.Reactivate() | a.Gamble():
            return "tricks"
        case a.Raid() | a.Rob() | a.Swindle():
            return "attacks"
        case a.Block() | a.Fence() | a.Absorb() | a.Compensate():
            return "defenses"
    return "exchanges" if isinstance(ability, Exchanger) else "paragons"


def of_side(side: Side, upgraded: bool) -> dict[str, float]:
    """A card counts under its category, and once upgraded also as `upgraded_<category>`."""
    name = "shelters" if side.chart else category(side.ability)
    return {name: 1, f"upgraded_{name}": 1, UPGRADES: 1} if upgraded else {name: 1}


def of_cards(cards: Iterable[Card], points: int, box: Components) -> Counter[str]:
    traits, faces = Counter({POINTS: points}), set[int]()
    for card in cards:
        side = box.cards[card.kind].side(card.upgraded)
        traits.update(of_side(side, card.upgraded))
        if isinstance(side.ability, a.Produce):
            faces.update(side.ability.faces)
    traits[FACES_MADE] = len(faces)
    return traits


def of_discard(dice: int) -> dict[str, float]:
    return {DISCARDS: 1, DICE_SALVAGED: dice}
