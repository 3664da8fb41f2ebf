"""One side of the game board as a page of the editor, with its tools."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from desktop.games.pampero.editor.map import borders, sectors, things, tiles
from desktop.games.pampero.editor.map.drawing import (
    FOR_MORE,
    JUNCTION,
    REMOTE_SPACE,
    START,
    lay_map,
)
from desktop.games.pampero.editor.map.survey import SECTORS, Survey
from desktop.games.pampero.faces.board import MAP, Site, Wire
from desktop.games.pampero.faces.tiles import ContractTile
from desktop.games.pampero.map_pieces import EITHER
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Command, Edit, Refused, Tool
from desktop.table.layout import Face
from desktop.table.parts.labels import Pill
from engines.core.components import Place
from engines.pampero.components import Components
from engines.pampero.effects import BUILDINGS, Deed, Market, Zone
from engines.pampero.map_validation import SEATS

TITLES = {"small_side": "Map for 1 or 2", "large_side": "Map for 3 or 4"}
SITES = {
    ("Tower site", "T"): (Deed.TOWER,),
    ("Wind site", "W"): (Deed.WIND_FARM,),
    ("Mixed site", "M"): BUILDINGS,
}
STANDARD_SPACE = ContractTile(((Market.RESIDENTIAL, 1),), Zone.A)


class MapPage(Board[Components]):
    size = MAP.size
    plays_on_photo = True
    hint = (
        "Drag anything, or click a sector to reshape it. For a map of your own, drop a photo of "
        "the board here, clear the map (under More), trace the sectors and click the rest in."
    )

    def __init__(self, components: Components, name: str) -> None:
        super().__init__(components)
        self._survey = Survey(components, name)
        self.title, self.backdrop = TITLES[name], name
        self.places = (*[SECTORS] * (self._survey.sector_table == SECTORS), (name,))

    def lay(self, drawing: Drawing) -> None:
        lay_map(self._survey, drawing)

    def flaws(self) -> Iterable[str]:
        return self._survey.flaws()

    def tools(self, selected: Place) -> Sequence[Tool]:
        return [self._tracing(selected), *self._placing(), *self._joining(), *self._marking()]

    def commands(self) -> Sequence[Command]:
        other = TITLES[self._survey.other.name].lower()
        return [
            Command("Clear the map", "Take everything off, to draw your own.", self._cleared),
            Command(f"Copy the {other}", "Begin from the other side of the board.", self._copied),
            *(
                Command(
                    f"Add a sector to zone {zone}", "", partial(sectors.add, self._survey, zone)
                )
                for zone in Zone
            ),
        ]

    def _tracing(self, selected: Place) -> Tool:
        survey = self._survey
        sector = sectors.next_to_trace(survey, selected)
        hint = f"Click round sector {sector}, corner by corner, and end on the first corner."
        if not sector:
            hint = "Every sector is traced. Click one to trace it anew."

        def act(clicks: Sequence[Click]) -> Edit | None:
            if sector:
                is_closed = len(clicks) > 1 and clicks[-1].at == clicks[0].at
                return sectors.trace(survey, sector, clicks) if is_closed else None
            if found := survey.sector_at(clicks[0].at):
                return Edit({}, (*survey.sector_table, found))
            raise Refused(hint)

        corners = [
            it for key, outline in survey.outlines.items() if key != sector for it in outline
        ]
        finish = partial(sectors.trace, survey, sector)
        return Tool("Sector", "S", hint, act, finish=finish, snaps=corners)

    def _placing(self) -> list[Tool]:
        def tool(label: str, key: str, noun: str, act: Callable[..., Edit], face: Face) -> Tool:
            return Tool(
                label, key, f"Click where each {noun} is.", partial(act, self._survey), face
            )

        sites = (
            tool(label, key, label.lower(), partial(things.place_site, takes=takes), Site(takes))
            for (label, key), takes in SITES.items()
        )
        return [
            *sites,
            tool("Contract", "C", "standard contract", things.place_standard, STANDARD_SPACE),
            tool("Remote", "R", "remote contract", things.place_remote, REMOTE_SPACE),
            tool("Connection", "N", "connection tile", things.place_junction, JUNCTION),
        ]

    def _joining(self) -> list[Tool]:
        survey = self._survey
        spaces = (survey.place("spaces"),)
        return [
            Tool(
                "Red line",
                "E",
                "Click a connection space and then a contract. For a line that forks, click its "
                "contract and then the other.",
                partial(things.draw_line, survey),
                Wire(30),
                (*spaces, survey.place("junctions")),
            ),
            Tool(
                "Link",
                "L",
                "Click the two contracts that a black bar joins.",
                partial(things.couple, survey, "links"),
                on=spaces,
            ),
            Tool(
                "Pair",
                "P",
                "Click the two contracts of which only one can be fulfilled.",
                partial(things.couple, survey, "pairs"),
                EITHER,
                spaces,
            ),
            Tool(
                "Border",
                "B",
                "Click two sectors to give them a border, or to take it away. Tracing finds most.",
                partial(borders.toggle, survey),
                on=(survey.sector_table,),
            ),
        ]

    def _marking(self) -> list[Tool]:
        survey, seats = self._survey, SEATS[self._survey.name]
        sites, spaces = survey.place("sites"), survey.place("spaces")
        hint = f"Click the starting sites: {seats} each of tower, wind and mixed."
        start = partial(things.toggle, survey, "start", (False, True))
        tools = [Tool("Start", "A", hint, start, START, (sites,))]
        if seats > 2:
            hint = f"Click each site and contract that is used only with {seats} players."
            only = partial(things.toggle, survey, "players", (1, seats))
            badge = Pill(str(seats), FOR_MORE, 18)
            tools.append(Tool(f"{seats} players", "F", hint, only, badge, (sites, spaces)))
        return tools

    def _cleared(self) -> Edit:
        tables: dict[str, Any] = {"links": [], "pairs": [], "outlines": {}, "labels": {}}
        tables |= {"sites": {}, "spaces": {}, "junctions": {}}
        changes = {self._survey.place(table): empty for table, empty in tables.items()}
        changes |= tiles.left_over(self._survey, self._survey.side.spaces)
        return Edit(changes, remark="The map is empty. Trace the sectors with the Sector tool.")

    def _copied(self) -> Edit:
        """What is copied is not known to be printed on this side, so it is a stand-in."""
        place, other = self._survey.place(), self._survey.other
        changes: dict[Place, Any] = {
            place: replace(other.side, borders=None, parking=self._survey.side.parking)
        }
        changes |= {(*SECTORS, key, "borders"): it for key, it in other.borders.items()}
        changes[other.place("borders")] = None
        changes |= tiles.left_over(self._survey, self._survey.side.spaces)
        if (photo := self.components.pictures.get(other.name)) is not None:
            changes["pictures", self.backdrop] = photo
        remark = "Copied, but for the parking. Change what differs here, and confirm the rest."
        copied = ((*place, table) for table in ("sites", "spaces", "junctions", "links", "pairs"))
        is_guessed = "borders" in other.side.stand_ins()
        return Edit(changes, remark=remark, guesses=(*copied, *[SECTORS] * is_guessed))
