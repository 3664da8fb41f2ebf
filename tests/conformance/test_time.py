"""A game is the same after a save, an undo or a rewind, and in another process."""

import os
import subprocess
import sys
from pathlib import Path

import msgspec
from msgspec import inspect

from engines.ai.trials import variations
from engines.core import saves
from tests import support
from tests.conformance.playthrough import fingerprint

PLAYED_ON = 40


def test_a_copy_plays_on_as_the_game_did(played):
    """Fails if a step depends on anything but the state, or the state holds one list twice."""
    for number, match in played.stops():
        for later in range(number, min(number + PLAYED_ON, len(played.moves))):
            assert match.decision == played.decisions[later]
            match.play(played.moves[later])
        told = support.events(match)
        assert told == support.events(played.match)[: len(told)]


def test_saving_and_loading_changes_nothing(played, tmp_path):
    path = tmp_path / "game.boardroom"
    for number, match in [*played.stops(one_in=2), (len(played.moves), played.match)]:
        path.write_bytes(saves.encode(match))
        loaded = saves.load(path, lambda _: played.game)
        assert loaded.notice is None
        assert support.snapshot(loaded) == support.snapshot(match)
        for move in played.moves[number : number + 5]:
            match.play(move)
            loaded.play(move)
        assert support.snapshot(loaded) == support.snapshot(match)


def test_undo_puts_everything_back(played):
    for number, match in played.stops():
        before, move = support.snapshot(match), played.moves[number]
        seat = match.decision.seat if move.aside_of is None else move.aside_of
        match.play(move)
        if match.can_undo(seat):
            match.undo(seat)
            assert support.snapshot(match) == before


def test_rewind_reaches_any_decision(played):
    for number, then in played.stops(one_in=4):
        match = support.twin(played.match)
        match.rewind(number)
        assert match.decision == then.decision
        assert support.state_of(match) == support.state_of(then)
        assert support.events(match)[:-1] == support.events(then)


def test_a_seed_replays_alike_in_another_process(game):
    ends = (0, len(variations(game.info)) - 1)
    elsewhere = subprocess.run(
        [sys.executable, "-m", "tests.conformance.playthrough", game.id, *map(str, ends)],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "random"},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.split() == [fingerprint(game, variation) for variation in ends]


def test_what_is_saved_is_strictly_typed_and_ordered(game):
    """A set's order differs between processes, and an unknown field must be an error."""
    waiting, seen = list(inspect.multi_type_info([game.state_type, game.components_type])), set()
    while waiting:
        kind = waiting.pop()
        if id(kind) in seen:
            continue
        seen.add(id(kind))
        assert not isinstance(kind, inspect.SetType | inspect.FrozenSetType | inspect.AnyType), kind
        if isinstance(kind, inspect.StructType):
            assert kind.forbid_unknown_fields, kind.cls
        for part in msgspec.structs.astuple(kind):
            parts = part if isinstance(part, tuple) else (part,)
            waiting += [p for p in parts if isinstance(p, inspect.Type | inspect.Field)]
