"""The table as a player sees it. Every seat sees the same; `previews` works more out from it."""

from msgspec import Struct

from engines.colony.abilities import Guard
from engines.colony.components import Components
from engines.colony.rules import scoring, storage, supply
from engines.colony.rules.building import deficit
from engines.colony.rules.setup import variable_stacks
from engines.colony.state import Card, Offer, Phase, Player, State, Turn
from engines.colony.vocabulary import Ending


class CardView(Struct, frozen=True):
    id: str
    kind: str
    """The card's key in `Components.cards`."""
    upgraded: bool
    used: bool
    """Whether the card has been used this turn, and so lies tilted."""
    fresh: bool
    """Whether the card was built this turn."""
    tracker: int
    """The face of the die that counts for the card; 0 without one."""
    dice: tuple[str, ...]
    """Resources in a Vault, staked in a Den or waiting on a Shield."""
    points: int
    """What it adds to the score now. Shelters of one side add up to their chart's figure."""


class PlayerView(Struct, frozen=True):
    cards: tuple[CardView, ...]
    """The starting cards, then the rest as they were built."""
    dice: tuple[str, ...]
    """The play area, sorted. Out of turn, dice that wait for room in the Warehouse."""
    warehouse: tuple[str, ...]
    capacity: int
    """The dice that the Warehouse can hold; 0 if it has been discarded."""
    chipis: int
    score: int
    """The marker on the scoreboard, which moves in Cleanup."""
    points: int
    """What the cards are worth now. A Stockpile counts the dice of the last Cleanup."""
    deficit: int
    """The dice that discarding a card would bring."""
    guard: Guard
    muted: tuple[int, ...]
    """The seats whose offers this player has shut out."""


class Supply(Struct, frozen=True):
    """The solo game's dice."""

    stable: int
    unstable: int
    boxed: int
    turns: int
    """The most turns that can still begin."""


class View(Struct, frozen=True):
    phase: Phase
    round: int
    first: int
    active: int
    target: int | None
    """The winning score; None in the solo game."""
    players: tuple[PlayerView, ...]
    stacks: dict[str, int]
    """The cards left of each kind, basic stacks first."""
    variable: tuple[str, ...]
    """The variable stacks: seven, once they have been picked."""
    draft: tuple[str, ...]
    """Scavenged dice that nobody has taken yet."""
    focus: str | None
    """The stack or card that is being paid for or used."""
    laid: tuple[str, ...]
    """Dice that have left the play area and lie on the `focus`."""
    offer: Offer | None
    """The trade or swindle on the table. Its dice are still listed where they lie."""
    built: tuple[str, ...]
    """The kinds built this turn."""
    discarded: str | None
    """The kind of this turn's one discard, once it has been made."""
    declined_by: tuple[int, ...]
    """A seat for each offer that came to nothing this turn."""
    supply: Supply | None
    """The dice left in a solo game. None in other games, where dice never run out."""
    ending: Ending | None


def view(state: State, box: Components) -> View:
    return View(
        phase=state.phase,
        round=state.round,
        first=state.first,
        active=state.active,
        target=box.target(len(state.players)),
        players=tuple(
            _player(player, box, deficit(state, seat)) for seat, player in enumerate(state.players)
        ),
        stacks=dict(state.stacks),
        variable=tuple(variable_stacks(state, box)),
        draft=tuple(state.draft),
        focus=state.focus,
        laid=tuple(state.laid),
        offer=state.offer,
        built=tuple(state.turn.built),
        discarded=state.turn.discarded,
        declined_by=tuple(state.turn.declined_by),
        supply=_supply(state, box) if state.solo else None,
        ending=state.ending,
    )


def as_state(view: View) -> State:
    """The table as the rules know it, so that a planning aid can ask them."""
    return State(
        [_as_player(seen) for seen in view.players],
        view.stacks,
        phase=view.phase,
        round=view.round,
        active=view.active,
        turn=Turn(list(view.built), discarded=view.discarded),
        draft=list(view.draft),
        focus=view.focus,
        laid=list(view.laid),
        boxed=0 if view.supply is None else view.supply.boxed,
    )


def _as_player(seen: PlayerView) -> Player:
    cards = [Card(c.id, c.kind, c.upgraded, c.used, c.fresh, c.tracker, c.dice) for c in seen.cards]
    dice, warehouse, muted = list(seen.dice), list(seen.warehouse), list(seen.muted)
    return Player(cards, dice, warehouse, seen.chipis, seen.score, guard=seen.guard, muted=muted)


def _player(player: Player, box: Components, behind: int) -> PlayerView:
    points = scoring.card_points(player.cards, player.stockpiled, box)
    return PlayerView(
        cards=tuple(
            CardView(c.id, c.kind, c.upgraded, c.used, c.fresh, c.tracker, c.dice, worth)
            for c, worth in zip(player.cards, points, strict=True)
        ),
        dice=tuple(sorted(player.dice)),
        warehouse=tuple(sorted(player.warehouse)),
        capacity=storage.capacity(player, box),
        chipis=player.chipis,
        score=player.score,
        points=sum(points),
        deficit=behind,
        guard=player.guard,
        muted=tuple(player.muted),
    )


def _supply(state: State, box: Components) -> Supply:
    stable = max(0, supply.stable_left(state, box))
    unstable, turns = supply.unstable_left(state, box), supply.turns_left(state, box)
    return Supply(stable, unstable, state.boxed, turns)
