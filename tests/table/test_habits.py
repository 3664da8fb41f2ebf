"""What a player learns at one table holds at the others."""

import pytest
from PySide6.QtCore import Qt

import engines
from desktop.shell.setup.seating import Seating
from desktop.table.sketch import VISITED
from engines.core.seats import seats_for
from engines.registry import GAME_IDS
from tests import cases
from tests.shell.gestures import press
from tests.table.positions import long_named

pytestmark = pytest.mark.usefixtures("in_process", "unwritten_saves")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_look_at_a_rival_ends_by_escape_or_the_main_button(sit_down, window, game):
    mouse = sit_down(long_named(game, "most", "middle"))
    mouse.lift_curtain()
    made = len(mouse.moves_made)
    visit = next(
        it
        for it in mouse.gestures
        if VISITED in it.draft or (it.piece.startswith("family:") and not it.moves)
    )
    for leave in (lambda: mouse.type(Qt.Key.Key_Escape), lambda: press(window, "Ctrl+Return")):
        mouse.click(visit.piece)
        (main,) = (it for it in mouse.wait().gestures if it.primary)
        assert main.goes_back and not main.moves
        leave()
        assert main not in mouse.wait().gestures and len(mouse.moves_made) == made


def test_the_score_sheet_closes_by_its_keys_wherever_the_focus_is(sit_down, window):
    mouse = sit_down(cases.load("colony-activate"))
    made = len(mouse.moves_made)
    for key in ("Esc", "Ctrl+T", "Ctrl+Return"):
        press(window, "Ctrl+T")
        assert mouse.screen.scores.isVisible()
        mouse.view.setFocus()
        press(window, key)
        assert mouse.screen.scores.isHidden() and len(mouse.moves_made) == made


def test_the_final_sheets_buttons_keep_clear_of_its_edge(sit_down):
    match = engines.new_match("colony", 2, seed=1, seats=seats_for(["human", "easy"]))
    bot = engines.bot("normal", seed=1)
    while match.decision is not None:
        match.play(bot.choose(match))
    sheet = sit_down(match).screen.scores
    assert sheet.rematch_button.isVisible() and sheet.close_button.x() >= sheet.px(40)


def test_an_added_player_is_as_strong_as_the_last_rival(qtbot):
    seating = Seating([2, 3, 4], ())
    qtbot.addWidget(seating)
    seating.seat(seats_for(["human", "easy"]))
    seating.vacancies[2].click()
    assert [seat.player for seat in seating.seats] == ["human", "easy", "easy"]


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("rival", ["human", "easy"])
def test_the_prompt_names_who_is_asked_only_on_a_shared_screen(sit_down, game, rival):
    mouse = sit_down(engines.new_match(game, 3, seed=1, seats=seats_for(["human", rival, rival])))
    mouse.lift_curtain()
    name = mouse.match.seats[mouse.match.decision.seat].name
    assert mouse.screen.prompt.sentence.accessibleName().startswith(name) == (rival == "human")
