"""An office of the Crown's follows a procedure, which is rehearsed for its stop and then played.

A procedure yields one deed at a time, and sees the effect of each before it settles on the next.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import india
from engines.john_company.common.company import acting, officeholder
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.crown import cubes, stops
from engines.john_company.crown.grounds import Grounds, grounds_of
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Business, CrownEvent, Favor, Rule
from engines.john_company.mechanics.asking import consents
from engines.john_company.rules.offices import (
    chairman,
    deploy,
    director,
    governors,
    military,
    presidency,
    shipping,
    trade,
)
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Prompt, Verb

Procedure: TypeAlias = Callable[[State, Components], Iterator[Deed]]
Favors: TypeAlias = Callable[[State, Components, int], Iterable[Move]]

STEPS_OF_THEIR_OWN = (
    Verb.ENVOY,
    Verb.OPEN_CHINA,
    Verb.GOVERN,
    Verb.CALL_ON,
    Verb.ADMINISTER,
    Verb.DEPLOY,
    Verb.TRADE,
    Verb.TRADE_IN_CHINA,
)
ALLIANCE_FAVORS = (
    Favor.COMMANDER_EXTRA_ALLIANCE,
    Favor.COMMANDER_DEARER_ALLIANCE,
    Favor.COMMANDER_CHEAPER_ALLIANCE,
)


def rehearse(state: State, box: Components, procedure: Procedure) -> list[Deed]:
    table, plan = Rehearsal(state, box), []
    for deed in procedure(table.state, box):
        crown_of(table.state).done.append(deed)
        perform(table, deed)
        plan.append(deed)
    return plan


def with_grounds(state: State, box: Components, plan: Sequence[Deed]) -> list[tuple[Deed, Grounds]]:
    """Each deed of a plan, with the figures as they will be when its turn comes."""
    table, found = Rehearsal(state, box), []
    for deed in plan:
        found.append((deed, grounds_of(table.state, box, deed)))
        if state.operation is not None:
            perform(table, deed)
    return found


def done(state: State, verb: str) -> list[Deed]:
    return [deed for deed in crown_of(state).done if deed.move.verb == verb]


async def follow(
    table: Table,
    business: Business,
    position: str,
    procedure: Procedure,
    favors: Favors,
    covering: Sequence[str] = (),
) -> Move | None:
    """Stop, then play the procedure up to a deed that needs a step of its own, which is given.

    A later stop for the same position, or for one that this covers, needs news and a favor that
    somebody can pay for.
    """
    state, box, crown = table.state, table.components, crown_of(table.state)
    if position not in crown.briefed:
        await stops.stop(
            table,
            business,
            lambda: rehearse(state, box, procedure),
            lambda family: favors(state, box, family),
            subject=position,
            always=position not in crown.met,
            scarce=business is Business.FILL,
        )
        crown.briefed = [position, *covering]
        crown.met += [it for it in crown.briefed if it not in crown.met]
    for deed in procedure(state, box):
        crown.done.append(deed)
        if stops.adopt(table, deed).verb in STEPS_OF_THEIR_OWN:
            return deed.move
        approver = _approver(state, deed.move)
        if await _is_allowed(table, deed.move, approver):
            perform(table, deed)
        if approver is not None:
            # The answer changes the Army or earns a cube, and either may call for a favor.
            crown.briefed = []
            return await follow(table, business, position, procedure, favors)
    return None


def _approver(state: State, move: Move) -> int | None:
    """The player whose approval an alliance still needs."""
    if move.verb != Verb.ALLY:
        return None
    president = officeholder(state, names.president_of(ids.name_of(move.target)))
    paid_for = any(
        (it.family, it.move.piece) == (president, move.piece) and it.move.verb in ALLIANCE_FAVORS
        for it in crown_of(state).bought
    )
    return None if paid_for or is_crown(state, president) else president


async def _is_allowed(table: Table, move: Move, approver: int | None) -> bool:
    """Whether the deed has every consent that it needs. Whoever paid for it has consented."""
    state, crown = table.state, crown_of(table.state)
    if move.verb == Verb.BORROW and chairman.needs_the_court(state, table.components):
        payers = [it.family for it in crown.bought if it.move.verb == Favor.CHAIRMAN_MORE_DEBT]
        return await chairman.court_consents(table, crown.family, payers)
    if approver is not None:
        return await consents(table, crown.family, approver, Prompt.ALLOW_ALLIANCE, move.piece)
    return True


def perform(table: Table, deed: Deed) -> None:
    """Carry out a deed of the Crown's. One that needs a roll changes nothing here."""
    state, move = table.state, deed.move
    crown, office = state.seats, acting(state).office
    match move.verb:
        case Verb.BORROW:
            chairman.borrow(table, crown)
        case Verb.ALLOCATE:
            chairman.allocate(table, crown, move)
        case Verb.OPEN_ORDER:
            india.reopen(table, [ids.name_of(move.target)], by=crown)
        case Verb.TRANSFER if office == names.DIRECTOR:
            director.transfer(table, crown, move)
        case Verb.TRANSFER | Verb.ASSIGN:
            military.post(table, crown, move)
        case Favor.DIRECTOR_BLOCK_TRANSFER | Favor.MILITARY_BLOCK_TRANSFER:
            acting(state).transfers += 1
            tell(table, CrownEvent.TRANSFER_BLOCKED, crown, piece=move.piece, target=move.target)
        case Verb.LAUNCH:
            owner = owner_of(state, ids.name_of(move.piece))
            if deed.rule is not Rule.FAVOR and owner is not None and not is_crown(state, owner):
                cubes.settle(table, owner, Favor.SHIPPING_OWN_SHIP_FITTED)
            shipping.launch(table, crown, move)
        case Verb.TAX | Verb.RECRUIT | Verb.LAY_KEEL | Verb.BUILD_SHIP:
            if office == names.GOVERNOR_GENERAL:
                governors.take_reward(table, crown, move)
            else:
                governors.reap(table, crown, ids.name_of(move.piece), move)
        case Verb.STIR:
            india.add_unrest(table, ids.name_of(move.target), by=crown)
        case Verb.CALL_ON:
            presidency.call_on(table, crown, move.piece)
        case Verb.ALLY:
            deploy.ally(table, crown, move)
        case Verb.COMMIT:
            deploy.commit(state, str(names.presided_by(office)), move.piece)
        case Verb.FILL:
            trade.fill(table, crown, str(names.presided_by(office)), move)
