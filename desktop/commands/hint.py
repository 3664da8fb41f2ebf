"""`boardroom hint`."""

import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

import engines
from desktop.commands.arguments import add_json, print_json
from engines import Match
from engines.ai.coach.hints import advise
from engines.ai.coach.suggestions import Hint
from engines.core import internals
from engines.core.chance import as_seed

WIDTH = 88


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="of the trials (default 0)"
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    match = engines.load(arguments.save)
    hint = advise(match, as_seed(arguments.seed))
    if arguments.json:
        print_json(_report(match, hint))
    else:
        print("\n".join(lines(match, hint)))
    return 0


def lines(match: Match, hint: Hint) -> list[str]:
    assert match.decision is not None
    name = match.seats[match.decision.seat].name
    said = [f"{name}, {internals.progress(match).text}: {match.decision.prompt}"]
    said += [match.notice] if match.notice else []
    said += [hint.closeness] if hint.closeness else []
    for number, it in enumerate(hint.suggestions, 1):
        said += ["", f"{number}. {it.title}"]
        said += [f"   - {step.text}" for step in it.steps if it.has_steps]
        reason = f"{it.reason} {hint.gauge.sentence(it.estimate)}"
        said += textwrap.wrap(reason, WIDTH, initial_indent="   ", subsequent_indent="   ")
    return said


def _report(match: Match, hint: Hint) -> dict[str, object]:
    figure = "chance" if hint.gauge.is_chance else "expected_score"
    return {
        "seat": match.decision and match.decision.seat,
        "too_close": hint.too_close,
        "trials": hint.basis.trials,
        "suggestions": [
            {
                "title": it.title,
                "action": [step.text for step in it.steps],
                "reason": it.reason,
                figure: round(it.estimate.value, 3),
                "range": [round(it.estimate.low, 3), round(it.estimate.high, 3)],
            }
            for it in hint.suggestions
        ],
        "notice": match.notice,
    }
