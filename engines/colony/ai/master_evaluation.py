"""`master`'s evaluation: `hard`'s features, and those of the race to the target."""

from collections.abc import Mapping
from math import tanh

from msgspec.structs import replace

from engines.ai.evaluation import Terms
from engines.colony import abilities as a
from engines.colony.ai.aims import lacking, tallied
from engines.colony.ai.colony import Colony
from engines.colony.ai.evaluation import ColonyEvaluation, stored_dice
from engines.colony.ai.next_turn import prospect
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import shipped
from engines.colony.ai.traits import of_cards
from engines.colony.components import Components, Design
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.prices import Price
from engines.colony.rules import building
from engines.colony.state import State

WINNING, MARGIN = 4, 0.4
"""The result to which the weights are fitted: so much for the win, and so much for each point."""
DECIDED = 6
"""What the search makes of a game won. An estimate comes near it, and never passes it."""
DICE_A_POINT = 4.5
"""The usual price of a point outside a set."""
LIKELIHOODS = (1, 0.65, 0.25, 0.06)
"""The rough chance that a turn's new dice make up for none, one, two or three that are missing."""
SMALL_DEFICIT = 2
"""One at which a discard is seldom worth making."""
MISFITS, SPREAD = 1.5, 2.6
"""The dice beyond its price that a win usually takes, and how far luck moves that."""


class MasterEvaluation(ColonyEvaluation):
    tuned = replace(shipped(), attacks=1.8, defenses=1.5)
    """`hard` prizes these so highly that saving up for one would count for more than having it."""
    decay = 0.65
    names = (
        *ColonyEvaluation.names,
        *("next_of_set", "set_near", "set_production", "upgrade_near", "build_near"),
        *("next_profit", "next_purchase", "faces_kept", "crowded", "exposed", "attack_cards"),
        *("upgraded_attacks", "defense_cards", "converters", "salvage", "spare_cards"),
        *("dice_to_go", "turns_to_go", "strike", "first_strike"),
    )

    def features_in(self, outlook: Outlook) -> Terms:
        found = super().features_in(outlook)
        state, colony, turns = outlook.state, outlook.colony, outlook.appraiser.turns + 1
        dice, is_waiting = stored_dice(outlook.player), outlook.seat != state.active
        converters = sum([isinstance(it, a.Converter) for it in colony.abilities])
        found["converters"] = converters * turns
        found["faces_kept"] = len(set(dice))
        found["crowded"] = is_waiting * max(0, len(dice) + 2 - colony.room)
        found["exposed"] = is_waiting * outlook.appraiser.threat * bool(outlook.player.warehouse)
        owned = of_cards(colony.cards, colony.points, outlook.box)
        found["attack_cards"] = owned["attacks"] * turns
        found["upgraded_attacks"] = owned["upgraded_attacks"] * turns
        found["defense_cards"] = bool(owned["defenses"]) * outlook.appraiser.threat * turns
        found["salvage"] = salvage = max(0, building.deficit(state, outlook.seat) - SMALL_DEFICIT)
        found["spare_cards"] = salvage * min(3, _spare_cards(colony))
        found.update(_nearness(outlook, (*dice, *colony.production), converters))
        unknown, picks = _chipis(outlook) + is_waiting, 1 + (len(state.players) == 2)
        found["next_profit"], found["next_purchase"] = prospect(
            colony, outlook.open_stacks, tuple(sorted(dice)), unknown, picks
        )
        if outlook.target is not None:
            found.update(_race(outlook, len(dice)))
        return found

    def result(self, state: State, box: Components) -> list[float] | None:
        scores, outcome = super().result(state, box), self.game.outcome(state, box)
        if scores is None or outcome is None or state.solo:
            return scores
        return [MARGIN * it + WINNING * (seat in outcome.winners) for seat, it in enumerate(scores)]

    def lead(self, state: State, box: Components, seat: int) -> float:
        """With rivals it levels off as the chance of winning does, so forks can be averaged."""
        lead = self.lead_among(self.totals(state, box, seat), state, box, seat)
        if state.solo:
            return lead
        if (outcome := self.game.outcome(state, box)) is None:
            return DECIDED * tanh(lead / (DECIDED - 1))
        share = (seat in outcome.winners) / len(outcome.winners)
        return DECIDED * (2 * share - 1) + lead / 20


