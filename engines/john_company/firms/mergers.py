"""Mergers, two firms at a time."""

from collections import Counter

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.firms.charter import all_consent
from engines.john_company.firms.state import Merger
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt, FirmVerb
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask_alone, refusers
from engines.john_company.state import State, Table


def subject(one: int, other: int) -> str:
    return ids.several(map(ids.firm, sorted((one, other))))


def proposals(state: State, manager: int) -> list[Move]:
    """The mergers on offer. The firm of higher value is primary; with equal values either is."""
    firms = state.firms
    return [
        Move(FirmVerb.MERGE, ids.firm(secondary), ids.firm(primary))
        for other in sorted(firms)
        if other != manager and not refusers(state, subject(manager, other))
        for primary, secondary in ((manager, other), (other, manager))
        if firms[primary].value >= firms[secondary].value
    ]


async def agree(table: Table, proposer: int, move: Move) -> Merger | None:
    """Have the proposer name any shares to return, and ask all concerned. None if refused."""
    state = table.state
    merger = state.merger = Merger(ids.number_of(move.target), ids.number_of(move.piece))
    pair = merger.primary, merger.secondary
    value = state.firms[merger.primary].value
    table.foretell(Foretold.MERGER, primary=merger.primary, secondary=merger.secondary, value=value)

    def shares() -> list[int]:
        return [family for manager in pair for family in state.firms[manager].shares]

    while (
        excess := len(shares()) - len(merger.returned) - table.components.charter.most_shares
    ) > 0:
        kept = sorted(Counter(shares()) - Counter(merger.returned))
        moves = [Move(FirmVerb.RETURN_SHARE, ids.family(it), move.target) for it in kept]
        prompt = note(FirmPrompt.RETURN_SHARE, excess=excess)
        merger.returned.append(
            ids.number_of((await ask_alone(table, proposer, prompt, moves.copy)).piece)
        )
        table.foretell(Foretold.SHARE_RETURNED, family=merger.returned[-1])
    agreed = await all_consent(
        table,
        proposer,
        lambda: [*pair, *shares()],
        FirmPrompt.ALLOW_MERGER,
        subject(*pair),
        lambda: not Counter(merger.returned) <= Counter(shares()),
        primary=merger.primary,
        secondary=merger.secondary,
        returned=tuple(merger.returned),
    )
    state.merger = None
    return merger if agreed else None


def consolidate(state: State, merger: Merger) -> None:
    primary, secondary = state.firms[merger.primary], state.firms.pop(merger.secondary)
    shares = Counter(primary.shares + secondary.shares) - Counter(merger.returned)
    primary.shares = sorted(shares.elements())
    primary.ships += secondary.ships
    primary.london += secondary.london
    primary.india += secondary.india


def merge(table: Table, merger: Merger) -> None:
    consolidate(table.state, merger)
    table.tell(
        FirmEvent.MERGED,
        merger.primary,
        secondary=merger.secondary,
        returned=tuple(merger.returned),
    )
