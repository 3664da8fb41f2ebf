"""What lies around and over a table: the prompt, the log, notes, hints and enlarged boards."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtTest import QTest

import engines
from desktop.bridge.workers import hints
from desktop.shell.game.prompt import Choice
from desktop.shell.settings import TEXT_SIZES
from desktop.table.diagram import draw_over
from desktop.table.layout import Piece
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width, wrapped
from desktop.table.parts.labels import Caption, Paragraph
from desktop.table.parts.sheets import ON_SHEET
from desktop.table.walkthrough import Step
from engines.registry import GAME_IDS
from tests import cases
from tests.table.inspection import hidden_controls, lines_of
from tests.table.positions import layout_at_rest, long_named, on_screen
from tests.table.test_fit import faults_around

SMALLEST, LAPTOP = (1024, 540), (1366, 768)


@pytest.fixture
def cut_on(monkeypatch):
    """Paint a widget, and give the lines that were cut short."""
    cut, write = [], Canvas._write_line

    def note(canvas, baseline, line, setting):
        cut.extend([line] * setting.is_cut)
        write(canvas, baseline, line, setting)

    def cut_on(widget):
        cut.clear()
        widget.grab()
        return list(cut)

    monkeypatch.setattr(Canvas, "_write_line", note)
    return cut_on


@pytest.mark.parametrize("text_size", [1, max(TEXT_SIZES.values())])
def test_the_smallest_window_holds_the_prompt_the_scores_and_the_curtain(qapp, cut_on, text_size):
    match = long_named("john_company", "most", "late")
    with on_screen(match) as resized:
        screen = resized(SMALLEST, text_size)
        choices = ["Seek more Debt", "Allocate the rest", "Ask a favor", "Finish allocating"]
        screen.prompt.offer([Choice(text, print, primary=text[0] == "F") for text in choices])
        screen.prompt.say(f"{match.seats[1].name} offers {match.seats[2].name} a deal. " * 2)
        qapp.processEvents()
        assert list(faults_around(screen)) == cut_on(screen.prompt) == cut_on(screen.ribbon) == []
        assert screen.prompt.buttons[-1].text() == choices[-1]
        screen.curtain.await_look(match.seats[1])
        button = screen.curtain.lift_button
        assert screen.curtain.rect().contains(
            QRect(button.mapTo(screen.curtain, QPoint()), button.size())
        )
        screen.scores.present("Game over", "The Company has failed.")
        assert screen.rect().contains(screen.scores.geometry())
        assert cut_on(screen.scores) == cut_on(screen.curtain) == []


@pytest.mark.parametrize("size", [SMALLEST, LAPTOP])
def test_every_line_of_the_log_has_the_height_that_it_needs(qapp, monkeypatch, size):
    sizes, write = [], Canvas._write_line
    with on_screen(cases.load("nomad_city_log_overlap")) as resized:
        screen = resized(size)
        screen.log_strip.click()
        qapp.processEvents()
        monkeypatch.setattr(Canvas, "_write_line", lambda *it: (sizes.append(it[3]), write(*it)))
        bar = screen.log.list.verticalScrollBar()
        for value in range(0, bar.maximum(), bar.pageStep()):
            bar.setValue(value)
            screen.log.list.grab()
    assert any(len(setting.lines) > 1 for setting in sizes)
    assert {(setting.style.size, setting.is_cut) for setting in sizes} == {(17, False)}


def test_a_resized_window_lays_its_table_again(sit_down, window, qtbot):
    mouse = sit_down(long_named("compania", "most", "late"))
    assert "log" not in {piece.id for piece in mouse.layout.pieces}
    window.resize(2560, 1080)
    qtbot.waitUntil(lambda: mouse.layout.bounds.w > 2500)
    assert "log" in {piece.id for piece in mouse.layout.pieces}
    assert mouse.view.on_screen(mouse.layout.bounds).width() >= 2555


def test_a_resize_leaves_a_warning_open(sit_down, window):
    mouse = sit_down(cases.load("compania-double-finish-skips-warning"))
    mouse.press("Finish")
    warning = mouse.sentence
    window.resize(1600, 1200)
    mouse.view.measure_room()
    assert mouse.layout.bounds.h > 1200
    assert (mouse.sentence, mouse.screen.prompt.buttons[-1].text()) == (warning, "Cancel")


def test_a_resize_leaves_the_focus_on_the_curtains_cancel(sit_down, window):
    mouse = sit_down(cases.load("moves-list-shows-blackmail"))
    mouse.screen.session.ask_to_look(mouse.screen.session.may_look[0])
    mouse.screen.curtain.cancel_button.setFocus()
    window.resize(1600, 1200)
    mouse.screen.settle()
    assert mouse.screen.curtain.cancel_button.hasFocus()


def test_a_paused_table_is_laid_again_too(sit_down, window):
    window.settings.change(animation_speed="normal")
    mouse = sit_down(long_named("compania", "fewest", "middle"))
    session = mouse.screen.session
    session.set_paused(True)
    session.play(mouse.match.decision.moves[:1])
    assert session.has_frames
    window.resize(1600, 1200)
    mouse.view.measure_room()
    assert mouse.layout.bounds.size == mouse.view.room and mouse.view.room[1] > 1200


def test_a_refusal_at_the_moment_of_play_leads_to_its_own_rule(sit_down):
    mouse = sit_down(long_named("compania", "fewest", "middle"))
    session, refusals = mouse.screen.session, []
    session.refused.connect(refusals.append)
    move = engines.Move("revenue", "toy_shop-1")
    session.play([move])
    assert [session.topic(it) for it in refusals] == [session.why_not(move).kind]


def test_a_click_or_a_key_enlarges_a_rivals_panel_and_goes_back(sit_down, window):
    mouse = sit_down(cases.load("compania-six-r8"))
    view, button = mouse.view, mouse.view.enlarger.button
    panel = mouse.layout.place_of("rival 3")
    small = view.on_screen(panel).width()
    by_mouse = partial(mouse.push, button), partial(mouse.push, mouse.screen.ribbon.back_button)
    for press, go_back in (by_mouse, [partial(QTest.keyClick, window, Qt.Key.Key_Z)] * 2):
        mouse.hover("rival 3")
        assert button.isVisible() and button.geometry().intersects(view.on_screen(panel))
        press()
        assert view.on_screen(panel).width() > 3 * small
        assert view.rect().contains(view.on_screen(panel))
        assert mouse.screen.ribbon.back_button.isVisible()
        go_back()
        assert view.on_screen(panel).width() == small


def test_a_resize_keeps_a_board_enlarged_and_leaves_no_piece_blurred(sit_down, window):
    mouse = sit_down(cases.load("nomad_city_late4"))
    view = mouse.view
    for size in SMALLEST, LAPTOP:
        window.resize(*size)
        mouse.wait()
        view.sharpen()
        view.measure_room()
        view.table.settle()
    assert {item.resolution for item in view.table.pieces.values()} == {view.fit}
    view.enlarger.step(1)
    board = view.enlarger.boards[0]
    window.resize(1600, 1200)
    mouse.screen.settle()
    assert view.zoom > 1 and view.sceneRect().contains(mouse.layout.place_of(board.id).rect)


def test_the_pointer_at_an_edge_scrolls_a_board_that_is_larger_than_the_view(sit_down, qtbot):
    mouse = sit_down(cases.load("pampero_late4"))
    view, board = mouse.view, mouse.layout.place_of("map")
    mouse.push(mouse.screen.ribbon.enlarge_button)
    assert view.sceneRect().top() > board.y and view.sceneRect().bottom() < board.bottom
    view.enlarger.point_at(view.on_table(QPointF(600, view.height() - 5)))
    qtbot.waitUntil(lambda: view.sceneRect().bottom() >= board.bottom - 3)
    view.enlarger.point_at(view.on_table(QPointF(600, 5)))
    qtbot.waitUntil(lambda: view.sceneRect().top() <= board.y + 3)


def test_a_carried_piece_stays_under_the_pointer_while_the_table_moves(sit_down):
    mouse = sit_down(cases.load("compania-six-r8"))
    view = mouse.view
    view.zoom_to(mouse.layout.place_of("mat"), (0, 0))
    mouse.lift(next(it.piece for it in mouse.gestures if it.target))
    item = view.table.pieces[view.controller.held.id]
    on_table, on_screen = item.pos(), view.mapFromScene(item.pos())
    view.pan_by(QPointF(0, 200))
    assert item.pos() != on_table
    assert (view.mapFromScene(item.pos()) - on_screen).manhattanLength() <= 2
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton)


def test_a_key_goes_through_every_board_and_escape_goes_back(sit_down, window):
    mouse = sit_down(cases.load("compania-six-r8"))
    view = mouse.view
    for board in view.enlarger.boards:
        QTest.keyClick(window, Qt.Key.Key_X)
        assert view.zoom >= 1.5 and view.sceneRect().contains(QPointF(*board.at)), board.id
    mouse.type(Qt.Key.Key_Escape)
    assert view.zoom == 1


def test_a_hint_brings_its_card_to_the_top_of_a_fan(qapp):
    layout = layout_at_rest(long_named("compania", "fewest", "middle"))
    lowest, *others = (it for it in layout.pieces if it.is_tucked and it.name)
    marked = draw_over(layout, [Step(range(1, 2), lowest, None, ())])
    heights = {piece.id: piece.z for piece in marked.pieces}
    assert lowest.z < others[0].z
    assert all(heights[lowest.id] > heights[other.id] for other in others)


def test_a_hints_step_that_is_not_yet_in_sight_is_not_marked(qapp):
    layout = layout_at_rest(long_named("john_company", "most", "middle"))
    now = layout.controls[0]
    later = replace(now, id="later", name="later")
    steps = [Step(range(1, 2), now, None, ()), Step(range(2, 3), later, None, ())]
    (diagram,) = (it.face for it in draw_over(layout, steps).pieces if it.id == "diagram")
    assert [mark.number for mark in diagram.marks] == ["1"]


def test_the_place_of_the_main_button_is_never_taken_by_undo(qapp):
    with on_screen(long_named("john_company", "fewest", "middle")) as resized:
        prompt = resized(LAPTOP).prompt
        prompt.offer([Choice("Continue", print, "check", primary=True)])
        qapp.processEvents()
        place = prompt.buttons[0].geometry()
        prompt.offer([])
        qapp.processEvents()
        assert not prompt.undo_button.geometry().intersects(place)


def test_text_grows_with_the_setting_as_far_as_its_box_allows(qapp):
    def height(face, text_size):
        return max(line.ink.h for line in lines_of(face, text_size))

    roomy, tight = Caption(300, 40, "Town Factory"), Caption(104, 40, "Town Factory")
    assert height(roomy, 1.5) == pytest.approx(1.5 * height(roomy, 1), abs=1)
    assert height(tight, 1.5) == height(tight, 1)
    assert height(Paragraph(200, 120, "Sell batteries for income."), 1.3) > height(roomy, 1)


def test_the_text_size_setting_reaches_the_table(qapp):
    with on_screen(long_named("compania", "most", "late")) as resized:
        pictures = []
        for text_size in (1, 1.5):
            screen = resized(LAPTOP, text_size)
            screen.settle()
            item = screen.view.table.pieces["yard heading"]
            pictures.append(item.sprite.pixmap().toImage())
        assert pictures[0] != pictures[1]
        # A zoom that settles meanwhile must not make it forget what it has yet to render.
        screen.view.table.set_text_size(1.15)
        screen.view.sharpen()
        screen.view.table.settle()
        assert not any(item.sprite.is_outdated for item in screen.view.table.pieces.values())


@pytest.mark.parametrize(
    "text", ["玩具店和面包房的建筑卡", "Hubertwolfeschlegelstein", "🎲🎲 a 🎲🎲🎲 dice"]
)
def test_text_wraps_without_spaces_and_loses_nothing(qapp, text):
    style = theme.sans(16)
    lines = wrapped(text, style, 60)
    assert len(lines) > 1 and all(text_width(line, style) <= 61 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_fleeting_piece_fades_in_time_or_under_the_pointer(sit_down, qtbot):
    mouse = sit_down(engines.new_match("compania", 1, seed=1))
    view, layout = mouse.view, mouse.layout
    for words, wear_off in (
        ("first", lambda: view._fading.start(1)),
        ("second", lambda: mouse.hover("deck")),
    ):
        at = layout.place_of("deck").centre
        bubble = Piece(words, Caption(200, 200, words), at, ON_SHEET, is_fleeting=True)
        spoken = replace(layout, pieces=[*layout.pieces, bubble])
        view.show_layout(spoken)
        assert words in view.table.pieces and view._fading.isActive()
        wear_off()
        qtbot.waitUntil(lambda words=words: words not in view.table.pieces)
        view.show_layout(spoken)
        assert words not in view.table.pieces


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_hint_covers_a_control(sit_down, window, qtbot, in_process, monkeypatch, game):
    monkeypatch.setattr(hints, "LEAST_SECONDS", 0)
    window.settings.change(thinking_time=0.05)
    window.resize(*SMALLEST)
    mouse = sit_down(long_named(game, "most", "middle"))
    screen, card = mouse.screen, mouse.screen.hints.card
    whole = screen.view.geometry()
    screen.view.enlarger.step(1)
    mouse.push(screen.prompt.hint_button)
    qtbot.waitUntil(card.isVisible, timeout=120_000)
    assert screen.view.zoom == 1
    for option in card.sheet.options:
        mouse.push(option)
        screen.view.measure_room()
        assert screen.room.contains(card.geometry())
        assert hidden_controls(screen, card) == []
    mouse.push(card.close_button)
    assert screen.view.geometry() == whole
