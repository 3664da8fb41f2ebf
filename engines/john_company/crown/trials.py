"""Trying a favor on the Crown's plan, so that nobody is sold one that changes nothing.

Play stops again after each roll, with the same prices, so a favor that could only matter after a
roll loses nothing by waiting for it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.holdings import is_crown
from engines.john_company.crown import cubes, exchanges, rolls
from engines.john_company.crown.state import Deed, Offer
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import CrownRefusal, Favor
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

Plan: TypeAlias = Callable[[], list[Deed]]
Favors: TypeAlias = Callable[[int], Iterable[Move]]

BEYOND_THE_PLAN = (Favor.HIRING_BUY_SUPPORT, Favor.FIRMS_INVITE_INVESTMENT)
"""These add to what the Crown does after its plan: a ballot, and a further investment."""
WITHOUT_EFFECT = (Verb.CALL_ON, Favor.DIRECTOR_BLOCK_TRANSFER, Favor.MILITARY_BLOCK_TRANSFER)


class Trial:
    """The favors of one stop, each tried against the plan as it stands."""

    def __init__(self, state: State, standing: Sequence[Deed], plan: Plan, favors: Favors) -> None:
        self._state, self._standing, self._plan, self._favors = state, standing, plan, favors

    def worth_asking(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """Those that can be paid for and change something. Dice are sold as many as that takes."""
        for offer in offers:
            lots = _in_lots(offer, crown_of(self._state).cubes[offer.family])
            if (least := next(filter(self._changes, lots), None)) is not None:
                yield least

    def why_not(self, offer: Offer) -> Note | None:
        if self._changes(offer):
            return None
        move = offer.move
        if move.verb in rolls.DICE_FAVORS:
            verb, dice = rolls.DICE_FAVORS[move.verb], rolls.dice_for(move, self._standing)
            lots = _in_lots(offer, sum(crown_of(self._state).cubes))
            least = next(filter(self._changes, lots), None)
            enough = () if least is None else (least.move.amount, -least.cubes)
            kind = CrownRefusal.SAME_DICE if dice else CrownRefusal.NO_CHECK
            return note(kind, verb=verb, dice=dice, enough=enough)
        if move.verb == Favor.CHAIRMAN_DIRECT_FUNDS:
            amount = _outcome(self._standing)[Move(Verb.ALLOCATE, target=move.target)]
            return note(CrownRefusal.SAME_FUNDS, office=move.target, amount=amount)
        is_order = move.verb == Favor.PRESIDENCY_REORDER
        return note(CrownRefusal.NOBODY_ELSE_ACTS if is_order else CrownRefusal.SAME_PLAN)

    def _changes(self, offer: Offer) -> bool:
        verb = offer.move.verb
        if verb in exchanges.AT_ONCE or verb in BEYOND_THE_PLAN:
            return True
        with bought(self._state, offer):
            plan = self._plan()
        if _outcome(plan) != _outcome(self._standing):
            return True
        if verb == Favor.PRESIDENCY_REORDER:
            return any(map(self._may_change_what_follows, plan))
        return verb == Favor.COMMANDER_DICE and self._allows_another_deploy(offer)

    def _may_change_what_follows(self, deed: Deed) -> bool:
        if deed.move.verb == Verb.CALL_ON:
            return not is_crown(self._state, ids.number_of(deed.move.piece))
        return deed.move.verb != Verb.TRADE

    def _allows_another_deploy(self, offer: Offer) -> bool:
        """That is a favor of its own, which is offered only once the Army has the dice."""
        again = Move(Favor.COMMANDER_DEPLOY_AGAIN)
        with bought(self._state, offer):
            is_offered = again in self._favors(offer.family)
        return is_offered and again not in self._favors(offer.family)


@contextmanager
def bought(state: State, offer: Offer) -> Iterator[None]:
    """Suppose that the favor is paid for."""
    crown, rival = crown_of(state), cubes.rival_of(state, offer.move)
    before = crown.bought
    crown.bought = [*(it for it in before if it is not rival), offer]
    try:
        yield
    finally:
        crown.bought = before


def _in_lots(offer: Offer, most_cubes: int) -> Iterator[Offer]:
    """The offer, if so many cubes pay for it, and for dice each multiple that they pay for."""
    most = max(1, most_cubes) if offer.move.verb in rolls.DICE_FAVORS else 1
    for times in range(1, most + 1):
        if most_cubes + offer.cubes * times >= 0:
            move = replace(offer.move, amount=offer.move.amount * times)
            yield replace(offer, move=move, cubes=offer.cubes * times)


def _outcome(plan: Sequence[Deed]) -> Counter[Move]:
    """What a plan comes to, in whatever order and instalments."""
    outcome = Counter[Move]()
    for move in (deed.move for deed in plan if deed.move.verb not in WITHOUT_EFFECT):
        if move.verb == Verb.ALLOCATE:
            outcome[Move(move.verb, target=move.target)] += move.amount
        else:
            outcome[move] += 1
    return outcome
