"""What the rules say will follow from an action: new abilities, and the builds within reach."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engines.ai.coach.explainer import Fact, Tone
from engines.colony import abilities as a
from engines.colony import planning, prices
from engines.colony.ai.coach.steps import Turn, Words
from engines.colony.ai.evaluation import stored_dice
from engines.colony.ai.victory import Finish
from engines.colony.components import Components
from engines.colony.dice import STABLE, UNSTABLE, parted
from engines.colony.forecast import CLOSE_TO_WINNING
from engines.colony.rules import supply
from engines.colony.state import Player, State
from engines.colony.view import view
from engines.colony.vocabulary import Happened, Remark, Verb
from engines.colony.wording import describe
from engines.core.wording import counted, listed

MOST_NAMED = 2
WITHIN_SIGHT = 2 * CLOSE_TO_WINNING


def prospects(words: Words, action: Turn) -> Iterator[Fact]:
    last = action.moves[-1]
    has_ended = any(it.kind == Happened.SUMMARY for it in action.events)
    if has_ended:
        yield from _threats(words, action)
    if not _is_last_solo_turn(action.before, words.components):
        yield from _new_cards(words, action)
    if last.verb == Verb.ROLL and (left := action.after.player.chipis):
        yield Fact(f"You keep {counted(left, 'CHIPI')} for a later turn.", Tone.PLAIN)
    if last.verb == Verb.TAKE:
        yield from _draft(words, action)
    elif has_ended or action.before.active != action.seat:
        yield from _next_turn(words, action)
    yield from _race(words, action)


def production(player: Player, box: Components) -> list[str]:
    return [
        (STABLE if ability.stable else UNSTABLE)[face]
        for _, ability in player.able_to(a.Produce, box)
        for face in ability.faces
    ]


def _new_cards(words: Words, action: Turn) -> Iterator[Fact]:
    sides = (it for it in action.preview.remarks if it.kind == Remark.NEW_ABILITY)
    for said in list(dict.fromkeys(map(words.remark, sides)))[:MOST_NAMED]:
        yield Fact(said)
    for event in action.events:
        if event.kind == Happened.DECAYED:
            said = words.format("{dice:dice} will be lost unspent.", **event.facts)
            yield Fact(said, Tone.BAD)


def _threats(words: Words, action: Turn) -> Iterator[Fact]:
    """The next player's win, if the dice that they hold and produce are enough for it."""
    state, box = action.after, words.components
    rival = (action.seat + 1) % len(state.players)
    if state.solo or state.ending is not None:
        return
    player = state.players[rival]
    cards = [replace(card, used=False, fresh=False) for card in player.cards]
    players = [*state.players]
    players[rival] = replace(player, cards=cards, dice=[*player.warehouse], warehouse=[])
    theirs = replace(state, players=players, active=rival, turn=type(state.turn)())
    if Finish(theirs, box, cards, theirs.player.dice).steps(theirs.player.dice) is not None:
        said = f"{words.name(rival)} can then win next turn, whatever is scavenged."
        yield Fact(said, Tone.DECISIVE)


def _draft(words: Words, action: Turn) -> Iterator[Fact]:
    """What the die pays for, with all that the seat is sure to have when it next builds."""
    state, box, seat = action.before, words.components, action.seat
    player, die = state.players[seat], action.moves[-1].piece
    held = [*player.dice, *stored_dice(replace(player, dice=[])), *production(player, box)]
    when = "this turn" if seat == state.active else "in your next turn"
    had = _bought(words, state, seat, held)
    if new := [it for it in _bought(words, state, seat, [*held, die]) if it not in had]:
        yield Fact(f"With your production it pays for {listed(new[:MOST_NAMED], 'or')} {when}.")
    elif nearest := _nearest(words, state, seat, [*held, die], parted(die)):
        said = "It opens no further purchase." if had else "It completes no price by itself."
        yield Fact(f"{said} {nearest}", Tone.PLAIN)


def _next_turn(words: Words, action: Turn) -> Iterator[Fact]:
    state, box, seat = action.after, words.components, action.seat
    player = state.players[seat]
    kept = stored_dice(player)
    held = [*kept, *production(player, box)]
    if state.ending is not None or _is_last_solo_turn(action.before, box):
        return
    if bought := _bought(words, state, seat, held)[:MOST_NAMED]:
        means = f"The {counted(len(kept), 'die|dice')} that you keep and your production pay"
        means = means if kept else "Your production alone pays"
        yield Fact(f"{means} for {listed(bought, 'or')} next turn.")
    elif nearest := _nearest(words, state, seat, held, ()):
        yield Fact(f"Next turn nothing is paid for yet. {nearest}", Tone.PLAIN)


def _race(words: Words, action: Turn) -> Iterator[Fact]:
    target = words.components.target(len(action.before.players))
    before, after = (it.totals[action.seat] for it in (action.preview.before, action.preview.after))
    if target is not None and before < after < target <= after + WITHIN_SIGHT:
        yield Fact(f"You are then {target - after} VP from the {target} that win.")


def _bought(words: Words, state: State, seat: int, dice: Sequence[str]) -> list[str]:
    """What the dice pay for, with exchanges, the most points first."""
    box = words.components
    seen = view(_refreshed(state, seat), box)
    moves = planning.reach(seen, box, seat, dice)
    points = {it: planning.points_added(seen, box, seat, it.piece) for it in moves if it.piece}
    return [
        f"the {box.cards[move.piece].name} ({points[move]} VP)" if move.piece else "an upgrade"
        for move in sorted(moves, key=lambda it: -points.get(it, 1.5))
    ]


def _nearest(
    words: Words, state: State, seat: int, dice: Sequence[str], using: Sequence[str]
) -> str:
    """The purchase that lacks the fewest dice, of those that `using` brings nearer."""
    box = words.components
    wanted = planning.purchases(view(_refreshed(state, seat), box), box, seat)
    fewer = dice[: len(dice) - len(using)]
    lacks = {
        move: lack
        for move, price in wanted.items()
        if (lack := prices.shortfall(price, dice)).size
        and (not using or lack.size < prices.shortfall(price, fewer).size)
    }
    if not lacks:
        return ""
    move = min(lacks, key=lambda it: lacks[it].size)
    name = f"The {box.cards[move.piece].name}" if move.piece else "An upgrade"
    return f"{name} then lacks {describe.price(lacks[move])}."


def _is_last_solo_turn(state: State, box: Components) -> bool:
    return state.solo and not supply.turns_left(state, box)


def _refreshed(state: State, seat: int) -> State:
    players = [*state.players]
    cards = [replace(card, used=False, fresh=False) for card in players[seat].cards]
    players[seat] = replace(players[seat], cards=cards)
    return replace(state, players=players)
