"""What one seat may see, with every figure worked out so that no rule need be restated."""

from enum import auto

from msgspec import Struct

from engines.compania.components import Components, Level
from engines.compania.effects import Count
from engines.compania.goods import Goods
from engines.compania.layout import ENDING_PHASES, SPACES, Phase
from engines.compania.prospects.knowledge import as_planner_knows
from engines.compania.room import Room, room
from engines.compania.rules import revenue
from engines.compania.rules.counts import count
from engines.compania.rules.planning import allowance
from engines.compania.rules.points import prices_now
from engines.compania.rules.scoring import income_from
from engines.compania.state import AT_WORK, Offer, Roll, Stack, State, Step
from engines.compania.vocabulary import Die
from engines.core.moves import IdEnum


class Crew(IdEnum):
    PLAYER = auto()
    SUBSIDIARY = auto()
    SABOTEURS = auto()


class CubesView(Struct, frozen=True):
    """One colour's cubes on one tile."""

    crew: Crew
    seat: int | None
    """The seat whose cubes, or whose subsidiary's, these are; None for the saboteurs."""
    off_gear: int
    on_gear: int


class AreaView(Struct, frozen=True):
    space: str
    tile: str | None
    """The tile on the space; None until the round of the space's number."""
    cubes: tuple[CubesView, ...] = ()
    used_by: tuple[int, ...] = ()
    """The seats in control that have taken or forfeited the action."""


class StackView(Struct, frozen=True):
    cards: tuple[str, ...]
    """The building, then its extensions."""
    used: bool
    costs: tuple[Goods, ...]
    """The ways to pay for the revenue action, before `discount`. Any one is enough."""
    discount: int
    free: bool
    rate: int
    """The printed amounts added up, before they are multiplied by anything."""
    pays: int | None
    """The Kilogold that it would earn right now; None if a die decides."""
    yields: Goods


class PlanView(Struct, frozen=True):
    """Spaces and faces, in the order in which the dice were placed."""

    dice: tuple[tuple[str, int], ...]
    subsidiary: tuple[tuple[str, int], ...]


class OfferView(Struct, frozen=True):
    cards: tuple[str, ...]
    sponsors: tuple[str, ...]
    companies: tuple[str, ...]
    kept: tuple[str, ...]
    """The picks so far. Only the seat that picks sees them, even with open hands."""


class PlayerView(Struct, frozen=True):
    seat: int
    kilogold: int
    resources: Goods
    dice: int
    dice_sum: int
    """The place on the track."""
    dice_sum_now: int
    """This round's limit, which a company may have raised."""
    hand_size: int
    controlled: int
    solely: int
    ready: bool
    """Whether the seat has finished the sitting that the seats are now taking in turn."""
    stacks: tuple[StackView, ...]
    investments: dict[str, Level]
    invested: bool
    build_discount: int
    revenue_discount: int
    points: int
    company: str | None
    has_sponsor: bool
    board_sponsor_pays: int
    """What the board's sponsor would pay if the game ended now."""
    hand: tuple[str, ...] | None
    """The cards in hand. This field and those below are None where the viewer may not see them."""
    sponsor: str | None
    sponsor_pays: int | None
    plan: PlanView | None
    offer: OfferView | None


class InvestmentView(Struct, frozen=True):
    tile: str
    cubes: dict[Level, tuple[int, ...]]
    """The seats on each ability."""


class SoloView(Struct, frozen=True):
    character: str
    target: int
    points: int
    tiles_on_offer: tuple[str, ...]
    saboteur_dice: tuple[int, ...]
    """The last face of each column's die, from the left."""
    saboteur_rolls: int
    """How often those dice have been rolled."""


class View(Struct, frozen=True):
    viewer: int | None
    advanced: bool
    open_hands: bool
    round: int
    """The round, which is 0 during set-up."""
    phase: Phase
    acting: int | None
    revealed: bool
    board: tuple[AreaView, ...]
    """All fifteen spaces, column by column."""
    active_space: str | None
    """The tile whose action is under way."""
    prices: Goods | None
    """The price of each good, while the acting seat spends points."""
    room: Room | None
    """What the acting seat would get from a choice of goods. No such choice is made in a plan."""
    tiles_left: int
    deck: int
    discards: int
    sponsor: str
    investments: tuple[InvestmentView, ...]
    players: tuple[PlayerView, ...]
    subsidiary_dice: int
    subsidiary_limit: int
    roll: Roll | None
    solo: SoloView | None
    revenue_left: tuple[str, ...]
    """The buildings whose revenue the viewer could still take in its Company Phase."""
    planning: State | None
    """While the viewer places its dice, what it knows, from which to work out their `prospect`.

    That is left to whoever shows it, since a computer seat reads a view at every die.
    """
    working: State | None
    """The same while the viewer is at work, for `Trials` of its moves."""


