"""What a family proposes to do with a firm, whose consent that needs, and what would come of it."""

from collections.abc import Collection

from msgspec import Struct

from engines.core.events import Note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import consulted
from engines.john_company.common.holdings import is_crown, owner_of
from engines.john_company.components import Components
from engines.john_company.firms import accounts, charter, investing, mergers
from engines.john_company.firms.state import Firm, Merger
from engines.john_company.firms.vocabulary import PROPOSALS, FirmPrompt, FirmVerb
from engines.john_company.state import State


class Proposal(Struct, frozen=True):
    family: int
    move: Move
    returned: tuple[int, ...] = ()
    """The family of each share that a merged firm has no room for."""

    @property
    def manager(self) -> int:
        """The present manager of the firm, or of the primary one."""
        return ids.number_of(self.move.target)

    @property
    def managers(self) -> tuple[int, ...]:
        """The present manager of each firm concerned, the primary one last."""
        if self.move.verb == FirmVerb.MERGE:
            return ids.number_of(self.move.piece), self.manager
        return (self.manager,)

    @property
    def successor(self) -> int:
        return self.family if self.move.verb == FirmVerb.TAKE_OVER else self.manager


def at_hand(state: State, box: Components, seat: int, prompt: Note) -> Proposal | None:
    """What the seat is asked to agree to. None if nothing, or if a deal has overtaken it."""
    if prompt.kind not in PROPOSALS:
        return None
    facts = prompt.facts
    if prompt.kind == FirmPrompt.RESCUE:
        manager = int(str(facts["firm"]))
        stakes = charter.stakes(state, box, seat, state.firms[manager])
        rescues = (Proposal(seat, Move(FirmVerb.INVEST, it, ids.firm(manager))) for it in stakes)
        return next(rescues, None)
    asker, subject = int(str(facts["asker"])), str(facts["subject"])
    match prompt.kind:
        case FirmPrompt.ALLOW_INVESTMENT:
            move = Move(FirmVerb.INVEST, str(facts["stake"]), ids.firm(seat))
            possible = move.piece in charter.stakes(state, box, asker, state.firms[seat])
            return Proposal(asker, move) if possible else None
        case FirmPrompt.ALLOW_SHIP:
            moves = (it for it in investing.ships(state, box, asker) if it.piece == subject)
            return next((Proposal(asker, move) for move in moves), None)
        case FirmPrompt.ALLOW_MERGER if (merger := state.merger) is not None:
            move = Move(FirmVerb.MERGE, ids.firm(merger.secondary), ids.firm(merger.primary))
            return Proposal(asker, move, tuple(merger.returned))
        case FirmPrompt.ALLOW_TAKEOVER:
            verb = FirmVerb.TAKE_OVER
        case _:
            verb = FirmVerb.DISSOLVE
    return Proposal(asker, Move(verb, target=ids.firm(ids.number_of(subject))))


def shareholders(state: State, proposal: Proposal) -> list[int]:
    """The family of each share in the firms concerned."""
    firms = (state.firms[it] for it in proposal.managers if it in state.firms)
    return [family for firm in firms for family in firm.shares]


def to_ask(state: State, proposal: Proposal) -> list[int]:
    """The families whose consent counts, in the order of asking."""
    move, concerned = proposal.move, list[int | None](shareholders(state, proposal))
    match move.verb:
        case FirmVerb.FORM | FirmVerb.INVEST:
            concerned = [proposal.manager]
        case FirmVerb.FIT | FirmVerb.BUY_BACK:
            concerned = [owner_of(state, ids.name_of(move.piece))]
        case FirmVerb.TAKE_OVER:
            order = investing.canvassed(state, proposal.family, proposal.manager)
            return [family for family in order if family in concerned]
        case FirmVerb.MERGE | FirmVerb.DISSOLVE:
            concerned += proposal.managers * (move.verb == FirmVerb.MERGE)
            concerned = [it for it in concerned if it is not None and not is_crown(state, it)]
    return [family for family in consulted(state, proposal.family) if family in concerned]


def is_carried(state: State, proposal: Proposal, agreed: Collection[int]) -> bool:
    if proposal.move.verb == FirmVerb.TAKE_OVER:
        return investing.is_majority(state.firms[proposal.manager], {proposal.family, *agreed})
    return all(family in agreed for family in to_ask(state, proposal))


def carry_out(state: State, box: Components, proposal: Proposal) -> None:
    """Change a copy of the state as the rules would, once all had agreed."""
    move, manager = proposal.move, proposal.manager
    match move.verb:
        case FirmVerb.FORM | FirmVerb.INVEST:
            _invest(state, box, proposal)
        case FirmVerb.FIT | FirmVerb.BUY_BACK:
            investing.add_ship(state, move)
        case FirmVerb.TAKE_OVER:
            investing.hand_over(state, manager, proposal.family)
        case FirmVerb.MERGE:
            _merge(state, proposal)
        case FirmVerb.DISSOLVE:
            charter.wind_up(state, manager)


def _invest(state: State, box: Components, proposal: Proposal) -> None:
    charter.give_up(state, proposal.family, proposal.move.piece)
    firm = state.firms.setdefault(proposal.manager, Firm(shares=[], london=0))
    charter.add_capital(box, firm, None if charter.is_full(box, firm) else proposal.family)
    if firm.owed:
        firm.value = charter.value_after(box, firm, -1)
        if accounts.spare(firm) >= 0:
            accounts.lose_surplus(firm)
            accounts.settle(firm)


def _merge(state: State, proposal: Proposal) -> None:
    secondary, primary = proposal.managers
    if (failing := state.firms[proposal.family]).owed:
        rescuer = state.firms[secondary if proposal.family == primary else primary]
        accounts.settle(rescuer)
        accounts.cover(rescuer, failing)
        accounts.settle(failing)
    mergers.consolidate(state, Merger(primary, secondary, list(proposal.returned)))
