"""Deals anew what a seat has not seen. Only blackmail, the draft and firms' strategies hide."""

from engines.core.chance import Chance
from engines.john_company.common.holdings import knows
from engines.john_company.components import Components
from engines.john_company.firms import strategy
from engines.john_company.rules.setup import shuffled_cards
from engines.john_company.state import State


def redeal(state: State, box: Components, seat: int | None, chance: Chance) -> None:
    unseen = [secret for secret in state.secrets if not knows(state, secret, seat)]
    pool = [card for card in state.london_deck if card in box.blackmail]
    pool = sorted(pool + [secret.card for secret in unseen])
    for secret in unseen:
        secret.card = chance.draw(pool)
    prestige = [card for card in state.london_deck if card not in box.blackmail]
    state.london_deck = sorted(prestige + pool)
    strategy.redeal(state, box, seat, chance)
    if state.draft:
        _redeal_draft(state, box, seat, chance)


def _redeal_draft(state: State, box: Components, seat: int | None, chance: Chance) -> None:
    seen = [card for family in state.families for card in family.setup_cards]
    seen += [card for packet in state.draft if seat in packet.seen_by for card in packet.cards]
    pool = shuffled_cards(state, box, chance, seen)
    for family, packet in enumerate(state.draft):
        if seat not in packet.seen_by:
            packet.cards = sorted(pool.pop() for _ in packet.cards)
        if family != seat and packet.pick is not None:
            packet.pick = chance.pick(packet.cards)
