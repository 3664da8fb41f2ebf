"""The changes that can be made to the map of India. Each mends what refers to its subject."""

import math
from collections.abc import Collection, Iterable
from itertools import count
from typing import Any

from msgspec.structs import replace

from desktop.games.john_company.board.atlas import Atlas
from desktop.table.editing.tools import Edit, Refused
from desktop.table.geometry import Point, rounded
from engines.core.components import Place, Source
from engines.john_company import names
from engines.john_company.components import Components, Order, RegionMap
from engines.john_company.names import Shape


def placed(place: Place, select: Place, at: Point) -> Edit:
    return Edit({place: rounded(at)}, select)


class MapEdits:
    def __init__(self, components: Components, atlas: Atlas) -> None:
        self._box, self._atlas = components, atlas

    def move_order(self, name: str, at: Point) -> Edit:
        """It joins the region where it lands, if its own can spare it."""
        orders = self._box.orders
        region, remark = self._region_after_move(name, at)
        table = self._with_order(name, replace(orders[name], region=region), at)
        first = next(it for it in table if table[it].region == region)
        if first not in self._box.orders_in.get(region, ())[:1]:
            remark += f" The £{table[first].value} order is now its region's northernmost."
        return Edit({("orders",): table}, ("orders", name), remark.strip())

    def add_order(self, at: Point) -> Edit:
        if not self._box.regions:
            raise Refused("Add a region first.")
        region = self._atlas.region_at(at)
        name = _new_id(region, self._box.orders)
        order = Order(source=Source.OWNER, region=region, value=3, refilled_value=1, connections=())
        return Edit(
            {("orders",): self._with_order(name, order, at)},
            ("orders", name),
            f"Added an order to {self._box.regions[region].name}. Give its values, and connect it.",
            tuple(("orders", name, field) for field in ("region", "value", "refilled_value")),
        )

    def remove_order(self, name: str) -> Edit:
        if self._is_home_port(name):
            raise Refused("This is a home port. Give its Presidency another one first.")
        return Edit(self._without_orders([name]), remark="Removed the order and its connections.")

    def connect(self, one: str, other: str) -> Edit:
        orders = self._box.orders
        if one == other:
            raise Refused("Click another order.")
        changes: dict[Place, Any] = {
            ("orders", near, "connections"): [*orders[near].connections, far]
            for near, far in ((one, other), (other, one))
            if far not in orders[near].connections
        }
        if not changes:
            raise Refused(
                "They are connected already. To part them, select the line and remove it."
            )
        return Edit(changes, ("orders", other))

    def disconnect(self, one: str, other: str) -> Edit:
        changes = self._unlinked(one, [other]) | self._unlinked(other, [one])
        return Edit(changes, remark="Removed the connection.")

    def add_region(self, at: Point) -> Edit:
        """It borders the nearest region, as the Elephant must have somewhere to face."""
        box, towers = self._box, self._atlas.towers
        name = _new_id("region", box.regions)
        near = sorted(towers, key=lambda it: math.dist(towers[it], at))[:1]
        region = RegionMap(
            source=Source.OWNER,
            name=name.replace("_", " ").title(),
            loot=4,
            exports=0,
            governor_dice=3,
            neighbours=tuple(near),
            shapes={shape: it for it in near for shape in Shape},
            at=rounded(at),
        )
        guessed: dict[Place, Any] = {("regions", name): region}
        for key in box.scenarios:
            guessed["scenarios", key, "towers", name] = 0
        for index, card in enumerate(box.crown.cards):
            guessed["crown", "cards", index, "regions"] = [*card.regions, name]
        for other in near:
            guessed["regions", other, "neighbours"] = self._clockwise(other, name, at)
        remark = "Added a region. Name it, and give it orders and borders."
        return Edit(guessed, ("regions", name), remark, tuple(guessed))

    def remove_region(self, name: str) -> Edit:
        box, governor = self._box, names.governor_of(name)
        if name in box.presidencies:
            raise Refused("This is the home of a Presidency, which the game cannot do without.")
        if any(name in it.elephant for it in box.scenarios.values()):
            raise Refused("A scenario starts the Elephant here. Move it in that scenario first.")
        if any(tile.back == name for tile in box.events.values()):
            raise Refused("Event tiles show this region. Change or remove them first.")
        changes = self._without_orders(box.orders_in[name])
        guesses: tuple[Place, ...] = ()
        for other, region in box.regions.items():
            if name in region.neighbours and other != name:
                edit = self._parted(other, name)
                changes, guesses = changes | dict(edit.changes), (*guesses, *edit.guesses)
        for key, it in box.scenarios.items():
            empires = {k: _but(rest, [name]) for k, rest in it.empires.items() if k != name}
            changes["scenarios", key, "empires"] = {k: rest for k, rest in empires.items() if rest}
            changes["scenarios", key, "offices"] = _but(it.offices, [governor])
            changes["scenarios", key, "towers", name] = None
            changes["scenarios", key, "controlled", name] = None
        for index, card in enumerate(box.crown.cards):
            changes["crown", "cards", index, "regions"] = _but(card.regions, [name])
        for index, setup in enumerate(box.setup_cards):
            if setup.office == governor:
                changes["setup_cards", index, "office"] = None
        changes["regions", name] = None
        return Edit(changes, (), f"Removed {box.regions[name].name} and its orders.", guesses)

    def add_border(self, one: str, other: str) -> Edit:
        if one == other:
            raise Refused("Click another region.")
        changes: dict[Place, Any] = {
            ("regions", near, "neighbours"): self._clockwise(near, far, self._atlas.towers[far])
            for near, far in ((one, other), (other, one))
            if far not in self._box.regions[near].neighbours
        }
        if not changes:
            raise Refused("They have a border already. To part them, select it and remove it.")
        return Edit(changes, ("regions", other))

    def remove_border(self, one: str, other: str) -> Edit:
        if any({one, other} == {*it.elephant} for it in self._box.scenarios.values()):
            raise Refused("A scenario starts the Elephant here. Move it in that scenario first.")
        near, far = self._parted(one, other), self._parted(other, one)
        guesses = (*near.guesses, *far.guesses)
        remark = "Removed the border." + " Its shapes went to other borders." * bool(guesses)
        return Edit({**near.changes, **far.changes}, (), remark, guesses)

    def usual_places(self) -> Edit:
        box = self._box
        bare = replace(
            box,
            orders={k: replace(it, at=None, bends={}) for k, it in box.orders.items()},
            regions={
                k: replace(it, at=None, elephant_at=None, borders={})
                for k, it in box.regions.items()
            },
            presidencies={
                k: replace(it, at=None, sea_at=None) for k, it in box.presidencies.items()
            },
            panels={},
        )
        changes: dict[Place, Any] = {
            ("orders",): _from_north_to_south(bare.orders, Atlas(bare).orders),
            ("regions",): bare.regions,
            ("presidencies",): bare.presidencies,
            ("panels",): None,
        }
        return Edit(changes, remark="Everything is back on our own chart.")

    def _region_after_move(self, name: str, at: Point) -> tuple[str, str]:
        """With what there is to say about it."""
        box, own, there = self._box, self._box.orders[name].region, self._atlas.region_at(at)
        if there in (own, ""):
            return own, ""
        if own in box.regions and self._is_home_port(name):
            return own, f"It still belongs to {box.regions[own].name}, as it is the home port."
        if box.orders_in.get(own) == (name,):
            return own, f"It still belongs to {box.regions[own].name}, which has no other order."
        return there, f"It now lies in {box.regions[there].name}."

    def _is_home_port(self, name: str) -> bool:
        return any(it.home_port == name for it in self._box.presidencies.values())

    def _with_order(self, name: str, order: Order, at: Point) -> dict[str, Order]:
        orders = self._box.orders | {name: replace(order, at=rounded(at))}
        return _from_north_to_south(orders, self._atlas.orders | {name: rounded(at)})

    def _unlinked(self, name: str, others: Collection[str]) -> dict[Place, Any]:
        order = self._box.orders[name]
        bends = {it: at for it, at in order.bends.items() if it not in others}
        return {
            ("orders", name, "connections"): _but(order.connections, others),
            ("orders", name, "bends"): bends or None,
        }

    def _without_orders(self, gone: Collection[str]) -> dict[Place, Any]:
        changes: dict[Place, Any] = {}
        for name in self._box.orders:
            changes |= {("orders", name): None} if name in gone else self._unlinked(name, gone)
        for key, scenario in self._box.scenarios.items():
            changes["scenarios", key, "closed"] = _but(scenario.closed, gone)
        return changes

    def _parted(self, name: str, other: str) -> Edit:
        region, place = self._box.regions[name], ("regions", name)
        if not (rest := _but(region.neighbours, [other])):
            raise Refused(f"{region.name} would have no border left. Give it another one first.")
        shapes: dict[Place, Any] = {
            (*place, "shapes", shape.value): rest[0]
            for shape, it in region.shapes.items()
            if it == other
        }
        borders = {it: at for it, at in region.borders.items() if it != other}
        changes = {(*place, "neighbours"): rest, (*place, "borders"): borders or None}
        return Edit(shapes | changes, guesses=tuple(shapes))

    def _clockwise(self, name: str, new: str, at: Point) -> list[str]:
        """The region's neighbours, with a new one after the last that it passes clockwise."""
        towers, listed = self._atlas.towers, list(self._box.regions[name].neighbours)

        def bearing(point: Point) -> float:
            return math.atan2(point[1] - towers[name][1], point[0] - towers[name][0])

        turns = {
            it: (bearing(at) - bearing(towers[it])) % math.tau for it in listed if it in towers
        }
        listed.insert(listed.index(min(turns, key=turns.__getitem__)) + 1 if turns else 0, new)
        return listed


def _from_north_to_south(orders: dict[str, Order], places: dict[str, Point]) -> dict[str, Order]:
    """The rules know which order is northernmost by the table, so it follows the drawing."""
    return {name: orders[name] for name in sorted(orders, key=lambda it: places[it][1])}


def _but(ids: Iterable[str], gone: Collection[str]) -> list[str]:
    return [it for it in ids if it not in gone]


def _new_id(stem: str, taken: Collection[str]) -> str:
    return next(id for number in count(1) if (id := f"{stem}_{number}") not in taken)
