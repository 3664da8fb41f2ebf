"""Electing the Chairman."""

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.agenda import clockwise
from engines.john_company.common.holdings import heeded, is_crown, majority
from engines.john_company.common.telling import tell
from engines.john_company.crown import election as crown_election
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask
from engines.john_company.mechanics.supply import free_a_member
from engines.john_company.names import CHAIRMAN, Spouse, Undertaking
from engines.john_company.rules.offices.hiring import call_for_preference
from engines.john_company.state import Hiring, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

BALLOTS = 2
ABSTAIN = Move(Verb.ABSTAIN)


def shareholders(state: State) -> list[int]:
    return [it for it in clockwise(state, state.chair_marker) if state.families[it].shares]


def _pledged(state: State) -> dict[int, int]:
    return {it.family: it.to for it in state.pledges if it.undertaking is Undertaking.SUPPORT}


def _choices(state: State, hiring: Hiring, family: int) -> list[Move]:
    if _elected(state, hiring) is not None:
        return []
    candidates, pledged = shareholders(state), _pledged(state).get(family)
    return [support_for(it) for it in ([pledged] if pledged in candidates else candidates)]


def tally(state: State, hiring: Hiring) -> dict[int, int]:
    """The shares behind each candidate. A pledge counts at once."""
    votes = {it: crown_election.backing(state, it) for it in shareholders(state)}
    for family, candidate in (hiring.support | _pledged(state)).items():
        if candidate in votes:
            votes[candidate] += state.families[family].shares
    return votes


def _elected(state: State, hiring: Hiring) -> int | None:
    if hiring.preferred is not None:
        return hiring.preferred
    needed = majority(state)
    return next((it for it, votes in tally(state, hiring).items() if votes >= needed), None)


def _why_not(state: State, move: Move) -> Note | None:
    if move.verb == Verb.SUPPORT and not state.families[ids.number_of(move.target)].shares:
        return note(Refusal.NO_SHARE, family=ids.number_of(move.target))
    return None


def support_for(family: int) -> Move:
    return Move(Verb.SUPPORT, ids.SHARE, ids.family(family))


async def elect(table: Table) -> None:
    state = table.state
    if state.offices[CHAIRMAN].holder is not None:
        return
    if not shareholders(state):
        await _fill_from_supply(table)
        return
    hiring = state.hiring = Hiring(office=CHAIRMAN)
    table.tell(Happened.ELECTION_CALLED, needed=majority(state))
    await call_for_preference(table, CHAIRMAN)
    if state.crown is not None and hiring.preferred is None:
        await crown_election.canvass(table, hiring)
    for ballot in range(1, BALLOTS + 1):
        for family in clockwise(state, state.chair_marker):
            if _has_a_say(state, family) and _elected(state, hiring) is None:
                await _vote(table, hiring, family, ballot)
    winner = _elected(state, hiring)
    if winner is None:
        winner = await _break_deadlock(table, hiring)
    state.hiring = None
    crown_election.pay_for_the_chair(table, winner)
    state.families[winner].shares -= 1
    if winner in state.fresh_shares:
        state.fresh_shares.remove(winner)
    _seat(table, winner)


def _has_a_say(state: State, family: int) -> bool:
    """Whether the family casts a ballot.

    The Crown backs nobody. With it, half the shares and the last word need no ballot.
    """
    if state.crown is not None and crown_election.controller(state) == state.chair_marker:
        return family == state.chair_marker and state.families[family].shares >= majority(state)
    return bool(state.families[family].shares) and not is_crown(state, family)


async def _vote(table: Table, hiring: Hiring, family: int, ballot: int) -> None:
    state = table.state

    def moves() -> list[Move]:
        choices = _choices(state, hiring, family) if state.families[family].shares else []
        if table.version < 2:
            # Version 1 made every shareholder back somebody.
            return choices
        return [*choices, ABSTAIN] if len(choices) > 1 else choices

    prompt = note(Prompt.ELECT, needed=majority(state), ballot=ballot)
    move = await ask(table, family, prompt, moves, lambda move: _why_not(state, move))
    if move == ABSTAIN:
        hiring.support.pop(family, None)
        table.tell(Happened.ABSTAINED, family)
    elif move != PASS:
        candidate = hiring.support[family] = ids.number_of(move.target)
        votes = tally(state, hiring)[candidate]
        table.foretell(Foretold.BALLOT, candidate=candidate, votes=votes, needed=majority(state))
        table.tell(Happened.SUPPORTED, family, candidate=candidate, votes=votes)


async def _break_deadlock(table: Table, hiring: Hiring) -> int:
    state = table.state
    move = await ask(
        table,
        state.chair_marker,
        note(Prompt.BREAK_DEADLOCK),
        lambda: _choices(state, hiring, state.chair_marker),
        lambda move: _why_not(state, move),
    )
    winner = _elected(state, hiring)
    return ids.number_of(move.target) if winner is None else winner


async def _fill_from_supply(table: Table) -> None:
    """Return the former Chairman when the Court is empty, if the family can hold a share."""
    family = table.state.chair_marker
    barred = Spouse.JOSEPH_SEDLEY in heeded(table.state, family)
    if not barred and await free_a_member(table, family):
        _seat(table, family)
    else:
        table.tell(Happened.LEFT_VACANT, office=CHAIRMAN)


def _seat(table: Table, family: int) -> None:
    table.state.offices[CHAIRMAN].holder = table.state.chair_marker = family
    tell(table, Happened.ELECTED, family)
