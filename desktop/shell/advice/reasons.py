"""A suggestion, or two side by side, set on a page."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from desktop.shell.advice.page import Page
from desktop.table.diagram import paint_number
from desktop.table.geometry import Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from engines.ai.coach.explainer import Fact, Step, Tone
from engines.ai.coach.suggestions import Comparison, Suggestion
from engines.core.wording import capitalised

NAMES = "Your move", "The coach’s move"
NOTHING = "Nothing"
SIGNS = {
    Tone.DECISIVE: ("flag", theme.INK),
    Tone.GOOD: ("check", theme.GO),
    Tone.BAD: ("warning", theme.REFUSED),
    Tone.PLAIN: ("info", theme.SOFT_INK),
}
FEWEST_IN_TWO_COLUMNS, EFFECTS_IN_A_COLUMN = 5, 3


def explain(page: Page, suggestion: Suggestion, moves_made: int = 0) -> None:
    for fact in suggestion.decisive:
        _fact(page, fact)
    if suggestion.has_steps:
        list_steps(page, suggestion.steps, moves_made)
        page.skip(0.4)
    if suggestion.costs or suggestion.gives:
        sides = [("Costs now", suggestion.costs)]
        # What a roll or a rival has yet to decide is among the effects, and is not nothing.
        sides += [("Gives now", suggestion.gives)] * bool(
            suggestion.gives or not suggestion.effects
        )
        fills = [partial(_headed, *side) for side in sides]
        page.panels(fills, *(len(text) + 40 for _, text in sides))
    for effect in suggestion.effects:
        page.write(effect, colour=theme.SOFT_INK)
    if later := [it for it in suggestion.leads_to if it not in suggestion.decisive]:
        page.skip(0.3)
        page.heading("Leads to")
        for fact in later:
            _fact(page, fact)


def compare(page: Page, comparison: Comparison, with_figures: bool) -> None:
    """The verdict, and then a column for the player's move and one for the coach's."""
    pair, gauge = (comparison.own, comparison.advised), comparison.gauge
    page.write(comparison.verdict, page.type(700))
    page.skip(0.4)
    if comparison.own == comparison.advised:
        explain(page, comparison.own)
        return

    def row(fill: Callable[[Suggestion, Page], None]) -> None:
        page.panels([partial(fill, it) for it in pair])

    def now(it: Suggestion, cell: Page) -> None:
        cell.write(NAMES[it is not comparison.own], theme.serif(1.15 * cell.size))
        if with_figures:
            cell.write(it.title, cell.type(700))
            cell.write(f"{gauge.figure(it.estimate.value)} ({gauge.range(it.estimate)})")
        trade = {"Costs now": it.costs, "Gives now": it.gives}
        for heading in (heading for heading, text in trade.items() if text):
            _headed(heading, trade[heading], cell)
        for effect in it.effects[:EFFECTS_IN_A_COLUMN]:
            cell.write(effect, colour=theme.SOFT_INK)

    def later(it: Suggestion, cell: Page) -> None:
        cell.heading("Leads to")
        for fact in it.leads_to:
            _fact(cell, fact)

    for fill in (now, later):
        row(fill)


def list_steps(page: Page, steps: Sequence[Step], moves_made: int = 0) -> None:
    """Numbered as they are on the table. Many short ones take two columns."""
    room = page.width / 2 - 2.5 * page.size
    are_short = all(text_width(step.text, page.type(600)) <= room for step in steps)
    columns = page.columns(*[1] * (1 + (are_short and len(steps) >= FEWEST_IN_TWO_COLUMNS)))
    ends = accumulate(step.moves for step in steps)
    for index, (step, end) in enumerate(zip(steps, ends, strict=True)):
        column, size = columns[index * len(columns) // len(steps)], 1.15 * page.size
        if end <= moves_made:
            sign = partial(_sign, "check", theme.SOFT_INK, size)
            column.write(step.text, colour=theme.SOFT_INK, bullet=sign)
        else:
            number = partial(paint_number, number=str(index + 1), size=size)
            column.write(step.text, page.type(600), bullet=number)
    page.join(columns)


def _headed(heading: str, text: str, page: Page) -> None:
    page.heading(heading)
    page.write(capitalised(text or NOTHING))


def _fact(page: Page, fact: Fact) -> None:
    icon, colour = SIGNS[fact.tone]
    style = page.type(700 if fact.tone is Tone.DECISIVE else 500)
    ink = theme.REFUSED if fact.tone is Tone.BAD else theme.INK
    page.write(fact.text, style, ink, partial(_sign, icon, colour, page.size))
    page.skip(0.2)


def _sign(icon: str, colour: str, size: float, canvas: Canvas, centre: Point) -> None:
    canvas.icon(f"icons/{icon}", centre, size, colour)
