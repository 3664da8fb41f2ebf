"""Deals anew all that one seat has not seen. Lists change in place, since a step may hold them."""

from engines.compania.components import Components
from engines.compania.layout import FACES, Phase
from engines.compania.rules.planning import allowance, plan_of
from engines.compania.rules.setup import keepable
from engines.compania.state import State
from engines.compania.vocabulary import Die
from engines.core.chance import Chance


def redeal(state: State, box: Components, viewer: int | None, chance: Chance) -> None:
    others = [seat for seat in range(len(state.players)) if seat != viewer]
    if state.open_hands:
        state.deck.sort()
    else:
        _redeal_cards(state, others, chance)
        if state.advanced:
            _redeal_sponsors_and_companies(state, box, viewer, chance)
    for seat in others:
        if state.phase is Phase.SET_UP:
            _guess_picks(state, box, seat, chance)
        elif not state.revealed:
            _guess_plan(state, box, seat, chance)


def _refill(piles: list[list[str]], pool: list[str], chance: Chance) -> None:
    for pile in piles:
        pile[:] = [chance.draw(pool) for _ in pile]


def _redeal_cards(state: State, others: list[int], chance: Chance) -> None:
    piles = []
    for seat in others:
        player = state.players[seat]
        piles += [player.hand, player.discards] if player.offer is None else [player.offer.cards]
    for pile in piles:
        state.deck += pile
    state.deck.sort()
    _refill(piles, state.deck, chance)


def _redeal_sponsors_and_companies(
    state: State, box: Components, viewer: int | None, chance: Chance
) -> None:
    seen: list[str | None] = [state.sponsor]
    if viewer is not None:
        own = state.players[viewer]
        seen += [own.sponsor, *own.passed_sponsors]
        if own.offer is not None:
            seen += own.offer.sponsors + own.offer.companies
    sponsors = [key for key in box.sponsors if key not in seen]
    companies = [key for key in box.companies if key not in seen]
    for seat, player in enumerate(state.players):
        if seat == viewer:
            continue
        if player.offer is None:
            player.sponsor = chance.draw(sponsors)
            _refill([player.passed_sponsors], sponsors, chance)
        else:
            _refill([player.offer.sponsors], sponsors, chance)
            _refill([player.offer.companies], companies, chance)


def _guess_picks(state: State, box: Components, seat: int, chance: Chance) -> None:
    offer = state.players[seat].offer
    assert offer is not None
    offer.kept.clear()
    while seat not in state.queue and (items := keepable(offer, box)):
        offer.kept.append(chance.pick(items))


def _guess_plan(state: State, box: Components, seat: int, chance: Chance) -> None:
    """Invent a rival's plan: its workers spread over its dice if it is ready, or else none."""
    spaces = list(state.board)
    for die in Die:
        plan = plan_of(state, seat, die)
        plan.clear()
        if seat in state.queue:
            continue
        dice, workers = allowance(state, box, seat, die)
        chosen = [chance.draw(spaces) for _ in range(min(dice, workers, len(spaces)))]
        plan.update(dict.fromkeys(chosen, 1))
        for _ in range(workers - len(chosen) if chosen else 0):
            space = chance.pick(chosen)
            plan[space] = min(plan[space] + 1, FACES[-1])
