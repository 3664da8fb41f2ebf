"""What every part of Colony's table needs: whose mat is shown, and a way to lay dice out."""

import dataclasses
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from desktop.games.colony.catalogue import Catalogue
from desktop.games.colony.faces.dice import SIDE, Label, resource
from desktop.games.colony.regions import ColonyRegions
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.sight import Sight
from desktop.table.sketch import Sketch
from engines.colony import planning, previews
from engines.colony.abilities import Ability, Vault
from engines.colony.ai.styles import STYLES
from engines.colony.components import Components
from engines.colony.dice import FACE, is_stable, parted, stable_among, without
from engines.colony.ids import kind_of, seat_id, seat_in
from engines.colony.layout import CardType
from engines.colony.rolls import ROLLS
from engines.colony.state import Offer, Phase
from engines.colony.view import CardView, PlayerView, View
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.colony.wording import describe
from engines.core.events import LogEntry
from engines.core.seats import Seat
from engines.core.wording import capitalised

DISCARDING = "discarding"
"""In the draft: whether a click on a card discards it."""

SUPPLY, TRAY, DEAL = "supply", "tray", "deal"
"""Names of places. A die is named as in a move, and so are stacks, cards and rivals."""

CARDS, DICE = 2, 6
"""Heights."""
SMALLEST_LABELLED = 48
AT_THE_SUPPLY = (Happened.SCAVENGED, Happened.DRAFTED, Happened.BOXED, Happened.SUPPLY_SHORT)
SWAPS = (Happened.STOLE, Happened.SWINDLED, Happened.TRADED)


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


