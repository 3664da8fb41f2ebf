"""Compania's table."""

from collections.abc import Iterable

from desktop.games.compania import catalogue
from desktop.games.compania.board import lay_board
from desktop.games.compania.cards import lay_cards
from desktop.games.compania.investments import lay_investments
from desktop.games.compania.mat import lay_mat
from desktop.games.compania.planning import lay_plan
from desktop.games.compania.seats import lay_seats
from desktop.games.compania.sheets import lay_sheets
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.layout import Layout, Ribbon
from desktop.table.parts.log import lay_log
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.sight import Sight
from engines.compania.components import Components
from engines.compania.layout import ROUND_PHASES, ROUNDS
from engines.compania.view import View
from engines.compania.vocabulary import Verb
from engines.compania.wording.phrases import PHASES
from engines.core.moves import Move
from engines.core.wording import listed

PARTS = (lay_board, lay_investments, lay_seats, lay_mat, lay_plan, lay_cards, lay_sheets)


class CompaniaPresenter(Presenter[View, Components]):
    def layout(self, sight: Sight[View]) -> Layout:
        sketch = CompaniaSketch(sight, self.components, self.seats)
        for lay in PARTS:
            lay(sketch)
        lay_log(sketch, sketch.regions.log)
        _offer_buttons(sketch)
        view = sight.view
        phase = ROUND_PHASES.index(view.phase) if view.phase in ROUND_PHASES else None
        phases = tuple(PHASES[phase] for phase in ROUND_PHASES)
        ribbon = Ribbon("Round", view.round, ROUNDS, phases, phase)
        return sketch.finish(ribbon, private_from=sketch.regions.mat.y - 8)

    def gallery(self) -> Iterable[GalleryItem]:
        return catalogue.gallery(self.components)


def _offer_buttons(sketch: CompaniaSketch) -> None:
    sight = sketch.sight
    sketch.offer_return("Back to your cards")
    obvious = sight.moves_to(Verb.COLLECT, Verb.TAKE_FREE_REVENUE, Verb.ACCEPT)
    for move in obvious:
        sketch.offer(move, primary=True)
    for move in sight.moves_to(Verb.REROLL, Verb.LATER, Verb.DECLINE):
        sketch.offer(move)
    if Move(Verb.FINISH) in sight.offered:
        sketch.offer(Move(Verb.FINISH), primary=not obvious, warning=_left_undone(sketch))


def _left_undone(sketch: CompaniaSketch) -> str:
    components, view = sketch.components, sketch.view
    if view.revenue_left:
        cards = listed(components.cards[card].name for card in view.revenue_left)
        return f"The {cards} could still earn."
    usable = {move.piece for move in sketch.sight.moves_to(Verb.USE)}
    tiles = [
        components.tiles[area.tile].name
        for area in view.board
        if area.tile and area.space in usable
    ]
    return f"You have not used the {listed(tiles)}." if tiles else ""


PRESENTER = CompaniaPresenter
