"""What one seat sees. `previews` works out the costlier things from it."""

from enum import auto

from msgspec import Struct

from engines.core.moves import IdEnum
from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Components, Style
from engines.nomad_city.goods import Good, Goods
from engines.nomad_city.rules import scoring
from engines.nomad_city.rules.payment import warehouse
from engines.nomad_city.rules.reach import open_places
from engines.nomad_city.state import Declaration, State, Step


class Phase(IdEnum):
    INITIAL_ENTRY = auto()
    CHARACTERS = auto()
    ACTIONS = auto()
    COLLECTION = auto()
    END_OF_ROUND = auto()
    FINAL_SCORING = auto()
    GAME_OVER = auto()


PHASES = {
    **dict.fromkeys(Step, Phase.INITIAL_ENTRY),
    **dict.fromkeys((Step.OPEN_ROUND, Step.SCRAP, Step.COOPERATE, Step.SELECT), Phase.CHARACTERS),
    Step.ACT: Phase.ACTIONS,
    **dict.fromkeys((Step.COLLECT, Step.RECEIVE_TOLLS), Phase.COLLECTION),
    **dict.fromkeys((Step.END_PHASE, Step.CLOSE_ROUND), Phase.END_OF_ROUND),
    Step.SCORE: Phase.FINAL_SCORING,
    Step.OVER: Phase.GAME_OVER,
}


class RegionView(Struct, frozen=True):
    points: int
    strength: tuple[int, ...]
    """Each seat's influence, its city included."""
    controller: int | None


class DeclarationView(Struct, frozen=True):
    markers: int
    used: bool
    """Whether the special action has been taken this round."""
    uses_left: int | None
    """The uses left in the whole game; None for a level I style, which has no limit."""


class CardsView(Struct, frozen=True):
    """A player's Characters. `hand` and `face_down` are None for everybody else."""

    hand: tuple[str, ...] | None
    hand_size: int
    face_down: str | None
    has_face_down: bool
    revealed: str | None
    """The Character that is face up and being resolved."""
    discards: tuple[str, ...]
    in_play: tuple[str, ...]
    """Persistent cards."""
    loaded: dict[str, int]
    """The markers on each Persistent card."""
    reserved: dict[str, tuple[str, ...]]
    """The facilities under each Persistent card."""
    pending: tuple[str, ...]
    """The sides that have something to resolve in this End Phase, as `ids.part_id`."""
    boxed: tuple[str, ...]
    """The Characters in the box, as far as the viewer knows them."""


class PlayerView(Struct, frozen=True):
    stock: dict[Good, int]
    """Resources, Gold, and the points on the score track."""
    markers: int
    """The markers in the player's supply."""
    substitutes: int
    """How many markers on a Character may stand for common resources in one payment."""
    tolls_due: int
    city: str | None
    open_places: tuple[str, ...]
    """The sites and routes where this player's influence may be placed or moved."""
    cells: tuple[str, ...]
    """The City board in rows: a key of `Components.cards`, or "" for an empty cell."""
    used: tuple[int, ...]
    """The cells that have served in a declaration."""
    holding: str | None
    """A facility that is paid for and not yet laid."""
    styles: dict[str, DeclarationView]
    levels: dict[str, int]
    cards: CardsView
    offer: tuple[str, ...] | None
    """Corporation boards or Operators being chosen from; None for everybody else."""
    offer_size: int
    always_asked: bool
    """Whether the player chooses the sites and routes even where no toll is due."""


class TurnView(Struct, frozen=True):
    seat: int
    number: int
    """The turn's number within the round, from 1."""
    actions: int
    """The main actions that are left."""
    acted: bool
    character_barred: bool
    both_sides: bool
    """Whether the player may use both sides of their Character."""


class JourneyView(Struct, frozen=True):
    """A toll being settled: `previews.proposal` has what confirming it would pay for."""

    seat: int
    target: str | None
    """The site to explore, or None for a collection."""
    payees: dict[str, int | None]
    """The routes that the player has insisted on, with who is paid for each."""
    skipped: tuple[str, ...]


