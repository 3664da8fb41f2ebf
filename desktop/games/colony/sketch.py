"""What every part of Colony's table needs: whose mat is shown, and a way to lay dice out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from desktop.games.colony import regions
from desktop.games.colony.catalogue import Catalogue
from desktop.games.colony.faces.dice import SIDE, Label, resource
from desktop.table.geometry import Box, Point
from desktop.table.layout import Detail, Gesture
from desktop.table.presenter import Sketch
from desktop.table.sight import Sight
from engines.colony import previews
from engines.colony.abilities import Ability, Vault
from engines.colony.components import Components
from engines.colony.dice import FACE, is_stable, stable_among, without
from engines.colony.ids import seat_in
from engines.colony.layout import CardType
from engines.colony.rolls import ROLLS
from engines.colony.state import Offer
from engines.colony.view import CardView, PlayerView, View
from engines.colony.vocabulary import Prompt, Verb
from engines.colony.wording import describe
from engines.core.events import LogEntry
from engines.core.moves import Move
from engines.core.seats import Seat

VISITED = "visited"
"""In the draft: the rival whose cards are laid out in place of the player's own."""
DISCARDING = "discarding"
"""In the draft: whether a click on a card discards it."""

SUPPLY, TRAY, DEAL = "supply", "tray", "deal"
"""Names of places. A die is named as in a move, and so are stacks, cards and rivals."""

CARDS, DICE, SHEET = 2, 6, 20
"""Heights."""
SMALLEST_LABELLED = 48


def theirs(seat_id: str, die: str) -> str:
    """The name of a rival's die."""
    return f"{seat_id} {die}"


def scavenged(die: str) -> str:
    return f"draft {die}"


def in_deal(die: str) -> str:
    return f"{DEAL} {die}"


def upgrade_tab(card: str) -> str:
    return f"upgrade {card}"


def lot(dice: str) -> str:
    return f"lot {dice}"


def roll_with(chipis: int) -> str:
    return f"roll {chipis}"


