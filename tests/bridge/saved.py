"""Games in the data folder, for the tests of the bridge and the shell."""

import errno
import os
from contextlib import contextmanager
from unittest.mock import patch

import engines
from desktop.bridge.storage.autosave import Autosave
from engines.core import internals
from tests.support import at_random


def moves_made(match):
    return len(internals.history_of(match).decisions())


def play_on(autosave, moves):
    pick = at_random(moves_made(autosave.match))
    for _ in range(moves):
        autosave.match.play(pick(autosave.match))
        autosave.save()


def saved_game(moves=3, match=None):
    """The path of a closed game that was autosaved at the start and after each move."""
    autosave = Autosave(match or engines.new_match("compania", 2, seed=3))
    autosave.save()
    play_on(autosave, moves)
    autosave.close()
    return autosave.slot.path


@contextmanager
def full_disk():
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))):
        yield
