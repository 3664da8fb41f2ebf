"""The three scorings, as they would go as things stand."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple, TypeAlias

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.board import ComingScoring
from desktop.games.pampero.faces.sheets import ScoringHead, ScoringRow
from desktop.games.pampero.panels import panel_on
from desktop.games.pampero.regions import is_flat
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Size
from desktop.table.layout import Detail
from desktop.table.paint.formula import Icon
from desktop.table.parts.faces import dimmed
from desktop.table.parts.sheets import ON_SHEET
from engines.core.wording import counted, listed, signed
from engines.pampero.maps import Panel
from engines.pampero.projection import Crown, Line, money_of
from engines.pampero.rules.scoring import FINAL, Criterion, criteria
from engines.pampero.view import Phase
from engines.pampero.wording import describe

Row: TypeAlias = tuple[ScoringHead | ScoringRow, Detail | None]
"""Its face is given a size when it is laid."""

"""On the map."""
PITCH, GAP = 42, 4


class Holding(NamedTuple):
    """What the companies hold that pays at a scoring, beside its tiles."""

    icon: Icon
    words: str
    counts: Sequence[int]
    money: Sequence[int]


def lay_coming(sketch: PamperoSketch, name: str) -> None:
    """The next scoring, with the sum of the shown company's column in the drawer."""
    if not sketch.projection.scorings:
        return
    who, number = sketch.owner, sketch.state.scorings
    title, lines = describe.SCORINGS[number].capitalize(), _lines(sketch, number)
    asked = [line.criterion for line in lines]
    counts = formulas.flat(
        (" ", *[formulas.CROWN] * each.majority, *formulas.tally(each.award.per))
        for each in asked
        if each.award.per
    )[1:]
    if len(asked) == 1:
        counts = formulas.flat(formulas.award(asked[0].award, majority=asked[0].majority))
    outlook = _when(sketch, number).capitalize()
    said = [" ".join((_words(line.criterion), *_tie(sketch, line))) for line in lines]
    if not sketch.sight.hides_forecast(who):
        parts = {"From the scoring tiles, as things stand": sum(line.money[who] for line in lines)}
        parts |= {it.words: it.money[who] for it in _holdings(sketch, number) if it.counts[who]}
        outlook = f"{signed(sum(parts.values()), '$')} so far; {_when(sketch, number)}"
        said += (f"{words}: {signed(money, '$')}." for words, money in parts.items())
    detail = Detail(title, "\n".join([*said, "Click to see what each company would score."]))
    with sketch.placed(sketch.regions.on_map):
        place = panel_on(sketch.side, Panel.NEXT_SCORING)
        face = ComingScoring(*place.size, title, "", counts, outlook)
        sketch.lay("coming scoring", face, place, 1, name=name, detail=detail)


def size(sketch: PamperoSketch) -> Size:
    return 1560, PITCH * len(_rows(sketch))


def lay_scorings(sketch: PamperoSketch, room: Box) -> None:
    rows = _rows(sketch)
    columns = _halved(rows) if is_flat(room) else [rows]
    places = (
        place
        for area, column in zip(room.grid(len(columns), len(columns), 20), columns, strict=True)
        for place in area.grid(max(map(len, columns)), 1, GAP, (area.w, PITCH))[: len(column)]
    )
    for index, ((face, detail), place) in enumerate(zip(chain(*columns), places, strict=True)):
        is_over = isinstance(face, ScoringRow) and not face.figures
        sized = dimmed(replace(face, width=place.w, height=place.h), is_over)
        sketch.lay(f"scoring {index}", sized, place, ON_SHEET, detail=detail)


def _halved(rows: list[Row]) -> list[list[Row]]:
    """Two columns, the second of which begins with the head of the scoring that it continues."""
    heads = [index for index, (face, _) in enumerate(rows) if isinstance(face, ScoringHead)]
    middle = math.ceil(len(rows) / 2)
    head = max(index for index in heads if index <= middle)
    if head >= middle - 1:
        return [rows[:head], rows[head:]]
    return [rows[:middle], [rows[head], *rows[middle:]]]


