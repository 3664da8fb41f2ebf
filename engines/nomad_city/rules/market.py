"""The facility market and its deck."""

from engines.core.chance import Chance
from engines.core.events import note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.rules.acting import DECLINE, Act, only, resolve
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Remark, Verb


def draw(state: State, chance: Chance) -> str | None:
    if state.deck:
        return chance.deal(state.deck)
    return state.buried.pop(0) if state.buried else None


def _pass_over(act: Act, card: str) -> int:
    """Take a card from the market without building it, and say where it lay."""
    act.table.foretell(Remark.LEAVES_MARKET, card=card)
    return take_out(act.state, card)


def take_out(state: State, card: str) -> int:
    """Take the card from the market, and say where it lay."""
    slot = state.market.index(card)
    del state.market[slot]
    return slot


def refill(act: Act, slot: int) -> None:
    state = act.state
    while len(state.market) < act.box.rules.market and (card := draw(state, act.table.chance)):
        state.market.insert(slot, card)
        act.table.tell(Happened.DEALT, card=card)
        slot += 1


def shuffle(state: State) -> None:
    """Shuffle the deck. It is drawn from at random, so only buried cards have an order to lose."""
    state.deck += state.buried
    state.buried.clear()


async def scrap_one(act: Act) -> None:
    """The 2-player variant's discard."""
    if moves := [Move(Verb.SCRAP, card) for card in act.state.market]:
        _scrap_card(act, (await act.ask(Prompt.SCRAP, moves)).piece)


def _scrap_card(act: Act, card: str) -> None:
    slot = _pass_over(act, card)
    act.state.scrapped.append(card)
    act.tell(Happened.SCRAPPED, card=card, slot=slot)
    refill(act, slot)


async def _pick(act: Act, prompt: Prompt, verb: Verb, taken: list[str]) -> str:
    """A market card whose name differs from those taken, or "" if the player stops."""
    cards = act.box.cards
    kinds = [cards[card].kind for card in taken]
    moves = [Move(verb, card) for card in act.state.market if cards[card].kind not in kinds]
    why_not = only(
        verb, lambda m: note(Refusal.SAME_NAME) if cards[m.piece].kind in kinds else None
    )
    return (await act.ask(prompt, [*moves, DECLINE], why_not)).piece


@resolve.register
async def _scrap(effect: fx.Scrap, act: Act) -> None:
    taken: list[str] = []
    while len(taken) < effect.cards and (card := await _pick(act, Prompt.SCRAP, Verb.SCRAP, taken)):
        taken.append(card)
        _scrap_card(act, card)


@resolve.register
async def _reserve(effect: fx.Reserve, act: Act) -> None:
    taken = act.player.cards.reserved.setdefault(act.card, [])
    for _ in range(effect.cards):
        if not (card := await _pick(act, Prompt.RESERVE, Verb.RESERVE, taken)):
            return
        slot = _pass_over(act, card)
        taken.append(card)
        act.table.foretell(Remark.KEPT, character=act.card)
        act.tell(Happened.RESERVED, card=card, character=act.card, slot=slot)
        refill(act, slot)


@resolve.register
async def _bury(effect: fx.Bury, act: Act) -> None:
    if moves := [Move(Verb.BURY, card) for card in act.state.market]:
        card = (await act.ask(Prompt.BURY, moves)).piece
        slot = _pass_over(act, card)
        act.state.buried.append(card)
        act.tell(Happened.BURIED, card=card, slot=slot)
        refill(act, slot)


@resolve.register
async def _restock(effect: fx.Restock, act: Act) -> None:
    state = act.state
    state.deck += state.market
    state.market.clear()
    shuffle(state)
    act.tell(Happened.RESTOCKED)
    if act.is_previewed:
        # What can be built next depends on the new market.
        act.table.reveal()
    refill(act, 0)
