"""Compania's table."""

from collections.abc import Iterable

from desktop.games.compania import catalogue
from desktop.games.compania.board import lay_board
from desktop.games.compania.cards import lay_cards
from desktop.games.compania.investments import lay_investments
from desktop.games.compania.mat import lay_mat
from desktop.games.compania.planning import lay_plan
from desktop.games.compania.prompts import offer_buttons, prompt
from desktop.games.compania.seats import lay_seats
from desktop.games.compania.sheets import lay_sheets
from desktop.games.compania.sketch import CompaniaSketch
from desktop.games.compania.sounds import SOUNDS
from desktop.table.layout import Layout, Ribbon
from desktop.table.parts.log import lay_log
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.sight import Sight
from engines.compania.components import Components
from engines.compania.layout import ROUND_PHASES, ROUNDS
from engines.compania.view import View
from engines.compania.wording.phrases import PHASES

PARTS = (lay_board, lay_investments, lay_seats, lay_mat, lay_plan, lay_cards, lay_sheets)


class CompaniaPresenter(Presenter[View, Components]):
    sounds = SOUNDS

    def layout(self, sight: Sight[View]) -> Layout:
        sketch = CompaniaSketch(sight, self.components, self.seats)
        for lay in PARTS:
            lay(sketch)
        lay_log(sketch, sketch.regions.log)
        offer_buttons(sketch)
        view = sight.view
        phases = ROUND_PHASES if view.phase in ROUND_PHASES else (view.phase,)
        names = tuple(PHASES[phase] for phase in phases)
        ribbon = Ribbon("Round", view.round, ROUNDS, names, phases.index(view.phase))
        return sketch.finish(ribbon, prompt=prompt(sketch), private_from=sketch.regions.mat.y - 8)

    def gallery(self) -> Iterable[GalleryItem]:
        return catalogue.gallery(self.components)


PRESENTER = CompaniaPresenter
