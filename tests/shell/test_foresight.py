"""Forecasts, previews, recaps, the log and looking back, as the window shows them."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QHoverEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import engines
from desktop.bridge.models import Role
from desktop.bridge.session import Session
from desktop.bridge.timeline import Past
from desktop.shell.game.log import LOOK_BACK
from desktop.shell.game.prompt import Choice
from desktop.table.paint.theme import Timing
from desktop.table.parts.marks import Changed, Spotlight
from desktop.table.parts.standings import ForecastBadge
from engines.core import internals
from engines.core.forecast import ENDED_NOW, Forecast
from engines.core.preview import Halt
from engines.core.standings import final_standings, standings
from engines.core.wording import Headline
from engines.registry import GAME_IDS
from tests import cases, support
from tests.scene import foresee
from tests.shell.gestures import click, press, sheets
from tests.table.positions import long_named


@pytest.fixture
def late(sit_down):
    return sit_down(cases.load("nomad_city_late4"))


def faces(mouse, kind):
    return {it.id: it.face for it in mouse.layout.pieces if isinstance(it.face, kind)}


def badges(mouse):
    return [face.figures for _, face in sorted(faces(mouse, ForecastBadge).items())]


def totals(model):
    return [model.index(model.rowCount() - 1, seat).data() for seat in range(model.columnCount())]


def texts(model):
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def spotlit(mouse):
    pieces = (getattr(item, "piece", None) for item in mouse.view.table.items())
    return [it.face.places for it in pieces if it and isinstance(it.face, Spotlight)]


def test_the_panels_the_ribbon_and_the_sheet_give_the_forecast(window, late):
    assert badges(late) == ["24", "26", "22", "38"]
    assert [face.leads for _, face in sorted(faces(late, ForecastBadge).items())] == [0, 0, 0, 1]
    assert late.screen.ribbon.scores_button.lines == ("If it ended now", "Dara leads by 12")
    click(late.screen.ribbon.scores_button)
    assert late.screen.scores.accessibleName() == "If it ended now. Dara leads by 12."
    assert totals(late.screen.session.scores) == ["24", "26", "22", "38"]


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("seats", ["fewest", "most"])
def test_every_panel_has_a_forecast_and_every_rivals_a_recap(sit_down, game, seats):
    mouse = sit_down(long_named(game, seats, "late"))
    ids, everybody = {it.id for it in mouse.layout.pieces}, range(len(mouse.match.forecast(0)))
    assert ids >= {f"forecast of {seat}" for seat in everybody}
    assert ids >= {f"recap of {seat}" for seat in everybody[1:]}


def test_a_setting_hides_the_rivals_forecasts_until_the_end(window, late):
    press(window, "Ctrl+,")
    sheets(window)[0].rival_forecasts.click()
    session = late.screen.session
    assert badges(late) == totals(session.scores) == ["24", "?", "?", "?"]
    assert late.screen.ribbon.scores_button.lines[1] == "Ada: 24"
    told = {it for move in session.offered for it in session.preview([move]).scores}
    known = {it for move in session.offered for it in foresee(late.match, move).scores}
    assert any("Dara" in it for it in known) and not any("Dara" in it for it in told)
    support.play_to_end(late.match)
    assert session.standings.cases[0].totals == late.match.result.scores


def test_a_drag_and_a_button_are_previewed_and_play_nothing(late):
    before = support.snapshot(late.match)
    drag = next(it for it in late.gestures if it.target and it.moves[0].verb == "place")
    said = late.preview(drag.target, carrying=drag.piece)
    assert said == " ".join([f"{drag.label}.", *foresee(late.match, *drag.moves).sentences])
    assert "If it ended now: " in said
    assert support.snapshot(late.match) == before


def test_a_button_is_previewed_once_the_pointer_moves_on_it(sit_down):
    mouse = sit_down(cases.load("compania-double-finish-skips-warning"))
    button, previews, at = mouse.screen.prompt.buttons[-1], mouse.screen.previews, QPointF(5, 5)
    QApplication.sendEvent(button, QHoverEvent(QEvent.Type.HoverMove, at, at, at))
    previews.show_now()
    assert previews.card.accessibleName().startswith("Finish. ")
    assert previews.card.geometry().bottom() < mouse.screen.prompt.y()
    QApplication.sendEvent(button, QEvent(QEvent.Type.Leave))
    assert previews.card.isHidden()


def test_a_rivals_changes_are_marked_until_the_player_acts(late):
    assert {"changed A-02", "changed E-03"} <= set(faces(late, Changed))
    late.perform(next(it for it in late.gestures if it.moves and it.moves[0].verb == "place"))
    assert late.match.decision.seat == 0
    assert not faces(late, Changed)


def test_the_curtain_gives_one_sentence_for_each_rival(sit_down):
    mouse = sit_down(cases.load("compania-hotseat7-recap"))
    curtain = mouse.screen.curtain
    names = [recap.name for _, recap in curtain.news]
    assert names and len(set(names)) == len(names) and curtain.seat.name not in names


def test_the_log_is_searched_and_filtered_by_seat(window, late):
    press(window, "Ctrl+L")
    log, whole = late.screen.log, late.match.log(0)
    QTest.keyClicks(log.search, "hq BUILDS")
    found = [it for it in whole if "HQ" in it.text and "builds" in it.text]
    assert texts(log.lines) == [it.text for it in found] != []
    assert all(log.lines.index(row, 0).data(Role.OPENS) for row in range(len(found)))
    log.search.clear()
    click(log.seats.chips[2])
    assert texts(log.lines) == [it.text for it in whole if it.seat == 2 or "Conrad" in it.text]
    log.hide()
    assert log.lines.rowCount() == len(whole)


def test_the_log_lies_beside_the_table_and_lights_the_place_that_a_line_names(window, late):
    press(window, "Ctrl+L")
    log = late.screen.log
    assert not log.geometry().intersects(late.view.geometry())
    row = max(n for n, it in enumerate(texts(log.lines)) if it == "Dara places influence on A-02.")
    log.list.setCurrentIndex(log.lines.index(row, 0))
    assert spotlit(late) == [(late.layout.place_of("A-02").inset(-6),)]
    log.hide()
    assert not spotlit(late)


def test_the_log_keeps_its_place_while_it_is_read_and_else_follows(window, late):
    press(window, "Ctrl+L")
    lines, session = late.screen.log.list, late.screen.session
    bar, move = lines.verticalScrollBar(), next(m for m in session.offered if m.verb == "place")
    session.play([move])
    late.wait()
    assert bar.value() == bar.maximum()
    lines.scrollTo(late.screen.log.lines.index(40, 0), lines.ScrollHint.PositionAtTop)
    for act in (session.undo, lambda: session.play([move])):
        act()
        late.wait()
        assert lines.indexAt(QPoint(1, 1)).row() == 40
    click(late.screen.log.latest_button)
    assert bar.value() == bar.maximum() and late.screen.log.latest_button.isHidden()


def test_no_line_of_the_log_lies_on_another(window, late):
    press(window, "Ctrl+L")
    lines, model = late.screen.log.list, late.screen.log.lines
    QApplication.processEvents()
    places = [lines.visualRect(model.index(row, 0)) for row in range(model.rowCount())]
    needed = [lines.sizeHintForRow(row) for row in range(model.rowCount())]
    assert [below.y() - above.y() for above, below in pairwise(places)] == needed[:-1]


def test_looking_back_shows_the_past_and_changes_nothing(window, late):
    before, now = support.snapshot(late.match), late.screen.session.view
    press(window, "Ctrl+L")
    log = late.screen.log
    log.list.setCurrentIndex(log.lines.index(texts(log.lines).index("Round 3 begins."), 0))
    click(log.buttons[LOOK_BACK])
    QApplication.processEvents()
    screen = window.page
    assert screen.view.layout_shown.ribbon.current == 3
    assert late.screen.session.paused
    assert not any(gesture.moves for gesture in screen.view.layout_shown.gestures)
    screen.transport.last.click()
    QApplication.processEvents()
    assert screen.past.snapshot().view == now
    press(window, "Esc")
    assert (window.page, late.screen.session.paused) == (late.screen, False)
    assert support.snapshot(late.match) == before


def test_the_past_is_the_same_whatever_a_rival_has_planned_in_secret():
    def remembered(dice):
        match = engines.new_match("compania", 2, seed=1)
        support.play_to_prompt(match, "plan")
        planner = match.decision.seat
        for _ in range(dice):
            match.play(next(it for it in match.decision.moves if it.amount == 1))
        support.play_until(match, lambda it: it.decision.seat != planner, confirm)
        past, seen = Past(match, 1 - planner, True), []
        for moment in range(past.length + 1):
            past.go_to(moment)
            shown = past.snapshot()
            seen.append((shown.view, list(shown.log), shown.standings, past.caption()))
        return seen

    def confirm(match):
        return next(it for it in match.decision.moves if it.verb == "confirm")

    assert remembered(1) == remembered(3)


def test_nobody_looks_back_while_the_screen_changes_hands(window, sit_down):
    mouse = sit_down(cases.load("compania-hotseat7-recap"))
    press(window, "Ctrl+B")
    assert window.page is mouse.screen
    mouse.lift_curtain()
    press(window, "Ctrl+B")
    assert window.page.past.snapshot().seat == mouse.match.decision.seat


def test_the_question_comes_back_after_a_refusal(late, qtbot, monkeypatch):
    monkeypatch.setattr(Timing, "REFUSAL", 0)
    monkeypatch.setattr(Timing, "LETTER", 0)
    question = late.sentence
    late.view.controller.refused.emit("Not that.")
    assert late.sentence == "Not that."
    qtbot.waitUntil(lambda: late.sentence == question)


def test_a_great_event_is_warned_of_and_pauses_play_until_it_is_acknowledged(sit_down, qtbot):
    screen = sit_down(cases.load("1813-fails")).screen
    assert "fails at Revenue" in screen.alerts.text
    while not (screen.banner.isVisible() and "failed" in screen.banner.headline.title):
        if screen.banner.isVisible():
            screen.banner.button.click()
        else:
            screen.session.play([screen.session.match.decision.moves[-1]])
        qtbot.waitUntil(lambda: screen.is_waiting)
    assert screen.scores.isHidden() and "fails at Revenue" not in screen.alerts.text
    assert screen.ribbon.scores_button.lines[0] == "If the Company fails"
    assert not any(gesture.moves for gesture in screen.view.layout_shown.gestures)
    screen.show_scores()
    assert screen.scores.accessibleName().startswith("If the Company fails")
    shown = screen.banner.headline
    screen.view.setFocus()
    press(screen.window(), "Return")
    assert screen.banner.isHidden() or screen.banner.headline != shown


def test_going_back_takes_a_banner_down(late):
    late.screen.session.play([next(it for it in late.screen.session.offered if it.verb == "place")])
    late.screen.banner.announce(Headline("The last round", "It has begun."))
    late.screen.session.undo()
    assert late.screen.banner.isHidden() and late.gestures


def test_one_undo_takes_back_all_the_moves_of_one_gesture(late):
    before = support.snapshot(late.match)
    late.perform(
        next(it for it in late.gestures if len(it.moves) > 1 and it.moves[0].verb == "lift")
    )
    late.screen.session.undo()
    assert support.snapshot(late.match) == before


def test_the_forecast_keeps_up_with_a_move_that_is_being_played_out(qapp):
    match = engines.new_match("pampero", 1, seed=3)
    session, bot, gains = Session(match), engines.bot("normal", 1), 0
    while match.decision is not None and gains < 3:
        move = bot.choose(match)
        promised = internals.preview_of(match, [move], 0)
        session.play([move])
        rivals = [it for it in iter(session.next_frame, None) if it.line.event.facts.get("company")]
        if promised.halt is Halt.DONE and rivals[:1] and rivals[0].line.event.kind == "played":
            assert rivals[0].standings.cases[0].totals == promised.after.totals
            gains += promised.after.totals != promised.before.totals
    session.close()
    assert gains == 3


def test_only_the_winner_of_a_tie_keeps_the_cup():
    match = cases.load("nomad_city_late4")
    level = Forecast({ENDED_NOW: tuple({"other": it} for it in (35, 35, 3, 4))})
    wording = internals.setup_of(match).wording
    assert standings(wording, level).cases[0].leaders == (0, 1)
    assert standings(wording, level).headline == "Ada and Beatrix tie on 35"
    assert final_standings(wording, level, (1,)).cases[0].leaders == (1,)


def test_undo_stays_where_it_is_whatever_is_offered(late):
    prompt, places = late.screen.prompt, set()
    for count in range(4):
        prompt.offer([Choice(f"Pay {n} batteries to the bank", print) for n in range(count)])
        QApplication.processEvents()
        places.add(prompt.undo_button.geometry().getRect())
    assert len(places) == 1


def test_a_warning_goes_with_its_buttons(sit_down, qtbot, monkeypatch):
    monkeypatch.setattr(Timing, "REFUSAL", 0)
    monkeypatch.setattr(Timing, "LETTER", 0)
    mouse = sit_down(cases.load("compania-double-finish-skips-warning"))
    question = mouse.sentence
    mouse.press("Finish")
    mouse.screen.show_rivals_forecasts(False)
    qtbot.wait(20)
    assert mouse.sentence == question


def test_a_look_back_obeys_the_setting_at_once(window, late):
    press(window, "Ctrl+B", "Ctrl+,")
    sheets(window)[0].rival_forecasts.click()
    assert window.page.ribbon.scores_button.lines[1] == "Ada: 24"


def test_the_position_in_words_has_the_forecast_and_the_news(late):
    words = late.screen.session.position_in_words()
    assert "If it ended now: Ada 24, Beatrix 26, Conrad 22 and Dara 38." in words
    assert any(line.startswith("Dara played Texas") and "Mercenary HQ" in line for line in words)


def test_the_list_of_moves_previews_the_chosen_line(window, late):
    press(window, "Ctrl+E")
    moves, previews = late.screen.session.moves, late.screen.previews
    row = next(n for n, move in enumerate(moves.moves) if move.verb == "place")
    late.screen.move_list.list.setCurrentIndex(moves.index(row))
    previews.show_now()
    assert previews.card.accessibleName().startswith(moves.index(row).data())
    late.screen.move_list.hide()
    assert previews.card.isHidden()


def test_the_score_sheet_keeps_clear_of_an_open_log(late):
    screen = late.screen
    screen.show_scores()
    click(screen.log_strip)
    assert screen.log.isVisible() and screen.scores.isVisible()
    assert not screen.scores.geometry().intersects(screen.log.geometry())
