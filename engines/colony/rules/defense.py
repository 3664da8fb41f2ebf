"""Defense cards, which answer an attack out of turn."""

from engines.colony import odds
from engines.colony.abilities import Absorb, Block, Compensate, Defense, Fence, Guard
from engines.colony.components import Components
from engines.colony.dice import HIGHEST, STABLE
from engines.colony.rules import storage, supply
from engines.colony.rules.asking import one_of
from engines.colony.state import Card, Player, Table
from engines.colony.vocabulary import Happened, Prompt, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


def ready(player: Player, box: Components) -> list[tuple[Card, Defense]]:
    """The unactivated Defense cards."""
    return [
        (card, ability)
        for card in player.cards
        if isinstance(ability := card.ability(box), Defense) and not card.used
    ]


def is_idle(card: Card, ability: Defense) -> bool:
    """Whether a Defense card would do nothing, as an empty Force Field or a loaded Shield."""
    return bool(card.dice) or (isinstance(ability, Absorb) and not card.tracker)


def described(player: Player, seat: int, box: Components) -> list[Note]:
    """What an attack on the seat would meet."""
    if not player.warehouse:
        return [note(Remark.NOTHING_TO_TAKE, seat=seat)]
    if player.guard is not Guard.NONE:
        return [note(Remark.WARDS_OFF, seat=seat)]
    effects = [_effect(seat, card, ability) for card, ability in ready(player, box)]
    return effects or [note(Remark.UNDEFENDED, seat=seat)]


def foretell(table: Table, seat: int) -> None:
    if table.foretold is not None:
        table.foretold += described(table.state.players[seat], seat, table.components)


def asking(prompt: Prompt, threat: Note) -> Note:
    """A question that first says what the attack would do."""
    return Note(prompt, {**threat.facts, "threat": threat.kind})


async def gets_through(table: Table, attacker: Card, seat: int, threat: Note) -> bool:
    """Attack the seat, and let it defend itself. `threat` is what the attack would then do."""
    state, box = table.state, table.components
    player = state.players[seat]
    table.foretell(threat.kind, **threat.facts)
    foretell(table, seat)
    table.tell(Happened.ATTACKED, state.active, card=attacker.id, other=seat)
    if player.guard is not Guard.NONE:
        if player.guard is Guard.FIRST_ATTACK:
            player.guard = Guard.NONE
        table.tell(Happened.WARDED_OFF, seat)
        return False
    defenses = ready(player, box)
    # In version 1 a card that would do nothing could not be chosen.
    if table.version < 2:
        defenses = [each for each in defenses if not is_idle(*each)]
    if not defenses:
        return True
    card, ability = defenses[0]
    if len({(card.kind, card.upgraded, card.tracker, bool(card.dice)) for card, _ in defenses}) > 1:
        moves = [Move(Verb.DEFEND, card.id) for card, _ in defenses]
        prompt = asking(Prompt.DEFEND, threat)
        card, ability = defenses[moves.index(await one_of(table, seat, prompt, moves))]
    card.used = True
    if table.foretold is not None:
        table.foretold += threat, _effect(seat, card, ability), _rest(seat, card, ability)
    if is_idle(card, ability):
        table.tell(Happened.LET_THROUGH, seat, card=card.id)
        return True
    match ability:
        case Compensate(dice):
            card.dice = tuple(supply.stable(supply.roll_for(table, seat, card.id, dice)))
            table.tell(Happened.COMPENSATED, seat, card=card.id, dice=card.dice)
            return True
        case Fence():
            return not await _fence_holds(table, seat, card, ability)
        case Absorb():
            card.tracker -= 1
        case Block():
            pass
    table.tell(Happened.BLOCKED, seat, card=card.id)
    return False


def _effect(seat: int, card: Card, ability: Defense) -> Note:
    if is_idle(card, ability):
        return note(Remark.IDLES, seat=seat, card=card.kind)
    match ability:
        case Compensate(dice):
            return note(Remark.COMPENSATES, seat=seat, card=card.kind, number=dice)
        case Fence(lowest):
            holds, fails = odds.of_any(HIGHEST + 1 - lowest), odds.of_any(lowest - 1)
            return note(Remark.FENCES, seat=seat, card=card.kind, holds=holds, fails=fails)
        case Block() | Absorb():
            return note(Remark.BLOCKS, seat=seat, card=card.kind)


def _rest(seat: int, card: Card, ability: Defense) -> Note:
    """How long a card that has met an attack can meet no other."""
    is_brief = isinstance(ability, Block) and ability.every_turn
    kind = Remark.USED_THIS_TURN if is_brief else Remark.USED_THIS_ROUND
    return note(kind, seat=seat, card=card.kind)


async def _fence_holds(table: Table, seat: int, card: Card, fence: Fence) -> bool:
    (face,) = supply.roll_for(table, seat, card.id, 1)
    if face < fence.holds_from:
        table.tell(Happened.BREACHED, seat, card=card.id)
        return False
    table.tell(Happened.BLOCKED, seat, card=card.id)
    storage.shelve(table.state.players[seat], table.components, [STABLE[face]])
    table.tell(Happened.GAINED, seat, card=card.id, dice=(STABLE[face],))
    await storage.make_room(table, seat)
    return True
