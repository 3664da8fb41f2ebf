import pytest

import engines
from desktop.bridge.workers.worker_client import WorkerClient
from desktop.bridge.workers.worker_process import Worker
from desktop.table.diagram import DIAGRAM
from engines.compania.vocabulary import Prompt
from engines.core import fork_codec, internals
from engines.registry import GAME_IDS, find_game
from tests import support
from tests.shell.gestures import click, press

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def hasty(window):
    window.settings.change(thinking_time=0.05)


@pytest.fixture
def requests(monkeypatch):
    """Answered in this process, which saves starting one."""
    sent = []

    def send(client, pack, deadline):
        sent.append(pack())
        for reply in Worker().replies(sent[-1]):
            client.replied.emit(reply)

    monkeypatch.setattr(WorkerClient, "send", send)
    return sent


@pytest.fixture
def mouse(sit_down):
    return sit_down(support.play_to_prompt(engines.new_match("compania", 1, 2), Prompt.PLAN))


def marks(mouse):
    return next((piece.face.marks for piece in mouse.layout.pieces if piece.id == DIAGRAM), ())


def test_a_hint_comes_from_the_worker_is_played_whole_and_is_counted(window, mouse, qtbot):
    card, before = mouse.screen.hints.card, len(mouse.moves_made)
    click(mouse.screen.prompt.hint_button)
    assert mouse.sentence == "Working out a hint…"
    qtbot.waitUntil(card.isVisible, timeout=PATIENCE)
    moves = mouse.screen.hints.moves
    assert [mark.number for mark in marks(mouse)] == [str(n) for n in range(1, len(moves))]
    click(card.play_button)
    assert mouse.moves_made[before:] == list(moves)
    assert not card.isVisible()
    window.game.autosave.flush()
    assert internals.history_of(engines.load(window.game.autosave.slot.path)).hints == 1


def test_a_hint_works_by_keyboard_and_has_names(window, mouse, requests):
    card, before = mouse.screen.hints.card, len(mouse.moves_made)
    press(window, "Ctrl+G")
    first, second, third = mouse.screen.session.adviser.suggestions
    assert card.options[1].accessibleName() == f"Second best. {'; '.join(second.labels)}"
    assert card.options[0].accessibleDescription() == first.reason
    shown = marks(mouse)
    press(window, "Down")
    assert mouse.screen.hints.moves == second.moves
    assert marks(mouse) != shown
    press(window, "Ctrl+G", "3", "Return")
    assert mouse.moves_made[before:] == list(third.moves)
    assert [request.seconds for request in requests] == [0.05]
    assert mouse.view.hasFocus()


def test_escape_leaves_the_table_as_it_was(window, mouse, requests):
    before = mouse.layout.pieces
    press(window, "Ctrl+G", "Esc")
    assert not mouse.screen.hints.card.isVisible()
    assert mouse.layout.pieces == before


def test_a_hint_keeps_up_with_a_player_who_follows_it_until_an_undo(window, mouse, requests):
    press(window, "Ctrl+G")
    first, *rest = mouse.screen.hints.moves
    mouse.perform(next(gesture for gesture in mouse.gestures if gesture.moves == (first,)))
    assert mouse.screen.hints.moves == tuple(rest)
    assert mouse.screen.hints.card.isVisible()
    press(window, "Ctrl+Z")
    assert (marks(mouse), mouse.screen.hints.card.isVisible()) == ((), False)


def test_a_move_made_meanwhile_calls_the_hint_off(mouse):
    click(mouse.screen.prompt.hint_button)
    mouse.perform(next(gesture for gesture in mouse.gestures if gesture.moves and gesture.piece))
    assert not mouse.screen.session.adviser.busy
    assert "hint" not in mouse.sentence


def test_a_hint_that_fails_says_why_and_is_not_counted(mouse, monkeypatch, qtbot):
    monkeypatch.setattr(fork_codec, "pack", lambda *_: 1 / 0)
    click(mouse.screen.prompt.hint_button)
    qtbot.waitUntil(lambda: mouse.sentence.startswith("There is no hint"))
    assert "ZeroDivisionError" in mouse.sentence
    assert internals.history_of(mouse.match).hints == 0


def test_a_hint_cannot_stray_from_a_guide(window, requests):
    window.learn("compania")
    screen = window.game.screen
    click(screen.tutor.card.next_button)
    press(window, "Ctrl+G")
    expected = screen.tutor.lesson.expected
    suggestions = screen.session.adviser.suggestions
    strays = [expected.isdisjoint(suggestion.moves) for suggestion in suggestions]
    press(window, str(strays.index(True) + 1), "Return")
    assert screen.prompt.sentence.text.startswith("First do what the note")


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_card_hides_nothing_that_it_points_at(window, sit_down, requests, game):
    players = min(count for count in find_game(game).info.player_counts if count > 1)
    match = engines.new_match(game, players, 3)
    history = internals.history_of(match)
    support.play_until(match, lambda m: len(history.answers) > 40 and len(m.decision.moves) > 6)
    mouse = sit_down(match)
    mouse.lift_curtain()
    press(window, "Ctrl+G")
    mouse.lift_curtain()
    card, view, boxes = mouse.screen.hints.card, mouse.view, 0
    for option in card.options:
        click(option)
        assert mouse.screen.room.contains(card.geometry())
        for box in (box for mark in marks(mouse) for box in mark.boxes):
            boxes += 1
            assert not view.on_screen(box).translated(view.pos()).intersects(card.geometry())
    assert boxes
