"""Building, upgrading and discarding cards."""

from collections.abc import Sequence

from engines.colony.abilities import (
    Construct,
    FreeUpgrade,
    Gain,
    RaiseTracker,
    RollTracker,
    SetTracker,
    Upgrade,
)
from engines.colony.components import Components
from engines.colony.dice import HIGHEST, tally
from engines.colony.ids import card_id
from engines.colony.prices import Price, shortfall
from engines.colony.rules import payment, supply
from engines.colony.rules.asking import one_of
from engines.colony.state import Card, Player, State, Table
from engines.colony.vocabulary import FINISH, Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


def moves(state: State, box: Components) -> list[Move]:
    player = state.player
    counts, total = tally(player.dice), len(player.dice)
    found = []
    for card in player.cards:
        if card.used:
            continue
        ability = box.abilities[card.kind][card.upgraded]
        if isinstance(ability, Construct):
            found += [
                Move(Verb.BUILD, kind)
                for kind, left in state.stacks.items()
                if left and box.cards[kind].cost.is_met_by(counts, total)
            ]
        elif isinstance(ability, Upgrade) and ability.price.is_met_by(counts, total):
            found += upgrades(player)
    if state.turn.discarded is None and deficit(state, state.active):
        found += [Move(Verb.DISCARD, card.id) for card in player.cards]
    return found


def why_not_build(state: State, box: Components, kind: str, coming: Sequence[str]) -> Note | None:
    if kind not in state.stacks:
        return None
    builders = state.player.able_to(Construct, box)
    if not state.stacks[kind]:
        return note(Refusal.SOLD_OUT, card=kind)
    if not builders:
        return note(Refusal.NO_CONSTRUCTION)
    if builders[0][0].used:
        return note(Refusal.ONE_BUILD)
    return _why_not_afford(state.player, box.cards[kind].cost, coming)


def why_not_upgrade(
    player: Player, box: Components, card: Card, coming: Sequence[str]
) -> Note | None:
    upgraders = player.able_to(Upgrade, box)
    if card.upgraded:
        return note(Refusal.ALREADY_UPGRADED, card=card.id)
    if card.fresh:
        return note(Refusal.JUST_BUILT, card=card.id)
    if not upgraders:
        return note(Refusal.NO_UPGRADE_CARD)
    upgrader, ability = upgraders[0]
    if upgrader.used:
        return note(Refusal.ONE_UPGRADE)
    return _why_not_afford(player, ability.price, coming)


def _why_not_afford(player: Player, price: Price, coming: Sequence[str]) -> Note | None:
    """Why a price cannot be paid. Dice `coming` from free production are not called missing."""
    if not shortfall(price, player.dice).size:
        return None
    lack = shortfall(price, [*player.dice, *coming])
    if not lack.size:
        return note(Refusal.PRODUCE_FIRST)
    refusal = Refusal.MISSING_AFTER_PRODUCTION if coming else Refusal.MISSING
    return note(refusal, price=lack.fact)


async def build(table: Table, kind: str) -> None:
    state, box = table.state, table.components
    if not await payment.pay(table, kind, box.cards[kind].cost, Verb.BUILD):
        return
    builder, ability = state.player.able_to(Construct, box)[0]
    builder.used = not ability.repeatedly
    if builder.used:
        table.foretell(Remark.ONLY_BUILD)
    if ability.chipis and not state.turn.built:
        table.foretell(Remark.FORGOES_CHIPIS, number=ability.chipis)
    card = Card(card_id(kind, state.stacks[kind]), kind, fresh=True)
    state.stacks[kind] -= 1
    state.player.cards.append(card)
    state.turn.built.append(kind)
    paid, state.focus = payment.spend(state), None
    table.tell(Happened.BUILT, state.active, card=card.id, paid=paid)
    await _arrive(table, card)


async def upgrade(table: Table, card: Card) -> None:
    state = table.state
    upgrader, ability = state.player.able_to(Upgrade, table.components)[0]
    if not await payment.pay(table, card.id, ability.price, Verb.UPGRADE):
        return
    upgrader.used = card.upgraded = True
    state.turn.upgraded.append(card.kind)
    paid, state.focus = payment.spend(state), None
    table.tell(Happened.UPGRADED, state.active, card=card.id, paid=paid)
    await _arrive(table, card)


def deficit(state: State, seat: int) -> int:
    """How far the seat's marker is behind the leader's: the dice that a discard would bring."""
    return max([player.score for player in state.players]) - state.players[seat].score


def discard(table: Table, card: Card) -> None:
    state = table.state
    state.player.cards.remove(card)
    state.turn.discarded = card.kind
    number = deficit(state, state.active)
    table.foretell(Remark.ROLLS_STABLE, number=number)
    dice = supply.take(table, supply.stable(supply.roll(table, number)))
    table.tell(Happened.DISCARDED, state.active, card=card.id, dice=dice)


def set_tracker(table: Table, card: Card, value: int) -> None:
    card.tracker = min(value, HIGHEST)
    table.tell(Happened.TRACKED, table.state.active, card=card.id, value=card.tracker)


def upgrades(player: Player) -> list[Move]:
    return [Move(Verb.UPGRADE, c.id) for c in player.cards if not (c.upgraded or c.fresh)]


async def _arrive(table: Table, card: Card) -> None:
    side = table.components.cards[card.kind].side(card.upgraded)
    if side.ability is not None:
        table.foretell(Remark.NEW_ABILITY, side=(card.kind, card.upgraded))
    match side.arrival:
        case Gain(faces):
            supply.gain(table, card.id, supply.stable(faces))
        case SetTracker(value):
            set_tracker(table, card, value)
        case RaiseTracker(by):
            set_tracker(table, card, card.tracker + by)
        case RollTracker(dice, keep):
            table.foretell(Remark.ROLLS_TRACKER, roll=(dice, keep))
            rolled = supply.roll_for(table, table.state.active, card.id, dice)
            set_tracker(table, card, min(rolled) if keep == "lowest" else max(rolled))
        case FreeUpgrade():
            await _upgrade_free(table, card)
        case None:
            pass


async def _upgrade_free(table: Table, source: Card) -> None:
    state = table.state
    prompt = note(Prompt.FREE_UPGRADE, card=source.id)
    move = await one_of(table, state.active, prompt, [*upgrades(state.player), FINISH])
    if (card := state.player.card(move.piece)) is not None:
        card.upgraded = True
        state.turn.upgraded.append(card.kind)
        table.tell(Happened.UPGRADED_FREE, state.active, card=card.id)
        await _arrive(table, card)
    else:
        table.foretell(Remark.FORGOES_UPGRADE)
