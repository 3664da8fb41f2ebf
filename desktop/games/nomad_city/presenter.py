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
from desktop.games.nomad_city.seats import lay_seats
from desktop.games.nomad_city.sheets import lay_sheets
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.geometry import Size
from desktop.table.layout import Layout, Ribbon
from desktop.table.parts.log import lay_log
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.sight import Sight
from engines.core.seats import Seat
from engines.core.wording import listed
from engines.nomad_city.components import Components
from engines.nomad_city.view import Phase, View
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording import NomadCityWording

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
YOUR_TURN = "Your action: drag a marker, your city or a facility, or click a site to explore it."
QUICK_ACTIONS = {Verb.REVEAL: "use a side of your Character", Verb.DECLARE: "declare a style"}
WHAT_TO_CLICK: dict[str, str] = {
    Prompt.VIA: "Click its spaces.",
    Prompt.DISPLACE: "Click a lit place.",
    Prompt.CONSULT: "Click its board.",
    Prompt.RETRIEVE: "Click a discarded card.",
    Prompt.UNDERCUT: "Click their panel.",
}


class NomadCityPresenter(Presenter[View, Components]):
    def __init__(self, components: Components, seats: Sequence[Seat]) -> None:
        super().__init__(components, seats)
        self._catalogue = Catalogue(components)

    # A gallery has no real seats, and so no map.
    @cached_property
    def _atlas_of(self) -> Callable[[Size], Atlas]:
        components, seats = self.components, len(self.seats)
        return lru_cache(1)(
            partial(Atlas, components.seatings[seats].map, components.boards[seats])
        )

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
        _offer_buttons(sketch)
        return sketch.finish(
            self._ribbon(sight.view),
            prompt=sketch.prompt or _guidance(sketch),
            refusal=sketch.refusal,
            private_from=sketch.regions.hand.y - ABOVE_THE_HAND,
        )

    def _ribbon(self, view: View) -> Ribbon:
        rules, names = self.components.rules, dict(PHASES)
        if view.turn is not None:
            names[Phase.ACTIONS] = f"Actions {view.turn.number} of {rules.turns}"
        phase = list(PHASES).index(view.phase) if view.phase in PHASES else None
        return Ribbon("Round", view.round, rules.rounds, tuple(names.values()), phase)


def _guidance(sketch: NomadSketch) -> str:
    """What to do with the hands, where the engine's question names only the rule."""
    if sketch.sight.asks(Prompt.TURN):
        return YOUR_TURN
    if sketch.sight.asks(Prompt.QUICK):
        quick = [words for verb, words in QUICK_ACTIONS.items() if sketch.moves(verb)]
        return f"You may {listed([*quick, 'end your turn'], 'or')}."
    if sketch.sight.asks(Prompt.SELECT):
        return "Click the Character to place face down. You may use it in either turn this round."
    if (prompt := sketch.sight.prompt) and prompt.kind in WHAT_TO_CLICK:
        return f"{sketch.words.say(sketch.words.prompts, prompt)} {WHAT_TO_CLICK[prompt.kind]}"
    return ""


def _offer_buttons(sketch: NomadSketch) -> None:
    if any(gesture.primary for gesture in sketch.gestures):
        return
    for move in sketch.moves(Verb.DECLINE, Verb.ACCEPT):
        sketch.play(move, primary=move.verb == Verb.ACCEPT)
    for move in sketch.moves(Verb.FINISH):
        primary = sketch.sight.asks(Prompt.QUICK, Prompt.SELL)
        sketch.play(move, primary=primary, warning=_left_undone(sketch))


def _left_undone(sketch: NomadSketch) -> str:
    view, components = sketch.view, sketch.components
    if sketch.sight.asks(Prompt.TURN, Prompt.EXTRA_TURN):
        return "You still have a main action."
    if view.turn is None or (view.round, view.turn.number) != (
        components.rules.rounds,
        components.rules.turns,
    ):
        return ""
    styles = dict.fromkeys(
        components.styles[move.piece].name for move in sketch.moves(Verb.DECLARE)
    )
    undone = [f"declare {listed(styles, 'or')}"] if styles else []
    undone += ["use your Character"] if sketch.moves(Verb.REVEAL) else []
    return f"This is your last turn, and you could still {listed(undone)}." if undone else ""


PRESENTER = NomadCityPresenter
