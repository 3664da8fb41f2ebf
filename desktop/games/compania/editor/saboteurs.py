"""The solo game's chart of where the saboteurs go."""

from desktop.games.compania.faces.panels import SaboteurChart
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.geometry import Box
from desktop.table.layout import Piece
from engines.compania.components import Components

CHART = ("solo", "saboteurs")


class Saboteurs(Board[Components]):
    title = "Saboteurs"
    places = (CHART,)
    size = 900, 420
    hint = "Click under a die to change the cubes that it sends to the top, middle or bottom tile."

    def lay(self, drawing: Drawing) -> None:
        chart = SaboteurChart(self.components.solo.saboteurs)
        place = Box(0, 0, *self.size).inset(40).fit(chart.size)
        drawing.show(CHART, Piece("chart", chart, place.centre, scale=place.w / chart.size[0]))
