"""The review's costly decisions and its summary, and the analysis that finds them while it runs."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from desktop.bridge.workers.analysis import Analysis
from desktop.shell.advice import reasons
from desktop.shell.advice.choices import Row
from desktop.shell.advice.page import Page
from desktop.shell.advice.sheet import AdviceSheet
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from engines import Seat
from engines.ai.coach.review import Mistake

SUMMARY = Row("statistics", "The whole game: luck, choice and habits")


class MistakeList(Chrome):
    picked = Signal(int)
    summed_up = Signal()

    def __init__(self, analysis: Analysis, seats: Sequence[Seat], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Costliest decisions")
        self._analysis, self._seats = analysis, seats
        self._chosen: int | None = None
        self.sheet = AdviceSheet(self)
        self.sheet.picked.connect(self._pick)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Analysis")
        self.stop_button, self.start_button = button("Stop"), button("Analyse", "play", "go")
        self.retry_button = button("Try it again", "redo", "go")
        self.stop_button.setAccessibleName("Stop the analysis")
        self.stop_button.clicked.connect(analysis.stop)
        self.start_button.clicked.connect(analysis.start)
        self._column = QVBoxLayout(self)
        self._column.addWidget(self.sheet, 1)
        for made in (self.progress, self.stop_button, self.start_button, self.retry_button):
            self._column.addWidget(made)
        analysis.changed.connect(self._report)
        self._report()

    @property
    def status(self) -> str:
        analysis = self._analysis
        if analysis.busy and analysis.course:
            return f"Weighing each decision against the coach’s: {analysis.done:.0%}"
        if analysis.busy:
            return "Replaying the game…"
        if analysis.review is None:
            return f"The analysis was stopped. {analysis.fault}".strip()
        if not analysis.review.summaries:
            return "Only computers played, so there is no decision to weigh."
        if not analysis.mistakes:
            return "The coach found no decision that it would clearly have made better."
        return "Your move against the coach’s, by all that you knew. The chart is rougher."

    def fit(self) -> None:
        self._column.setContentsMargins(*[self.px(14)] * 4)
        self._column.setSpacing(self.px(8))
        self.sheet.fit()

    def offer(self, stages: Sequence[str]) -> None:
        """List the analysis's mistakes, each under the stage of the game in which it was made."""
        staged = enumerate(zip(self._analysis.mistakes, stages, strict=True), 1)
        rows = [self._row(number, *mistake) for number, mistake in staged]
        self.sheet.offer([*rows, SUMMARY] if rows else [])
        self._report()

    def choose(self, index: int | None) -> None:
        """A mistake, or else the summary."""
        self._chosen = index
        self._report()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box.inset(1.5), 14, (theme.CREAM, theme.PAPER_SHADE), brass(box), 2)

    def _row(self, number: int, mistake: Mistake, stage: str) -> Row:
        compared, gauge = mistake.comparison, mistake.comparison.gauge
        own, advised = (gauge.figure(it.estimate.value) for it in (compared.own, compared.advised))
        who = f"{self._seats[mistake.seat].name}, " * self._is_shared
        gap = f": {own}, not {advised}" * (own != advised)
        return Row(str(number), f"{who}{stage}{gap}", description=compared.verdict)

    @property
    def _is_shared(self) -> bool:
        return sum(seat.is_human for seat in self._seats) > 1

    def _pick(self, index: int) -> None:
        if index < len(self._analysis.mistakes):
            self.picked.emit(index)
        else:
            self.summed_up.emit()

    def _report(self) -> None:
        analysis = self._analysis
        self.progress.setValue(round(100 * analysis.done))
        self.progress.setVisible(analysis.busy)
        self.stop_button.setVisible(analysis.busy)
        self.start_button.setVisible(analysis.review is None and not analysis.busy)
        self.retry_button.setVisible(self._chosen is not None)
        row = len(analysis.mistakes) if self._chosen is None else self._chosen
        self.sheet.write(self._introduce, row, self._explain)

    def _introduce(self, page: Page) -> None:
        page.write("Costliest decisions", theme.serif(1.5 * page.size))
        page.write(self.status, colour=theme.SOFT_INK)
        page.skip(0.4)

    def _explain(self, page: Page) -> None:
        review = self._analysis.review
        if review is None:
            return
        if self._chosen is not None:
            compared = review.mistakes[self._chosen].comparison
            reasons.compare(page, compared, with_figures=True)
            return
        for summary in review.summaries:
            if self._is_shared:
                page.write(self._seats[summary.seat].name, theme.serif(1.25 * page.size))
            parts = {"Luck": [summary.luck], "Choice": [summary.choice], "Habits": summary.habits}
            for heading, sentences in parts.items():
                if sentences:
                    page.heading(heading)
                for sentence in sentences:
                    page.write(sentence)
                    page.skip(0.4)
