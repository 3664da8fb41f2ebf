"""The review's list of costly decisions, and the analysis that finds them while it runs."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QApplication,
    QButtonGroup,
    QProgressBar,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from desktop.bridge.workers.analysis import Analysis
from desktop.shell.game.advice import Advice, AdviceButton
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button, label
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass


class MistakeList(Chrome):
    picked = Signal(int)

    def __init__(self, analysis: Analysis, has_humans: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Costliest decisions")
        self._analysis, self._has_humans = analysis, has_humans
        self.options: list[AdviceButton] = []
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self.picked)
        self.status = label(role="remark", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Analysis")
        self.stop_button, self.start_button = button("Stop"), button("Analyse", "play", "go")
        self.stop_button.setAccessibleName("Stop the analysis")
        self.stop_button.clicked.connect(analysis.stop)
        self.start_button.clicked.connect(analysis.start)
        self._scroller, sheet = QScrollArea(widgetResizable=True), QWidget()
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setWidget(sheet)
        self._column, self._outer = QVBoxLayout(sheet), QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 3, 0)
        for made in (self.status, self.progress, self.stop_button, self.start_button):
            self._column.addWidget(made)
        self._column.addStretch()
        self._outer.addWidget(label("Costliest decisions", "tip title"))
        self._outer.addWidget(self._scroller)
        analysis.changed.connect(self._report)

    def fit(self) -> None:
        self._outer.setContentsMargins(*[self.px(14)] * 4)
        self._column.setSpacing(self.px(8))
        for option in self.options:
            option.updateGeometry()

    def offer(self, advice: Sequence[Advice]) -> None:
        for index, each in enumerate(advice):
            self.options.append(AdviceButton(each, self))
            self._group.addButton(self.options[-1], index)
            self._column.insertWidget(self._column.count() - 1, self.options[-1])

    def choose(self, index: int | None) -> None:
        self._group.setExclusive(False)
        for number, option in enumerate(self.options):
            option.setChecked(number == index)
        self._group.setExclusive(True)
        if index is not None:
            QTimer.singleShot(0, self, lambda: self._reveal(self.options[index]))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box.inset(1.5), 14, (theme.CREAM, theme.PAPER_SHADE), brass(box), 2)

    def _reveal(self, option: AdviceButton) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._scroller.ensureWidgetVisible(option, 0, 0)

    def _report(self) -> None:
        analysis = self._analysis
        self.status.setText(self._status())
        self.progress.setValue(round(100 * analysis.done))
        self.progress.setVisible(analysis.busy)
        self.stop_button.setVisible(analysis.busy)
        self.start_button.setVisible(analysis.mistakes is None and not analysis.busy)

    def _status(self) -> str:
        analysis = self._analysis
        if analysis.busy and analysis.course:
            return f"Weighing each decision against the computer’s: {analysis.done:.0%}"
        if analysis.busy:
            return "Replaying the game…"
        if analysis.mistakes is None:
            return f"The analysis was stopped. {analysis.fault}".strip()
        if not self._has_humans:
            return "Only computers played, so there is no decision to weigh."
        if not analysis.mistakes:
            return "The computer found no decision that it would clearly have made better."
        return "As the computer judges them, from what the seat knew at the time."
