"""What a favor would do to the checks of the Crown's plan, and what that plan leaves undone."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from engines.core.events import Note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import routes
from engines.john_company.common.company import acting, treasuries
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.common.ships import unfitted
from engines.john_company.components import Components
from engines.john_company.crown import exchanges, rolls, trials
from engines.john_company.crown.state import Deed, Offer, Stop
from engines.john_company.crown.survey import crown_of, presides
from engines.john_company.crown.vocabulary import Business, Favor
from engines.john_company.crown_steps import commander, deeds, governors, presidency
from engines.john_company.rules.offices import trade
from engines.john_company.state import State, copy_of
from engines.john_company.vocabulary import Refusal, Verb

MEANT_TO_CANCEL: dict[str, Verb] = {
    Favor.COMMANDER_STOP: Verb.DEPLOY,
    Favor.GOVERNOR_IDLE: Verb.ADMINISTER,
}


class Change(Struct, frozen=True):
    """A check of the plan without a favor and with it. None stands for no such check."""

    before: Move | None
    after: Move | None
    takings: tuple[int, int] = (0, 0)
    """What a Trade's success would bring the Company, before and after."""

    @property
    def dropped_regions(self) -> list[str]:
        if self.before is None or self.after is None or self.after.verb != Verb.TRADE:
            return []
        return [
            it for it in ids.each_of(self.before.piece) if it not in ids.each_of(self.after.piece)
        ]

    def is_loss_by(self, favor: Move) -> bool:
        """Whether the check is cancelled or shrunk, which the favor does not ask for."""
        if self.before is None:
            return False
        if self.after is None:
            return MEANT_TO_CANCEL.get(favor.verb) != self.before.verb
        has_fewer = rolls.dice_of(self.after) < rolls.dice_of(self.before)
        is_starved = self.after.verb == Verb.TRADE and favor.verb != Favor.TRADE_DICE and has_fewer
        return is_starved or self.takings[1] < self.takings[0]


class Shortfall(Struct, frozen=True):
    """A check that the Crown will not make, since it cannot roll the dice that it wants."""

    verb: Verb
    wanted: int
    means: int
    """The dice that it could roll, or the pounds with which to buy them."""
    bar: Note | None = None
    """What would rule the check out, whatever its means."""


def _procedure(board: State, business: Business) -> deeds.Procedure | None:
    procedures: dict[Business, deeds.Procedure] = {
        Business.PRESIDENCY: partial(presidency.procedure, board.task.subject),
        Business.COMMANDER: partial(commander.procedure, board.task.subject),
        Business.GOVERNOR: partial(governors.administering, board.task.subject),
        Business.GOVERNOR_GENERAL: governors.governing,
        Business.CHINA: governors.sailing,
    }
    return procedures.get(business)


def changes(board: State, box: Components, offer: Offer) -> list[Change]:
    """Each check that the favor would change at the open stop."""
    stop = crown_of(board).stop
    procedure = None if stop is None else _procedure(board, stop.business)
    if stop is None or procedure is None or offer.move.verb in exchanges.AT_ONCE:
        return []
    trial = copy_of(board)
    with trials.bought(trial, offer):
        old, new = rolls.checks(stop.plan), rolls.checks(deeds.rehearse(trial, box, procedure))
    return [
        Change(before, after, (_takings(board, box, before), _takings(board, box, after)))
        for before, after in ((old.get(it), new.get(it)) for it in old | new)
        if before != after
    ]


def _takings(board: State, box: Components, check: Move | None) -> int:
    if check is None or check.verb != Verb.TRADE:
        return 0
    regions = tuple(ids.each_of(check.piece))
    route = routes.best_routes(board, box, regions[0]).get(regions, ())
    return trade.proceeds(board, box, regions[0], board.seats, route)[0]


def is_idle_call(board: State, call: Move, following: Move | None) -> bool:
    """Whether a step calls on a position of the Crown's that will then do nothing."""
    if call.verb != Verb.CALL_ON or not is_crown(board, ids.number_of(call.piece)):
        return False
    return following is None or following.verb in (Verb.CALL_ON, Verb.TRADE)


def shortfall(board: State, box: Components, stop: Stop) -> Shortfall | None:
    """The check that is the business of this stop, if the plan lacks it for want of dice."""
    found, place = None, board.task.subject
    match stop.business:
        case Business.PRESIDENCY if presides(board, place) and not acting(board).traded:
            found = _for_trade(board, box, stop.plan, place)
        case Business.GOVERNOR:
            wanted = governors.administer_dice(board, box, place)
            found = Shortfall(Verb.ADMINISTER, wanted, acting(board).pool)
        case Business.GOVERNOR_GENERAL if not crown_of(board).success:
            treasury = board.offices[names.GOVERNOR_GENERAL].treasury
            found = Shortfall(Verb.GOVERN, governors.govern_dice(board, box), treasury)
        case Business.CHINA:
            ships = len(board.seas[names.CHINA])
            found = Shortfall(Verb.TRADE_IN_CHINA, governors.china_dice(board, box), ships)
    if found is None or any(deed.move.verb == found.verb for deed in stop.plan):
        return None
    return found if found.bar or found.means < found.wanted else None


def _for_trade(board: State, box: Components, plan: Sequence[Deed], home: str) -> Shortfall:
    """Judged after the rest of the plan, whose alliances come out of the same treasury."""
    table = Rehearsal(board, box)
    for deed in plan:
        deeds.perform(table, deed)
    treasury = table.state.offices[names.president_of(home)].treasury
    bar = trade.why_not_trade(table.state, box, home)
    bar = None if bar is None or bar.kind == Refusal.TOO_DEAR else bar
    return Shortfall(Verb.TRADE, presidency.trade_dice(board, box, home), treasury, bar)


def passed_over(board: State, box: Components, stop: Stop, family: int) -> list[str]:
    """The family's ships, writers or offices that the plan could serve and does not."""
    match stop.business:
        case Business.SHIPPING:
            ships = (it for it in unfitted(board, box) if owner_of(board, it) == family)
            own = [ids.ship(names.UNFITTED, it) for it in ships]
        case Business.FILL:
            home = board.task.subject
            own = [ids.writer(home, family)] * board.presidencies[home].writers.count(family)
        case Business.CHAIRMAN:
            funded = treasuries(board, box)
            own = [ids.office(it) for it in funded if board.offices[it].holder == family]
        case _:
            return []
    for served in _named(stop.plan):
        if served in own:
            own.remove(served)
    return own


def _named(plan: Sequence[Deed]) -> Iterator[str]:
    for deed in plan:
        yield from (deed.move.piece, deed.move.target)
