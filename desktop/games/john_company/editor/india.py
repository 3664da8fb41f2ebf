"""The chart of India in the editor: its orders, regions, Presidencies and panels."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise

from desktop.games.john_company.board import india
from desktop.games.john_company.board.atlas import BOARD, ORDER, WHOLE, Atlas, pair_of, tower_room
from desktop.games.john_company.board.presidencies import ROWS
from desktop.games.john_company.editor.map_edits import MapEdits, placed
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Seal
from desktop.games.john_company.faces.india import OrderDisc, Plaque, Plate, SeaName, Tower
from desktop.games.john_company.regions import CHART
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Command, Edit, Tool
from desktop.table.geometry import Box, Point
from desktop.table.layout import Piece
from desktop.table.parts.labels import Pill
from engines.core.components import Place, dotted
from engines.core.wording import counted
from engines.john_company.components import Components

CONNECTION, BORDER = "connection", "border"
"""The places of their handles begin so. Each is written at both its ends, and is no one entry."""
HIDDEN = 0.25
"""The part of a thing that may lie under another."""


class IndiaBoard(Board[Components]):
    title = "India"
    places = ("orders",), ("regions",), ("presidencies",), ("panels",)
    size = CHART
    hint = (
        "Click anything to see its values, or drag it into place. The Elephant stands on the red "
        "seals, which are borders, and on the small elephants."
    )
    backdrop = BOARD
    plays_on_photo = True

    def __init__(self, components: Components) -> None:
        super().__init__(components)
        self._atlas = Atlas(components)
        self._edits = MapEdits(components, self._atlas)

    def lay(self, drawing: Drawing) -> None:
        drawing.lay("chart", india.chart(self._atlas), WHOLE)
        for name, box in self._atlas.panels.items():
            place, face = ("panels", name), india.panel(self._atlas, name)
            moved = partial(placed, place, place)
            drawing.show_at(place, face, box.centre, 4, title=face.title, moved=moved)
        for home in self.components.presidencies:
            self._lay_presidency(drawing, home)
        for region in self.components.regions:
            self._lay_region(drawing, region)
        for pair in self._borders():
            self._lay_border(drawing, *pair)
        for pair in self._atlas.links:
            self._lay_connection(drawing, *pair)
        for order in self.components.orders:
            self._lay_order(drawing, order)

    def tools(self, selected: Place) -> Sequence[Tool]:
        edits, disc = self._edits, OrderDisc(ORDER, ORDER, 3)
        return (
            Tool("Order", "O", "Click where it is.", lambda it: edits.add_order(it[0].at), disc),
            Tool(
                "Connection",
                "C",
                "Click one order and then the other.",
                partial(_joining, edits.connect),
                on=(("orders",),),
            ),
            Tool(
                "Region",
                "R",
                "Click where its tower stands.",
                lambda it: edits.add_region(it[0].at),
                Tower(0, ""),
            ),
            Tool(
                "Border",
                "B",
                "Click the name of one region and then that of the other.",
                partial(_joining, edits.add_border),
                on=(("regions",),),
            ),
        )

    def commands(self) -> Sequence[Command]:
        hint = "Forget where anything was dragged. No value changes."
        return [Command("Put everything back", hint, self._edits.usual_places)]

    def flaws(self) -> Iterator[str]:
        atlas, solid = self._atlas, self._solid()
        for place, box in (solid | self._marks()).items():
            if box.overlap(WHOLE) < (1 - HIDDEN) * box.w * box.h:
                yield f"{dotted(place)}: it is off the board; drag it back on"
        for (under, below), (over, above) in combinations(solid.items(), 2):
            if below.hides(above, HIDDEN):
                yield f"{dotted(over)}: it is on one spot with {dotted(under)}; drag them apart"
        for orders in self.components.orders_in.values():
            for first, second in pairwise(orders):
                if atlas.orders[first][1] > atlas.orders[second][1]:
                    yield (
                        f"orders.{second}: it stands north of orders.{first} but is listed after "
                        "it, so the wrong one would close first; drag either one into place"
                    )

    def _solid(self) -> dict[Place, Box]:
        """What must not hide anything else."""
        atlas, homes = self._atlas, self.components.presidencies
        return {
            **{("panels", name): box for name, box in atlas.panels.items()},
            **{("presidencies", home): box for home, box in atlas.presidencies.items()},
            **{("presidencies", home, "sea_at"): atlas.seas[it.sea] for home, it in homes.items()},
            **{("regions", name): tower_room(at) for name, at in atlas.towers.items()},
            **{("orders", name): Box.around(at, ORDER) for name, at in atlas.orders.items()},
        }

    def _marks(self) -> dict[Place, Box]:
        atlas = self._atlas
        points: dict[Place, Point] = {
            **{("regions", it, "elephant_at"): atlas.heart(it) for it in atlas.towers},
            **{("regions", a, "borders", b): atlas.border(a, b) for a, b in self._borders()},
            **{("orders", a, "bends", b): atlas.curve(a, b).at(0.5) for a, b in atlas.links},
        }
        return {place: Box.around(at, 10) for place, at in points.items()}

    def _borders(self) -> list[tuple[str, str]]:
        regions = self.components.regions
        pairs = (pair_of(name, it) for name in regions for it in regions[name].neighbours)
        return [(a, b) for a, b in dict.fromkeys(pairs) if a != b and {a, b} <= regions.keys()]

    def _name(self, region: str) -> str:
        regions = self.components.regions
        return regions[region].name if region in regions else region

    def _lay_presidency(self, drawing: Drawing, home: str) -> None:
        it, place = self.components.presidencies[home], ("presidencies", home)
        box, sea, name = self._atlas.presidencies[home], self._atlas.seas[it.sea], self._name(home)
        drawing.show_at(
            place,
            Plaque(*box.size, name, "", ROWS),
            box.centre,
            4,
            title=f"Presidency of {name}",
            moved=partial(placed, (*place, "at"), place),
        )
        drawing.show_at(
            (*place, "sea_name"),
            SeaName(*sea.size, it.sea_name),
            sea.centre,
            1,
            title="The sea zone, where the ships lie",
            moved=partial(placed, (*place, "sea_at"), (*place, "sea_name")),
        )

    def _lay_region(self, drawing: Drawing, name: str) -> None:
        it, place = self.components.regions[name], ("regions", name)
        (x, y), tower = self._atlas.towers[name], Tower(0, "")
        drawing.put(f"{name} tower", tower, (x, y - tower.size[1] / 2), 3)
        drawing.show_at(
            place,
            Plate(it.name, None),
            (x, y + india.PLATE_DROP),
            6,
            title=it.name,
            moved=lambda at: placed((*place, "at"), place, (at[0], at[1] - india.PLATE_DROP)),
            removed=partial(self._edits.remove_region, name),
        )
        drawing.spot(
            place,
            Box.around((x, y - tower.size[1] / 2), *tower.size),
            title=it.name,
            moved=lambda at: placed((*place, "at"), place, (at[0], at[1] + tower.size[1] / 2)),
        )
        lair = (*place, "elephant_at")
        drawing.show(
            lair,
            Piece(f"{name} elephant", india.ELEPHANT, self._atlas.heart(name), 5, scale=0.5),
            title=f"The Elephant within {it.name}",
            moved=partial(placed, lair, lair),
        )
        if drawing.is_selected(place):
            figures = {
                "loot": f"£{it.loot} loot",
                "exports": counted(it.exports, "export"),
                "governor_dice": counted(it.governor_dice, "die|dice"),
            }
            for row, (field, text) in enumerate(figures.items()):
                drawing.show_at(
                    (*place, field), Pill(text, style.IVORY), (x, y + 42 + 24 * row), 30
                )

    def _lay_border(self, drawing: Drawing, one: str, other: str) -> None:
        place = (BORDER, one, other)
        drawing.show_at(
            place,
            Seal(20, 20),
            self._atlas.border(one, other),
            9,
            title=f"The border of {self._name(one)} and {self._name(other)}",
            moved=partial(placed, ("regions", one, "borders", other), place),
            removed=partial(self._edits.remove_border, one, other),
            also=(("regions", one), ("regions", other)),
        )

    def _lay_connection(self, drawing: Drawing, one: str, other: str) -> None:
        place, curve = (CONNECTION, one, other), self._atlas.curve(one, other)
        points = curve.points
        middle, bend = curve.at(0.5), partial(placed, ("orders", one, "bends", other), place)
        (x, y), (left, top) = middle, Box.holding(points).centre
        drawing.line(
            place,
            points,
            title="A connection. Drag it to bend it.",
            moved=lambda at: bend((x + at[0] - left, y + at[1] - top)),
            removed=partial(self._edits.disconnect, one, other),
            also=(("orders", one), ("orders", other)),
        )

    def _lay_order(self, drawing: Drawing, name: str) -> None:
        drawing.show_at(
            ("orders", name),
            india.order_disc(self.components, name),
            self._atlas.orders[name],
            10,
            title=f"Order in {self._name(self.components.orders[name].region)}",
            moved=partial(self._edits.move_order, name),
            removed=partial(self._edits.remove_order, name),
        )


def _joining(join: Callable[[str, str], Edit], clicks: Sequence[Click]) -> Edit | None:
    return join(str(clicks[0].place[1]), str(clicks[1].place[1])) if len(clicks) > 1 else None
