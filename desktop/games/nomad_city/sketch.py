"""What every part of Nomad City's table needs: whose mat is shown, and which moves are open."""

import dataclasses
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Unpack

from msgspec.structs import replace

from desktop.games.nomad_city.atlas import Atlas, backdrop_of
from desktop.games.nomad_city.catalogue import Catalogue
from desktop.games.nomad_city.faces.marks import DEEP, DUSK, Ring
from desktop.games.nomad_city.recaps import ending_with
from desktop.games.nomad_city.regions import NomadRegions
from desktop.table.geometry import Box, Size, spread
from desktop.table.layout import GestureOptions
from desktop.table.paint import theme
from desktop.table.parts.labels import Heading, Tone
from desktop.table.parts.sheets import Look, lay_sheet
from desktop.table.sight import Sight
from desktop.table.sketch import Sketch
from engines.core.events import LogEntry
from engines.core.moves import Move
from engines.core.seats import Seat
from engines.nomad_city.ai.styles import STYLES
from engines.nomad_city.components import Components
from engines.nomad_city.takeovers import takeovers
from engines.nomad_city.view import View
from engines.nomad_city.vocabulary import Happened, Prompt, Verb
from engines.nomad_city.wording import NomadCityWording

ACTION = "action"
"""In the draft: the verb of the main action that was picked on the mat."""
DECLARING = "declaring"
"""In the draft: a style, and which of the sets of facilities that meet it."""

MAIN_ACTIONS = (Verb.PLACE, Verb.LIFT, Verb.EXPLORE, Verb.DRIVE, Verb.BUILD, Verb.SPECIAL)
TURN_PROMPTS = (Prompt.TURN, Prompt.EXTRA_TURN, Prompt.QUICK, Prompt.ACT_NOW)
IN_THE_CITY = (Happened.BOUGHT, Happened.BUILT, Happened.COPIED)
LOOK = Look(Tone((DUSK, DEEP), theme.BRASS, theme.CREAM))
HEADING = 28


def under_heading(region: Box) -> Box:
    return region.rows(HEADING, ..., gap=4)[1]


