"""What the rules cannot play in a component set, and what they can but is surely a slip."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from engines.compania import layout
from engines.compania.effects import (
    Bonus,
    Condition,
    Convert,
    Count,
    Double,
    Effect,
    Gain,
    Points,
    Presence,
    Trigger,
)
from engines.compania.goods import NOTHING, RESOURCES, Goods
from engines.core.wording import listed

if TYPE_CHECKING:
    from engines.compania.components import Building, Components

ID = re.compile(r"[a-z][a-z0-9_]*")
LEVELS = ("alpha", "beta", "gamma")
BUNDLES = ("cost", "running_cost", "saves", "yields")
"""The fields of a building that hold resources."""
ANY_RESOURCES = listed(RESOURCES, "or")


def faults_in(box: Components) -> Iterator[str]:
    for faults in (_ids, _spaces, _supplies, _investments, _limits):
        yield from faults(box)
    for key, card in box.buildings.items():
        yield from _at(f"buildings.{key}", _building_faults(card))
    for key, sponsor in box.sponsors.items():
        if sponsor.count is Count.ROLL:
            yield f"sponsors.{key}: a sponsor cannot count a die roll, so choose another count"
    for place, effect in _effects(box):
        yield from _at(place, _effect_faults(effect))


def flaws_in(box: Components) -> Iterator[str]:
    yield from _shared_ids(box)
    yield from _families(box)
    for key, card in box.buildings.items():
        yield from _at(f"buildings.{key}", _building_flaws(card, box.limits.resources))
    for place, effect in _effects(box):
        yield from _at(place, _effect_flaws(effect))


def _at(place: str, findings: Iterable[str]) -> Iterator[str]:
    return (f"{place}: {finding}" for finding in findings)


def _ids(box: Components) -> Iterator[str]:
    if box.game != "compania":
        yield f'game: this set is for {box.game!r}, so write "compania" if it is for Compania'
    for table in ("tiles", "buildings", "investments", "sponsors", "companies"):
        for key in getattr(box, table):
            if not ID.fullmatch(key):
                yield f"{table}.{key}: write an id of a small letter, then letters, digits and _"
    for key in sorted(box.companies.keys() & (box.sponsors.keys() | box.investments.keys())):
        yield f"companies.{key}: a sponsor or an investment tile has this id, so write another"
    for key in layout.CHARACTERS:
        if key not in box.characters:
            yield f"characters.{key}: it is missing, so add it, under any name"
    for key in box.characters:
        if key not in layout.CHARACTERS:
            ids = listed(layout.CHARACTERS)
            yield f"characters.{key}: the only ids are {ids}, so change one of those instead"


def _shared_ids(box: Components) -> Iterator[str]:
    """The wording knows such a thing by its id alone."""
    for table in ("investments", "sponsors", "companies"):
        for key in sorted(box.tiles.keys() & getattr(box, table).keys()):
            yield f"{table}.{key}: an area tile has this id, so write another"
    for key in sorted(box.sponsors.keys() & box.investments.keys()):
        yield f"sponsors.{key}: an investment tile has this id, so write another"


def _spaces(box: Components) -> Iterator[str]:
    for space in layout.BASIC_SPACES:
        if not (tiles := box.tiles_on(space)):
            yield f"tiles: none lies on {space}, so write {space} as the space of one"
        for key in tiles[1:]:
            yield f"tiles.{key}: tiles.{tiles[0]} is on {space} too, so change or clear one's space"


def _supplies(box: Components) -> Iterator[str]:
    players, dealt = layout.MOST_PLAYERS, box.limits.cards_dealt
    tiles, cards = len(box.development_tiles(advanced=False)), len(box.deck(advanced=False))
    if tiles < (needed := layout.ROUNDS - 1 + layout.SOLO_TILES_DRAWN):
        yield f"tiles: {needed} must be neither basic nor advanced, so add {needed - tiles}"
    if cards < (needed := players * dealt):
        yield (
            f"buildings: {players} players are dealt {needed} cards that are not advanced, "
            f"so add {needed - cards} or lower limits.cards_dealt"
        )
    for table, there, needed in (
        ("sponsors", len(box.sponsors), 1 + players * layout.SPONSORS_DEALT),
        ("companies", len(box.companies), players * layout.COMPANIES_DEALT),
    ):
        if there < needed:
            yield f"{table}: {players} players need {needed}, so add {needed - there}"


def _investments(box: Components) -> Iterator[str]:
    for key, tile in box.investments.items():
        if tile.phase not in layout.ROUND_PHASES:
            yield f"investments.{key}: write {listed(layout.ROUND_PHASES, 'or')} as its phase"
        if missing := [level for level in LEVELS if level not in tile.abilities]:
            yield f"investments.{key}: it needs three abilities, so add {listed(missing)}"
    for phase in layout.ROUND_PHASES:
        if all(tile.phase is not phase for tile in box.investments.values()):
            yield f"investments: each phase needs a tile, so give one the phase {phase}"


def _limits(box: Components) -> Iterator[str]:
    for low, high in (
        ("starting_dice", "dice"),
        ("starting_dice_sum", "dice_sum"),
        ("cards_kept", "cards_dealt"),
    ):
        if getattr(box.limits, low) > (most := getattr(box.limits, high)):
            yield f"limits.{low}: it cannot exceed limits.{high}, so write {most} or less"
    if (rows := len(box.solo.saboteurs)) != len(layout.FACES):
        yield f"solo.saboteurs: write one row for each of the six faces, and not {rows}"


def _building_faults(card: Building) -> Iterator[str]:
    for field in BUNDLES:
        if not _only_resources(getattr(card, field)):
            yield f"{field} may hold only {ANY_RESOURCES}, so write 0 for the rest"
    if card.extension > card.revenue:
        yield f"revenue is both amounts together, so write at least its extension, {card.extension}"
    if card.pay_one_of and not card.running_cost:
        yield "write a running_cost to choose from, or turn pay_one_of off"
    if card.only_if is not None and card.only_if.count is Count.ROLL:
        yield "only_if cannot count a die roll, so choose another count"
    if card.extension_only and card.family is not None:
        yield "an extension_only card goes by its frame and not by an icon, so clear its family"
    if card.extension_only and not (card.saves or card.yields):
        yield "an extension_only card improves its host, so write what it saves or yields"
    if not (card.extension_only or card.revenue or card.presence is not None):
        yield "it does nothing, so write a revenue or a presence"


def _building_flaws(card: Building, most: int) -> Iterator[str]:
    for field in BUNDLES:
        if any(amount > most for _, amount in getattr(card, field).lots):
            yield f"limits.resources lets a player hold {most} of each, so write no more in {field}"
    if card.extension_only and card.frame not in ("transaction", "area"):
        yield "write transaction or area as the frame that it goes under"
    if card.extension_only and (card.running_cost or card.main or card.per or card.only_if):
        yield "it never earns by itself, so clear its running_cost, per, only_if and middle coin"
    yield from _condition_flaws(card.only_if)
    yield from _effect_flaws(card.presence)


def _families(box: Components) -> Iterator[str]:
    """An extension's amount is added to its host's, so both should be sums or both rates."""
    first_of_family: dict[str, str] = {}
    for key, card in box.buildings.items():
        if card.family is not None:
            kin = box.buildings[first := first_of_family.setdefault(card.family, key)]
            if (card.frame, card.per is None) != (kin.frame, kin.per is None):
                yield (
                    f"buildings.{key}: buildings.{first} has the same icon but earns another way, "
                    "so change the icon, frame or multiplier of one"
                )


def _effects(box: Components) -> Iterator[tuple[str, Effect]]:
    yield from ((f"tiles.{key}.action", tile.action) for key, tile in box.tiles.items())
    for key, tile in box.investments.items():
        for level, ability in tile.abilities.items():
            yield f"investments.{key}.abilities.{level}.effect", ability.effect
    for key, company in box.companies.items():
        yield from ((f"companies.{key}.effects.{n}", it) for n, it in enumerate(company.effects))
    yield from ((f"characters.{key}.effect", who.effect) for key, who in box.characters.items())


def _effect_faults(effect: Effect) -> Iterator[str]:
    match effect:
        case Gain():
            if not (effect.goods or effect.one_of):
                yield "it gives nothing, so write an amount in goods or one_of"
            if effect.discard > (drawn := effect.goods.cards):
                yield f"it cannot discard more cards than it draws, so write {drawn} or less"
            if effect.per is None and (effect.cap is not None or effect.mixed):
                yield "choose what it is gained for each of, or clear cap and mixed"
        case Convert():
            if not all(side and _only_resources(side) for side in (effect.pay, effect.gain)):
                yield f"write {ANY_RESOURCES}, and nothing else, in both pay and gain"
        case Double() if not (effect.one_of and _only_resources(effect.one_of)):
            yield f"write {ANY_RESOURCES}, and nothing else, in one_of"
        case Points() if not effect.prices:
            yield "its points buy nothing, so write at least one price"
        case Trigger():
            yield from _effect_faults(effect.gain)
            if effect.pay not in (NOTHING, Goods(cards=1), Goods(kilogold=effect.pay.kilogold)):
                yield "write either Kilogold or one card in pay, and nothing else"


def _effect_flaws(effect: Effect | None) -> Iterator[str]:
    match effect:
        case Presence(controlled=0, solely=0):
            yield "it counts as no area, so write a number for controlled or solely"
        case Bonus() if not effect.goods:
            yield "it adds nothing, so write an amount in goods"
        case Trigger():
            yield from _condition_flaws(effect.only_if)


def _condition_flaws(test: Condition | None) -> Iterator[str]:
    if test is None:
        return
    if test.at_most is not None and test.at_most < test.at_least:
        yield f"its condition never holds, so write {test.at_least} or more as at_most"
    elif test.count is Count.ROLL and not any(map(test.holds, layout.FACES)):
        yield "no roll meets its condition, so write faces from 1 to 6"


def _only_resources(goods: Goods) -> bool:
    return goods == Goods(goods.machines, goods.electricity, goods.crystal)
