"""John Company's box."""

from desktop.games import MIDDLE, Cover, letter
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas

SUBJECT_NOTE = (
    "This game is about the British East India Company, which conquered, taxed and plundered much "
    "of South Asia for private gain. Millions of people paid for that in war, famine and lost "
    "self-rule.\n\n"
    "You play the British families who profited. The game shows their greed from the inside in "
    "order to examine it, and the people whom they exploited appear only as those families saw "
    "them: as orders, loot and unrest.\n\n"
    "Not everybody will want to play that part. Please tell the others at your table what the "
    "game is about, and make sure that they are willing, before you begin."
)


def _lettering(canvas: Canvas) -> None:
    letter(canvas, (MIDDLE, 58), "JOHN", theme.serif(30), spacing=5)
    for side in (-1, 1):
        canvas.line((MIDDLE + side * 64, 47), (MIDDLE + side * 108, 47), theme.BRASS_LIGHT, 1.3)
    letter(canvas, (MIDDLE, 102), "COMPANY", theme.serif(43))


COVER = Cover(
    id="john_company",
    title="John Company",
    blurb="Trade, power and empire",
    players=(1, 6),
    spine=("#4A1220", "#7C2028"),
    lettering=_lettering,
    foreword=SUBJECT_NOTE,
)
