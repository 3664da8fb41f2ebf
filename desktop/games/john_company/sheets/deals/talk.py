"""The talk on the Articles: what was last said, and the ways to answer with a reason."""

from dataclasses import replace

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.panels import Speech
from desktop.games.john_company.lines import GAP
from desktop.games.john_company.log import REMARKS, remark
from desktop.games.john_company.sheets.deals.rows import ROW, lay_refused
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.typesetting import text_height
from engines.core.moves import Move
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Happened, Prompt, Verb

WITH_A_REASON = {
    Verb.OFFER: "Offer, and say why…",
    Verb.ACCEPT: "Accept, saying…",
    Verb.DECLINE: "Decline, saying…",
}
BUTTONS, PORTRAIT = 30, 112
SPOKEN = theme.serif(19, italic=True)


class Talk:
    def __init__(self, sketch: CompanySketch, deal: Deal, width: float) -> None:
        self.sketch, self.speech = sketch, _speech(sketch, deal, width)
        self.reasoned = {
            verb: moves
            for verb in WITH_A_REASON
            if (moves := [it for it in sketch.answers(verb) if it.piece])
        }
        is_written = sketch.sight.asks(Prompt.TERMS)
        self.refusal = sketch.sight.why_not(Move(Verb.OFFER)) if is_written else None
        self._heights = (
            0 if self.speech is None else self.speech.height + GAP,
            ROW if is_written else BUTTONS * bool(self.reasoned),
        )
        self.height = sum(self._heights)
        self._is_written = is_written

    def lay(self, room: Box) -> Box:
        """Gives the room that is left for the terms."""
        sketch, (spoken, buttons) = self.sketch, self._heights
        if self._is_written:
            # At the foot, a speech would push the buttons for cash from under the pointer.
            bubble, rest, foot = room.rows(spoken, ..., buttons)
        else:
            rest, bubble, foot = room.rows(..., spoken, buttons)
        if self.speech is not None:
            sketch.lay("talk", self.speech, bubble._replace(h=self.speech.height), 1, is_still=True)
        if self.refusal:
            lay_refused(sketch, "no offer", foot, "Not ready to offer", self.refusal)
        places = foot.rows(..., BUTTONS)[1].grid(len(self.reasoned), len(self.reasoned), GAP)
        for (verb, moves), spot in zip(self.reasoned.items(), places, strict=True):
            id = f"{verb} with a reason"
            sketch.button(id, spot, WITH_A_REASON[verb], moves, tone=style.SLATE)
        return rest._replace(h=rest.h - GAP)


def _speech(sketch: CompanySketch, deal: Deal, width: float) -> Speech | None:
    """The latest word between the two, unless it was about other business."""
    parties, board = set(deal.gives), sketch.board
    between = (
        entry
        for entry in reversed(sketch.sight.log)
        if entry.kind in REMARKS and {entry.seat, entry.facts.get("other")} == parties
    )
    if (entry := next(between, None)) is None:
        return None
    is_renewed = any(
        {it.opener, it.other} == parties and it.task == board.task for it in board.talks
    )
    if not (deal.offers or (is_renewed and entry.kind == Happened.DECLINED)):
        return None
    speech = remark(sketch, entry, (width, 0))
    words = text_height(speech.words, SPOKEN, width - PORTRAIT)
    return replace(speech, height=(words + 24) / 0.86)
