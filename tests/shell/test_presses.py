"""One press is one action."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyle

import engines
from desktop.shell.game import prompt
from desktop.shell.page.screen import GamePage
from engines.core.seats import seats_for
from engines.registry import GAME_IDS, find_game
from tests import cases, support
from tests.bridge.saved import saved_game
from tests.shell.gestures import click, press, sheets
from tests.table.impatient import (
    CONTROL,
    DELIBERATE,
    ENTER,
    HASTY,
    PLAIN,
    Doubling,
    Holding,
    click_on_screen,
    double_click,
    hold,
)
from tests.table.mouse import Mouse

LAST_MOVES = 45
FEWER = {"john_company": 12}
"""Random gestures spend many moves on the terms of deals."""
IMPATIENT = pytest.mark.parametrize("impatient", [Doubling, Holding])


def main_button(mouse):
    return mouse.screen.prompt.buttons[-1]


def nearly_over(game, humans):
    """The last moves of a random game, for one person and a computer or for three people."""
    seats = seats_for(["human"] * 3 if humans == 3 else ["human", "random"])
    assert len(seats) in find_game(game).info.player_counts
    match = support.play_to_end(engines.new_match(game, len(seats), seed=7, seats=seats))
    match.rewind(len(support.moves_of(match)) - FEWER.get(game, LAST_MOVES))
    return match


@pytest.mark.parametrize("humans", [1, 3])
@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.usefixtures("blank_pieces", "in_process", "unwritten_saves")
def test_a_game_ends_alike_with_presses_single_doubled_or_held(window, game, humans):
    start, endings = nearly_over(game, humans), []
    window.setUpdatesEnabled(False)
    for player in (Mouse, Doubling, Holding):
        window.play(support.twin(start))
        mouse = player(window.game.screen).wait()
        mouse.play_to_end(seed=1)
        mouse.lift_curtain()
        assert mouse.screen.scores.isVisible()
        endings.append((mouse.moves_made, mouse.match.result))
    assert endings[1:] == [endings[0]] * 2


@IMPATIENT
@pytest.mark.parametrize("speed", ["instant", "fast"])
@pytest.mark.parametrize(
    ("case", "label"),
    [("double-colony-pay", "Pay as proposed"), ("double-john_company-offer", "Offer these terms")],
)
def test_a_button_does_not_press_the_one_that_takes_its_place(
    window, impatient, speed, case, label
):
    window.settings.change(animation_speed=speed)
    window.play(cases.load(case))
    mouse = impatient(window.game.screen).wait()
    gesture = next(gesture for gesture in mouse.gestures if gesture.label == label)
    before = mouse.moves_made
    mouse.press(label)
    assert mouse.wait().moves_made == [*before, *gesture.moves]


@IMPATIENT
@pytest.mark.parametrize(
    "case", ["compania-double-finish-skips-warning", "double-nomad_city-pass-anyway"]
)
def test_a_warning_outlasts_the_press_that_raised_it(sit_down, impatient, case):
    mouse = impatient(sit_down(cases.load(case)).screen)
    (gesture,) = [gesture for gesture in mouse.gestures if gesture.warning]
    before = mouse.moves_made
    mouse.press(gesture.label)
    assert (mouse.sentence, mouse.moves_made) == (gesture.warning, before)


def test_a_third_click_and_an_unsteady_hand_count_as_the_same_press(window, sit_down):
    mouse = sit_down(cases.load("compania-double-finish-skips-warning"))
    at = main_button(mouse).mapToGlobal(main_button(mouse).rect().center())
    for shift, after in ((0, DELIBERATE), (8, 220), (0, 220), (0, 220)):
        click_on_screen(window, at + QPoint(shift, 0), after)
    assert main_button(mouse).text() == "Cancel"
    click_on_screen(window, at, QApplication.doubleClickInterval())
    assert (main_button(mouse).text(), mouse.match.result) == ("Finish", None)


def test_quick_presses_of_different_things_or_of_a_key_all_count(window, sit_down):
    mouse = sit_down(engines.new_match("compania", 1, seed=4))
    mouse.play_until(lambda: support.prompt_of(mouse.match) == "plan")
    for square in "AB":
        at = mouse.view.viewport().mapToGlobal(mouse.spot(f"square {square}"))
        click_on_screen(window, at, HASTY if square == "B" else DELIBERATE)
    assert [move.target for move in mouse.moves_made[-2:]] == ["A", "B"]
    made = len(mouse.moves_made)
    for _ in range(2):
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Z, CONTROL)
    assert len(mouse.moves_made) == made - 2


def test_quick_clicks_turn_a_die_in_hand(sit_down):
    mouse = sit_down(engines.new_match("compania", 1, seed=4))
    mouse.play_until(lambda: support.prompt_of(mouse.match) == "plan")
    double_click(mouse.view.viewport(), mouse.spot("die"), clicks=3)
    assert mouse.view.controller.held.dial == 3


def test_a_held_enter_does_not_lift_the_next_seats_curtain(window, sit_down):
    mouse = sit_down(cases.load("held-enter-lifts-curtain-compania"))
    mouse.lift_curtain()
    press(window, "Ctrl+E")
    hold(window, ENTER, meanwhile=mouse.wait)
    assert mouse.screen.curtain.isVisible() and mouse.screen.curtain.seat.name == "Cobalt"


def strike(window, *events):
    """Each is a press or a release of Enter and its time, with no repeat flagged."""
    for is_press, time in events:
        kind = QEvent.Type.KeyPress if is_press else QEvent.Type.KeyRelease
        event = QKeyEvent(kind, ENTER, PLAIN)
        event.setTimestamp(time)
        QApplication.sendEvent(window.focusWidget(), event)
        QApplication.processEvents()


@pytest.mark.parametrize(
    ("release", "again", "lifts"), [(1050, 1120, False), (1600, 1600, False), (1050, 1600, True)]
)
def test_nor_does_a_key_that_bounces_or_repeats_unflagged(window, sit_down, release, again, lifts):
    mouse = sit_down(cases.load("held-enter-lifts-curtain-compania"))
    mouse.lift_curtain()
    press(window, "Ctrl+E")
    strike(window, (True, 1000), (False, release), (True, again))
    assert mouse.match.decision.seat == 1
    assert mouse.screen.curtain.isVisible() != lifts


def test_a_held_key_still_types_and_moves(window):
    hold(window, Qt.Key.Key_Right)
    assert window.library.boxes[4].lit
    window.set_up("compania")
    window.page.seed.setText("123456")
    window.page.seed.setFocus()
    hold(window, Qt.Key.Key_Backspace)
    assert window.page.seed.text() == "12"


def test_a_held_key_goes_through_one_screen_or_sheet_only(window):
    hold(window, ENTER)
    assert isinstance(window.page, GamePage)
    window.show_settings()
    hold(window, Qt.Key.Key_Escape)
    assert sheets(window) == [] and isinstance(window.page, GamePage)


def test_a_double_click_on_a_saved_game_resumes_it(window):
    path = saved_game()
    window.show_all_saves()
    rows = window.page.list
    double_click(rows.viewport(), rows.visualRect(window.saved.index(0)).center())
    assert window.game.autosave.is_kept_in(path)


class SingleClickStyle(QProxyStyle):
    """As KDE's setting makes it."""

    def styleHint(self, hint, *rest):
        is_asked = hint == QStyle.StyleHint.SH_ItemView_ActivateItemOnSingleClick
        return 1 if is_asked else super().styleHint(hint, *rest)


