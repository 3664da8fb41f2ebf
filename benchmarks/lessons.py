"""Follows the hints through each lesson, to see whether its advice agrees with them.

    python -m benchmarks.lessons GAME [LESSON ...]

Where a tip expects a move that no hint as good as the best makes, or the hints miss the goal, the
lesson must say why. The exit status is 1 if one does not.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import engines
from engines import Match, Move
from engines.ai.coach.actions import is_open_to
from engines.ai.coach.hints import advise
from engines.ai.levels import SEARCH_BUDGET
from engines.ai.seated import chance_for
from engines.core import internals
from engines.registry import find_game
from engines.scenarios.catalogue import lessons_of
from engines.scenarios.dealing import deal
from engines.scenarios.notation import notation, parse
from engines.scenarios.opponents import Opponents
from engines.scenarios.scenario import PLAYER, Scenario
from engines.scenarios.teaching import Reading, verdict_of


class Finding(NamedTuple):
    subject: str
    agrees: bool
    is_explained: bool
    detail: str


def follow_hints(game: str, lesson: Scenario, budget: int = SEARCH_BUDGET) -> Iterator[Finding]:
    """A finding for each tip that expects a move, and then one for the goal."""
    assert lesson.goal is not None
    match, reading = deal(find_game(game), lesson), Reading(lesson.tips)
    opponents, plan, title, made = Opponents(match, lesson), list[Move](), "", list[Move]()
    while (verdict := verdict_of(lesson, match)) is None:
        if (move := opponents.move()) is not None:
            match.play(move)
            plan = []
            continue
        reading.catch_up(match)
        if not plan or not _is_open(match, plan[0]) or not reading.allows(plan[:1]):
            plan, title = _advice(match, reading, budget)
        if (tip := reading.leading) is not None:
            agrees = plan[0] in reading.expected
            yield Finding(tip.id, agrees, bool(tip.unlike_hint), title)
            if not agrees:
                taught = [it for it in map(parse, lesson.solution) if it in reading.expected]
                plan = taught[:1] or [min(reading.expected, key=notation)]
        reading.move_on()
        made.append(plan.pop(0))
        match.play(made[-1])
    line = " ".join(map(notation, made))
    yield Finding("goal", verdict.is_passed, bool(lesson.goal.unlike_hint), line)


def _advice(match: Match, reading: Reading, budget: int) -> tuple[list[Move], str]:
    """The best suggestion, or one too close to it to call, that makes the expected move."""
    hint = advise(match, chance_for(match, PLAYER).next_seed(), budget)
    best, *others = hint.suggestions
    good = [best, *(it for it in others if it.is_close)]
    chosen = next((it for it in good if reading.expected.intersection(it.moves)), best)
    return _expected_first(match, chosen.moves, reading), chosen.title


def _expected_first(match: Match, moves: Sequence[Move], reading: Reading) -> list[Move]:
    """The order within an action is no disagreement."""
    first = next((it for it in moves if it in reading.expected and _is_open(match, it)), moves[0])
    rest = list(moves)
    rest.remove(first)
    return [first, *rest]


def _is_open(match: Match, move: Move) -> bool:
    return is_open_to(internals.position_of(match), PLAYER, move)


def main() -> int:
    parser = ArgumentParser("python -m benchmarks.lessons", description=__doc__)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help="default: all of them")
    arguments, unexplained = parser.parse_args(), 0
    for lesson in lessons_of(arguments.game):
        if lesson.id in (arguments.lessons or [lesson.id]):
            for it in follow_hints(arguments.game, lesson):
                word = "agrees" if it.agrees else "says why" if it.is_explained else "DIFFERS"
                print(f"{lesson.id}, {it.subject}: {word} ({it.detail})", flush=True)
                unexplained += not (it.agrees or it.is_explained)
    return int(unexplained > 0)


if __name__ == "__main__":
    sys.exit(main())
