"""What every part of Compania's table needs to know: whose mat is shown, and who sits where."""

from functools import cached_property

from desktop.games.compania import regions
from desktop.games.compania.faces.panels import SABOTEUR_CUBE
from desktop.table.faces import Picture
from desktop.table.geometry import Box, Point
from desktop.table.presenter import Sketch
from engines.compania.components import Components
from engines.compania.view import Crew, PlayerView, View
from engines.core.seats import COLOURS

VISITED = "visited"
"""In the draft: the rival whose buildings are being looked at."""


class CompaniaSketch(Sketch[View, Components]):
    @cached_property
    def player(self) -> PlayerView:
        """The seat whose mat is shown: the viewer's, or for a spectator that of whoever acts."""
        view = self.view
        return view.players[(view.acting or 0) if view.viewer is None else view.viewer]

    @cached_property
    def panels(self) -> dict[int, Box]:
        """Each rival's, in seat order."""
        rivals = [player.seat for player in self.view.players if player is not self.player]
        return {seat: regions.panel(i, max(2, len(rivals))) for i, seat in enumerate(rivals)}

    def colour(self, seat: int, crew: Crew = Crew.PLAYER) -> str:
        """Subsidiaries take the last colours that no seat has."""
        taken = [each.colour for each in self.seats]
        spare = [colour for colour in reversed(COLOURS) if colour not in taken]
        return (taken if crew is Crew.PLAYER else spare)[seat]

    def cube(self, seat: int | None, crew: Crew = Crew.PLAYER) -> Picture:
        art = SABOTEUR_CUBE if seat is None else f"icons/cube_{self.colour(seat, crew)}"
        return Picture(40, 40, art)

    def home_of(self, seat: int | None) -> Point:
        """Where a seat's pieces, or the saboteurs', come from."""
        if seat is None:
            return regions.panel(0, 2).centre
        return self.panels.get(seat, regions.TRAY).centre
