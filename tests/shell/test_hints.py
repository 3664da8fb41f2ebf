import pytest

import engines
from desktop.bridge.workers import hints
from desktop.bridge.workers.worker_client import WorkerClient
from desktop.bridge.workers.worker_process import Worker
from desktop.shell.game.prompt import Choice
from desktop.table.diagram import DIAGRAM
from engines.ai.coach.explainer import Fact, Step
from engines.ai.levels import budget_for
from engines.compania.vocabulary import Prompt
from engines.core import fork_codec, internals
from engines.registry import GAME_IDS, find_game
from engines.scenarios.notation import notation
from engines.scenarios.scenario import Kind, Scenario, Tip
from tests import support
from tests.shell.gestures import click, press

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def hasty(window, monkeypatch):
    monkeypatch.setattr(hints, "LEAST_SECONDS", 0)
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
    assert marks(mouse)
    click(card.play_button)
    assert mouse.moves_made[before:] == list(moves)
    assert not card.isVisible()
    window.game.autosave.flush()
    assert internals.history_of(engines.load(window.game.autosave.slot.path)).hints == 1


def test_a_hint_works_by_keyboard_and_has_names(window, mouse, requests):
    card, before = mouse.screen.hints.card, len(mouse.moves_made)
    press(window, "Ctrl+G")
    first, second, third = mouse.screen.session.adviser.suggestions
    options = card.sheet.options
    assert options[1].accessibleName().startswith(f"2. {second.title}. ")
    assert options[0].accessibleDescription() == first.reason
    assert {fact.text for fact in first.leads_to} <= set(card.sheet.words)
    shown = marks(mouse)
    press(window, "Down")
    assert mouse.screen.hints.moves == second.moves
    assert marks(mouse) != shown
    press(window, "Ctrl+G", "3", "Return")
    assert mouse.moves_made[before:] == list(third.moves)
    assert [request.budget for request in requests] == [budget_for(0.05)]
    assert mouse.view.hasFocus()


def test_escape_leaves_the_table_as_it_was(window, mouse, requests):
    before = mouse.layout.pieces
    press(window, "Ctrl+G", "Esc")
    mouse.view.measure_room()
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


def test_a_note_says_why_it_differs_from_a_hint_which_cannot_be_played(window, mouse, requests):
    screen, tutor = mouse.screen, mouse.screen.tutor
    press(window, "Ctrl+G")
    hinted = screen.session.adviser.suggestions[0].moves
    other = next(it for it in mouse.match.decision.moves if it not in hinted)
    for move, text in ((hinted[0], "Do it."), (other, "Do it.\nIt shows a rule.")):
        words = {"title": "A", "text": "Do it.", "unlike_hint": "It shows a rule."}
        tip = Tip(id="a", expects=(notation(move),), **words)
        tutor.teach(Scenario(kind=Kind.LESSON, title="A", tips=(tip,)), ())
        screen.refresh()
        assert tutor.card.text.text() == text
    before = mouse.moves_made
    screen.hints.card.played.emit(0)
    assert mouse.moves_made == before and mouse.sentence.startswith("First do what the note")


def test_thinking_longer_tries_more_and_is_no_second_hint(window, mouse, requests):
    press(window, "Ctrl+G")
    card, adviser = mouse.screen.hints.card, mouse.screen.session.adviser
    first = adviser.hint
    click(card.longer_button)
    click(card.longer_button)
    assert [it.budget for it in requests] == [20, 60, 180]
    assert requests[1].kept == [it.moves for it in first.suggestions]
    assert card.status == f"{adviser.hint.basis.trials} trials of each"
    assert not card.longer_button.isEnabled()
    assert internals.history_of(mouse.match).hints == 1


def test_a_plan_is_set_up_and_compared_before_either_is_played(window, mouse, requests):
    press(window, "Ctrl+G")
    card, adviser = mouse.screen.hints.card, mouse.screen.session.adviser
    before, table = support.snapshot(mouse.match), mouse.screen.session.view
    click(card.own_button)
    assert not marks(mouse) and not card.compare_button.isEnabled()
    mouse.click("square B")
    mouse.click("square C")
    click(mouse.screen.prompt.undo_button)
    (placed,) = adviser.sandbox.moves
    assert mouse.screen.session.view != table
    mouse.press("Confirm")
    mouse.press("Confirm anyway")
    compared = adviser.comparison
    assert support.snapshot(mouse.match) == before and mouse.screen.session.view == table
    assert compared.own.moves[0] == placed and len(compared.own.moves) == 2
    assert compared.advised.moves == adviser.hint.suggestions[0].moves
    assert card.sheet.options[3].isChecked() and compared.verdict in card.sheet.words
    made = len(mouse.moves_made)
    click(card.play_own_button)
    assert mouse.moves_made[made : made + 2] == list(compared.own.moves)


