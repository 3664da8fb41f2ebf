"""The cards of a lesson: the note that points at a part of the table, and the verdict."""

from collections.abc import Sequence

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button, label, recast
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.view.placing import clear_places, hidden_area
from engines.scenarios.teaching import Verdict

WIDTHS = 520, 720, 420
"""Those that a note tries, in order, to find a place that hides nothing."""
MARGIN = 16
AREA_FOR_A_PIXEL = 90
"""A note goes one pixel further from its target to uncover so many of the pieces."""
PASSED, MISSED = ("#E4F7E6", "#B5E3C8"), ("#FCEBDD", "#F2CDB4")


class Pointer(QWidget):
    """A ring around what the note speaks of, and a line to it. Clicks pass through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._ring, self._note = QRect(), QRect()
        self.hide()

    def point(self, ring: QRect, note: QRect) -> None:
        self.setGeometry(ring.united(note).adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN))
        self._ring, self._note = ring.translated(-self.pos()), note.translated(-self.pos())
        self.show()
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = Box.of(self._ring).inset(-5)
        x, y = self._note.center().x(), self._note.center().y()
        nearest = min(max(x, ring.x), ring.right), min(max(y, ring.y), ring.bottom)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.glow(ring, 12, theme.BRASS_LIGHT, 8, 3.5)
            canvas.line((x, y), nearest, theme.BRASS_LIGHT, 4)
            canvas.disc(nearest, 5, theme.BRASS_LIGHT, theme.BRASS_DARK)


class Card(Chrome):
    """A title and a text, with buttons under them or, in a strip, beside them."""

    def __init__(self, parent: QWidget, *buttons: QPushButton) -> None:
        super().__init__(parent)
        self.title, self.text = label(role="tip title", wrap=True), label(role="tip", wrap=True)
        self._words, self._buttons = QVBoxLayout(), QHBoxLayout()
        self._words.addWidget(self.title)
        self._words.addWidget(self.text)
        for made in buttons:
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._buttons.addWidget(made)
        self._buttons.insertStretch(1)
        self._whole = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._whole.addLayout(self._words, 1)
        self._whole.addLayout(self._buttons)
        self._is_strip = False
        self._paper = theme.CREAM, theme.PAPER_SHADE
        self.hide()

    def write(self, title: str, text: str) -> None:
        self.title.setText(title)
        self.text.setText(text)
        self.setAccessibleName(f"{title}. {text}")

    def height_as_strip(self, width: int) -> int:
        return self._shape(width, is_strip=True).height()

    def paint(self, canvas: Canvas, box: Box) -> None:
        note = box.inset(4 if self._is_strip else MARGIN)
        canvas.shadow(note, 14, theme.PANEL_SHADOW)
        canvas.box(note, 14, self._paper, brass(note), 3)

    def _shape(self, width: int, is_strip: bool) -> QSize:
        """Set the buttons under the words, or in a strip beside them. Gives the size it needs."""
        self._is_strip, ways = is_strip, QBoxLayout.Direction
        self._whole.setDirection(ways.LeftToRight if is_strip else ways.TopToBottom)
        across, down = (self.px(24), self.px(10)) if is_strip else [self.px(MARGIN + 22)] * 2
        self._whole.setContentsMargins(across, down, across, down)
        self._whole.setSpacing(self.px(10))
        self._words.setSpacing(0 if is_strip else self.px(10))
        self.ensurePolished()
        # Qt keeps the buttons' old sizes while the card is hidden.
        self._buttons.invalidate()
        return QSize(width, self._whole.totalHeightForWidth(width))


class VerdictCard(Card):
    def __init__(self, parent: QWidget) -> None:
        self.leave_button = button("All lessons")
        self.again_button = button("Try again", "redo")
        self.next_button = button("Next lesson", "play")
        super().__init__(parent, self.leave_button, self.again_button, self.next_button)
        self.main_button = self.next_button

    def announce(self, verdict: Verdict) -> None:
        self.write(title_of(verdict), verdict.text)
        self._paper = PASSED if verdict.is_passed else MISSED
        self.main_button = self.next_button if verdict.is_passed else self.again_button
        for made in (self.again_button, self.next_button):
            recast(made, "go" if made is self.main_button else "")
        self.update()

    def show_at(self, place: QRect) -> None:
        self.setGeometry(place)
        self.show()
        self.raise_()


def title_of(verdict: Verdict) -> str:
    return "Lesson passed" if verdict.is_passed else "Not this time"


class TipCard(Card):
    def __init__(self, parent: QWidget) -> None:
        self.skip_button, self.next_button = button("Skip the notes"), button("Got it", role="go")
        super().__init__(parent, self.skip_button, self.next_button)
        self.pointer = Pointer(parent)

    def place_near(
        self, target: QRect, room: QRect, spared: Sequence[QRect], pieces: Sequence[QRect]
    ) -> QRect | None:
        """A place that hides neither the target nor the spared, and few pieces, if there is one."""
        shadow = QMargins(*[self.px(MARGIN)] * 4)

        def cost(place: QRect) -> float:
            distance = (place.center() - target.center()).manhattanLength()
            return distance + hidden_area(place, pieces) / self.px(AREA_FOR_A_PIXEL)

        for width in WIDTHS:
            size = self._shape(self.px(width * self.text_size), is_strip=False).shrunkBy(shadow)
            places = clear_places(
                size, room.marginsRemoved(shadow / 2), [target.marginsAdded(shadow * 3), *spared]
            )
            best = min(places, key=cost, default=None)
            if best is not None:
                return best.marginsAdded(shadow)
        return None

    def show_at(self, place: QRect, target: QRect) -> None:
        self.setGeometry(place)
        if target.isEmpty():
            self.pointer.hide()
        else:
            self.pointer.point(target, place)
        self.show()
        self.raise_()

    def dismiss(self) -> None:
        self.pointer.hide()
        self.hide()
