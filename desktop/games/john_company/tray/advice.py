"""How to make the moves that are open, for the questions that are answered on the board."""

from desktop.games.john_company.sketch import CompanySketch
from engines.core.wording import listed
from engines.john_company import ids
from engines.john_company.vocabulary import Prompt, Verb

TITLES: dict[str, str] = {
    Prompt.DIRECT: "Transfers",
    Prompt.MILITARY: "Military Affairs",
    Prompt.ASSIGN: "New officers",
    Prompt.FILL: "The Trade succeeds",
    Prompt.BORROW: "Debt",
    Prompt.LEAD_ELEPHANT: "The Elephant",
}
SENTENCES: dict[str, str] = {
    Verb.TRANSFER: "Drag {movable} to transfer it.",
    Verb.ASSIGN: "Drag each officer in training to an Army.",
    Verb.FILL: "Drag {movable} to a lit order. Each ship fills one.",
    Verb.FILL_ALL: "Or fill the richest route at once.",
    Verb.BORROW: "Each Debt adds to the Balance now, and to expenses every turn.",
    Verb.LEAD_ELEPHANT: "Click an arrow or a region, or drag the Elephant.",
}
PIECES = {
    "writer": "a writer",
    "ship": "a ship",
    "officer": "an officer",
    "regiment": "a regiment",
    ids.TOKEN: "a token",
}


def movable(sketch: CompanySketch) -> str:
    kinds = dict.fromkeys(ids.kind_of(it.piece) for it in sketch.answers(Verb.TRANSFER, Verb.FILL))
    return listed((PIECES[kind] for kind in kinds), "or")


def advice(sketch: CompanySketch) -> str:
    sentences = (text for verb, text in SENTENCES.items() if sketch.answers(verb))
    return " ".join(sentences).format(movable=movable(sketch))
