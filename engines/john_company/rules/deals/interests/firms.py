"""The consents that a firm's business needs. `firms.previews` has the firm's before and after."""

from collections.abc import Iterator

from engines.core.events import Note, note
from engines.john_company import ids
from engines.john_company.firms import investing, proposals
from engines.john_company.mechanics.asking import refusers
from engines.john_company.rules.deals.interests.items import Change, Effect, Item, Proposal
from engines.john_company.rules.deals.interests.vocabulary import Gist


def allow(proposal: Proposal) -> Iterator[Item]:
    if (business := _business(proposal)) is not None:
        figures = proposal.also_needing(proposals.to_ask(proposal.state, business))
        effects = [proposal.answer_to(business.family)]
        yield proposal.item(proposal.moves[0], figures, effects, ids.firm(business.manager))


def allow_takeover(proposal: Proposal) -> Iterator[Item]:
    if (business := _business(proposal)) is None:
        return
    manager, firm = business.manager, proposal.state.firms[business.manager]
    figures = proposal.toward(investing.majority_of(firm), firm.shares.count)
    hopes = {*firm.shares} - {*refusers(proposal.state, investing.subject_of(business.move))}
    vital = (it for it in sorted(hopes) if not investing.is_majority(firm, hopes - {it}))
    effects = [proposal.answer_to(business.family, proposal.also_needing(vital))]
    if proposal.is_agreed:
        effects.append(Effect(manager, Change.WORSE, note(Gist.FIRM_AT_RISK)))
    yield proposal.item(proposal.moves[0], figures, effects, ids.firm(manager))


def _business(proposal: Proposal) -> proposals.Proposal | None:
    if not proposal.facts:
        return None
    question = Note(proposal.at_hand, proposal.facts)
    return proposals.at_hand(proposal.state, proposal.box, proposal.family, question)