class ColonySketch(Sketch[View, Components, ColonyRegions]):
    regions_type = ColonyRegions
    styles = STYLES

    def __init__(
        self,
        sight: Sight[View],
        components: Components,
        seats: Sequence[Seat],
        catalogue: Catalogue,
    ) -> None:
        super().__init__(sight, components, seats)
        self.catalogue = catalogue
        self.places: dict[str, Box] = {}
        """Of the stacks and cards laid so far: the part of each on which dice lie."""
        self.basic = [kind for kind in self.view.stacks if kind not in self.view.variable]
        _, self.supply, _ = self.regions.market(len(self.basic))
        """Where dice are rolled, and where they go when they are spent."""

    @property
    def acting(self) -> int:
        return self.view.active

    @property
    def player(self) -> PlayerView:
        return self.view.players[self.shown]

    @cached_property
    def deal(self) -> Offer | None:
        """The dice that are changing hands, unless a computer is still choosing them."""
        offer = self.view.offer
        if offer is None and self.sight.asks(Prompt.STEAL):
            return Offer(self.shown, self.sight.fact("other"))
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
        return super().visited if self.may_visit else None

    @cached_property
    def unproduced(self) -> tuple[str, ...]:
        """What the player's cards have yet to give in this turn, or will give in the next."""
        return previews.unproduced(replace(self.view, active=self.shown), self.components)

    @property
    def means(self) -> tuple[str, ...]:
        """All the dice that the player can count on."""
        return (*self.holdings, *self.unproduced)

    @cached_property
    def holdings(self) -> tuple[str, ...]:
        player = self.player
        vaults = (card for card in player.cards if isinstance(self.ability(card), Vault))
        locked = (die for card in vaults for die in card.dice)
        laid = self.view.laid if self.shown == self.view.active and not self._is_spending else ()
        return (*player.dice, *player.warehouse, *locked, *laid)

    @property
    def _is_spending(self) -> bool:
        """Whether dice lie on a card. Unlike those on a stack, they will pay for no build."""
        return bool(self.view.laid) and self.view.focus not in self.view.stacks

    @cached_property
    def reach(self) -> planning.Reach:
        """What the player's `means` would buy."""
        if self.view.phase in (Phase.SET_UP, Phase.GAME_OVER):
            return {}
        view = self.view if self._is_spending else replace(self.view, focus=None)
        return planning.reach_with_room(view, self.components, self.shown, self.means)

    def opened_by(self, gained: Sequence[str], given: Sequence[str] = ()) -> planning.Reach:
        """The purchases that these dice bring within reach, or that then need no exchange."""
        view, components, seat = self.view, self.components, self.shown
        if given:
            after = planning.reach(view, components, seat, [*without(self.means, given), *gained])
        else:
            after = planning.reach_with_room(view, components, seat, self.means, tuple(gained))
        return {
            move: steps
            for move, steps in after.items()
            if move not in self.reach or (self.reach[move] and (given or not steps))
        }

    @property
    def lacks_room(self) -> bool:
        """Whether the player must give up a die on taking a scavenged one."""
        return planning.overflow(self.view, self.shown, self.view.draft[:1]) > 0

    def plans_from(self, card: str) -> planning.Reach:
        """The purchases whose first exchange is at this card, with dice that are in hand."""
        return {
            move: steps
            for move, steps in self.reach.items()
            if steps and steps[0].card == card and Counter(steps[0].paid) <= Counter(self.holdings)
        }

    @cached_property
    def completions(self) -> dict[str, planning.Reach]:
        """What each scavenged die, or each yield of an exchange, is sure to open."""
        lots = (move.piece for move in self.sight.moves_to(Verb.GAIN))
        found = {piece: self.opened_by(parted(piece)) for piece in lots}
        for take in self.sight.moves_to(Verb.TAKE):
            hands = planning.draft_hands(self.view, self.shown, take.piece)
            cases = [self.opened_by(hand) for hand in hands]
            found[take.piece] = {
                move: max((case[move] for case in cases), key=len)
                for move in cases[0]
                if all(move in case for case in cases)
            }
        return found

    @cached_property
    def ready_routes(self) -> planning.Reach:
        """The purchases whose exchanges one click can make, since all their dice are in hand."""
        if not self.sight.asks(Prompt.ACTIVATE) or self.discarding or self.visited is not None:
            return {}
        in_hand = planning.reach(self.view, self.components, self.shown, self.player.dice)
        # Production that is still to come may open a cheaper way, which is the one that is shown.
        return {
            move: steps
            for move, steps in in_hand.items()
            if steps and steps == self.reach.get(move) and planning.supply_covers(self.view, steps)
        }

    def explain(self, place: Box, detail: Detail) -> None:
        """Have all that lies in a place, and tells anything, tell this instead."""
        self.pieces = [
            dataclasses.replace(it, detail=detail) if it.detail and place.holds(it.at) else it
            for it in self.pieces
        ]

    def name_of(self, card: str) -> str:
        return self.components.cards[kind_of(card)].name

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

    def history(self) -> Iterator[LogEntry]:
        """The latest first."""
        return reversed(self.sight.log)

    def places_named(self, entry: LogEntry) -> Iterable[str]:
        facts, card = entry.facts, entry.facts.get("card")
        names = [SUPPLY] * (entry.kind in AT_THE_SUPPLY)
        if isinstance(card, str):
            names += [card, f"rival:{card}", *[kind_of(card)] * (entry.kind == Happened.BUILT)]
        if isinstance(other := facts.get("other"), int):
            names.append(self._dice_place(other))
        if entry.seat is not None:
            if facts.keys() & {"dice", "gives"}:
                names.append(self._dice_place(entry.seat))
            if entry.kind in (Happened.GAINED_CHIPIS, Happened.RECYCLED):
                names.append(f"chipis:{entry.seat}")
            if entry.kind == Happened.SUMMARY:
                names.append(f"score:{entry.seat}")
        laid = {name for piece in self.pieces for name in (piece.id, piece.name)}
        panel = [] if entry.seat is None else [self._panel(entry.seat)]
        return [name for name in names if name in laid] or panel

    def places_changed(self, entry: LogEntry) -> Iterable[str]:
        """A card that was built or improved, or the store that dice were taken from."""
        if entry.kind in SWAPS:
            other = entry.facts["other"]
            assert isinstance(other, int)
            return ["warehouse" if other == self.shown else f"rack:{other}"]
        if entry.kind in (Happened.ATTACKED, Happened.MISSED):
            return []
        return [f"rival:{entry.facts['card']}"] if "card" in entry.facts else []

    def _panel(self, seat: int) -> str:
        return "mat" if seat == self.shown else seat_id(seat)

    def _dice_place(self, seat: int) -> str:
        return "mat" if seat == self.shown else f"rack:{seat}"

    def shield(self, seat: int) -> str:
        return f"icons/shield_{self.seats[seat].colour}"

    def put_dice(
        self,
        place: str,
        dice: Sequence[str],
        spots: Sequence[Box],
        z: float = DICE,
        name: str | None = None,
        owner: int | None = None,
        labelled: bool = False,
    ) -> None:
        """Lay dice, named by the pattern `name`. Those that `owner` just got leave their source."""
        event, left = self.sight.event, Counter(dice)
        arrived: Counter[str] = Counter(
            self.sight.told("dice") if event and event.seat == owner else None
        )
        source = self.places.get(self.sight.told("card"), self.supply).centre
        seen: Counter[str] = Counter()
        for index, (die, spot) in enumerate(zip(dice, spots, strict=False)):
            seen[die] += 1
            new = left[die] - seen[die] < arrived[die]
            id = f"{place}:{die}:{seen[die]}"
            if labelled and spot.w >= SMALLEST_LABELLED:
                corner = spot.at(spot.w, spot.h * 0.9)
                self.put(f"{id}:label", Label(FACE[die]), corner, z + 0.5, scale=spot.w / SIDE)
            self.fit(
                id,
                resource(die),
                spot,
                z,
                angle=(index * 5 % 7 - 3) * labelled,
                name="" if name is None else name.format(die),
                kind=die,
                home=source if new else self.supply.centre,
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
    return Detail(capitalised(name), "It pays like any die, but is lost in Cleanup.")
