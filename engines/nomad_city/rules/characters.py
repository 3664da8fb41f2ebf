"""Character cards: selecting, revealing, the End Phase, and the effects that move them."""

from bisect import insort
from collections.abc import Iterable

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.nomad_city import effects as fx
from engines.nomad_city.components import Lasts
from engines.nomad_city.goods import lots
from engines.nomad_city.ids import FACE_DOWN, part_id
from engines.nomad_city.rules.acting import DECLINE, Act, only, resolve, resolve_all
from engines.nomad_city.rules.conditions import choose_repeatedly
from engines.nomad_city.rules.payment import discard_emptied, gain
from engines.nomad_city.state import Cards
from engines.nomad_city.vocabulary import Happened, Prompt, Refusal, Remark, Side, Verb

REVEALS = tuple(Move(Verb.REVEAL, FACE_DOWN, side) for side in Side)
NOT_IN_HAND = note(Refusal.NOT_IN_HAND)


def _show(cards: Cards, shown: Iterable[str]) -> None:
    cards.shown = sorted({*cards.shown, *shown})


def _add_to_hand(cards: Cards, card: str) -> None:
    insort(cards.hand, card)
    if cards.face_down is not None:
        cards.fresh = sorted({*cards.fresh, card})


def _take_back_discards(act: Act) -> None:
    cards = act.player.cards
    taken, cards.discards = tuple(cards.discards), []
    for card in taken:
        _add_to_hand(cards, card)
    if taken:
        act.table.foretell(Remark.TAKES_BACK, cards=taken)
        act.tell(Happened.TOOK_BACK, cards=taken)


async def _from_hand(act: Act, prompt: Prompt, verb: Verb, left: int = 1) -> str:
    cards, why_not = act.player.cards, only(verb, lambda _: NOT_IN_HAND)
    move = await act.ask(prompt, lambda: [Move(verb, c) for c in cards.hand], why_not, left=left)
    act.table.foretell(Remark.GIVES_UP if verb is Verb.BOX else Remark.CHARACTER, card=move.piece)
    cards.hand.remove(move.piece)
    return move.piece


async def trim(act: Act) -> None:
    """The module's set-up: some Characters go to the box unseen."""
    for left in range(act.box.rules.characters_boxed, 0, -1):
        card = await _from_hand(act, Prompt.TRIM, Verb.BOX, left)
        insort(act.player.cards.boxed, card)
        act.table.tell(Happened.TRIMMED, act.seat, secrets={"card": card})


async def select(act: Act) -> None:
    cards = act.player.cards
    if not cards.hand:
        _take_back_discards(act)
    if cards.hand:
        cards.face_down = await _from_hand(act, Prompt.SELECT, Verb.SELECT)
        act.table.tell(Happened.SELECTED, act.seat, secrets={"card": cards.face_down})


def why_not_reveal(act: Act, move: Move) -> Note | None:
    if act.player.cards.face_down is None:
        return note(Refusal.NO_CHARACTER)
    if move.piece != FACE_DOWN:
        return note(Refusal.NOT_FACE_DOWN)
    return note(Refusal.CHARACTER_BARRED) if act.state.turn.character_barred else None


async def reveal(act: Act, side: Side) -> None:
    state, cards = act.state, act.player.cards
    card = cards.face_down
    assert card is not None
    cards.face_down, cards.revealed, cards.fresh = None, card, []
    _show(cards, [card])
    state.turn.character_used = True
    act.tell(Happened.REVEALED, card=card)
    sides = [side]
    await _use(act, card, side)
    if act.seat == state.first or state.turn.both_sides:
        other = Side.TACTIC if side is Side.STRATEGY else Side.STRATEGY
        if await act.using(part_id(card, other)).agrees(Prompt.OTHER_SIDE, card=card, side=other):
            sides.append(other)
            await _use(act, card, other)
    if cards.revealed is None:
        return
    cards.revealed = None
    if any(act.box.characters[card].skill(used).lasts is Lasts.ONCE for used in sides):
        insort(cards.boxed, card)
        act.tell(Happened.BOXED, card=card)
    else:
        cards.discards.append(card)
        act.tell(Happened.DISCARDED, card=card)


async def _use(act: Act, card: str, side: Side) -> None:
    cards, skill = act.player.cards, act.box.characters[card].skill(side)
    origin = part_id(card, side)
    if skill.lasts is Lasts.PERSISTENT:
        cards.revealed = None
        cards.in_play.append(card)
    if skill.end_phase:
        cards.pending.append(origin)
    act.tell(Happened.USED, card=card, side=side, origin=origin)
    act.table.foretell(Remark.SIDE, origin=origin)
    await resolve_all(skill.effects, act.using(origin))
    discard_emptied(act)


