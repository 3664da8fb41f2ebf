"""A secret shows only after its owner has taken the screen."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QWidget

import engines
from desktop.bridge.session import Session
from desktop.bridge.storage.autosave import Autosave
from desktop.games.registry import presenter_for
from desktop.shell.settings import TEXT_SIZES
from desktop.table.sight import Sight
from engines.ai.coach.explainer import Step
from engines.ai.coach.hints import advise
from engines.ai.trials import variations
from engines.core import internals
from engines.core.seats import seats_for
from engines.registry import GAME_IDS, find_game
from tests import cases, support
from tests.conformance.playthrough import playthrough
from tests.scene import offered
from tests.shell.gestures import click, press, reply, sheets

WORLDS = range(1, 5)
SHARED = ["moves-list-shows-blackmail", "hint-shows-facedown-character", "jc-blackmail"]


def rows(model):
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def handed_out(session, tried):
    """All that the bridge gives the screen, with its answers to some moves that might be tried."""
    session.skip_frames()
    session.next_frame()
    prompt = session.prompt
    sight = Sight(
        session.view,
        session.audience.viewer,
        prompt=prompt and prompt[0],
        moves=session.offered,
        label=session.label,
        why_not=session.why_not,
        may_look=session.may_look,
    )
    layout = presenter_for(session.match.game)(session.components, session.seats).layout(sight)
    return {
        "view": session.view,
        "prompt": prompt,
        "offered": session.offered,
        "listed": rows(session.moves),
        "refusals": [session.why_not(move) for move in tried],
        "words": session.position_in_words(),
        "topic": session.topic(),
        "table": (layout.pieces, layout.gestures, layout.prompt),
    }


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_shared_screen_is_given_the_same_whatever_the_secrets(qapp, game):
    rules, compared = find_game(game), 0
    for variation, (players, _) in enumerate(variations(rules.info)):
        for number, match in playthrough(rules, variation).stops(one_in=3) if players > 1 else ():
            sessions = [Session(match.fork(None, seed)) for seed in (number, number + 1)]
            tried = support.all_moves(match)[-6:]
            one, other = (handed_out(session, tried) for session in sessions)
            assert one == other, support.prompt_of(match)
            if internals.sitting(match) is None:
                session = sessions[0]
                withheld = set(support.all_moves(session.match)) - set(session.offered)
                assert {move.aside_of for move in withheld} <= set(session.may_look)
            compared += 1
    assert compared


def surfaces(window):
    """Every word in the window, seen or spoken, and all that is on the table."""
    screen = window.game.screen
    screen.settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    widgets = screen.findChildren(QWidget)
    words = [(it.accessibleName(), it.accessibleDescription(), it.toolTip()) for it in widgets]
    words += [it.text() for it in widgets if isinstance(it, QAbstractButton | QLabel)]
    words += [it.text.toPlainText() for it in sheets(window)]
    layout, session = screen.view.layout_shown, screen.session
    return words, layout.pieces, layout.gestures, rows(session.moves), rows(session.log)


@pytest.fixture
def worlds(window, sit_down, monkeypatch):
    """What the window shows after `act`, with a case's secrets dealt in several ways."""
    monkeypatch.setattr(Autosave, "save", lambda self: None)  # A fork cannot be saved.

    def worlds(case, act):
        match = cases.load(case)
        for seed in WORLDS:
            act(sit_down(match.fork(None, seed)))
            yield surfaces(window)
            for sheet in sheets(window):
                sheet.close()

    return worlds


@pytest.mark.parametrize("key", ["Ctrl+E", "Ctrl+I", "Ctrl+G"])
@pytest.mark.parametrize("case", SHARED)
def test_no_list_text_or_hint_depends_on_a_secret(window, worlds, case, key):
    def ask(mouse):
        press(window, key)
        mouse.screen.session.drop_hint()

    first, *others = worlds(case, ask)
    assert others == [first] * len(others)


