import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

import engines
from desktop.shell.game.log import LOOK_UP
from engines import Seat
from engines.compania.vocabulary import Prompt
from tests import support
from tests.shell.gestures import click, press, sheets


@pytest.fixture
def mouse(sit_down):
    return sit_down(support.play_to_prompt(engines.new_match("compania", 1, 2), Prompt.PLAN))


def section(window):
    (reader,) = sheets(window)
    return reader.contents.currentIndex().data()


def test_f1_opens_the_rules_at_the_current_step(window, mouse):
    press(window, "F1")
    assert section(window) == "Planning"


def test_a_refusal_leads_to_its_rule(window, sit_down):
    match = engines.new_match("compania", 1, 2)
    mouse = sit_down(support.play_to_prompt(match, Prompt.COMPANY))
    mouse.click(f"{match.view(0).investments[0].tile}:gamma")
    click(mouse.screen.prompt.why_button)
    assert section(window) == "Investing"


def test_a_line_of_the_log_leads_to_its_rule(window, mouse):
    press(window, "Ctrl+L")
    log = mouse.screen.log
    log.list.setCurrentIndex(log.lines.index(log.lines.rowCount() - 1, 0))
    assert log.list.currentIndex().data().startswith("Saboteurs roll")
    click(log.buttons[LOOK_UP])
    assert section(window) == "Solo"


def test_a_search_narrows_the_rules_and_the_gallery(window):
    window.set_up("compania")
    click(window.page.rules)
    (reader,) = sheets(window)
    QTest.keyClicks(reader.search, "SHIPYARD")
    assert "The Area Phase" in reader.contents.model().stringList()
    assert "Planning" not in reader.contents.model().stringList()
    assert reader.page.extraSelections()
    assert reader.gallery.showcase.detail.title == "Shipyard"
    QTest.keyClicks(reader.search, " zeppelin")
    assert reader.page.toPlainText() == "No rule has those words."


def test_the_position_is_available_as_text(window, mouse):
    press(window, "Ctrl+I")
    (sheet,) = sheets(window)
    assert "Round 1 of 9" in sheet.text.toPlainText()
    assert "Town Factory" in sheet.text.toPlainText()


def test_larger_text_makes_room_for_itself(window, mouse):
    before = mouse.screen.prompt.height()
    window.show_settings()
    (sheet,) = sheets(window)
    click(sheet.text_size.chips["largest"])
    assert mouse.screen.prompt.height() == pytest.approx(before * 1.25, abs=1)
    assert window.settings.settings.text_size == "largest"


def test_names_in_any_script_stay_plain_text(window, sit_down):
    names = ["<b>Ada</b> & co", "赤瀬 🎲", "{seat} مرحبا"]
    seats = [
        Seat(name, colour) for name, colour in zip(names, ("jade", "plum", "ivory"), strict=True)
    ]
    mouse = sit_down(
        support.play_to_prompt(engines.new_match("compania", 3, 1, seats=seats), "plan")
    )
    assert mouse.screen.curtain.lift_button.text() == "I am <b>Ada</b> && co"
    lines = [entry.text for entry in mouse.screen.session.log.entries()]
    assert lines[:3] == [f"{name} has picked." for name in names]
    assert not [label for label in window.findChildren(QLabel) if "Ada" in label.text()]