async def end_phase(act: Act) -> None:
    cards, characters = act.player.cards, act.box.characters
    while cards.pending:
        moves = [Move(Verb.RESOLVE, origin) for origin in cards.pending]
        origin = (await act.ask(Prompt.END_PHASE, moves)).piece
        cards.pending.remove(origin)
        act.table.foretell(Remark.SIDE, origin=origin)
        card, _, side = origin.partition(":")
        await resolve_all(characters[card].skill(side).end_phase, act.using(origin))
    cards.pending = [
        part_id(c, Side.TACTIC) for c in cards.in_play if characters[c].tactic.end_phase
    ]
    if cards.face_down is not None:
        insort(cards.hand, cards.face_down)
        cards.face_down, cards.fresh = None, []
        act.tell(Happened.UNUSED)
        _take_back_discards(act)


@resolve.register
async def _recall(effect: fx.Recall, act: Act) -> None:
    count = len(act.player.cards.discards)
    _take_back_discards(act)
    match effect.each:
        case (fx.Either() as either,):
            await choose_repeatedly(either, act, either.times * count)
        case each:
            await resolve_all(each * count, act)


@resolve.register
async def _retrieve(effect: fx.Retrieve, act: Act) -> None:
    cards = act.player.cards
    if not cards.discards:
        return
    card = (await act.ask(Prompt.RETRIEVE, [Move(Verb.RETRIEVE, c) for c in cards.discards])).piece
    act.table.foretell(Remark.CHARACTER, card=card)
    rest, cards.hand, cards.fresh = tuple(cards.hand), [], []
    cards.discards.remove(card)
    cards.discards += rest
    _show(cards, rest)
    _add_to_hand(cards, card)
    act.tell(Happened.RETRIEVED, card=card, cards=rest)
    await resolve_all(effect.then, act)


@resolve.register
async def _load(effect: fx.Load, act: Act) -> None:
    player, card = act.player, act.card
    moves = [Move(Verb.LOAD, card, "", n) for n in range(min(effect.markers, player.markers) + 1)]
    markers = (await act.ask(Prompt.LOAD, moves)).amount
    player.markers -= markers
    player.cards.loaded[card] = player.cards.loaded.get(card, 0) + markers
    act.tell(Happened.LOADED, card=card, markers=markers)


@resolve.register
async def _unload(effect: fx.Unload, act: Act) -> None:
    player, card = act.player, act.card
    enough = player.cards.loaded.get(card, 0) >= effect.markers
    if enough and await act.agrees(Prompt.UNLOAD, effect=act.box.choices.index(effect)):
        player.cards.loaded[card] -= effect.markers
        player.markers += effect.markers
        act.tell(Happened.UNLOADED, card=card, markers=effect.markers)
        if act.table.version >= 3:
            discard_emptied(act)
        await resolve_all(effect.then, act)


@resolve.register
async def _dispatch(effect: fx.Dispatch, act: Act) -> None:
    """Operator Dispatch."""
    state, player, cards = act.state, act.player, act.player.cards
    count = min(act.box.seatings[len(state.players)].operators_drawn, len(state.operators))
    player.offer = sorted(act.table.chance.draw(state.operators) for _ in range(count))
    drawn = {"cards": tuple(player.offer)}
    act.table.tell(Happened.DREW_OPERATORS, act.seat, secrets={**drawn}, count=count)

    def recruits() -> list[Move]:
        offer = player.offer if cards.hand or cards.discards else []
        return [*(Move(Verb.RECRUIT, card) for card in offer), DECLINE]

    # The Operator waits in `offer`, where a re-deal can reach it, until a card has been boxed.
    kept = (await act.ask(Prompt.RECRUIT, recruits, goods=lots(effect.consolation))).piece
    state.operators = sorted(state.operators + [card for card in player.offer if card != kept])
    player.offer = [kept] if kept else []
    if not kept:
        gain(act, effect.consolation)
        return
    act.table.foretell(Remark.CHARACTER, card=kept)
    move = await act.ask(
        Prompt.DISMISS, lambda: [Move(Verb.BOX, card) for card in cards.hand + cards.discards]
    )
    act.table.foretell(Remark.GIVES_UP, card=move.piece)
    (cards.hand if move.piece in cards.hand else cards.discards).remove(move.piece)
    insort(cards.boxed, move.piece)
    _show(cards, [move.piece])
    act.tell(Happened.BOXED, card=move.piece)
    operator = player.offer.pop()
    _add_to_hand(cards, operator)
    act.table.tell(Happened.RECRUITED, act.seat, secrets={"card": operator})