class ColonySketch(Sketch[View, Components]):
    def __init__(
        self,
        sight: Sight[View],
        components: Components,
        seats: Sequence[Seat],
        catalogue: Catalogue,
    ) -> None:
        super().__init__(sight, components, seats)
        self.catalogue = catalogue
        self.seat = self.view.active if sight.seat is None else sight.seat
        """Whose mat is shown: the viewer's, or for a spectator the active player's."""
        self.places: dict[str, Box] = {}
        """Of the stacks and cards laid so far: the part of each on which dice lie."""

    @property
    def player(self) -> PlayerView:
        return self.view.players[self.seat]

    @cached_property
    def panels(self) -> dict[int, Box]:
        """Each rival's, from the player's left."""
        count = len(self.view.players)
        return {(self.seat + n) % count: regions.panel(n - 1, count - 1) for n in range(1, count)}

    @cached_property
    def deal(self) -> Offer | None:
        """The dice that are changing hands, unless a computer is still choosing them."""
        offer = self.view.offer
        if offer is None and self.sight.asks(Prompt.STEAL):
            return Offer(self.seat, self.asked("other"))
        shown = offer is not None and (self.sight.prompt or (offer.gives and offer.takes))
        return offer if shown else None

    @cached_property
    def dealers(self) -> list[int]:
        """The rivals whose dice are laid out beside the deal, for the player to choose from."""
        if not self.sight.asks(Prompt.OFFER, Prompt.STEAL, Prompt.FOB_OFF) or self.deal is None:
            return []
        if self.deal.other is not None:
            return [self.deal.other]
        named = {seat_in(move.target) for move in self.sight.moves_to(Verb.REQUEST)}
        return [seat for seat in self.panels if seat in named]

    @cached_property
    def discarding(self) -> bool:
        return bool(self.sight.draft.get(DISCARDING) and self.sight.moves_to(Verb.DISCARD))

    @property
    def may_visit(self) -> bool:
        """Not while a question needs the player's own cards, or a click on a rival."""
        sight = self.sight
        free = sight.prompt is None or sight.asks(Prompt.ACTIVATE, Prompt.DRAFT, Prompt.CHIPIS)
        return free and self.deal is None and not self.discarding

    @cached_property
    def visited(self) -> int | None:
        seat: int | None = self.sight.draft.get(VISITED)
        return seat if self.may_visit and seat in self.panels else None

    @cached_property
    def unproduced(self) -> tuple[str, ...]:
        """What the player's cards have yet to give in this turn, or will give in the next."""
        return previews.unproduced(replace(self.view, active=self.seat), self.components)

    @property
    def means(self) -> tuple[str, ...]:
        """All the dice that the player can count on."""
        return (*self.holdings, *self.unproduced)

    @cached_property
    def holdings(self) -> tuple[str, ...]:
        player = self.player
        vaults = (card for card in player.cards if isinstance(self.ability(card), Vault))
        locked = (die for card in vaults for die in card.dice)
        laid = self.view.laid if self.seat == self.view.active else ()
        return (*player.dice, *player.warehouse, *locked, *laid)

    def ability(self, card: CardView) -> Ability | None:
        return self.components.abilities[card.kind][card.upgraded]

    def type_of(self, card: CardView) -> CardType:
        return self.components.cards[card.kind].type

    def tradable(self, seat: int) -> list[str]:
        loose, stored = self.dice_of(seat)
        return stable_among(loose) if seat == self.view.active else stored

    def staked_in_deal(self, seat: int) -> tuple[str, ...]:
        deal = self.deal
        if deal is None or seat not in (deal.maker, deal.other):
            return ()
        return deal.gives if seat == deal.maker else deal.takes

    def dice_of(self, seat: int) -> tuple[list[str], list[str]]:
        """The seat's play area and Warehouse, less what it has put into the deal."""
        player, staked = self.view.players[seat], self.staked_in_deal(seat)
        if seat == self.view.active:
            return without(player.dice, staked), list(player.warehouse)
        return list(player.dice), without(player.warehouse, staked)

    def asked(self, fact: str) -> Any:
        return None if self.sight.prompt is None else self.sight.prompt.facts.get(fact)

    def told(self, fact: str) -> Any:
        return None if self.sight.event is None else self.sight.event.facts.get(fact)

    def history(self) -> Iterator[LogEntry]:
        """The latest first."""
        return reversed(self.sight.log)

    def shield(self, seat: int) -> str:
        return f"icons/shield_{self.seats[seat].colour}"

    def act(self, label: str, *moves: Move, **how: Any) -> None:
        """A gesture that plays several moves in a row."""
        self.gestures.append(Gesture(label, moves, **how))

    def put_dice(
        self,
        place: str,
        dice: Sequence[str],
        spots: tuple[Sequence[Point], float],
        z: float = DICE,
        name: str | None = None,
        owner: int | None = None,
        labelled: bool = False,
    ) -> None:
        """`name` is a pattern for each die's name. Those that the `owner` just got arrive."""
        centres, side = spots
        event, left = self.sight.event, Counter(dice)
        arrived: Counter[str] = Counter(
            self.told("dice") if event and event.seat == owner else None
        )
        source = self.places.get(self.told("card"), regions.WASTELAND).centre
        seen: Counter[str] = Counter()
        for index, (die, centre) in enumerate(zip(dice, centres, strict=False)):
            seen[die] += 1
            new = left[die] - seen[die] < arrived[die]
            id = f"{place}:{die}:{seen[die]}"
            if labelled and side >= SMALLEST_LABELLED:
                corner = centre[0] + side * 0.5, centre[1] + side * 0.4
                self.put(f"{id}:label", Label(FACE[die]), corner, z + 0.5, scale=side / SIDE)
            self.put(
                id,
                resource(die),
                centre,
                z,
                angle=(index * 5 % 7 - 3) * labelled,
                scale=side / SIDE,
                name="" if name is None else name.format(die),
                kind=die,
                home=source if new else regions.WASTELAND.centre,
                detail=_die_detail(die),
                roll=self.moment if new and self.sight.shows(*ROLLS) else 0,
            )

    @property
    def moment(self) -> int:
        """Tells one roll from the next."""
        return len(self.sight.log) + 1


def _die_detail(die: str) -> Detail:
    name = describe.die(die)
    if is_stable(die):
        return Detail(name, "Stable: it can be stored between turns, and traded.")
    return Detail(name[0].upper() + name[1:], "It pays like any die, but is lost in Cleanup.")
