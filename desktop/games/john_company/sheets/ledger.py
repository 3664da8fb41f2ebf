"""The Ledger: who owes what to whom, and who has kept their word."""

from collections.abc import Iterable

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.deals import Line, Remark
from desktop.games.john_company.lines import lay_lines
from desktop.games.john_company.rows import in_list
from desktop.games.john_company.sheets.parts import open_sheet, section
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from engines.john_company.common import ledger
from engines.john_company.names import Verdict
from engines.john_company.state import Obligation
from engines.john_company.wording.crown import opening
from engines.john_company.wording.ledger import pledge, record, status

RULE = "A pledge binds nobody. The Ledger shows everybody whether it was kept."
NONE_OPEN = "Nobody owes anything. A pledge is given in a deal."
TRENDS = {Verdict.KEPT: 1, Verdict.BROKEN: -1}
RECORD = 40


def lay_ledger(sketch: CompanySketch) -> None:
    board, families = sketch.board, range(len(sketch.seats))
    owed, right = open_sheet(sketch, "The Ledger", RULE).columns(..., 480, gap=20)
    records, past = right.rows(36 + (RECORD + 5) * len(families), ..., gap=6)
    _lay_pledges(sketch, "owed", board.ledger, section(sketch, owed, "Open pledges"), NONE_OPEN)
    for family, place in in_list(families, section(sketch, records, "Each family's word"), RECORD):
        kept, broken = (len(ledger.settled(board, family, it)) for it in TRENDS)
        sketch.button(
            f"record {family}",
            place,
            sketch.name(family),
            art=sketch.emblem(family),
            figure=f"{kept} kept, {broken} broken",
            tone=style.SEALED if broken else style.IVORY,
        )
    room = section(sketch, past, "Settled, the latest first")
    _lay_pledges(sketch, "settled", reversed(board.past_pledges), room, "None yet.")


def pledges_of(sketch: CompanySketch, family: int) -> list[Obligation]:
    """Those given by the family or to it, the open ones first."""
    every = (*sketch.board.ledger, *reversed(sketch.board.past_pledges))
    return [it for it in every if family in (it.family, it.to)]


def lay_part_of(sketch: CompanySketch, family: int, place: Box) -> None:
    line, room = section(sketch, place, "In the Ledger").rows(40, ..., gap=2)
    sketch.write("record", line, record(sketch.words, sketch.board, family), style.INK)
    _lay_pledges(sketch, f"pledges of {family}", pledges_of(sketch, family), room, "")


def line_for(sketch: CompanySketch, owed: Obligation) -> Line:
    trend = 0 if owed.verdict is None else TRENDS.get(owed.verdict, 0)
    remark = Remark(status(sketch.words, sketch.board, owed), trend)
    return Line(0, 0, opening(pledge(sketch.words, owed)), sketch.emblem(owed.family), (remark,))


def _lay_pledges(
    sketch: CompanySketch, id: str, pledges: Iterable[Obligation], room: Box, otherwise: str
) -> None:
    if lines := [line_for(sketch, it) for it in pledges]:
        lay_lines(sketch, id, lines, room)
    else:
        sketch.write(f"none {id}", room._replace(h=60), otherwise, style.SOFT_INK)
