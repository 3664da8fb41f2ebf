import multiprocessing
import os
import subprocess
import sys
import threading
from multiprocessing.process import BaseProcess

import pytest

import engines
from desktop.bridge.workers import bot_requests, worker_process
from desktop.bridge.workers.bot_requests import Thinker
from desktop.bridge.workers.worker_client import WorkerClient
from desktop.bridge.workers.worker_process import Question, Worker
from engines.ai.bots import timed_bot
from engines.ai.seated import Turn
from engines.core import fork_codec
from engines.core.seats import seats_for

PATIENCE = 60_000


def bots_match(level="random", seed=5):
    return engines.new_match("compania", 2, seed, seats=seats_for([level, level]))


@pytest.fixture
def thinker(qtbot):
    others = set(multiprocessing.active_children())
    thinker = Thinker(deadline=PATIENCE / 1000)
    thinker.troubles = []
    thinker.trouble.connect(thinker.troubles.append)
    thinker.processes = lambda: list(set(multiprocessing.active_children()) - others)
    yield thinker
    thinker.close()
    qtbot.waitUntil(lambda: not thinker.processes(), timeout=PATIENCE)


def answer(qtbot, thinker, match, aside=False):
    with qtbot.waitSignal(thinker.answered, timeout=PATIENCE) as heard:
        thinker.ask(match, match.decision.seat, aside=aside)
    return heard.args[0]


def test_the_same_game_replays_alike_in_one_lazily_started_worker(qtbot, thinker):
    assert thinker.processes() == []
    logs = []
    for match in (bots_match("greedy"), bots_match("greedy")):
        for _ in range(25):
            match.play(answer(qtbot, thinker, match))
        logs.append(match.log(None))
    assert logs[0] == logs[1]
    assert (len(thinker.processes()), thinker.troubles) == (1, [])


def test_no_aside_is_answered_with_none(qtbot, thinker):
    assert answer(qtbot, thinker, bots_match(), aside=True) is None
    assert thinker.troubles == []


def test_a_process_that_is_slow_to_start_does_not_hold_up_the_asker(qtbot, thinker, monkeypatch):
    may_start, start = threading.Event(), BaseProcess.start
    monkeypatch.setattr(BaseProcess, "start", lambda self: may_start.wait(30) and start(self))
    match = bots_match()
    with qtbot.waitSignal(thinker.answered, timeout=PATIENCE):
        thinker.ask(match, match.decision.seat, aside=False)
        may_start.set()
    assert thinker.troubles == []


def test_a_cancelled_question_is_never_answered(qtbot, thinker):
    match, heard = bots_match(), []
    thinker.answered.connect(heard.append)
    answer(qtbot, thinker, match, aside=True)
    thinker.ask(match, match.decision.seat, aside=False)
    thinker.cancel()
    answer(qtbot, thinker, match, aside=True)
    assert heard == [None, None]


def test_a_missed_deadline_gives_a_legal_move_and_one_complaint(qtbot):
    hasty, match, troubles = Thinker(deadline=0), bots_match(), []
    hasty.trouble.connect(troubles.append)
    for _ in range(3):
        match.play(answer(qtbot, hasty, match))
    hasty.close()
    assert len(troubles) == 1
    assert "thought for too long" in troubles[0]


def test_a_worker_that_dies_in_thought_is_replaced(qtbot, thinker, monkeypatch):
    match, start = bots_match(), BaseProcess.start
    with monkeypatch.context() as patch:
        patch.setattr(BaseProcess, "start", lambda self: (start(self), self.kill()))
        match.play(answer(qtbot, thinker, match))
    match.play(answer(qtbot, thinker, match))
    assert ["lost the process" in trouble for trouble in thinker.troubles] == [True]


def test_a_worker_that_dies_while_idle_is_replaced_without_a_word(qtbot, thinker):
    match = bots_match()
    match.play(answer(qtbot, thinker, match))
    (worker,) = thinker.processes()
    worker.kill()
    worker.join()
    match.play(answer(qtbot, thinker, match))
    assert thinker.troubles == []


def test_a_fault_in_the_worker_gives_a_legal_move(qtbot, thinker, monkeypatch):
    monkeypatch.setattr(bot_requests.fork_codec, "pack", lambda *_: b"not a fork")
    match = bots_match()
    assert answer(qtbot, thinker, match) in match.decision.moves
    assert "met a fault" in thinker.troubles[0]


def test_a_bot_starts_afresh_whenever_its_turn_comes_round():
    match = bots_match()
    seat = match.decision.seat
    payload, used = fork_codec.pack(match, seat, 1), Worker()
    for seed in range(8):
        question = Question(payload, Turn(seat, False, seed * 5, 1, seed))
        assert used.answer(question) == Worker().answer(question)


def test_the_worker_plays_in_the_seats_style(qtbot, monkeypatch):
    plain, style, *_ = engines.styles("colony").values()
    match, made = engines.new_match("colony", 2, 1, seats=seats_for([f"easy:{style.id}"] * 2)), []
    monkeypatch.setattr(worker_process, "timed_bot", lambda *it: made.append(it) or timed_bot(*it))
    monkeypatch.setattr(WorkerClient, "send", lambda _, pack, wait: Worker().answer(pack()))
    Thinker().ask(match, match.decision.seat, aside=False)
    assert made[0][-1] == style != plain


def test_a_hard_seat_has_its_thinking_time_on_top_of_the_deadline(qtbot, monkeypatch):
    sent, thinker = [], Thinker(deadline=7)
    monkeypatch.setattr(
        WorkerClient, "send", lambda _, pack, wait: sent.append((pack().seconds, wait))
    )
    for match in (bots_match("hard"), bots_match("normal")):
        thinker.ask(match, match.decision.seat, aside=False, seconds=30)
    assert sent == [(30, 37), (30, 7)]


def test_a_hard_seat_thinks_in_the_worker(qtbot, thinker):
    match = bots_match("hard")
    with qtbot.waitSignal(thinker.answered, timeout=PATIENCE) as heard:
        thinker.ask(match, match.decision.seat, aside=False, seconds=0.05)
    assert (heard.args[0] in match.decision.moves, thinker.troubles) == (True, [])


HOST = """
import engines
from PySide6.QtCore import QCoreApplication
from desktop.bridge.workers.bot_requests import Thinker
from engines.core.seats import seats_for

app, thinker = QCoreApplication(), Thinker()
match = engines.new_match("compania", 2, 1, seats=seats_for(["random"] * 2))
thinker.answered.connect(lambda move: (print("thinking", flush=True), {then}))
thinker.ask(match, match.decision.seat, aside=False)
app.exec()
"""


@pytest.mark.skipif(os.name == "nt", reason="the worker does not inherit the pipe there")
@pytest.mark.parametrize("killed", [True, False])
def test_the_worker_ends_with_the_app(killed, pytestconfig):
    command = [sys.executable, "-c", HOST.format(then="None" if killed else "app.quit()")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as host:
        assert host.stdout.readline() == b"thinking\n"
        if killed:
            host.kill()
        # The worker holds the pipe too, so it closes only when both have gone.
        assert host.communicate(timeout=30)[0] == b""
