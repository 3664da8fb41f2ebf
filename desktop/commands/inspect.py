"""`boardroom inspect`. It shows no prompt and no seed, since either could give a secret away."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import engines
from desktop.commands.arguments import add_json, print_json, print_table
from engines import Match
from engines.core import internals
from engines.core.options import spell
from engines.core.wording import listed


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    match = engines.load(arguments.save)
    if arguments.json:
        print_json(_report(match))
    else:
        _print_report(match)
    return 0


def _report(match: Match) -> dict[str, object]:
    return {
        "game": match.game,
        "options": match.options,
        "seats": match.seats,
        "position": {
            "progress": internals.progress(match).text,
            "to_move": match.decision and match.decision.seat,
            "scores": _scores(match),
            "forecast": match.forecast(None),
            "view": match.view(None),
        },
        "result": match.result,
        "notice": match.notice,
        "log": [entry.text for entry in match.log(None)],
    }


def _print_report(match: Match) -> None:
    names = [seat.name for seat in match.seats]
    print(f"{internals.setup_of(match).game.info.title}: {internals.progress(match).text}")
    if match.options:
        print("Options:", ", ".join(f"{k}={spell(value)}" for k, value in match.options.items()))
    if match.notice is not None:
        print(match.notice)
    if (decision := match.decision) is not None:
        print(f"To move: {names[decision.seat]}")
    if (result := match.result) is not None:
        winners = listed(names[seat] for seat in result.winners) if result.winners else "nobody"
        print(f"{result.reason} Won by {winners}.")
    print()
    scores, forecast = _scores(match), match.forecast(None)
    rows = [
        (number, seat.name, seat.colour, _player(seat), scores[number], forecast[number])
        for number, seat in enumerate(match.seats)
    ]
    print_table([("seat", "name", "colour", "player", "score", "if it ended now"), *rows])
    print()
    print(*internals.position_in_words(match, None)[1:], sep="\n", end="\n\n")
    for entry in match.log(None):
        print(entry)


def _scores(match: Match) -> list[int]:
    if (result := match.result) is not None:
        return list(result.scores)
    return [sum(sheet.values()) for sheet in internals.score_sheet(match)]


def _player(seat: engines.Seat) -> str:
    return f"{seat.player}:{seat.style}" if seat.style else seat.player
