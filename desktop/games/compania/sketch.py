"""What every part of Compania's table needs to know: whose mat is shown, and the seats' cubes."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from desktop.games.compania.faces.panels import SABOTEUR_CUBE
from desktop.games.compania.regions import CompaniaRegions
from desktop.table.geometry import Point
from desktop.table.parts.faces import Picture
from desktop.table.sketch import Sketch
from engines.compania.ai.styles import STYLES
from engines.compania.components import Components, Level
from engines.compania.game import GAME
from engines.compania.ids import slot
from engines.compania.layout import ROUNDS
from engines.compania.prospects.prospect import Prospect, prospect
from engines.compania.prospects.trials import Trials
from engines.compania.view import Crew, PlayerView, View
from engines.compania.vocabulary import Happened, Verb
from engines.compania.wording import CompaniaWording
from engines.core.events import LogEntry
from engines.core.moves import Move
from engines.core.seats import COLOURS

LASTING = (Happened.BUILT, Happened.EXTENDED, Happened.INVESTED, Happened.SABOTEURS_CAME)
"""The deeds that leave something on the table."""


class CompaniaSketch(Sketch[View, Components, CompaniaRegions]):
    regions_type = CompaniaRegions
    styles = STYLES

    @property
    def acting(self) -> int | None:
        return self.view.acting

    @property
    def player(self) -> PlayerView:
        return self.view.players[self.shown]

    @cached_property
    def wording(self) -> CompaniaWording:
        return CompaniaWording(self.components, [seat.name for seat in self.seats])

    @cached_property
    def prospect(self) -> Prospect | None:
        """What the viewer's plan would bring, while it places its dice."""
        known = self.view.planning
        return None if known is None else prospect(GAME, known, self.components)

    @cached_property
    def trials(self) -> Trials | None:
        """What the viewer's moves may come to, while it is at work."""
        known = self.view.working
        return None if known is None else Trials(GAME, known, self.components)

    @cached_property
    def fruitful(self) -> list[Move]:
        """The areas and the purchases on offer that can yield anything."""
        moves = self.sight.moves_to(Verb.USE, Verb.GAIN, Verb.CHARACTER)
        return [it for it in moves if self.trials is None or self.trials.may_yield(it)]

    @cached_property
    def last_investments(self) -> list[Move]:
        """In the last round, the investments that would raise the forecast, the best first."""
        if self.trials is None or self.view.round < ROUNDS:
            return []
        rises = {move: self.trials.rise(move) for move in self.sight.moves_to(Verb.INVEST)}
        return sorted((it for it in rises if rises[it] > 0), key=rises.__getitem__, reverse=True)

    @cached_property
    def worthwhile(self) -> list[Move]:
        """The builds and the revenue on offer. In the last round, only those that would pay."""
        builds = self.sight.moves_to(Verb.BUILD, Verb.EXTEND)
        runs = self.sight.moves_to(Verb.REVENUE)
        if (trials := self.trials) is None or self.view.round < ROUNDS:
            return [*builds, *runs]
        return [*filter(trials.build_pays, builds), *(it for it in runs if trials.rise(it) > 0)]

    def colour(self, seat: int, crew: Crew = Crew.PLAYER) -> str:
        """The colour of a seat's cubes. Subsidiaries take the last colours that no seat has."""
        taken = [each.colour for each in self.seats]
        spare = [colour for colour in reversed(COLOURS) if colour not in taken]
        return (taken if crew is Crew.PLAYER else spare)[seat]

    def cube(self, seat: int | None, crew: Crew = Crew.PLAYER) -> Picture:
        art = SABOTEUR_CUBE if seat is None else f"icons/cube_{self.colour(seat, crew)}"
        return Picture(40, 40, art)

    def home_of(self, seat: int | None) -> Point:
        """Where a seat's pieces, or the saboteurs', come from."""
        return self.regions.panels[0].centre if seat is None else super().home_of(seat)

    def places_named(self, entry: LogEntry) -> Iterator[str]:
        components = self.components
        if entry.kind == Happened.INVESTED:
            yield slot(str(entry.facts["origin"]), Level(str(entry.facts["level"])))
            return
        for key in super().places_named(entry):
            if key in components.tiles:
                yield f"tile:{key}"
            elif key in components.cards and entry.seat is not None:
                yield from self._places_of_card(entry.seat, key)
            elif key in components.investments:
                yield f"investment:{key}"
            elif key in components.companies:
                yield self._place_of_patron(entry.seat, "Company", key)
            elif key == self.view.sponsor:
                yield "sponsor"
            elif key in components.sponsors:
                owner = next((it.seat for it in self.view.players if it.sponsor == key), None)
                yield self._place_of_patron(owner, "Sponsor", key)
            elif key in components.characters:
                yield "character"

    def places_changed(self, entry: LogEntry) -> Iterable[str]:
        return self.places_named(entry) if entry.kind in LASTING else ()

    def _places_of_card(self, seat: int, card: str) -> Iterator[str]:
        """A card that has become an extension is found by the top of its stack."""
        stacks = self.view.players[seat].stacks
        top = next((stack.cards[0] for stack in stacks if card in stack.cards), card)
        if seat in self.panels:
            yield f"rival {seat} {top}"
        if seat == (self.shown if self.visited is None else self.visited):
            yield f"card:{top}"

    def _place_of_patron(self, seat: int | None, role: str, key: str) -> str:
        return f"rival {seat} {role}" if seat in self.panels else f"{role.lower()}:{key}"
