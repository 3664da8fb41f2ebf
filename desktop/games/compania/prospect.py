"""The planning aid: what the dice would bring, beside the cards and on the tiles."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.compania import formulas
from desktop.games.compania.planning import face_in_hand
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import Box, clamp
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.paint.formula import Formula
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.faces import Picture
from desktop.table.parts.labels import NIGHT, PAPER, SMALL, Caption, FormulaLine, Paragraph, Pill
from desktop.table.parts.panels import Panel
from engines.compania.goods import Good
from engines.compania.layout import FACES
from engines.compania.prospects.odds import Odds, SoloOdds
from engines.compania.prospects.prospect import Prospect
from engines.compania.vocabulary import Die, Verb
from engines.compania.wording import describe
from engines.compania.wording.prospects import TITLE, Summary, summary
from engines.core.wording import capitalised

BUILDABLE = Picture(38, 38, formulas.BUILD.art)
NARROWEST, WIDEST, STRIP, GAP = 300, 380, 72, 12
LARGE = theme.sans(19)
ODDS_AT = 116, 66
"""On a tile."""


def lay_prospect(
    sketch: CompaniaSketch, prospect: Prospect, room: Box, needed: float, wanted: float
) -> Box:
    """Lay it beside the cards if they can spare the width, or else under them. Gives their room."""
    if room.w - needed - GAP >= NARROWEST:
        rest, place = room.columns(..., clamp(room.w - wanted - GAP, NARROWEST, WIDEST), gap=GAP)
        title, icons, words = place.inset(12, 8).rows(28, 36, ..., gap=2)
    else:
        rest, place = room.rows(..., STRIP, gap=4)
        head, words = place.inset(12, 4).columns(270, ..., gap=GAP)
        title, icons = head.rows(26, ..., gap=2)
    told = summary(sketch.wording, prospect)
    detail = Detail(TITLE, "\n".join(told.whole), footnote=told.assumption)
    sketch.lay("prospect", Panel(*place.size), place, detail=detail, is_still=True)
    heading = Caption(*title.size, TITLE, theme.serif(21), theme.BRASS_LIGHT, "left")
    sketch.lay("prospect title", heading, title, 1, is_still=True)
    line = FormulaLine(icons.w, 30, _yield(prospect))
    sketch.lay("prospect yield", line, icons, 1, is_still=True)
    for id, said in zip(("prospect words", "prospect rest"), _fitted(told, words), strict=False):
        sketch.lay(id, said, words._replace(h=said.height), 1, is_still=True)
        words = words.moved(0, said.height)
    if prospect.odds is not None:
        _lay_odds(sketch, prospect.odds)
    return rest


def earning_pill(prospect: Prospect, top: str) -> Pill:
    earning = prospect.runs[top]
    figure = describe.span(earning.least, earning.most)
    return Pill((formulas.GOODS[Good.KILOGOLD], figure), height=28)


def _yield(prospect: Prospect) -> Formula:
    counts = [(f"+{prospect.gains[it]}", formulas.GOODS[it]) for it in Good if it in prospect.gains]
    counts += [
        (str(prospect.controlled), formulas.GEAR),
        (str(prospect.solely), formulas.STAR_GEAR),
    ]
    return tuple(token for figure, icon in counts for token in (figure, icon, " "))[:-1]


def _fitted(told: Summary, room: Box) -> Sequence[Paragraph]:
    """What could be built and run, and then the rest, in the largest type and form that fit."""

    def paragraph(text: str, style: theme.Type, colour: str = theme.CREAM) -> Paragraph:
        return Paragraph(room.w, text_height(text, style, room.w), text, style, colour, "left")

    for large in (LARGE, SMALL):
        for company, rest in told.forms:
            for between, small in (("\n", large), ("\n", SMALL), (" ", SMALL)):
                said = [paragraph(between.join(company), large, theme.BRASS_LIGHT)]
                said += [paragraph(between.join(rest), small)] if rest else []
                if sum(it.height for it in said) <= room.h:
                    return said
    company, rest = told.forms[-1]
    return [replace(paragraph(" ".join([*company, *rest]), SMALL), height=room.h)]


def _lay_odds(sketch: CompaniaSketch, odds: SoloOdds) -> None:
    """On each tile the odds of its die or its waiting cubes, or else of the die in hand."""
    plan = dict(sketch.player.plan.dice) if sketch.player.plan else {}
    in_hand = face_in_hand(sketch, Die.OWN) if sketch.sight.moves_to(Verb.PLACE) else 0
    for space, by_workers in odds.tiles.items():
        if space in plan or by_workers[0].controlled:
            pill = Pill(capitalised(_chances(by_workers[plan.get(space, 0)])), PAPER, 26)
        elif in_hand:
            pill = Pill((str(in_hand), formulas.WORKER, _chances(by_workers[in_hand])), NIGHT, 26)
        else:
            continue
        with sketch.placed(sketch.regions.on_tile(space)):
            sketch.put(f"odds {space}", pill, ODDS_AT, 4, is_still=True)


def _chances(odds: Odds) -> str:
    cases = (("wins", odds.solely), ("ties", odds.shared))
    return ", ".join(f"{verb} {faces}/{len(FACES)}" for verb, faces in cases if faces) or "loses"
