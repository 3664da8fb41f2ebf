"""What a binding term itself pays, costs and scores, as soon as it is carried out."""

from collections import Counter
from collections.abc import Sequence

from engines.core.events import Facts, Note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import holdings, recall
from engines.john_company.components import Components
from engines.john_company.firms import previews, proposals
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.names import Action, Enterprise
from engines.john_company.rules.family import ACTIONS, PURCHASES
from engines.john_company.rules.london import retirement
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Verb


def cash(
    state: State, box: Components, decider: int, at_hand: str, moves: Sequence[Move], matter: Facts
) -> Counter[int]:
    """Each family's gain from the decider's moves, or below 0 its cost. No roll is counted on."""
    gains = Counter[int]()
    for move in moves:
        if move.verb == Verb.PAY_DIVIDENDS:
            families = range(len(state.families))
            gains.update({it: move.amount * holdings.shares_of(state, it) for it in families})
        elif move.verb == FirmVerb.DECLARE:
            # A dividend that needs waivers may yet be refused.
            payout = previews.payout(state, decider, move.amount)
            gains.update({} if payout.to_forgo else payout.cash)
        elif move.verb in voting.SIDES and move.piece == ids.CASH:
            gains[decider] -= move.amount * voting.price_of_a_vote(state, box)
        elif move.verb == Verb.REPAY:
            gains.update({decider: -move.amount, ids.number_of(move.target): move.amount})
        elif move.verb in (Verb.RETIRE, *ACTIONS):
            gains[decider] -= move.amount
        elif (at_hand, move.verb) == (Prompt.ALLOW_BROKER, Verb.YES) and matter:
            gains[int(str(matter["asker"]))] -= box.enterprises[Enterprise.STOCK_BROKER].amount
    return gains


def purse_after(state: State, box: Components, deal: Deal, family: int) -> int:
    """What any family would hold once the deal was signed and its term carried out."""
    gains = cash(state, box, deal.decider, deal.at_hand, deal.moves, deal.matter)
    paid = deal.paid_by(family) if family in deal.gives else 0
    return state.families[family].cash - paid + gains[family]


def credit(state: State, box: Components, deal: Deal) -> None:
    """Change a copy of the state by what the binding term does to purses, power and points."""
    decider = deal.decider
    gains = cash(state, box, decider, deal.at_hand, deal.moves, deal.matter)
    purses = [own.cash + gains[family] for family, own in enumerate(state.families)]
    for move in deal.moves:
        if move.verb == Verb.RETIRE:
            retirement.take_prize(state, box, decider, move)
        elif move.verb in PURCHASES:
            if card := holdings.for_sale(state, box, PURCHASES[Action(move.verb)]):
                holdings.gain_enterprise(state, decider, card)
        elif move.verb == Verb.YES and deal.matter:
            _consent(state, box, deal)
    for own, purse in zip(state.families, purses, strict=True):
        own.cash = purse


def _consent(state: State, box: Components, deal: Deal) -> None:
    """Carry out a firm's business if this is the last consent that it needs."""
    proposal = proposals.at_hand(state, box, deal.decider, Note(deal.at_hand, deal.matter))
    backers = deal.matter.get("backers")
    agreed = [deal.decider, *map(int, backers if isinstance(backers, tuple) else ())]
    if proposal is not None and proposals.is_carried(state, proposal, agreed):
        proposals.carry_out(state, box, proposal)
        recall.give_up_least_prizes(state)
