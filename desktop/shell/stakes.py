"""What the game on the table is played for: its goal or medals, its par, and what comes after."""

from PySide6.QtCore import QObject, QTimer

from desktop.bridge import lobby
from desktop.bridge.progress.career import Career
from desktop.bridge.progress.ending import ending_of
from desktop.bridge.progress.onward import next_after
from desktop.bridge.progress.words import targets_words
from desktop.bridge.storage.autosave import Autosave
from desktop.bridge.workers.pars import ParFinders
from desktop.shell.game.screen import GameScreen
from desktop.shell.widgets.style import literal
from engines.core import internals
from engines.scenarios.catalogue import lessons_of
from engines.scenarios.par import person_in, targets_in
from engines.scenarios.scenario import Kind, Scenario

PAR_DELAY_MS = 60_000
"""Par is worked out during play, but not for a game that is only looked into."""
AWAITING_MEDALS = "The computer is playing this deal, to set the medals…"


class Stakes(QObject):
    def __init__(
        self,
        screen: GameScreen,
        autosave: Autosave,
        scenario: Scenario | None,
        finders: ParFinders,
    ) -> None:
        super().__init__(screen)
        self._screen, self._autosave, self._scenario = screen, autosave, scenario
        self._match, seat = autosave.match, person_in(autosave.match)
        self.person = None if seat is None else finders.progress.named(self._match.seats[seat].name)
        """None unless there is just one at the table."""
        self._kind = scenario.kind if scenario else None
        self._has_par = seat is not None and self._kind is not Kind.LESSON
        self.following: Scenario | None = None
        """What Next leads to. None is another deal of the same set-up."""
        self.finder = finders.for_deal(internals.setup_of(self._match), self)
        self.finder.changed.connect(self.refresh)
        screen.session.judged.connect(self.refresh)
        if self._has_par:
            QTimer.singleShot(
                0 if self._kind is Kind.DAILY else PAR_DELAY_MS, self.finder, self.finder.start
            )

    @property
    def briefing(self) -> str:
        """To be read before the first move."""
        scenario = self._scenario
        if scenario is None or not scenario.text:
            return ""
        return f"{scenario.text}\n\n{self._goal(scenario)}"

    def close(self) -> None:
        self.finder.changed.disconnect(self.refresh)
        if self.finder.parent() is self:
            self.finder.close()

    def refresh(self) -> None:
        match, screen, scenario = self._match, self._screen, self._scenario
        if scenario is not None and (goal := self._goal(scenario)):
            screen.goal.say(self._title(scenario), goal)
            screen.arrange()
        if match.result is None and screen.session.verdict is None:
            return
        ending, scores = None, screen.scores
        if self.person is not None:
            career = Career(match.game, self.person)
            self.following = next_after(career, scenario)
            if self._has_par:
                self.finder.start()
                pars, is_busy = self.finder.pars, self.finder.busy
                ending = ending_of(match, scenario, career, self._autosave.name, pars, is_busy)
        title = (
            "a new deal"
            if self.following is None or self.following == scenario
            else self.following.title
        )
        for made in (scores.next_button, screen.tutor.verdict_card.next_button):
            made.setText(literal(f"Next: {title}"))
        scores.has_rematch = self._kind is None and lobby.has_rematch(match)
        scores.show_ending(ending)

    def _title(self, scenario: Scenario) -> str:
        lessons = lessons_of(self._match.game)
        if scenario in lessons:
            return f"Lesson {lessons.index(scenario) + 1} of {len(lessons)}: {scenario.title}"
        return scenario.title

    def _goal(self, scenario: Scenario) -> str:
        if scenario.goal is not None:
            return scenario.goal.text
        if not scenario.has_medals:
            return scenario.summary if scenario.kind is Kind.CAMPAIGN else ""
        if (targets := targets_in(scenario, self.finder.pars)) is None:
            return AWAITING_MEDALS
        return targets_words(self._match.game, scenario.measure, targets)