def test_the_open_list_does_not_name_the_next_seats_blackmail(window, sit_down):
    mouse = sit_down(cases.load("moves-list-shows-blackmail"))
    press(window, "Ctrl+E")
    mouse.press("Cast no more votes")
    assert mouse.wait().match.decision.seat == 0
    listed = mouse.screen.session.moves
    assert rows(listed) and not [row for row in rows(listed) if "Scandal" in row]
    press(window, "Ctrl+U")
    mouse.lift_curtain()
    assert "Play Scandal on Leadenhall Street" in rows(listed)


def look(mouse):
    screen = mouse.screen
    screen.look_action.trigger()
    for menu in screen.findChildren(QMenu):
        if menu.isVisible():
            mouse.pick(menu, "Amber")
    mouse.lift_curtain()


@pytest.mark.parametrize("case", SHARED[1:])
def test_a_look_shows_the_secret_and_leaves_no_trace_of_it(worlds, qtbot, case):
    def look_and_hand_back(mouse):
        look(mouse)
        mouse.hover("secret:0" if mouse.match.game == "john_company" else "use tactic")
        qtbot.waitUntil(mouse.view.loupe.isVisible)
        mouse.press("Done looking")

    first, *others = worlds(case, look)
    assert others != [first] * len(others)
    first, *others = worlds(case, look_and_hand_back)
    assert others == [first] * len(others)


def test_a_look_can_be_called_off(window, sit_down):
    mouse = sit_down(cases.load("jc-blackmail"))
    before = surfaces(window)[1:4]
    press(window, "Ctrl+U")
    assert mouse.screen.curtain.seat.name == "Amber"
    press(window, "Esc")
    assert not mouse.screen.curtain.isVisible() and surfaces(window)[1:4] == before


def test_a_hint_is_given_behind_the_curtain_and_played_in_the_open(window, sit_down, qtbot):
    window.settings.change(thinking_time=0.05)
    mouse = sit_down(cases.load("hint-shows-facedown-character"))
    session, card, made = mouse.screen.session, mouse.screen.hints.card, len(mouse.moves_made)
    press(window, "Ctrl+G")
    assert mouse.screen.curtain.seat.name == "Amber" and not session.adviser.busy
    mouse.lift_curtain()
    qtbot.waitUntil(card.isVisible, timeout=60_000)
    click(card.play_button)
    assert len(mouse.wait().moves_made) > made
    assert mouse.screen.curtain.isVisible() and mouse.screen.curtain.seat is None
    assert not card.isVisible() and card.sheet.options == card.sheet.words == []


def confirm(mouse):
    mouse.press("Confirm")
    if mouse.screen.prompt.sentence.is_refusal:
        mouse.press("Confirm anyway")


def last_to_plan(sit_down):
    mouse = sit_down(cases.load("held-enter-lifts-curtain-compania"))
    for _ in range(2):
        mouse.lift_curtain()
        mouse.click("square B")
        confirm(mouse)
    mouse.lift_curtain()
    mouse.click("square C")
    return mouse


def test_the_reveal_waits_until_everybody_is_back(window, sit_down):
    mouse = last_to_plan(sit_down)
    session, curtain = mouse.screen.session, mouse.screen.curtain
    told = session.log.rowCount()
    confirm(mouse)
    press(window, "Ctrl+K")
    assert mouse.wait().match.view(None).revealed
    assert (curtain.isVisible(), curtain.accessibleName()) == (True, "Call everybody back")
    assert [player.plan for player in session.view.players] == [None] * 3
    assert not [piece for piece in mouse.layout.pieces if piece.id.startswith("die on")]
    assert session.log.rowCount() <= told
    assert len(session.position_in_words()) == 1
    click(curtain.lift_button)
    assert mouse.wait().screen.session.view.revealed
    assert session.log.rowCount() == len(mouse.match.log(None))


