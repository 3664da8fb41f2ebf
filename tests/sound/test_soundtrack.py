"""Which cues a table plays, and when it keeps quiet."""

import json
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import engines
from desktop.games.registry import presenter_for
from desktop.sound.cues import SIGNALS, Cue
from desktop.table.paint.theme import Motion
from engines.core.seats import seats_for
from engines.registry import GAME_IDS
from tests import cases
from tests.shell.gestures import click, press, sheets

pytestmark = pytest.mark.usefixtures("in_process", "unwritten_saves")


@pytest.fixture
def played(window, monkeypatch):
    calls = []
    monkeypatch.setattr(window.speaker, "play", lambda *call: calls.append(call))
    return calls


@pytest.fixture
def heard(played):
    def heard():
        """The cues since the last call."""
        QApplication.processEvents()
        cues = [cue for _, cue, _ in played]
        played.clear()
        return cues

    return heard


def deal(game, *players):
    return engines.new_match(game, len(players), seed=3, seats=seats_for(players))


def play_one(mouse):
    mouse.screen.session.play(mouse.screen.session.answers[:1])


def play_until_a_rival_decides(mouse):
    """Leaves the last move's events still to be shown."""
    session = mouse.screen.session
    play_one(mouse)
    while session.deciding == 0:
        play_one(mouse.wait())


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_kind_of_event_has_two_cues(game):
    kinds = Counter(kind for kinds in presenter_for(game).sounds.values() for kind in kinds)
    assert set(kinds.values()) == {1}


def test_every_event_that_is_shown_is_heard_once(sit_down, heard):
    mouse = sit_down(deal("pampero", "human", "easy"))
    screen, expected = mouse.screen, []
    screen.set_motion(Motion(speed=40))
    cues = {kind: cue for cue, kinds in screen.presenter.sounds.items() for kind in kinds}
    told = len(mouse.match.log(0))
    heard()
    screen.soundtrack.cue = expected.append
    for _ in range(5):
        play_one(mouse)
        mouse.wait()
    kinds = [entry.kind for entry in mouse.match.log(0)[told:]]
    table = [cue for cue in expected if cue not in SIGNALS]
    assert table == [cues[kind] for kind in kinds if kind in cues] and len(set(table)) > 1


def test_of_cues_that_fall_together_one_sound_and_one_signal_are_heard(sit_down, heard):
    soundtrack = sit_down(deal("colony", "human", "human")).screen.soundtrack
    heard()
    for cue in (Cue.PIECE, Cue.TURN, Cue.DICE, Cue.DICE, Cue.CARD):
        soundtrack.cue(cue)
    assert heard() == [Cue.DICE, Cue.TURN]


def test_skipping_is_silent_until_the_players_turn(sit_down, heard):
    mouse = sit_down(deal("pampero", "human", "easy", "easy", "easy"))
    play_until_a_rival_decides(mouse)
    heard()
    mouse.screen.set_motion(Motion())
    told = len(mouse.match.log(0))
    mouse.screen.skip()
    mouse.wait()
    assert heard() == [Cue.TURN] and len(mouse.match.log(0)) > told + 5


def test_a_player_is_not_called_to_their_own_next_decision_or_after_an_undo(sit_down, heard):
    mouse = sit_down(deal("pampero", "human", "human"))
    seat = mouse.screen.session.deciding
    play_one(mouse)
    assert mouse.wait().screen.session.deciding == seat
    assert Cue.TURN not in heard()
    mouse.screen.session.undo()
    mouse.wait()
    assert heard() == []
    while mouse.screen.session.deciding == seat:
        play_one(mouse)
        mouse.wait()
    assert heard().count(Cue.TURN) == 1


@pytest.mark.parametrize("game", ["compania", "nomad_city"])
def test_nothing_is_heard_while_one_person_has_the_screen(sit_down, window, game):
    mouse = sit_down(deal(game, "human", "human"))
    session, asked, sounded = mouse.screen.session, [], []
    soundtrack = mouse.screen.soundtrack
    cue = soundtrack.cue
    soundtrack.cue = lambda it: (asked.append(session.audience.reader), cue(it))
    soundtrack.sounded.connect(lambda it: sounded.append(session.audience.reader))
    mouse.play_until(lambda: session.audience.reader is not None and len(mouse.moves_made) > 2)
    mouse.screen.view.controller.refused.emit("Not there.")
    mouse.wait()
    assert asked[-1] is not None and set(sounded) == {None}


def test_the_end_is_heard_once_and_not_when_a_finished_game_is_opened(sit_down, heard):
    mouse = sit_down(cases.load("colony-won-hint-ranks-end-turn-third"))
    mouse.play_to_end()
    mouse.screen.refresh()
    assert heard().count(Cue.ENDING) == 1
    sit_down(mouse.match)
    assert heard() == []


def test_m_mutes_until_the_ribbons_button_is_pressed(sit_down, window, played, heard, home):
    screen = sit_down(deal("colony", "human", "human")).screen
    heard()
    press(window, "M")
    screen.view.controller.refused.emit("Not there.")
    assert heard() == [] and json.loads((home / "settings.json").read_text())["muted"]
    screen = sit_down(deal("colony", "human", "human")).screen
    assert screen.mute_action.isChecked() and screen.ribbon.unmute_button.isVisible()
    screen.ribbon.unmute_button.click()
    heard()
    screen.view.controller.refused.emit("Not there.")
    QApplication.processEvents()
    assert played == [("colony", Cue.REFUSAL, 80)] and screen.ribbon.unmute_button.isHidden()


def test_the_volume_is_heard_as_it_is_set_and_kept(window, played):
    window.settings.change(muted=True)
    press(window, "Ctrl+,")
    (sheet,) = sheets(window)
    QTest.keyClick(sheet.volume, Qt.Key.Key_Left)
    click(sheet.buttons["Done"])
    settings = window.settings.settings
    assert [call[1:] for call in played] == [(Cue.PIECE, 75)]
    assert (settings.volume, settings.muted) == (75, False)
