"""What a plan, a bid or a binding term would do, and what that means for each family.

All is worked out by the rules, on a copy of the table and from what everybody can see.
"""

from collections.abc import Callable, Collection, Iterable, Sequence

from engines.core.events import Facts
from engines.core.moves import Move
from engines.john_company.common import sales
from engines.john_company.components import Components
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.rules.deals.interests import (
    armies,
    budget,
    firms,
    parliament,
    posts,
    trading,
)
from engines.john_company.rules.deals.interests.items import Item, Proposal
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt

ACCOUNTS: dict[str, Callable[[Proposal], Iterable[Item]]] = {
    Prompt.HIRE: posts.hire,
    Prompt.ALLOW_NEPOTISM: posts.allow_nepotism,
    Prompt.ELECT: posts.elect,
    Prompt.BREAK_DEADLOCK: posts.elect,
    Prompt.BOARD_OF_CONTROL: posts.dismiss,
    Prompt.ALLOW_BROKER: posts.allow_broker,
    Prompt.ALLOCATE: budget.allocate,
    Prompt.BORROW: budget.allocate,
    Prompt.ALLOW_DEBT: budget.allow_debt,
    Prompt.DIVIDENDS: budget.pay_dividends,
    Prompt.ROYAL_PROTECTION: budget.write_off,
    Prompt.DIRECT: trading.direct,
    Prompt.SHIPPING: trading.launch,
    Prompt.PRESIDE: trading.preside,
    Prompt.SPEND: trading.preside,
    Prompt.MILITARY: armies.post,
    Prompt.ASSIGN: armies.post,
    Prompt.APPOINT: armies.appoint,
    Prompt.OVERSIGHT: armies.appoint,
    Prompt.ALLOW_COMMAND: armies.allow_command,
    Prompt.COMMAND: armies.command,
    Prompt.ALLOW_ALLIANCE: armies.allow_alliance,
    Prompt.SELECT_LAW: parliament.propose,
    Prompt.REVIVE_LAW: parliament.propose,
    Prompt.POLICY: parliament.propose,
    Prompt.NEW_POLICY: parliament.propose,
    Prompt.ACCUSE: parliament.accuse,
    Prompt.ADD_WINDOW_TAX: parliament.tax_windows,
    Prompt.ALLOW_WINDOW_TAX: parliament.tax_windows,
    Prompt.VOTE: parliament.vote,
    Prompt.ALLOW_COALITION: parliament.allow_coalition,
    Prompt.CLOSE_VOTE: parliament.close_vote,
    FirmPrompt.ALLOW_INVESTMENT: firms.allow,
    FirmPrompt.ALLOW_SHIP: firms.allow,
    FirmPrompt.ALLOW_TAKEOVER: firms.allow_takeover,
    FirmPrompt.ALLOW_MERGER: firms.allow,
    FirmPrompt.ALLOW_DISSOLUTION: firms.allow,
}


def account(
    state: State,
    box: Components,
    family: int,
    at_hand: str,
    moves: Sequence[Move],
    facts: Facts | None = None,
) -> list[Item]:
    """The family's moves at that kind of question, item by item, and then what they leave undone.

    The question's `facts` add figures where the state lacks them, as for the price of an alliance.
    """
    proposal = Proposal(state, box, family, at_hand, moves, facts or sales.matter(state, at_hand))
    items = list(ACCOUNTS[at_hand](proposal)) if moves and at_hand in ACCOUNTS else []
    if all(item.is_omission for item in items):
        return [*(proposal.item(move) for move in moves), *items]
    return items


def shown_to(items: Iterable[Item], families: Collection[int]) -> list[Item]:
    """The items without the omissions that are nothing to these families."""
    return [it for it in items if not it.is_omission or any(map(it.has_stake, families))]


def concerned(items: Sequence[Item], families: Iterable[int]) -> set[int]:
    """Those of the families that have a stake in the items."""
    return {it for it in families if any(item.has_stake(it) for item in items)}


def favored(items: Iterable[Item]) -> set[int]:
    """The families that the items leave better off in all that they have at stake."""
    stakes = [effect for item in items for effect in item.effects if effect.is_stake]
    return {it.family for it in stakes} - {it.family for it in stakes if it.change <= 0}