def test_a_listed_move_is_played_by_a_double_click_and_never_by_one(window, sit_down):
    mouse = sit_down(cases.load("double-colony-pay"))
    rows, before, style = mouse.screen.move_list.list, mouse.moves_made, SingleClickStyle()
    rows.setStyle(style)
    press(window, "Ctrl+E")
    row = rows.visualRect(rows.model().index(1)).center()
    mouse.click_at(rows.viewport(), row)
    assert mouse.moves_made == before
    move = mouse.screen.session.moves.moves[1]
    double_click(rows.viewport(), row, mouse.wait, clicks=3)
    assert mouse.moves_made == [*before, move]
    rows.setStyle(None)


def test_enter_plays_a_listed_move_where_the_list_does_not_signal_it(window, sit_down):
    """As on macOS."""
    mouse = sit_down(cases.load("double-colony-pay"))
    press(window, "Ctrl+E")
    before, move = mouse.moves_made, mouse.screen.session.moves.moves[0]
    mouse.screen.move_list.list.blockSignals(True)
    press(window, "Return")
    assert mouse.moves_made == [*before, move]


def test_a_double_click_on_a_reply_does_not_reach_the_screen_behind(window):
    window.show_controls()
    (sheet,) = sheets(window)
    done, box = sheet.buttons["Done"], window.library.boxes[2]
    middle = box.mapToGlobal(box.rect().center())
    sheet.move(sheet.pos() + middle - done.mapToGlobal(done.rect().center()))
    double_click(done)
    assert (sheets(window), window.page) == ([], window.library)
    click(box)
    assert isinstance(window.page, GamePage)


def test_a_dropped_click_does_not_move_the_focus_either(window):
    double_click(window.library.statistics)
    assert window.focusWidget() is window.page.back


def test_two_taps_of_enter_do_not_pass_two_curtains(window, sit_down):
    mouse = sit_down(cases.load("held-enter-lifts-curtain-compania"))
    mouse.play_until(lambda: mouse.screen.session.audience.is_recalled)
    strike(window, (True, 1000), (False, 1050))
    mouse.wait()
    strike(window, (True, 1300))
    assert mouse.screen.curtain.isVisible() and mouse.screen.curtain.seat is not None


@pytest.mark.parametrize(
    ("to_notice", "to_react", "clicks"), [(0, 9000, 0), (0, 0, 1), (9000, 9000, 1)]
)
def test_a_click_meant_for_skip_does_not_press_what_replaces_it(
    qtbot, monkeypatch, to_notice, to_react, clicks
):
    bar, pressed = prompt.PromptBar(), []
    qtbot.addWidget(bar)
    bar.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    monkeypatch.setattr(prompt, "REACTION", to_notice)
    bar.offer([prompt.Choice("Skip", print, is_fleeting=True)])
    monkeypatch.setattr(prompt, "REACTION", to_react)
    bar.offer([prompt.Choice("End turn", lambda: pressed.append(None))])
    QTest.mouseClick(bar.buttons[0], Qt.MouseButton.LeftButton)
    assert len(pressed) == clicks
