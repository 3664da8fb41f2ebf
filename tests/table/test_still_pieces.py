"""A piece that moves at once is in its new place, and no longer in its old one."""

from PySide6.QtWidgets import QApplication, QWidget

import engines
from desktop.table.geometry import Box
from desktop.table.layout import Layout, Piece, Ribbon
from desktop.table.paint.theme import Motion
from desktop.table.parts.faces import Outline
from desktop.table.view.scene import TableScene
from desktop.table.view.table_view import TableView


def test_it_does_not_finish_the_journey_of_the_piece_that_it_replaces(qapp):
    scene, face = TableScene(Motion()), Outline(40, 40, 4)
    scene.show_pieces([Piece("tray", face, (0, 0), 2)])
    assert scene.show_pieces([Piece("tray", face, (0, 30), 2)]) > 0
    scene.show_pieces([Piece("tray", face, (0, 90), 120, is_still=True)])
    scene.settle()
    item = scene.pieces["tray"]
    assert (item.y(), item.zValue()) == (90, 120)


def test_a_piece_leaves_no_picture_behind_if_a_corner_is_repainted_as_it_moves(qtbot):
    """Closing a menu does that, before the scene has said which parts have changed."""
    painted = []

    class Watched(TableView):
        def paintEvent(self, event):
            painted.append(event.region())
            super().paintEvent(event)

    def layout(x):
        piece = Piece("disc", Outline(60, 60, 4), (x, 400))
        return Layout(Ribbon("Round", 1, 1, (), None), Box(0, 0, 1920, 950), [piece])

    qtbot.addWidget(frame := QWidget())
    view = Watched(Motion(speed=0), frame)
    view.resize(960, 475)
    with qtbot.waitExposed(frame):
        frame.show()
    view.show_layout(layout(300), animate=False)
    view.table.settle()
    qtbot.waitUntil(lambda: not view.table._sharpener.isActive())
    view.viewport().repaint()
    QApplication.processEvents()
    painted.clear()
    view.table.show_pieces(layout(900).pieces, animate=False)
    view.viewport().repaint(0, 0, 5, 5)
    for _ in range(3):
        QApplication.processEvents()
    assert any(region.contains(view.mapFromScene(300, 400)) for region in painted)


def test_a_picture_can_be_taken_of_a_table_that_has_just_changed(window):
    """The self-check takes one, and painting from within a paint would leave it blank."""
    window.play(engines.new_match("colony", 2, seed=1))
    screen = window.game.screen
    QApplication.processEvents()
    screen.session.play(screen.session.answers[:1])
    screen.settle()
    picture = screen.view.grab().toImage().scaled(64, 32)
    assert len({picture.pixel(x, y) for x in range(64) for y in range(32)}) > 100
