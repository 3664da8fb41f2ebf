"""What every part of Nomad City's table needs: whose mat is shown, and which moves are open."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from desktop.games.nomad_city import regions
from desktop.games.nomad_city.atlas import Atlas
from desktop.games.nomad_city.catalogue import Catalogue
from desktop.games.nomad_city.faces.panels import Sheet
from desktop.table.geometry import Box, Point
from desktop.table.labels import Heading
from desktop.table.layout import Face, Gesture
from desktop.table.presenter import Sketch
from desktop.table.sight import Sight
from engines.core.moves import Move
from engines.core.seats import Seat
from engines.nomad_city.components import Components
from engines.nomad_city.view import View
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording import NomadCityWording

ACTION = "action"
"""In the draft: the verb of the main action that was picked on the mat."""
DECLARING = "declaring"
"""In the draft: a style, and which of the sets of facilities that meet it."""

MAIN_ACTIONS = (Verb.PLACE, Verb.LIFT, Verb.EXPLORE, Verb.DRIVE, Verb.BUILD, Verb.SPECIAL)
TURN_PROMPTS = (Prompt.TURN, Prompt.EXTRA_TURN, Prompt.QUICK, Prompt.ACT_NOW)
SHEET = 40
"""How high a sheet of choices lies."""


class NomadSketch(Sketch[View, Components]):
    def __init__(
        self,
        sight: Sight[View],
        components: Components,
        seats: Sequence[Seat],
        catalogue: Catalogue,
        atlas: Atlas,
        words: NomadCityWording,
    ) -> None:
        super().__init__(sight, components, seats)
        self.catalogue = catalogue
        self.atlas = atlas
        self.words = words
        # A seat whose secrets are withheld is given a spectator's view, and still plays on it.
        view = self.view = replace(sight.view, seat=sight.seat)
        self.seat = (view.active or 0) if view.seat is None else view.seat
        """Whose mat is shown: the viewer's, or for a spectator that of whoever acts."""
        self.player = view.players[self.seat]
        self.prompt = ""
        self.attempts: dict[str, Callable[[str], Move | None]] = {}
        """For a piece, the move that a drop on a target would mean, or a click if that is ""."""
        self.by_verb: dict[str, list[Move]] = {}
        for move in sight.moves:
            self.by_verb.setdefault(move.verb, []).append(move)

    @cached_property
    def panels(self) -> dict[int, Box]:
        """Each rival's, clockwise from the mat."""
        count = len(self.seats)
        return {(self.seat + 1 + index) % count: regions.rival(index) for index in range(count - 1)}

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

    def fact(self, name: str) -> Any:
        return None if self.sight.prompt is None else self.sight.prompt.facts.get(name)

    def colour(self, seat: int) -> str:
        return self.seats[seat].colour

    def home_of(self, seat: int) -> Point:
        """Where a seat's pieces come from."""
        return self.panels.get(seat, regions.MAT).centre

    def lay(self, id: str, face: Face, place: Box, z: float = 0, **how: Any) -> None:
        self.put(id, face, place.centre, z, **how)

    def head(self, region: Box, title: str, remark: str = "") -> None:
        place = regions.heading(region)
        self.lay(f"heading {place.x} {place.y}", Heading(*place.size, title, remark), place)

    def spread_sheet(self, place: Box, title: str) -> None:
        self.lay("sheet", Sheet(*place.size, title), place, SHEET, name="sheet", covers=True)

    def play(self, *moves: Move, label: str = "", **how: Any) -> None:
        """A gesture for moves of which the first is on offer. It uses up what was picked."""
        how.setdefault("draft", {ACTION: None, DECLARING: None})
        self.gestures.append(Gesture(label or self.sight.label(moves[0]), moves, **how))

    def pick(self, label: str, draft: Mapping[str, object], **how: Any) -> None:
        """A gesture that sets something up, and plays nothing yet."""
        self.gestures.append(Gesture(label, draft=draft, **how))

    def refuse(self, piece: str, reason: str) -> None:
        self.gestures.append(Gesture("", piece=piece, refusal=reason))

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
