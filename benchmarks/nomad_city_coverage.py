"""Which of Nomad City's cards, options and levels never come into play in random games.

python -m benchmarks.nomad_city_coverage [--games N]
"""

from argparse import ArgumentParser
from collections.abc import Iterator

import engines
from engines.arena import play_out
from engines.core import internals
from engines.nomad_city.game import GAME
from engines.nomad_city.ids import part_id
from engines.nomad_city.vocabulary import Happened, Side, Verb

BOX = GAME.components


def catalogue() -> Iterator[str]:
    yield from (f"build {key}" for key in BOX.facilities if key != BOX.city.tower)
    for key, style in BOX.styles.items():
        yield f"declare {key}"
        if style.action:
            yield f"special {key}"
    for key, event in BOX.events.items():
        yield from (f"option {part_id(key, index)}" for index in range(len(event.options)))
    yield from (f"use {part_id(key, side)}" for key in BOX.characters for side in Side)
    for key, corporation in BOX.corporations.items():
        for number, level in enumerate(corporation.levels, 1):
            yield f"reach {part_id(key, number)}"
            if level.effect:
                yield f"trigger {part_id(key, number)}"
    for key, department in BOX.departments.items():
        yield from (f"reach {part_id(key, level)}" for level in department.rewards)


def fired(match: engines.Match) -> Iterator[str]:
    """The entries of the catalogue that came into play in this match."""
    history, department = internals.history_of(match), ""
    for answer in history.answers:
        if answer.move.verb == Verb.OPTION and answer.move.piece:
            yield f"option {part_id(answer.move.piece, answer.move.amount)}"
    for event in history.events:
        facts = {name: str(fact) for name, fact in event.facts.items()}
        match event.kind:
            case Happened.BUILT:
                yield f"build {BOX.cards[facts['card']].kind}"
            case Happened.DECLARED:
                yield f"declare {facts['style']}"
            case Happened.SPECIAL:
                yield f"special {facts['style']}"
            case Happened.USED:
                yield f"use {facts['origin']}"
            case Happened.TRIGGERED:
                yield f"trigger {facts['origin']}"
            case Happened.ACTIVATED | Happened.DEPARTMENT_DRAWN:
                department = facts["department"]
            case Happened.ADVANCED:
                yield f"reach {part_id(facts['corporation'], facts['level'])}"
                if BOX.corporations[facts["corporation"]].has_departments:
                    yield f"reach {part_id(department, facts['level'])}"


def report(seen: set[str]) -> None:
    entries = list(catalogue())
    never = [entry for entry in entries if entry not in seen]
    print(
        f"{len(entries) - len(never)} of {len(entries)} fired; never: {', '.join(never) or 'none'}"
    )


def main() -> None:
    parser = ArgumentParser(description="List what random games never use.")
    parser.add_argument("--games", type=int, default=1000)
    seen: set[str] = set()
    for number in range(parser.parse_args().games):
        players = 2 + number % 3
        match = engines.new_match(GAME.id, players, number, {"corporations": bool(number % 2)})
        play_out(match, [engines.bot("random", number * 4 + seat) for seat in range(players)])
        seen.update(fired(match))
    report(seen)


if __name__ == "__main__":
    main()
