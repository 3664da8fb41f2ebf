"""Plays any game's table as a person does: by pointing, clicking, dragging and typing."""

import time
from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from desktop.shell.game.screen import despite_warning
from tests.support import moves_of

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 120
SPOTS = [(x, y) for y in (0.5, 0.25, 0.75, 0.08, 0.92) for x in (0.5, 0.25, 0.75, 0.08, 0.92)]
LONGEST_GAME = 10_000


class Mouse:
    def __init__(self, screen):
        self.screen = screen
        self.view = screen.view
        self.match = screen.session.match
        self.headlines = []
        """The great events that it has clicked past."""

    @property
    def layout(self):
        return self.view.layout_shown

    @property
    def sentence(self):
        return self.screen.prompt.sentence.text

    @property
    def gestures(self):
        """Those that play a move or set one up."""
        return [it for it in self.layout.gestures if (it.moves or it.draft) and it.look is None]

    @property
    def moves_made(self):
        return moves_of(self.match)

    @property
    def lit(self):
        return {item.piece.name for item in self.view.table.pieces.values() if item.light}

    def wait(self):
        """Until the table stands still and a person has to act."""
        deadline = time.monotonic() + PATIENCE
        QApplication.processEvents()
        # A computer that is cut short in its thinking would play on differently from run to run.
        computers = self.screen.session._computers
        while not self.screen.is_waiting or (computers.busy and computers.move is None):
            assert time.monotonic() < deadline, f"the table is stuck at: {self.sentence}"
            QTest.qWait(2)
        banner = self.screen.banner
        if not banner.isHidden():
            self.headlines.append(banner.headline)
            banner.button.click()
            self.wait()
        return self

    def spot(self, name):
        """A pixel at which the pointer means the piece of this name."""
        for piece in self.layout.pieces:
            for x, y in SPOTS if piece.name == name else ():
                box = piece.box
                pixel = self.view.mapFromScene(QPointF(*box.at(box.w * x, box.h * y)))
                found = self.view.controller.find(self.view.on_table(QPointF(pixel)))
                if found is not None and found.name == name:
                    return pixel
        raise AssertionError(f"nothing called {name!r} can be pointed at")

    def hover(self, name):
        # QTest would move the system's pointer, whose event comes later or not at all.
        at, none = QPointF(self.spot(name)), Qt.MouseButton.NoButton
        event = QMouseEvent(
            QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(self.view.viewport(), event)

    def preview(self, name, carrying=None):
        """What the card says of a piece under the pointer, or of a drag to it."""
        if carrying is None:
            self.hover(name)
        else:
            self.lift(carrying)
            QTest.mouseMove(self.view.viewport(), self.spot(name))
        self.screen.previews.show_now()
        said = self.screen.previews.card.accessibleName()
        if carrying is not None:
            QTest.mouseClick(self.view.viewport(), Qt.MouseButton.RightButton)
            QTest.mouseRelease(self.view.viewport(), LEFT)
        return said

    def click(self, name):
        self.click_at(self.view.viewport(), self.spot(name))

    def click_at(self, widget, pixel):
        QTest.mouseClick(widget, LEFT, pos=pixel)

    def push(self, button):
        self.click_at(button, button.rect().center())

    def pick(self, menu, label):
        """Choose the entry of a menu, and say whether it has one."""
        action = entry_of(menu, label)
        menu.hide()
        if action is not None:
            action.trigger()
        return action is not None

    def lift(self, name):
        start = self.spot(name)
        QTest.mousePress(self.view.viewport(), LEFT, pos=start)
        QTest.mouseMove(self.view.viewport(), start + QPoint(9, -9))

    def drag(self, name, target):
        self.lift(name)
        end = self.spot(target)
        QTest.mouseMove(self.view.viewport(), end)
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=end)

    def scroll(self, pixel, notches):
        at, nothing = QPointF(pixel), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        turn = QPoint(0, 120 * notches)
        event = QWheelEvent(at, at, QPoint(), turn, *nothing, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(self.view.viewport(), event)

    def type(self, *keys):
        for key in keys:
            QTest.keyClick(self.view, key)

    def press(self, label):
        """A button under the table, or an entry of the menu into which they fold."""
        for button in self.screen.prompt.buttons:
            if button.menu() is not None and self.pick(button.menu(), label):
                return
            if button.text().replace("&&", "&") == label:
                self.push(button)
                return
        raise AssertionError(f"there is no button {label!r}")

    def perform(self, gesture):
        before = len(self.moves_made)
        if not gesture.piece:
            self.press(gesture.label)
        elif gesture.target:
            self.drag(gesture.piece, gesture.target)
        elif gesture.dial is not None:
            self.hover(gesture.piece)
            self.type(str(gesture.dial))
        else:
            self.click(gesture.piece)
        for menu in self.screen.findChildren(QMenu):
            if menu.isVisible():
                assert self.pick(menu, gesture.label), f"{gesture.label!r} is not in the menu"
        if gesture.warning:
            assert self.sentence == gesture.warning
            self.press(despite_warning(gesture.label))
        made = self.moves_made[before : before + len(gesture.moves)]
        assert made == list(gesture.moves), f"{gesture.label!r} led to: {self.sentence}"
        self.wait()

    def lift_curtain(self):
        """Call everybody back and take the screen, as asked, and say whether anything was."""
        curtain = self.screen.curtain
        if not curtain.isVisible():
            return False
        is_for_everybody = curtain.seat is None
        self.push(curtain.lift_button)
        self.wait()
        if is_for_everybody:
            self.lift_curtain()
        return True

    def play_until(self, condition, seed=0):
        """Make gestures at random, with each kind of move as likely as any other."""
        whim = Random(seed)
        for _ in range(LONGEST_GAME):
            if condition():
                return
            if not self.lift_curtain():
                kinds = {}
                for gesture in self.gestures:
                    kinds.setdefault(_kind_of(gesture), []).append(gesture)
                assert kinds, f"nothing can be done at: {self.sentence}"
                self.perform(whim.choice(whim.choice(list(kinds.values()))))
        raise AssertionError(f"still going after {LONGEST_GAME} gestures, at: {self.sentence}")

    def play_to_end(self, seed=0):
        self.play_until(lambda: self.match.result is not None, seed)


def _kind_of(gesture):
    if not gesture.moves:
        return "draft"
    return gesture.moves[0].verb if gesture.moves[0].aside_of is None else "aside"


def entry_of(menu, label):
    return next((it for it in menu.actions() if it.text().replace("&&", "&") == label), None)