def _nearness(outlook: Outlook, dice: tuple[str, ...], converters: int) -> Mapping[str, float]:
    """Roughly how likely each kind of purchase is in the next turn."""
    state, box, colony, counts = outlook.state, outlook.box, outlook.colony, tallied(dice)
    coming = SCAVENGE_DICE + _chipis(outlook)
    eased = 0.5 * min(converters, 3) + 0.2 * (coming - SCAVENGE_DICE)

    def near(price: Price) -> float:
        missing = max(lacking(price, counts) - eased, price.size - len(dice) - coming + 1.5, 0)
        whole, part = divmod(missing, 1)
        first, second, *_ = (*LIKELIHOODS[int(whole) :], 0, 0)
        return first + part * (second - first)

    found = {"build_near": 0.0}
    for kind, left in state.stacks.items():
        if left and (design := box.cards[kind]).basic.chart:
            owned = _copies(colony, kind)
            step = design.basic.points_for(owned + 1) - design.basic.points_for(owned)
            fitting = design.cost.size - lacking(design.cost, tallied(colony.production))
            found["next_of_set"] = step * min(left, 3) / 3
            found["set_near"] = step * near(design.cost)
            found["set_production"] = max(0, fitting) * min(left, outlook.appraiser.turns + 1)
        elif left:
            found["build_near"] = max(found["build_near"], near(design.cost))
    for ability in colony.abilities:
        if isinstance(ability, a.Upgrade) and colony.upgrades:
            found["upgrade_near"] = near(ability.price) * min(
                2, max(map(colony.gain, colony.upgrades))
            )
    return found


def _race(outlook: Outlook, stored: int) -> Mapping[str, float]:
    """How far the seat is from the target in dice and in turns, and its chance to win next."""
    state, box, player, colony = outlook.state, outlook.box, outlook.player, outlook.colony
    short = (outlook.target or 0) - player.score
    needed = min(
        (
            _dice_for(short, box.cards[kind], _copies(colony, kind), left)
            for kind, left in state.stacks.items()
            if box.cards[kind].basic.chart
        ),
        default=short * DICE_A_POINT,
    )
    attacks = sum([isinstance(it, a.Raid | a.Rob) for it in colony.abilities])
    income = SCAVENGE_DICE + len(colony.production) + 0.7 * attacks
    is_next = outlook.seat == state.active
    salvage = max(0, building.deficit(state, outlook.seat) - 1)
    to_go = needed - stored - 0.7 * _chipis(outlook)
    margin = income + 0.8 * salvage - to_go - MISFITS - is_next
    strike = (1 + tanh(margin / SPREAD)) / 2
    return {
        "dice_to_go": to_go,
        "turns_to_go": max(0, to_go) / income,
        "strike": strike,
        "first_strike": strike * is_next,
    }


def _dice_for(points: int, design: Design, owned: int, left: int) -> float:
    """The fewest dice that buy so many points, with the best number of further copies."""
    side = design.basic
    return min(
        more * design.cost.size
        + max(0, points - side.points_for(owned + more) + side.points_for(owned)) * DICE_A_POINT
        # A rival takes some of those that are left.
        for more in range(min(left, 1 + 2 * left // 3) + 1)
    )


def _chipis(outlook: Outlook) -> int:
    """Those that can be rolled in the next turn."""
    return min(outlook.player.chipis, outlook.box.limits.chipis_a_turn)


def _copies(colony: Colony, kind: str) -> int:
    return sum([card.kind == kind and not card.upgraded for card in colony.cards])


def _spare_cards(colony: Colony) -> int:
    """Those that could be discarded for a point at most, and leave the colony working."""
    designs = colony.appraiser.box.cards
    return sum(
        designs[card.kind].side(card.upgraded).points <= 1
        and not isinstance(ability, a.Construct | a.Store | a.Track | None)
        for card, ability in zip(colony.cards, colony.abilities, strict=True)
    )
