"""Whole games for the tests and for fuzzing.

    python -m tests.john_company.whole_games fuzz N      N random games of a Company that lasts
    python -m tests.john_company.whole_games pauses N    count the last calls in N games each

Random families nearly always ruin the Company within three turns, so the later turns and the
rarer cards are fuzzed on a lenient set, with no Expectations and richer orders.
"""

import sys
from collections import Counter
from statistics import mean

from msgspec.structs import replace

from engines import bot
from engines.ai.trials import audited_game
from engines.arena import next_move
from engines.core.chance import Chance
from engines.john_company.game import GAME
from engines.john_company.mechanics.pauses import LAST_CALLS, PAUSES
from engines.john_company.vocabulary import Happened, Prompt
from tests import support


def lenient_set():
    box = GAME.components
    richer = {"standing": 7, "balance": 30, "treasuries": 8, "regiments": 5, "last_turn": 8}
    return replace(
        box,
        tracks=replace(box.tracks, expectations=(0,) * 14),
        orders={name: replace(it, value=3 * it.value) for name, it in box.orders.items()},
        scenarios={name: replace(it, **richer) for name, it in box.scenarios.items()},
    )


def lenient_game(box, seed, watch=lambda match, move: None):
    match = support.new_match(GAME, 3 + seed % 4, seed, components=box)
    for move in audited_game(match, Chance(seed)):
        watch(match, move)
    return match


def prudent(seed):
    """At random, but for the few decisions on which the Company's life depends."""
    anything = support.at_random(seed, asides=12)

    def pick(match):
        moves, offices = match.decision.moves, support.state_of(match).offices
        verbs = {move.verb: move for move in moves}
        presidents = [
            move for move in moves if move.verb == "allocate" and "president" in move.target
        ]
        if presidents:
            return min(presidents, key=lambda it: offices[it.target.split(":")[1]].treasury)
        wanted = ("spend", "trade", "fill_all", "enlist_writer")
        if verb := next((verb for verb in wanted if verb in verbs), None):
            return verbs[verb]
        if "borrow" in verbs or "pay_dividends" in verbs:
            funded = (
                support.state_of(match).operation is None or support.state_of(match).operation.loans
            )
            return verbs["finish"] if funded and "finish" in verbs else moves[0]
        return anything(match)

    return pick


def fuzz(games):
    box, seen = lenient_set(), Counter()

    def watch(match, move):
        assert match.decision.prompt and match.label(move)
        seen[support.prompt_of(match)] += 1

    for seed in range(games):
        match = lenient_game(box, seed, watch)
        seen.update(entry.kind for entry in match.log(0))
        seen["survived"] += support.state_of(match).failure is None
    never = [kind for kind in (*Prompt, *Happened) if not seen[kind]]
    print(f"{games} games, {seen['survived']} survived; never: {', '.join(never) or 'none'}")


def pauses(games):
    """Among `normal` families: the pauses for blackmail in a turn, and the last calls of those."""
    every, calls = ({prompt for prompt, _ in it.values()} for it in (PAUSES, LAST_CALLS))
    for players in (1, 2, 4, 6):
        counts = []
        for seed in range(games):
            match, asked = support.new_match(GAME, players, seed), Counter()
            bots = [bot("normal", seed + seat) for seat in range(players)]
            while match.decision is not None:
                move = next_move(match, bots)
                asked[support.prompt_of(match)] += move.verb == "pass"
                match.play(move)
            turns = support.state_of(match).turn
            counts.append([sum(asked[it] for it in kinds) / turns for kinds in (every, calls)])
        paused, called = map(mean, zip(*counts, strict=True))
        print(f"{players} seats: {paused:.1f} pauses a turn, of which {called:.1f} are last calls")


if __name__ == "__main__":
    {"fuzz": fuzz, "pauses": pauses}[sys.argv[1]](int(sys.argv[2]))
