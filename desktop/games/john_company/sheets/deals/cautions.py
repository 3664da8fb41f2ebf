"""The question that is put before a person offers or accepts terms that look like a slip."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.john_company.sheets.deals.stakes import clash
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.layout import Gesture
from engines.john_company import ids
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Verb


def warn_of_terms(sketch: CompanySketch) -> None:
    deal, seat = sketch.deal, sketch.sight.seat
    if deal is None or seat is None or seat not in deal.gives:
        return
    if warning := " ".join(_cautions(sketch, deal, seat)):
        sketch.gestures = [
            replace(it, warning=warning, primary=False) if _commits(it) else it
            for it in sketch.gestures
        ]


def _commits(gesture: Gesture) -> bool:
    return any(move.verb in (Verb.OFFER, Verb.ACCEPT) for move in gesture.moves)


def _cautions(sketch: CompanySketch, deal: Deal, seat: int) -> Iterator[str]:
    other = deal.partner_of(seat)
    if not deal.gives[other] and not (deal.moves and deal.decider == other):
        yield f"{sketch.name(other)} gives you nothing in return."
    for item in filter(ids.is_obligation, deal.gives[seat]):
        if found := clash(sketch.words, sketch.board, seat, other, item):
            yield found
