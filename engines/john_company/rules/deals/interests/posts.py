"""Who gains an office and who goes without."""

from collections.abc import Iterator

from msgspec.structs import replace

from engines.core.events import note
from engines.john_company import ids
from engines.john_company.common.company import acting, holder_of
from engines.john_company.common.holdings import majority
from engines.john_company.mechanics.asking import refusers
from engines.john_company.names import CHAIRMAN
from engines.john_company.rules.deals.interests.items import Change, Effect, Item, Proposal
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Title
from engines.john_company.rules.offices import election, hiring
from engines.john_company.state import Hiring, State
from engines.john_company.vocabulary import Prompt, Verb


def hire(proposal: Proposal) -> Iterator[Item]:
    state, move = proposal.state, proposal.moves[0]
    if state.hiring is not None and move.verb == Verb.HIRE:
        title = note(Title.HIRE, piece=move.piece)
        figures = note(Figure.CANDIDATES, office=state.hiring.office, n=len(state.hiring.pool))
        hirer, effects = proposal.family, [*_filled_by(state, state.hiring, move.piece)]
        if refusers(state, move.target):
            effects = [it for it in effects if it.family != hirer]
        rivals = _yet_to_consent(state.hiring, hirer)
        if ids.number_of(move.piece) == hirer and state.hiring.preferred is None and rivals:
            figures = note(Figure.IF_THEY_CONSENT, office=state.hiring.office, families=rivals)
        yield Item((move,), title, figures, move.target, (*effects,))


def _yet_to_consent(vacancy: Hiring, hirer: int) -> tuple[int, ...]:
    return tuple(it for it in vacancy.pool if it not in (hirer, *vacancy.consented))


def _filled_by(state: State, vacancy: Hiring, piece: str) -> Iterator[Effect]:
    winner = ids.number_of(piece)
    is_open = vacancy.preferred is None and len(vacancy.pool) > 1
    gist = Gist.GAINS_POST if ids.kind_of(piece) in ("writer", "officer") else Gist.CHANGES_POST
    promotion = note(Figure.PROMOTION, piece=piece, post=ids.office(vacancy.office))
    yield Effect(winner, Change.BETTER, note(gist), promotion, is_open)
    rivals = {ids.number_of(it): it for it in reversed(hiring.candidates(state, vacancy.office))}
    for family, candidate in rivals.items():
        if family != winner:
            figures = note(Figure.CANDIDATE, piece=candidate)
            yield Effect(family, Change.WORSE, note(Gist.PASSED_OVER), figures, is_open)


def allow_nepotism(proposal: Proposal) -> Iterator[Item]:
    state, vacancy = proposal.state, proposal.state.hiring
    if vacancy is None or vacancy.nominee is None:
        return
    office, hirer = ids.office(vacancy.office), ids.number_of(vacancy.nominee)
    if proposal.is_agreed:
        effects = [*_filled_by(state, vacancy, vacancy.nominee)]
    else:
        post = note(Figure.POST, post=office)
        effects = [
            Effect(it, Change.WORSE, note(Gist.PASSED_OVER), post)
            if it == hirer
            else Effect(it, Change.BETTER, note(Gist.STILL_IN_THE_RUNNING), post)
            for it in vacancy.pool
        ]
    candidates = note(Figure.CANDIDATES, office=vacancy.office, n=len(vacancy.pool))
    figures = proposal.also_needing(_yet_to_consent(vacancy, hirer)) or candidates
    yield proposal.item(proposal.moves[0], figures, effects, office)


def elect(proposal: Proposal) -> Iterator[Item]:
    state, move, vacancy = proposal.state, proposal.moves[0], proposal.state.hiring
    if vacancy is None or move.verb != Verb.SUPPORT:
        return
    candidate, needed, chair = ids.number_of(move.target), majority(state), ids.office(CHAIRMAN)
    backed = replace(vacancy, support=vacancy.support | {proposal.family: candidate})
    before, after = (election.tally(state, it).get(candidate, 0) for it in (vacancy, backed))
    figures = note(Figure.BALLOT, before=before, after=after, needed=needed)
    if candidate not in backed.support:
        total = after + state.families[candidate].shares
        figures = note(Figure.BALLOT_AND_OWN, total=total, needed=needed)
    won, lost = Gist.BACKED, Gist.RIVAL_BACKED
    if after >= needed or proposal.at_hand == Prompt.BREAK_DEADLOCK:
        won, lost, figures = Gist.GAINS_POST, Gist.PASSED_OVER, note(Figure.POST, post=chair)
    effects = (
        Effect(it, Change.BETTER, note(won), figures)
        if it == candidate
        else Effect(it, Change.WORSE, note(lost, rival=candidate), figures)
        for it in election.shareholders(state)
    )
    yield proposal.item(move, figures, effects, chair)


def dismiss(proposal: Proposal) -> Iterator[Item]:
    office = acting(proposal.state).office
    if (holder := holder_of(proposal.state, office)) is not None:
        post = note(Figure.POST, post=ids.office(office))
        effect = (
            Effect(holder, Change.WORSE, note(Gist.LOSES_POST), post)
            if proposal.is_agreed
            else Effect(holder, Change.BETTER, note(Gist.KEEPS_POST), post)
        )
        yield proposal.item(proposal.moves[0], post, [effect], ids.office(office))


def allow_broker(proposal: Proposal) -> Iterator[Item]:
    yield proposal.item(proposal.moves[0], None, [proposal.answer_to(proposal.state.task.family)])
