"""The Crown refuses every consent but those that a favor buys."""

from collections.abc import Callable

from engines.core.events import note
from engines.core.moves import PASS, Move
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.windows import ask_seat
from engines.john_company.crown import cubes, exchanges
from engines.john_company.crown.state import Offer
from engines.john_company.crown.survey import crown_of, is_solo
from engines.john_company.crown.vocabulary import CrownPrompt, Favor, Rule
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.state import Table
from engines.john_company.vocabulary import Prompt

NEPOTISM = (Prompt.ALLOW_NEPOTISM, Prompt.ALLOW_COMMAND)


async def is_bought(
    table: Table, asker: int, favor: Move | None, moot: Callable[[], bool] | None
) -> bool:
    """Whether the asker buys the Crown's consent, at a window where cubes can still be raised."""
    state, crown = table.state, crown_of(table.state)
    crown.rule, crown.tie, crown.grounds = Rule.DECLINES, None, {}
    offers = [] if favor is None else cubes.offers(state, table.components, asker, [favor])
    if not offers or (offers[0].cubes and not await _pays(table, offers[0], moot)):
        return False
    cubes.exchange(table, asker, offers[0].move.verb, offers[0].cubes)
    crown.rule = Rule.FAVOR
    return True


async def _pays(table: Table, offer: Offer, moot: Callable[[], bool] | None) -> bool:
    state = table.state

    def moves() -> list[Move]:
        if moot and moot():
            return []
        return [offer.move, PASS] if cubes.can_pay(state, offer) else [PASS]

    answer = await ask_seat(
        table,
        offer.family,
        note(CrownPrompt.BUY_CONSENT, favor=offer.move.verb, cubes=-offer.cubes),
        moves,
        lambda move: exchanges.why_not(state, [offer], offer.family, move),
        pause=True,
    )
    return answer != PASS


def is_compulsory(table: Table, asker: int, matter: str) -> bool:
    """Whether the soloist must allow the Crown's nepotism, as when the Crown can pay in full."""
    state = table.state
    if not (is_crown(state, asker) and is_solo(state) and matter in NEPOTISM):
        return False
    return crown_of(state).cubes[asker] >= _reward(table)


def foretell_compulsion(table: Table) -> None:
    if is_solo(table.state):
        table.foretell(Foretold.MUST_CONSENT, cubes=_reward(table))


def _reward(table: Table) -> int:
    return cubes.price(table.state, table.components, Favor.HIRING_NEPOTISM_BY_CROWN_SOLO) or 0
