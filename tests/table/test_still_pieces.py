"""A still piece is in its place at once."""

from desktop.table.layout import Piece
from desktop.table.paint.theme import Motion
from desktop.table.parts.faces import Outline
from desktop.table.view.scene import TableScene


def test_it_does_not_finish_the_journey_of_the_piece_that_it_replaces(qapp):
    scene, face = TableScene(Motion()), Outline(40, 40, 4)
    scene.show_pieces([Piece("tray", face, (0, 0), 2)])
    assert scene.show_pieces([Piece("tray", face, (0, 30), 2)]) > 0
    scene.show_pieces([Piece("tray", face, (0, 90), 120, is_still=True)])
    scene.settle()
    item = scene.pieces["tray"]
    assert (item.y(), item.zValue()) == (90, 120)
