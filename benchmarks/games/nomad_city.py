"""Nomad City: its cards, options and levels, and how often each comes into play."""

from collections import Counter
from collections.abc import Iterator

import engines
from benchmarks.hook import Hook
from benchmarks.report import Catalogue, Figure, print_coverage
from benchmarks.schedule import Played, Schedule, play
from benchmarks.styles import Tally, measure
from desktop.commands.arguments import print_table
from engines.arena import Series
from engines.core import internals
from engines.core.styles import Style
from engines.nomad_city.game import GAME
from engines.nomad_city.ids import part_id
from engines.nomad_city.vocabulary import Happened, Side, Verb

BOX = GAME.components
GROUP = "cards, options and levels"
LEVEL_TWO = Style("level_two", "Level II", "", {"level_two": 1.2, "spoilt": -3, "facilities": -0.5})


def entries() -> Iterator[str]:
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


def used(played: Played) -> Iterator[str]:
    history, department = internals.history_of(played.match), ""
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


def catalogue(played: Played) -> Catalogue:
    return {GROUP: entries()}


def figures(played: Played) -> Iterator[Figure]:
    for seat, sheet in enumerate(internals.score_sheet(played.match)):
        yield from (("Points", line, points) for line, points in sheet.items())
        declared = played.state.players[seat].styles
        yield from (("Styles declared", style, style in declared) for style in played.state.styles)


def habits(played: Played, seat: int) -> dict[str, float]:
    events = [event for event in played.events if event.seat == seat]
    count = Counter(event.kind for event in events)
    levels = [BOX.styles[key].level for key in played.state.players[seat].styles]
    placed = [event.facts["place"] for event in events if event.kind == Happened.PLACED]
    return {
        "Built": count[Happened.BUILT],
        "Level II": levels.count(2),
        "Explored": count[Happened.EXPLORED] - 1,
        "City moves": count[Happened.DROVE],
        "Knocked off": count[Happened.REMOVED],
        "On routes": sum(place not in played.state.deposits for place in placed),
    }


def level_two(schedule: Schedule) -> None:
    """A seat that saves its facilities for a level II pattern, against plain seats."""
    plain = Tally()
    tallies = {"Level II": measure(schedule, LEVEL_TWO, plain), "Plain": plain}
    rows = [(name, *tally.cells(plain.habits)) for name, tally in tallies.items()]
    print_table([("Seat", "Wins", "Margin", *plain.habits), *rows])


def random_games(schedule: Schedule) -> None:
    """Random seats at every player count, with the module in every other game."""
    seen: set[str] = set()
    for number in schedule.numbers:
        series = Series(GAME.id, ["random"] * (2 + number % 3))
        players = len(series.levels)
        match = engines.new_match(GAME.id, players, number, {"corporations": bool(number % 2)})
        bots = [engines.bot("random", number * 4 + seat) for seat in range(players)]
        seen.update(used(play(series, number, match, bots)))
    print_coverage({GROUP: entries()}, seen)


HOOK = Hook(
    figures,
    catalogue,
    used,
    balance_studies={"level_two": level_two},
    coverage_studies={"random": random_games},
    habits=habits,
)
