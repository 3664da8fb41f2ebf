"""The shared pause in which a blackmail card may be played.

Whether there is one depends only on what everybody can see, so it betrays nobody's cards.
"""

from engines.core.events import Fact, note
from engines.john_company.crown.survey import crown_of
from engines.john_company.names import Blackmail, Moment
from engines.john_company.rules.asking import ONLY_PASS, ask
from engines.john_company.rules.company import has_failed
from engines.john_company.rules.holdings import is_crown, is_over
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Prompt

PAUSES = {
    Moment.TRADE_CHECK: (Prompt.AFTER_CHECK, (Blackmail.MERCANTILE_CONNECTION,)),
    Moment.DEPLOY_CHECK: (Prompt.AFTER_CHECK, (Blackmail.DIPLOMATIC_CONNECTION,)),
    Moment.REVENUE: (Prompt.BEFORE_REVENUE, (Blackmail.COMPANY_FRAUD,)),
    Moment.CARD_TAKEN: (
        Prompt.AFTER_TAKING,
        (Blackmail.SCANDAL_IN_INDIA, Blackmail.SCANDAL_ON_LEADENHALL_STREET),
    ),
    Moment.BLACKMAIL_PLAYED: (Prompt.AFTER_BLACKMAIL, (Blackmail.MAN_ON_THE_INSIDE,)),
}


async def pause(table: Table, family: int, moment: Moment, **facts: Fact) -> None:
    """The family whose business it is lets play go on; until then anybody may interrupt."""
    state = table.state
    prompt, cards = PAUSES[moment]
    rivals_of = family if moment is Moment.BLACKMAIL_PLAYED else None
    outer, state.moment = state.moment, moment
    if _might_be_played(state, cards, rivals_of):
        await ask(
            table,
            crown_of(state).button if is_crown(state, family) else family,
            note(prompt, **facts),
            lambda: ONLY_PASS if _might_be_played(state, cards, rivals_of) else (),
            pause=True,
        )
    state.moment = outer


def _might_be_played(state: State, cards: tuple[Blackmail, ...], but_by: int | None) -> bool:
    if is_over(state) or has_failed(state):
        return False
    unplayable = (None, but_by, state.seats)
    held = [it.card for it in state.secrets if not it.played and it.holder not in unplayable]
    if state.seats == 1:
        # A soloist has nobody to hide a card from.
        return any(card in held for card in cards)
    played = [secret.card for secret in state.secrets if secret.played]
    return bool(held) and any(card not in played for card in cards)
