"""Colony's table."""

from collections.abc import Iterable, Sequence
from functools import partial

from desktop.games.colony import advice, pacing
from desktop.games.colony.activation import automatic, offer_actions
from desktop.games.colony.answers import offer_answers, offer_visits, refusal
from desktop.games.colony.catalogue import Catalogue
from desktop.games.colony.colony import lay_colony
from desktop.games.colony.market import lay_scores, lay_stacks
from desktop.games.colony.mat import lay_mat, lay_payment
from desktop.games.colony.seats import lay_seats
from desktop.games.colony.sheets import lay_sheets
from desktop.games.colony.sketch import ColonySketch
from desktop.games.colony.sounds import SOUNDS
from desktop.games.colony.supply import lay_supply
from desktop.table.layout import Layout, Ribbon
from desktop.table.parts.log import lay_log
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.sight import Sight
from engines.colony import planning, previews, timing
from engines.colony.components import Components
from engines.colony.dice import parted, stable_among
from engines.colony.state import Phase
from engines.colony.view import View
from engines.colony.vocabulary import PRODUCE, Prompt, Verb
from engines.colony.wording.phrases import PHASES
from engines.core.seats import Seat
from engines.core.wording import counted

TURN = (Phase.PREPARE, Phase.SCAVENGE, Phase.ACTIVATE, Phase.CLEANUP)
PARTS = (
    lay_scores,
    lay_stacks,
    lay_supply,
    lay_colony,
    lay_mat,
    lay_seats,
    lay_payment,
    lay_sheets,
    offer_actions,
    offer_answers,
    offer_visits,
)
"""In this order, because dice need to know where the cards are that they come from and go to."""


class ColonyPresenter(Presenter[View, Components]):
    sounds = SOUNDS

    def __init__(self, components: Components, seats: Sequence[Seat]) -> None:
        super().__init__(components, seats)
        self._catalogue = Catalogue(components)

    def layout(self, sight: Sight[View]) -> Layout:
        sketch = ColonySketch(sight, self.components, self.seats, self._catalogue)
        for part in PARTS:
            part(sketch)
        lay_log(sketch, sketch.regions.log)
        view, event = sight.view, sight.event
        steps = TURN if view.phase in TURN else (view.phase,)
        phases, phase = tuple(PHASES[step] for step in steps), steps.index(view.phase)
        is_own = event is not None and event.seat is not None and self.seats[event.seat].is_human
        return sketch.finish(
            Ribbon("Round", max(1, view.round), 0, phases, phase),
            prompt=_prompt(sketch),
            refusal=partial(refusal, sketch),
            automatic=automatic(sketch),
            beat=None if event is None else pacing.beat(event, is_own),
        )

    def gallery(self) -> Iterable[GalleryItem]:
        return self._catalogue.gallery()


def _prompt(sketch: ColonySketch) -> str:
    """A lone player who drafts out of turn is told whose turn it is."""
    active, words = sketch.view.active, _instruction(sketch)
    is_alone = sum(seat.is_human for seat in sketch.seats) == 1
    if is_alone and sketch.sight.asks(Prompt.DRAFT) and sketch.shown != active:
        return f"It is {sketch.seats[active].name}'s turn. {words}"
    return words


def _instruction(sketch: ColonySketch) -> str:
    """Where the engine's question does not say how it is answered at the table."""
    sight = sketch.sight
    if sketch.discarding:
        dice = counted(sketch.player.deficit, "stable die|stable dice")
        return f"Click a card to discard it for good and roll {dice}."
    if sight.asks(Prompt.DRAFT) and sketch.shown != sketch.view.active:
        return _about_draft(sketch)
    if sight.asks(Prompt.ACTIVATE):
        return _next_action(sketch)
    if sight.asks(Prompt.GAIN):
        return _about_gain(sketch)
    if sight.asks(Prompt.STORE):
        lost = counted(sketch.sight.fact("excess"), "die|dice")
        if not sight.moves_to(Verb.STOW):
            return f"No room for {lost}. Click those to give up, or lose the crossed ones."
        if sight.moves_to(Verb.DROP):
            return f"There is no room for {lost}. Drag dice to a Vault, or back to the supply."
        return "Drag dice to a Vault. Storing as proposed fills the Vault first."
    return ""


def _about_draft(sketch: ColonySketch) -> str:
    if not sketch.lacks_room:
        return "Take one of the scavenged dice for your Warehouse."
    if sketch.player.capacity:
        return "Take a scavenged die. Your Warehouse is full, so you must then give one up."
    return "Take a scavenged die. You have no Warehouse, so it goes back to the supply."


def _about_gain(sketch: ColonySketch) -> str:
    sight, supply = sketch.sight, sketch.view.supply
    choose = f"Choose what the {sketch.name_of(sight.fact('card'))} gives you."
    wanted = max(len(parted(move.piece)) for move in sight.moves_to(Verb.GAIN))
    if supply is not None and supply.stable + len(stable_among(sketch.view.laid)) < wanted:
        return f"{choose} Unstable dice replace the stable ones that the supply lacks."
    return choose


def _next_action(sketch: ColonySketch) -> str:
    sight, view, components = sketch.sight, sketch.view, sketch.components
    if previews.wins_by_ending_turn(view, components):
        return "End your turn to win."
    if PRODUCE in sight.offered:
        return _about_production(sketch)
    best, by_exchange = advice.foremost(sketch, sketch.reach)
    if sight.moves_to(Verb.BUILD):
        if by_exchange:
            return f"Click a lit stack to build, or exchange for {advice.named(sketch, best[:1])}."
        return "Click a lit stack to build, or drag dice to it to pay by hand."
    if sight.moves_to(Verb.UPGRADE):
        if builds := advice.parted_by_exchange(sketch.reach)[1]:
            return f"Exchange dice to afford {advice.named(sketch, builds, 2)}, or upgrade a card."
        return "Click a card's green arrow to upgrade it, or end your turn."
    if best:
        return f"Exchange dice to afford {advice.named(sketch, best, 2)}, or end your turn."
    if sight.moves_to(Verb.USE, Verb.REACTIVATE):
        return "Use a lit card, or end your turn."
    return "End your turn."


def _about_production(sketch: ColonySketch) -> str:
    """Why a producer is better left for later, and what can be done about that now."""
    view, components = sketch.view, sketch.components
    if cards := timing.upgradable_first(view, components):
        name = sketch.name_of(cards[0])
        if sketch.sight.moves_to(Verb.UPGRADE):
            return f"Run production, or first upgrade the {name}."
        if planning.ANY_UPGRADE in planning.reach(view, components, view.active, sketch.holdings):
            return f"Run production, or first exchange dice to upgrade the {name}."
        return f"Run production, or hold back one {name} for an upgrade."
    if timing.undersupplied(view, components):
        return "The supply is too low for all production. Dice that you spend first refill it."
    return "Run your production."


PRESENTER = ColonyPresenter
