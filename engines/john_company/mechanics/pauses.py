"""The shared pause in which a blackmail card may be played.

Whether there is one depends only on what everybody can see, so it betrays nobody's cards.
"""

from collections.abc import Callable, Collection

from engines.core.events import Fact, Note, note
from engines.john_company.common.agenda import clockwise
from engines.john_company.common.company import has_failed
from engines.john_company.common.holdings import is_crown, is_over
from engines.john_company.common.windows import ONLY_PASS
from engines.john_company.crown.survey import crown_of
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import Blackmail, Moment
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Prompt

SCANDALS = (Blackmail.SCANDAL_IN_INDIA, Blackmail.SCANDAL_ON_LEADENHALL_STREET)
LAST_CALLS: dict[Moment, tuple[Prompt, tuple[Blackmail, ...]]] = {
    Moment.FAMILY: (Prompt.BEFORE_FAMILY, (Blackmail.THE_PRIME_MINISTERS_EAR,)),
    Moment.HIRING: (Prompt.BEFORE_HIRING, (Blackmail.HIRING_PREFERENCE,)),
    Moment.EVENTS: (Prompt.BEFORE_EVENTS, (Blackmail.ENVOY_TO_THE_MUGHALS,)),
    Moment.REFRESH: (Prompt.BEFORE_REFRESH, SCANDALS),
}
"""The pauses for cards that can be played over a stretch of play with no other window."""
PAUSES = {
    Moment.TRADE_CHECK: (Prompt.AFTER_CHECK, (Blackmail.MERCANTILE_CONNECTION,)),
    Moment.DEPLOY_CHECK: (Prompt.AFTER_CHECK, (Blackmail.DIPLOMATIC_CONNECTION,)),
    Moment.REVENUE: (Prompt.BEFORE_REVENUE, (Blackmail.COMPANY_FRAUD,)),
    Moment.CARD_TAKEN: (Prompt.AFTER_TAKING, SCANDALS),
    Moment.BLACKMAIL_PLAYED: (Prompt.AFTER_BLACKMAIL, (Blackmail.MAN_ON_THE_INSIDE,)),
    **LAST_CALLS,
}


async def pause(table: Table, family: int, moment: Moment, **facts: Fact) -> None:
    """Pause for blackmail. Anybody may interrupt until the family concerned lets play go on."""
    state = table.state
    but_by = family if moment is Moment.BLACKMAIL_PLAYED else None
    players = [it for it in range(state.seats) if it != but_by]
    outer, state.moment = state.moment, moment
    if _possible_holders(state, moment, players):
        asked = crown_of(state).button if is_crown(state, family) else family
        await _wait(table, asked, note(PAUSES[moment][0], **facts), moment, lambda: players)
    state.moment = outer


async def last_call(table: Table, moment: Moment, families: Callable[[], Collection[int]]) -> None:
    """A pause for those of the `families` that might hold the card. The first lets play go on."""
    if table.version < 2:
        # Version 1 had no last calls.
        return
    state = table.state
    outer, state.moment = state.moment, moment
    if holders := _possible_holders(state, moment, families()):
        await _wait(table, holders[0], lambda: announcement(state, moment), moment, families)
    state.moment = outer


def unplayed(state: State, moment: Moment) -> tuple[Blackmail, ...]:
    """The cards for this moment that nobody has turned up."""
    played = [secret.card for secret in state.secrets if secret.played]
    return tuple(card for card in PAUSES[moment][1] if card not in played)


def announcement(state: State, moment: Moment) -> Note:
    """A last call, which names only what is public."""
    facts: dict[str, Fact] = {} if state.hiring is None else {"office": state.hiring.office}
    return note(LAST_CALLS[moment][0], cards=unplayed(state, moment), **facts)


async def _wait(
    table: Table,
    asked: int,
    prompt: Note | Callable[[], Note],
    moment: Moment,
    families: Callable[[], Collection[int]],
) -> None:
    await ask(
        table,
        asked,
        prompt,
        lambda: ONLY_PASS if _possible_holders(table.state, moment, families()) else (),
        pause=True,
    )


def _possible_holders(state: State, moment: Moment, families: Collection[int]) -> list[int]:
    """The families that might hold a card for the moment, clockwise from the Chairman."""
    hidden = [it for it in state.secrets if it.holder in families and not it.played]
    if not hidden or is_over(state) or has_failed(state) or not (cards := unplayed(state, moment)):
        return []
    # A soloist has nobody to hide a card from.
    holders = {it.holder for it in hidden if state.seats > 1 or it.card in cards} - {state.seats}
    return [it for it in clockwise(state, state.chair_marker) if it in holders]
