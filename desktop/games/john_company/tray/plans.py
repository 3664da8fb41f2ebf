"""The Crown's plan as a few numbered steps, and the marks that any plan puts on the board."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from desktop.games.john_company.faces.common import Seal
from desktop.games.john_company.sketch import MAP, CompanySketch
from desktop.table.geometry import Point
from desktop.table.layout import Detail
from desktop.table.parts.sheets import SHEET_Z
from engines.core.moves import PASS, Move
from engines.core.wording import capitalised, counted, listed, percent
from engines.john_company import ids, previews
from engines.john_company.crown.rolls import dice_of
from engines.john_company.crown.state import Stop
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown_steps.deeds import with_grounds
from engines.john_company.crown_steps.outlook import is_idle_call, passed_over, shortfall
from engines.john_company.vocabulary import Verb
from engines.john_company.wording.outlook import no_check, omission

MOST_STEPS = 7
OWN_TURNS = (Verb.CALL_ON, Verb.TRADE)
PAID_FOR = (Verb.ENVOY, Verb.GOVERN, Verb.TRADE)
"""The checks whose words give a sum, and not the dice."""


class Step(NamedTuple):
    move: Move
    text: str
    why: str


def steps_of(sketch: CompanySketch, stop: Stop) -> list[Step]:
    """A deed that is repeated is one step. A long plan leaves its particulars to the reasons."""
    steps, climate = [], crown_of(sketch.board).climate
    grounded = with_grounds(sketch.board, sketch.components, stop.plan)
    for _, run in groupby(grounded, key=lambda it: it[0].move):
        (deed, grounds), *repeats = run
        text = sketch.words.deed(deed) + f" ×{len(repeats) + 1}" * bool(repeats)
        if dice := dice_of(deed.move):
            text += _odds(deed.move, dice)
        why = sketch.words.reason(climate, deed.rule, deed.tie, grounds)
        steps.append(Step(deed.move, text, why))
    steps = [_if_idle(sketch, *pair) for pair in zip_longest(steps, steps[1:])]
    if len(steps) >= MOST_STEPS:
        steps = _abridged(sketch, steps)
    if len(steps) > MOST_STEPS:
        rest = steps[MOST_STEPS - 1 :]
        why = " ".join(f"{step.text}." for step in rest)
        steps[MOST_STEPS - 1 :] = [Step(rest[0].move, f"{counted(len(rest), 'more step')}…", why)]
    if short := shortfall(sketch.board, sketch.components, stop):
        steps.append(Step(PASS, *no_check(sketch.words, short)))
    if left := passed_over(sketch.board, sketch.components, stop, sketch.shown):
        steps.append(Step(PASS, *omission(sketch.words, left)))
    return steps


def _if_idle(sketch: CompanySketch, step: Step, following: Step | None) -> Step:
    if not is_idle_call(sketch.board, step.move, following.move if following else None):
        return step
    return step._replace(text=f"{capitalised(sketch.words.thing(step.move.piece))} does nothing")


def _odds(move: Move, dice: int) -> str:
    pool = f"{counted(dice, 'die|dice')}, " * (move.verb in PAID_FOR)
    return f" ({pool}{percent(previews.odds(dice).success)})"


def _abridged(sketch: CompanySketch, steps: Sequence[Step]) -> list[Step]:
    """Fold who is called on, and the troops committed, into the step that they lead to."""
    kept: list[Step] = []
    troops: list[str] = []
    for step in steps:
        if step.move.verb == Verb.COMMIT:
            troops.append(sketch.words.thing(step.move.piece))
            continue
        text, why = step.text, step.why + (f" It commits {listed(troops)}." if troops else "")
        troops.clear()
        if kept and kept[-1].move.verb == Verb.CALL_ON and step.move.verb not in OWN_TURNS:
            doer = kept.pop().move.piece
            title = "Commander"
            if ids.kind_of(doer) != "commander":
                title = sketch.words.office(ids.place_of(doer))
            text = f"{title}: {text}"
        kept.append(Step(step.move, text, why))
    return kept


def trace_trade(sketch: CompanySketch, moves: Sequence[Move]) -> None:
    for move in moves:
        if move.verb == Verb.TRADE:
            named = tuple(ids.each_of(move.piece))
            for trade in previews.trade_plans(sketch.board, sketch.components, named[0]):
                if trade.regions == named:
                    sketch.route, sketch.gain = trade.route, trade.balance
            return


def mark_steps(
    sketch: CompanySketch, title: str, steps: Sequence[tuple[Sequence[str], str]]
) -> None:
    """Number each step, which is given as its places and its words, on the first that is laid."""
    marks: dict[Point, dict[int, str]] = {}
    for number, (places, text) in enumerate(steps if sketch.sheet == MAP else (), 1):
        if at := next(filter(None, (_corner_of(sketch, it) for it in places)), None):
            marks.setdefault(at, {})[number] = f"{number}. {text}."
    for at, lines in marks.items():
        seal, detail = Seal(30, 30, str(min(lines))), Detail(title, "\n".join(lines.values()))
        sketch.put(f"step {min(lines)} mark", seal, at, SHEET_Z - 2, detail=detail)


def _corner_of(sketch: CompanySketch, place: str) -> Point | None:
    """Where a number hides none of the place's own words."""
    if place == ids.DEBT:
        track = next(it.box for it in sketch.pieces if it.id == place)
        return track.at(track.w * 0.2, 13)
    if ids.kind_of(place) == "family" or (spot := sketch.find(place)) is None:
        return None
    if place == ids.BALANCE:
        return spot.at(spot.w + 14, spot.h / 2)
    return spot.at(spot.w - 8, 6) if spot.h > 60 else spot.at(-4, -6)
