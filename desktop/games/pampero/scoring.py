"""The three scorings, as they would go if they were now."""

import math
from dataclasses import replace
from itertools import chain
from typing import TypeAlias

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.board import Forecast
from desktop.games.pampero.faces.sheets import ScoringHead, ScoringRow, pesos
from desktop.games.pampero.regions import is_flat
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Size
from desktop.table.layout import Detail
from desktop.table.paint.formula import Icon
from desktop.table.parts.faces import dimmed
from desktop.table.parts.sheets import ON_SHEET
from engines.core.wording import counted
from engines.pampero import previews
from engines.pampero.previews import Scoring, ScoringLine
from engines.pampero.view import Phase
from engines.pampero.wording import describe

Line: TypeAlias = tuple[ScoringHead | ScoringRow, Detail | None]
"""Its face is given a size when it is laid."""

FORECAST = Box(646, 210, 240, 84)
"""On the map."""
PITCH, GAP = 42, 4
LAST = len(describe.SCORINGS) - 1


def lay_forecast(sketch: PamperoSketch, name: str) -> None:
    number = sketch.state.scorings
    if number > LAST:
        return
    coming = previews.coming_scoring(sketch.view, sketch.components)
    title = describe.SCORINGS[number].capitalize()
    criteria = [line.criterion for line in coming.lines]
    counts = formulas.flat(
        (" ", *[formulas.CROWN] * each.majority, *formulas.tally(each.award.per))
        for each in criteria
        if each.award.per
    )[1:]
    if len(criteria) == 1:
        counts = formulas.flat(formulas.award(criteria[0].award, majority=criteria[0].majority))
    outlook = f"{pesos(coming.totals[sketch.owner])} so far; {_when(sketch, number, coming)}"
    face = Forecast(*FORECAST.size, title, "", counts, outlook)
    text = "\n".join(
        [*map(_words, coming.lines), "The sum is as things stand. Click for every company's."]
    )
    with sketch.placed(sketch.regions.on_map):
        sketch.lay("forecast", face, FORECAST, 1, name=name, detail=Detail(title, text))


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


def _halved(rows: list[Line]) -> list[list[Line]]:
    """Two columns, the second of which begins with the head of the scoring that it continues."""
    heads = [index for index, (face, _) in enumerate(rows) if isinstance(face, ScoringHead)]
    middle = math.ceil(len(rows) / 2)
    head = max(index for index in heads if index <= middle)
    if head >= middle - 1:
        return [rows[:head], rows[head:]]
    return [rows[:middle], [rows[head], *rows[middle:]]]


def _rows(sketch: PamperoSketch) -> list[Line]:
    rows: list[Line] = []
    for number, title in enumerate(describe.SCORINGS):
        scoring = previews.coming_scoring(sketch.view, sketch.components, number)
        over = number < sketch.state.scorings
        colours = () if over else tuple(map(sketch.colour, sketch.companies))
        when = _when(sketch, number, scoring)
        rows.append((ScoringHead(0, 0, number, title.capitalize(), when, colours), None))
        rows += [_line(sketch, line, over) for line in scoring.lines]
        if number == sketch.state.scorings:
            rows += _holdings(
                formulas.SPECIALIST,
                "Scoring cards in hand, at their best",
                [(len(cards), sum(cards.values())) for cards in scoring.cards],
            )
    if sketch.state.scorings > LAST:
        return rows
    rows += _holdings(
        formulas.BONUS,
        "Tower bonus tiles that pay at the end",
        [(len(tiles), sum(tiles.values())) for tiles in scoring.bonuses],
    )
    loans = zip(sketch.state.companies, sketch.view.figures, strict=True)
    debts = [(len(company.loans) * (not company.repaid), -each.debt) for company, each in loans]
    return rows + _holdings(formulas.LOAN, "Venture capital to pay back", debts)


def _line(sketch: PamperoSketch, line: ScoringLine, over: bool) -> Line:
    criterion = line.criterion
    formula = formulas.flat(formulas.award(criterion.award, majority=criterion.majority))
    figures = () if over else tuple(zip(map(str, line.counts), line.money, strict=True))
    key = (criterion.tile, criterion.majority, criterion.number)
    marked = sketch.sight.told("line") == key
    row = ScoringRow(0, 0, formula, _words(line), figures, marked)
    _, detail = sketch.catalogue.scoring_tiles[criterion.tile]
    text = f"In this scoring: {_words(line)}" + " A tie pays nobody." * criterion.majority
    return row, replace(detail, text=text)


def _holdings(icon: Icon, words: str, figures: list[tuple[int, int]]) -> list[Line]:
    """A row for what the companies hold, if any of them does."""
    if not any(count for count, _ in figures):
        return []
    cells = tuple((str(count), money) for count, money in figures)
    return [(ScoringRow(0, 0, (icon,), f"{words}.", cells), None)]


def _words(line: ScoringLine) -> str:
    criterion = line.criterion
    return describe.sentence(describe.award(criterion.award, majority=criterion.majority))


def _when(sketch: PamperoSketch, number: int, scoring: Scoring) -> str:
    if number < sketch.state.scorings:
        return "over"
    if number == sketch.state.scorings and sketch.view.phase is Phase.SCORING:
        return "under way"
    return "this year" if scoring.years == 1 else f"within {counted(scoring.years, 'year')}"
