"""Runs the check in a process of its own, so that the editor stays alive meanwhile."""

import multiprocessing
import os
from contextlib import suppress
from multiprocessing.pool import Pool
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from desktop.shell.check.report import Report, check_set
from engines.registry import find_game


class CheckRunner(QObject):
    reported = Signal(object)
    """With the `Report`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pools: list[Pool] = []
        pools = self._pools
        self.destroyed.connect(lambda: _end(pools))

    def start(self, components: Any) -> None:
        self.stop()
        self._pools.append(multiprocessing.get_context("spawn").Pool(1))
        self._pools[0].apply_async(
            _check,
            (components.game, msgspec.msgpack.encode(components)),
            callback=self._report,
            error_callback=lambda error: self._report(Report([f"the check met {error!r}"])),
        )

    def stop(self) -> None:
        _end(self._pools)

    def _report(self, report: Report) -> None:
        # The editor may have been closed meanwhile.
        with suppress(RuntimeError):
            self.reported.emit(report)


def _end(pools: list[Pool]) -> None:
    while pools:
        pools.pop().terminate()


def _check(game_id: str, packed: bytes) -> Report:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return check_set(msgspec.msgpack.decode(packed, type=find_game(game_id).components_type))
