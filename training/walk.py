"""Walks through a scenario in words, for whoever is writing one.

    python -m training.walk GAME ID [MOVE ...] [--bot LEVEL [--until CLAUSE]...] [--state]

Without moves or a bot it plays the scenario's solution. The computer seats answer as in the app.
It prints the log, the tips and the verdict, then what is on offer, and all the moves as an opening.
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pprint import pprint

import engines
from engines import Match, Move
from engines.core import internals
from engines.registry import find_game
from engines.scenarios.catalogue import find_scenario
from engines.scenarios.conditions import Moment, moves_of
from engines.scenarios.dealing import deal
from engines.scenarios.notation import notation, parse
from engines.scenarios.opponents import Opponents, untimed_bot
from engines.scenarios.scenario import PLAYER, Scenario
from engines.scenarios.teaching import Reading, verdict_of


def walk(match: Match, scenario: Scenario, moves: Iterator[Move]) -> None:
    opponents, reading, told = Opponents(match, scenario), Reading(scenario.tips), 0
    while True:
        for entry in match.log(PLAYER)[told:]:
            print(f"    {entry.text}  [{entry.kind} seat={entry.seat} {entry.facts}]")
        told = len(match.log(PLAYER))
        if ending := verdict_of(scenario, match) or match.result:
            print(ending)
            return
        if (move := opponents.move()) is None:
            reading.catch_up(match)
            while reading.tip is not reading.leading:
                print("TIP", reading.tip and reading.tip.id)
                reading.put_away()
            if reading.leading is not None:
                print("TIP", reading.leading.id, "expects", *map(notation, reading.expected))
            if (move := next(moves, None)) is None:
                return
            reading.move_on()
            print("YOU", notation(move))
        match.play(move)


def choices(match: Match, level: str, until: Sequence[str]) -> Iterator[Move]:
    bot = untimed_bot(level, 0)
    while not (until and Moment(match).holds(tuple(until))):
        yield bot.choose(match)


def main() -> None:
    parser = ArgumentParser("python -m training.walk", description=__doc__)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("id", metavar="ID")
    parser.add_argument("moves", nargs="*", type=parse, metavar="MOVE")
    parser.add_argument("--bot", metavar="LEVEL", help="plays on for the player")
    parser.add_argument("--until", action="append", default=[], metavar="CLAUSE")
    parser.add_argument("--state", action="store_true", help="print the state, secrets and all")
    arguments = parser.parse_args()
    if (scenario := find_scenario(arguments.game, arguments.id)) is None:
        parser.error(f"there is no scenario {arguments.id!r}")
    match = deal(find_game(arguments.game), scenario)
    history = internals.history_of(match)
    opened, own = len(history.decisions()), len(moves_of(match, by_player=True))

    def moves() -> Iterator[Move]:
        is_solved = not (arguments.moves or arguments.bot)
        yield from map(parse, scenario.solution) if is_solved else arguments.moves
        yield from choices(match, arguments.bot, arguments.until) if arguments.bot else ()

    walk(match, scenario, moves())
    print("", *internals.position_in_words(match, PLAYER), sep="\n")
    if (question := internals.position_of(match).question) is not None:
        print(f"\nSeat {question.seat} is asked {question.prompt}")
        for move in Moment(match).offered:
            print(f"    {notation(move)}: {match.label(move)}")
    if arguments.state:
        pprint(internals.position_of(match).state)
    since = [notation(answer.move) for answer in history.chosen()[opened:]]
    print("\nsolution =", [notation(it) for it in moves_of(match, by_player=True)[own:]])
    print("opening =", [*scenario.start.opening, *since])


if __name__ == "__main__":
    main()
