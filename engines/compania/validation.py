"""Refuses a component set with which some game could not be played to its end."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from engines.compania import layout
from engines.compania.effects import Convert, Count, Double, Effect, Gain, Points, Trigger
from engines.compania.goods import NOTHING, Goods

if TYPE_CHECKING:
    from engines.compania.components import Building, Components

ID = re.compile(r"[a-z][a-z0-9_]*")


def faults_in(box: Components) -> Iterator[str]:
    for faults in (_ids, _supplies, _limits, _buildings, _effects):
        yield from faults(box)


def _ids(box: Components) -> Iterator[str]:
    if box.game != "compania":
        yield f"this set is for {box.game!r}, not for compania"
    for section in (box.tiles, box.buildings, box.investments, box.sponsors, box.companies):
        for key in section:
            if not ID.fullmatch(key):
                yield f"the id {key!r} may hold only lower-case letters, digits and underscores"
    for key in sorted(box.companies.keys() & (box.sponsors.keys() | box.investments.keys())):
        yield f"companies.{key} shares its id with a sponsor or an investment tile"
    if set(box.characters) != set(layout.CHARACTERS):
        yield f"the characters must be {', '.join(layout.CHARACTERS)}"


def _supplies(box: Components) -> Iterator[str]:
    spaces = sorted(tile.space for tile in box.tiles.values() if tile.space is not None)
    if tuple(spaces) != layout.BASIC_SPACES:
        yield "each of the spaces A to F needs exactly one tile, and no other space takes one"
    players = layout.MOST_PLAYERS
    tiles_needed = layout.ROUNDS - 1 + layout.SOLO_TILES_DRAWN
    for what, there, needed in (
        ("normal development tiles", len(box.development_tiles(advanced=False)), tiles_needed),
        ("normal building cards", len(box.deck(advanced=False)), players * box.limits.cards_dealt),
        ("sponsors", len(box.sponsors), 1 + players * layout.SPONSORS_DEALT),
        ("companies", len(box.companies), players * layout.COMPANIES_DEALT),
    ):
        if there < needed:
            yield f"a game needs at least {needed} {what}, and there are {there}"
    if {tile.phase for tile in box.investments.values()} != set(layout.ROUND_PHASES):
        yield f"investment tiles must cover exactly the phases {', '.join(layout.ROUND_PHASES)}"
    for key, tile in box.investments.items():
        if len(tile.abilities) != 3:
            yield f"investments.{key} needs an alpha, a beta and a gamma ability"
    for key, sponsor in box.sponsors.items():
        if sponsor.count is Count.ROLL:
            yield f"sponsors.{key} cannot count a die roll"


def _limits(box: Components) -> Iterator[str]:
    for low, high in (
        ("starting_dice", "dice"),
        ("starting_dice_sum", "dice_sum"),
        ("cards_kept", "cards_dealt"),
    ):
        if getattr(box.limits, low) > getattr(box.limits, high):
            yield f"limits.{low} cannot exceed limits.{high}"
    if len(box.solo.saboteurs) != len(layout.FACES):
        yield "solo.saboteurs needs one row for each of the six faces"


def _buildings(box: Components) -> Iterator[str]:
    first_of_family: dict[str, Building] = {}
    for key, card in box.buildings.items():
        yield from (f"buildings.{key}: {fault}" for fault in _building(card, box.limits.resources))
        if card.family is not None:
            kin = first_of_family.setdefault(card.family, card)
            if (card.frame, card.per is None) != (kin.frame, kin.per is None):
                yield f"buildings.{key} shares an icon with the {kin.name}, but earns another way"


def _building(card: Building, most: int) -> Iterator[str]:
    for field in ("cost", "running_cost", "saves", "yields"):
        goods: Goods = getattr(card, field)
        if not _only_resources(goods):
            yield f"{field} may hold only resources"
        if any(amount > most for _, amount in goods.lots):
            yield f"{field} is more than the {most} of a resource that a player can hold"
    if card.extension > card.revenue:
        yield "extension is a part of revenue, so it cannot be the larger"
    if card.pay_one_of and not card.running_cost:
        yield "pay_one_of needs a running_cost to choose from"
    if card.only_if is not None and card.only_if.count is Count.ROLL:
        yield "only_if cannot count a die roll"
    if card.extension_only and (card.family is not None or not (card.saves or card.yields)):
        yield "an extension_only card has no family, and needs saves or yields"
    if not (card.extension_only or card.revenue or card.presence is not None):
        yield "it needs a revenue or a presence"


def _effects(box: Components) -> Iterator[str]:
    placed: list[tuple[str, Effect]] = []
    placed += [(f"tiles.{key}", tile.action) for key, tile in box.tiles.items()]
    placed += [(f"characters.{key}", who.effect) for key, who in box.characters.items()]
    for key, company in box.companies.items():
        placed += [(f"companies.{key}", effect) for effect in company.effects]
    for key, tile in box.investments.items():
        placed += [(f"investments.{key}.{at}", one.effect) for at, one in tile.abilities.items()]
    for place, effect in placed:
        yield from (f"{place}: {fault}" for fault in _effect(effect))


def _effect(effect: Effect) -> Iterator[str]:
    match effect:
        case Gain():
            if not (effect.goods or effect.one_of):
                yield "a gain needs goods or one_of"
            if effect.discard > effect.goods.cards:
                yield "a gain cannot discard more cards than it draws"
            if effect.per is None and (effect.cap is not None or effect.mixed):
                yield "cap and mixed need a per"
        case Convert():
            if not all(side and _only_resources(side) for side in (effect.pay, effect.gain)):
                yield "a conversion turns resources into resources"
        case Double() if not (effect.one_of and _only_resources(effect.one_of)):
            yield "only resources can be doubled"
        case Points() if not effect.prices:
            yield "points need prices"
        case Trigger():
            yield from _effect(effect.gain)
            if effect.pay not in (NOTHING, Goods(cards=1), Goods(kilogold=effect.pay.kilogold)):
                yield "an ability costs either Kilogold or one card"


def _only_resources(goods: Goods) -> bool:
    return goods == Goods(goods.machines, goods.electricity, goods.crystal)