class View(Struct, frozen=True, kw_only=True):
    """The table as one seat sees it. The map is `components.boards[len(view.players)]`."""

    seat: int | None
    module: bool
    round: int
    """The round, which is 0 during Initial Entry."""
    phase: Phase
    active: int | None
    """The seat whose step it is. An effect may put a question to somebody else."""
    first: int
    next_first: int | None
    """Who has claimed the first player marker for the next round."""
    turn: TurnView | None
    players: tuple[PlayerView, ...]

    influence: dict[str, tuple[int, ...]]
    """The owners on each site and route."""
    deposits: dict[str, Goods]
    """The resource marker on each explored site."""
    highways: tuple[str, ...]
    regions: dict[str, RegionView]
    red_zone_opens: int
    red_zone_open: bool
    event_decks: dict[Terrain, int]
    event: str | None
    """The Event card that is waiting for its option to be chosen."""
    event_site: str | None
    journey: JourneyView | None

    market: tuple[str, ...]
    deck_size: int
    deck: tuple[str, ...]
    """The cards left in the deck, sorted. Anybody can work them out, and effects use them."""
    buried: tuple[str, ...]
    """The cards known to lie at the bottom of the deck. `deck_size` counts them."""
    set_aside: tuple[str, ...]
    """The Extension Hubs."""
    styles: tuple[str, ...]

    corporations: tuple[str, ...]
    department: str | None
    operator_deck: int


def view(state: State, box: Components, viewer: int | None) -> View:
    count = len(state.players)
    opens = box.seatings[count].red_zone_opens
    journey, phase = state.journey, PHASES[state.step]
    return View(
        seat=viewer,
        module=state.module,
        round=state.round,
        phase=phase,
        active=None if state.step in (Step.SCORE, Step.OVER) else state.queue[0],
        first=state.first,
        next_first=state.next_first,
        turn=_turn(state, box) if state.step is Step.ACT else None,
        players=tuple(_player(state, box, s, s == viewer) for s in range(count)),
        influence=dict(state.influence),
        deposits={site: dict(box.events[key].marker) for site, key in state.deposits.items()},
        highways=tuple(state.highways),
        regions={
            region: RegionView(
                box.boards[count].regions[region], (*each,), scoring.controller(each)
            )
            for region, each in scoring.strengths(state, box).items()
        },
        red_zone_opens=opens,
        red_zone_open=state.round >= opens,
        event_decks={terrain: len(deck) for terrain, deck in state.events.items()},
        event=None if state.event_site is None else state.deposits[state.event_site],
        event_site=state.event_site,
        journey=None
        if journey is None
        else JourneyView(journey.seat, journey.target, dict(journey.payees), (*journey.skipped,)),
        market=tuple(state.market),
        deck_size=len(state.deck) + len(state.buried),
        deck=tuple(sorted(state.deck + state.buried)),
        buried=tuple(state.buried),
        set_aside=tuple(state.set_aside),
        styles=tuple(state.styles),
        corporations=tuple(state.corporations),
        department=state.department,
        operator_deck=len(state.operators),
    )


def turn_number(state: State, box: Components) -> int:
    return box.rules.turns - (len(state.queue) - 1) // len(state.players)


def _turn(state: State, box: Components) -> TurnView:
    turn, seat = state.turn, state.queue[0]
    return TurnView(
        seat,
        turn_number(state, box),
        turn.actions + turn.plain_actions,
        turn.acted,
        turn.character_barred,
        turn.both_sides or seat == state.first,
    )


def _declaration(declared: Declaration, style: Style) -> DeclarationView:
    left = None if style.uses is None else style.uses - declared.uses
    return DeclarationView(declared.markers, declared.used, left)


def _player(state: State, box: Components, seat: int, own: bool) -> PlayerView:
    player = state.players[seat]
    cards = player.cards
    return PlayerView(
        stock=dict(player.stock),
        markers=player.markers,
        substitutes=warehouse(cards, box)[1],
        tolls_due=player.tolls_due,
        city=player.city,
        open_places=tuple(open_places(state, box, seat)),
        cells=tuple(player.cells),
        used=tuple(player.used),
        holding=player.holding,
        styles={key: _declaration(each, box.styles[key]) for key, each in player.styles.items()},
        levels=dict(player.levels),
        cards=CardsView(
            hand=tuple(cards.hand) if own else None,
            hand_size=len(cards.hand),
            face_down=cards.face_down if own else None,
            has_face_down=cards.face_down is not None,
            revealed=cards.revealed,
            discards=tuple(cards.discards),
            in_play=tuple(cards.in_play),
            loaded=dict(cards.loaded),
            reserved={card: tuple(pile) for card, pile in cards.reserved.items()},
            pending=tuple(cards.pending),
            boxed=tuple(card for card in cards.boxed if own or card in cards.shown),
        ),
        offer=tuple(player.offer) if own else None,
        offer_size=len(player.offer),
        always_asked=player.always_asked,
    )
