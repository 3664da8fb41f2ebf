"""Nomad City's table."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial

from desktop.games.nomad_city.atlas import Atlas
from desktop.games.nomad_city.board import lay_board
from desktop.games.nomad_city.catalogue import Catalogue
from desktop.games.nomad_city.characters import lay_characters
from desktop.games.nomad_city.city import lay_city
from desktop.games.nomad_city.corporations import lay_corporations
from desktop.games.nomad_city.influence import lay_influence
from desktop.games.nomad_city.journeys import lay_journeys
from desktop.games.nomad_city.market import lay_market
from desktop.games.nomad_city.mat import lay_mat
from desktop.games.nomad_city.prompts import guidance, offer_buttons
from desktop.games.nomad_city.seats import lay_seats
from desktop.games.nomad_city.sheets import lay_sheets
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.games.nomad_city.sounds import SOUNDS
from desktop.table.geometry import Size
from desktop.table.layout import Layout, Ribbon
from desktop.table.parts.log import lay_log
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.sight import Sight
from engines.core.seats import Seat
from engines.nomad_city.components import Components
from engines.nomad_city.view import Phase, View
from engines.nomad_city.wording import NomadCityWording, phrases

PARTS = (
    lay_influence,
    lay_journeys,
    lay_board,
    lay_seats,
    lay_corporations,
    lay_mat,
    lay_characters,
    lay_market,
    lay_city,
    lay_sheets,
)
PHASES = {
    Phase.CHARACTERS: "Characters",
    Phase.ACTIONS: "Actions",
    Phase.COLLECTION: "Collection",
    Phase.END_OF_ROUND: "End of round",
}
ABOVE_THE_HAND = 136
"""How much more than the hand the curtain hides, so that its message has room."""


class NomadCityPresenter(Presenter[View, Components]):
    sounds = SOUNDS

    def __init__(self, components: Components, seats: Sequence[Seat]) -> None:
        super().__init__(components, seats)
        self._catalogue = Catalogue(components)

    # A gallery has no real seats, and so no map.
    @cached_property
    def _atlas_of(self) -> Callable[[Size], Atlas]:
        name = self.components.seatings[len(self.seats)].map
        return lru_cache(1)(partial(Atlas, name, self.components.maps[name]))

    @cached_property
    def _words(self) -> NomadCityWording:
        return NomadCityWording(self.components, [seat.name for seat in self.seats])

    def gallery(self) -> Iterable[GalleryItem]:
        return self._catalogue.gallery()

    def layout(self, sight: Sight[View]) -> Layout:
        sketch = NomadSketch(
            sight, self.components, self.seats, self._catalogue, self._atlas_of, self._words
        )
        for lay in PARTS:
            lay(sketch)
        lay_log(sketch, sketch.regions.log)
        offer_buttons(sketch)
        return sketch.finish(
            self._ribbon(sight.view),
            prompt=sketch.prompt or guidance(sketch),
            refusal=sketch.refusal,
            private_from=sketch.regions.hand.y - ABOVE_THE_HAND,
        )

    def _ribbon(self, view: View) -> Ribbon:
        rules, names = self.components.rules, dict(PHASES)
        if view.phase not in PHASES:
            return Ribbon("Round", view.round, rules.rounds, (phrases.PHASES[view.phase],), 0)
        if view.turn is not None:
            names[Phase.ACTIONS] = f"Actions {view.turn.number} of {rules.turns}"
        phase = list(PHASES).index(view.phase)
        return Ribbon("Round", view.round, rules.rounds, tuple(names.values()), phase)


PRESENTER = NomadCityPresenter