def _rows(sketch: PamperoSketch) -> list[Row]:
    rows: list[Row] = []
    for number, title in enumerate(describe.SCORINGS):
        is_over = number < sketch.state.scorings
        colours = () if is_over else tuple(map(sketch.colour, sketch.companies))
        head = ScoringHead(0, 0, number, title.capitalize(), _when(sketch, number), colours)
        rows.append((head, None))
        rows += [_line(sketch, number, line) for line in _lines(sketch, number)]
        for held in [] if is_over else _holdings(sketch, number):
            figures = _figures(sketch, held.counts, held.money)
            rows.append((ScoringRow(0, 0, (held.icon,), f"{held.words}.", figures), None))
    return rows


def _lines(sketch: PamperoSketch, number: int) -> list[Line]:
    """Those of a scoring that is over have no figures."""
    state, projection = sketch.state, sketch.projection
    if number < state.scorings:
        return [Line(it, (), ()) for it in criteria(state, sketch.components, number)]
    return list(projection.lines(projection.scorings[number - state.scorings], projection.plans))


def _line(sketch: PamperoSketch, number: int, line: Line) -> Row:
    criterion, words = line.criterion, _words(line.criterion)
    formula = formulas.flat(formulas.award(criterion.award, majority=criterion.majority))
    crowns = list(sketch.projection.crowns(number, criterion))
    crowned = {crown.who for crown in crowns}
    figures = _figures(sketch, line.counts, line.money, crowned) if line.counts else ()
    key = (criterion.tile, criterion.majority, criterion.number)
    row = ScoringRow(0, 0, formula, words, figures, sketch.sight.told("line") == key, line.tied)
    _, detail = sketch.catalogue.scoring_tiles[criterion.tile]
    rule = f"In this scoring: {words}" + " A tie pays nobody." * criterion.majority
    said = (rule, *_tie(sketch, line), *(_crown(sketch, crown) for crown in crowns))
    return row, replace(detail, text="\n".join(said))


def _tie(sketch: PamperoSketch, line: Line) -> Iterator[str]:
    if line.tied:
        names = listed(map(sketch.name, line.tied))
        yield f"{names} are tied on {max(line.counts)}, so nobody would be paid."


def _crown(sketch: PamperoSketch, crown: Crown) -> str:
    count, card = sketch.owned(crown.who, "count"), sketch.wording.card(crown.card)
    where = "played as a crown" if crown.is_played else "a crown that is still in hand"
    return f"{count} includes {crown.adds} for the {card}, {where}."


def _holdings(sketch: PamperoSketch, number: int) -> list[Holding]:
    """Only those that some company has."""
    projection, companies = sketch.projection, sketch.state.companies
    plans = (projection.plans[who] for who in sketch.companies)
    cards = [[use for use in plan.cards if use.scoring == number] for plan in plans]
    words = "Scoring cards, at their best"
    held = [Holding(formulas.SPECIALIST, words, [*map(len, cards)], [*map(money_of, cards)])]
    if number == FINAL:
        tiles = projection.bonuses
        money = [sum(it.values()) for it in tiles]
        held.append(Holding(formulas.BONUS, "End-game bonus tiles", [*map(len, tiles)], money))
        loans = [len(company.loans) * (not company.repaid) for company in companies]
        debts = [-figures.debt for figures in sketch.view.figures]
        held.append(Holding(formulas.LOAN, "Loans to pay back", loans, debts))
    return [it for it in held if any(it.counts)]


def _figures(
    sketch: PamperoSketch,
    counts: Sequence[int],
    money: Sequence[int],
    crowned: Collection[int] = (),
) -> tuple[tuple[str, int | None], ...]:
    return tuple(
        (
            f"{counts[who]}{'*' * (who in crowned)}",
            None if sketch.sight.hides_forecast(who) else money[who],
        )
        for who in sketch.companies
    )


def _words(criterion: Criterion) -> str:
    return describe.sentence(describe.award(criterion.award, majority=criterion.majority))


def _when(sketch: PamperoSketch, number: int) -> str:
    state = sketch.state
    if number < state.scorings:
        return "over"
    later = sketch.projection.scorings[number - state.scorings].year - state.year
    if sketch.view.phase is not Phase.SCORING:
        return f"within {counted(later + 1, 'year')}" if later else "this year"
    if number == state.scorings:
        return "under way"
    return "next year" if later == 1 else f"within {counted(later, 'year')}"
