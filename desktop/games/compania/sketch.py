"""What every part of Compania's table needs to know: whose mat is shown, and the seats' cubes."""

from desktop.games.compania.faces.panels import SABOTEUR_CUBE
from desktop.games.compania.regions import CompaniaRegions
from desktop.table.geometry import Point
from desktop.table.parts.faces import Picture
from desktop.table.sketch import Sketch
from engines.compania.components import Components
from engines.compania.view import Crew, PlayerView, View
from engines.core.seats import COLOURS


class CompaniaSketch(Sketch[View, Components, CompaniaRegions]):
    regions_type = CompaniaRegions

    @property
    def acting(self) -> int | None:
        return self.view.acting

    @property
    def player(self) -> PlayerView:
        return self.view.players[self.shown]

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
