"""What the end of a phase leaves undone, and what it keeps for the next round."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.compania.ai.coach.means import buildable, earnable, resources
from engines.compania.ai.coach.steps import Deed, Words, any_of
from engines.compania.layout import ROUNDS
from engines.compania.state import Step
from engines.compania.wording import describe
from engines.core.wording import listed


def facts(words: Words, action: Deed) -> Iterator[Fact]:
    state, seat = action.before, action.seat
    was, player = state.players[seat], action.after.players[seat]
    if state.step is Step.AREA:
        for tile in (state.board[space].tile for space in was.ledger.unused):
            yield Fact(f"You give up the {words.tile(tile)}: {words.effect(tile)}", Tone.BAD)
        return
    yield from unused_revenue(words, action)
    if len(action.moves) == 1 and (cards := buildable(was, words.components, was.hand)):
        yield Fact(f"You could pay for {any_of(words, cards)}, and do not.", Tone.PLAIN)
    if state.round < ROUNDS:
        stock = (describe.lots([lot]) for lot in resources(player).lots)
        yield Fact(f"You keep {listed([f'{player.kilogold} Kilogold', *stock])}.", Tone.PLAIN)
    else:
        total = action.preview.after.totals[seat]
        yield Fact(f"As things stand you end the game with {total} Kilogold.", Tone.PLAIN)


def unused_revenue(words: Words, action: Deed) -> Iterator[Fact]:
    *earning, _ = action.moves
    state = action.start.after(*earning).state
    unused = earnable(state, words.components, action.seat)
    for top in sorted(unused, key=lambda it: -unused[it]):
        yield Fact(
            f"The {words.card(top)} goes unused: it could earn {unused[top]} Kilogold.", Tone.BAD
        )
