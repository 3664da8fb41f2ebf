"""Has a worker find what the computer levels make of a deal."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from desktop.bridge.progress.ending import PAR_LEVELS
from desktop.bridge.progress.people import ProgressFile
from desktop.bridge.storage.kept_file import KeptFileError
from desktop.bridge.workers import transcripts
from desktop.bridge.workers.worker_client import WorkerClient
from desktop.bridge.workers.worker_process import ParRequest, Reply
from engines.core.match import Setup
from engines.scenarios import daily
from engines.scenarios.catalogue import find_scenario, pars_of
from engines.scenarios.par import MEDAL_LEVELS
from engines.scenarios.scenario import CHALLENGES

DEADLINE = 900.0
"""Seconds for one level's games, which may be at a full table of `master`s."""


class ParFinder(QObject):
    """For one deal. A challenge's pars are known, and a daily deal's are kept once found."""

    changed = Signal()

    def __init__(self, setup: Setup, progress: ProgressFile, parent: QObject) -> None:
        super().__init__(parent)
        self._setup, self._progress = setup, progress
        self._is_daily = daily.day_of(setup.scenario) is not None
        self._levels = MEDAL_LEVELS if self._is_daily else PAR_LEVELS
        game, scenario = setup.game.id, find_scenario(setup.game.id, setup.scenario)
        if scenario is not None and scenario.kind in CHALLENGES:
            self.pars = dict(pars_of(game, scenario))
        else:
            self.pars = dict(progress.daily_pars(game, setup.scenario) or {})
        self._is_asked = bool(self.pars)
        self._client = WorkerClient(self)
        self._client.replied.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._client.busy

    def start(self) -> None:
        if not self._is_asked:
            self._is_asked = True
            request = ParRequest(transcripts.pack_setup(self._setup), self._levels)
            self._client.send(lambda: request, DEADLINE)

    def close(self) -> None:
        self._is_asked = True
        self._client.close()

    def _deliver(self, reply: Reply) -> None:
        self.pars |= reply.content or {}
        if reply.is_last:
            self._client.close()
        if self._is_daily and reply.is_last and not reply.fault:
            # They can be worked out again, so a full disk is no reason to interrupt.
            with suppress(KeptFileError):
                self._progress.keep_daily_pars(self._setup.game.id, self._setup.scenario, self.pars)
        self.changed.emit()


class ParFinders(QObject):
    """The finder of the latest daily deal is shared, and works on when its page has been left."""

    def __init__(self, progress: ProgressFile, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = progress
        self._daily: dict[tuple[str, str], ParFinder] = {}

    def for_deal(self, setup: Setup, owner: QObject) -> ParFinder:
        if daily.day_of(setup.scenario) is None:
            return ParFinder(setup, self.progress, owner)
        key = setup.game.id, setup.scenario
        if key not in self._daily:
            for earlier in self._daily.values():
                earlier.close()
            self._daily = {key: ParFinder(setup, self.progress, self)}
        return self._daily[key]
