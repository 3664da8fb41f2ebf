"""Whether hints are true, telling and steady, in positions from games between `master`s.

    python -m benchmarks.hints GAME [--positions 100] [--seed 2027] [--keep FOLDER] [--read]

Each game gives one position at which an action begins, drawn at random. In every third game the
winner's last action is also looked at, for immediate wins alone.
"""

import re
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import engines
from benchmarks.report import Figure, print_figures
from desktop.commands.hint import lines
from engines import Match
from engines.ai.coach.course import Choice, choices
from engines.ai.coach.hints import advise
from engines.ai.coach.suggestions import Hint, Suggestion
from engines.core import internals
from engines.core.chance import Chance
from engines.core.moves import PASS
from engines.core.position import Position
from engines.core.preview import preview, rises
from engines.core.wording import listed
from training.master_games import master_game
from training.processes import mapper_for

LAST_ODDS = 3
FIGURE = re.compile(r"(?<!choice )(?<![\w-])\d")
"""A number that is neither part of a name nor the number of another choice."""


def before(match: Match, choice: Choice) -> Match:
    """A match at the true position, secrets included, without its past."""
    return internals.as_fork(internals.setup_of(match), choice.position.branch(), choice.seat)


def is_true(match: Match, suggestion: Suggestion) -> bool:
    """Whether its costs and gains are what its moves do in the real game, secrets and all."""
    assert match.decision is not None
    start, wording = internals.position_of(match), internals.setup_of(match).wording
    seat, game, position = match.decision.seat, start.table.game, start.branch([])

    def stocks(*_: object) -> None:
        course.append(game.stocks(position.state, position.components, seat))

    def before_chance() -> None:
        halts.setdefault(len(course), game.stocks(position.state, position.components, seat))

    course, halts = list[Any](), dict[int, Any]()
    dice = position.table.chance
    position.table.chance = _Watched(dice.seed, dice.position, watcher=before_chance)
    stocks()
    position.table.reveal = before_chance  # type: ignore[method-assign]
    position.table.watcher = stocks
    foreseen = preview(start, suggestion.moves, seat)
    if foreseen.agreeing:
        # So that a bid is answered at once, and not left standing.
        position.table.foretold = []
    for move in suggestion.moves:
        position.play(move)
    awaited = set(foreseen.agreeing)
    while (question := position.question) and (awaited or len(course) <= foreseen.told):
        is_pause = question.window and question.moves == (PASS,)
        if not (answer := PASS if is_pause else game.assent(position.state, question)):
            break
        awaited -= set() if is_pause else {question.seat}
        position.play(answer)
    stocks()

    def said(sheets: list[Any]) -> str:
        amounts = rises(sheets, game.is_netted)[seat]
        return listed(wording.stock(*it) for it in amounts.items()) if amounts else ""

    # What is sure ends with an event, or just before the first roll or reveal that follows it.
    sure = course[: foreseen.told + 1]
    ends = (sure[-1], halts.get(len(sure), course[len(sure)]))
    stated = suggestion.costs, suggestion.gives
    return any(stated == (said([end, *sure[::-1]]), said([*sure, end])) for end in ends)


class _Watched(Chance):
    watcher: Any = None

    def below(self, bound: int) -> int:
        self.watcher()
        return super().below(bound)


def _wins(start: Position[Any, Any], seat: int, moves: tuple[engines.Move, ...]) -> bool:
    """At once, and whatever the secrets and the dice."""
    outcomes = (start.resample(seat, seed).after(*moves).outcome for seed in range(12))
    return all(it is not None and seat in it.winners for it in outcomes)


def _agree(one: Hint, other: Hint) -> bool:
    return one.suggestions[0].title == other.suggestions[0].title


def judge(game: str, seed: int, folder: Path | None, read: bool, number: int) -> list[Figure]:
    whole = master_game(game, seed, folder, number)
    assert whole.result is not None
    made = choices(whole, range(len(whole.seats)))
    choice = Chance(seed, number).pick(made)
    match, started = before(whole, choice), time.process_time()
    hint = advise(match, 2 * number)
    seconds = time.process_time() - started
    found = [("Hints", "seconds", seconds), *_figures(match, hint), *_win(choice, hint)]
    if read:
        print(f"\n=== Position {number}, {seconds:.1f} s", *lines(match, hint), sep="\n")
        return found
    other = advise(match, 2 * number + 1)
    found += [("Two seeds", row, it) for row, it in _steadiness(hint, other).items()]
    by_winners = [it for it in made if it.seat in whole.result.winners]
    if by_winners and number % LAST_ODDS == 0:
        found += _win(by_winners[-1], advise(before(whole, by_winners[-1]), number))
    for heading, row, sample in found:
        if not sample and ("must" in row or "both" in row):
            print(f"Position {number} fails: {heading}, {row}", flush=True)
    return found


def _steadiness(hint: Hint, other: Hint) -> dict[str, bool]:
    is_same = _agree(hint, other)
    return {
        "agree": is_same,
        "agree, or both say close": is_same or (hint.too_close and other.too_close),
        "agree, or one says close": is_same or hint.too_close or other.too_close,
    }


def _figures(match: Match, hint: Hint) -> Iterator[Figure]:
    best = hint.suggestions[0]
    yield "Hints", "too close to call", hint.too_close
    yield "Hints", "suggestions", len(hint.suggestions)
    yield (
        "Hints",
        "the first is master's, or close",
        best.moves == hint.basis.chosen
        or any(it.is_close and it.moves == hint.basis.chosen for it in hint.suggestions),
    )
    for it in hint.suggestions:
        yield "Reasons", "costs and gains must be true", is_true(match, it)
        yield "Reasons", "give a figure", bool(FIGURE.search(it.reason))
        later = " ".join(fact.text for fact in it.leads_to)
        yield "Reasons", "give a figure for what it leads to", bool(FIGURE.search(later))


def _win(choice: Choice, hint: Hint) -> Iterator[Figure]:
    """If the action that was played, or any one move, wins at once."""
    start, question = choice.position, choice.position.question
    assert question is not None
    if not hint.gauge.is_chance:
        return
    known = [choice.moves, *((it,) for it in question.moves)]
    if any(_wins(start, choice.seat, moves) for moves in known if start.after(*moves).outcome):
        is_first = _wins(start, choice.seat, hint.suggestions[0].moves)
        yield "Hints", "an immediate win must be first", is_first


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the number of the first position")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--keep", type=Path, help="a folder in which the games are kept")
    parser.add_argument("--read", action="store_true", help="print each hint, for one seed only")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    numbers = range(arguments.first, arguments.first + arguments.positions)
    each = partial(judge, arguments.game, arguments.seed, arguments.keep, arguments.read)
    with mapper_for(arguments.jobs) as mapper:
        print_figures([figure for found in mapper(each, numbers) for figure in found])


if __name__ == "__main__":
    main()