@pytest.mark.parametrize("computer", range(3))
def test_all_that_follows_a_sitting_is_shown_wherever_a_computer_sits(sit_down, computer):
    seats = seats_for(["easy" if seat == computer else "human" for seat in range(3)])
    mouse = sit_down(engines.new_match("compania", 3, seed=2, seats=seats))
    session, calls = mouse.screen.session, []

    def is_over():
        logged, whole = list(session.log.entries()), mouse.match.log(session.audience.reader)
        if session.audience.is_recalled:
            assert logged == whole[: len(logged)]
            calls.append((session.view.phase, mouse.match.view(None).phase))
            assert session.view.revealed != mouse.match.view(None).revealed or len(calls) == 1
        else:
            assert logged == whole
        return mouse.match.view(None).round == 3

    mouse.play_until(is_over)
    assert len(calls) == 5 and all(shown != real for shown, real in calls)


def test_the_final_scores_wait_for_everybody_too(sit_down):
    match = support.play_to_end(engines.new_match("compania", 2, seed=3))
    match.rewind(len(support.moves_of(match)) - 1)
    mouse = sit_down(match)
    mouse.play_to_end()
    assert mouse.screen.curtain.isVisible() and not mouse.screen.scores.isVisible()
    mouse.lift_curtain()
    assert mouse.screen.scores.isVisible()


def test_a_rewind_within_a_sitting_asks_who_has_the_screen(window, sit_down):
    mouse = last_to_plan(sit_down)
    mouse.screen.rewind_requested.emit(len(mouse.moves_made) - 1)
    reply(window, "Play on from here")
    assert internals.sitting(mouse.match) == "plan 1"
    assert mouse.screen.curtain.isVisible() and mouse.screen.curtain.seat.name == "Vermilion"


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("size", [(1180, 640), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("key", ["Ctrl+L", "Ctrl+E", "Ctrl+T"])
def test_nothing_left_open_covers_the_curtains_button(window, sit_down, key, size, text_size):
    window.resize(*size)
    window.set_text_size(TEXT_SIZES[text_size])
    mouse = sit_down(cases.load("held-enter-lifts-curtain-compania"))
    mouse.lift_curtain()
    press(window, key)
    confirm(mouse)
    button = mouse.wait().screen.curtain.lift_button
    for corner in (QPoint(2, 2), button.rect().bottomRight() - QPoint(2, 2)):
        assert window.childAt(button.mapTo(window, corner)) is button


def test_a_look_is_plain_to_see_and_ends_with_escape(window, sit_down):
    mouse = sit_down(cases.load("jc-blackmail"))
    look(mouse)
    assert mouse.screen.ribbon.accessibleName() == "Only Amber should be looking"
    assert [button.text() for button in mouse.screen.prompt.buttons] == ["Done looking"]
    assert any(piece.id == "secret:0" and piece.detail for piece in mouse.layout.pieces)
    mouse.hover("secret:0")
    press(window, "Esc")
    assert mouse.screen.session.audience.reader is None
    assert not any(piece.id == "secret:0" for piece in mouse.layout.pieces)


def test_the_others_are_shown_the_steps_of_a_hint_that_they_missed(sit_down):
    mouse = sit_down(cases.load("hint-shows-facedown-character"))
    session, told = mouse.screen.session, mouse.screen.session.log.rowCount()
    look(mouse)
    (first, *_), ahead = offered(mouse.match, "reveal"), support.twin(mouse.match)
    ahead.play(first)
    hint, moves = advise(mouse.match, 0, 1), (first, ahead.decision.moves[0])
    suggestion = hint.suggestions[0]._replace(moves=moves, steps=(Step("Reveal", 2),))
    session.adviser.hint = hint._replace(suggestions=(suggestion,))
    session.play([first])
    assert session.audience.is_look
    mouse.wait().press("Done looking")
    assert session.audience.is_recalled and session.log.rowCount() == told
    assert session.view.players[0].cards.has_face_down
    mouse.lift_curtain()
    assert session.log.rowCount() == len(mouse.match.log(None)) > told


def test_nobody_undoes_what_the_curtain_hides(sit_down):
    mouse = sit_down(cases.load("held-enter-lifts-curtain-compania"))
    undo = mouse.screen.prompt.undo_button
    assert mouse.match.can_undo(0) and not undo.isEnabled()
    mouse.lift_curtain()
    confirm(mouse)
    click(undo)
    assert mouse.screen.curtain.seat.name == "Amber" and not undo.isEnabled()
