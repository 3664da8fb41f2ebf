import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

import engines
from desktop.bridge.storage import results
from desktop.bridge.workers import analysis
from desktop.bridge.workers.worker_client import WorkerClient
from desktop.bridge.workers.worker_process import Findings, Reply
from desktop.table.diagram import DIAGRAM
from engines.ai.coach.course import course
from engines.core import internals
from engines.core.seats import seats_for
from engines.registry import GAME_IDS
from tests import support
from tests.shell.gestures import click, press

PATIENCE = 120_000
LEFT = Qt.MouseButton.LeftButton


def finished(game="compania", players=("human",)):
    return support.play_to_end(engines.new_match(game, len(players), 2, seats=seats_for(players)))


@pytest.fixture
def unanalysed(monkeypatch):
    monkeypatch.setattr(WorkerClient, "send", lambda *_: None)


def review_of(window, match):
    window.play(match)
    click(window.game.screen.scores.review_button)
    assert window.page is window.game.review
    return window.page


def test_the_worker_finds_the_mistakes_and_each_is_shown_on_the_table(window, qtbot, monkeypatch):
    monkeypatch.setattr(analysis, "THRIFT", 50)
    review = review_of(window, finished())
    click(review.mistakes.stop_button)
    assert (review.analysis.busy, review.mistakes.status) == (
        False,
        "The analysis was stopped.",
    )
    click(review.mistakes.start_button)
    qtbot.waitUntil(lambda: not review.analysis.busy, timeout=PATIENCE)
    sheet, mistakes = review.mistakes.sheet, review.analysis.mistakes
    (summary,) = review.analysis.review.summaries
    assert {summary.luck, summary.choice, *summary.habits} <= set(sheet.words)
    assert len(mistakes) == 3 == len(sheet.options) - 1
    assert "chance of beating 500" in review.chart.accessibleDescription()
    assert "The target is 500" in review.chart.accessibleDescription()
    assert list(review.analysis.course.rounds) == list(range(1, 10))
    drawn = []
    for (move, _, compared), option in zip(mistakes, sheet.options[:3], strict=True):
        option.click()
        assert review.slider.value() == review.timeline.move == move
        assert {compared.verdict, compared.own.title, compared.advised.title} <= set(sheet.words)
        drawn.append(DIAGRAM in review.view.table.pieces)
    assert any(drawn)
    press(window, "1")
    assert review.timeline.move == mistakes[0].move
    press(window, "Ctrl+Right")
    qtbot.waitUntil(sheet.options[-1].isChecked)
    assert DIAGRAM not in review.view.table.pieces
    press(window, "2")
    click(review.mistakes.retry_button)
    assert window.page is window.game.screen
    assert len(internals.history_of(window.game.autosave.match).decisions()) == mistakes[1].move


def test_computers_alone_get_a_chart_and_no_mistakes(window, qtbot):
    review = review_of(window, finished(players=("random", "random")))
    qtbot.waitUntil(lambda: not review.analysis.busy, timeout=PATIENCE)
    assert review.mistakes.status.startswith("Only computers played")
    press(window, "End")
    qtbot.waitUntil(lambda: "chance of winning 100%" in review.chart.accessibleDescription())
    assert not review.transport.play_on_button.isEnabled()
    QTest.mouseClick(review.chart, LEFT, pos=review.chart.point_of(100).toPoint())
    qtbot.waitUntil(lambda: abs(review.timeline.move - 100) <= 1)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_solo_or_smallest_game_can_be_stepped_through(window, qtbot, unanalysed, game):
    match = finished(game, ["human"] * min(engines.games()[game].player_counts))
    review = review_of(window, match)
    review.analysis._deliver(Reply(Findings(1, course(match))))
    names = [seat.name for seat in match.seats] + [review.timeline.automaton or ""]
    assert all(name in review.chart.accessibleDescription() for name in names)
    end = review.view.layout_shown.pieces
    QTest.mouseClick(review.slider, LEFT, pos=QPoint(review.slider.width() // 2, 10))
    qtbot.waitUntil(lambda: abs(review.timeline.move / review.timeline.length - 0.5) < 0.02)
    assert review.view.layout_shown.pieces != end
    assert not any(gesture.moves for gesture in review.view.layout_shown.gestures)
    assert not review.grab().isNull()
    press(window, "Home")
    qtbot.waitUntil(lambda: review.bookmark.accessibleName().startswith("Move 1 of"))
    press(window, "Esc")
    assert window.page is window.game.screen


def test_playing_on_leaves_the_finished_game_and_its_result_alone(window, unanalysed):
    match = finished()
    results.keep(match, "compania-first")
    review, before = review_of(window, match), support.snapshot(match)
    window.game.autosave.flush()
    path = window.game.autosave.slot.path
    saved = path.read_bytes()
    review.slider.setValue(30)
    press(window, "Ctrl+Return")
    branch, history = window.game.autosave, internals.history_of(window.game.autosave.match)
    assert (len(history.decisions()), history.rewinds) == (30, 1)
    assert window.page is window.game.screen
    while branch.match.decision is not None:
        window.game.session.play([support.at_random()(branch.match)])
    assert sorted(it.marks for it in results.records_of("compania").values()) == [(), ("rewound",)]
    assert (path.read_bytes(), support.snapshot(match)) == (saved, before)
    assert branch.slot.path != path


def test_only_a_finished_game_is_offered_for_review(window, unanalysed):
    window.play(engines.new_match("compania", 1, 2))
    assert not window.game.screen.review_action.isEnabled()
    window.show_all_saves()
    assert not window.page.review.isEnabled()
    window.play(finished())
    window.show_all_saves()
    click(window.page.review)
    assert window.page is window.game.review
    press(window, "Ctrl+D")
    window.game.session.rewind(5)
    assert (window.game.review, window.game.screen.review_action.isEnabled()) == (None, False)
