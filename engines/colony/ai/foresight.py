"""A colony as `hard` values it: by tuned parameters, and with the Shelters that it could build."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from engines.ai.styles import Leanings
from engines.colony import abilities as a
from engines.colony.ai.appraisal import DIE, Appraiser, Profile, Prospects, Taste, prospects
from engines.colony.ai.params import TunedParams
from engines.colony.ai.traits import category
from engines.colony.components import Components, Side
from engines.colony.prices import Price
from engines.colony.state import Card, State

Sets: TypeAlias = tuple[tuple[str, int], ...]
"""Each kind of card that scores by a chart, and the most copies that the seat could come to own."""

SCAVENGED, FITTING, UNFITTING, EXCHANGED = 1.5, 0.8, 0.25, 0.5
"""The dice for a set that a turn brings: by itself, for each die produced, and by exchanges."""


class Collector(Appraiser):
    def __init__(
        self, box: Components, prospects: Prospects, sets: Sets, tuned: TunedParams, taste: Taste
    ) -> None:
        super().__init__(box, prospects, tuned.foresight, taste)
        self.sets, self.tuned = sets, tuned
        self.horizon += tuned.overtime * bool(self.turns)

    def promise(self, card: Card, ability: a.Ability | None, room: int) -> float:
        return self.tuned.paragons * super().promise(card, ability, room)

    def income(self, ability: a.Ability | None) -> float:
        factor: float = getattr(self.tuned, category(ability))
        return factor * super().income(ability)

    def _worth(self, cards: Sequence[Card], profiles: Sequence[Profile]) -> float:
        sets = self.tuned.sets * self.sets_to_come(cards, profiles)
        return super()._worth(cards, profiles) + sets

    def _face_worth(self) -> float:
        return super()._face_worth() + self.tuned.variety * DIE * self.horizon

    def sets_to_come(self, cards: Sequence[Card], profiles: Sequence[Profile]) -> float:
        """The points that further copies would bring, beyond what their dice buy elsewhere."""
        produced = tuple(sorted([face for profile in profiles for face in profile.faces]))
        exchanges = sum(
            [it.income for it in profiles if it.exchanges and isinstance(it.ability, a.Converter)]
        )
        best, basic = 0.0, [card.kind for card in cards if not card.upgraded]
        for kind, most in self.sets:
            design, owned = self.box.cards[kind], basic.count(kind)
            dice = SCAVENGED + _produced_for(design.cost, produced) + EXCHANGED * exchanges
            more = min(most - owned, self.turns * dice / design.cost.size)
            points = _charted(design.basic, owned + more) - design.basic.points_for(owned)
            best = max(best, points - more * design.cost.size * self.tuned.waste * DIE)
        return best


def collector(
    state: State, box: Components, seat: int, tuned: TunedParams, leanings: Leanings
) -> Collector:
    owned = [card.kind for card in state.players[seat].cards if not card.upgraded]
    sets = tuple(
        [
            (kind, left + owned.count(kind))
            for kind, left in state.stacks.items()
            if box.cards[kind].basic.chart
        ]
    )
    return _collector(box, prospects(state, box, seat), sets, tuned, tuple(leanings.items()))


_collector = lru_cache(maxsize=256)(Collector)


@lru_cache(maxsize=4096)
def _produced_for(cost: Price, faces: tuple[int, ...]) -> float:
    """The dice towards this cost that producing these faces is worth."""
    fitting = max(sum(min(size, faces.count(face)) for face, size in need) for need in cost.needs)
    return FITTING * fitting + UNFITTING * (len(faces) - fitting)


def _charted(side: Side, copies: float) -> float:
    whole, part = divmod(copies, 1)
    return (1 - part) * side.points_for(int(whole)) + part * side.points_for(int(whole) + 1)
