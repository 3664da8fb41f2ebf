"""A colony as `hard` values it: by tuned parameters, and with the Shelters that it could build."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from engines.colony import abilities as a
from engines.colony.ai.appraisal import DIE, Appraiser, Prospects, prospects
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import TunedParams, category
from engines.colony.components import Components, Design, Side
from engines.colony.dice import HIGHEST
from engines.colony.state import Card, State

Sets: TypeAlias = tuple[tuple[str, int], ...]
"""Each kind of card that scores by a chart, and the most copies that the seat could come to own."""

SCAVENGED, FITTING, UNFITTING, EXCHANGED = 1.5, 0.8, 0.25, 0.5
"""The dice for a set that a turn brings: by itself, for each die produced, and by exchanges."""


class Collector(Appraiser):
    def __init__(
        self, box: Components, prospects: Prospects, sets: Sets, tuned: TunedParams
    ) -> None:
        super().__init__(box, prospects, tuned.foresight)
        self.sets, self.tuned = sets, tuned
        self.horizon += tuned.overtime * bool(self.turns)

    def promise(self, card: Card, ability: a.Ability | None, room: int) -> float:
        return self.tuned.paragons * super().promise(card, ability, room)

    def _income(self, ability: a.Ability | None) -> float:
        factor: float = getattr(self.tuned, category(ability))
        return factor * super()._income(ability)

    def _worth(self, cards: Sequence[Card], points: float) -> float:
        abilities = (card.ability(self.box) for card in cards)
        faces = {face for each in abilities if isinstance(each, a.Produce) for face in each.faces}
        points += self.tuned.variety * len(faces) * DIE * self.horizon
        return super()._worth(cards, points) + self.tuned.sets * self.sets_to_come(cards)

    def sets_to_come(self, cards: Sequence[Card]) -> float:
        """The points that further copies would bring, beyond what their dice buy elsewhere."""
        produced, exchanges = [0] * (HIGHEST + 1), 0.0
        for card in cards:
            if isinstance(ability := card.ability(self.box), a.Produce):
                for face in ability.faces:
                    produced[face] += 1
            elif isinstance(ability, a.Converter):
                exchanges += self.income(ability)
        best = 0.0
        for kind, most in self.sets:
            design = self.box.cards[kind]
            owned = sum(card.kind == kind and not card.upgraded for card in cards)
            more = min(most - owned, self.turns * _pace(design, produced, exchanges))
            points = _charted(design.basic, owned + more) - design.basic.points_for(owned)
            best = max(best, points - more * design.cost.size * self.tuned.waste * DIE)
        return best


def collector_outlook(state: State, box: Components, seat: int, tuned: TunedParams) -> Outlook:
    return Outlook(state, box, seat, tuned.params, collector(state, box, seat, tuned))


def collector(state: State, box: Components, seat: int, tuned: TunedParams) -> Collector:
    owned = [card.kind for card in state.players[seat].cards if not card.upgraded]
    sets = tuple(
        (kind, left + owned.count(kind))
        for kind, left in state.stacks.items()
        if box.cards[kind].basic.chart
    )
    return _collector(box, prospects(state, box, seat), sets, tuned)


_collector = lru_cache(maxsize=64)(Collector)


def _pace(design: Design, produced: Sequence[int], exchanges: float) -> float:
    """The copies that a colony can build in a turn."""
    cost = design.cost
    fitting = max(sum(min(number, produced[face]) for face, number in need) for need in cost.needs)
    dice = FITTING * fitting + UNFITTING * (sum(produced) - fitting) + EXCHANGED * exchanges
    return (SCAVENGED + dice) / cost.size


def _charted(side: Side, copies: float) -> float:
    whole, part = divmod(copies, 1)
    return (1 - part) * side.points_for(int(whole)) + part * side.points_for(int(whole) + 1)