def test_nothing_can_be_played_where_compare_was_until_the_comparison_is_there(mouse, qtbot):
    card = mouse.screen.hints.card
    click(mouse.screen.prompt.hint_button)
    qtbot.waitUntil(card.isVisible, timeout=PATIENCE)
    click(card.own_button)
    mouse.click("square B")
    click(card.compare_button)
    assert card.play_button.isHidden() and not card.compare_button.isEnabled()
    assert not any(gesture.moves for gesture in mouse.gestures)
    qtbot.waitUntil(card.play_own_button.isVisible, timeout=PATIENCE)
    assert any(it.startswith("The coach finished your move") for it in card.sheet.words)


def test_the_bulb_keeps_its_place_whatever_the_choices(mouse):
    prompt = mouse.screen.prompt
    place = prompt.hint_button.geometry()
    prompt.offer([Choice("A long choice", print), Choice("Another", print)])
    prompt.layout().activate()
    assert prompt.hint_button.geometry() == place


def test_escape_leaves_a_move_that_is_tried_and_keeps_the_hint(window, mouse, requests):
    press(window, "Ctrl+G")
    # The table makes way for the card now, and not whenever its timer runs out.
    mouse.view.measure_room()
    shown, before = marks(mouse), support.snapshot(mouse.match)
    click(mouse.screen.hints.card.own_button)
    mouse.click("square B")
    press(window, "Esc")
    assert marks(mouse) == shown and support.snapshot(mouse.match) == before


def test_a_hint_asked_for_during_the_reveal_is_a_new_one(window, mouse, requests):
    press(window, "Ctrl+G")
    session, card = mouse.screen.session, mouse.screen.hints.card
    session.play_plan(session.adviser.hint.suggestions[0].moves)
    session.ask_for_hint()
    mouse.screen.settle()
    titles = [it.title for it in session.adviser.hint.suggestions]
    assert [it.row[:2] for it in card.sheet.options] == list(zip("123", titles, strict=False))
    assert card.isVisible() and card.play_button.text() == "Play hint"


def test_the_card_holds_a_plan_of_ten_steps_in_a_small_window(window, mouse, requests):
    window.resize(1366, 740)
    press(window, "Ctrl+G")
    adviser, card = mouse.screen.session.adviser, mouse.screen.hints.card
    best, *rest = adviser.hint.suggestions
    steps = [Step(f"Put a 3 on the space in column {n}, to win it alone", 0) for n in range(9)]
    facts = (Fact("You build the Grand Workshop next round in 9 of 16 trials, against 2."),) * 5
    steps.append(Step("Confirm the plan", len(best.moves)))
    long = best._replace(steps=tuple(steps), leads_to=facts, costs="3 Kilogold", gives="1 card")
    adviser.hint = adviser.hint._replace(suggestions=(long, *rest))
    mouse.screen.settle()
    assert steps[8].text in card.sheet.words
    assert mouse.screen.room.contains(card.geometry()) and not card.sheet.is_scrolled


@pytest.mark.parametrize("game", GAME_IDS)
def test_any_game_shows_its_hints_and_compares_a_move(window, sit_down, requests, game):
    players = min(count for count in find_game(game).info.player_counts if count > 1)
    match = engines.new_match(game, players, 3)
    history = internals.history_of(match)
    support.play_until(match, lambda m: len(history.answers) > 40 and len(m.decision.moves) > 6)
    mouse = sit_down(match)
    mouse.lift_curtain()
    press(window, "Ctrl+G")
    mouse.lift_curtain()
    card, session, drawn = mouse.screen.hints.card, mouse.screen.session, []
    for option in card.sheet.options:
        click(option)
        drawn += marks(mouse)
    assert drawn and not card.geometry().intersects(mouse.view.geometry())
    before = support.snapshot(match)
    click(card.own_button)
    gesture = next(gesture for gesture in reversed(mouse.gestures) if gesture.moves)
    session.play(gesture.moves)
    session.adviser.compare()
    assert session.adviser.comparison.own.moves[0] == gesture.moves[0]
    assert support.snapshot(match) == before
