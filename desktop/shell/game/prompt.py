"""The paper strip under the table: one sentence, and the choices that have no place on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QMenu, QPushButton, QSizePolicy, QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button, literal
from desktop.table.geometry import Box
from desktop.table.layout import Gesture
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas

MOST_BUTTONS = 4
EMBLEM, NARROWEST_SENTENCE = 66, 380
REACTION = 400
"""Milliseconds. A click that comes sooner after a change was meant for what was there before."""


@dataclass(frozen=True)
class Choice:
    text: str
    act: Callable[[], object] = field(compare=False)
    icon: str = ""
    primary: bool = False
    hinted: bool = False
    gesture: Gesture | None = field(default=None, compare=False)
    is_fleeting: bool = False
    """It may give way to other buttons at any moment, as Skip does."""


class Sentence(Chrome):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleDescription("What the game asks")
        self.text = ""
        self.is_refusal = False
        self.addressee = ""
        """The name of the person who is asked, where several share the screen."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def say(self, text: str, is_refusal: bool = False) -> None:
        self.text, was_refusal, self.is_refusal = text, self.is_refusal, is_refusal
        is_plain = is_refusal or text.startswith(self.addressee)
        words = text if is_plain else f"{self.addressee}: {text}"
        if (words, is_refusal) != (self.accessibleName(), was_refusal):
            self.setAccessibleName(words)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))
            self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        box = box.columns(EMBLEM, ...)[1]
        if self.is_refusal:
            sign, box = box.columns(28, ..., gap=8)
            canvas.icon("icons/warning", sign.centre, 26, theme.REFUSED)
        colour = theme.REFUSED if self.is_refusal else theme.INK
        style = theme.sans(22 * self.text_size)
        canvas.paragraph(box, self.accessibleName(), style, colour, "left")


class PromptBar(Chrome):
    aimed = Signal(QWidget, list)
    """A button or a menu, and the gesture under the pointer there, if any."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._colour = ""
        self._choices: Sequence[Choice] = ()
        self._noticed, self._settling = QDeadlineTimer(0), QDeadlineTimer(0)
        self.sentence = Sentence()
        self.why_button = button("Why?", "rules")
        self.hint_button = button("", "hint")
        self.hint_button.setAccessibleName("Hint")
        self.hint_button.setToolTip("Hint")
        self.undo_button = button("Undo", "undo")
        self.buttons: list[QPushButton] = []
        self._row = QHBoxLayout(self)
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        # Before the paper, where no change of the choices can move them from under the pointer.
        self._row.addWidget(self.undo_button)
        self._row.addWidget(self.hint_button)
        self._row.addWidget(self.sentence)
        self._row.addWidget(self.why_button)
        self.why_button.hide()

    def fit(self) -> None:
        self._row.setSpacing(self.px(10))
        self._lay_buttons()

    def say(self, text: str, is_refusal: bool = False, has_rule: bool = False) -> None:
        self.sentence.say(text, is_refusal)
        self.why_button.setVisible(has_rule)

    def show_seat(self, colour: str) -> None:
        if colour != self._colour:
            self._colour = colour
            self.update()

    def offer(self, choices: Sequence[Choice]) -> None:
        """The main choice goes last, where it always is; too many others fold into a menu."""
        choices = sorted(choices, key=lambda choice: choice.primary)
        same = choices == self._choices
        self._watch_fleeting(choices)
        self._choices = choices
        if not same:
            self._lay_buttons()

    def press_primary(self) -> None:
        if self._choices and self._choices[-1].primary:
            self._choices[-1].act()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QPushButton) and watched in self.buttons:
            if event.type() == QEvent.Type.MouseButtonPress:
                return not self._settling.hasExpired()
            # Not on entering: a button that appears under the pointer has not been pointed at.
            is_aimed = event.type() == QEvent.Type.HoverMove or _is_tabbed_to(event)
            if is_aimed and watched.menu() is None:
                self._aim(self.buttons.index(watched) - len(self.buttons), watched)
            elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
                self.aimed.emit(watched, [])
        return False

    def paint(self, canvas: Canvas, box: Box) -> None:
        paper = box.columns(self.sentence.x() / self.scale, ...)[1].inset(1)
        canvas.box(paper, 14, (theme.CREAM, "#F1E4C2"), theme.BRASS, 1.5)
        emblem = f"icons/shield_{self._colour}" if self._colour else "icons/boardroom"
        canvas.icon(emblem, (paper.x + 34, box.h / 2), 40)

    def _watch_fleeting(self, choices: Sequence[Choice]) -> None:
        """Ignore clicks for a moment if one may be on its way to a button that is going."""
        was, stays = (any(it.is_fleeting for it in each) for each in (self._choices, choices))
        if stays and not was:
            self._noticed.setRemainingTime(REACTION)
        elif was and not stays and self._noticed.hasExpired() and self.underMouse():
            self._settling.setRemainingTime(REACTION)

    def _aim(self, index: int, at: QWidget) -> None:
        gesture = self._choices[index].gesture
        self.aimed.emit(at, [gesture] if gesture else [])

    def _lay_buttons(self) -> None:
        """Fold them where they would leave the sentence too little room."""
        count = len(self._choices)
        self._row.setContentsMargins(0, 0, self.px(8), 0)
        self._make_buttons(folded=count - 1 if count > MOST_BUTTONS else 0)
        taken = self._row.sizeHint().width()
        is_tight = self.width() - taken < self.px(EMBLEM + NARROWEST_SENTENCE * self.text_size)
        if is_tight and 2 < count <= MOST_BUTTONS:
            self._make_buttons(folded=count - 1)

    def _make_buttons(self, folded: int) -> None:
        leaving, self.buttons = self.buttons, []
        for old in leaving:
            self._row.removeWidget(old)
            old.hide()
            old.deleteLater()
        choices = self._choices
        self.buttons = [self._menu_button(folded)] if folded else []
        for index, choice in enumerate(choices[folded:], folded):
            role = "brass" if choice.hinted else "go" if choice.primary else ""
            made = button(choice.text, choice.icon, role)
            made.clicked.connect(lambda _=False, index=index: self._choices[index].act())
            self.buttons.append(made)
        for made in self.buttons:
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.setAttribute(Qt.WidgetAttribute.WA_Hover)
            made.installEventFilter(self)
            self._row.addWidget(made)
            made.show()

    def _menu_button(self, count: int) -> QPushButton:
        made = button("Choose…", "chevron_up")
        menu = QMenu(made)
        for index, choice in enumerate(self._choices[:count]):
            action = menu.addAction(literal(choice.text))
            action.triggered.connect(lambda _=False, index=index: self._choices[index].act())
            action.hovered.connect(lambda index=index: self._aim(index, menu))
        menu.aboutToHide.connect(lambda: self.aimed.emit(self, []))
        made.setMenu(menu)
        return made


def _is_tabbed_to(event: QEvent) -> bool:
    tabs = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
    return isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in tabs