class NomadSketch(Sketch[View, Components, NomadRegions]):
    styles = STYLES

    def __init__(
        self,
        sight: Sight[View],
        components: Components,
        seats: Sequence[Seat],
        catalogue: Catalogue,
        atlas_of: Callable[[Size], Atlas],
        words: NomadCityWording,
    ) -> None:
        self.taken = {
            seat: takeovers(sight.view, components, sight.log, seat, recap.entries)
            for seat, recap in sight.recaps.items()
        }
        """The regions that each seat won in its latest turn, with which its recap ends."""
        recaps = {
            seat: ending_with(recap, words.takeovers(won)) if (won := self.taken[seat]) else recap
            for seat, recap in sight.recaps.items()
        }
        super().__init__(dataclasses.replace(sight, recaps=recaps), components, seats)
        self.catalogue = catalogue
        self.atlas = atlas_of(self.regions.map_size)
        self.words = words
        # A seat whose secrets are withheld is given a spectator's view, and still plays on it.
        self.view = replace(sight.view, seat=sight.seat)
        self.player = self.view.players[self.shown]
        self.prompt = ""
        self.attempts: dict[str, Callable[[str], Move | None]] = {}
        """For a piece, the move that a drop on a target would mean, or a click if that is ""."""
        self.by_verb: dict[str, list[Move]] = {}
        for move in sight.moves:
            self.by_verb.setdefault(move.verb, []).append(move)

    @cached_property
    def regions(self) -> NomadRegions:
        regions = NomadRegions.of(Box(0, 0, *self.sight.room), len(self.seats), self.view.module)
        backdrop = backdrop_of(self.components.seatings[len(self.seats)].map)
        return dataclasses.replace(regions, is_photo=backdrop in self.components.pictures)

    @property
    def acting(self) -> int | None:
        return self.view.active

    @property
    def is_duel(self) -> bool:
        return self.components.seatings[len(self.seats)].duel

    @cached_property
    def in_turn(self) -> bool:
        return self.sight.asks(*TURN_PROMPTS)

    @cached_property
    def action(self) -> str | None:
        picked = self.sight.draft.get(ACTION)
        return picked if self.in_turn and picked in self.by_verb else None

    def moves(self, *verbs: str) -> list[Move]:
        """Those on offer, less the main actions other than one that was picked."""
        wanted = (v for v in verbs if self.action in (None, v) or v not in MAIN_ACTIONS)
        return [move for verb in wanted for move in self.by_verb.get(verb, ())]

    def colour(self, seat: int) -> str:
        return self.seats[seat].colour

    def places_named(self, entry: LogEntry) -> Iterator[str]:
        facts, components = entry.facts, self.components
        for name in ("place", "source", "route", "style", "corporation", "origin"):
            if name in facts:
                yield str(facts[name])
        if isinstance(sites := facts.get("sites"), tuple):
            yield from map(str, sites)
        if "region" in facts:
            yield f"region {facts['region']}"
        card = facts.get("card")
        if card in components.characters:
            yield f"character {entry.seat} {card}"
        elif entry.seat in self.panels and entry.kind in IN_THE_CITY:
            yield f"{entry.seat} plan"
        elif card in components.cards:
            yield f"card {card}"

    def places_changed(self, entry: LogEntry) -> Iterable[str]:
        if entry.kind == Happened.CLAIMED_FIRST:
            return ("next first player",)
        if entry.kind in (Happened.USED, Happened.SPECIAL, Happened.COLLECTED):
            return ()
        # Driving over a route does not in itself change it.
        names = [name for name in self.places_named(entry) if name != entry.facts.get("route")]
        for region, _ in () if entry.seat is None else self.taken[entry.seat]:
            names += [f"region {region}", f"influence in {region}"]
        return names

    def head(self, id: str, region: Box, title: str, remark: str = "") -> Box:
        """Lay a heading over a region that can be enlarged, and give the room under it."""
        heading = region._replace(h=HEADING)
        self.mark_board(f"{id} board", region)
        self.lay(f"{id} heading", Heading(*heading.size, title, remark), heading)
        return under_heading(region)

    def ring(self, id: str, place: Box, z: float, colour: str = theme.BRASS_LIGHT) -> None:
        """Point out what is being told of, or has been chosen."""
        self.lay(id, Ring(*place.size, 16 if place.w > place.h else 7, colour), place, z)

    def spread_sheet(self, place: Box, title: str) -> Box:
        return lay_sheet(self, place, title, look=LOOK)

    def spread_cards(self, title: str, count: int, size: Size, widest: int) -> list[Box]:
        """Lay a sheet over the map, and give places on it for cards in even, centred rows."""
        rows = max(1, math.ceil(count / widest))
        columns, board = math.ceil(count / rows), self.regions.board
        width = min(board.w, max(380, (size[0] + 14) * columns + 14))
        height = min(board.h, (size[1] + 14) * rows + 54)
        room = self.spread_sheet(Box.around(board.centre, width, height), title)
        return [
            Box.around((x, row.centre[1]), size[0], row.h)
            for index, row in enumerate(room.grid(rows, 1, 14))
            for x in spread(min(columns, count - index * columns), room.x, room.right, size[0] + 14)
        ]

    def play(self, *moves: Move, label: str = "", **how: Unpack[GestureOptions]) -> None:
        """A gesture for moves, which also uses up what was picked."""
        how.setdefault("draft", {ACTION: None, DECLARING: None})
        super().play(*moves, label=label, **how)

    def explain(self, piece: str, move: Move) -> None:
        """Using the piece means this move, so the rules can say why it fails."""
        self.attempts[piece] = lambda target: move

    def refusal(self, piece: str, target: str) -> str:
        move = self.attempts[piece](target) if piece in self.attempts else None
        if move is None:
            return ""
        if move in self.sight.offered and self.action is not None:
            return "You have picked another action on your mat. Click it again to put it back."
        return self.sight.why_not(move) or ""
