"""The three scorings, as they would go if they were now."""

from dataclasses import replace

from desktop.games.pampero import formulas, regions
from desktop.games.pampero.faces.board import Forecast
from desktop.games.pampero.faces.sheets import ScoringHead, ScoringRow, pesos
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.faces import dimmed
from desktop.table.formula import Icon
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Face
from engines.core.wording import counted
from engines.pampero import previews
from engines.pampero.previews import Scoring, ScoringLine
from engines.pampero.view import Phase
from engines.pampero.wording import describe

PITCH = 41
WIDTH = regions.sheet(0).w - 36
LAST = len(describe.SCORINGS) - 1


def lay_forecast(sketch: PamperoSketch, name: str) -> None:
    number, place = sketch.state.scorings, regions.FORECAST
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
    outlook = f"{pesos(coming.totals[sketch.shown])} so far; {_when(sketch, number, coming)}"
    face = Forecast(*place.size, title, "", counts, outlook)
    text = "\n".join(
        [*map(_words, coming.lines), "The sum is as things stand. Click for every company's."]
    )
    sketch.put("forecast", face, place.centre, 1, name=name, detail=Detail(title, text))


def height(sketch: PamperoSketch) -> float:
    return PITCH * len(_rows(sketch))


def lay_scorings(sketch: PamperoSketch, room: Box) -> None:
    rows = _rows(sketch)
    pitch = room.h / len(rows)
    for index, (face, detail) in enumerate(rows):
        at, scale = room.at(room.w / 2, pitch * (index + 0.5)), min(1, pitch / PITCH)
        sketch.put(f"scoring {index}", face, at, regions.SHEET_Z + 1, scale=scale, detail=detail)


def _rows(sketch: PamperoSketch) -> list[tuple[Face, Detail | None]]:
    rows: list[tuple[Face, Detail | None]] = []
    for number, title in enumerate(describe.SCORINGS):
        scoring = previews.coming_scoring(sketch.view, sketch.components, number)
        over = number < sketch.state.scorings
        colours = () if over else tuple(map(sketch.colour, sketch.companies))
        when = _when(sketch, number, scoring)
        rows.append((ScoringHead(WIDTH, PITCH, number, title.capitalize(), when, colours), None))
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


def _line(sketch: PamperoSketch, line: ScoringLine, over: bool) -> tuple[Face, Detail]:
    criterion, event = line.criterion, sketch.sight.event
    formula = formulas.flat(formulas.award(criterion.award, majority=criterion.majority))
    figures = () if over else tuple(zip(map(str, line.counts), line.money, strict=True))
    key = (criterion.tile, criterion.majority, criterion.number)
    marked = event is not None and event.facts.get("line") == key
    row = ScoringRow(WIDTH, PITCH - 4, formula, _words(line), figures, marked)
    _, detail = sketch.catalogue.scoring_tiles[criterion.tile]
    text = f"In this scoring: {_words(line)}" + " A tie pays nobody." * criterion.majority
    return dimmed(row, over), replace(detail, text=text)


def _holdings(
    icon: Icon, words: str, figures: list[tuple[int, int]]
) -> list[tuple[Face, Detail | None]]:
    """A row for what the companies hold, if any of them does."""
    if not any(count for count, _ in figures):
        return []
    cells = tuple((str(count), money) for count, money in figures)
    return [(ScoringRow(WIDTH, PITCH - 4, (icon,), f"{words}.", cells), None)]


def _words(line: ScoringLine) -> str:
    criterion = line.criterion
    return describe.sentence(describe.award(criterion.award, majority=criterion.majority))


def _when(sketch: PamperoSketch, number: int, scoring: Scoring) -> str:
    if number < sketch.state.scorings:
        return "over"
    if number == sketch.state.scorings and sketch.view.phase is Phase.SCORING:
        return "under way"
    return "this year" if scoring.years == 1 else f"within {counted(scoring.years, 'year')}"
