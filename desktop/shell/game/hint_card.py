"""The card beside the table with a hint's choices, their reasons, and the player's own move."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from desktop.bridge.workers.hints import Adviser
from desktop.shell.advice import choices, reasons
from desktop.shell.advice.choices import Bar, Row
from desktop.shell.advice.page import Page
from desktop.shell.advice.sheet import AdviceSheet
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from engines.ai.coach.estimates import Estimate
from engines.ai.coach.explainer import Step, merged
from engines.ai.coach.suggestions import Hint, Suggestion
from engines.core.wording import counted

WIDTH, EDGE, MARGIN, GAP = 530, 4, 12, 8
ASSUMPTION = "If the rest of the game is played as well as the coach plays."
COMPARING = "The coach is trying your move…"
HOW_TO_COMPARE = (
    "Make your move on the table. Nothing is played, and no die is rolled.",
    "It is compared as soon as it is complete. If you compare it sooner, the coach finishes it.",
)


class HintCard(Chrome):
    picked = Signal()
    played = Signal(int)
    """The number of a suggestion, from 0."""
    closed = Signal()

    def __init__(self, adviser: Adviser, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Hint")
        self._adviser = adviser
        self.chosen = 0
        self.sheet = AdviceSheet(self)
        self.longer_button, self.close_button = button("Think longer"), button("", "close")
        self.own_button, self.back_button = button("Why not my move?"), button("Back to the hint")
        self.play_own_button, self.play_button = button("Play mine"), button("", "check", "go")
        self.compare_button = button("Compare", "check", "go")
        self.close_button.setAccessibleName("Close the hint")
        self._rows, self._column = (QHBoxLayout(), QHBoxLayout()), QVBoxLayout(self)
        self._lay_out()
        self._connect()
        self.hide()

    @property
    def docked_width(self) -> int:
        return self.px(WIDTH * (1 + self.text_size) / 2)

    def dock_in(self, column: QRect) -> None:
        self._column.setContentsMargins(*[self.px(EDGE + MARGIN)] * 4)
        for layout in (self._column, *self._rows):
            layout.setSpacing(self.px(GAP))
        self.setGeometry(column)
        if not self.isVisible():
            self.show()
            self.raise_()
        self._column.activate()
        self.sheet.fit()

    def refresh(self) -> None:
        adviser, hint = self._adviser, self._adviser.hint
        self._offer_buttons()
        if hint is None:
            self.sheet.offer([])
            self.sheet.write(lambda page: None, 0, lambda page: None)
        elif adviser.sandbox is not None:
            self.sheet.offer([])
            self.sheet.write(partial(_invite, hint), 0, partial(_so_far, adviser.sandbox.labels))
        elif adviser.is_comparing:
            self.sheet.offer([])
            self.sheet.write(lambda page: page.write(COMPARING), 0, lambda page: None)
        else:
            self._list(hint)
        self.update()

    def take_focus(self) -> None:
        if self.isVisible() and self.sheet.options:
            option = self.sheet.options[self.chosen]
            option.setFocus()
            said = f"Hint. {option.accessibleName()}. {option.accessibleDescription()}"
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, said))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused, options = event.key(), self.focusWidget(), self.sheet.options
        if key == Qt.Key.Key_Escape:
            (self.close_button if self.back_button.isHidden() else self.back_button).click()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focused, QPushButton):
                focused.click()
            elif options:
                self.played.emit(self.chosen)
        elif 0 <= (index := key - Qt.Key.Key_1) < len(options):
            options[index].click()
            options[index].setFocus()
        else:
            event.ignore()

    def paint(self, canvas: Canvas, box: Box) -> None:
        paper = box.inset(EDGE)
        canvas.box(paper, 14, (theme.CREAM, theme.PAPER_SHADE), brass(paper), 3)
        middle = self.close_button.geometry().center().y() / self.scale
        first = self.close_button if self.longer_button.isHidden() else self.longer_button
        canvas.icon("icons/hint", (paper.x + 26, middle), 28, theme.BRASS_DARK)
        head = Box(paper.x + 46, middle - 16, first.x() / self.scale - paper.x - 56, 32)
        title, status = head.columns(64, ...)
        canvas.text(title, "Hint", theme.serif(26), theme.INK, "left")
        canvas.text(status, self.status, theme.sans(16), theme.SOFT_INK, "right")

    @property
    def status(self) -> str:
        adviser = self._adviser
        if adviser.hint is None or adviser.sandbox is not None:
            return ""
        trials = counted(adviser.hint.basis.trials, "trial")
        return "Thinking…" if adviser.busy else f"{trials} of each"

    @property
    def _is_own_chosen(self) -> bool:
        adviser = self._adviser
        return adviser.comparison is not None and self.chosen == len(adviser.suggestions) - 1

    @property
    def _is_side_by_side(self) -> bool:
        return self._is_own_chosen and not self._adviser.made

    def _list(self, hint: Hint) -> None:
        """A comparison needs the room of the choices that are no part of it."""
        adviser, is_brief = self._adviser, self._is_side_by_side
        self.sheet.offer(_rows(hint, adviser.suggestions))
        for index, suggestion in enumerate(adviser.suggestions):
            self.sheet.options[index].setEnabled(bool(adviser.rest_of(suggestion)))
            self.sheet.options[index].setHidden(is_brief and index not in (0, self.chosen))
        self.sheet.write(partial(_introduce, hint, is_brief), self.chosen, self._explain)

    def _explain(self, page: Page) -> None:
        adviser = self._adviser
        if adviser.comparison is not None and self._is_side_by_side:
            reasons.compare(page, adviser.comparison, with_figures=False)
        elif self.chosen < len(adviser.suggestions):
            reasons.explain(page, adviser.suggestions[self.chosen], len(adviser.made))

    def _offer_buttons(self) -> None:
        adviser = self._adviser
        is_trying = adviser.sandbox is not None or adviser.is_comparing
        has_own, is_begun = adviser.comparison is not None, bool(adviser.made)
        self.longer_button.setText("Think again" if is_begun else "Think longer")
        self.longer_button.setEnabled(adviser.may_think_longer and not adviser.busy)
        self.own_button.setText("Another" if has_own else "Why not my move?")
        self.own_button.setAccessibleName("Compare another move" if has_own else "")
        self.compare_button.setEnabled(bool(adviser.sandbox and adviser.sandbox.moves))
        number = self._to_play + 1
        play = "Play hint" if number == 1 else f"Play choice {number}"
        self.play_button.setText("Play the rest" if is_begun else play)
        shown = {
            self.longer_button: not is_trying,
            self.own_button: not (is_trying or is_begun),
            self.back_button: is_trying,
            self.play_own_button: has_own and not (is_trying or is_begun),
            self.play_button: not is_trying,
            self.compare_button: is_trying,
        }
        for made, is_shown in shown.items():
            made.setVisible(is_shown)

    @property
    def _to_play(self) -> int:
        return 0 if self._is_side_by_side else self.chosen

    def _lay_out(self) -> None:
        head, foot = self._rows
        head.addStretch()
        for made in (self.longer_button, self.close_button):
            head.addWidget(made)
        for made in (self.own_button, self.back_button):
            foot.addWidget(made)
        foot.addStretch()
        for made in (self.play_own_button, self.play_button, self.compare_button):
            foot.addWidget(made)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addLayout(head)
        self._column.addWidget(self.sheet, 1)
        self._column.addLayout(foot)

    def _connect(self) -> None:
        adviser = self._adviser
        self.sheet.picked.connect(self._pick)
        self.close_button.clicked.connect(self.closed)
        self.longer_button.clicked.connect(adviser.think_longer)
        self.own_button.clicked.connect(adviser.open_sandbox)
        self.back_button.clicked.connect(adviser.close_sandbox)
        self.compare_button.clicked.connect(adviser.compare)
        self.play_button.clicked.connect(lambda: self.played.emit(self._to_play))
        self.play_own_button.clicked.connect(lambda: self.played.emit(len(adviser.suggestions) - 1))

    def _pick(self, index: int) -> None:
        self.chosen = index
        self.picked.emit()


def _rows(hint: Hint, suggestions: list[Suggestion]) -> list[Row]:
    gauge, rows = hint.gauge, []
    full = 1 if gauge.is_chance else max(1, *(it.estimate.high for it in suggestions))
    for number, it in enumerate(suggestions, 1):
        is_own = number > len(hint.suggestions)
        colour = choices.CLOSE if number == 1 or it.is_close else choices.CLEAR
        shares = Estimate(*(value / full for value in it.estimate))
        figures = gauge.figure(it.estimate.value), gauge.range(it.estimate)
        bar = Bar(shares, *figures, choices.OWN if is_own else colour)
        badge, title = ("person", f"Your move: {it.title}") if is_own else (str(number), it.title)
        rows.append(Row(badge, title, bar=bar, description=it.reason))
    return rows


def _introduce(hint: Hint, is_brief: bool, page: Page) -> None:
    title, legend = page.columns(2, 1)
    title.write(hint.gauge.title, theme.serif(1.25 * page.size))
    legend.skip(0.25)
    legend.write("(likely range)", colour=theme.SOFT_INK, align="right")
    page.join([title, legend])
    if not is_brief:
        page.write(ASSUMPTION, theme.sans(page.size - 1), theme.SOFT_INK)
    if hint.closeness and not is_brief:
        page.write(hint.closeness, theme.sans(page.size - 1, 700), theme.GO)
    page.skip(0.2)


def _invite(hint: Hint, page: Page) -> None:
    page.write("Why not my move?", theme.serif(1.25 * page.size))
    for sentence in (*HOW_TO_COMPARE, f"The hint is: {hint.suggestions[0].title}."):
        page.write(sentence)
        page.skip(0.5)


def _so_far(labels: list[str], page: Page) -> None:
    if labels:
        page.heading("Your move so far")
        reasons.list_steps(page, merged(map(Step, labels)))
