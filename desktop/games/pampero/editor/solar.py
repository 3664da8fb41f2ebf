"""The solar display and the two time tracks in the editor."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from itertools import combinations, count, pairwise, product
from math import dist
from typing import Any

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.board import TimeTrack
from desktop.games.pampero.faces.pieces import MARKET_COLOURS
from desktop.games.pampero.faces.tiles import CONTRACT, PrintedSpace
from desktop.games.pampero.solar import SolarDisplay
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Command, Edit, Refused, Tool
from desktop.table.geometry import Box, Point, clamp
from desktop.table.parts.labels import Heading
from desktop.table.parts.panels import Panel
from engines.core.components import Place
from engines.pampero.components import Components
from engines.pampero.effects import Market
from engines.pampero.flaws import leads_up_to
from engines.pampero.maps import SolarSpace
from engines.pampero.validation import SHORTEST_GAP
from engines.pampero.wording import describe

SOLAR = ("atlas", "solar")
PAGE = Box(0, 0, 880, 720)
HEAD, DISPLAY, _, *TIME = PAGE.inset(10, 4).rows(32, ..., 8, 140, 140)
TRACKS = {"time": "Time track", "extended_time": "Extended time track"}
SPACE = PrintedSpace(
    *CONTRACT.size, ((formulas.MARKETS[Market.SOLAR],),), MARKET_COLOURS[Market.SOLAR]
)
MOST_COLUMNS, MOST_ROWS, LONGEST_TRACK = 12, 6, 14
"""What can be read on the table."""
TIME_PITCH, TIME_MARGINS = 58, 56


class SolarPage(Board[Components]):
    title = "Solar and time"
    places = (SOLAR, *(("atlas", name) for name in TRACKS))
    size = PAGE.size
    hint = "Drag a solar space, or the sun of a scoring. Delete removes a space or a line."

    def lay(self, drawing: Drawing) -> None:
        self._lay_display(drawing)
        for name, room in zip(TRACKS, TIME, strict=True):
            self._lay_track(drawing, name, room)

    def tools(self, selected: Place) -> Sequence[Tool]:
        adding = "Click where it lies. It follows the nearest space to its left."
        chaining = "Click the spaces in the order in which they are taken, and then press Enter."
        return [
            Tool("Solar space", "S", adding, self._add, SPACE),
            Tool("Line", "L", chaining, lambda _: None, on=(SOLAR,), finish=self._chain),
        ]

    def commands(self) -> Sequence[Command]:
        hint = "Removes every solar space, so that you can lay the printed ones."
        return [Command("Clear the display", hint, partial(Edit, {SOLAR: {}}))]

    def flaws(self) -> Iterable[str]:
        for key, space in self._spaces.items():
            if not (0 <= space.at[0] < MOST_COLUMNS and 0 <= space.at[1] < MOST_ROWS):
                limits = f"{MOST_COLUMNS} columns and {MOST_ROWS} rows"
                yield f"atlas.solar.{key} lies off the display, which has {limits} from 0"
        for (one, first), (other, second) in combinations(self._spaces.items(), 2):
            if dist(first.at, second.at) < 0.5:
                yield f"atlas.solar.{other} lies on {one}: drag them apart"
        for name in TRACKS:
            if (last := self._marks(name)[-1]) > LONGEST_TRACK:
                yield f"atlas.{name} ends on space {last}, but the table fits {LONGEST_TRACK}"

    @property
    def _spaces(self) -> dict[str, SolarSpace]:
        return self.components.atlas.solar

    @cached_property
    def _display(self) -> SolarDisplay:
        """With room for the most, so that nothing shifts as spaces are added."""
        return SolarDisplay(self._spaces, DISPLAY.inset(8), (MOST_COLUMNS, MOST_ROWS))

    def _lay_display(self, drawing: Drawing) -> None:
        display = self._display
        drawing.lay("solar heading", Heading(*HEAD.size, "Solar display"), HEAD)
        drawing.lay("solar panel", Panel(*DISPLAY.size), DISPLAY)
        display.lay_wires(drawing, (), 1)
        for key, at in display.places.items():
            place, id = (*SOLAR, key), f"solar {key}"
            drawing.put(id, SPACE, at, 3, scale=display.scale)
            moved, removed = partial(self._move, key), partial(self._remove, key)
            box = drawing.pieces[-1].box
            drawing.spot(place, box, title="Solar space", piece=id, moved=moved, removed=removed)
            if self._spaces[key].after:
                cut = partial(Edit, {(*place, "after"): None})
                drawing.line((*place, "after"), (display.start(key), at), removed=cut)

    def _position(self, point: Point, key: str = "") -> Point:
        """The nearest column and row, which no other space may have."""
        if not DISPLAY.holds(point):
            raise Refused("A solar space lies on the solar display.")
        spots = product(range(MOST_COLUMNS), range(MOST_ROWS))
        at = min(spots, key=lambda it: dist(point, self._display.point(it)))
        if any(space.at == at for other, space in self._spaces.items() if other != key):
            raise Refused("There is a solar space there already.")
        return at

    def _add(self, clicks: Sequence[Click]) -> Edit:
        at, spaces = self._position(clicks[0].at), self._spaces
        key = next(it for n in count(1) if (it := f"solar_space_{n}") not in spaces)
        left = [other for other, space in spaces.items() if space.at[0] < at[0]]
        after = min(left, key=lambda other: dist(spaces[other].at, at), default="")
        place = (*SOLAR, key)
        return Edit({place: SolarSpace(at=at, after=after)}, place, guesses=((*place, "after"),))

    def _move(self, key: str, to: Point) -> Edit:
        return Edit({(*SOLAR, key, "at"): self._position(to, key)}, (*SOLAR, key))

    def _remove(self, key: str) -> Edit:
        """Those that followed it then follow the one before it."""
        before = self._spaces[key].after
        followers = [it for it, space in self._spaces.items() if space.after == key != it]
        changes: dict[Place, Any] = {(*SOLAR, it, "after"): before or None for it in followers}
        return Edit(changes | {(*SOLAR, key): None}, guesses=tuple(changes))

    def _chain(self, clicks: Sequence[Click]) -> Edit:
        keys = list(dict.fromkeys(str(click.place[len(SOLAR)]) for click in clicks))
        if len(keys) < 2:
            raise Refused("A line joins two or more spaces.")
        if set(keys[1:]) & set(leads_up_to(self._spaces, keys[0])):
            raise Refused("That would make a loop. Click the earlier space first.")
        return Edit({(*SOLAR, later, "after"): earlier for earlier, later in pairwise(keys)})

    def _marks(self, name: str) -> tuple[int, ...]:
        return tuple(getattr(self.components.atlas, name))

    def _lay_track(self, drawing: Drawing, name: str, room: Box) -> None:
        marks, (head, room) = self._marks(name), room.rows(32, 104)
        remark = "Scorings on spaces {}, {} and {}".format(*marks)
        drawing.lay(f"{name} heading", Heading(*head.size, TRACKS[name], remark), head)
        pitch = min(TIME_PITCH, (room.w - TIME_MARGINS) / max(marks))
        track = room._replace(w=TIME_MARGINS + pitch * marks[-1])
        face = TimeTrack(*track.size, "", "", marks)
        drawing.show_at(("atlas", name), face, track.centre, title=TRACKS[name])
        for number, mark in enumerate(marks):
            x = track.x + face.space(mark)[0]
            drawing.spot(
                ("atlas", name, number),
                Box(x - 20, track.y + 4, 40, track.h - 8),
                title=describe.SCORINGS[number].capitalize(),
                moved=partial(self._move_mark, name, number, x, pitch),
            )

    def _move_mark(self, name: str, number: int, start: float, pitch: float, to: Point) -> Edit:
        marks = self._marks(name)
        least = marks[number - 1] + SHORTEST_GAP if number else 1
        most = marks[number + 1] - SHORTEST_GAP if marks[number + 1 :] else LONGEST_TRACK
        mark = int(clamp(marks[number] + round((to[0] - start) / pitch), least, most))
        return Edit({("atlas", name, number): mark}, ("atlas", name, number))