def view(state: State, box: Components, viewer: int | None) -> View:
    seats = range(len(state.players))
    acting = state.seat if state.queue else None
    subsidiary_dice, subsidiary_limit = allowance(state, box, 0, Die.SUBSIDIARY)
    takeable = []
    if state.step is Step.COMPANY and viewer == state.seat:
        takeable = revenue.takeable(state, box, state.seat)
    return View(
        viewer,
        state.advanced,
        state.open_hands,
        state.round,
        state.phase,
        acting,
        state.revealed,
        board=tuple(_area(state, space) for space in SPACES),
        active_space=None if acting is None else state.player.ledger.active,
        prices=prices_now(state, box) if state.queue and state.player.ledger.points else None,
        room=None if acting is None or state.step is Step.PLAN else room(state, box, acting),
        tiles_left=len(state.tiles),
        deck=len(state.deck),
        discards=sum(len(player.discards) for player in state.players),
        sponsor=state.sponsor,
        investments=tuple(_investment(state, tile) for tile in state.investments),
        players=tuple(_player(state, box, seat, viewer) for seat in seats),
        subsidiary_dice=subsidiary_dice,
        subsidiary_limit=subsidiary_limit,
        roll=state.roll,
        solo=_solo(state),
        revenue_left=tuple(stack.cards[0] for stack in takeable),
        planning=as_planner_knows(state) if state.step is Step.PLAN and viewer == acting else None,
        working=as_planner_knows(state) if state.step in AT_WORK and viewer == acting else None,
    )


def crew_of(colour: int, players: int) -> tuple[Crew, int | None]:
    """Whose cubes those of a colour are."""
    if colour < players:
        return Crew.PLAYER, colour
    return (Crew.SABOTEURS, None) if players == 1 else (Crew.SUBSIDIARY, colour - players)


def _area(state: State, space: str) -> AreaView:
    if (area := state.board.get(space)) is None:
        return AreaView(space, None)
    players = len(state.players)
    cubes = tuple(
        CubesView(*crew_of(colour, players), stray, area.gear if colour in area.leaders else 0)
        for colour, stray in enumerate(area.cubes)
        if stray or colour in area.leaders
    )
    used_by = tuple(
        seat
        for seat in area.leaders
        if seat < players and space not in state.players[seat].ledger.unused
    )
    return AreaView(space, area.tile, cubes, used_by)


def _investment(state: State, tile: str) -> InvestmentView:
    held = [player.investments.get(tile) for player in state.players]
    cubes = {level: tuple(seat for seat, at in enumerate(held) if at is level) for level in Level}
    return InvestmentView(tile, cubes)


def _player(state: State, box: Components, seat: int, viewer: int | None) -> PlayerView:
    player, ledger = state.players[seat], state.players[seat].ledger
    sees_hand = seat == viewer or state.open_hands or state.phase in ENDING_PHASES
    sponsor = player.sponsor if sees_hand else None
    plan = PlanView(tuple(ledger.plan.items()), tuple(ledger.subsidiary_plan.items()))
    return PlayerView(
        seat,
        player.kilogold,
        Goods(player.machines, player.electricity, player.crystal),
        player.dice,
        player.dice_sum,
        dice_sum_now=allowance(state, box, seat, Die.OWN)[1],
        hand_size=len(player.hand),
        controlled=count(state, box, seat, Count.CONTROLLED),
        solely=count(state, box, seat, Count.SOLELY),
        ready=seat not in state.queue,
        stacks=tuple(_stack(state, box, seat, stack) for stack in player.stacks),
        investments=dict(player.investments),
        invested=ledger.invested,
        build_discount=ledger.build_discount,
        revenue_discount=ledger.revenue_discount,
        points=ledger.points,
        company=player.company,
        has_sponsor=player.sponsor is not None,
        board_sponsor_pays=income_from(state, box, seat, state.sponsor),
        hand=tuple(player.hand) if sees_hand else None,
        sponsor=sponsor,
        sponsor_pays=None if sponsor is None else income_from(state, box, seat, sponsor),
        plan=plan if seat == viewer or state.revealed else None,
        offer=_offer(player.offer, seat == viewer) if sees_hand else None,
    )


def _stack(state: State, box: Components, seat: int, stack: Stack) -> StackView:
    player, totals = state.players[seat], box.totals(stack.cards)
    return StackView(
        stack.cards,
        stack.used,
        totals.costs,
        discount=revenue.discount_on(player, totals),
        free=revenue.is_free(player, totals),
        rate=totals.rate,
        pays=revenue.payout(state, box, seat, totals),
        yields=totals.yields,
    )


def _offer(offer: Offer | None, own: bool) -> OfferView | None:
    if offer is None:
        return None
    kept = tuple(offer.kept) if own else ()
    return OfferView(tuple(offer.cards), tuple(offer.sponsors), tuple(offer.companies), kept)


def _solo(state: State) -> SoloView | None:
    if (solo := state.solo) is None:
        return None
    points = state.players[0].ledger.points
    offered = tuple(solo.tiles_on_offer)
    return SoloView(solo.character, solo.target, points, offered, tuple(solo.dice), solo.rolls)
