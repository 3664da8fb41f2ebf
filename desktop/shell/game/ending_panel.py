"""The side of the final score sheet that sets a person's result against par."""

from desktop.bridge.progress.ending import Ending
from desktop.bridge.progress.words import medal_words
from desktop.shell.widgets.medals import medal_art
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height

WIDTH, ROW, MEDAL, GAP = 350, 40, 76, 8
NEWS = theme.sans(18, 600)


def height_of(ending: Ending) -> float:
    news = sum(text_height(line, NEWS, WIDTH) + GAP for line in ending.news)
    return MEDAL * (ending.medal is not None) + ROW * (1 + len(ending.figures)) + news + GAP


def in_words(ending: Ending) -> str:
    medal = [] if ending.medal is None else [f"{_medal_title(ending)}."]
    figures = [f"{name}: {figure}." for name, figure in ending.figures]
    return " ".join((*medal, *figures, *ending.news))


def paint(canvas: Canvas, ending: Ending, place: Box) -> None:
    line = place._replace(h=ROW)
    if ending.medal is not None:
        disc, title = place._replace(h=MEDAL - GAP).columns(MEDAL - GAP, ..., gap=14)
        canvas.art(medal_art(ending.medal), disc)
        canvas.text(title, _medal_title(ending), theme.serif(32), theme.INK, "left")
        line = line.moved(0, MEDAL)
    canvas.text(line, ending.heading, theme.serif(24), theme.BRASS_DARK, "left")
    for name, figure in ending.figures:
        line = line.moved(0, ROW)
        canvas.line((line.x, line.y), (line.right, line.y), theme.faint(theme.CARDBOARD, 0.35))
        canvas.text(line, name, theme.sans(19), theme.INK, "left")
        canvas.text(line, figure, theme.sans(22, 700), theme.INK, "right")
    top = line.bottom + GAP
    for news in ending.news:
        height = text_height(news, NEWS, WIDTH) + GAP
        canvas.paragraph(Box(place.x, top, WIDTH, height), news, NEWS, theme.INK, "left")
        top += height


def _medal_title(ending: Ending) -> str:
    return f"{medal_words(ending.medal)} medal" if ending.medal else "No medal"
